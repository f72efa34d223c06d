#include "rewriters/MacroMove.h"

#include "matchers/calls/Condition.h"
#include "matchers/calls/Disclosure.h"
#include "matchers/syntax/Numbers.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

static bool isPointer(const Term &Value) {
  return llvm::is_contained({ValueKind::Pointer, ValueKind::SmartPointer,
                             ValueKind::CString, ValueKind::Buffer},
                            Value.Facts.Kind);
}

/// `IsReady()`, `v.empty()` and `Trait<T>::value` cannot be a status, whatever
/// their exact type.
static bool isNamedLikePredicate(const Tokens &Source, const Term &Value) {
  const unsigned Callee = calleeOf(Source, Value.Range);
  if (Callee == Value.Range.End)
    return Source.is(Value.Range.last(), "value") &&
           Source.is(Value.Range.last() - 1, tok::coloncolon);
  StringRef Name = Source.spelling(Callee);
  if (Name.consume_front("Is") || Name.consume_front("Has"))
    return Name.empty() || llvm::isUpper(Name.front());
  return Name == "empty" || Name.starts_with("is_") || Name.starts_with("has_");
}

static constexpr llvm::StringLiteral CastToBool = "static_cast<bool>(";

namespace {

class Mover {
public:
  Mover(const WrittenFile &File, const ConditionCall &Check)
      : File(File), Source(File.Source), Check(Check),
        Condition{Check.Operands.front().Range.Begin,
                  Check.Operands.back().Range.End} {}

  Fix movePlain(const Assertion &Asserted) const {
    if (checksCudaStatus(Source, Check))
      return moveStatus();

    const Term &Whole = Check.Operands.front();
    const Term &Bare = Whole.withoutParentheses();
    // glog takes any condition as a bool, a status too.
    const bool MayTestStatus = Check.is<CheckCall>();
    if (MayTestStatus && Bare.Facts.MayBeStatus)
      return Fix::withheld("the condition may be a library's status, for which "
                           "zero may mean success");
    if (std::optional<Fix> Exact = moveExactly(Asserted))
      return *Exact;
    if (MayTestStatus && Bare.is(ValueKind::Unknown) &&
        !isBoolean(Source, Bare) && !isNamedLikePredicate(Source, Bare))
      return Fix::withheld(
          "the condition's type is unknown, and a status would "
          "need another macro than a bool");
    if (isSurelyBool(Bare))
      return needsParentheses(Condition) ? keepWhole("(", ")")
                                         : keepWhole("", "");
    return keepWhole(CastToBool, ")");
  }

  std::optional<Fix> split(const Assertion &Asserted) const {
    const std::optional<Comparison> Test =
        comparisonIn(Source, *Asserted.Subject);
    if (!Asserted.Expected || !Test)
      return {};
    const Relation Kind = Test->Kind;
    const Term &Left = *Test->Left;
    const Term &Right = *Test->Right;
    if (isEquality(Kind)) {
      if (isPointer(Left) && isNull(Right))
        return testPointer(Left, Kind == Relation::NotEqual);
      if (isNull(Left) && isPointer(Right))
        return testPointer(Right, Kind == Relation::NotEqual);
    }
    return keepSides(Asserted);
  }

  std::optional<Fix> keepSides(const Assertion &Asserted) const {
    const std::optional<Comparison> Test =
        comparisonIn(Source, *Asserted.Subject);
    if (!Asserted.Expected || !Test || !Asserted.Subject->Facts.Separable)
      return {};
    const Term &Left = *Test->Left;
    const Term &Right = *Test->Right;
    // The macro fixes an order of evaluation that the operator left open.
    const bool Independent = Left.Facts.Constant || Right.Facts.Constant ||
                             (Left.Facts.Pure && Right.Facts.Pure);
    if (!Independent || !suitsHint(Left) || !suitsHint(Right))
      return {};
    return keep(macroFor(Test->Kind), {Left.Range, Right.Range});
  }

private:
  std::optional<Fix> moveExactly(const Assertion &Asserted) const {
    const Term &Subject = *Asserted.Subject;
    if (std::optional<Fix> Split = split(Asserted))
      return Split;
    if (Asserted.Expected && Source.oneLine(Subject.Range) == "false" &&
        Check.is<CheckCall>())
      return moveToThrow();
    if (isPointer(Subject))
      return testPointer(Subject, Asserted.Expected);
    // The hint would run an enum's printer.
    if (Subject.isNumber() && !Subject.is(ValueKind::Enum) &&
        suitsHint(Subject))
      return keep(Asserted.Expected ? Macro::NotEqual : Macro::Equal,
                  {Subject.Range}, ", 0");
    if (isSurelyBool(Subject))
      return keep(Macro::Equal, {Subject.Range},
                  Asserted.Expected ? ", true" : ", false");
    return {};
  }

  /// An operator on a type that is not known may give anything.
  bool isSurelyBool(const Term &Value) const {
    const auto IsBuiltIn = [&](const Term &Written) {
      const Term &Part = Written.withoutParentheses();
      return Part.isNumber() || isPointer(Part) || Part.is(ValueKind::Null) ||
             isSurelyBool(Part);
    };
    return Value.is(ValueKind::Bool) ||
           (isBoolean(Source, Value) &&
            !Check.usesParameter(Source, Condition) &&
            (!Value.isLogical() || llvm::all_of(Value.Parts, IsBuiltIn)));
  }

