#include "rewriters/Planner.h"

#include "matchers/calls/Disclosure.h"
#include "matchers/calls/Message.h"
#include "matchers/syntax/FileKinds.h"
#include "rewriters/ErrorType.h"
#include "rewriters/Expectation.h"
#include "rewriters/MacroMove.h"
#include "rewriters/MessageEdits.h"
#include "rewriters/SlotCheck.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy {

namespace {

class Planner {
public:
  Planner(const WrittenFile &File, const CheckCall &Check, const Wishes &Asked)
      : File(File), Source(File.Source), Check(Check), Asked(Asked) {}

  std::map<Repair, Fix> plan() {
    const StringRef Why = whyUntouchable();
    const Fix Joint = Why.empty() ? planEdits() : Fix::withheld(Why);
    std::map<Repair, Fix> Planned;
    for (const Repair What : Asked.Wanted)
      Planned.emplace(What, Withheld.count(What) != 0
                                ? Fix::withheld(Withheld[What])
                                : Joint.withRemark(Remarks[What]));
    return Planned;
  }

private:
  bool wants(Repair What) const { return Asked.Wanted.count(What) != 0; }
  bool isSuppressed(Repair What) const {
    return Asked.Suppressed.count(What) != 0;
  }

  /// Whether \p What is made, which it is unless there is an \p Obstacle.
  bool decide(Repair What, const std::string &Obstacle,
              std::string Remark = "") {
    if (Obstacle.empty())
      Remarks[What] = std::move(Remark);
    else
      Withheld[What] = Obstacle;
    return Obstacle.empty();
  }

  StringRef whyUntouchable() const {
    if (const StringRef Why = whyNoEdits(File, Check); !Why.empty())
      return Why;
    if (const StringRef Why = whyBroken(Source, Check); !Why.empty())
      return Why;
    if (Check.Error.isBlank() && Check.Kind == Macro::Enforce &&
        !Check.is<StreamCall>() && guardsSecret(File, Check))
      return "a message would quote a condition that may hold a secret";
    if (Check.RunsOn == Processor::Unknown)
      return "another file may expand this macro in a CUDA kernel";
    return "";
  }

  Fix planEdits() {
    const std::optional<SlotQuery> Slot = requiredSlot(Source, Check);
    if (!wants(Repair::UseInOutCheck) || !Slot)
      return planMacroAndMessage();
    if (Check.Kind == Macro::InOut)
      return Fix::unsafe(alignSlotLabels(Source, Check, *Slot),
                         ConditionMayBeWrong);
    Fix Conversion = convertSlotCheck(File, Check, *Slot);
    if (!Conversion) {
      SlotKeepsMacro = Conversion.reason();
      return planMacroAndMessage();
    }
    Remarks[Repair::AddType] =
        "NotFound, which OP_INOUT_CHECK raises for a missing slot";
    return Conversion;
  }

  Fix planMove() const {
    if (Check.RunsOn != Processor::Host)
      return Fix::withheld("device code has no other macro");
    if (!Asked.Malformation.empty() && !Check.IsWrapper)
      return Fix::withheld(Asked.Malformation);
    const Fix Move = moveMacro(File, Check);
    if (Move && guardsSecret(File, Check))
      return Fix::withheld(
          "a hint line would quote a condition that may hold a secret");
    return Move && isSuppressed(Repair::MoveMacro)
               ? Fix::withheld("paddle-bare-enforce is suppressed")
               : Move;
  }

  Fix planMacroAndMessage() {
    const Fix Move = planMove();
    decide(Repair::MoveMacro, Move ? "" : Move.reason(), Move.remark());
    const MessageAdditions Additions = planMessage();
    std::vector<Edit> Edits = editMessage(Source, Check, Additions);
    // nvcc's device pass reads host functions too, and there a plain check
    // takes nothing but a literal and printf's arguments.
    const bool MustMove = !Edits.empty() && Check.Kind == Macro::Enforce &&
                          !Check.is<StreamCall>() &&
                          Check.RunsOn == Processor::Host &&
                          isCudaReachable(File.Path);
    if (MustMove && !Move)
      return Fix::withheld(
          "a plain PADDLE_ENFORCE with this message would not compile under "
          "nvcc, and it must stay plain: " +
          Move.reason());
    if (MustMove && !wants(Repair::MoveMacro) && addsCast(Move) &&
        Additions.Expectation.empty() && Additions.Received.Sentence.empty())
      return Fix::withheld(
          "under nvcc a typed error needs another macro and a cast, which is "
          "much for a type alone; '--level style' makes that change");
    if (!Move || !(MustMove || wants(Repair::MoveMacro)))
      return Fix::safe(std::move(Edits));
    Edits.insert(Edits.begin(), Move.edits().begin(), Move.edits().end());
    return Move.kind() == FixKind::Safe
               ? Fix::safe(std::move(Edits))
               : Fix::unsafe(std::move(Edits), Move.reason());
  }

