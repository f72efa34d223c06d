#include "rewriters/FormatRepair.h"

#include "rewriters/FormatWriter.h"
#include "rewriters/ReceivedValues.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

using Edits = std::vector<Edit>;

static bool takes(StringRef Text, size_t Arguments) {
  const FormatString Format = parseFormat(Text);
  return !Format.Unfinished && Format.Conversions.size() == Arguments;
}

/// "The size is " and "shape [" lead up to a value.
static bool leadsUpToValue(StringRef Text) {
  const StringRef Words = Text.rtrim(' ');
  return !Words.empty() &&
         (StringRef(":=([<`'").contains(Words.back()) ||
          (Words.size() < Text.size() && llvm::isAlnum(Words.back())));
}

namespace {

class FormatRepairer {
public:
  FormatRepairer(const Tokens &Source, const Call &Site)
      : Source(Source), Site(Site), Error(Site.Error), Values(Error.Values),
        Text(Error.Text.value_or("")), Format(parseFormat(Text)) {}

  Edits moveArgumentsInside() const {
    const size_t Outside = Source.splitAtCommas(Error.Range).size() - 1;
    if (!Error.Text || !takes(Text, Values.size() + Outside))
      return {};
    const unsigned Last = Error.Range.last();
    return {{Source[Error.Arguments.End].Bytes, ""},
            {Source[Last].Bytes, Source.spelling(Last).str() + ")"}};
  }

  Edits dropParentheses() const {
    const Span Outer = Error.Format.Range;
    const Message Inner =
        parseFormatArguments(Source, {Outer.Begin + 1, Outer.last()});
    if (!Values.empty() || !Inner.isBalanced())
      return {};
    return {{Source[Outer.Begin].Bytes, ""}, {Source[Outer.last()].Bytes, ""}};
  }

  Edits printAsValue() const {
    const unsigned First = Error.Arguments.Begin;
    return {{Source[First].Bytes, "\"%s\", " + Source.spelling(First).str()}};
  }

  /// Reads each stray % as `%d` typed backwards, as a percent sign, or as a
  /// placeholder without its letter: whichever fits the arguments.
  Edits mendPercents() const {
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
    for (const Edits *Reading : {&Transposed, &Escaped, &Completed})
      if (Edits Found = changeText(*Reading); !Found.empty())
        return Found;
    return {};
  }

  /// Fills each \p Gap, such as `{}`, with a placeholder.
  Edits fill(StringRef Gap, bool KeepsBrackets) const {
    if (!Format.Placeholders.empty() || leadsUpToValue(Text) ||
        StringRef(Text).count(Gap) != Values.size())
      return {};
    Edits Changes;
    unsigned At = 0;
    for (const Term &Value : Values) {
      At = Text.find(Gap, At) + 2;
      const std::string Spot = streamPlaceholder(Value).str();
      Changes.push_back(
          {{At - 2, At},
           KeepsBrackets ? Gap.front() + Spot + Gap.back() : Spot});
    }
    return changeText(Changes);
  }

  Edits joinLiterals() const {
    Edits Joins;
    std::string Joined = Text;
    Span Previous = Error.Format.Range;
    for (const auto &[Index, Value] : llvm::enumerate(Values)) {
      const std::string Next = literalText(Source, Value.Range).value_or("");
      if (Next.empty() || Previous.End + 1 != Value.Range.Begin ||
          !continuesFormat(Format, Next))
        return {};
      if (!Joined.empty() && !llvm::isSpace(Joined.back()) &&
          !StringRef("([<`").contains(Joined.back()) &&
          !StringRef(" \n.,;:)]>`").contains(Next.front()))
        Joins.push_back(extendLiteral(Source, Previous, " "));
      Joins.push_back({Source[Previous.End].Bytes, ""});
      Joined += Next;
      if (takes(Joined, Values.size() - Index - 1))
        return Joins;
      Previous = Value.Range;
    }
    return {};
  }

