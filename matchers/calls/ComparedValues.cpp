#include "matchers/calls/ComparedValues.h"

#include "matchers/calls/Condition.h"
#include "matchers/calls/Derivation.h"
#include "matchers/syntax/Numbers.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

static bool needsNoValue(const Tokens &Source, const Term &Side) {
  const Term &Value = Side.withoutParentheses();
  if (isBoolean(Source, Value) ||
      llvm::is_contained({ValueKind::Null, ValueKind::Pointer,
                          ValueKind::SmartPointer, ValueKind::Buffer,
                          ValueKind::Iterator},
                         Value.Facts.Kind))
    return true;
  const unsigned Callee = calleeOf(Source, Value.Range);
  const bool TestsMembership =
      Callee + 3 < Value.Range.End && Source.is(Callee, "count") &&
      (Source.is(Callee - 1, tok::period) || Source.is(Callee - 1, tok::arrow));
  return TestsMembership || Source.is(Value.Range.last(), "npos") ||
         Source.is(Value.Range.Begin, tok::amp) ||
         (Value.is(ValueKind::Unknown) && Callee != Value.Range.End &&
          llvm::is_contained({"end", "cend", "rend", "begin", "cbegin", "data"},
                             Source.spelling(Callee)));
}

static bool hasNamedPart(const Term &Value) {
  return !Value.Facts.Described.Name.empty() ||
         llvm::any_of(Value.Parts, hasNamedPart);
}

/// The lowest that \p Written can be: 0 for a count, and -1 for an index that
/// starts out as "not found".
static std::optional<long long> floorOf(const Tokens &Source,
                                        const Term &Written) {
  const Term &Value = Written.withoutCasts();
  const unsigned Callee = calleeOf(Source, Value.Range);
  if (Value.Facts.Described.IsCount ||
      Value.Facts.Width == IntegerWidth::UInt ||
      Value.Facts.Width == IntegerWidth::ULong ||
      (Callee != Value.Range.End &&
       llvm::is_contained({"size", "length", "numel"},
                          Source.spelling(Callee))))
    return 0;
  return Value.Facts.Initializer == "-1" && Value.is(ValueKind::Integer)
             ? std::optional(-1LL)
             : std::nullopt;
}

/// Whether the code alone tells its value, as it does a sentinel's.
static bool isFixed(const Term &Written) {
  const Term &Value = Written.withoutCasts();
  return Value.Facts.Constant || Value.Facts.Described.HoldsConstant ||
         (Value.is(Term::Form::Arithmetic) &&
          llvm::all_of(Value.Parts, isFixed));
}

/// Whether only one \p Value has "Value Kind Bound".
static bool isForced(const Tokens &Source, const Term &Value, Relation Kind,
                     const Term &Bound) {
  if (Kind == Relation::Equal)
    return isFixed(Bound) || isFixed(Value);
  const std::optional<long long> Floor = floorOf(Source, Value);
  return Floor && isUpperBound(Kind) &&
         isNumber(Source, Bound.withoutCasts().Range,
                  *Floor + (Kind == Relation::Less));
}

namespace {
class ValueCollector {
public:
  ValueCollector(const Tokens &Source, const ConditionCall &Check)
      : Source(Source), Error(Check.Error) {
    if (const Term *Test = Check.guard()) {
      addTest(*Test, true, true);
    } else if (Check.Ends) {
      if (!needsNoValue(Source, Check.Ends->Subject))
        add(Check.Ends->Subject, true, false);
    } else if (const std::optional<Assertion> Asserted =
                   assertionOf(Source, Check)) {
      if (Asserted->Subject->isNumber() &&
          !needsNoValue(Source, *Asserted->Subject))
        add(*Asserted->Subject, true, Asserted->Expected);
      else
        addTest(*Asserted->Subject, true, !Asserted->Expected);
    } else if (const std::optional<Comparison> Test = comparedOperands(Check)) {
      addSides(Check.Operands, true, negated(Test->Kind));
    }
    // One part of a condition may force what another compares.
    for (ComparedValue &Each : Values)
      Each.IsCertain = llvm::any_of(Values, [&](const ComparedValue &Other) {
        return Other.IsCertain &&
               Source.sameSpelling(Other.Value->Range, Each.Value->Range);
      });
  }

  std::vector<ComparedValue> Values;

private:
  /// \p Holds is their relation when the check fails, if that is known.
  void addSides(const std::vector<Term> &Sides, bool Evaluated,
                std::optional<Relation> Holds) {
    const Term &Left = Sides.front();
    const Term &Right = Sides.back();
    if (needsNoValue(Source, Left) || needsNoValue(Source, Right))
      return;
    // Of two equal values, one says all.
    add(Left, Evaluated,
        Holds &&
            (isForced(Source, Left, *Holds, Right) ||
             (*Holds == Relation::Equal && printsValue(Source, Error, Right))));
    add(Right, Evaluated,
        Holds && (*Holds == Relation::Equal ||
                  isForced(Source, Right, mirrored(*Holds), Left)));
  }