  std::string whyNoType() const {
    if (Check.Error.isBlank() && expectationOf(File, Check).empty())
      return "there is no message, and no condition to write one from";
    if (Check.Error.isBlank() && isSuppressed(Repair::WriteMessage))
      return "there is no message, and paddle-missing-message is suppressed";
    if (Check.Error.isTyped(Source) != Answer::No ||
        (Check.Error.isText(Source) != Answer::Yes &&
         Check.usesParameter(Source, Check.Error.Format.Range)))
      return "the message may already be a typed error";
    if (Check.Error.Format.is(ValueKind::Enum) && !Check.Error.Values.empty())
      return "the message begins with an error code";
    if (Check.ErrorNamespace.empty())
      return NoErrorNamespace.str();
    return "";
  }

  std::string whyNoValues(const ReceivedValues &Received) const {
    if (Check.hasUncountedValues(Source))
      return "the number of the message's arguments is not known";
    if (!Check.Error.isBlank() && !Check.Error.isBalanced())
      return "the message's placeholders and arguments already disagree";
    if (Check.Error.isBlank() && isSuppressed(Repair::WriteMessage))
      return "there is no message, and paddle-missing-message is suppressed";
    if (Check.is<StreamCall>() && Check.Error.isBlank() &&
        llvm::any_of(Check.Operands, [&](const Term &Test) {
          return Check.usesParameter(Source, Test.Range);
        }))
      return "the macro's own text shows the arguments, which a message would "
             "hide";
    if (Check.is<StreamCall>() &&
        Source.anyOf(Check.Error.Range,
                     [&](unsigned I) {
                       return Source.is(I, "hex") || Source.is(I, "oct");
                     }) &&
        !Source.anyOf(Check.Error.Range,
                      [&](unsigned I) { return Source.is(I, "dec"); }))
      return "the message changes the base in which numbers are printed";
    if (Asked.HasError && Received.Declined.empty())
      return "the call has a finding at the level error, to be mended first";
    if (reportsValues(Check.Error) && Received.Declined.empty())
      return "the message reports another value as received, and that or the "
             "condition may be wrong";
    return Received.Declined;
  }

  MessageAdditions planMessage() {
    MessageAdditions Additions;
    if (wants(Repair::AddType) || wants(Repair::UseInOutCheck)) {
      const ErrorType Type = chooseErrorType(File, Check);
      const std::string Why = whyNoType();
      if (decide(Repair::AddType, Why,
                 (Type.Name + ", because " + Type.Reason).str()))
        Additions.Type = Check.ErrorNamespace + "::" + Type.Name.str();
      decide(Repair::UseInOutCheck, Why,
             "it gets NotFound instead: " + SlotKeepsMacro);
    }
    // Without values, PD_CHECK's own text says all that a new one could.
    const bool NeedsValues = Check.is<StreamCall>() && Check.Error.isBlank() &&
                             wants(Repair::WriteMessage);
    if (NeedsValues && isSuppressed(Repair::AppendValues)) {
      decide(Repair::WriteMessage, "paddle-received-values is suppressed");
      return Additions;
    }
    if (wants(Repair::AppendValues) || NeedsValues) {
      ReceivedValues Received =
          receivedValuesOf(File, Check, Check.Error.isBlank());
      if (decide(Repair::AppendValues, whyNoValues(Received)))
        Additions.Received = std::move(Received);
    }
    const bool Appends = !Additions.Received.Sentence.empty();
    if (NeedsValues && !Appends && Withheld.count(Repair::AppendValues) != 0) {
      decide(Repair::WriteMessage, Withheld[Repair::AppendValues]);
      return Additions;
    }
    if (Check.Error.isBlank() &&
        (wants(Repair::WriteMessage) || Appends || !Additions.Type.empty()))
      Additions.Expectation = expectationOf(File, Check);
    const StringRef Text = Check.Error.Text ? StringRef(*Check.Error.Text) : "";
    const size_t Separator = Text.ends_with(".") ? 1 : 2;
    const bool StaysShort =
        !Text.empty() &&
        Text.size() + Separator + Additions.Received.Sentence.size() <=
            LongestTooShort;
    if (Additions.Expectation.empty() && (!Appends || StaysShort))
      Withheld[Repair::WriteMessage] =
          "only the author can say what went wrong";
    return Additions;
  }

  const WrittenFile &File;
  const Tokens &Source;
  const CheckCall &Check;
  const Wishes &Asked;
  /// Why a slot check does not become OP_INOUT_CHECK.
  std::string SlotKeepsMacro;
  std::map<Repair, std::string> Remarks;
  std::map<Repair, std::string> Withheld;
};

} // namespace

StringRef whyNoEdits(const WrittenFile &File, const Site &Place) {
  if (File.IsGenerated)
    return "the file is generated";
  if (const auto *Check = Place.as<CheckCall>(); Check && Check->IsFalseWrapper)
    return Check->IsWrapper
               ? "the macro does not pass its arguments on as the option "
                 "WrapperMacros says; correct the option"
               : "this definition of the macro takes no further arguments";
  return Place.is<Call>() ? Place.as<Call>()->Unreadable : "";
}

std::map<Repair, Fix> planRepairs(const WrittenFile &File,
                                  const CheckCall &Check, const Wishes &Asked) {
  return Planner(File, Check, Asked).plan();
}

} // namespace paddle_tidy
