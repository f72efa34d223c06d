#ifndef PADDLE_TIDY_TOOL_ANALYSIS_PYTHONANALYSIS_H
#define PADDLE_TIDY_TOOL_ANALYSIS_PYTHONANALYSIS_H

#include "tool/analysis/Analysis.h"
#include "tool/analysis/PythonRunner.h"
#include "tool/config/Settings.h"

namespace paddle_tidy {

/// The part of an analysis that reads Python files.
class PythonAnalysis {
public:
  PythonAnalysis(const Request &Asked, const Snapshot &Tree, TreeIndex &Index,
                 std::optional<ResultCache> &Cache, Analysis &Done)
      : Asked(Asked), Tree(Tree), Index(Index), Cache(Cache), Done(Done) {}

  void add(StringRef Path, const TextFile &File, const Settings &InForce);
  /// Adds the files with their results to the analysis.
  llvm::Error run();

private:
  struct Task {
    CheckedFile Report;
    const SlotRule *OfSlots = nullptr;
    std::string Question;
    std::string Reply;
  };

  /// The text of the nearest pyproject.toml.
  const std::string &projectOf(StringRef Path);
  llvm::Error getReplies(const PythonRunner &Python);
  void readReply(Task &Answered);
  /// Adds \p Key as a finding, if its operator does not declare it.
  void judge(const SlotMention &Slot, Finding Key, Task &Answered);

  const Request &Asked;
  const Snapshot &Tree;
  TreeIndex &Index;
  std::optional<ResultCache> &Cache;
  Analysis &Done;
  std::vector<Task> Tasks;
  llvm::StringMap<std::string> ProjectOfDirectory;
};

} // namespace paddle_tidy

#endif