  /// \p Outcome is the value of \p Test when the check fails, if that is known.
  void addTest(const Term &Test, bool Evaluated, std::optional<bool> Outcome) {
    const Term &Bare = Test.withoutParentheses();
    if (const std::optional<Comparison> Sides = comparisonIn(Source, Bare)) {
      const Relation Written = Sides->Kind;
      addSides(Bare.Parts, Evaluated,
               Outcome ? std::optional(*Outcome ? Written : negated(Written))
                       : std::nullopt);
    } else if (Bare.is(Term::Form::Not)) {
      addTest(Bare.Parts.front(), Evaluated,
              Outcome ? std::optional(!*Outcome) : std::nullopt);
    } else if (Bare.isLogical()) {
      // A false `||` and a true `&&` have run both sides, with that outcome.
      const bool RanBoth = Outcome == Bare.is(Term::Form::And);
      const std::optional<bool> Each = RanBoth ? Outcome : std::nullopt;
      addTest(Bare.Parts.front(), Evaluated, Each);
      addTest(Bare.Parts.back(), Evaluated && RanBoth, Each);
    }
  }

  void add(const Term &Side, bool Evaluated, bool IsCertain) {
    const Term *Value = &Side.withoutParentheses();
    // The user gave -1, not what a cast to size_t makes of it.
    while (Value->is(Term::Form::Cast) && Value->is(ValueKind::Integer) &&
           Value->Parts.front().is(ValueKind::Integer))
      Value = &Value->Parts.front().withoutParentheses();
    // "Attr(groups) is 2" says more than the product that it is a factor of,
    // and any two numbers say more than their remainder.
    if (Value->is(Term::Form::Arithmetic) &&
        (hasNamedPart(*Value) || Source.is(Value->Operator, tok::percent)))
      for (const Term &Part : Value->Parts)
        add(Part, Evaluated, false);
    else if (!Value->Facts.Constant)
      Values.push_back({Value, Evaluated, IsCertain});
  }

  const Tokens &Source;
  const Message &Error;
};
} // namespace

std::vector<ComparedValue> comparedValues(const Tokens &Source,
                                          const ConditionCall &Check) {
  std::vector<ComparedValue> Values = ValueCollector(Source, Check).Values;
  llvm::erase_if(Values, [](const ComparedValue &Each) {
    const ValueDescription &Described = Each.Value->Facts.Described;
    return Each.IsCertain &&
           (Described.Shape.Code.empty() || Described.IsCount);
  });
  return Values;
}

/// \p IsOneOfSeveral says that the check may have failed without \p Written.
static void addCauses(const Term &Written, bool Outcome, bool IsOneOfSeveral,
                      std::vector<const Term *> &Causes) {
  const Term &Test = Written.withoutParentheses();
  if (Test.is(Term::Form::Not))
    addCauses(Test.Parts.front(), !Outcome, IsOneOfSeveral, Causes);
  else if (Test.is(Outcome ? Term::Form::Or : Term::Form::And))
    for (const Term &Part : Test.Parts)
      addCauses(Part, Outcome, true, Causes);
  else if (IsOneOfSeveral)
    Causes.push_back(&Test);
  else if (Test.What >= Term::Form::And)
    for (const Term &Part : Test.Parts)
      addCauses(Part, Outcome, false, Causes);
}

std::vector<const Term *> possibleCauses(const Tokens &Source,
                                         const ConditionCall &Check) {
  std::vector<const Term *> Causes;
  if (const Term *Test = Check.guard())
    addCauses(*Test, true, false, Causes);
  else if (const std::optional<Assertion> Asserted = assertionOf(Source, Check))
    addCauses(*Asserted->Subject, !Asserted->Expected, false, Causes);
  return Causes;
}

bool hasCertainValue(const Tokens &Source, const ConditionCall &Check) {
  return llvm::any_of(ValueCollector(Source, Check).Values,
                      std::mem_fn(&ComparedValue::IsCertain));
}

using Related = RelatedValue ValueDescription::*;

static const RelatedValue *relatedTo(const Term &Part, Related Which) {
  if (const RelatedValue &Own = Part.Facts.Described.*Which; !Own.Code.empty())
    return &Own;
  // What follows `&&` or `||` may not have been evaluated.
  const size_t Evaluated = Part.What >= Term::Form::And ? 1 : Part.Parts.size();
  for (const Term &Inner : llvm::ArrayRef(Part.Parts).take_front(Evaluated))
    if (const RelatedValue *Found = relatedTo(Inner, Which))
      return Found;
  return nullptr;
}

static const RelatedValue *unprinted(const ConditionCall &Check,
                                     Related Which) {
  if (llvm::any_of(Check.Error.Values,
                   [](const Term &Value) { return !Value.Facts.Constant; }))
    return nullptr;
  for (const Term &Operand : Check.tested()) {
    const RelatedValue *Found = relatedTo(Operand, Which);
    if (Found && Operand.Facts.Pure &&
        llvm::is_contained(
            {ValueKind::String, ValueKind::Integer, ValueKind::Named},
            Found->Kind))
      return Found;
  }
  return nullptr;
}