  /// `"size ", n, " is odd"`, written as if the arguments were joined.
  Edits foldIntoFormat() const {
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

  /// The values that the check compares follow a finished sentence.
  Edits nameValues() const {
    if (Site.Operands.empty() || !Format.Placeholders.empty())
      return {};
    const std::string Condition = Source.oneLine(
        {Site.Operands.front().Range.Begin, Site.Operands.back().Range.End});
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

  Edits matchDeviceTypes() const {
    Edits Changes;
    Edits Casts;
    for (const Placeholder &Spot : Format.Placeholders) {
      const Term &Value = Values[Spot.Argument];
      if (!misreads(Spot, Value))
        continue;
      const Conversion Right = deviceConversion(Value.Facts);
      if (Right.Placeholder.empty())
        return {};
      const StringRef Old =
          StringRef(Text).slice(Spot.Chars.Begin, Spot.Chars.End);
      std::string New = Old.drop_back().rtrim("lhLjzt").str() +
                        Right.Placeholder.drop_front().str();
      if (!Value.is(ValueKind::Floating) &&
          StringRef("xXo").contains(Spot.Letter))
        New.back() = Spot.Letter;
      Changes.push_back({Spot.Chars, New});
      const ByteRange Bytes = Source.bytes(Value.Range);
      if (!Right.Cast.empty())
        Casts.push_back({Bytes, ("static_cast<" + Right.Cast + ">(" +
                                 Source.slice(Bytes) + ")")
                                    .str()});
    }
    Edits All = changeText(Changes);
    if (!All.empty())
      llvm::append_range(All, Casts);
    return All;
  }

private:
  /// None unless the text then has a placeholder for each argument.
  Edits changeText(const Edits &Changes) const {
    if (!takes(
            applyEdits(Text, {0, static_cast<unsigned>(Text.size())}, Changes),
            Values.size()))
      return {};
    return editLiteral(Source, Error.Format.Range, Changes);
  }

  const Tokens &Source;
  const Call &Site;
  const Message &Error;
  const std::vector<Term> &Values;
  std::string Text;
  FormatString Format;
};

} // namespace

static Edits editsFor(const FormatRepairer &Repairer, FormatFault Fault) {
  switch (Fault) {
  case FormatFault::OutsideWrapper:
    return Repairer.moveArgumentsInside();
  case FormatFault::CommaOperator:
    return Repairer.dropParentheses();
  case FormatFault::RunTimeText:
    return Repairer.printAsValue();
  case FormatFault::StrayPercent:
    return Repairer.mendPercents();
  case FormatFault::Braces:
    return Repairer.fill("{}", /*KeepsBrackets=*/false);
  case FormatFault::DeviceType:
    return Repairer.matchDeviceTypes();
  case FormatFault::SplitLiteral:
  case FormatFault::Count:
    for (const Edits &Found :
         {Repairer.joinLiterals(), Repairer.foldIntoFormat(),
          Repairer.fill("[]", /*KeepsBrackets=*/true), Repairer.nameValues()})
      if (!Found.empty())
        return Found;
    return {};
  default:
    return {};
  }
}

Proposal repairFormat(const Tokens &Source, const Call &Site,
                      FormatFault Fault) {
  // The real printf needs the type of each value that gains a placeholder.
  const bool AddsPlaceholders =
      Fault == FormatFault::Braces || Fault == FormatFault::Count ||
      Fault == FormatFault::SplitLiteral || Fault == FormatFault::StrayPercent;
  if (Site.RunsOn != Side::Host && AddsPlaceholders &&
      !Site.Error.Values.empty())
    return Proposal::declined(
        "in device code, each value needs the conversion for its type");
  Edits Found = editsFor(FormatRepairer(Source, Site), Fault);
  if (Found.empty())
    return Proposal::declined("only the author knows what was meant");
  return {std::move(Found), "", ""};
}

} // namespace paddle_tidy
