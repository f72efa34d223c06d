#include "checks/wording/Suspicion.h"

#include "checks/wording/Rules.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy::claim {

using Form = Code::Form;

/// A message has no reason to print a flag or a pointer. It has one for what a
/// predicate is asked about.
static bool isFlag(const Reading &Claim, const Subject &Tested) {
  return llvm::all_of(Claim.Atoms, [&](const Atom &Part) {
    const std::optional<Test> Asked = testOf(Part);
    const bool IsAskedAbout =
        Part.Node->is(Form::Function) &&
        (Part.Node->Name == "isinstance" ||
         (Part.Node == Tested.Whole && !isPrinted(Claim, *Tested.Node)));
    return !contains(*Part.Node, *Tested.Node) ||
           (Asked ? Asked->Right->is(Form::Null)
                  : !Part.Node->is(Form::Operation) && !IsAskedAbout);
  });
}

/// The `name` of `name in names`.
static bool isSought(const Reading &Claim, const Subject &Tested) {
  return llvm::any_of(Claim.Atoms, [&](const Atom &Part) {
    return (Part.Node->is("in") || Part.Node->is("not in")) &&
           &Part.Node->Parts.front() == Tested.Whole;
  });
}

/// The nearest check that tests anything of the variable of \p Thing.
static const Reading *checkOfVariable(const Reading &Claim,
                                      const Subject &Thing) {
  for (const Reading *Other : Claim.neighbours())
    for (const Subject &Each : Other->Tested)
      if (Each.Written.front() == Thing.Written.front())
        return Other;
  return nullptr;
}

namespace {
/// Each public method is one kind of evidence.
class Suspicion : Pairing {
public:
  explicit Suspicion(const Pairing &Pair) : Pairing(Pair) {}

  /// `dims[2]` for `dims[1]`, or `dims.size()` for it.
  std::optional<Proof> otherItem() const {
    const Path Own = Printed.facet();
    const Path Meant = Tested.facet();
    if (IsShown || Placed == Role::Context || Own.empty() || Meant.empty() ||
        Said.anyOf(Label,
                   [&](const Word &Each) { return Each.is(Own.back().Text); }))
      return std::nullopt;
    const bool AreItems =
        Own.size() == Meant.size() && Own.back().What == Meant.back().What &&
        !llvm::is_contained(Meant, Step{Step::Role::Item, ""});
    const bool IsPresented =
        Placed == Role::Labelled || (IsShort && Placed >= Role::Reported);
    if (Original &&
        (IsPresented ||
         (IsShort && haveSameForm(Claim.Of.Condition, Original->Of.Condition))))
      return copied();
    return when(AreItems && IsPresented, Ground::OtherItem,
                "the two differ only in the index");
  }

  /// A check nearby is this one, but of the printed value.
  std::optional<Proof> twinsValue() const {
    return Tester && Claim.isTwinOf(*Tester, Tested, Printed) && !IsSource &&
                   Placed != Role::Context
               ? ofNeighbour(*Tester)
               : std::nullopt;
  }

  /// `len(y)` for `len(x)`.
  std::optional<Proof> mirroredValue() const {
    if (!Mirrors || IsFlag || Placed == Role::Context)
      return std::nullopt;
    return Original ? copied()
                    : when(Hole.sole() != nullptr, Ground::MirroredValue,
                           "the two have one form");
  }

  /// `len(row)` for `len(rows)`, which a check nearby tests: however close the
  /// two are, they are two values.
  std::optional<Proof> mirroredRelative() const {
    if (!Mirror || !Mirrors || !OfVariable || IsFlag || IsInCondition ||
        Printed.Sources == Claim.subjectsOf(*Mirror).back().Sources ||
        isLabelled(Claim, Hole, Printed, Tested))
      return std::nullopt;
    const bool IsCause =
        Tested.comesFrom(Printed) &&
        (Printed.IsParameter ||
         Claim.Finder.flowsInto(Printed.Written.front().Text, ~0U).empty());
    const bool IsOnPurpose =
        Placed == Role::Context && (isNamedApart(Claim, Printed, Tested) ||
                                    isPrinted(Claim, *Tested.Node));
    return IsCause || IsOnPurpose ? std::nullopt : ofNeighbour(*OfVariable);
  }

