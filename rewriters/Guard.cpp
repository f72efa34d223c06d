#include "rewriters/Guard.h"

#include "matchers/calls/ThrowContext.h"
#include "rewriters/ErrorType.h"
#include "rewriters/Layout.h"

namespace paddle_tidy {

/// Whether a parenthesis closes that opened before \p First, as after `for
/// (a;`.
static bool isInLoopHeader(const Tokens &Source, unsigned First) {
  unsigned Semicolons = 0;
  for (unsigned I = First;
       I < Source.size() && Semicolons < 2 && !Source.is(I, tok::r_brace);
       I = Source.skip(I, Source.size())) {
    if (Source.is(I, tok::r_paren))
      return true;
    Semicolons += Source.is(I, tok::semi);
  }
  return false;
}

Fix guardBefore(const WrittenFile &File, const Site &Place, unsigned Use,
                StringRef Statement, StringRef Risk) {
  const Tokens &Source = File.Source;
  if (const StringRef Why = whyCannotThrow(File, Place); !Why.empty())
    return Fix::withheld(Why);
  if (Place.ErrorNamespace.empty())
    return Fix::withheld(NoErrorNamespace);
  unsigned First = Use;
  while (First > 0 &&
         !llvm::is_contained({tok::semi, tok::l_brace, tok::r_brace},
                             Source[First - 1].Kind))
    --First;
  // Before these, the guard would run where the use does not, or cut a
  // statement in two.
  const bool IsConditional = Source.anyOf({First, Use}, [&](unsigned I) {
    const bool EndsHead =
        Source.is(I, "if") && Source.skip(I + 1, Source.size()) <= Use;
    return EndsHead || llvm::is_contained({"for", "while", "else", "case",
                                           "default", "?", "&&", "||", "#"},
                                          Source.spelling(I));
  });
  const auto Around = File.Nesting.around(Use);
  const bool IsInList =
      Around.empty() ||
      (Around.front()->What == Scope::Kind::Block &&
       !Around.front()->Head.empty() &&
       !llvm::is_contained({")", "else", "do", "try", ":", "mutable"},
                           Source.spelling(Around.front()->Head.last())));
  if (Place.InDefine || IsConditional || IsInList ||
      !Source[First].StartsLine || isInLoopHeader(Source, First))
    return Fix::withheld("a check cannot stand just before this use");
  // A NOLINTNEXTLINE stays with the line below it.
  Edit Guard = layOutGuard(File, First, Statement);
  const unsigned Previous = First > 0 ? Source[First - 1].Bytes.End : 0;
  for (const ByteRange Comment : llvm::reverse(Source.comments())) {
    const size_t LineStart = Source.text().rfind('\n', Comment.Begin) + 1;
    if (Comment.End <= Guard.Bytes.Begin && LineStart > Previous &&
        Source.slice(Comment).contains("NEXTLINE"))
      Guard.Bytes.Begin = Guard.Bytes.End = LineStart;
  }
  return Fix::unsafe({Guard}, Risk);
}

} // namespace paddle_tidy
