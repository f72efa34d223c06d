#include "checks/wording/Repairs.h"
#include "checks/wording/Rules.h"
#include "llvm/ADT/STLExtras.h"

#include <fmt/format.h>

namespace paddle_tidy::claim {

using Form = Demand::Form;

/// The comparisons that must each hold. Of several that are only ways to pass,
/// a message may describe any.
static std::vector<Test> requirementsOf(const Reading &Claim) {
  std::vector<Test> Tests;
  for (const Atom &Each : Claim.Atoms)
    if (const std::optional<Test> Made = testOf(Each))
      Tests.push_back(*Made);
  if (Claim.Of.What != Claim::Kind::Check ||
      (Tests.size() > 1 && !llvm::all_of(Tests, [](const Test &Each) {
         return Each.From.IsRequired;
       })))
    Tests.clear();
  return Tests;
}

static void addNumbers(const Code &Value, std::vector<double> &All) {
  if (const std::optional<double> Own = numberOf(Value))
    All.push_back(*Own);
  for (const Code &Part : Value.is(Code::Form::Operation)
                              ? llvm::ArrayRef(Value.Parts)
                              : llvm::ArrayRef<Code>())
    addNumbers(Part, All);
}

/// The whole number nearest to the bound that an ordering still accepts.
static double lastAccepted(Relation Kind, double Bound) {
  return Bound + (Kind == Relation::Greater) - (Kind == Relation::Less);
}

namespace {

/// How a demand stands to a test.
enum class Match : std::uint8_t {
  Unrelated,
  Agrees,
  OtherRelation,
  OtherNumber
};

class ContradictionFinder {
public:
  explicit ContradictionFinder(const Reading &Claim)
      : Claim(Claim), Said(Claim.Said), Tests(requirementsOf(Claim)) {}

  std::optional<Slip> find(model::Edge Found) const {
    const std::vector<Demand> Demands =
        Tests.empty() ? std::vector<Demand>() : demandsIn(Said);
    for (const Test &Asked : Tests) {
      std::optional<Slip> Wrong;
      for (const Demand &Wish : Demands) {
        const auto [Facing, How] = compare(Wish, Asked);
        // That is the demand which describes this test.
        if (How == Match::Agrees) {
          Wrong.reset();
          break;
        }
        if (How != Match::Unrelated && !Wrong && !Wish.GoesOn &&
            llvm::none_of(Tests, [&](const Test &Other) {
              return compare(Wish, Other).second == Match::Agrees;
            }))
          Wrong = weigh(Claim, Wish, Facing, How == Match::OtherNumber, Found);
      }
      if (Wrong)
        return Wrong;
    }
    if (Tests.size() == 1 && Demands.size() == 1)
      if (std::optional<Slip> Wrong = otherOffset(Demands.front()))
        return Wrong;
    return Demands.size() == 1 ? otherTest(Demands.front()) : std::nullopt;
  }

private:
  /// A message about `a - b` may well speak of `a`. A factor moves no bound of
  /// 0.
  bool isComputed(const Code &Value, bool AllowsProduct) const {
    if (Value.is(Code::Form::Function))
      return lists("abs sum", Value.Name);
    if (Value.is(Code::Form::Method))
      return lists("find count compare sum", Value.Name);
    if (Value.is(Code::Form::Operation))
      return !AllowsProduct || !Value.is("*");
    const Code *Made = lastValueOf(
        Value.is(Code::Form::Element) ? Value.Parts.front() : Value);
    return Made && Made->is(Code::Form::Operation) &&
           !(AllowsProduct && Made->is("*"));
  }

  const Code *lastValueOf(const Code &Value) const {
    const auto Given = Claim.Finder.flowsInto(StringRef(Value.Name).trim('_'),
                                              Claim.Of.Bytes.Begin);
    const bool IsGiven =
        llvm::is_contained(Claim.Function.Parameters, Value.Name);
    return Value.is(Code::Form::Variable) && !Given.empty() && !IsGiven
               ? &Given.back()->Value
               : nullptr;
  }

  /// A local is what it is where the subject has its very name.
  bool isShifted(const Demand &Wish, const Code &Left,
                 bool AllowsProduct) const {
    return isComputed(Left, AllowsProduct) &&
           (!Left.is(Code::Form::Variable) ||
            Said.placesOf(Left.Name, Wish.Subject).empty());
  }

