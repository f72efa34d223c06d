#include "checks/engine/StyleFinder.h"

#include "clang/Format/Format.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace paddle_tidy {

static bool hasStyleFile(llvm::StringRef Directory) {
  return llvm::sys::fs::exists(Directory + "/.clang-format") ||
         llvm::sys::fs::exists(Directory + "/_clang-format");
}

StyleFinder::Result StyleFinder::find(llvm::StringRef Path) {
  const llvm::StringRef Directory = llvm::sys::path::parent_path(Path);
  const auto [Place, IsNew] = ByDirectory.try_emplace(Directory);
  Result &Entry = Place->second;
  if (!IsNew)
    return Entry;
  if (llvm::sys::path::has_parent_path(Directory) && !hasStyleFile(Directory)) {
    const Result Inherited = find(Directory);
    Entry = {Inherited.Style, Inherited.Fingerprint, ""};
    return Inherited;
  }
  // The name picks the language. Keys of other versions are no error.
  auto Style = clang::format::getStyle(
      "file", (Directory + "/any.cc").str(), "none", "", nullptr,
      /*AllowUnknownOptions=*/true,
      [](const llvm::SMDiagnostic & /*Diagnostic*/, void * /*Context*/) {});
  if (!Style)
    return {nullptr, "", llvm::toString(Style.takeError())};
  const auto Known =
      ByText
          .try_emplace(llvm::utohexstr(llvm::xxh3_64bits(
                           clang::format::configurationAsText(*Style))),
                       std::make_shared<clang::format::FormatStyle>(*Style))
          .first;
  return Entry = {Known->second.get(), Known->getKey(), ""};
}

} // namespace paddle_tidy
