#include "tool/gate/FileChanges.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/UnchangedCode.h"
#include "tool/support/Limits.h"

namespace paddle_tidy {

namespace {
/// One version of a file. It is empty if that side lacks it.
struct ReadFile {
  ReadFile(const std::string &Path, const Version &Side) {
    if (llvm::binary_search(Side.Paths, Path))
      Text = readText(Path, Side.Texts);
    Tokens Source(Text.Buffer ? Text.Buffer->getBuffer() : "");
    Written.emplace(Path,
                    lineNestedTooDeep(Source) ? Tokens("") : std::move(Source),
                    WrapperMacros());
  }

  TextFile Text;
  std::optional<WrittenFile> Written;
};
} // namespace

UnchangedFunctions compareTexts(const Change &Changed) {
  UnchangedFunctions Found;
  for (const std::string &Path : llvm::concat<const std::string>(
           Changed.Before.Paths, Changed.After.Paths))
    if (isCode(Path) && Found.count(Path) == 0)
      Found[Path] =
          findUnchangedFunctions(*ReadFile(Path, Changed.Before).Written,
                                 *ReadFile(Path, Changed.After).Written);
  return Found;
}

} // namespace paddle_tidy
