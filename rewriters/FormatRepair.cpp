#include "rewriters/FormatRepair.h"

#include "matchers/prose/Lexicon.h"
#include "rewriters/DeviceFormat.h"
#include "rewriters/FormatWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace paddle_tidy {

using Edits = std::vector<Edit>;

static bool takes(StringRef Text, size_t Arguments) {
  const FormatString Format = parseFormat(Text);
  return !Format.Unfinished && Format.Conversions.size() == Arguments;
}

Fix FormatRepairer::moveArgumentsInside() const {
  const size_t Outside = Source.splitAtCommas(Error.Range).size() - 1;
  if (!Error.Text || !takes(Text, Values.size() + Outside))
    return Fix::leftToAuthor();
  const unsigned Last = Error.Range.last();
  return Fix::safe({{Source[Error.Arguments.End].Bytes, ""},
                    {Source[Last].Bytes, Source.spelling(Last).str() + ")"}});
}

Fix FormatRepairer::dropParentheses() const {
  const Span Outer = Error.Format.Range;
  const Message Inner =
      parseFormatArguments(Source, {Outer.Begin + 1, Outer.last()});
  if (!Values.empty() || !Inner.isBalanced())
    return Fix::leftToAuthor();
  return Fix::safe(
      {{Source[Outer.Begin].Bytes, ""}, {Source[Outer.last()].Bytes, ""}});
}

Fix FormatRepairer::printAsValue() const {
  const unsigned First = Error.Arguments.Begin;
  return Fix::safe(
      {{Source[First].Bytes, "\"%s\", " + Source.spelling(First).str()}});
}

Fix FormatRepairer::mendPercents() const {
  Edits Transposed;
  Edits Escaped;
  Edits Completed;
  for (const Placeholder &Spot : Format.Placeholders) {
    if (!looksAccidental(Text, Spot))
      continue;
    const unsigned At = Spot.Chars.Begin;
    const StringRef Before = StringRef(Text).take_front(At);
    if (At >= 2 && StringRef("ds").contains(Before.back()) &&
        !llvm::isAlnum(Before[At - 2]))
      Transposed.push_back({{At - 1, At + 1}, {'%', Before.back()}});
    else if (leadsUpToValue(Before) &&
             (At + 1 == Text.size() ||
              StringRef(".,;:!)]>`'").contains(Text[At + 1])))
      Completed.push_back({{At, At + 1}, "%s"});
    else
      Escaped.push_back({{At, At + 1}, "%%"});
  }
  return firstOf(
      {changeText(Transposed), changeText(Escaped), changeText(Completed)});
}

Edits FormatRepairer::fill(StringRef Gap, bool KeepsBrackets) const {
  if (!Format.Placeholders.empty() || leadsUpToValue(Text) ||
      StringRef(Text).count(Gap) != Values.size())
    return {};
  Edits Changes;
  unsigned At = 0;
  for (const Term &Value : Values) {
    At = Text.find(Gap, At) + 2;
    const std::string Spot = streamPlaceholder(Value).str();
    Changes.push_back(
        {{At - 2, At}, KeepsBrackets ? Gap.front() + Spot + Gap.back() : Spot});
  }
  return changeText(Changes);
}

Edits FormatRepairer::joinLiterals() const {
  Edits Joins;
  std::string Joined = Text;
  Span Previous = Error.Format.Range;
  for (const auto &[Index, Value] : llvm::enumerate(Values)) {
    const std::string Next = literalText(Source, Value.Range).value_or("");
    if (Next.empty() || Previous.End + 1 != Value.Range.Begin ||
        !continuesFormat(Format, Next))
      return {};
    const bool OpensSentence =
        llvm::isUpper(Next.front()) &&
        means(StringRef(Next).take_while(llvm::isAlpha).lower(), Sense::Opener);
    if (!Joined.empty() && !llvm::isSpace(Joined.back()) &&
        !StringRef("([<`").contains(Joined.back()) &&
        !StringRef(" \n.,;:)]>`").contains(Next.front()))
      Joins.push_back(
          extendLiteral(Source, Previous,
                        OpensSentence ? separatorAfter(Joined).str() : " "));
    Joins.push_back({Source[Previous.End].Bytes, ""});
    Joined += Next;
    if (takes(Joined, Values.size() - Index - 1))
      return Joins;
    Previous = Value.Range;
  }
  return {};
}

