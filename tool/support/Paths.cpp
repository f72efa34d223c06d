#include "tool/support/Paths.h"

#include "matchers/syntax/FileKinds.h"
#include "matchers/syntax/TextSearch.h"
#include "tool/support/Limits.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <filesystem>

namespace paddle_tidy {

namespace fs = llvm::sys::fs;

std::string joinPath(StringRef Directory, StringRef Name) {
  llvm::SmallString<256> Path(Name.starts_with("/") ? "" : Directory);
  llvm::sys::path::append(Path, Name);
  // Nearly all are clean, and every run joins some 100,000.
  if (Path.starts_with(".") || Path.ends_with("/") ||
      holdsAny(Path, {"/.", "//"}))
    llvm::sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
  return std::string(Path);
}

const std::string &workingDirectory() {
  static const std::string Real = [] {
    llvm::SmallString<256> Path;
    return fs::real_path(".", Path) ? "/" : std::string(Path);
  }();
  return Real;
}

std::string displayPath(StringRef Path) {
  // Nearly all lie below it, and the library's way is slow.
  if (StringRef Below = Path; Below.consume_front(workingDirectory()) &&
                              Below.consume_front("/") && !Below.empty())
    return Below.str();
  return std::filesystem::path(Path.str())
      .lexically_proximate(workingDirectory());
}

bool isWithin(StringRef Path, StringRef Directory) {
  return Path.consume_front(Directory.rtrim('/')) &&
         (Path.empty() || Path.front() == '/');
}

StringRef nearestWith(StringRef Directory, StringRef Name) {
  while (!Directory.empty() && !fs::exists(joinPath(Directory, Name)))
    Directory = llvm::sys::path::parent_path(Directory);
  return Directory;
}

/// By its byte order mark, or else by the zeros beside its first characters.
static StringRef wideEncodingOf(StringRef Text) {
  const StringRef Start = Text.take_front(8);
  if (Start.size() == 8 && Start.count('\0') >= 5 && Start.count('\0') < 8)
    return "UTF-32";
  const bool HasMark =
      Start.starts_with("\xFF\xFE") || Start.starts_with("\xFE\xFF");
  return HasMark || (Start.size() >= 4 && Start.take_front(4).count('\0') == 2)
             ? "UTF-16"
             : "";
}

static uint64_t sizeOf(StringRef Path, const Overlay &Texts) {
  if (const auto Replaced = Texts.find(Path); Replaced != Texts.end())
    return Replaced->second.size();
  uint64_t Size = 0;
  std::ignore = fs::file_size(Path, Size);
  return Size;
}

static TextFile readWhole(StringRef Path, const Overlay &Texts) {
  const auto Replaced = Texts.find(Path);
  // Volatile: a mapping would change under us when the file is rewritten.
  auto Buffer =
      Replaced != Texts.end()
          ? llvm::MemoryBuffer::getMemBufferCopy(Replaced->second)
          : llvm::MemoryBuffer::getFile(Path, /*IsText=*/false,
                                        /*RequiresNullTerminator=*/true,
                                        /*IsVolatile=*/true);
  if (!Buffer)
    return {nullptr, "cannot read " + displayPath(Path) + ": " +
                         Buffer.getError().message()};
  const StringRef Text = (*Buffer)->getBuffer();
  if (const StringRef Wide = wideEncodingOf(Text); !Wide.empty())
    return {nullptr,
            displayPath(Path) + " is in " + Wide.str() + "; save it as UTF-8"};
  return {std::move(*Buffer), ""};
}

TextFile readSource(StringRef Path, const Overlay &Texts,
                    std::optional<uint64_t> KnownSize) {
  if ((KnownSize ? *KnownSize : sizeOf(Path, Texts)) > LargestSourceMiB << 20)
    return {nullptr, displayPath(Path) + " is larger than the limit of " +
                         std::to_string(LargestSourceMiB) + " MiB"};
  return readWhole(Path, Texts);
}

TextFile readText(StringRef Path, const Overlay &Texts) {
  return isSource(Path) ? readSource(Path, Texts) : readWhole(Path, Texts);
}

bool opensAsGenerated(StringRef Path, const Overlay &Texts) {
  if (const auto Replaced = Texts.find(Path); Replaced != Texts.end())
    return isGenerated(Path, Replaced->second);
  constexpr uint64_t OpeningBytes = 64 << 10;
  const auto Opening = llvm::MemoryBuffer::getFileSlice(
      Path, std::min(sizeOf(Path, Texts), OpeningBytes), 0,
      /*IsVolatile=*/true);
  return isGenerated(Path, Opening ? (*Opening)->getBuffer() : "");
}

} // namespace paddle_tidy
