#include "tool/ParseFileSystem.h"

#include "tool/StandIns.h"

namespace paddle_tidy {

ParseFileSystem::ParseFileSystem(Source Make)
    : ProxyFileSystem(llvm::vfs::getRealFileSystem()), Make(std::move(Make)) {}

bool ParseFileSystem::provide(const std::string &Path) {
  if (const auto Known = Made.status(Path); Known && Known->isRegularFile())
    return true;
  const std::optional<std::string> Text = Make(Path);
  return Text &&
         Made.addFile(Path, 0,
                      llvm::MemoryBuffer::getMemBufferCopy(*Text, Path));
}

llvm::ErrorOr<llvm::vfs::Status>
ParseFileSystem::status(const llvm::Twine &Path) {
  // Clang asks about a directory before it opens a file there, and about a
  // file only by opening it.
  if (!llvm::StringRef(Path.str()).starts_with(VirtualRoot))
    return ProxyFileSystem::status(Path);
  if (!Made.exists(Path))
    Made.addFile(Path + "/.exists", 0, llvm::MemoryBuffer::getMemBuffer(""));
  return Made.status(Path);
}

llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
ParseFileSystem::openFileForRead(const llvm::Twine &Path) {
  return provide(Path.str()) ? Made.openFileForRead(Path)
                             : ProxyFileSystem::openFileForRead(Path);
}

} // namespace paddle_tidy