const RelatedValue *unprintedDetail(const ConditionCall &Check) {
  return unprinted(Check, &ValueDescription::Detail);
}

bool asksForDevice(const Tokens &Source, const ConditionCall &Check) {
  const Term *Test =
      Check.tested().size() == 1 ? &Check.tested().front() : nullptr;
  while (Test && Test->Parts.size() == 1)
    Test = &Test->Parts.front();
  return Test && isDeviceQuery(Source.spelling(calleeOf(Source, Test->Range)));
}

bool isDeviceQuery(StringRef Method) {
  return lists("is_cpu is_gpu is_xpu is_custom_device", Method);
}

std::string storedCallee(const Tokens &Source, const ConditionCall &Check) {
  const std::optional<Comparison> Test = comparisonOf(Source, Check);
  if (!Test || Test->Kind != Relation::Equal || Test->Left->Range.size() != 1 ||
      !lists("r rc ret ret_code err error status code result res",
             Source.spelling(Test->Left->Range.Begin)))
    return "";
  const Span Call =
      assignedJustBefore(Source, Test->Left->Range, Check.Range.Begin);
  const unsigned Callee = calleeOf(Source, Call);
  return Callee == Call.End ? "" : Source.spelling(Callee).str() + "()";
}

const RelatedValue *unnamedHolder(const Tokens &Source,
                                  const ConditionCall &Check) {
  const bool IsRewritten =
      !Check.is<StreamCall>() && !Check.Ends &&
      (Check.Error.isBlank() || Check.Error.isTyped(Source) == Answer::No);
  return IsRewritten && Check.RunsOn == Processor::Host &&
                 llvm::all_of(Check.Operands,
                              [](const Term &Each) { return Each.Facts.Pure; })
             ? unprinted(Check, &ValueDescription::Holder)
             : nullptr;
}

/// Whether \p Whole is computed from \p Part. An index or a method's argument
/// only selects a value, so those do not count.
static bool isComputedFrom(const Tokens &Source, Span Whole, Span Part) {
  for (unsigned I = Whole.Begin; I + Part.size() <= Whole.End;) {
    const bool IsMember =
        Source.is(I - 1, tok::period) || Source.is(I - 1, tok::arrow);
    if (!IsMember && Source.sameSpelling({I, I + Part.size()}, Part))
      return true;
    if (IsMember && Source.is(I + 1, tok::l_paren))
      I = Source.skip(I + 1, Whole.End);
    else
      I = Source.is(I, tok::l_square) ? Source.skip(I, Whole.End) : I + 1;
  }
  return false;
}

/// Without spaces and quotes, as a formatter may split a literal anywhere.
static std::string squeeze(std::string Text) {
  llvm::erase_if(Text,
                 [](char Byte) { return llvm::isSpace(Byte) || Byte == '"'; });
  return Text;
}

/// Whether \p Computed is \p Object, or a member or element of it.
static bool startsWithObject(StringRef Computed, StringRef Object) {
  return !Object.empty() && Computed.consume_front(Object) &&
         (Computed.empty() || StringRef(".[").contains(Computed.front()));
}

bool printsValue(const Tokens &Source, const Message &Error,
                 const Term &Value) {
  const Term &Compared = Value.withoutCasts();
  const std::string ComparedText = squeeze(Source.oneLine(Compared.Range));
  return llvm::any_of(Error.Values, [&](const Term &Argument) {
    const Term &Printed = Argument.withoutCasts();
    if (Printed.Range.empty() || Printed.is(ValueKind::StringLiteral) ||
        numberAt(Source, Printed.Range))
      return false;
    const std::string PrintedText = squeeze(Source.oneLine(Printed.Range));
    return isComputedFrom(Source, Compared.Range, Printed.Range) ||
           isComputedFrom(Source, Printed.Range, Compared.Range) ||
           startsWithObject(ComparedText, PrintedText) ||
           startsWithObject(squeeze(Compared.Facts.Initializer), PrintedText) ||
           startsWithObject(ComparedText, squeeze(Printed.Facts.Initializer));
  });
}

bool printsComparedValue(const Tokens &Source, const ConditionCall &Check) {
  // After a choice, any value may be another name for the one that ended it.
  if (Check.Ends && llvm::any_of(Check.Error.Values, [&](const Term &Shown) {
        return !Shown.Facts.Constant &&
               !Source.is(Shown.Range.Begin, tok::hash) &&
               !Source.spelling(Shown.Range.Begin).starts_with("__");
      }))
    return true;
  return llvm::any_of(ValueCollector(Source, Check).Values,
                      [&](const ComparedValue &Each) {
                        return printsValue(Source, Check.Error, *Each.Value);
                      });
}

} // namespace paddle_tidy
