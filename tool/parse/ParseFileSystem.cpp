#include "tool/parse/ParseFileSystem.h"

#include "tool/parse/StandIns.h"
#include "tool/support/Limits.h"

namespace paddle_tidy {

ParseFileSystem::ParseFileSystem(const Overlay &Texts, Source Make)
    : ProxyFileSystem(llvm::vfs::getRealFileSystem()), Make(std::move(Make)) {
  for (const auto &[Path, Text] : Texts)
    Made.addFile(Path, 0, llvm::MemoryBuffer::getMemBuffer(Text, Path));
}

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
  // made file only by opening it.
  if (llvm::StringRef(Path.str()).starts_with(VirtualRoot) &&
      !Made.exists(Path))
    Made.addFile(Path + "/.exists", 0, llvm::MemoryBuffer::getMemBuffer(""));
  auto InMemory = Made.status(Path);
  if (InMemory && InMemory->isRegularFile())
    return InMemory;
  auto OnDisk = ProxyFileSystem::status(Path);
  return OnDisk || !InMemory ? OnDisk : InMemory;
}

llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
ParseFileSystem::openFileForRead(const llvm::Twine &Path) {
  const bool IsMade = provide(Path.str());
  const auto Found = IsMade ? Made.status(Path) : ProxyFileSystem::status(Path);
  if (!Found)
    return Found.getError();
  // A pipe may never end. Like a huge file, it counts as a missing header.
  if (Found->isOther() || Found->getSize() > LargestSourceMiB << 20)
    return std::make_error_code(std::errc::no_such_file_or_directory);
  return IsMade ? Made.openFileForRead(Path)
                : ProxyFileSystem::openFileForRead(Path);
}

} // namespace paddle_tidy
