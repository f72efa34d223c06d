#include "matchers/syntax/Literals.h"

#include "matchers/syntax/FormatString.h"
#include "matchers/syntax/Names.h"
#include "matchers/syntax/Tokens.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

static StringRef quoteOf(StringRef Text) {
  return Text.take_front(
      Text.starts_with(R"(""")") || Text.starts_with("'''") ? 3 : 1);
}

/// The size of the Python literal whose quote begins \p Text.
static size_t sizeOfLiteral(StringRef Text) {
  const StringRef Quote = quoteOf(Text);
  size_t At = Quote.size();
  while (At < Text.size() && !Text.substr(At).starts_with(Quote) &&
         (Quote.size() == 3 || Text[At] != '\n'))
    At += Text[At] == '\\' ? 2 : 1;
  return std::min(At + Quote.size(), Text.size());
}

/// Each token, with no literals joined.
static std::vector<Lexeme> lexPython(StringRef Text) {
  std::vector<Lexeme> All;
  int Depth = 0;
  while (!(Text = Text.ltrim(" \t\r")).empty()) {
    const char First = Text.front();
    size_t Size = Text.take_while(isNameByte).size();
    const bool IsString =
        Size < Text.size() && (Text[Size] == '"' || Text[Size] == '\'') &&
        Text.take_front(Size).find_first_not_of("bBfFrRuU") == StringRef::npos;
    if (IsString)
      Size += sizeOfLiteral(Text.substr(Size));
    else if (First == '#' || First == '\\')
      Size = std::min(Text.find('\n'), Text.size() - 1) + (First == '\\');
    Size = std::max<size_t>(Size, 1);
    Depth +=
        StringRef("([{").contains(First) - StringRef(")]}").contains(First);
    if (First == '\n' && Depth <= 0)
      All.push_back({";"});
    else if (First != '\n' && First != '#' && First != '\\')
      All.push_back({Text.take_front(Size), IsString});
    Text = Text.substr(Size);
  }
  return All;
}

static std::vector<Lexeme> lex(StringRef Text, bool IsPython) {
  if (IsPython)
    return lexPython(Text);
  const Tokens Source(Text);
  std::vector<Lexeme> All;
  All.reserve(Source.size());
  for (unsigned I = 0; I < Source.size(); ++I)
    All.push_back({Source.spelling(I), Source.isString(I)});
  return All;
}

std::vector<Lexeme> lexemesOf(StringRef Text, bool IsPython) {
  std::vector<Lexeme> All = lex(Text, IsPython);
  size_t Kept = 0;
  for (const Lexeme &Next : All) {
    if (Kept == 0 || !Next.IsString || !All[Kept - 1].IsString) {
      All[Kept++] = Next;
      continue;
    }
    StringRef &Run = All[Kept - 1].Spelling;
    Run = StringRef(Run.begin(), Next.Spelling.end() - Run.begin());
  }
  All.resize(Kept);
  return All;
}

static void appendPythonLiteral(StringRef Spelling, std::string &Text) {
  const StringRef Prefix = Spelling.take_while(llvm::isAlpha);
  const StringRef Quote = quoteOf(Spelling.substr(Prefix.size()));
  StringRef Body = Spelling.substr(Prefix.size() + Quote.size());
  Body.consume_back(Quote);
  const bool IsRaw = Prefix.contains_insensitive("r");
  const bool HasFields = Prefix.contains_insensitive("f");
  for (size_t I = 0; I < Body.size(); ++I) {
    const char Byte = Body[I];
    const char Next = I + 1 < Body.size() ? Body[I + 1] : ' ';
    if (HasFields && (Byte == '{' || Byte == '}')) {
      Text += Next == Byte ? Byte : Hole;
      I = Next == Byte ? I + 1 : std::min(Body.find('}', I), Body.size());
    } else if (IsRaw || Byte != '\\' ||
               !StringRef("nt\n\\'\"").contains(Next)) {
      Text += Byte;
    } else if (++I; Next != '\n') {
      Text += Next == 'n' ? '\n' : Next == 't' ? '\t' : Next;
    }
  }
}

std::string textOfLiterals(StringRef Spelling, bool IsPython) {
  if (!IsPython) {
    const std::string Terminated = Spelling.str();
    const Tokens Source(Terminated);
    return literalText(Source, {0, Source.size()}).value_or("");
  }
  std::string Text;
  for (const Lexeme &Each : lexPython(Spelling))
    if (Each.IsString)
      appendPythonLiteral(Each.Spelling, Text);
  return Text;
}

std::string withHoles(StringRef Text) {
  std::string Result;
  while (!Text.empty()) {
    size_t Last = StringRef::npos;
    if (Text.front() == '%' && !Text.starts_with("%%"))
      Last = Text.find_first_not_of("0123456789.#+-hjlLtz", 1);
    else if (Text.front() == '{')
      Last = Text.find_first_of("{} \"", 1);
    const bool IsPlaceholder =
        Last < Text.size() &&
        (Text.front() == '%' ? llvm::isAlpha(Text[Last]) : Text[Last] == '}');
    Result += IsPlaceholder ? Hole : Text.front();
    Text = Text.substr(IsPlaceholder ? Last + 1 : 1 + Text.starts_with("%%"));
  }
  return Result;
}

} // namespace paddle_tidy
