#include "checks/wording/Mentions.h"
#include "checks/wording/Rules.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <fmt/format.h>

namespace paddle_tidy::claim {

/// The parts of the names that \p Check tests, without those of \p Other.
static Words partsOnlyIn(const Reading &Check, const Reading &Other) {
  Words Own;
  for (const Subject &Each : Check.Tested)
    for (const Step &Taken : Each.Written)
      for (std::string &Part : partsOf(Taken.Text))
        if (Taken.What == Step::Role::Selects && !Each.IsIndex &&
            !means(Part, Sense::Commonplace, Sense::Grammar, Sense::Filler) &&
            llvm::none_of(Other.Tested, [&](const Subject &Theirs) {
              return Theirs.Origins.count(Part) != 0;
            }))
          Own.insert(std::move(Part));
  return Own;
}

/// A word that \p Original lacks may be the author's own for what is tested.
static bool addsNoName(const Prose &Copy, const Prose &Original) {
  return !Copy.anyOf(Copy.all(), [&](const Word &New) {
    return New.isName() &&
           !New.means(Sense::Grammar, Sense::Filler, Sense::Ordinal) &&
           !Original.anyOf(Original.all(),
                           [&](const Word &Old) { return Old.is(New.Text); });
  });
}

static std::optional<Slip> copiedFrom(const Reading &Claim,
                                      const Reading &Other) {
  const Prose &Said = Claim.Said;
  if (!haveSameForm(Claim.Of.Condition, Other.Of.Condition))
    return std::nullopt;
  const Words Foreign = partsOnlyIn(Other, Claim);
  const Words Own = partsOnlyIn(Claim, Other);
  const auto ForeignPartOf = [&](const Word &Each) -> StringRef {
    const auto Found = llvm::find_if(
        Each.Parts, [&](StringRef Part) { return Foreign.count(Part) != 0; });
    return Found == Each.Parts.end() ? StringRef() : *Found;
  };
  std::vector<unsigned> Wrong;
  for (unsigned I = 0; I < Said.size(); ++I)
    if (!ForeignPartOf(Said[I]).empty() && !isOperatorName(Said, I) &&
        !isQualified(Said, {I, I + 1}) &&
        !Said.placesOf(Said.written({I, I + 1}), {I, I + 1}).empty())
      Wrong.push_back(I);
  // A message that two checks of different things share may be true of both.
  const bool IsCode =
      !Wrong.empty() &&
      (Said.written({Wrong[0], Wrong[0] + 1}).contains('_') ||
       llvm::any_of(Claim.Fillings,
                    [&](const Filling &Hole) {
                      return Hole.sole() &&
                             Claim.kinToTested(*Hole.sole()) == Kin::Same;
                    }) ||
       Said[Wrong[0] + 1].is("[") || Said[Wrong[0] + 1].is("'s"));
  if (!IsCode || Own.empty() || !addsNoName(Said, Other.Said))
    return std::nullopt;
  const StringRef Part = ForeignPartOf(Said[Wrong.front()]);
  // Another function may have its own name for the same thing, unless this one
  // has both.
  if (&Other.Function != &Claim.Function &&
      !llvm::is_contained(Claim.Function.Parameters, Part))
    return std::nullopt;
  // The user may know the value by the name that it was made from.
  if (Said.alludesTo(Own, Said.all()) ||
      !Other.Said.anyOf(
          Other.Said.all(),
          [&](const Word &Each) { return ForeignPartOf(Each) == Part; }) ||
      llvm::any_of(Claim.Tested, [&](const Subject &Mine) {
        const auto IsOwn = [&](const std::string &Each) {
          return Own.count(Each) != 0;
        };
        return llvm::any_of(partsOf(Mine.name()), IsOwn) &&
               !Claim.placesOf(Mine, Said.all()).empty();
      }))
    return std::nullopt;

  std::vector<Edit> Edits;
  for (const unsigned I : Wrong) {
    std::string Name = Said.written({I, I + 1}).str();
    const size_t At = StringRef(Name).find_insensitive(Part);
    std::string Right = *Own.begin();
    Right.front() =
        llvm::isUpper(Name[At]) ? llvm::toUpper(Right.front()) : Right.front();
    llvm::append_range(
        Edits, reword(Claim, {I, I + 1}, Name.replace(At, Part.size(), Right)));
  }
  const bool IsClear =
      Own.size() == 1 && Foreign.size() == 1 && Edits.size() == Wrong.size() &&
      llvm::all_of(Claim.Fillings, [&](const Filling &Hole) {
        return !Hole.sole() || Hole.sole()->Origins.count(Part) == 0;
      });
  const bool AreLabels = llvm::all_of(
      Wrong, [&](unsigned I) { return holeLabelledBy(Said, {I, I + 1}); });
  const auto Tested = llvm::find_if(Claim.Tested, [&](const Subject &Mine) {
    return Mine.Origins.count(*Own.begin()) != 0;
  });
  return Slip{AreLabels && followsTurn(Said, Wrong.front())
                  ? Ground::OtherLabel
                  : Ground::CopiedWord,
              fmt::format("the message names '{}' where the check tests '{}'",
                          quote(Said, {Wrong.front(), Wrong.front() + 1}),
                          Claim.File.spell(*Tested->Whole)),
              mendMessage(IsClear ? Edits : std::vector<Edit>()),
              "copied from " + Other.line()};
}

std::optional<Slip> copiedWord(const Reading &Claim) {
  if (Claim.Of.What == Claim::Kind::Label || Claim.Said.size() == 0)
    return std::nullopt;
  std::vector<const Reading *> Others = Claim.neighbours();
  llvm::append_range(Others, Claim.File.saying(Claim.Of.Message.Text));
  for (const Reading *Other : Others)
    if (std::optional<Slip> Wrong = copiedFrom(Claim, *Other))
      return Wrong;
  return std::nullopt;
}

} // namespace paddle_tidy::claim
