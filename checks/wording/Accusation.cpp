#include "checks/wording/Accusation.h"

#include "checks/wording/Labels.h"
#include "checks/wording/Mentions.h"
#include "checks/wording/Rules.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy::claim {

using Form = Code::Form;

/// A bare `rank` may be that of \p Thing, and `shape[0]` may be the very
/// dimension that a `batch_size` holds.
static bool isMeasureOf(const Subject &Mine, const Subject &Thing) {
  const auto IsItem = [](const Subject &Each) {
    return !Each.facet().empty() &&
           Each.facet().back().What == Step::Role::Item;
  };
  const std::vector<std::string> Parts = splitNames(Thing.name());
  return (Mine.IsParameter && means(Mine.name(), Sense::Rank) &&
          Thing.Whole != Thing.Node) ||
         (IsItem(Mine) && Mine.Whole != Mine.Node &&
          Thing.Whole == Thing.Node &&
          (IsItem(Thing) || (!Parts.empty() && means(Parts.back(), Sense::Count,
                                                     Sense::Dimension))));
}

static bool isMeasure(StringRef Word) {
  return means(Word, Sense::Shape, Sense::Rank, Sense::Count, Sense::Dimension);
}

/// Whether \p Word, such as "shape" or "type", could describe \p Mine.
static bool mayDescribe(StringRef Word, const Subject &Mine) {
  if (!isMeasure(Word) && !means(Word, Sense::Aspect))
    return false;
  // A `place` has no dtype, and a `dtype` no rank.
  if (isMeasure(Mine.name()) || means(Mine.name(), Sense::Aspect))
    return (isMeasure(Word) && isMeasure(Mine.name())) ||
           StringRef(Mine.name()).contains(Word);
  return !Mine.facet().empty() ||
         llvm::any_of(partsOf(Mine.name()), [](StringRef Part) {
           return means(Part, Sense::Shape, Sense::Dimension, Sense::Aspect);
         });
}

namespace {
/// Each public method is one kind of evidence.
class Accusation : Mention {
public:
  explicit Accusation(const Mention &Stray) : Mention(Stray) {
    for (const Subject &Each : Claim.Tested)
      if (!Each.IsIndex && llvm::none_of(Own, [&](const Subject *Other) {
            return *Other->Node == *Each.Node;
          }))
        Own.push_back(&Each);
    for (const Subject *Each : Own)
      if (!isNamed(*Each))
        Unnamed.push_back(*Each);
    if (Own.size() == 1 && Unnamed.empty() && IsBlamedCode)
      addOwnerOf(*Own.front());
  }

  /// The check has the form of another, whose message names what it tests.
  std::optional<Displacement> copiedName() const {
    for (const Subject &Mine : Unnamed) {
      if (Labelled || !copies(Mine))
        continue;
      const bool IsSameText = Tester->Of.Message.Text == Claim.Of.Message.Text;
      // One message cannot be meant for both `pool` and `host_pool`.
      const bool IsNamesake =
          IsVariable && IsCode && !prints(Thing) && tieTo(Mine) == Tie::Name;
      if ((IsSameText && IsNamesake) ||
          (!mayMeanOwn() &&
           (IsAccused || IsSameText ||
            (IsCode && !Claim.alludesTo(Mine, After, &Thing)))))
        return Displacement{Ground::CopiedName, Mine};
    }
    return std::nullopt;
  }

  /// "y.size() must be 2", over a test of `x.size()`.
  std::optional<Displacement> quotedCode() const {
    if (!Tester || !IsVariable || prints(Thing) || isInAside(Said, Name) ||
        isTestedAround())
      return std::nullopt;
    for (const Subject *Mine : Own) {
      const Code &Variable = rootOf(*Mine->Node);
      if (!Variable.is(Form::Variable) || !isQuotedAs(Claim, Name, *Mine))
        continue;
      const Subject Meant = Claim.subjectsOf(Variable).front();
      const Tie Bond = tieTo(Meant);
      const auto MayBeMeant = [&](const Subject &Other) {
        return Other.Node != Mine->Node && tieTo(Other) >= Tie::Public;
      };
      if (!spells(Meant) &&
          (Bond != Tie::Name || copies(*Mine) || Said[Name.End + 1].number()) &&
          (Bond == Tie::None || !Thing.IsParameter) &&
          llvm::none_of(Unnamed, MayBeMeant))
        return Displacement{Ground::QuotedCode, Meant};
    }
    return std::nullopt;
  }