  bool isRank(const Code &Value) const {
    return llvm::any_of(Claim.subjectsOf(Value), [](const Subject &Each) {
      const Path Facet = Each.facet();
      if (!Facet.empty())
        return Facet.back().What == Step::Role::Count ||
               means(Facet.back().Text, Sense::Dimension);
      return llvm::any_of(splitNames(Each.name()), [](StringRef Part) {
        return means(Part, Sense::Rank, Sense::Dimension);
      });
    });
  }

  /// Whether the words \p Within name or print \p Value.
  bool speaksOf(const Code &Value, Span Within, bool Loosely = false) const {
    for (unsigned I = Within.Begin; I < Within.End; ++I)
      if (const Filling *Hole = Claim.fillingAt(I);
          Hole && Hole->Of.Value == Value)
        return true;
    std::vector<Subject> Own = Claim.subjectsOf(Value);
    llvm::erase_if(Own, std::mem_fn(&Subject::IsIndex));
    return !Own.empty() && llvm::all_of(Own, [&](const Subject &Each) {
      return Loosely ? Claim.alludesTo(Each, Within)
                     : !Claim.placesOf(Each, Within).empty();
    });
  }

  /// Whether the subject of \p Wish is the left side of \p Asked.
  bool isAbout(const Demand &Wish, const Test &Asked) const {
    if (speaksOf(*Asked.Left, Wish.Subject, /*Loosely=*/true))
      return true;
    if (llvm::any_of(Tests, [&](const Test &Other) {
          return !(*Other.Left == *Asked.Left);
        }))
      return false;
    // A message that reports only other values may speak of those.
    bool ReportsAny = false;
    for (const Filling &Each : Claim.Fillings) {
      if (Each.Of.Value == *Asked.Left ||
          llvm::any_of(Each.Subjects, [&](const Subject &Printed) {
            return Claim.kinToTested(Printed) <= Kin::Derived;
          }))
        return true;
      ReportsAny |= Each.Index > Wish.Object.End;
    }
    return !ReportsAny;
  }

  /// After `if (n != 0)`, a check of `n >= 0` does demand a positive value.
  bool isNarrowedElsewhere(const Test &Asked) const {
    const auto Narrows = [&](const Atom &Part) {
      const std::optional<Test> Other = testOf(Part);
      return Other
                 ? *Other->Left == *Asked.Left &&
                       *Other->Right == *Asked.Right && isEquality(Other->Kind)
                 : *Part.Node == *Asked.Left;
    };
    return llvm::any_of(Claim.Atoms, Narrows) ||
           llvm::any_of(Claim.Of.Around,
                        [&](const Code &Branch) {
                          return llvm::any_of(atomsOf(Branch), Narrows);
                        }) ||
           llvm::any_of(Claim.neighbours(), [&](const Reading *Other) {
             return llvm::any_of(Other->Atoms, Narrows);
           });
  }

  /// For a demand and a test with one object.
  Match compareRelations(Relation Wished, const Test &Asked) const {
    if (Wished == Asked.Kind)
      return Match::Agrees;
    bool Differs = false;
    if (isOrdering(Wished) && isOrdering(Asked.Kind))
      Differs = isLowerBound(Wished) != isLowerBound(Asked.Kind) ||
                !isNarrowedElsewhere(Asked);
    else
      // "Must be 2" may be true where `>= 2` is but one of two checks, and so
      // may "at most 1" for `== 1`.
      Differs =
          (Wished == Relation::Equal && !holdsBetween(0, Asked.Kind, 0)) ||
          (Asked.Kind == Relation::Equal && Wished != Relation::LessEqual);
    return Differs ? Match::OtherRelation : Match::Unrelated;
  }

  bool mentions(double Number, const Code &Written) const {
    // "Must be 0644" agrees with `0644`, whatever the base.
    const std::string Digits = Claim.File.spell(Written);
    return Said.anyOf(Said.all(), [&](const Word &Each) {
      return Each.number() == Number || Each.is(Digits);
    });
  }