Edits FormatRepairer::foldIntoFormat() const {
  const size_t Taken = Format.Conversions.size();
  if (Taken >= Values.size() ||
      Error.Format.Range.Begin != Error.Arguments.Begin)
    return {};
  const llvm::ArrayRef<Term> Extra = llvm::ArrayRef(Values).drop_front(Taken);
  const ByteRange Replaced{Source[Extra.front().Range.Begin - 2].Bytes.End,
                           Source.bytes(Error.Arguments).End};
  FormatWriter Writer(Source);
  std::string Before = Text;
  for (const Term &Value : Extra) {
    const std::optional<std::string> Piece = literalText(Source, Value.Range);
    const bool NeedsLeadIn = !Piece || &Value == &Extra.front();
    if ((Piece && StringRef(*Piece).contains('%')) ||
        (NeedsLeadIn && !leadsUpToValue(Before)))
      return {};
    Writer.addOperand(Value);
    Before = Piece.value_or("");
  }
  if (Source.hasComment(Replaced))
    return {};
  return {extendLiteral(Source, Error.Format.Range, Writer.text()),
          {Replaced, Writer.arguments()}};
}

Edits FormatRepairer::nameValues() const {
  if (Site.operands().empty() || !Format.Placeholders.empty())
    return {};
  const std::string Condition = Source.oneLine(
      {Site.operands().front().Range.Begin, Site.operands().back().Range.End});
  std::vector<std::string> Clauses;
  for (const Term &Value : Values) {
    if (Value.Facts.Constant ||
        !StringRef(Condition).contains(Source.oneLine(Value.Range)))
      return {};
    Clauses.push_back(quoteInFormat(Source.oneLine(Value.Range)) + " = " +
                      streamPlaceholder(Value).str());
  }
  return {extendLiteral(Source, Error.Format.Range,
                        separatorAfter(Text).str() + "But received " +
                            llvm::join(Clauses, ", ") + ".")};
}

Fix FormatRepairer::matchDeviceTypes() const {
  Edits Changes;
  Edits Casts;
  for (const Placeholder &Spot : Format.Placeholders) {
    const Term &Value = Values[Spot.Argument];
    if (!misreads(Spot, Value))
      continue;
    const Conversion Right = deviceConversion(Value.Facts);
    if (Right.Placeholder.empty())
      return Fix::leftToAuthor();
    const StringRef Old =
        StringRef(Text).slice(Spot.Chars.Begin, Spot.Chars.End);
    std::string New = Old.drop_back().rtrim("lhLjzt").str() +
                      Right.Placeholder.drop_front().str();
    if (!Value.is(ValueKind::Floating) &&
        StringRef("xXo").contains(Spot.Letter))
      New.back() = Spot.Letter;
    Changes.push_back({Spot.Chars, New});
    const ByteRange Bytes = Source.bytes(Value.Range);
    if (!Right.Factor.empty())
      Casts.push_back({Bytes, widened(Right, Source.slice(Bytes))});
  }
  Edits All = changeText(Changes);
  if (All.empty())
    return Fix::leftToAuthor();
  llvm::append_range(All, Casts);
  return Fix::safe(std::move(All));
}

Edits FormatRepairer::changeText(const Edits &Changes) const {
  if (!takes(applyEdits(Text, {0, static_cast<unsigned>(Text.size())}, Changes),
             Values.size()))
    return {};
  const std::optional<Literal> Decoded =
      decodeLiterals(Source, Error.Format.Range);
  return Decoded ? editLiteral(Source, *Decoded, Changes) : Edits();
}

Fix FormatRepairer::firstOf(std::initializer_list<Edits> Choices) const {
  if (Site.RunsOn != Processor::Host && !Values.empty())
    return Fix::withheld(
        "in device code, each value needs the conversion for its type");
  for (const Edits &Found : Choices)
    if (!Found.empty())
      return Fix::safe(Found);
  return Fix::leftToAuthor();
}

Fix FormatRepairer::fillBraces() const {
  return firstOf({fill("{}", /*KeepsBrackets=*/false)});
}

Fix FormatRepairer::narrowPercents() const {
  Edits Changes;
  for (const ByteRange Sign : findWidePercents(Text))
    Changes.push_back({Sign, "%"});
  return firstOf({changeText(Changes)});
}

bool FormatRepairer::hasOtherBound(const Term &Value) const {
  static const llvm::Regex Bound("([!=]=|[<>]=?) *([0-9]+)");
  const std::string Said = literalText(Source, Value.Range).value_or("");
  llvm::SmallVector<StringRef, 3> Found;
  return Bound.match(Said, &Found) && !Site.operands().empty() &&
         llvm::none_of(Site.operands(), [&](const Term &Tested) {
           return Source.anyOf(Tested.Range, [&](unsigned I) {
             return Source.spelling(I).rtrim("uUlL") == Found.back();
           });
         });
}

Fix FormatRepairer::placeExtraValues() const {
  const Fix Placed =
      firstOf({joinLiterals(), foldIntoFormat(),
               fill("[]", /*KeepsBrackets=*/true), nameValues()});
  return llvm::any_of(Values,
                      [&](const Term &Each) { return hasOtherBound(Each); })
             ? Placed.withRisk("the text that it brings in compares with a "
                               "number that the check does not")
             : Placed;
}

} // namespace paddle_tidy
