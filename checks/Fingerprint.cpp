#include "checks/Fingerprint.h"

#include "rewriters/Wording.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace paddle_tidy {

static std::string hashOf(StringRef Text) {
  return llvm::utohexstr(llvm::xxh3_64bits(Text), /*LowerCase=*/true, 16);
}

/// The names and literals in \p Range, less those that a move to another macro
/// adds or drops. A literal reads the same in one piece or several.
static std::string wordsOf(const Tokens &Source, Span Range) {
  std::string Words;
  for (unsigned I = Range.Begin; I < Range.End; ++I) {
    const StringRef Word = Source.spelling(I);
    if (Source.isString(I))
      Words += literalText(Source, {I, I + 1}).value_or("");
    else if ((Source.isName(I) || tok::isLiteral(Source[I].Kind)) &&
             !llvm::is_contained({"true", "false", "nullptr", "NULL", "0",
                                  "static_cast", "bool"},
                                 Word))
      Words += (Word + " ").str();
  }
  return Words;
}

/// The message without what a fix may have added to it.
static std::string authorsWords(const Tokens &Source, const Call &Check) {
  if (!Check.Error.Text)
    return wordsOf(Source, Check.Error.Format.Range);
  const StringRef Text =
      StringRef(*Check.Error.Text).split("But received").first.rtrim(". \n");
  const bool IsGenerated =
      !Text.empty() &&
      StringRef(expectationOf(Source, Check)).rtrim('.') == Text;
  return IsGenerated ? "" : Text.str();
}

std::string conditionHash(const Tokens &Source, const Call &Check) {
  std::string Words;
  for (const Term &Operand : Check.Operands)
    Words += wordsOf(Source, Operand.Range);
  return hashOf(Words);
}

void identify(Finding &Found, const WrittenFile &File, const Call &Check,
              const Fault &Wrong) {
  const Tokens &Source = File.Source;
  std::string Essence = Found.Check + " ";
  if (!Check.Unreadable.empty() || Check.Kind == Macro::InOut)
    Essence += wordsOf(Source, Check.Range);
  else if (Wrong.Mend == Repair::AddType || Wrong.Mend == Repair::WriteMessage)
    Essence += authorsWords(Source, Check);
  Found.Fingerprint = conditionHash(Source, Check) + ":" + hashOf(Essence);

  const unsigned Name = Check.Range.Begin;
  constexpr unsigned NeighbourTokens = 12;
  Found.Preceding =
      hashOf(wordsOf(Source, {Name - std::min(Name, NeighbourTokens), Name}));
  const Scope *Function = File.Nesting.function(Name);
  Found.Function = hashOf(llvm::join(Check.ScopePath, " ") +
                          (Function ? wordsOf(Source, Function->Head) : ""));
}

} // namespace paddle_tidy
