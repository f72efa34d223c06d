#ifndef PADDLE_TIDY_TOOL_ANALYSIS_PYTHONRUNNER_H
#define PADDLE_TIDY_TOOL_ANALYSIS_PYTHONRUNNER_H

#include "tool/config/CommandLine.h"
#include "tool/support/Process.h"
#include "llvm/ADT/ArrayRef.h"

namespace paddle_tidy {

/// Runs the package of checks/python with $PADDLE_TIDY_PYTHON, or else
/// `python3`.
class PythonRunner {
public:
  /// Fails if that is missing or too old.
  static llvm::Expected<PythonRunner> find();

  /// Equal for two runners that reply alike.
  const std::string &identity() const { return Identity; }

  /// A reply for each of \p Questions. It is empty where Python crashed or
  /// hung.
  llvm::Expected<std::vector<std::string>>
  ask(llvm::ArrayRef<llvm::StringRef> Questions, const Request &Asked) const;

private:
  using Batch = std::vector<size_t>;

  llvm::Expected<ProcessResult> run(llvm::StringRef Input) const;
  llvm::Error askInBatches(llvm::ArrayRef<Batch> Batches,
                           llvm::ArrayRef<llvm::StringRef> Questions,
                           const Request &Asked,
                           std::vector<std::string> &Replies) const;

  std::string Interpreter;
  std::string Package;
  std::string Identity;
};

} // namespace paddle_tidy

#endif