  /// "The count is {}", with a variable that a check nearby tests.
  std::optional<Proof> statedValue() const {
    const bool IsTestedAround =
        llvm::any_of(Claim.Of.Around, [&](const Code &Branch) {
          return contains(Branch, *Printed.Node);
        });
    return OfVariable && Placed >= Role::Stated && IsShort && !IsFlag &&
                   !Identifies && !IsSource && !IsTestedAround
               ? ofNeighbour(*OfVariable)
               : std::nullopt;
  }

  /// After a "but", it is the only account of what failed.
  std::optional<Proof> reportedValue() const {
    return Tester && Placed >= Role::Reported && FollowsTurn && !IsShown &&
                   !Identifies && kinOf(Printed, Tested) != Kin::Derived &&
                   !(IsSource && Tested.IsOpaque) &&
                   !Claim.alludesTo(Printed, Label, &Tested)
               ? ofNeighbour(*Tester)
               : std::nullopt;
  }

  /// A failed lookup does not show its key.
  std::optional<Proof> otherKey() const {
    return OfVariable && isSought(Claim, Tested) && !IsShown &&
                   Claim.Of.What != Claim::Kind::LastBranch
               ? ofNeighbour(*OfVariable)
               : std::nullopt;
  }

  /// "depth = {}"
  std::optional<Proof> labelledValue() const {
    const Word &Last = Said[Hole.Index - 1];
    const bool HasSign = !Last.isName() || Last.is("is");
    // The label of a lookup or a pointer stands before what it was sought by.
    if (Placed != Role::Labelled || IsFlag || (Identifies && !HasSign) ||
        (IsSource && (!OfVariable || Identifies || Printed.IsParameter)))
      return std::nullopt;
    return Original ? copied()
                    : when(true, Ground::LabelledValue,
                           "its label names what is compared");
  }

  /// "Op {} has no input", with the name of another thing than `op`.
  std::optional<Proof> otherIdentity() const {
    const Code &Own = rootOf(*Tested.Node);
    const Span Noun{Hole.Index - 1 - Said[Hole.Index - 1].is("("), Hole.Index};
    return OfVariable && Identifies && Printed.Whole != Printed.Node &&
                   !IsInCondition && Claim.kinToTested(Printed) == Kin::None &&
                   Said[Noun.Begin].is(Own.Name) &&
                   !StringRef(Printed.Written.front().Text).contains(Own.Name)
               ? ofNeighbour(*OfVariable)
               : std::nullopt;
  }

  /// The same, where the value has to do with the check: "rank = {}" with the
  /// shape that `rank` was read from.
  std::optional<Proof> labelledRelative() const {
    const bool IsSpelled = Said.anyOf(Label, [&](const Word &Each) {
      return Each.is(Tested.name()) && !Each.means(Sense::Shape);
    });
    if (!IsSpelled || IsInCondition || Tested.name() == Printed.name())
      return std::nullopt;
    if (kinOf(Printed, Tested) != Kin::Same)
      return means(Tested.name(), Sense::Commonplace) ? std::nullopt
                                                      : labelledValue();
    const Subject Bare = Claim.subjectsOf(*Tested.Node).back();
    return when(Placed == Role::Labelled && !IsFlag && Tester &&
                    Tested.Definition && Tested.comesFrom(Printed) &&
                    Printed.facet().size() < Tested.facet().size() &&
                    Bare.Sources != Printed.Sources,
                Ground::LabelledValue, "its label names what is compared");
  }

  /// "The depth must be 1, but got {}"
  std::optional<Proof> receivedValue() const {
    const bool IsMeant = Claim.alludesTo(Tested, Said.all(), &Printed) ||
                         ((Tested.IsParameter || OfVariable) && !IsSource);
    const bool IsOnlyReport =
        OfVariable && FollowsTurn &&
        (Claim.Fillings.size() <= Claim.Tested.size() ||
         llvm::count_if(Claim.Fillings, [&](const Filling &Each) {
           return followsTurn(Said, Each.Index);
         }) == 1);
    if (Placed < Role::Received || IsFlag || (Identifies && !IsOnlyReport) ||
        isShown(Claim, Tested, IsOnlyReport ? Kin::Same : Kin::Derived,
                &Hole) ||
        !IsMeant ||
        (IsSource && !Tester && kinOf(Printed, Tested) != Kin::Cousin))
      return std::nullopt;
    return Proof{Ground::ReceivedValue,
                 "the message calls it the received one"};
  }

