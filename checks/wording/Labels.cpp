#include "checks/wording/Labels.h"

#include "checks/wording/Mentions.h"
#include "checks/wording/Pairing.h"
#include "checks/wording/Rules.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy::claim {

static const Filling *holeOf(const Mention &Stray) {
  const std::optional<unsigned> Index =
      holeLabelledBy(Stray.Claim.Said, Stray.Name);
  return Index ? Stray.Claim.fillingAt(*Index) : nullptr;
}

const Subject *labelledBy(const Mention &Stray) {
  const Filling *Hole = holeOf(Stray);
  const Subject *Printed = Hole ? Hole->sole() : nullptr;
  if (!Printed || Printed->name() == Stray.Thing.name())
    return nullptr;
  const Subject *Alias = nullptr;
  for (const Subject &Mine : Stray.Claim.Tested) {
    if (Mine.IsIndex || kinOf(Mine, *Printed) != Kin::Same)
      continue;
    if (Mine.Written.front() == Printed->Written.front())
      return &Mine;
    if (Mine.Sources.size() == 1 &&
        Mine.Sources.front().front() == Printed->Sources.front().front())
      Alias = &Mine;
  }
  return Alias;
}

/// A plain word that is a name, and no part of a longer label.
static bool isBareLabel(const Mention &Stray, const Subject &Labelled) {
  const Reading &Claim = Stray.Claim;
  const Prose &Said = Claim.Said;
  const Span Name = Stray.Name;
  const Word &Last = Said[Name.Begin - 1];
  const bool HasSign =
      lists("= (", Said[Name.End].Text) || Said.isAttached(Name.End);
  const bool IsName =
      Stray.isExact() || Said.written(Name).size() == 1 ||
      (Stray.Tester &&
       haveSameForm(Claim.Of.Condition, Stray.Tester->Of.Condition));
  const bool StandsApart =
      isPadding(Last) ||
      Last.means(Sense::Received, Sense::Turn, Sense::Grammar, Sense::Faulty) ||
      (HasSign && Stray.isVariable() && !Stray.isProse() && Stray.Tester);
  // The value in "the block {}" only tells which one is meant.
  const bool Identifies =
      Labelled.Node->is(Code::Form::Member)
          ? Stray.isProse() || !(HasSign || Said[Name.End].is("is"))
          : !HasSign && (Said[Name.Begin].means(Sense::Identifier) ||
                         isIdentifier(Labelled));
  return IsName && StandsApart && !Identifies;
}

bool mislabels(const Mention &Stray, const Subject &Labelled) {
  const Reading &Claim = Stray.Claim;
  const Prose &Said = Claim.Said;
  const Span Name = Stray.Name;
  if ((!Stray.Tester && !Labelled.IsParameter) || isOwner(Said, Name) ||
      !(Said.isCode(Name) || isBareLabel(Stray, Labelled)))
    return false;
  const Filling *Hole = holeOf(Stray);
  const Span Label = labelBefore(Said, Hole->Index);
  const Span Between{Name.End, Hole->Index};
  // In "x's width = {}", the value may be anything that came from x.
  const bool IsDirect = !Said.anyOf(Between, [](const Word &Each) {
    return Each.isName() && !Each.is("is");
  });
  const Tie Harmless = !Stray.isVariable() ? Tie::None
                       : IsDirect          ? Tie::Public
                                           : Tie::Local;
  const bool IsExpected =
      !followsTurn(Said, Hole->Index) &&
      Said.anyOf({Said.clauseAround(Name.Begin).Begin, Name.Begin},
                 [](const Word &Each) { return Each.means(Sense::Expects); });
  // One value may well be two things at once.
  const bool IsRepeated =
      llvm::count_if(Claim.Fillings, [&](const Filling &Each) {
        return Each.Of.Value == Hole->Of.Value;
      }) > 1;
  return Stray.tieTo(Labelled) <= Harmless &&
         Stray.tieTo(*Hole->sole()) != Tie::Name && !IsExpected &&
         !IsRepeated &&
         !Claim.alludesTo(Labelled, {Label.Begin, Name.Begin}, &Stray.Thing) &&
         !Claim.alludesTo(Labelled, Between, &Stray.Thing);
}

} // namespace paddle_tidy::claim
