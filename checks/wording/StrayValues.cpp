#include "checks/wording/Rules.h"
#include "checks/wording/Suspicion.h"

#include "llvm/ADT/STLExtras.h"
#include <fmt/format.h>

namespace paddle_tidy::claim {

using Form = Code::Form;

namespace {

class StrayValueFinder {
public:
  explicit StrayValueFinder(const Reading &Claim)
      : Claim(Claim), Said(Claim.Said) {
    for (const Subject &Each : Claim.Tested)
      if (!Each.IsIndex && Each.Whole->Name != "this" && !isSearched(Each) &&
          llvm::none_of(Wanted, [&](const Subject *Other) {
            return *Other->Whole == *Each.Whole;
          }))
        Wanted.push_back(&Each);
  }

  std::optional<Slip> find() const {
    for (const Filling &Hole : Claim.Fillings) {
      if (std::optional<Slip> Wrong = foreignName(Hole))
        return Wrong;
      for (const Subject &Printed : Hole.Subjects)
        if (std::optional<Slip> Wrong =
                Printed.IsIndex ? std::nullopt : judge(Hole, Printed))
          return Wrong;
    }
    return std::nullopt;
  }

private:
  std::optional<Slip> judge(const Filling &Hole, const Subject &Printed) const {
    if (std::optional<Slip> Wrong = rankAsShape(Hole, Printed))
      return Wrong;
    if (std::optional<Slip> Wrong = wholeForPart(Hole, Printed))
      return Wrong;
    const std::vector<const Subject *> Meant = candidatesFor(Hole, Printed);
    for (const Subject *Tested : Meant) {
      const Pairing Pair{Claim, Hole, Printed, *Tested};
      if (const std::optional<Proof> Found = prove(Pair))
        return describe(Pair, *Found, Meant.size() == 1);
    }
    return std::nullopt;
  }

  /// The `names` of `name in names`.
  bool isSearched(const Subject &Tested) const {
    return llvm::any_of(Claim.Atoms, [&](const Atom &Part) {
      return (Part.Node->is("in") || Part.Node->is("not in")) &&
             &Part.Node->Parts.back() == Tested.Whole;
    });
  }

  /// Of the tested values that are not shown, those that fit the hole best.
  std::vector<const Subject *> candidatesFor(const Filling &Hole,
                                             const Subject &Printed) const {
    const auto FitOf = [&](const Subject *Each) {
      return std::tuple(
          isLabelled(Claim, Hole, *Each, Printed),
          !isShown(Claim, *Each, Kin::Same),
          Claim.alludesTo(*Each, labelBefore(Said, Hole.Index), &Printed),
          kinOf(*Each, Printed) == Kin::Sibling,
          Pairing{Claim, Hole, Printed, *Each}.isCompared(),
          !Claim.placesOf(*Each, Said.all()).empty());
    };
    std::vector<const Subject *> Best;
    for (const Subject *Each : Wanted) {
      // A value that is printed elsewhere may still have its label here.
      if (isPrintedItself(Claim, *Each) &&
          !isLabelled(Claim, Hole, *Each, Printed))
        continue;
      if (!Best.empty() && FitOf(Each) > FitOf(Best.front()))
        Best.clear();
      if (Best.empty() || FitOf(Each) == FitOf(Best.front()))
        Best.push_back(Each);
    }
    return Best;
  }

  /// "a is {}, b is {}" with a twice.
  std::optional<Proof> printedTwice(const Pairing &Pair) const {
    const Filling &Hole = Pair.Hole;
    const Subject &Printed = Pair.Printed;
    const Subject &Tested = Pair.Tested;
    const auto Twin = llvm::find_if(Claim.Fillings, [&](const Filling &Other) {
      return &Other != &Hole && Other.Of.Value == Hole.Of.Value;
    });
    if (Twin == Claim.Fillings.end() ||
        isLabelled(Claim, Hole, Printed, Tested) || isIdentifier(Printed))
      return std::nullopt;
    const Span Label = labelBefore(Said, Hole.Index);
    const Span Between{Twin->Index + 1, Hole.Index};
    const bool IsCounterpart = llvm::any_of(Claim.Atoms, [&](const Atom &Part) {
      const std::optional<Test> Asked = testOf(Part);
      return Asked &&
             ((*Asked->Left == Hole.Of.Value && Asked->Right == Tested.Whole) ||
              (*Asked->Right == Hole.Of.Value && Asked->Left == Tested.Whole));
    });
    const bool IsContrast =
        !Between.empty() && Claim.Fillings.size() == 2 &&
        !Said[Twin->Index - 1].is("-") &&
        !Claim.alludesTo(Printed, Label, &Tested) &&
        (followsReport(Said, Hole.Index) || followsTurn(Said, Twin->Index) ||
         !Said.anyOf(Between, [](const Word &Each) {
           return Each.isName() && !Each.means(Sense::Contrast);
         }));
    const bool IsMisnamed = (isLabelled(Claim, Hole, Tested, Printed) ||
                             (IsCounterpart && !hasModal(Said, Label) &&
                              Claim.alludesTo(Tested, Label, &Printed))) &&
                            !Claim.alludesTo(Printed, Label, &Tested) &&
                            !isLabelled(Claim, *Twin, Tested, Printed);
    if (IsMisnamed || (IsCounterpart && IsContrast))
      return Proof{Ground::PrintedTwice,
                   "the message prints '" + Claim.File.spell(Hole.Of.Value) +
                       "' twice",
                   IsMisnamed || !followsReport(Said, Hole.Index)};
    return std::nullopt;
  }

