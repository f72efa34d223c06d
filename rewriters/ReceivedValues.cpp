#include "rewriters/ReceivedValues.h"

#include "matchers/calls/Choices.h"
#include "matchers/calls/ComparedValues.h"
#include "matchers/calls/Condition.h"
#include "matchers/calls/Derivation.h"
#include "matchers/calls/Disclosure.h"
#include "matchers/calls/SystemCalls.h"
#include "matchers/prose/Lexicon.h"
#include "rewriters/DeviceFormat.h"
#include "rewriters/Expectation.h"
#include "rewriters/FormatWriter.h"
#include "rewriters/Printability.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include <fmt/format.h>

namespace paddle_tidy {

/// tinyformat looks at the argument's type; the letter only picks a style.
static StringRef hostPlaceholder(ValueKind Kind) {
  switch (Kind) {
  case ValueKind::Integer:
  case ValueKind::Enum:
  case ValueKind::ScopedEnum:
  case ValueKind::CudaStatus:
  case ValueKind::ForeignStatus:
    return "%d";
  case ValueKind::Floating:
    return "%g";
  case ValueKind::Shape:
    return "[%s]";
  case ValueKind::String:
    return "'%s'";
  case ValueKind::Named:
    return "%s";
  default:
    return "";
  }
}

/// A type that holds every value of an integer of that width.
static const char *typeFor(IntegerWidth Width) {
  if (Width == IntegerWidth::Int)
    return "int";
  return Width == IntegerWidth::ULong ? "uint64_t" : "int64_t";
}

static ReceivedValues declined(std::string Why) {
  return {"", {}, false, false, false, std::move(Why)};
}

namespace {

class SentenceWriter {
public:
  SentenceWriter(const WrittenFile &File, const ConditionCall &Check)
      : File(File), Source(File.Source), Check(Check) {}

  void add(const ComparedValue &Compared) {
    const Term &Value = *Compared.Value;
    const ValueDescription &Described = Value.Facts.Described;
    const bool OnHost = Check.RunsOn != Processor::Device;
    Conversion Format = OnHost
                            ? Conversion{hostPlaceholder(Value.Facts.Kind), ""}
                            : deviceConversion(Value.Facts);
    std::string Code = Source.oneLine(Value.Range);
    if (const StringRef Why = whyUnprintable(File, Check, Compared, Format,
                                             Result.Arguments.size());
        !Why.empty()) {
      if (Result.Declined.empty())
        Result.Declined = "'" + Code + "' " + Why.str();
      AreOperands &= looksConstant(Source, Value);
      // `x.shape()` has no printer, and `x.dims()` says the same.
      const bool IsShape = Value.is(ValueKind::Other) &&
                           Compared.AlwaysEvaluated &&
                           !Described.Shape.Code.empty();
      LacksSide |=
          !IsShape && sideOf(Value) != nullptr && !looksConstant(Source, Value);
      // The whole shape can be read where one dimension of it may not exist.
      if (OnHost && (IsShape || Described.Shape.Harmless) &&
          !Check.matchedNoCase() && !(Check.Ends && Check.Ends->MayDiffer) &&
          llvm::all_of(Check.tested(),
                       [](const Term &Each) { return Each.Facts.Pure; })) {
        add(Described.Shape);
        markShown(Value);
      }
      return;
    }
    markShown(Value);
    if (Compared.IsCertain) {
      Result.Declined = "the failure itself tells '" + Code + "'";
      if (OnHost && Compared.AlwaysEvaluated)
        add(Described.Shape);
      return;
    }
    if (Value.is(ValueKind::ScopedEnum) &&
        Described.Detail.Kind == ValueKind::Named && !mayPrintEnum(File, Check))
      return add(Described.Detail);
    if (!Printed.insert(Code).second ||
        (Value.is(ValueKind::Shape) && !isNewShape(Described.Name)))
      return;
    Item New{quoteInFormat(Code), "", OnHost && !Described.Name.empty()};
    if (New.IsNamed) {
      New.Label = Described.Name;
      if (!Described.Index.empty())
        addArgument(Described.Index);
    }
    AreOperands &= Described.Index.empty() && isOperand(Value);
    if (!Format.Factor.empty())
      Code = widened(Format, Code);
    else if (OnHost && !Described.Converter.empty())
      Code = Described.Converter + "(" + Code + ")";
    else if (OnHost && needsCast(Value))
      Code =
          fmt::format("static_cast<{}>({})", typeFor(Value.Facts.Width), Code);
    const bool PrintsName =
        OnHost && !Described.Converter.empty() && Value.is(ValueKind::Enum);
    // The hint line shows a data type as its number, and an int8_t as a letter.
    Result.GoesBeyondOperands |=
        PrintsName || !sideOf(Value) || Value.Facts.Character ||
        (Value.is(ValueKind::Named) &&
         Value.Facts.Width != IntegerWidth::Unknown) ||
        (Value.is(ValueKind::ScopedEnum) && !Value.Facts.Streams);
    New.Value = PrintsName ? "%s" : Format.Placeholder;
    if (needsAllDigits(Source, Check, Value))
      New.Value = Value.Facts.SinglePrecision ? "%.9g" : "%.17g";
    if (Value.is(ValueKind::String))
      New.Value = addText(Code);
    else
      addArgument(Code);
    New.IsOrdinal = !PrintsName && (Value.is(ValueKind::ScopedEnum) ||
                                    Value.is(ValueKind::Enum));
    IsAdjusted |= Value.Range.size() == 1 && !New.IsNamed &&
                  mayBeAdjusted(File, Value.Range.Begin);
    if (OnHost && (Compared.AlwaysEvaluated || Described.Shape.Harmless) &&
        isNew(Described.Shape)) {
      // A DDim of unknown origin may as well hold strides.
      New.Value += Described.Shape.Name.empty() && !New.IsNamed
                       ? " (" + quoteInFormat(Described.Shape.Code) + " = [%s])"
                       : " (shape [%s])";
      addArgument(Described.Shape.Code);
      // Beside a count of elements, it explains little more.
      Result.GoesBeyondOperands |= !Described.IsTotal;
    }
    Items.push_back(std::move(New));
  }

