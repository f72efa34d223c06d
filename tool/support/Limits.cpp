#include "tool/support/Limits.h"

namespace paddle_tidy {

std::optional<unsigned> lineNestedTooDeep(const Tokens &Source) {
  unsigned Depth = 0;
  // Each arm of an #if starts alike, as arms often open the same bracket.
  std::vector<unsigned> AtIf;
  for (unsigned I = 0; I < Source.size(); ++I) {
    if (Source.isOpener(I)) {
      ++Depth;
    } else if (Source.is(I, tok::r_paren) || Source.is(I, tok::r_square) ||
               Source.is(I, tok::r_brace)) {
      Depth -= Depth > 0;
    } else if (Source[I].StartsLine && Source.is(I, tok::hash)) {
      const StringRef Keyword = Source.spelling(I + 1);
      if (Keyword.starts_with("if"))
        AtIf.push_back(Depth);
      else if (Keyword.starts_with("el") && !AtIf.empty())
        Depth = AtIf.back();
      else if (Keyword == "endif" && !AtIf.empty())
        AtIf.pop_back();
    }
    if (Depth > DeepestNesting || AtIf.size() > DeepestNesting)
      return Source.text().take_front(Source[I].Bytes.Begin).count('\n') + 1;
  }
  return std::nullopt;
}

} // namespace paddle_tidy