  /// It blames something else, and says nothing of what it tests.
  std::optional<Displacement> accusedName() const {
    if (Unnamed.empty() || Labelled || IsProse || isInList(Said, Name) ||
        !(IsAccused || standsAlone() || standsBesideTested() ||
          standsForPrinted()) ||
        mayMeanOwn())
      return std::nullopt;
    const Subject &Mine = Unnamed.front();
    const bool IsPrinted = prints(Mine);
    if (isMeasureOf(Mine, Thing) ||
        (IsPrinted ? prints(Thing) : mayBeCircumstance() || mayBeSlotOf(Mine)))
      return std::nullopt;
    const bool IsWhole = llvm::any_of(Thing.Names, [&](StringRef Each) {
      return Each.equals_insensitive(Said.written(Name));
    });
    const bool IsPlain = (IsCode && !Claim.alludesTo(Mine, After)) ||
                         (IsPrinted && (IsWhole || IsCode));
    // A flag may stand for anything, and so may what was filled out of sight.
    if (!IsExact && (Mine.IsOpaque || isTruth(Mine) || !IsPlain))
      return std::nullopt;
    if (Tester)
      return Displacement{Ground::NeighboursName, Mine, Own.size() == 1};
    if (Mine.IsParameter && Unnamed.size() == 1 && !isTruth(Mine) &&
        IsAccused && !prints(Thing) && (IsExact || IsPrinted))
      return Displacement{Ground::OtherParameter, Mine, Own.size() == 1};
    return std::nullopt;
  }

  /// "{} is not in rows", over a search of `columns`.
  std::optional<Displacement> otherContainer() const {
    const Word &Last = Said[Name.Begin - 1];
    if (!IsVariable || !IsCode || !Tester || Own.size() != 2 || prints(Thing) ||
        !(Last.isName() ? Last : Said[Name.Begin - 2]).is("in") ||
        !Said.anyOf(Before, std::mem_fn(&Word::isHole)) || mayMeanOwn())
      return std::nullopt;
    for (const Subject &Mine : Unnamed)
      if (!prints(Mine) && prints(*Own[Own.front()->Node == Mine.Node]))
        return Displacement{Ground::NeighboursName, Mine, false};
    return std::nullopt;
  }

  /// "depth({})" before the height.
  std::optional<Displacement> strayLabel() const {
    if (!Labelled || IsProse || !mislabels(*this, *Labelled))
      return std::nullopt;
    return Displacement{Ground::OtherLabel, *Labelled};
  }

private:
  bool spells(const Subject &Mine) const {
    return llvm::any_of(Said.placesOf(Mine.name(), Said.all()), [&](Span Each) {
      return Said.written(Each).trim('_') == Mine.name();
    });
  }

  bool isNamed(const Subject &Mine) const {
    if (IsAccused && IsVariable && IsCode && !isInAside(Said, Name))
      return spells(Mine);
    // A variable's name, letter for letter, is no word of a description.
    if (Said.written(Name).trim('_') == Thing.name() &&
        (IsCode || Before.empty() || (IsBlamed && !isProse())))
      return leavesNameTo(Mine);
    // Users do not know a local by its name, so the message may describe it.
    const Span Within =
        Mine.IsParameter ? Span{Before.Begin, Name.End + 1} : Said.all();
    const auto IsOtherName = [&](Span Each) {
      return Said.written(Each) != Said.written(Name);
    };
    return llvm::any_of(Claim.placesOf(Mine, Said.all()), IsOtherName) ||
           Claim.alludesTo(Mine, {Within.Begin, Name.Begin}, &Thing) ||
           Claim.alludesTo(Mine, {Name.End, Within.End}, &Thing);
  }

