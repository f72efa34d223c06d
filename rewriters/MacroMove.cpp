#include "rewriters/MacroMove.h"

#include "matchers/Condition.h"
#include "matchers/Malformed.h"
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

static MacroMove decline(std::string Reason) {
  MacroMove None;
  None.Declined = std::move(Reason);
  return None;
}

namespace {

class Mover {
public:
  Mover(const WrittenFile &File, const Call &Check)
      : File(File), Source(File.Source), Check(Check),
        Condition{Check.Operands.front().Range.Begin,
                  Check.Operands.back().Range.End} {}

  MacroMove movePlain(const Assertion &Claim) const {
    if (checksCudaStatus(Source, Check))
      return moveStatus();
    if (MacroMove Exact = moveExactly(Claim))
      return Exact;
    const Term &Whole = Check.Operands.front();
    const Term &Bare = Whole.withoutParentheses();
    // glog takes any condition as a bool, a status too.
    const bool MayTestStatus = !Check.is(Construct::Glog);
    if (MayTestStatus && Bare.is(ValueKind::ForeignStatus))
      return decline("the condition is a library's status, for which zero may "
                     "mean success");
    if (MayTestStatus && Bare.is(ValueKind::Unknown) &&
        !isBoolean(Source, Bare) && !isNamedLikePredicate(Source, Bare))
      return decline("the condition's type is unknown, and a status would "
                     "need another macro than a bool");
    // An argument for a parameter can bind looser than the visible operator.
    if (isBoolean(Source, Bare) && !(Bare.is(ValueKind::Unknown) &&
                                     Check.usesParameter(Source, Condition)))
      return needsParentheses(Condition) ? keepWhole("(", ")")
                                         : keepWhole("", "");
    return keepWhole("static_cast<bool>(", ")");
  }

  MacroMove split(const Assertion &Claim) const {
    const Term &Test = *Claim.Subject;
    if (!Claim.Expected || !Test.is(Term::Form::Comparison))
      return {};
    const Macro Kind = macroForOperator(Source.spelling(Test.Operator));
    const Term &Left = Test.Parts.front();
    const Term &Right = Test.Parts.back();
    if (Kind == Macro::Equal || Kind == Macro::NotEqual) {
      if (isPointer(Left) && isNull(Right))
        return testPointer(Left, Kind == Macro::NotEqual);
      if (isNull(Left) && isPointer(Right))
        return testPointer(Right, Kind == Macro::NotEqual);
    }
    // The macro fixes an order of evaluation that the operator left open.
    const bool Independent = Left.Facts.Constant || Right.Facts.Constant ||
                             (Left.Facts.Pure && Right.Facts.Pure);
    if (!Test.Facts.Separable || !Independent)
      return {};
    return keep(Kind, {Left.Range, Right.Range});
  }

private:
  MacroMove moveExactly(const Assertion &Claim) const {
    const Term &Subject = *Claim.Subject;
    if (MacroMove Split = split(Claim))
      return Split;
    if (Claim.Expected && Source.oneLine(Subject.Range) == "false" &&
        Check.is(Construct::Check))
      return moveToThrow();
    if (isPointer(Subject))
      return testPointer(Subject, Claim.Expected);
    // The macro would compare an unsigned enum with an int, and draw a warning.
    if (Subject.isNumber() && (!Subject.is(ValueKind::Enum) ||
                               Subject.Facts.Width == IntegerWidth::Int))
      return keep(Claim.Expected ? Macro::NotEqual : Macro::Equal,
                  {Subject.Range}, ", 0");
    const bool Certain =
        Subject.is(ValueKind::Bool) || !Check.usesParameter(Source, Condition);
    if (isBoolean(Source, Subject) && Certain)
      return keep(Macro::Equal, {Subject.Range},
                  Claim.Expected ? ", true" : ", false");
    return {};
  }

  bool isNull(const Term &Value) const {
    return Value.is(ValueKind::Null) || Source.oneLine(Value.Range) == "0";
  }

  MacroMove testPointer(const Term &Pointer, bool MustBeSet) const {
    // _NOT_NULL pastes its operand into a format.
    const bool Pastes =
        Source.slice(Source.bytes(Pointer.Range)).contains('%') ||
        Check.usesParameter(Source, Pointer.Range);
    if (MustBeSet && !Pastes)
      return keep(Macro::NotNull, {Pointer.Range});
    // The others copy the pointer, and print a char pointer as text.
    if (!Pointer.is(ValueKind::Pointer))
      return {};
    return keep(MustBeSet ? Macro::NotEqual : Macro::Equal, {Pointer.Range},
                ", nullptr");
  }