  Match againstNumber(const Demand &Wish, const Test &Asked,
                      double Bound) const {
    if (Wish.What == Form::Multiple) {
      const bool IsRemainder =
          Asked.Left->is("%") && Asked.Kind == Relation::Equal && Bound == 0;
      const Code &Divisor =
          IsRemainder ? Asked.Left->Parts.back() : *Asked.Left;
      if (!IsRemainder || !numberOf(Divisor) ||
          !speaksOf(Asked.Left->Parts.front(), Wish.Subject, /*Loosely=*/true))
        return Match::Unrelated;
      return mentions(*numberOf(Divisor), Divisor) ? Match::Agrees
                                                   : Match::OtherNumber;
    }
    if (isShifted(Wish, *Asked.Left, Bound == 0 || *Wish.Number == Bound) ||
        (Wish.What == Form::Rank && !isRank(*Asked.Left)))
      return Match::Unrelated;
    if (*Wish.Number == Bound)
      return compareRelations(Wish.Kind, Asked);
    const bool BothOrder = isOrdering(Wish.Kind) && isOrdering(Asked.Kind);
    if (BothOrder
            ? isLowerBound(Wish.Kind) != isLowerBound(Asked.Kind)
            : Wish.Kind != Relation::Equal || Asked.Kind != Relation::Equal)
      return Match::Unrelated;
    if (lastAccepted(Wish.Kind, *Wish.Number) ==
        lastAccepted(Asked.Kind, Bound))
      return Match::Agrees;
    // A unit of its own, such as KB, makes it another number.
    const Word &Unit = Said[Wish.Object.End + Said[Wish.Object.End].is("-")];
    const bool IsBare = Wish.What != Form::Plain ||
                        Unit.means(Sense::FollowsNumber) ||
                        (!Unit.isName() && !Unit.is("%"));
    return IsBare && !mentions(Bound, *Asked.Right) ? Match::OtherNumber
                                                    : Match::Unrelated;
  }

  /// The demand must name the very value that the check compares with.
  Match againstValue(const Demand &Wish, const Test &Asked) const {
    if (Wish.What == Form::Mutual)
      return isEquality(Asked.Kind) && speaksOf(*Asked.Left, Wish.Subject) &&
                     speaksOf(*Asked.Right, Wish.Subject)
                 ? compareRelations(Wish.Kind, Asked)
                 : Match::Unrelated;
    const Span Object = Wish.Object;
    if ((Wish.What != Form::Plain && Wish.What != Form::Interval) ||
        (Wish.Phrase.empty() && !Asked.Right->is("*")) ||
        !speaksOf(*Asked.Right, Object) || speaksOf(*Asked.Left, Object) ||
        isShifted(Wish, *Asked.Left, true))
      return Match::Unrelated;
    std::vector<double> Written;
    std::vector<double> Spoken;
    bool Computes = false;
    for (unsigned I = Object.Begin; I < Object.End; ++I) {
      if (Said[I].number() && !Said[I - 1].is("["))
        Spoken.push_back(*Said[I].number());
      Computes |= Said[I].is("-") ||
                  (Said[I].means(Sense::Qualifies) && !Said[I].isName() &&
                   !Said[I].is("*")) ||
                  lists("or plus minus half twice", Said[I].Text);
    }
    const Filling *Hole = Claim.fillingAt(Object.Begin);
    const bool IsPrinted = Hole && Hole->Of.Value == *Asked.Right;
    if (!IsPrinted)
      addNumbers(*Asked.Right, Written);
    if (Computes || (!IsPrinted && isComputed(*Asked.Right, true)))
      return Match::Unrelated;
    // Of two names that are alike, either may be the subject.
    if (isLowerBound(Wish.Kind) != isLowerBound(Asked.Kind) &&
        speaksOf(*Asked.Right, Wish.Subject, /*Loosely=*/true))
      return Match::Unrelated;
    if (Spoken == Written)
      return compareRelations(Wish.Kind, Asked);
    // "3 * width" for `4 * width`
    return Wish.Kind == Asked.Kind && Spoken.size() == 1 &&
                   Written.size() == 1 && !mentions(Written.front(), {})
               ? Match::OtherNumber
               : Match::Unrelated;
  }