  /// "y must have a name" leaves out the `x` of `x.name`.
  void addOwnerOf(const Subject &Part) {
    const Code &Root = rootOf(*Part.Node);
    if (&Root == Part.Node || !Root.is(Form::Variable) ||
        !Said.placesOf(Part.name(), {0, Name.Begin}).empty())
      return;
    Subject Owner = Claim.subjectsOf(Root).front();
    if (!spells(Owner) && tieTo(Owner) == Tie::None)
      Unnamed.push_back(std::move(Owner));
  }

  bool mayMeanOwn() const {
    return llvm::any_of(Claim.Tested, [&](const Subject &Mine) {
      const Tie Bond = tieTo(Mine);
      // A thing that has its name elsewhere in the message needs no other.
      return Bond != Tie::None &&
             !(IsVariable && ((Bond != Tie::Name && isPeerOf(Mine)) ||
                              (Bond < Tie::Read && isHead(Said, Name) &&
                               leavesNameTo(Mine))));
    });
  }

  /// Two variables that are asked the same are two things.
  bool isPeerOf(const Subject &Mine) const {
    return Mine.Node->is(Form::Variable) && Thing.Node->is(Form::Variable) &&
           isNamedByTester() && !Mine.comesFrom(Thing) &&
           Mine.facet().empty() == Thing.facet().empty() &&
           (Claim.isTwinOf(*Tester, Mine, Thing) ||
            (Mine.IsParameter && Thing.IsParameter && Own.size() == 1));
  }

  bool isNamedByTester() const {
    return Tester && !Tester->placesOf(Thing, Tester->Said.all()).empty();
  }
  bool copies(const Subject &Mine) const {
    return isNamedByTester() && !IsProse &&
           Claim.isTwinOf(*Tester, Mine, Thing);
  }

  /// Whether a common word stands here as the name of a variable.
  bool isTermOfArt() const {
    if (!IsVariable)
      return false;
    if (Name.Begin == 0 && testsParameter())
      return true;
    const auto IsPointedAt = [&](Span Each) {
      return isAccused(*Tester, Each) || holeLabelledBy(Tester->Said, Each);
    };
    const bool MayBeSide = llvm::any_of(Claim.Tested, [&](const Subject &Mine) {
      return !Mine.IsIndex && (!Labelled || &Mine == Labelled) &&
             mayDescribe(Said[Name.Begin].Text, Mine);
    });
    const bool AreParameters =
        Tester && Thing.IsParameter && testsParameter() && isNamedByTester() &&
        haveSameForm(Claim.Of.Condition, Tester->Of.Condition);
    return Tester && !MayBeSide &&
           (Labelled || IsBlamed || AreParameters ||
            llvm::any_of(Tester->placesOf(Thing, Tester->Said.all()),
                         IsPointedAt));
  }

  /// The message names nothing else that could be at fault.
  bool standsAlone() const {
    const Subject &Mine = Unnamed.front();
    // In a longer message, a name may well be there for advice.
    constexpr unsigned LongestTerse = 14;
    const bool IsTerse =
        Said.size() < LongestTerse &&
        ((Mine.IsParameter && Thing.IsParameter) ||
         (IsCode && IsVariable && !isTruth(Mine) && opens(Said, Name)));
    const auto HasGoneIn = [&](StringRef Part) {
      return !Mine.IsParameter && Mine.Origins.count(Part) != 0;
    };
    return IsExact && Tester && Unnamed.size() == Own.size() &&
           (prints(Mine) || IsTerse) && !prints(Thing) &&
           (IsTerse && IsCode && !Mine.IsParameter
                ? !isInAside(Said, Name)
                : isInComplaint(Said, Name)) &&
           !isOwner(Said, Name) &&
           llvm::none_of(Said[Name.Begin].Parts, HasGoneIn) &&
           !Claim.alludesTo(Mine, {0, Name.Begin}) &&
           !Claim.alludesTo(Mine, After);
  }

  /// "x and z must agree", over a test of x and y.
  bool standsBesideTested() const {
    if (!IsVariable || isProse() || !Tester || Own.size() != 2 ||
        Unnamed.size() != 1)
      return false;
    const Subject &Mine = Unnamed.front();
    const Subject &Named = *Own[Own.front()->Node == Mine.Node];
    const bool IsJoined = lists("and or to as of", Said[Name.Begin - 1].Text) ||
                          lists("and or", Said[Name.End].Text);
    return (IsCode || (Mine.IsParameter && IsJoined)) && !prints(Thing) &&
           !prints(Mine) && !isInAside(Said, Name) &&
           !Said.placesOf(Named.name(), Said.clauseAround(Name.Begin)).empty();
  }

