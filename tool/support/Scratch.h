#ifndef PADDLE_TIDY_TOOL_SUPPORT_SCRATCH_H
#define PADDLE_TIDY_TOOL_SUPPORT_SCRATCH_H

#include "llvm/Support/Error.h"
#include <memory>

namespace paddle_tidy {

/// A temporary directory that goes away however the program ends. There may be
/// one at a time.
class Scratch {
public:
  static llvm::Expected<std::unique_ptr<Scratch>> create();
  ~Scratch();

  const std::string &path() const { return Path; }

private:
  explicit Scratch(std::string Path) : Path(std::move(Path)) {}

  std::string Path;
};

} // namespace paddle_tidy

#endif
