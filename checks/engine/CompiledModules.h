#ifndef PADDLE_TIDY_CHECKS_ENGINE_COMPILEDMODULES_H
#define PADDLE_TIDY_CHECKS_ENGINE_COMPILEDMODULES_H

#include "matchers/calls/Quotations.h"
#include "llvm/ADT/StringMap.h"
#include <optional>

namespace paddle_tidy {

/// The Python modules of a project that TorchScript or Numba may reach. They
/// compile whatever a compiled function calls, through any number of imports.
class CompiledModules {
public:
  /// A file and a line.
  using Import = std::pair<llvm::StringRef, unsigned>;

  explicit CompiledModules(const Quotations &Quoted);

  /// The last import on the way from a compiler to the file \p Path, if any.
  std::optional<Import> importOf(llvm::StringRef Path) const;

private:
  llvm::StringMap<Import> ByName;
};

} // namespace paddle_tidy

#endif