  /// The hint line prints a byte as it is, and a number with six digits.
  bool suitsHint(const Term &Side) const {
    return Side.Facts.Constant ||
           (!Side.Facts.Character &&
            !needsAllDigits(Source, Check, Side.withoutCasts()) &&
            whyPrivate(File, Check, Side.withoutCasts()).empty());
  }

  bool isNull(const Term &Value) const {
    return Value.is(ValueKind::Null) ||
           (Value.is(ValueKind::Integer) && isNumber(Source, Value.Range, 0));
  }

  std::optional<Fix> testPointer(const Term &Pointer, bool MustBeSet) const {
    // _NOT_NULL pastes its operand into a format.
    const bool Pastes =
        Source.slice(Source.bytes(Pointer.Range)).contains('%') ||
        Check.usesParameter(Source, Pointer.Range);
    if (MustBeSet && !Pastes)
      return keep(Macro::NotNull, {Pointer.Range});
    // The others copy the pointer, and print it.
    if (!Pointer.is(ValueKind::Pointer) || !Pointer.Facts.PrintsAsAddress)
      return {};
    return keep(MustBeSet ? Macro::NotEqual : Macro::Equal, {Pointer.Range},
                ", nullptr");
  }

  std::optional<Fix> moveToThrow() const {
    const unsigned Message = Check.Error.Range.Begin;
    const ByteRange Dropped{Source[Condition.Begin].Bytes.Begin,
                            Source[Message].Bytes.Begin};
    if (Check.Error.isBlank() || Source.hasComment(Dropped))
      return {};
    return moveTo(macroName(Macro::Throw), {{Dropped, ""}});
  }

  Fix moveStatus() const {
    const std::string &Name = File.Status.Name;
    if (Name.empty())
      return Fix::withheld(
          "no macro for a CUDA status is defined; set the option "
          "StatusMacro");

    const Message &Error = Check.Error;
    if (File.Status.TakesMessage || Condition.End == Check.closingParenthesis())
      return moveTo(Name, {});
    const ByteRange Dropped{Source.bytes(Condition).End,
                            Source[Check.closingParenthesis()].Bytes.Begin};
    if (Source.hasComment(Dropped))
      return Fix::withheld(Name + " takes no message, and a comment would be "
                                  "lost with it");
    Fix Move = moveTo(Name, {{Dropped, ""}});
    if (Error.isBlank() && Error.ErrorType.empty())
      return Move;
    return Move.withRisk(Name + " takes no message, so the author's is lost");
  }

  Fix moveTo(StringRef Name, std::vector<Edit> Edits) const {
    Edits.push_back({Source[Check.Range.Begin].Bytes, Name.str()});
    return Fix::safe(std::move(Edits)).withRemark(Name + " means the same");
  }

  /// The comparison macros expand an operand before they pass it on, and a
  /// lambda's statements may be macros that expand to anything.
  bool needsParentheses(Span Operand) const {
    return Check.ExpandsToComma ||
           Source.anyOutsideParentheses(Operand, [&](unsigned I) {
             return Source.is(I, tok::comma) || Source.is(I, tok::semi);
           });
  }

  /// Keeps \p Parts of the condition as the new operands, and drops the rest.
  std::optional<Fix> keep(Macro Kind, std::initializer_list<Span> Parts,
                          StringRef Suffix = "") const {
    std::vector<Edit> Edits;
    unsigned Next = Source.bytes(Condition).Begin;
    std::string Between;
    for (const Span Part : Parts) {
      const bool Wrap = needsParentheses(Part);
      if (Part.Begin != Parts.begin()->Begin)
        Between += ", ";
      Edits.push_back(
          {{Next, Source.bytes(Part).Begin}, Between + (Wrap ? "(" : "")});
      Between = Wrap ? ")" : "";
      Next = Source.bytes(Part).End;
    }
    Edits.push_back(
        {{Next, Source.bytes(Condition).End}, Between + Suffix.str()});
    if (llvm::any_of(Edits, [&](const Edit &Each) {
          return Source.hasComment(Each.Bytes);
        }))
      return {};
    return moveTo(macroName(Kind), std::move(Edits));
  }

  Fix keepWhole(StringRef Open, StringRef Close) const {
    const auto [Begin, End] = Source.bytes(Condition);
    return moveTo(
        macroName(Macro::Equal),
        {{{Begin, Begin}, Open.str()}, {{End, End}, Close.str() + ", true"}});
  }

  const WrittenFile &File;
  const Tokens &Source;
  const ConditionCall &Check;
  Span Condition;
};

} // namespace

Fix moveMacro(const WrittenFile &File, const ConditionCall &Check) {
  const std::optional<Assertion> Asserted = assertionOf(File.Source, Check);
  Fix Stays = Fix::withheld("no other macro would say more");
  if (!Asserted || Check.Kind == Macro::InOut || Check.is<StreamCall>())
    return Stays;
  if (const auto *Own = Check.as<CheckCall>(); Own && Own->IsWrapper)
    return Fix::withheld(
        "the call is to a wrapper macro, which has no variants");
  const Mover Move(File, Check);
  return Check.Kind == Macro::Enforce ? Move.movePlain(*Asserted)
                                      : Move.split(*Asserted).value_or(Stays);
}

bool addsCast(const Fix &Move) {
  return llvm::any_of(Move.edits(), [](const Edit &Each) {
    return StringRef(Each.Text).contains(CastToBool);
  });
}

bool moveSplitsComparison(const WrittenFile &File, const ConditionCall &Check) {
  return moveMacro(File, Check) &&
         Mover(File, Check).keepSides(*assertionOf(File.Source, Check));
}

} // namespace paddle_tidy