  MacroMove moveToThrow() const {
    const unsigned Message = Check.Error.Range.Begin;
    const ByteRange Dropped{Source[Condition.Begin].Bytes.Begin,
                            Source[Message].Bytes.Begin};
    if (Check.Error.isBlank() || Source.hasComment(Dropped))
      return {};
    MacroMove Move = rename(Macro::Throw);
    Move.Edits.push_back({Dropped, ""});
    return Move;
  }

  MacroMove moveStatus() const {
    if (File.Status.Name.empty())
      return decline("no macro for a CUDA status is defined; set the option "
                     "StatusMacro");
    MacroMove Move;
    Move.Name = File.Status.Name;
    Move.Edits.push_back({Source[Check.Range.Begin].Bytes, Move.Name});
    const Message &Error = Check.Error;
    if (File.Status.TakesMessage || Condition.End == Check.closingParenthesis())
      return Move;
    const ByteRange Dropped{Source.bytes(Condition).End,
                            Source[Check.closingParenthesis()].Bytes.Begin};
    if (Source.hasComment(Dropped))
      return decline(Move.Name + " takes no message, and a comment would be "
                                 "lost with it");
    Move.Edits.push_back({Dropped, ""});
    if (Error.isTyped(Source) != Fact::No && Error.ErrorType != "External")
      Move.Risk = Move.Name + " always raises External";
    else if (!Error.isAbsent() && (!Error.Text || !Error.Values.empty()))
      Move.Risk = Move.Name + " takes no message, which may leave the "
                              "message's variables unused";
    return Move;
  }

  MacroMove rename(Macro Kind) const {
    MacroMove Move;
    Move.Name = macroName(Kind);
    Move.Edits.push_back({Source[Check.Range.Begin].Bytes, Move.Name});
    return Move;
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
  MacroMove keep(Macro Kind, std::initializer_list<Span> Parts,
                 StringRef Suffix = "") const {
    MacroMove Move = rename(Kind);
    Move.Splits = Parts.size() == 2;
    unsigned Next = Source.bytes(Condition).Begin;
    std::string Between;
    for (const Span Part : Parts) {
      const bool Wrap = needsParentheses(Part);
      if (Part.Begin != Parts.begin()->Begin)
        Between += ", ";
      Move.Edits.push_back(
          {{Next, Source.bytes(Part).Begin}, Between + (Wrap ? "(" : "")});
      Between = Wrap ? ")" : "";
      Next = Source.bytes(Part).End;
    }
    Move.Edits.push_back(
        {{Next, Source.bytes(Condition).End}, Between + Suffix.str()});
    const bool DropsComment = llvm::any_of(
        Move.Edits, [&](const Edit &E) { return Source.hasComment(E.Bytes); });
    return DropsComment ? MacroMove() : Move;
  }

  MacroMove keepWhole(StringRef Open, StringRef Close) const {
    MacroMove Move = rename(Macro::Equal);
    const auto [Begin, End] = Source.bytes(Condition);
    Move.Edits.push_back({{Begin, Begin}, Open.str()});
    Move.Edits.push_back({{End, End}, Close.str() + ", true"});
    return Move;
  }

  const WrittenFile &File;
  const Tokens &Source;
  const Call &Check;
  Span Condition;
};

} // namespace

MacroMove moveMacro(const WrittenFile &File, const Call &Check) {
  const std::optional<Assertion> Claim = assertionOf(File.Source, Check);
  if (!Claim || Check.Kind == Macro::InOut)
    return {};
  if (Check.IsWrapper)
    return decline("the call is to a wrapper macro, which has no variants");
  // `_LT(0 <= a, b)` would hide the fault of `0 <= a < b`.
  if (Check.is(Construct::Check))
    if (const StringRef Why = whyMalformed(File, Check); !Why.empty())
      return decline(Why.str());
  const Mover Move(File, Check);
  return Check.Kind == Macro::Enforce ? Move.movePlain(*Claim)
                                      : Move.split(*Claim);
}

} // namespace paddle_tidy
