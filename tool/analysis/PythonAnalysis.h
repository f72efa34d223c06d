#ifndef PADDLE_TIDY_TOOL_ANALYSIS_PYTHONANALYSIS_H
#define PADDLE_TIDY_TOOL_ANALYSIS_PYTHONANALYSIS_H

#include "tool/analysis/Analysis.h"
#include "tool/analysis/PythonRunner.h"
#include "tool/analysis/TreeIndex.h"
#include "tool/config/Settings.h"

namespace paddle_tidy {

/// The part of an analysis that reads Python files.
class PythonAnalysis {
public:
  /// \p Cache may be null.
  PythonAnalysis(const Request &Asked, const Snapshot &Tree, TreeIndex &Index,
                 ResultCache *Cache, Analysis &Done)
      : Asked(Asked), Tree(Tree), Index(Index), Cache(Cache), Done(Done) {}

  /// With \p OnlySlots, the file has no findings but its undeclared slots.
  void add(StringRef Path, const Settings &InForce, bool OnlySlots);
  /// The unchanged files that may create an operator of a changed file.
  llvm::Expected<std::vector<std::string>> findSlotUsers();
  /// Adds the files with their results to the analysis.
  llvm::Error run();

private:
  struct Task {
    CheckedFile Report;
    const SlotRule *OfSlots = nullptr;
    bool OnlySlots = false;
    std::string Question;
    std::string Reply;
  };

  /// The text of the nearest pyproject.toml.
  const std::string &projectOf(StringRef Path);
  llvm::Error getReplies(const PythonRunner &Python);
  llvm::Error readReply(Task &Answered);
  /// Adds \p Key as a finding, if its operator does not declare it.
  llvm::Error judge(const SlotMention &Slot, Finding Key, Task &Answered);
  void giveUpOn(const Task &Failed, const llvm::Twine &Problem);

  const Request &Asked;
  const Snapshot &Tree;
  TreeIndex &Index;
  ResultCache *Cache;
  Analysis &Done;
  std::vector<Task> Tasks;
  llvm::StringMap<std::string> ProjectOfDirectory;
  bool HasMissedOperators = false;
};

} // namespace paddle_tidy

#endif
