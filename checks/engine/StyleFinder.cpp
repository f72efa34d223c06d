#include "checks/engine/StyleFinder.h"

#include "clang/Format/Format.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

StyleFinder::Result StyleFinder::find(llvm::StringRef Path) {
  const llvm::StringRef Directory = llvm::sys::path::parent_path(Path);
  const auto [Entry, IsNew] = ByDirectory.try_emplace(Directory);
  if (!IsNew)
    return Entry->second;
  // The name picks the language. Keys of other versions are no error.
  auto Style = clang::format::getStyle(
      "file", (Directory + "/any.cc").str(), "none", "", nullptr,
      /*AllowUnknownOptions=*/true,
      [](const llvm::SMDiagnostic & /*Diagnostic*/, void * /*Context*/) {});
  if (!Style)
    return {nullptr, "", llvm::toString(Style.takeError())};
  const auto Known =
      ByText
          .try_emplace(clang::format::configurationAsText(*Style),
                       std::make_shared<clang::format::FormatStyle>(*Style))
          .first;
  return Entry->second = {Known->second.get(), Known->getKey(), ""};
}

} // namespace paddle_tidy