  void add(const RelatedValue &Beside) {
    if (!isNew(Beside))
      return;
    if (const StringRef Why = whyPrivate(File, Check, Beside); !Why.empty()) {
      Result.Declined = "'" + Beside.Code + "' " + Why.str();
      return;
    }
    AreOperands = false;
    Result.GoesBeyondOperands = true;
    Items.push_back(
        {Beside.Name.empty() ? quoteInFormat(Beside.Code) : Beside.Name,
         hostPlaceholder(Beside.Kind).str(), !Beside.Name.empty()});
    if (Beside.IsKey && Beside.Kind == ValueKind::String)
      Items.back().Value = addText(Beside.Code);
    else
      addArgument(Beside.Code);
  }

  void markShown(const Term &Value) { Shown.push_back(Value.Range.Begin); }

  ReceivedValues finish(const std::string &Where, bool AfterExpectation) {
    if (Items.empty())
      return std::move(Result);
    // The values of a test that passed would be taken for the wrong ones.
    for (const Term *Cause : possibleCauses(Source, Check))
      if (!isShown(*Cause))
        return declined("the message could not show that '" +
                        Source.oneLine(Cause->Range) + "' is what failed");
    // A stream's expectation is the condition as written, which names nothing.
    const bool AfterCondition =
        AfterExpectation && Check.is<StreamCall>() && !Check.Ends;
    const std::string Callee = storedCallee(Source, Check);
    const bool IsUnwieldy = llvm::any_of(Items, std::mem_fn(&Item::isUnwieldy));
    const bool IsAlone = Items.size() == 1 && !LacksSide;
    const bool IsBare =
        AreOperands && !IsAdjusted &&
        (AfterExpectation ? !AfterCondition || IsAlone
                          : IsAlone && (IsUnwieldy || !Callee.empty()));
    constexpr size_t MostItems = 3;
    Result.IsClumsy = LacksSide || Items.size() > MostItems ||
                      (IsUnwieldy && !IsBare) ||
                      llvm::all_of(Items, std::mem_fn(&Item::IsOrdinal));
    const bool IsProse = llvm::any_of(Items, std::mem_fn(&Item::IsNamed));
    std::vector<std::string> Clauses;
    Clauses.reserve(Items.size());
    for (const Item &Each : Items)
      Clauses.push_back(IsBare ? Each.Value
                               : Each.Label + (IsProse ? " is " : " = ") +
                                     Each.Value);
    const std::string Place = AfterExpectation || IsBare ? "" : Where;
    const bool HasColon = !IsBare && (IsProse || !Place.empty());
    const std::string Text = StringRef(Check.Error.Text.value_or("")).lower();

    const bool EndsInText =
        !Check.is<StreamCall>() || Check.Error.isAbsent() ||
        Check.Error.Values.back().is(ValueKind::StringLiteral);
    Result.Continues = AfterCondition || (EndsInText && announcesValue(Text));
    const char *Verb = endsInOutcome(Text) ? "Received" : "But received";
    if ((LacksSide && !IsProse) || hasTurn(Text) || IsAdjusted)
      Verb = "Here";
    std::string Opening = Verb + Place + (HasColon ? ": " : " ");
    if (IsBare && !AfterExpectation && !Callee.empty())
      Opening =
          (StringRef(Text).contains_insensitive(StringRef(Callee).drop_back(2))
               ? "It"
               : Callee) +
          " returned ";
    if (AfterCondition)
      Opening = IsAdjusted ? ", but here "
                : HasColon ? ", but received: "
                           : ", but received ";
    else if (Result.Continues)
      Opening = StringRef(Text).ends_with(" ") ? "" : " ";
    Result.Sentence =
        Opening + llvm::join(Clauses, IsBare ? " and " : ", ") + ".";
    Result.Declined.clear();
    return std::move(Result);
  }

private:
  struct Item {
    std::string Label;
    std::string Value;
    bool IsNamed = false;
    bool IsOrdinal = false;

