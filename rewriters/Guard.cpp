#include "rewriters/Guard.h"

#include "matchers/calls/ThrowContext.h"
#include "rewriters/ErrorType.h"
#include "rewriters/Layout.h"
#include "llvm/ADT/StringExtras.h"
#include <fmt/format.h>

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

bool usesOnlyStreams(const WrittenFile &File) {
  const auto Has = [&](Construct What) {
    return llvm::any_of(File.calls(), [&](const Call &Each) {
      return Each.What == What && !Each.InDefine;
    });
  };
  return !Has(Construct::Check) &&
         (Has(Construct::Stream) ||
          File.Source.text().contains("paddle/extension.h"));
}

std::string errorArguments(const WrittenFile &File, const Site &Place,
                           StringRef Type, StringRef Format,
                           llvm::ArrayRef<std::string> Shown) {
  if (!usesOnlyStreams(File))
    return fmt::format(R"({}::{}("{}"{}{}))", Place.ErrorNamespace, Type.str(),
                       Format.str(), Shown.empty() ? "" : ", ",
                       llvm::join(Shown, ", "));
  std::string Pieces;
  for (const std::string &Value : Shown) {
    const auto [Before, After] = Format.split("%s");
    Pieces += fmt::format(R"("{}", {}, )", Before.str(), Value);
    Format = After;
  }
  return Pieces + '"' + Format.str() + '"';
}

std::string guardStatement(const WrittenFile &File, const Site &Place,
                           StringRef Value, Macro Relation, StringRef Bound,
                           StringRef Format,
                           llvm::ArrayRef<std::string> Shown) {
  const std::string Error =
      errorArguments(File, Place, "InvalidArgument", Format, Shown);
  return usesOnlyStreams(File)
             ? fmt::format("PD_CHECK({} {} {}, {})", Value.str(),
                           operatorOf(Relation).str(), Bound.str(), Error)
             : fmt::format("{}({}, {}, {})", macroName(Relation).str(),
                           Value.str(), Bound.str(), Error);
}

Fix guardBefore(const WrittenFile &File, const Site &Place, unsigned Use,
                StringRef Statement, StringRef Risk) {
  const Tokens &Source = File.Source;
  if (const StringRef Why = whyCannotThrow(
          File, Place, /*HasMacro=*/Statement.starts_with("PD_"));
      !Why.empty())
    return Fix::withheld(Why);
  if (Place.ErrorNamespace.empty() && !Statement.starts_with("PD_"))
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
