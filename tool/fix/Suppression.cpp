#include "tool/fix/Suppression.h"

#include "checks/engine/Suppressions.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/support/Lines.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

std::optional<Edit> suppressionAt(const CheckedFile &File, unsigned Offset,
                                  llvm::ArrayRef<StringRef> Checks) {
  const Lines Text(File.Text);
  unsigned Line = Text.lineOf(Offset);
  const StringRef Indent = Text[Line].take_while(
      [](char Byte) { return Byte == ' ' || Byte == '\t'; });
  const bool IsSpliced = Line > 0 && Text[Line - 1].rtrim().ends_with("\\");
  const std::string Mark =
      IgnoreMark.str() + "(" + llvm::join(Checks, ", ") + ")";
  if (IsSpliced && isPython(File.Path))
    return std::nullopt;
  // That comment must stay directly above its line.
  if (!IsSpliced && Line > 0 &&
      Text[Line - 1].ltrim().starts_with("// NOLINTNEXTLINE"))
    --Line;
  const std::string Comment = isPython(File.Path) ? "# " + Mark
                              : IsSpliced         ? "/* " + Mark + " */ \\"
                                                  : "// " + Mark;
  constexpr StringRef ByteOrderMark = "\xEF\xBB\xBF";
  const unsigned At =
      Text.start(Line) +
      (Text[Line].starts_with(ByteOrderMark) ? ByteOrderMark.size() : 0);
  return Edit{{At, At}, Indent.str() + Comment + File.Text.detectEOL().str()};
}

} // namespace paddle_tidy