    bool isUnwieldy() const {
      constexpr size_t LongestLabel = 36;
      return !IsNamed && Label.size() > LongestLabel;
    }
  };

  /// Of a comparison, the bound alone does not count.
  bool isShown(const Term &Cause) const {
    const bool HasSubject =
        Cause.is(Term::Form::Comparison) && !Cause.Parts.front().Facts.Constant;
    const Span Subject = HasSubject ? Cause.Parts.front().Range : Cause.Range;
    return llvm::any_of(Shown,
                        [&](unsigned At) { return Subject.contains(At); });
  }

  /// An enum's own printer may fail on the value that the check rejects. A
  /// stream prints a small integer as a character, and takes all by reference.
  bool needsCast(const Term &Value) const {
    const ValueFacts &Facts = Value.Facts;
    if (Facts.Width == IntegerWidth::Unknown)
      return false;
    const bool IsLocalHere =
        Facts.Local && llvm::none_of(File.Nesting.around(Check.Range.Begin),
                                     [&](const Scope *Around) {
                                       return isLambda(Source, *Around);
                                     });
    if (Check.is<StreamCall>() &&
        (Facts.Character || (Facts.MayLackAddress && !IsLocalHere)))
      return true;
    return Value.is(ValueKind::Named) ? mayPrintEnum(File, Check)
                                      : !Value.is(ValueKind::Integer);
  }

  /// The side of the check's one comparison that \p Value is the whole of, if
  /// any.
  const Term *sideOf(const Term &Value) const {
    if (const std::optional<Comparison> Test = comparisonOf(Source, Check))
      for (const Term *Side : {Test->Left, Test->Right}) {
        const Term *Inner = Side;
        while (Inner != &Value && Inner->Parts.size() == 1)
          Inner = &Inner->Parts.front();
        if (Inner == &Value)
          return Side;
      }
    return nullptr;
  }

  /// Alone, the right side would read as the value that failed.
  bool isOperand(const Term &Value) const {
    const Term *Side = sideOf(Value);
    if (const Term *Test = Check.guard()) {
      const auto Sides = comparisonIn(Source, Test->withoutParentheses());
      return Sides && Items.empty() && &Sides->Left->withoutCasts() == &Value;
    }
    return Side && (Items.size() == 1 ||
                    Side->Range.Begin ==
                        comparisonOf(Source, Check)
                            .value_or(Comparison{Relation::Equal, Side, Side})
                            .Left->Range.Begin);
  }

