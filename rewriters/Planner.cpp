#include "rewriters/Planner.h"

#include "matchers/FileKinds.h"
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
  Planner(const WrittenFile &File, const Call &Check,
          const std::set<Repair> &Wanted, const std::set<Repair> &Forbidden)
      : File(File), Source(File.Source), Check(Check), Wanted(Wanted),
        Forbidden(Forbidden) {}

  Plan plan() {
    if (const StringRef Why = whyUntouchable(); !Why.empty())
      settleRest({false, Why.str()});
    else if (!planSlot())
      planMacroAndMessage();
    sortEdits(Result.Edits);
    return std::move(Result);
  }

private:
  bool wants(Repair What) const { return Wanted.count(What) != 0; }

  /// Gives every repair that is still open the same outcome.
  void settleRest(const Outcome &Common) {
    for (const Repair What : Wanted)
      Result.Outcomes.try_emplace(What, Common);
  }

  StringRef whyUntouchable() const {
    if (const StringRef Why = whyNoEdits(File, Check); !Why.empty())
      return Why;
    if (const StringRef Why = whyBroken(Source, Check); !Why.empty())
      return Why;
    if (Check.RunsOn == Side::Unknown)
      return "another file may expand this macro in a CUDA kernel";
    return "";
  }

  bool planSlot() {
    const std::optional<SlotQuery> Slot = requiredSlot(Source, Check);
    if (!wants(Repair::UseInOutCheck) || !Slot)
      return false;
    if (Check.Kind == Macro::InOut) {
      Result.Edits = alignSlotLabels(Source, Check, *Slot);
    } else {
      SlotConversion Conversion = convertSlotCheck(File, Check, *Slot);
      SlotKeepsMacro = Conversion.Declined;
      Result.Edits = std::move(Conversion.Edits);
    }
    if (Result.Edits.empty())
      return false;
    if (wants(Repair::AddType))
      Result.Outcomes[Repair::AddType] = {
          true, "NotFound, which OP_INOUT_CHECK raises for a missing slot"};
    settleRest({true, ""});
    return true;
  }

  void planMacroAndMessage() {
    const MacroMove Move =
        Check.RunsOn == Side::Host ? moveMacro(File, Check) : MacroMove();
    bool Moves = Move && wants(Repair::MoveMacro);
    if (Moves)
      Result.Outcomes[Repair::MoveMacro] = {true,
                                            Move.Name + " means the same"};
    else
      Result.Outcomes[Repair::MoveMacro] = {false, Move.Declined};

    const MessageAdditions Additions = planMessage();
    std::vector<Edit> Edits = editMessage(Source, Check, Additions);
    // nvcc's device pass reads host functions too, and there a plain check
    // takes nothing but a literal and printf's arguments.
    const bool MustMove = !Edits.empty() && Check.Kind == Macro::Enforce &&
                          Check.RunsOn == Side::Host &&
                          isCudaReachable(File.Path);
    if (MustMove && (!Move || Forbidden.count(Repair::MoveMacro))) {
      const std::string Why =
          "a plain PADDLE_ENFORCE with this message would not compile under "
          "nvcc, and it must stay plain: " +
          (Move ? "paddle-bare-enforce is suppressed" : Move.Declined);
      for (auto &[What, Planned] : Result.Outcomes)
        if (Planned.Done)
          Planned = {false, Why};
      return;
    }
    Moves |= MustMove;
    if (Moves) {
      Result.Edits = Move.Edits;
      Result.Risk = Move.Risk;
    }
    llvm::append_range(Result.Edits, Edits);
  }

  std::string whyNoType() const {
    if (Check.Error.isBlank() && expectationOf(File, Check).empty())
      return "there is no message, and no condition to write one from";
    if (Check.Error.isBlank() && Forbidden.count(Repair::WriteMessage))
      return "there is no message, and paddle-missing-message is suppressed";
    if (Check.Error.isTyped(Source) != Fact::No ||
        (Check.Error.isText(Source) != Fact::Yes &&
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
    if (Check.Error.isBlank() && Forbidden.count(Repair::WriteMessage))
      return "there is no message, and paddle-missing-message is suppressed";
    return Received.Declined;
  }

  MessageAdditions planMessage() {
    MessageAdditions Additions;
    if (wants(Repair::AddType) || wants(Repair::UseInOutCheck)) {
      const ErrorType Type = chooseErrorType(File, Check);
      const std::string Why = whyNoType();
      const bool Done = Why.empty();
      if (Done)
        Additions.Type = Check.ErrorNamespace + "::" + Type.Name.str();
      Result.Outcomes[Repair::AddType] = {
          Done,
          Done ? Type.Name.str() + ", because " + Type.Reason.str() : Why};
      Result.Outcomes[Repair::UseInOutCheck] = {
          Done, Done ? "it gets NotFound instead: " + SlotKeepsMacro : Why};
    }
    if (wants(Repair::AppendValues)) {
      ReceivedValues Received =
          receivedValuesOf(File, Check, Check.Error.isBlank());
      const std::string Why = whyNoValues(Received);
      if (Why.empty())
        Additions.Received = std::move(Received);
      Result.Outcomes[Repair::AppendValues] = {Why.empty(), Why};
    }
    const bool Appends = !Additions.Received.Sentence.empty();
    if (Check.Error.isBlank() &&
        (wants(Repair::WriteMessage) || Appends || !Additions.Type.empty()))
      Additions.Expectation = expectationOf(File, Check);
    if (!Additions.Expectation.empty() || Appends)
      Result.Outcomes[Repair::WriteMessage] = {true, ""};
    else
      Result.Outcomes[Repair::WriteMessage] = {
          false, "only the author can say what went wrong"};
    return Additions;
  }

  const WrittenFile &File;
  const Tokens &Source;
  const Call &Check;
  const std::set<Repair> &Wanted;
  const std::set<Repair> &Forbidden;
  /// Why a slot check does not become OP_INOUT_CHECK.
  std::string SlotKeepsMacro;
  Plan Result;
};

} // namespace

StringRef whyNoEdits(const WrittenFile &File, const Call &Check) {
  return File.IsGenerated ? "the file is generated" : Check.Unreadable;
}

Plan planRepairs(const WrittenFile &File, const Call &Check,
                 const std::set<Repair> &Wanted,
                 const std::set<Repair> &Forbidden) {
  return Planner(File, Check, Wanted, Forbidden).plan();
}

} // namespace paddle_tidy
