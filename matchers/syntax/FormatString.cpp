#include "matchers/syntax/FormatString.h"

#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

FormatString parseFormat(StringRef Text) {
  FormatString Format;
  StringRef Rest = Text;
  const auto Position = [&]() -> unsigned { return Text.size() - Rest.size(); };
  const auto SkipNumber = [&] {
    if (Rest.consume_front("*"))
      Format.Conversions += '*';
    Rest = Rest.drop_while(llvm::isDigit);
  };
  while (true) {
    Rest = Rest.substr(Rest.find('%'));
    const unsigned Begin = Position();
    if (!Rest.consume_front("%"))
      return Format;
    if (Rest.consume_front("%"))
      continue;
    const size_t Taken = Format.Conversions.size();
    Rest = Rest.ltrim("#0- +");
    SkipNumber();
    if (Rest.consume_front("."))
      SkipNumber();
    const StringRef Size = Rest.drop_back(Rest.ltrim("lhLjzt").size());
    Rest = Rest.ltrim("lhLjzt");
    if (Rest.empty() || !llvm::isAlpha(Rest.front())) {
      Format.Unfinished = true;
      Format.Conversions.resize(Taken);
      Format.Placeholders.push_back({{Begin, Begin + 1}});
      continue;
    }
    Format.Placeholders.push_back(
        {{Begin, Position() + 1},
         Rest.front(),
         Size.str(),
         static_cast<unsigned>(Format.Conversions.size())});
    Format.Conversions += Rest.front();
    Rest = Rest.drop_front();
  }
}

bool continuesFormat(const FormatString &Format, StringRef Next) {
  return Format.Placeholders.empty() || Next.contains('%') ||
         Next.count(' ') >= 3;
}

bool beginsWord(StringRef Text, const Placeholder &Spot) {
  return Spot.Letter != 0 && Text[Spot.Chars.Begin + 1] == ' ' &&
         Spot.Chars.End < Text.size() && llvm::isAlpha(Text[Spot.Chars.End]);
}

bool looksAccidental(StringRef Text, const Placeholder &Spot) {
  return Spot.Letter == 0 || beginsWord(Text, Spot) ||
         !StringRef("diuoxXfFeEgGaAcsp").contains(Spot.Letter) ||
         (Text[Spot.Chars.Begin + 1] == ' ' && Spot.Letter != 'd' &&
          Spot.Letter != 's');
}

bool leadsUpToValue(StringRef Text) {
  const StringRef Words = Text.rtrim(' ');
  return !Words.empty() &&
         (StringRef(":=([<`'").contains(Words.back()) ||
          (Words.size() < Text.size() && llvm::isAlnum(Words.back())));
}

std::vector<ByteRange> findWidePercents(StringRef Text) {
  constexpr StringRef Sign = "％";
  std::vector<ByteRange> Signs;
  for (size_t At = Text.find(Sign); At != StringRef::npos;
       At = Text.find(Sign, At + 1))
    if (const size_t End = At + Sign.size();
        End < Text.size() && llvm::isLower(Text[End]))
      Signs.push_back({static_cast<unsigned>(At), static_cast<unsigned>(End)});
  return Signs;
}

std::vector<ByteRange> findBraceFields(StringRef Text) {
  std::vector<ByteRange> Fields;
  for (size_t Open = Text.find('{'); Open != StringRef::npos;
       Open = Text.find('{', Open + 1)) {
    StringRef Rest = Text.substr(Open + 1);
    // `{2}` is a shape, unless the fields count up from zero.
    Rest.consume_front(std::to_string(Fields.size()));
    if (Rest.consume_front(":"))
      Rest = Rest.drop_while([](char Byte) {
        return llvm::isAlnum(Byte) || StringRef(".#<>^+").contains(Byte);
      });
    if (Rest.consume_front("}"))
      Fields.push_back({static_cast<unsigned>(Open),
                        static_cast<unsigned>(Text.size() - Rest.size())});
  }
  return Fields;
}

/// Reads the escape that follows a backslash.
static void decodeEscape(StringRef &Rest, std::string &Text) {
  if (Rest.empty() || Rest.consume_front("\n") || Rest.consume_front("\r\n"))
    return;
  const char Letter = Rest.front();
  if (Letter == 'u' || Letter == 'U') {
    Rest = Rest.substr(Letter == 'u' ? 5 : 9);
    Text += "\uFFFD";
    return;
  }
  if (Letter == 'x' || llvm::isDigit(Letter)) {
    const bool Hex = Rest.consume_front("x");
    const StringRef Digits = Hex ? Rest.take_while(llvm::isHexDigit)
                                 : Rest.take_front(3).take_while(llvm::isDigit);
    unsigned Code = '?';
    Digits.getAsInteger(Hex ? 16 : 8, Code);
    Rest = Rest.substr(Digits.size());
    Text += static_cast<char>(Code);
    return;
  }
  Text += StringRef("nrt").contains(Letter) ? '\n' : Letter;
  Rest = Rest.drop_front();
}

static void decodeLiteral(const Tokens &Source, unsigned Index, Literal &Into) {
  auto [Prefix, Rest] = Source.spelling(Index).split('"');
  Rest = Rest.rsplit('"').first;
  if (Prefix.ends_with("R")) {
    Into.Text += Rest.split('(').second.rsplit(')').first;
    return;
  }
  while (!Rest.empty()) {
    const auto [Plain, Escaped] = Rest.split('\\');
    Into.Offsets.resize(Into.Text.size(), Literal::NotSpelled);
    for (const char &Byte : Plain)
      Into.Offsets.push_back(&Byte - Source.text().data());
    Into.Text += Plain;
    Rest = Escaped;
    decodeEscape(Rest, Into.Text);
  }
}

std::optional<Literal> decodeLiterals(const Tokens &Source, Span Range) {
  if (Range.empty() || !Source.isString(Range.Begin))
    return std::nullopt;
  Literal Result;
  for (unsigned I = Range.Begin; I < Range.End; ++I) {
    StringRef Macro = Source.spelling(I);
    if (Source.isString(I)) {
      decodeLiteral(Source, I, Result);
    } else if (Macro.size() > 4 && Macro.consume_front("PRI")) {
      if (Macro.ends_with("64") || Macro.ends_with("MAX") ||
          Macro.ends_with("PTR"))
        Result.Text += "ll";
      Result.Text += Macro.front();
    } else {
      return std::nullopt;
    }
  }
  Result.Offsets.resize(Result.Text.size(), Literal::NotSpelled);
  return Result;
}

std::optional<std::string> literalText(const Tokens &Source, Span Range) {
  std::optional<Literal> Decoded = decodeLiterals(Source, Range);
  return Decoded ? std::optional(std::move(Decoded->Text)) : std::nullopt;
}

} // namespace paddle_tidy
