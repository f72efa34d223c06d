#ifndef PADDLE_TIDY_TOOL_ANALYSIS_PYTHONRUNNER_H
#define PADDLE_TIDY_TOOL_ANALYSIS_PYTHONRUNNER_H

#include "tool/config/CommandLine.h"
#include "tool/support/Process.h"
#include "tool/support/ResultCache.h"
#include "llvm/ADT/ArrayRef.h"

namespace paddle_tidy {

/// The number that a question starts with.
enum class PythonTopic : uint8_t {
  Review,
  Wrappers,
  PublicCalls,
  WrapperEdits,
  Marks
};

/// Runs the package of checks/python with $PADDLE_TIDY_PYTHON, or else
/// `python3`.
class PythonRunner {
public:
  /// Fails if that is missing or too old.
  static llvm::Expected<PythonRunner> find();

  struct Answers {
    /// One for each question. It is empty where Python crashed or hung.
    std::vector<std::string> Replies;
    size_t NotCached = 0;
  };

  /// \p Cache may be null.
  llvm::Expected<Answers> ask(llvm::ArrayRef<llvm::StringRef> Questions,
                              const Request &Asked, ResultCache *Cache) const;

private:
  using Batch = std::vector<size_t>;

  llvm::Expected<ProcessResult> run(llvm::StringRef Input) const;
  llvm::Expected<std::vector<std::string>>
  askPython(llvm::ArrayRef<llvm::StringRef> Questions,
            const Request &Asked) const;
  llvm::Error askInBatches(llvm::ArrayRef<Batch> Batches,
                           llvm::ArrayRef<llvm::StringRef> Questions,
                           const Request &Asked,
                           std::vector<std::string> &Replies) const;

  std::string Interpreter;
  std::string Package;
  /// Equal for two runners that reply alike.
  std::string Identity;
};

} // namespace paddle_tidy

#endif
