#include "rewriters/ErrorType.h"

#include "matchers/calls/Condition.h"
#include "matchers/calls/SystemCalls.h"
#include "matchers/syntax/Names.h"
#include "matchers/syntax/Numbers.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

static bool hasPhrase(StringRef Text,
                      std::initializer_list<StringRef> Phrases) {
  return llvm::any_of(Phrases,
                      [&](StringRef Phrase) { return Text.contains(Phrase); });
}

namespace {

/// What the rules may ask about a check.
class Clues {
public:
  Clues(const Tokens &Source, const ConditionCall &Check)
      : Source(Source), Check(Check),
        Wording(StringRef(Check.Error.Text.value_or("")).lower()) {
    if (const std::optional<Assertion> Asserted = assertionOf(Source, Check)) {
      Subject = Asserted->Subject;
      Wanted = Asserted->Expected;
    } else if (Check.Kind == Macro::NotNull && !Check.Operands.empty()) {
      Subject = &Check.Operands.front();
    }
    if (const std::optional<Comparison> Test = comparisonOf(Source, Check))
      readComparison(Test->Kind, *Test->Left, *Test->Right);
  }

  bool says(std::initializer_list<StringRef> Phrases) const {
    return hasPhrase(Wording, Phrases);
  }
  /// It says that this has happened: "timeout", but not "the timeout must".
  bool reports(std::initializer_list<StringRef> Phrases) const {
    llvm::SmallVector<StringRef> Clauses;
    llvm::SplitString(Wording, Clauses, ".,;:!");
    return llvm::any_of(Clauses, [&](StringRef Clause) {
      return hasPhrase(Clause, Phrases) && !isDemand(Clause);
    });
  }
  bool throws() const {
    return Check.Kind == Macro::Throw ||
           (Subject && Source.oneLine(Subject->Range) == "false");
  }
  bool needsSlot() const { return requiredSlot(Source, Check).has_value(); }
  /// It fails when a pointer is null, a search finds nothing or a flag is off.
  bool needsPresence() const { return Subject && Wanted; }
  bool needsAbsence() const { return Subject && !Wanted; }
  bool comesFrom(Origin Where) const {
    return Subject && Subject->Facts.Source == Where;
  }
  bool isPointer() const {
    return ComparesWithNull || Check.Kind == Macro::NotNull ||
           (Subject && (Subject->is(ValueKind::Pointer) ||
                        Subject->is(ValueKind::SmartPointer)));
  }
  bool calls(std::initializer_list<StringRef> Functions) const {
    if (!Subject)
      return false;
    const unsigned Callee = calleeOf(Source, Subject->Range);
    return Callee != Subject->Range.End &&
           llvm::is_contained(Functions, Source.spelling(Callee));
  }
  /// It tests where the kernel runs, not where some tensor lies.
  bool asksForDevice() const {
    return calls({"is_gpu_place", "is_cpu_place"}) &&
           !Source.anyOf(Subject->Range, [&](unsigned I) {
             return Source.is(I, "place") && Source.is(I + 1, tok::l_paren);
           });
  }
  bool isSearch() const {
    return ComparesWithEnd || comesFrom(Origin::Lookup) ||
           calls({"count", "contains", "Has", "HasVar", "HasAttr", "FindVar"});
  }
  bool callsLibrary() const {
    return checksCudaStatus(Source, Check) ||
           testsResultOfSystem(Source, Check) ||
           llvm::any_of(Check.Operands, [&](const Term &Operand) {
             return Source.anyOf(Operand.Range, [&](unsigned I) {
               const StringRef Word = Source.spelling(I);
               return Word == "dynload" || Word.starts_with("pthread_") ||
                      Word.ends_with("SUCCESS") || Word.ends_with("Success");
             });
           });
  }

  /// Its message is about something that was tried, and demands nothing.
  bool reportsFailure() const {
    return says({"fail", "unable", "could not", "couldn't"}) && !demands();
  }