  /// Also gives the test with the demand's subject on the left.
  std::pair<Test, Match> compare(const Demand &Wish, const Test &Asked) const {
    // Of the two ends of a range, a demand speaks of the one on its side.
    const auto FacesAway = [&](const Test &Facing) {
      const auto IsOnItsSide = [&](const Test &Each) {
        return isOrdering(Each.Kind) &&
               isLowerBound(Each.Kind) == isLowerBound(Wish.Kind);
      };
      return !IsOnItsSide(Facing) && isOrdering(Wish.Kind) &&
             (Wish.What == Form::Interval || llvm::any_of(Tests, IsOnItsSide));
    };
    if (const std::optional<double> Bound = numberOf(*Asked.Right))
      return {Asked, Wish.Number && isAbout(Wish, Asked) && !FacesAway(Asked)
                         ? againstNumber(Wish, Asked, *Bound)
                         : Match::Unrelated};
    if (Asked.Right->is(Code::Form::Null))
      return {Asked, Wish.What == Form::Null && Claim.Atoms.size() == 1 &&
                             speaksOf(*Asked.Left, Wish.Subject)
                         ? compareRelations(Wish.Kind, Asked)
                         : Match::Unrelated};
    for (const Test &Facing : {Asked, Asked.mirrored()})
      if (const Match How = againstValue(Wish, Facing);
          How != Match::Unrelated &&
          (Wish.What != Form::Interval || !FacesAway(Facing)) &&
          (speaksOf(*Facing.Left, Wish.Subject, /*Loosely=*/true) ||
           (Facing.Left == Asked.Left && isAbout(Wish, Asked))))
        return {Facing, How};
    return {Asked, Match::Unrelated};
  }

  /// "n must be above 1", over `n + 1 >= 1`.
  std::optional<Slip> otherOffset(const Demand &Wish) const {
    const Test &Asked = Tests.front();
    const Code *Sum =
        lastValueOf(*Asked.Left) ? lastValueOf(*Asked.Left) : Asked.Left;
    if ((!Sum->is("+") && !Sum->is("-")) ||
        !Sum->Parts.front().is(Code::Form::Variable) ||
        !numberOf(Sum->Parts.back()) || !numberOf(*Asked.Right) ||
        !Wish.Number || Wish.GoesOn || Wish.Subject.empty() ||
        Said.written({Wish.Subject.last(), Wish.Subject.End}) !=
            Sum->Parts.front().Name ||
        Sum->Parts.front() == *Asked.Left)
      return std::nullopt;
    const double Bound = *numberOf(*Asked.Right) -
                         (Sum->is("+") ? 1 : -1) * *numberOf(Sum->Parts.back());
    if (!isOrdering(Wish.Kind) || !isOrdering(Asked.Kind) ||
        lastAccepted(Wish.Kind, *Wish.Number) ==
            lastAccepted(Asked.Kind, Bound))
      return std::nullopt;
    return Slip{
        Ground::OtherNumber,
        fmt::format(
            "the message demands '{}', but the check amounts to '{} {} {}'",
            quote(Said, {Wish.Phrase.Begin, Wish.Object.End}),
            Sum->Parts.front().Name, operatorOf(Asked.Kind).str(), Bound)};
  }

  /// "Must not be null", over a comparison of two dimensions.
  std::optional<Slip> otherTest(const Demand &Wish) const {
    const auto IsItem = [&](const Code *Side) {
      const std::vector<Subject> Own = Claim.subjectsOf(*Side);
      return Own.size() == 1 && Own.front().facet().size() > 1 &&
             Own.front().facet().back().What == Step::Role::Item &&
             Own.front().facet().front().Text == "shape";
    };
    const Test &Asked = Tests.front();
    if (Wish.What != Form::Null || Wish.Kind != Relation::NotEqual ||
        Claim.Atoms.size() > 1 || !IsItem(Asked.Left) || !IsItem(Asked.Right))
      return std::nullopt;
    return Slip{Ground::OtherTest,
                fmt::format("the message demands 'not {}', but the check "
                            "compares '{}' with '{}'",
                            quote(Said, Wish.Object),
                            Claim.File.spell(*Asked.Left),
                            Claim.File.spell(*Asked.Right))};
  }

  const Reading &Claim;
  const Prose &Said;
  const std::vector<Test> Tests;
};

} // namespace

std::optional<Slip> contradictedDemand(const Reading &Claim,
                                       model::Edge Found) {
  return ContradictionFinder(Claim).find(Found);
}

} // namespace paddle_tidy::claim