  bool isNewShape(const std::string &Name) {
    return Name.empty() || Printed.insert(Name).second;
  }

  bool isNew(const RelatedValue &Beside) {
    const auto IsInMessage = [&](const Term &Value) {
      return Source.oneLine(Value.Range) == Beside.Code;
    };
    return !Beside.Code.empty() &&
           llvm::none_of(Check.Error.Values, IsInMessage) &&
           llvm::none_of(
               Check.Error.Values,
               [&](const Term &Each) { return mayAct(Source, Each); }) &&
           Printed.insert(Beside.Code).second && isNewShape(Beside.Name);
  }

  /// Adds text as an argument, cut to a length. Returns its placeholder.
  std::string addText(const std::string &Code) {
    constexpr unsigned Longest = 100;
    const bool FormatCuts = heedsPrecision(File, Check);
    addArgument(
        FormatCuts ? Code
                   : fmt::format("{}.substr(0, {})", asOperand(Code), Longest));
    return FormatCuts ? fmt::format("'%.{}s'", Longest) : "'%s'";
  }

  void addArgument(const std::string &Code) {
    const Tokens Words(Code);
    const bool HasComma = Words.splitAtCommas({0, Words.size()}).size() > 1;
    Result.Arguments.push_back(HasComma ? "(" + Code + ")" : Code);
  }

  const WrittenFile &File;
  const Tokens &Source;
  const ConditionCall &Check;
  std::vector<Item> Items;
  /// The first token of each value that the message shows, or its shape.
  std::vector<unsigned> Shown;
  /// The code and the names of the values so far.
  llvm::StringSet<> Printed;
  /// The items are the sides of the comparison, in order.
  bool AreOperands = true;
  /// One of them cannot be printed, and may be the one that was received.
  bool LacksSide = false;
  /// After `axis += rank`, "received axis = -2" would name a value that nobody
  /// passed.
  bool IsAdjusted = false;
  ReceivedValues Result;
};

} // namespace

ReceivedValues receivedValuesOf(const WrittenFile &File,
                                const ConditionCall &Check,
                                bool AfterExpectation) {
  const Tokens &Source = File.Source;
  const bool IsQuiet =
      llvm::none_of(Check.Error.Values,
                    [&](const Term &Shown) { return mayAct(Source, Shown); });
  if (const StringRef Failed = failedSystemCall(Source, Check);
      !Failed.empty()) {
    if (!IsQuiet)
      return declined("another argument of the message may change errno");
    // Unlike strerror, it is declared wherever a stream is.
    const bool Continues = AfterExpectation && Check.is<StreamCall>();
    return {((Continues ? ", but " : "") + Failed + "() reports: %s.").str(),
            {"std::generic_category().message(errno)"},
            Continues,
            true,
            false,
            ""};
  }
  SentenceWriter Writer(File, Check);
  const std::vector<ComparedValue> Values = comparedValues(File.Source, Check);
  for (const ComparedValue &Compared : Values)
    if (printsValue(File.Source, Check.Error, *Compared.Value))
      Writer.markShown(*Compared.Value);
    else
      Writer.add(Compared);
  if (const RelatedValue *Detail =
          Values.empty() && Check.RunsOn == Processor::Host
              ? unprintedDetail(Check)
              : nullptr)
    Writer.add(*Detail);
  ReceivedValues Received =
      Writer.finish(operatorClause(File, Check), AfterExpectation);
  if (const RelatedValue *Holder = unnamedHolder(Source, Check);
      Holder && whyPrivate(File, Check, *Holder).empty()) {
    Received.Sentence += (Received.Sentence.empty() ? "The " : " The ") +
                         Holder->Name + " is '%s'.";
    Received.Arguments.push_back(Holder->Code);
    Received.GoesBeyondOperands = true;
    Received.Declined.clear();
  }
  return Received;
}

} // namespace paddle_tidy