  /// As "xpu_memcpy failed." and "Failed to call cuInit()" do.
  bool namesFailedFunction() const {
    const std::string Text = Check.Error.Text.value_or("");
    const std::vector<StringRef> Words = namesIn(Text);
    const auto IsFunction = [](StringRef Word) {
      return Word.contains('_') || StringRef(Word.end()).starts_with("(") ||
             llvm::any_of(Word.drop_front(), llvm::isUpper);
    };
    for (size_t I = 1; I < Words.size(); ++I)
      if ((Words[I].starts_with_insensitive("fail") &&
           IsFunction(Words[I - 1])) ||
          (Words[I - 1] == "call" && IsFunction(Words[I])))
        return reportsFailure();
    return false;
  }

  /// It speaks of the machine or of the program itself, which no caller chose.
  bool blamesSurroundings() const {
    const std::vector<std::string> Words = splitNames(Wording);
    const auto Has = [&](StringRef List) {
      return llvm::any_of(Words,
                          [&](StringRef Word) { return lists(List, Word); });
    };
    return Has("available bug connection corrupt corrupted died disk gpus "
               "internal "
               "machine memory never peer process response server "
               "unreachable") &&
           !Has("argument attr attribute id index input");
  }

  /// Something shows that a value is at fault.
  bool rejectsValue() const {
    if (blamesSurroundings() || (!throws() && reportsFailure()))
      return false;
    return !throws() || Check.matchedNoCase() || demands() ||
           says({"invalid", "illegal", "unknown", "unrecogni", "unexpected",
                 "wrong", "incorrect", "match", "not valid", "type", "shape",
                 "dim", "attr", "empty", "too "});
  }

  bool IsOrdering = false;
  bool HasFixedLimit = false;

private:
  static bool isDemand(StringRef Words) {
    return hasPhrase(Words, {"must", "should", "expect", "only", "requir",
                             "need", "invalid", "not allowed"}) &&
           !hasPhrase(Words, {"reach", "happen", "be called", "be here"});
  }
  bool demands() const { return isDemand(Wording); }

  void readComparison(Relation Kind, const Term &Left, const Term &Right) {
    IsOrdering = isOrdering(Kind);
    const Term &Value = Left.Facts.Constant ? Right : Left;
    const Term &Bound = Left.Facts.Constant ? Left : Right;
    HasFixedLimit = IsOrdering && Bound.Facts.Constant;
    const std::string BoundText = Source.oneLine(Bound.Range);
    ComparesWithNull = Bound.is(ValueKind::Null);
    ComparesWithEnd = StringRef(BoundText).ends_with("end()") &&
                      !Source.is(calleeOf(Source, Value.Range), "begin");
    const bool IsZero =
        Bound.is(ValueKind::Integer) && isNumber(Source, Bound.Range, 0);
    const bool IsPresenceTest =
        ComparesWithNull || ComparesWithEnd ||
        (IsZero && (!IsOrdering || Kind == Relation::Greater));
    Subject = IsPresenceTest ? &Value : nullptr;
    Wanted = Kind != Relation::Equal;
  }

  const Tokens &Source;
  const ConditionCall &Check;
  std::string Wording;
  /// The value whose presence or truth is tested, if that is what is tested.
  const Term *Subject = nullptr;
  bool Wanted = true;
  bool ComparesWithNull = false;
  bool ComparesWithEnd = false;
};

struct Rule {
  ErrorType Type;
  bool (*Applies)(const Clues &);
};

} // namespace