  std::optional<Proof> prove(const Pairing &Pair) const {
    std::optional<Proof> Found = proveStray(Pair);
    if (Found || Claim.kinToTested(Pair.Printed) != Kin::Same)
      return Found;
    return (Pair.Hole.sole() || Pair.mirror()) &&
                   !isShown(Claim, Pair.Tested, Kin::Same)
               ? printedTwice(Pair)
               : std::nullopt;
  }

  Slip describe(const Pairing &Pair, const Proof &Found, bool IsClear) const {
    const Shown &Wrong = Pair.Hole.Of;
    return {Found.Why,
            fmt::format("the message prints '{}' where the check tests '{}'",
                        Claim.File.spell(Wrong.Value),
                        Claim.File.spell(*Pair.Tested.Whole)),
            mendMessage(
                refill(Wrong, IsClear && Found.IsClear ? Pair.meant() : "")),
            Found.Clue,
            Level::Error,
            Wrong.Value.Bytes.Begin};
  }

  /// "but got {}", with a name that is no variable of this function.
  std::optional<Slip> foreignName(const Filling &Hole) const {
    const Code &Value = Hole.Of.Value;
    const Code &Name = rootOf(Value);
    const auto IsShown = [&](const Subject *Each) {
      return isShown(Claim, *Each, Kin::Cousin);
    };
    if (!Hole.Subjects.empty() || !Name.is(Form::Constant) ||
        Name.Name != StringRef(Name.Name).lower() || Name.Name.empty() ||
        Claim.File.spell(Name) != Name.Name || Wanted.empty() ||
        contains(Claim.Of.Condition, Name) ||
        !followsReport(Said, Hole.Index) || llvm::any_of(Wanted, IsShown))
      return std::nullopt;
    return Slip{
        Ground::ForeignName,
        fmt::format("the message prints '{}' where the check tests '{}'",
                    Claim.File.spell(Value),
                    Claim.File.spell(*Wanted.front()->Whole)),
        Fix::leftToAuthor(),
        "'" + Name.Name + "' is no variable of this function",
        Level::Error,
        Value.Bytes.Begin};
  }

  /// "rank = {}, shape = [{}]" with the rank twice.
  std::optional<Slip> rankAsShape(const Filling &Hole,
                                  const Subject &Printed) const {
    const Code &Value = Hole.Of.Value;
    const Path Rank{{Step::Role::Describes, "shape"}, {Step::Role::Count, ""}};
    const Span Label = labelBefore(Said, Hole.Index);
    if (Printed.facet() != Rank || Printed.Whole != &Value ||
        Value.Parts.size() != 1 || !means(Value.Name, Sense::Count) ||
        !Said[Hole.Index - 1].is("[") ||
        !Said.anyOf(Label, [](const Word &Each) { return Each.is("shape"); }) ||
        Said.anyOf(Label,
                   [](const Word &Each) {
                     return Each.means(Sense::Count, Sense::Rank,
                                       Sense::Dimension);
                   }) ||
        llvm::count_if(Claim.Fillings, [&](const Filling &Each) {
          return Each.Of.Value == Value;
        }) < 2)
      return std::nullopt;
    return Slip{
        Ground::RankAsShape,
        "the message prints the rank '" + Claim.File.spell(Value) +
            "' as a shape",
        mendMessage(refill(Hole.Of, Claim.File.spell(Value.Parts.front()))),
        "the message prints it twice",
        Level::Error,
        Value.Bytes.Begin};
  }

  /// The type or length of a list, where that of its element was tested.
  std::optional<Slip> wholeForPart(const Filling &Hole,
                                   const Subject &Printed) const {
    for (const Subject &Tested : Claim.Tested) {
      const Code *Made = Tested.Definition;
      const Pairing Pair{Claim, Hole, Printed, Tested};
      if (Made && Made->is(Form::Element) &&
          Made->Parts.front() == *Printed.Node && !Tested.IsIndex &&
          Pair.isCompared() && !contains(Claim.Of.Condition, *Printed.Node) &&
          (followsReport(Said, Hole.Index) || Said[Hole.Index - 1].is("is")) &&
          llvm::none_of(Claim.Fillings, [&](const Filling &Each) {
            return contains(Each.Of.Value, *Tested.Node);
          })) {
        Slip Wrong = describe(
            Pair, {Ground::WholeForPart, "that is one of its items"}, false);
        Wrong.Mend = mendMessage(refill(Hole.Of, Pair.exchanged()));
        return Wrong;
      }
    }
    return std::nullopt;
  }

  const Reading &Claim;
  const Prose &Said;
  /// The tested values that a message could print.
  std::vector<const Subject *> Wanted;
};

} // namespace

std::optional<Slip> strayValue(const Reading &Claim) {
  return Claim.Fillings.empty() ? std::nullopt : StrayValueFinder(Claim).find();
}

} // namespace paddle_tidy::claim
