#include "matchers/FormatString.h"

#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

FormatString parseFormat(StringRef Text) {
  FormatString Format;
  const auto SkipNumber = [&] {
    if (Text.consume_front("*"))
      Format.Conversions += '*';
    Text = Text.drop_while(llvm::isDigit);
  };
  while (true) {
    Text = Text.substr(Text.find('%'));
    if (!Text.consume_front("%"))
      return Format;
    if (Text.consume_front("%"))
      continue;
    Text = Text.ltrim("#0- +");
    SkipNumber();
    if (Text.consume_front("."))
      SkipNumber();
    Text = Text.ltrim("lhLjzt");
    if (Text.empty() || !llvm::isAlpha(Text.front())) {
      Format.Unfinished = true;
      continue;
    }
    Format.Conversions += Text.front();
    Text = Text.drop_front();
  }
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

static void decodeLiteral(StringRef Spelling, std::string &Text) {
  auto [Prefix, Rest] = Spelling.split('"');
  Rest = Rest.rsplit('"').first;
  if (Prefix.ends_with("R")) {
    Text += Rest.split('(').second.rsplit(')').first;
    return;
  }
  while (!Rest.empty()) {
    const auto [Plain, Escaped] = Rest.split('\\');
    Text += Plain;
    Rest = Escaped;
    decodeEscape(Rest, Text);
  }
}

std::optional<std::string> literalText(const Tokens &Source, Span Range) {
  if (Range.empty() || !Source.isString(Range.Begin))
    return std::nullopt;
  std::string Text;
  for (unsigned I = Range.Begin; I < Range.End; ++I) {
    const StringRef Spelling = Source.spelling(I);
    if (Source.isString(I))
      decodeLiteral(Spelling, Text);
    else if (Spelling.size() > 4 && Spelling.starts_with("PRI"))
      Text += Spelling[3];
    else
      return std::nullopt;
  }
  return Text;
}

} // namespace paddle_tidy