  /// "rows less than {}, but got {}", where the last is what was tested.
  bool standsForPrinted() const {
    return IsVariable && IsCode && Tester && Own.size() == 2 &&
           prints(Unnamed.front()) && opens(Said, Name) &&
           isInComplaint(Said, Name) && !isInAside(Said, Name) &&
           !followsTurn(Said, Name.Begin);
  }

  /// Under `if (bias)`, a message may well blame the bias.
  bool mayBeCircumstance() const {
    const bool BlamesItAlone =
        IsBlamedCode && Tester && opens(Said, Name) && !prints(Thing) &&
        !Claim.alludesTo(Unnamed.front(), Said.all(), &Thing);
    return isTestedAround() && !BlamesItAlone;
  }

  /// A slot may be where a local came from, by ways that are not all seen.
  bool mayBeSlotOf(const Subject &Mine) const {
    return isKey(Thing) && !isKey(Mine) && Claim.Tested.size() > 1 &&
           !testsParameter();
  }

  /// A check that has passed is no branch.
  bool isTestedAround() const {
    return llvm::any_of(Claim.Of.Around, [&](const Code &Branch) {
      const auto Checks = [&](const Reading *Other) {
        const std::vector<Atom> Parts = atomsOf(Branch);
        return std::equal(Parts.begin(), Parts.end(), Other->Atoms.begin(),
                          Other->Atoms.end(),
                          [](const Atom &One, const Atom &Another) {
                            return *One.Node == *Another.Node;
                          });
      };
      const auto IsOfThing = [&](const Subject &Each) {
        return kinOf(Each, Thing) == Kin::Same;
      };
      return llvm::any_of(Claim.subjectsOf(Branch), IsOfThing) &&
             llvm::none_of(Claim.neighbours(), Checks);
    });
  }

  bool isTruth(const Subject &Mine) const {
    return Claim.Of.What != Claim::Kind::Label &&
           llvm::any_of(Claim.Atoms, [&](const Atom &Part) {
             return Part.Node == Mine.Node;
           });
  }

  bool testsParameter() const {
    return llvm::any_of(Claim.Tested, [](const Subject &Each) {
      return Each.IsParameter && !Each.IsIndex;
    });
  }

  bool prints(const Subject &Any) const {
    return llvm::any_of(Claim.Fillings, [&](const Filling &Each) {
      const Subject *Printed = Each.sole();
      return Printed && kinOf(*Printed, Any) == Kin::Same &&
             (&Any != &Thing ||
              Printed->Written.front() == Thing.Written.front());
    });
  }

  const Prose &Said = Claim.Said;
  /// The words of its clause before the name, and all that follow it.
  const Span Before{Said.clauseAround(Name.Begin).Begin, Name.Begin};
  const Span After{Name.End, Said.size()};
  const bool IsExact = isExact();
  const bool IsVariable = isVariable();
  const bool IsCode = Said.isCode(Name);
  const bool IsAccused = isAccused(Claim, Name);
  /// It is the very subject of the complaint.
  const bool IsBlamed = IsAccused && isHead(Said, Name);
  const bool IsBlamedCode = IsBlamed && IsVariable && IsCode;
  const Subject *Labelled = labelledBy(*this);
  const bool IsProse = isProse() && !isTermOfArt();
  /// What the message is expected to name, and what of that it does not.
  std::vector<const Subject *> Own;
  std::vector<Subject> Unnamed;
};
} // namespace

std::optional<Displacement> proveStray(const Mention &Stray) {
  const Accusation Facts(Stray);
  for (const auto Evidence :
       {&Accusation::copiedName, &Accusation::quotedCode,
        &Accusation::accusedName, &Accusation::otherContainer,
        &Accusation::strayLabel})
    if (std::optional<Displacement> Found = (Facts.*Evidence)())
      return Found;
  return std::nullopt;
}

} // namespace paddle_tidy::claim
