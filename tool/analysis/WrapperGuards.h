#ifndef PADDLE_TIDY_TOOL_ANALYSIS_WRAPPERGUARDS_H
#define PADDLE_TIDY_TOOL_ANALYSIS_WRAPPERGUARDS_H

#include "tool/config/CommandLine.h"
#include "tool/support/Paths.h"
#include "tool/support/ResultCache.h"
#include "llvm/ADT/ArrayRef.h"

namespace paddle_tidy {

/// An input that breaks an operator.
struct OperatorUse {
  /// Its name in the YAML.
  std::string Operator;
  /// A JSON array, in the YAML's order.
  std::string Arguments;
  /// The positions of the arguments that cause the fault.
  std::vector<unsigned> Blamed;
};

/// For each use, whether every public Python function below Top/python/paddle
/// that calls the operator refuses it first. An operator with no such function
/// is not refused. \p Cache may be null.
llvm::Expected<std::vector<bool>>
refusedByWrappers(const Request &Asked, StringRef Top, const Overlay &Texts,
                  ResultCache *Cache, llvm::ArrayRef<OperatorUse> Uses);

} // namespace paddle_tidy

#endif
