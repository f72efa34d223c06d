#include "checks/wording/Pairing.h"
#include "checks/wording/Rules.h"

#include "llvm/ADT/STLExtras.h"
#include <fmt/format.h>

namespace paddle_tidy::claim {

using Form = Code::Form;

namespace {

struct Proof {
  Ground Why;
  std::string Clue;
  /// Whether the tested value is sure to belong in this very hole.
  bool IsClear = true;
};

class StrayValueFinder {
public:
  explicit StrayValueFinder(const Reading &Claim)
      : Claim(Claim), Said(Claim.Said) {
    for (const Subject &Each : Claim.Tested)
      if (!Each.IsIndex && Each.Whole->Name != "this" && !isSearched(Each) &&
          !isPrinted(*Each.Whole) &&
          llvm::none_of(Missing, [&](const Subject *Other) {
            return *Other->Whole == *Each.Whole;
          }))
        Missing.push_back(&Each);
  }

  std::optional<Slip> find() const {
    for (const Filling &Hole : Claim.Fillings) {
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
    for (const Subject *Tested : Meant)
      if (const Pairing Pair{Claim, Hole, Printed, *Tested};
          Hole.sole() || Pair.mirror())
        if (const std::optional<Proof> Found = prove(Pair))
          return describe(Pair, *Found, Meant.size() == 1);
    return std::nullopt;
  }

  /// The `names` of `name in names`.
  bool isSearched(const Subject &Tested) const {
    return llvm::any_of(Claim.Atoms, [&](const Atom &Part) {
      return (Part.Node->is("in") || Part.Node->is("not in")) &&
             &Part.Node->Parts.back() == Tested.Whole;
    });
  }

  /// A message has no reason to print a flag or a pointer.
  bool isFlag(const Subject &Tested) const {
    return llvm::all_of(Claim.Atoms, [&](const Atom &Part) {
      const std::optional<Test> Asked = testOf(Part);
      return !contains(*Part.Node, *Tested.Node) ||
             (Asked ? Asked->Right->is(Form::Null)
                    : !Part.Node->is(Form::Operation) &&
                          !(Part.Node->is(Form::Function) &&
                            (Part.Node->Name == "isinstance" ||
                             lists("exists isdir isfile", Part.Node->Name))));
    });
  }

  bool isPrinted(const Code &Value) const {
    return llvm::any_of(Claim.Fillings, [&](const Filling &Hole) {
      return contains(Hole.Of.Value, Value);
    });
  }

  /// The `name` of `name in names`.
  bool isSought(const Subject &Tested) const {
    return llvm::any_of(Claim.Atoms, [&](const Atom &Part) {
      return (Part.Node->is("in") || Part.Node->is("not in")) &&
             &Part.Node->Parts.front() == Tested.Whole;
    });
  }

  bool isShown(const Subject &Tested, Kin AtLeast) const {
    return llvm::any_of(Claim.Fillings, [&](const Filling &Hole) {
      return llvm::any_of(Hole.Subjects, [&](const Subject &Each) {
        return !Each.IsIndex && kinOf(Each, Tested) <= AtLeast;
      });
    });
  }

  /// Of the tested values that are not shown, those that fit the hole best.
  std::vector<const Subject *> candidatesFor(const Filling &Hole,
                                             const Subject &Printed) const {
    const auto FitOf = [&](const Subject *Each) {
      return std::tuple(
          isLabelled(Claim, Hole, *Each, Printed), !isShown(*Each, Kin::Same),
          Claim.alludesTo(*Each, labelBefore(Said, Hole.Index), &Printed),
          kinOf(*Each, Printed) == Kin::Sibling,
          Pairing{Claim, Hole, Printed, *Each}.isCompared(),
          !Claim.placesOf(*Each, Said.all()).empty());
    };
    std::vector<const Subject *> Best;
    for (const Subject *Each : Missing) {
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

  /// `dims[2]` for `dims[1]`, or `dims.size()` for it.
  std::optional<Proof> otherItem(const Pairing &Pair, Role Placed) const {
    const Filling &Hole = Pair.Hole;
    const Subject &Printed = Pair.Printed;
    const Subject &Tested = Pair.Tested;
    const Path Own = Printed.facet();
    const Path Meant = Tested.facet();
    const Span Label = labelBefore(Said, Hole.Index);
    if (Placed == Role::Context || Own.empty() || Meant.empty() ||
        Said.anyOf(Label,
                   [&](const Word &Each) { return Each.is(Own.back().Text); }))
      return std::nullopt;
    const Reading *Original = Pair.tester(/*Prints=*/true);
    const bool AreItems =
        Own.size() == Meant.size() && Own.back().What == Meant.back().What &&
        !llvm::is_contained(Meant, Step{Step::Role::Item, ""});
    // A long list of values may well have a neighbour's among them.
    const bool IsShort = Claim.Fillings.size() <= Claim.Tested.size() + 1;
    if (Original && (Placed == Role::Labelled ||
                     (IsShort && (Placed >= Role::Reported ||
                                  haveSameForm(Claim.Of.Condition,
                                               Original->Of.Condition)))))
      return Proof{Ground::CopiedValue, "copied from " + Original->line()};
    if (AreItems &&
        (Placed == Role::Labelled || (IsShort && Placed >= Role::Reported)))
      return Proof{Ground::OtherItem, "the two differ only in the index"};
    return std::nullopt;
  }

  /// The value came with its label, in the place of all that this check tests.
  std::optional<Proof> copiedReport(const Pairing &Pair) const {
    const Reading *Original = Pair.tester(/*Prints=*/true);
    const Span Demanded{0, labelBefore(Said, Pair.Hole.Index).Begin};
    if (!Original || isFlag(Pair.Tested) || strayName(Claim))
      return std::nullopt;
    const bool IsReport = followsTurn(Said, Pair.Hole.Index);
    const bool IsAboutTested = IsReport && Claim.Fillings.size() == 1 &&
                               !Claim.placesOf(Pair.Tested, Demanded).empty() &&
                               Claim.placesOf(Pair.Printed, Demanded).empty();
    if (IsAboutTested ||
        ((IsReport || Original->Of.Message.Text == Claim.Of.Message.Text) &&
         Claim.isTwinOf(*Original, Pair.Tested, Pair.Printed)))
      return Proof{Ground::CopiedReport, "copied from " + Original->line(),
                   false};
    return std::nullopt;
  }

  std::optional<Proof> prove(const Pairing &Pair) const {
    const Filling &Hole = Pair.Hole;
    const Subject &Printed = Pair.Printed;
    const Subject &Tested = Pair.Tested;
    const bool IsShown = isShown(Tested, Kin::Same);
    if (Claim.kinToTested(Printed) == Kin::Same)
      return IsShown ? std::nullopt : printedTwice(Pair);
    const Role Placed = Pair.role();
    const Kin Related = kinOf(Printed, Tested);
    // Two items with names of their own are two things.
    const bool AreNamed =
        Printed.Whole == Printed.Node && Tested.Whole == Tested.Node;
    if (Related == Kin::Sibling && !AreNamed)
      return IsShown ? std::nullopt : otherItem(Pair, Placed);
    const Code *Mirror = Pair.mirror();
    const bool Mirrors = Pair.isCompared() && !(Mirror && isPrinted(*Mirror)) &&
                         (!isIdentifier(Printed) || !isFlag(Tested));
    const Reading *Original = Pair.tester(/*Prints=*/true);
    const Reading *Tester = Pair.tester(/*Prints=*/false);
    Proof Copied{Ground::CopiedValue,
                 Original ? "copied from " + Original->line() : ""};
    const bool IsTwin = Original && Claim.isTwinOf(*Original, Tested, Printed);
    if (Original && Mirrors && !Hole.sole())
      return Copied;
    // A cause of the tested value may be what the user needs to know.
    // Not where one parameter merely gives another its default.
    const bool IsCause = Claim.kinToTested(Printed) == Kin::Derived &&
                         !(Tested.IsParameter && Printed.IsParameter && Tester);
    const bool IsExplained =
        IsCause || llvm::any_of(Claim.Fillings, [&](const Filling &Each) {
          return &Each != &Hole && Each.sole() &&
                 kinOf(*Each.sole(), Tested) <= Kin::Derived &&
                 kinOf(*Each.sole(), Tested) != Kin::Sibling;
        });
    if (Placed == Role::Context)
      return IsExplained ? std::nullopt : copiedReport(Pair);
    const bool IsAlike = Mirrors || (Tester && !Printed.facet().empty() &&
                                     Printed.facet() == Tested.facet());
    if (IsExplained &&
        (!IsAlike || Placed < (IsCause ? Role::Reported : Role::Stated)) &&
        (Placed != Role::Labelled || (IsCause && !Tester)))
      return std::nullopt;
    // "The block %s is null" prints what it was looked up by.
    if (isFlag(Tested) && !Mirrors && !IsTwin &&
        (Placed < (Tester ? Role::Received : Role::Labelled) ||
         ((Related <= Kin::Cousin || !Tester) &&
          !followsTurn(Said, Hole.Index))))
      return std::nullopt;
    const bool IsIdentifier = isIdentifier(Printed) && !Mirrors &&
                              !isSought(Tested) &&
                              (!isIdentifier(Tested) || isFlag(Tested));
    if (IsIdentifier && !followsTurn(Said, Hole.Index))
      return std::nullopt;
    // A long list of values may well have a neighbour's among them.
    const bool IsShort = Claim.Fillings.size() <= Claim.Tested.size() + 1;
    const bool IsKin = Related <= Kin::Cousin;
    if (Original && (Mirrors || IsTwin ||
                     Placed >= (IsIdentifier        ? Role::Received
                                : IsKin || !IsShort ? Role::Reported
                                                    : Role::Stated)))
      return Copied;
    if (Mirrors && Placed >= Role::Stated)
      return Proof{Ground::MirroredValue, "the two have one form"};
    const Role Least = IsIdentifier || !IsShort ? Role::Received
                       : isSought(Tested)
                           ? (IsKin ? Role::Stated : Role::Unknown)
                       : IsKin ? Role::Reported
                               : Role::Stated;
    if (Tester && Placed >= Least)
      return Proof{Ground::NeighboursValue,
                   "the printed value is tested in " + Tester->line()};
    if (Related == Kin::Sibling && Placed < Role::Labelled)
      return std::nullopt;
    if (IsIdentifier)
      return std::nullopt;
    if (Placed == Role::Labelled)
      return Proof{Ground::LabelledValue, "its label names what is compared"};
    // A local may only be a step towards the printed value, by ways that are
    // not all seen.
    if (Placed == Role::Received &&
        (Tested.IsParameter || isNamedApart(Claim, Tested, Printed)))
      return Proof{Ground::ReceivedValue,
                   "the message calls it the received one"};
    return std::nullopt;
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
  /// The tested values that the message does not print as they are.
  std::vector<const Subject *> Missing;
};

} // namespace

std::optional<Slip> strayValue(const Reading &Claim) {
  return Claim.Fillings.empty() ? std::nullopt : StrayValueFinder(Claim).find();
}

} // namespace paddle_tidy::claim
