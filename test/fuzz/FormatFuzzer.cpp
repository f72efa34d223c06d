// Feeds any bytes to the format parser and to the decoder of literals.
#include "matchers/prose/Demands.h"
#include "rewriters/FormatWriter.h"

using namespace paddle_tidy;

static void require(bool Holds) {
  if (!Holds)
    abort();
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's entry point.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  const std::string Text(Data, Data + Size);
  const FormatString Format = parseFormat(Text);
  unsigned Next = 0;
  for (const Placeholder &Spot : Format.Placeholders) {
    require(Next <= Spot.Chars.Begin && Spot.Chars.End <= Size &&
            Text[Spot.Chars.Begin] == '%');
    require(Spot.Letter == 0 ||
            Format.Conversions.at(Spot.Argument) == Spot.Letter);
    Next = Spot.Chars.End;
  }
  // Quoted code is never a placeholder.
  require(parseFormat(quoteInFormat(Text)).Placeholders.empty());
  claim::demandsIn(claim::Prose(Text));

  const Tokens Source(Text);
  if (const std::optional<Literal> Decoded =
          decodeLiterals(Source, {0, Source.size()}))
    for (const auto &[Byte, Offset] :
         llvm::zip_equal(Decoded->Text, Decoded->Offsets))
      require(Offset == Literal::NotSpelled || Text.at(Offset) == Byte);
  return 0;
}
