#include "rewriters/FormatWriter.h"

#include "matchers/prose/Lexicon.h"
#include "matchers/syntax/Names.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

std::string quoteInFormat(const std::string &Code) {
  std::string Quoted;
  for (size_t I = 0; I < Code.size(); ++I) {
    const char Byte = Code[I];
    // "??" could begin a trigraph.
    if (Byte == '\\' || (Byte == '?' && StringRef(Quoted).ends_with("?")))
      Quoted += '\\';
    else if (Byte == '%')
      Quoted += '%';
    // Single quotes keep the literal readable, unless they enclose this one.
    if (Byte == '"')
      Quoted += StringRef(Quoted).ends_with("'") && Code[I + 1] == '\'' ? "\\\""
                                                                        : "'";
    else
      Quoted += llvm::isSpace(Byte) ? ' ' : Byte;
  }
  return Quoted;
}

std::string asOperand(const std::string &Code) {
  const Tokens Words(Code);
  const bool IsTight =
      !Words.anyOutsideParentheses({0, Words.size()}, [&](unsigned I) {
        return !Words.isName(I) && !tok::isLiteral(Words[I].Kind) &&
               !llvm::is_contained({"::", ".", "->", ")", "[", "]"},
                                   Words.spelling(I));
      });
  return IsTight ? Code : "(" + Code + ")";
}

StringRef separatorAfter(StringRef Text) {
  if (const StringRef Words = Text.rtrim(' ');
      !Words.empty() && !Words.ends_with("\\n") &&
      (llvm::isAlnum(Words.back()) || Words.back() == ')'))
    return ". ";
  if (Text.empty() || llvm::isSpace(Text.back()) || Text.ends_with("\\n"))
    return "";
  if (endsInChinese(Text))
    return lists("。 ！ ？ ： ； ，", Text.take_back(3)) ? " " : "。 ";
  return StringRef(".!?:;,").contains(Text.back()) ? " " : ". ";
}

Edit extendLiteral(const Tokens &Source, Span Literals,
                   const std::string &Addition) {
  const StringRef Last = Source.spelling(Literals.last());
  const unsigned End = Source.bytes(Literals).End;
  // A full stop takes the place of the spaces before it.
  const unsigned Spaces =
      StringRef(Addition).starts_with(". ")
          ? Last.size() - 1 - Last.drop_back().rtrim(' ').size()
          : 0;
  if (Last.starts_with("\"") && Last.ends_with("\""))
    return {{End - 1 - Spaces, End - 1}, Addition};
  return {{End, End}, " \"" + Addition + "\""};
}

std::vector<Edit> editLiteral(const Tokens &Source, const Literal &Decoded,
                              llvm::ArrayRef<Edit> Changes) {
  std::vector<Edit> Edits;
  for (const auto &[Chars, Text] : Changes) {
    const auto Offsets = llvm::ArrayRef(Decoded.Offsets)
                             .slice(Chars.Begin, Chars.End - Chars.Begin);
    if (llvm::is_contained(Offsets, Literal::NotSpelled))
      return {};
    Edits.push_back({{Offsets.front(), Offsets.back() + 1}, Text});
    if (Source.hasComment(Edits.back().Bytes))
      return {};
  }
  return Edits;
}

StringRef streamPlaceholder(const Term &Value) {
  return Value.is(ValueKind::Integer) && !Value.Facts.Character ? "%d" : "%s";
}

/// Whether a digit after \p Spelling could become part of an escape, or a sign
/// part of a trigraph.
static bool endsOpenly(StringRef Spelling) {
  const StringRef Stem = Spelling.rtrim("0123456789abcdefABCDEF");
  return Spelling.ends_with("?") || Stem.ends_with("\\x") ||
         (Stem.ends_with("\\") && Stem.size() < Spelling.size());
}

void FormatWriter::addText(StringRef Spelling) {
  if (Spelling.starts_with(". "))
    Text.resize(StringRef(Text).rtrim(' ').size());
  if (!Spelling.empty() &&
      (llvm::isHexDigit(Spelling.front()) || StringRef(Text).ends_with("?")) &&
      endsOpenly(Text))
    Text += "\" \"";
  Text += Spelling;
}

void FormatWriter::addOperand(const Term &Operand) {
  const Span Range = Operand.Range;
  const bool IsPlain = !Source.anyOf(Range, [&](unsigned I) {
    const StringRef Spelling = Source.spelling(I);
    const std::string Decoded = literalText(Source, {I, I + 1}).value_or("");
    return !Source.is(I, tok::string_literal) || !Spelling.starts_with("\"") ||
           !Spelling.ends_with("\"") || Spelling.contains('\n') ||
           StringRef(Decoded).contains('\0') ||
           StringRef(Decoded).count('%') != Spelling.count('%');
  });
  if (!IsPlain) {
    addText(streamPlaceholder(Operand));
    addArgument(Source.oneLine(Range));
    return;
  }
  for (unsigned I = Range.Begin; I < Range.End; ++I)
    addText(llvm::join(
        llvm::split(Source.spelling(I).drop_front().drop_back(), '%'), "%%"));
}

std::string FormatWriter::arguments() const {
  std::string List;
  for (const std::string &Argument : Arguments)
    List += ", " + Argument;
  return List;
}

} // namespace paddle_tidy
