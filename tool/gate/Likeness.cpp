#include "tool/gate/Likeness.h"

#include "matchers/syntax/Names.h"

namespace paddle_tidy::gate {

static bool wentTo(const Passage &Old, const Passage &New) {
  return Old.widened().shareIn(New.widened()) > 0.5;
}

static bool isOfSearch(const Placed &Each) { return !Each.Uses.empty(); }

static size_t countIn(const Passage &Code, const Word &Sought) {
  return llvm::count(Code.In->Words, Sought);
}

/// What the finding says, without the words that \p IsName and the numbers of
/// lines.
static std::vector<Word> complaintOf(const Placed &Each,
                                     llvm::function_ref<bool(Word)> IsName) {
  std::vector<Word> Found;
  StringRef Last;
  for (const Word &Next : wordsOf(Each.Found->Message))
    if (std::exchange(Last, Next.Text) != "line" &&
        isWordByte(Next.Text.front()) &&
        (llvm::isDigit(Next.Text.front()) || !IsName(Next)))
      Found.push_back(Next);
  return Found;
}

/// A format that is broken in another way has another fault.
static bool haveSameComplaint(const Placed &Old, const Placed &New) {
  const bool SaysSame = Old.Found->Said == New.Found->Said;
  const auto IsName = [&](Word Each) {
    const auto [Fewer, More] =
        std::minmax({countIn(Old.Code, Each), countIn(New.Code, Each)});
    const bool IsRenamed = Fewer == 0 && More > 1;
    return IsRenamed || (SaysSame && More > 0);
  };
  return Old.Found->Message == New.Found->Message ||
         complaintOf(Old, IsName) == complaintOf(New, IsName);
}

static bool haveSameFault(const Placed &Old, const Placed &New) {
  if (Old.Found->Check != New.Found->Check)
    return false;
  if (isOfSearch(New))
    return true;
  // Otherwise the verdict would depend on --level.
  return New.Found->Severity >= Old.Found->Severity &&
         (Old.Found->Severity != Level::Error || haveSameComplaint(Old, New));
}

static bool haveSameCondition(const Placed &Old, const Placed &New) {
  return Old.Found->Hashes.Condition == New.Found->Hashes.Condition;
}

/// Both have a message, and it has the same words.
static bool saySame(const Placed &Old, const Placed &New) {
  return llvm::any_of(Old.Found->Said, isWordByte) &&
         wordsOf(Old.Found->Said) == wordsOf(New.Found->Said);
}

bool isUntouched(const Placed &Old, const Placed &New) {
  return Old.Code.words() == New.Code.words() &&
         Old.Code.shareIn(New.Code) > 0.5 && haveSameCondition(Old, New) &&
         haveSameFault(Old, New);
}

bool isReordered(const Placed &Old, const Placed &New) {
  // A shorter passage, such as a divisor, may well be there twice.
  constexpr unsigned ShortestStatement = 8;
  return Old.Code.words() == New.Code.words() &&
         (Old.Code.Range.size() >= ShortestStatement || !Old.Code.stays()) &&
         haveSameCondition(Old, New) && haveSameFault(Old, New);
}

/// Of two small functions with different names, little but the message tells
/// whether they are one.
static bool isSurelySameFunction(const Placed &Old, const Placed &New) {
  constexpr unsigned FewestWordsAround = 24;
  Part *In = Old.Code.In;
  const Passage Whole{In, {0, static_cast<unsigned>(In->Words.size())}};
  return In->Name == New.Code.In->Name ||
         Whole.countKept() >= Old.Code.countKept() + FewestWordsAround ||
         Old.Found->Said == New.Found->Said;
}

/// Whether it has a sign of comparison that the other side has not.
static bool hasOwnRelation(const Passage &Code) {
  for (unsigned I = Code.Range.Begin; I < Code.Range.End; ++I)
    if (Code.In->Partners[I] == Alignment::None &&
        lists("< > = !", Code.In->Words[I].Text))
      return true;
  return false;
}

bool isEditedInPlace(const Placed &Old, const Placed &New) {
  if (!wentTo(Old.Code, New.Code) || !haveSameFault(Old, New) ||
      !isSurelySameFunction(Old, New))
    return false;
  const Passage Around = Old.Code.widened();
  const bool IsRenamed = 2 * Around.countKept() >= Around.Range.size() &&
                         !hasOwnRelation(Old.Code);
  const bool IsOnlyShorter = New.Code.countKept() == New.Code.Range.size();
  return haveSameCondition(Old, New) || saySame(Old, New) || IsRenamed ||
         IsOnlyShorter;
}

bool isRewritten(const Placed &Old, const Placed &New) {
  const auto [Was, Is] = std::pair(Old.Code.words(), New.Code.words());
  const size_t Common =
      std::mismatch(Was.begin(), Was.end(), Is.begin(), Is.end()).first -
      Was.begin();
  return !isOfSearch(New) && !Old.Code.stays() && !New.Code.stays() &&
         Old.Found->Said == New.Found->Said && 3 * Common >= 2 * Was.size() &&
         haveSameFault(Old, New);
}

/// Whether the same words come before both, or after both.
static bool haveSameNeighbour(const Passage &Old, const Passage &New) {
  constexpr unsigned Length = 8;
  const auto Before = [](const Passage &Code) {
    return llvm::ArrayRef(Code.In->Words)
        .take_front(Code.Range.Begin)
        .take_back(Length);
  };
  const auto After = [](const Passage &Code) {
    return llvm::ArrayRef(Code.In->Words)
        .drop_front(Code.Range.End)
        .take_front(Length);
  };
  return (Before(Old).size() == Length && Before(Old) == Before(New)) ||
         (After(Old).size() == Length && After(Old) == After(New));
}

/// Whether \p Helper is on one side alone, and the twin of \p Caller calls it
/// there in place of that code.
static bool standsFor(const Passage &Helper, const Passage &Caller) {
  const Part *Other = Caller.In->Twin;
  if (Helper.In->Twin || !Other || Caller.Range.empty())
    return false;
  const StringRef Name = Helper.In->Name;
  const bool IsGone =
      !Caller.stays() ||
      Caller.In->Partners[Caller.Range.Begin] == Alignment::None;
  return IsGone &&
         llvm::is_contained(Other->Words,
                            Word{Name.substr(Name.find_last_of(":.") + 1)});
}

bool isMoved(const Placed &Old, const Placed &New) {
  if (Old.Found->Check != New.Found->Check)
    return false;
  if (standsFor(New.Code, Old.Code) || standsFor(Old.Code, New.Code))
    return Old.Found->Said == New.Found->Said && haveSameFault(Old, New) &&
           (isOfSearch(New) || Old.Found->Message == New.Found->Message ||
            similarity(Old.Code.words(), New.Code.words()) > 0.5);
  // One that stays was mended, or became faulty where it stood.
  if (Old.Code.stays() || New.Code.stays())
    return false;
  const bool IsSameCode =
      saySame(Old, New) ? similarity(Old.Code.words(), New.Code.words()) > 0.5
                        : Old.Code.words() == New.Code.words() &&
                              haveSameNeighbour(Old.Code, New.Code);
  return IsSameCode && haveSameFault(Old, New);
}

using CauseTest = llvm::function_ref<bool(size_t OldIndex, size_t NewIndex)>;

static bool anyOfOneOperator(const Placed &Old, const Placed &New,
                             CauseTest Test) {
  for (const auto &[I, Was] : llvm::enumerate(Old.Found->Causes))
    for (const auto &[J, Is] : llvm::enumerate(New.Found->Causes))
      if (Was.Operator == Is.Operator && Test(I, J))
        return true;
  return false;
}

static bool areOfOneArgument(const Finding::Cause &Old,
                             const Finding::Cause &New) {
  return Old.Source == New.Source && Old.Argument == New.Argument;
}

bool breakAtSameUse(const Placed &Old, const Placed &New) {
  return anyOfOneOperator(Old, New, [&](size_t I, size_t J) {
    return Old.Found->Check == New.Found->Check &&
           areOfOneArgument(Old.Found->Causes[I], New.Found->Causes[J]) &&
           wentTo(Old.Uses[I], New.Uses[J]);
  });
}

/// One guard serves all uses of an argument, but a narrow type is the fault of
/// its own code, whoever calls it.
static bool isOfType(const Placed &Each) {
  return StringRef(Each.Found->Check).ends_with("-narrowing");
}

bool hasSameCause(const Placed &Old, const Placed &New) {
  return anyOfOneOperator(Old, New, [&](size_t I, size_t J) {
    return Old.Found->Check == New.Found->Check &&
           (wentTo(Old.Uses[I], New.Uses[J]) ||
            (areOfOneArgument(Old.Found->Causes[I], New.Found->Causes[J]) &&
             !(isOfType(Old) && Old.Uses[I].widened().stays())));
  });
}

bool stoodInTheWay(const Placed &Old, const Placed &New) {
  for (const Finding::Cause &Was : Old.Found->Causes)
    for (const auto &[Is, Use] : llvm::zip(New.Found->Causes, New.Uses)) {
      // A gradient runs only after its operator, which has a source of its own.
      const bool CameFirst = Was.Operator == Is.Operator
                                 ? areOfOneArgument(Was, Is)
                                 : Was.Operator + "_grad" == Is.Operator &&
                                       Was.Argument == Is.Argument;
      if (CameFirst && Use.stays())
        return true;
    }
  return false;
}

/// As when a lost `raise` or `PADDLE_THROW` is put before it.
static bool isWrapped(const Passage &Old, const Passage &New) {
  return Old.Range.size() < New.Range.size() &&
         std::search(New.words().begin(), New.words().end(),
                     Old.words().begin(),
                     Old.words().end()) != New.words().end();
}

bool heldBack(const Placed &Old, const Placed &New) {
  if (Old.Found->Severity != Level::Error || isOfSearch(Old) ||
      isOfSearch(New) || !wentTo(Old.Code, New.Code))
    return false;
  const StringRef Check = New.Found->Check;
  return isWrapped(Old.Code, New.Code) ||
         (Check != Old.Found->Check && (Check.ends_with("-received-values") ||
                                        Check.ends_with("-glued-words")));
}

bool isInOldCodeRunAnew(const Placed &New, Whereabouts &Code) {
  const auto IsOutside = [](StringRef Path) {
    return model::SourceIndex::topOf(Path).empty();
  };
  const auto Stays = [](const Passage &Use) { return Use.widened().stays(); };
  // A class that becomes a function is often too unlike it for a twin.
  const auto CameIn = [&](const Passage &Use) {
    const Part *Twin = Use.In->Twin;
    return !IsOutside(Use.In->Path) && (!Twin || IsOutside(Twin->Path)) &&
           (Stays(Use) || Code.wasTakenFrom(Use.widened(), IsOutside));
  };
  return llvm::any_of(New.Uses, CameIn) ||
         (isOfSearch(New) && isOfType(New) && !New.Code.stays() &&
          llvm::all_of(New.Uses, Stays));
}

bool isListedAnew(const Placed &New, ArrivalFinder ArrivalOf) {
  return isOfSearch(New) &&
         llvm::all_of(
             llvm::zip(New.Found->Causes, New.Uses), [&](const auto &Each) {
               const auto &[Cause, Use] = Each;
               const Arrival What = ArrivalOf(Cause.Operator);
               return What == Arrival::OfOlderOperator ||
                      (What == Arrival::New && New.Code.widened().stays() &&
                       Use.widened().stays());
             });
}

static bool losesSuppression(const Part &New) {
  return New.Twin->Suppressions > New.Suppressions;
}

bool isInCodeWithOldTests(const Placed &New) {
  const auto IsOld = [](const Passage &Code) {
    Part *Twin = Code.In->Twin;
    return Code.widened().stays() && !losesSuppression(*Code.In) &&
           !hasOwnRelation(
               {Twin, {0, static_cast<unsigned>(Twin->Words.size())}});
  };
  return IsOld(New.Code) && llvm::all_of(New.Uses, IsOld);
}

bool isOldLack(const Placed &New) {
  const StringRef Check = New.Found->Check;
  const Part &In = *New.Code.In;
  const bool IsOfMacro = Check.ends_with("-bare-enforce");
  if (!(IsOfMacro || Check.ends_with("-received-values")) ||
      New.Code.countKept() == 0 || losesSuppression(In))
    return false;
  const std::vector<Word> Said = wordsOf(New.Found->Said);
  unsigned Spoken = 0;
  unsigned Kept = 0;
  for (unsigned I = New.Code.Range.Begin; I < New.Code.Range.End; ++I)
    if (isWordByte(In.Words[I].Text.front()) &&
        llvm::is_contained(Said, In.Words[I])) {
      ++Spoken;
      Kept += In.Partners[I] != Alignment::None;
    }
  // Only an old message vouches for a new comparison, and not for its macro.
  if ((IsOfMacro || Spoken == 0) && hasOwnRelation(New.Code))
    return false;
  // One that is shorter may have lost a value.
  return (Spoken == 0 ? New.Code.stays() : 4 * Kept >= 3 * Spoken) &&
         New.Code.counterpart().Range.size() <= New.Code.Range.size();
}

bool isExposedByNeighbour(const Placed &New) {
  const Part &In = *New.Code.In;
  if (!StringRef(New.Found->Check).ends_with("-wrong-value") || !In.Twin ||
      losesSuppression(In) || New.Code.Range.empty() ||
      In.Words.size() <= In.Twin->Words.size())
    return false;
  // Its ends may be aligned with those of the new check.
  const unsigned Middle = (New.Code.Range.Begin + New.Code.Range.End) / 2;
  const unsigned Start = In.Partners[Middle] - (Middle - New.Code.Range.Begin);
  return In.Partners[Middle] != Alignment::None &&
         Start < In.Twin->Words.size() &&
         llvm::ArrayRef(In.Twin->Words)
                 .drop_front(Start)
                 .take_front(New.Code.Range.size()) == New.Code.words();
}

} // namespace paddle_tidy::gate
