#ifndef PADDLE_TIDY_TOOL_PARSE_PARSEFILESYSTEM_H
#define PADDLE_TIDY_TOOL_PARSE_PARSEFILESYSTEM_H

#include "tool/support/Paths.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <functional>

namespace paddle_tidy {

/// The disk, under an overlay and under files whose text is made when a parse
/// first asks for them.
class ParseFileSystem : public llvm::vfs::ProxyFileSystem {
public:
  using Source = std::function<std::optional<std::string>(llvm::StringRef)>;

  ParseFileSystem(const Overlay &Texts, Source Make);

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;

private:
  /// Whether \p Path is one of the made files, making it if need be.
  bool provide(const std::string &Path);

  Source Make;
  llvm::vfs::InMemoryFileSystem Made;
};

} // namespace paddle_tidy

#endif