/// The first rule that applies wins. The meanings are those of Paddle's
/// specification for error messages.
static constexpr Rule Rules[] = {
    {{"NotFound", "the check asks for an input or output of the operator"},
     [](const Clues &C) { return C.needsSlot(); }},
    {{"Unavailable", "a file or connection cannot be used"},
     [](const Clues &C) {
       return C.comesFrom(Origin::Stream) || C.calls({"is_open"}) ||
              C.reports({"cannot open", "can not open", "can't open",
                         "failed to open", "fail to open", "socket",
                         "server fd", "listen on", "binding failed"});
     }},
    {{"External", "the check tests the result of another library"},
     [](const Clues &C) { return C.callsLibrary(); }},
    {{"AlreadyExists", "the check fails when the entry is already there"},
     [](const Clues &C) {
       return (C.needsAbsence() && C.isSearch()) ||
              C.reports({"already exist", "has been registered", "duplicate ",
                         "found multiple"});
     }},
    {{"PreconditionNotMet", "the message asks for another build of Paddle"},
     [](const Clues &C) {
       return C.says({"compile with", "compiled with", "compile the",
                      "not compiled", "recompile", "re-compile",
                      "is not enabled", "cpu only version", "cpu-only"});
     }},
    {{"NotFound", "the check tests the result of a lookup"},
     [](const Clues &C) { return C.needsPresence() && C.isSearch(); }},
    {{"NotFound", "the message says that something cannot be found"},
     [](const Clues &C) {
       return C.reports({"not found", "cannot find", "can not find",
                         "cannot be found", "n't find", "n't exist",
                         "fail to find", "failed to find", "not exist",
                         "not been registered", "not registered"}) ||
              (C.isPointer() && C.says({"cannot get", "can not get"}));
     }},
    {{"ExecutionTimeout", "the check waits for an answer that did not come"},
     [](const Clues &C) {
       return C.calls({"Wait"}) ||
              (!C.HasFixedLimit && C.reports({"timeout", "timed out"}));
     }},
    {{"ResourceExhausted", "the message says that memory ran out"},
     [](const Clues &C) {
       return C.reports({"out of memory", "enough memory", "enough available",
                         "fail to alloc", "failed to alloc", "cannot alloc",
                         "no space left", "disk is full"}) ||
              (C.reports({"not enough", "insufficient"}) && C.says({"memory"}));
     }},
    {{"PreconditionNotMet", "the code can run on one kind of device only"},
     [](const Clues &C) { return C.asksForDevice(); }},
    {{"Unimplemented", "the message says that the case is not supported"},
     [](const Clues &C) {
       return C.says({"not impl", "no impl", "unimpl", "n't impl",
                      "be implemented", "todo", "not yet", "supported yet",
                      "not currently supported", "not supported currently"}) ||
              (C.throws() && C.says({"not support", "unsupport", "n't support",
                                     "no support", "not be supported"}));
     }},
    {{"PreconditionNotMet", "the message names a step that must come first"},
     [](const Clues &C) {
       return C.says({" first.", " first!", "called before", "set before",
                      "only callable", "only be invoked", "only be called",
                      "in training", "startup_program", "not started"});
     }},
    {{"PreconditionNotMet", "the check tests the object's own state"},
     [](const Clues &C) {
       return (C.comesFrom(Origin::Member) && !C.IsOrdering) ||
              C.calls({"IsFinalized", "IsClosed", "IsStarted"});
     }},
    {{"OutOfRange", "the message says that an index is out of range"},
     [](const Clues &C) {
       return C.IsOrdering && C.says({"index"}) &&
              C.says({"out of range", "out of bound", "exceed"});
     }},
    {{"External", "the message says that a call has failed"},
     [](const Clues &C) { return C.namesFailedFunction(); }},
    // Python then raises RuntimeError, which blames no argument.
    {{"PreconditionNotMet", "nothing shows that a value is at fault"},
     [](const Clues &C) { return !C.rejectsValue(); }},
};

ErrorType chooseErrorType(const WrittenFile &File, const ConditionCall &Check) {
  for (const TypeRule &Own : File.TypeRules)
    if (Own.appliesTo(File.Source, Check))
      return {Own.Type, Own.Reason};
  const Clues Asked(File.Source, Check);
  for (const Rule &Each : Rules)
    if ((File.ErrorTypes.empty() ||
         llvm::is_contained(File.ErrorTypes, Each.Type.Name)) &&
        Each.Applies(Asked))
      return Each.Type;
  return {"InvalidArgument", "the check rejects a value that it was given"};
}

} // namespace paddle_tidy