  /// The value came with its label, in the place of all that this check tests.
  std::optional<Proof> copiedReport() const {
    if (!Original || Placed != Role::Context || IsFlag || IsSource ||
        isShown(Claim, Tested, Kin::Derived, &Hole) || strayName(Claim))
      return std::nullopt;
    const Span Demanded{0, Label.Begin};
    const bool IsAboutTested = FollowsTurn && Claim.Fillings.size() == 1 &&
                               !Claim.placesOf(Tested, Demanded).empty() &&
                               Claim.placesOf(Printed, Demanded).empty();
    const bool IsOfTwin =
        (FollowsTurn || Original->Of.Message.Text == Claim.Of.Message.Text) &&
        Claim.isTwinOf(*Original, Tested, Printed);
    return IsAboutTested || IsOfTwin ? copied() : std::nullopt;
  }

private:
  /// Where the words are the printed value's too, or the hole has several,
  /// more than the value is wrong.
  std::optional<Proof> when(bool Holds, Ground Why, std::string Clue) const {
    if (!Holds)
      return std::nullopt;
    return Proof{Why, std::move(Clue),
                 Placed != Role::Context && (Hole.sole() || Mirror)};
  }
  std::optional<Proof> copied() const {
    return when(true, Ground::CopiedValue, "copied from " + Original->line());
  }
  std::optional<Proof> ofNeighbour(const Reading &Other) const {
    return Original ? copied()
                    : when(true, Ground::NeighboursValue,
                           "the printed value is tested in " + Other.line());
  }

  const Prose &Said = Claim.Said;
  const Span Label = labelBefore(Said, Hole.Index);
  const Role Placed = role();
  const bool FollowsTurn = followsTurn(Said, Hole.Index);
  const Reading *Tester = tester(/*Prints=*/false);
  const Reading *Original = tester(/*Prints=*/true);
  const Reading *OfVariable = checkOfVariable(Claim, Printed);
  const Code *Mirror = mirror();
  const bool Mirrors = isCompared() && !(Mirror && isPrinted(Claim, *Mirror));
  /// "The block {} is no loop" prints which one was asked about.
  const bool IsFlag =
      isFlag(Claim, Tested) ||
      (isIdentifier(Printed) && Tested.Whole->is(Form::Function) && !Mirrors &&
       llvm::any_of(Claim.Atoms, [&](const Atom &Part) {
         return Part.Node == Tested.Whole;
       }));
  const bool IsInCondition =
      contains(Claim.Of.Condition, rootOf(*Printed.Node));
  const bool IsShown = isShown(Claim, Tested, Kin::Same);
  /// A long list of values may well have a neighbour's among them.
  const bool IsShort = Claim.Fillings.size() <= Claim.Tested.size() + 1;
  /// A cause of the tested value may be what the user needs to know.
  const bool IsSource =
      Tested.comesFrom(Printed) || Claim.kinToTested(Printed) == Kin::Derived;
  /// "The block {} is null" prints what it was looked up by.
  const bool Identifies =
      isIdentifier(Printed) && !Mirrors && !isSought(Claim, Tested) &&
      !Said[Hole.Index - 1].means(Sense::Count, Sense::Rank) &&
      (!isIdentifier(Tested) || IsFlag || IsShown);
};
} // namespace

std::optional<Proof> proveStray(const Pairing &Pair) {
  const Suspicion Facts(Pair);
  if (std::optional<Proof> Found = Facts.mirroredRelative())
    return Found;
  if (Pair.Claim.kinToTested(Pair.Printed) == Kin::Same)
    return Facts.labelledRelative();
  if (std::optional<Proof> Found = Facts.otherIdentity())
    return Found;
  // Two items with names of their own are two things.
  const bool AreNamed =
      !(Pair.Printed.Written.front() == Pair.Tested.Written.front()) &&
      Pair.Printed.Whole == Pair.Printed.Node;
  if (kinOf(Pair.Printed, Pair.Tested) == Kin::Sibling && !AreNamed)
    return Facts.otherItem();
  if (isPrintedItself(Pair.Claim, Pair.Tested))
    return Facts.labelledValue();
  for (const auto Evidence :
       {&Suspicion::twinsValue, &Suspicion::mirroredValue,
        &Suspicion::statedValue, &Suspicion::reportedValue,
        &Suspicion::otherKey, &Suspicion::labelledValue,
        &Suspicion::receivedValue, &Suspicion::copiedReport})
    if (std::optional<Proof> Found = (Facts.*Evidence)())
      return Found;
  return std::nullopt;
}

} // namespace paddle_tidy::claim
