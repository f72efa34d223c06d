#include "matchers/syntax/Tokens.h"

#include "clang/Basic/LangOptions.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy {

const clang::LangOptions &rawLanguage() {
  static const clang::LangOptions Options = [] {
    clang::LangOptions Result;
    Result.CPlusPlus = Result.CPlusPlus11 = Result.CPlusPlus14 = true;
    Result.CPlusPlus17 = Result.CPlusPlus20 = Result.HexFloats = true;
    Result.LineComment = Result.RawStringLiterals = true;
    return Result;
  }();
  return Options;
}

/// Clang counts a line splice that touches a token as part of the token.
static unsigned skipSplices(StringRef Text, unsigned Offset) {
  StringRef Rest = Text.substr(Offset);
  while (Rest.consume_front("\\\n") || Rest.consume_front("\\\r\n"))
    ;
  return Text.size() - Rest.size();
}

Tokens::Tokens(StringRef Text) : Text(Text) {
  clang::Lexer Lexer(clang::SourceLocation(), rawLanguage(), Text.begin(),
                     Text.begin(), Text.end());
  Lexer.SetCommentRetentionState(true);
  List.reserve(Text.size() / 5);
  bool StartsLine = false;
  while (true) {
    clang::Token Raw;
    Lexer.LexFromRawLexer(Raw);
    if (Raw.is(tok::eof))
      break;
    const unsigned End = Lexer.getCurrentBufferOffset();
    unsigned Begin = End - Raw.getLength();
    if (Raw.needsCleaning())
      Begin = std::min(skipSplices(Text, Begin), End);
    StartsLine |= Raw.isAtStartOfLine();
    if (Raw.is(tok::comment)) {
      Comments.push_back({Begin, End});
      continue;
    }
    List.push_back({{Begin, End}, Raw.getKind(), StartsLine});
    StartsLine = false;
  }
  const auto Size = static_cast<unsigned>(Text.size());
  List.push_back({{Size, Size}, tok::eof, true});
}

bool Tokens::isOpener(unsigned Index) const {
  return is(Index, tok::l_paren) || is(Index, tok::l_square) ||
         is(Index, tok::l_brace);
}

unsigned Tokens::firstAfter(unsigned Offset) const {
  return llvm::partition_point(
             List,
             [&](const Token &Each) { return Each.Bytes.Begin <= Offset; }) -
         List.begin();
}

std::string Tokens::oneLine(Span Range) const {
  std::string Line;
  for (unsigned I = Range.Begin; I < Range.End; ++I) {
    const bool Apart =
        I > Range.Begin && List[I - 1].Bytes.End < List[I].Bytes.Begin;
    const bool Hugs = Apart && (isOpener(I - 1) || is(I, tok::r_paren) ||
                                is(I, tok::period) || is(I, tok::arrow));
    if (Apart && !Hugs)
      Line += ' ';
    Line += spelling(I);
  }
  return Line;
}

bool Tokens::hasComment(ByteRange Range) const {
  const auto Next = llvm::partition_point(
      Comments, [&](ByteRange Comment) { return Comment.End <= Range.Begin; });
  return Next != Comments.end() && Next->Begin < Range.End;
}

bool Tokens::anyOf(Span Range, llvm::function_ref<bool(unsigned)> Test) const {
  for (unsigned I = Range.Begin; I < Range.End; ++I)
    if (Test(I))
      return true;
  return false;
}

bool Tokens::anyOutsideParentheses(
    Span Range, llvm::function_ref<bool(unsigned)> Test) const {
  int Depth = 0;
  return anyOf(Range, [&](unsigned I) {
    Depth += is(I, tok::l_paren) - is(I, tok::r_paren);
    return Depth == 0 && Test(I);
  });
}

bool Tokens::sameSpelling(Span Left, Span Right) const {
  return Left.size() == Right.size() && !anyOf(Left, [&](unsigned I) {
           return spelling(I) != spelling(Right.Begin + (I - Left.Begin));
         });
}

unsigned Tokens::skipBrackets(unsigned Index, unsigned Limit) const {
  unsigned Depth = 0;
  for (unsigned I = Index; I < Limit; ++I) {
    if (isOpener(I))
      ++Depth;
    else if (is(I, tok::r_paren) || is(I, tok::r_square) || is(I, tok::r_brace))
      --Depth;
    if (Depth == 0)
      return I + 1;
  }
  return Limit;
}

/// Without names, "<" opens template arguments when it closes over nothing
/// but type-like tokens and no operand follows. The AST has the last word.
unsigned Tokens::skipTemplateArguments(unsigned Index, unsigned Limit) const {
  constexpr unsigned LongestList = 256;
  Limit = std::min(Limit, Index + LongestList);
  int Depth = 0;
  for (unsigned I = Index; I < Limit;) {
    switch (List[I].Kind) {
    case tok::less:
      ++Depth;
      break;
    case tok::greater:
      --Depth;
      break;
    case tok::greatergreater:
      Depth -= 2;
      break;
    case tok::l_paren:
    case tok::l_square:
      I = skipBrackets(I, Limit);
      continue;
    case tok::raw_identifier:
    case tok::numeric_constant:
    case tok::coloncolon:
    case tok::comma:
    case tok::star:
    case tok::amp:
    case tok::plus:
    case tok::minus:
    case tok::ellipsis:
      break;
    default:
      return Index + 1;
    }
    ++I;
    if (Depth > 0)
      continue;
    const bool OperandFollows =
        I < Limit && (isName(I) || tok::isLiteral(List[I].Kind));
    return Depth == 0 && !OperandFollows ? I : Index + 1;
  }
  return Index + 1;
}

unsigned Tokens::skip(unsigned Index, unsigned Limit) const {
  if (isOpener(Index))
    return skipBrackets(Index, Limit);
  if (is(Index, tok::less) && Index > 0 && isName(Index - 1))
    return skipTemplateArguments(Index, Limit);
  return Index + 1;
}

std::vector<Span> Tokens::splitAtCommas(Span Range) const {
  std::vector<Span> Parts;
  if (Range.empty())
    return Parts;
  unsigned Begin = Range.Begin;
  for (unsigned I = Begin; I < Range.End; I = skip(I, Range.End)) {
    if (!is(I, tok::comma))
      continue;
    Parts.push_back({Begin, I});
    Begin = I + 1;
  }
  Parts.push_back({Begin, Range.End});
  return Parts;
}

} // namespace paddle_tidy
