#include "checks/wording/Rules.h"

#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy::claim {

static std::optional<Slip> slipOf(Topic What, const Reading &Claim,
                                  model::Edge Found) {
  if (What == Topic::GluedWords)
    return gluedWords(Claim);
  if (Claim.Of.What == Claim::Kind::Text)
    return std::nullopt;
  if (What == Topic::Futility)
    return futileCheck(Claim);
  std::optional<Slip> Wrong;
  if (What == Topic::Contradiction) {
    std::ignore = (Wrong = swappedValues(Claim)) ||
                  (Wrong = contradictedDemand(Claim, Found)) ||
                  (Wrong = rejectedChoice(Claim));
    return Wrong;
  }
  if (What == Topic::WrongValue)
    Wrong = strayValue(Claim);
  if (Wrong)
    return Wrong;
  Wrong = strayName(Claim);
  if (Wrong &&
      (Wrong->Why == Ground::OtherLabel) == (What == Topic::WrongValue))
    return Wrong;
  if (What == Topic::WrongValue)
    return std::nullopt;
  std::ignore = (Wrong = strayCall(Claim)) || (Wrong = repeatedCheck(Claim)) ||
                (Wrong = namedTwice(Claim));
  return Wrong;
}

/// Of two checks with one condition, this one may have been meant for what its
/// message speaks of.
static bool sharesCondition(const Reading &Claim) {
  return Claim.Of.What == Claim::Kind::Check &&
         llvm::any_of(Claim.neighbours(), [&](const Reading *Other) {
           return Other->Of.Condition == Claim.Of.Condition &&
                  Other->Of.Around == Claim.Of.Around &&
                  Other->Of.Message.Text != Claim.Of.Message.Text;
         });
}

/// Such a message tells too little of what was meant, and half a repair would
/// make the rest look intended.
static bool hasSeveralFaults(const Reading &Claim) {
  const bool HasUnfilledHole =
      Claim.Fillings.empty() &&
      Claim.Said.anyOf(Claim.Said.all(), std::mem_fn(&Word::isHole));
  return HasUnfilledHole ||
         slipOf(Topic::Contradiction, Claim, model::Edge::Unknown) ||
         (strayValue(Claim) && strayName(Claim));
}

std::optional<Slip> judge(Topic What, const Reading &Claim, model::Edge Found) {
  std::optional<Slip> Wrong = slipOf(What, Claim, Found);
  if (Wrong && (What == Topic::WrongName || What == Topic::WrongValue) &&
      Wrong->Why != Ground::OtherCall &&
      (sharesCondition(Claim) || hasSeveralFaults(Claim)))
    Wrong->Mend = Fix::leftToAuthor();
  return Wrong;
}

bool lies(const Reading &Claim) {
  return llvm::any_of(std::array{Topic::Contradiction, Topic::WrongValue,
                                 Topic::WrongName, Topic::Futility},
                      [&](Topic What) {
                        const std::optional<Slip> Wrong = judge(What, Claim);
                        return Wrong && Wrong->wantsNoValues();
                      });
}

Span labelBefore(const Prose &Said, unsigned Index) {
  Span Label{Said.clauseAround(Index).Begin, Index};
  for (unsigned I = Label.Begin; I < Index; ++I)
    if (Said[I].isHole() &&
        !(Said[I - 1].is("[") && Said.isAttached(I - 1) && Said[I + 1].is("]")))
      Label.Begin = I + 1;
  return Label;
}

bool followsTurn(const Prose &Said, unsigned Index) {
  return Said.anyOf({1, Index}, [](const Word &Each) {
    return Each.means(Sense::Turn, Sense::Received);
  });
}

std::optional<unsigned> holeLabelledBy(const Prose &Said, Span Name) {
  for (unsigned I = Name.End; !Said.endsClause(I) || Said[I].is(":"); ++I) {
    const Word &Next = Said[I];
    // The hole of `shape[%d] = %d` is an index.
    if (Next.is("[") && Said.isAttached(I) && Said[I + 2].is("]") &&
        (Said[I + 3].is("=") || Said[I + 3].is("is") || !Said[I + 1].isHole()))
      I += 2;
    else if (Next.isHole())
      return I;
    else if (Next.is("of") || Next.is("to") ||
             (Next.IsChinese && !llvm::isASCII(Next.Text)) ||
             (relationForOperator(Next.Text) &&
              !(Next.is("==") && followsTurn(Said, I))) ||
             (Next.isName() &&
              !Next.means(Sense::Filler, Sense::Shape, Sense::Count,
                          Sense::Rank, Sense::Aspect)))
      break;
  }
  return std::nullopt;
}

std::vector<Edit> reword(const Reading &Claim, Span Old, StringRef New) {
  const ByteRange Chars = Claim.Said.chars(Old);
  std::vector<Edit> Edits;
  for (unsigned At = Chars.Begin; At < Chars.End; ++At) {
    const unsigned Offset = Claim.Of.Message.Offsets[At];
    if (Offset == Sentence::NotSpelled)
      return {};
    // Words that span two literals keep both.
    if (Edits.empty() || Edits.back().Bytes.End != Offset)
      Edits.push_back({{Offset, Offset}, Edits.empty() ? New.str() : ""});
    ++Edits.back().Bytes.End;
  }
  return Edits;
}

std::vector<Edit> refill(const Shown &Old, std::string New) {
  // One line has no room for a comment.
  const auto HasAny = [&](StringRef Bytes) {
    return StringRef(New).find_first_of(Bytes) != StringRef::npos;
  };
  if (!Old.IsReplaceable || New.empty() || HasAny("#") ||
      StringRef(New).contains("//") || !llvm::isASCII(New))
    return {};
  if (Old.Quote != 0) {
    if (HasAny("\\{}") || (HasAny("'") && HasAny("\"")))
      return {};
    std::replace(New.begin(), New.end(), Old.Quote,
                 Old.Quote == '"' ? '\'' : '"');
  }
  return {{Old.Value.Bytes, std::move(New)}};
}

Fix mendMessage(std::vector<Edit> Edits) {
  return Edits.empty()
             ? Fix::leftToAuthor()
             : Fix::unsafe(std::move(Edits), ConditionMayBeWrong).withRecheck();
}

std::string quote(const Prose &Said, Span Words) {
  return llvm::join(llvm::split(Said.written(Words), '\0'), "{}");
}

} // namespace paddle_tidy::claim
