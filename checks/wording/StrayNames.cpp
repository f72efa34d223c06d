#include "checks/wording/Mentions.h"
#include "checks/wording/Rules.h"

#include "llvm/ADT/STLExtras.h"
#include <fmt/format.h>

namespace paddle_tidy::claim {

/// In a longer message, a name may well be there for advice.
static constexpr unsigned LongestTerse = 14;

namespace {

/// A thing that the message may name by mistake, and the check that tests it.
struct Stranger {
  const Subject &Thing;
  /// Null for a parameter that no check nearby tests.
  const Reading *Tester;
};

class StrayNameFinder {
public:
  explicit StrayNameFinder(const Reading &Claim)
      : Claim(Claim), Said(Claim.Said) {
    for (const Subject &Each : Claim.Tested)
      if (!Each.IsIndex && llvm::none_of(Own, [&](const Subject *Other) {
            return *Other->Node == *Each.Node;
          }))
        Own.push_back(&Each);
  }

  std::optional<Slip> find() const {
    if (Own.empty() || Said.size() == 0)
      return std::nullopt;
    for (const Reading *Other : Claim.neighbours())
      for (const Subject &Theirs : Other->Tested)
        if (std::optional<Slip> Wrong = judge({Theirs, Other}))
          return Wrong;
    for (const std::string &Name : Claim.Function.Parameters) {
      const Code Parameter{Code::Form::Variable, Name};
      if (Said.placesOf(Name, Said.all()).empty())
        continue;
      if (std::optional<Slip> Wrong =
              judge({Claim.subjectsOf(Parameter).front(), nullptr}))
        return Wrong;
    }
    return inOtherFunctions();
  }

private:
  /// A field or a key means the same in each function of the file.
  std::optional<Slip> inOtherFunctions() const {
    for (unsigned I = 0; I < Said.size(); ++I) {
      if (!Said[I].isName() || !Said.isCode({I, I + 1}))
        continue;
      for (const Reading *Other : Claim.File.naming(Said[I]))
        for (const Subject &Theirs : Other->Tested)
          if (&Other->Function != &Claim.Function && isShared(Theirs, *Other) &&
              !Said.placesOf(Theirs.name(), {I, I + 1}).empty() &&
              llvm::any_of(Own, [&](const Subject *Mine) {
                return isShared(*Mine, Claim) &&
                       (Claim.isTwinOf(*Other, *Mine, Theirs) ||
                        (isKey(*Mine) && isKey(Theirs)));
              }))
            if (std::optional<Slip> Wrong = judge({Theirs, Other}))
              return Wrong;
    }
    return std::nullopt;
  }

  static bool isKey(const Subject &Thing) {
    return !Thing.Node->is(Code::Form::Variable) &&
           !Thing.Node->is(Code::Form::Member);
  }

  static bool isShared(const Subject &Thing, const Reading &In) {
    return !Thing.Node->is(Code::Form::Variable) ||
           (!Thing.IsParameter &&
            In.Finder.flowsInto(Thing.name(), ~0U).empty());
  }

  /// Whether the words at \p Name may be another name for something tested.
  bool mayMeanOwn(Span Name) const {
    // `out` may be short for "output".
    const auto AreAlike = [](StringRef One, StringRef Other) {
      constexpr size_t ShortestStem = 3;
      return One == Other ||
             (std::min(One.size(), Other.size()) >= ShortestStem &&
              (One.starts_with(Other) || Other.starts_with(One)));
    };
    const auto IsOf = [&](const Subject &Mine) {
      const auto IsForeign = [&](StringRef Part) {
        return llvm::none_of(
            Mine.Origins, [&](StringRef Own) { return AreAlike(Part, Own); });
      };
      return !Said.anyOf(Name, [&](const Word &Each) {
        return llvm::any_of(Each.Parts, IsForeign);
      }) || Mine.Origins.count(Said[Name.Begin].Text) != 0;
    };
    return llvm::any_of(Claim.Tested, IsOf) ||
           mentionsConstant(Claim.Of.Condition, Name);
  }

  /// "input_index" is not `index_num`, though each has a commonplace part.
  bool addsTo(Span Name, const Subject &Thing) const {
    return llvm::any_of(
        partsOf(Said.written(Name)), [&](const std::string &Part) {
          return Thing.Origins.count(Part) == 0 && Name.size() == 1 &&
                 Thing.Origins.count(Said[Name.Begin].Text) == 0 &&
                 !means(Part, Sense::Shape, Sense::Count, Sense::Rank,
                        Sense::Aspect);
        });
  }

  /// A text, a class or a callee of the condition may be named too.
  bool mentionsConstant(const Code &Value, Span Name) const {
    return (!Value.is(Code::Form::Variable) &&
            !Said.placesOf(Value.Name, Name).empty() &&
            (!Value.is(Code::Form::Constant) ||
             Said.written(Name) == Value.Name)) ||
           llvm::any_of(Value.Parts, [&](const Code &Part) {
             return mentionsConstant(Part, Name);
           });
  }

  /// Whether the other check asks the same of its variable and names it, while
  /// this one names none of its own. Then even "shape" is that variable.
  bool isCopyOf(const Stranger &Other) const {
    const Reading *Tester = Other.Tester;
    const Subject &Theirs = Other.Thing;
    const auto MayBeMeant = [&](const Subject *Mine) {
      return Mine->comesFrom(Theirs) ||
             llvm::all_of(partsOf(Theirs.name()), [&](const std::string &Part) {
               return llvm::any_of(partsOf(Mine->name()), [&](StringRef Own) {
                 return abbreviates(Own, Part) &&
                        (Own.size() > 1 || Own == Part);
               });
             });
    };
    const auto IsAskedAlike = [&](const Subject *Mine) {
      return Mine->Node->is(Code::Form::Variable) &&
             (Claim.isTwinOf(*Tester, *Mine, Theirs) ||
              (Mine->IsParameter && Theirs.IsParameter && Own.size() == 1)) &&
             Mine->facet().empty() == Theirs.facet().empty() &&
             !spells(*Mine, {Said.size(), Said.size()});
    };
    return Tester && Theirs.Node->is(Code::Form::Variable) &&
           !Tester->Said.placesOf(Theirs.name(), Tester->Said.all()).empty() &&
           llvm::none_of(Own, MayBeMeant) && llvm::any_of(Own, IsAskedAlike);
  }

  /// Where the message names \p Other, and cannot mean anything of its own.
  std::vector<Span> placesOf(const Stranger &Named) const {
    const Subject &Other = Named.Thing;
    std::vector<Span> Places = Claim.placesOf(Other, Said.all());
    if (Other.IsIndex || Places.empty() ||
        llvm::any_of(Claim.Tested, [&](const Subject &Mine) {
          // A parameter has a name of its own, whatever else goes into it.
          const Kin Related = kinOf(Mine, Other);
          return Related == Kin::Same ||
                 (Related == Kin::Derived && !Mine.IsParameter &&
                  !Other.comesFrom(Mine));
        }))
      return {};
    llvm::erase_if(Places, [&](Span Name) {
      const bool IsProse =
          !Said.isCode(Name) && !Said.anyOf(Name, [](const Word &Each) {
            return llvm::any_of(Each.Parts, [](StringRef Part) {
              return !means(Part, Sense::Commonplace, Sense::Filler,
                            Sense::Grammar);
            });
          });
      const bool Opens = Name.Begin == 0 && isExact(Name, Other) &&
                         llvm::any_of(Own, std::mem_fn(&Subject::IsParameter));
      // An element has come from there by ways that are not all seen.
      const bool IsWhole =
          Said[Name.Begin - 1].is("of") &&
          lists("element elements item items", Said[Name.Begin - 2].Text) &&
          llvm::none_of(Own, std::mem_fn(&Subject::IsParameter));
      if (isPlaceholder(Said, Name) ||
          (isQualified(Said, Name) && Other.Node->is(Code::Form::Variable)))
        return true;
      if (isExact(Name, Other) && !labelledBy(Name) && isCopyOf(Named))
        return IsWhole;
      return (IsProse && !Opens) || IsWhole || mayMeanOwn(Name) ||
             addsTo(Name, Other);
    });
    return Places;
  }

  /// The tested thing that the value after \p Name is, if any.
  const Subject *labelledBy(Span Name) const {
    const std::optional<unsigned> Index = holeLabelledBy(Said, Name);
    const Filling *Hole = Index ? Claim.fillingAt(*Index) : nullptr;
    const Subject *Printed = Hole ? Hole->sole() : nullptr;
    for (const Subject *Mine : Own)
      if (Printed && kinOf(*Mine, *Printed) == Kin::Same)
        return Mine;
    return nullptr;
  }

  /// Whether the message has the very name of \p Mine, and not as a class's.
  bool spells(const Subject &Mine, Span Except) const {
    return llvm::any_of(Said.placesOf(Mine.name(), Said.all()), [&](Span Name) {
      return Name.Begin != Except.Begin &&
             !contains(Claim.Of.Condition,
                       {Code::Form::Constant, Said.written(Name).str()});
    });
  }

  /// The tested things of which the message says nothing, apart from \p Wrong.
  std::vector<const Subject *> unnamed(const Subject &Other, Span Wrong) const {
    const Span Clause = Said.clauseAround(Wrong.Begin);
    const auto IsDescribed = [&](const Subject &Mine) {
      // Users do not know a local by its name, so the message may describe it.
      const Span Within =
          Mine.IsParameter ? Span{Clause.Begin, Wrong.End + 1} : Said.all();
      return !Claim.placesOf(Mine, Said.all()).empty() ||
             Claim.alludesTo(Mine, {Within.Begin, Wrong.Begin}, &Other) ||
             Claim.alludesTo(Mine, {Wrong.End, Within.End}, &Other);
    };
    // A variable's name, letter for letter, is no such description.
    const bool IsVariable = Said.written(Wrong).trim('_') == Other.name() &&
                            (Said.isCode(Wrong) || Wrong.Begin == Clause.Begin);
    std::vector<const Subject *> Found;
    for (const Subject *Mine : Own)
      if (IsVariable ? !spells(*Mine, Wrong) : !IsDescribed(*Mine))
        Found.push_back(Mine);
    return Found;
  }

  bool isTestedAround(const Subject &Other) const {
    return llvm::any_of(Claim.Of.Around, [&](const Code &Branch) {
      return llvm::any_of(Claim.subjectsOf(Branch), [&](const Subject &Each) {
        return kinOf(Each, Other) == Kin::Same;
      });
    });
  }

  bool prints(const Subject &Thing) const {
    return llvm::any_of(Claim.Fillings, [&](const Filling &Hole) {
      return Hole.sole() && kinOf(*Hole.sole(), Thing) == Kin::Same;
    });
  }

  bool isExact(Span Name, const Subject &Thing) const {
    return llvm::is_contained(Thing.Names, Said.written(Name).trim('_'));
  }

  /// The check has the form of another, whose message names what it tests.
  std::optional<Slip> copiedName(const Stranger &Other,
                                 llvm::ArrayRef<Span> Places) const {
    const Reading *Tester = Other.Tester;
    if (!Tester || Tester->placesOf(Other.Thing, Tester->Said.all()).empty())
      return std::nullopt;
    for (const Span Name : Places)
      for (const Subject *Mine : unnamed(Other.Thing, Name))
        if (Claim.isTwinOf(*Tester, *Mine, Other.Thing) &&
            (isAccused(Claim, Name) ||
             (Said.isCode(Name) &&
              !Claim.alludesTo(*Mine, {Name.End, Said.size()}, &Other.Thing)) ||
             Tester->Of.Message.Text == Claim.Of.Message.Text))
          return describe(Other, Places, *Mine, Ground::CopiedName, true);
    return std::nullopt;
  }

  /// A bare `rank` may be that of \p Thing, and `shape[0]` may be the very
  /// dimension that a `batch_size` holds.
  static bool isMeasureOf(const Subject &Mine, const Subject &Thing) {
    const auto IsItem = [](const Subject &Each) {
      return !Each.facet().empty() &&
             Each.facet().back().What == Step::Role::Item;
    };
    return (Mine.IsParameter && means(Mine.name(), Sense::Rank) &&
            Thing.Whole != Thing.Node) ||
           (IsItem(Mine) && Mine.Whole != Mine.Node &&
            Thing.Whole == Thing.Node &&
            (IsItem(Thing) ||
             means(splitNames(Thing.name()).back(), Sense::Count)));
  }

  /// It blames something else, and says nothing of what it tests.
  std::optional<Slip> accusedName(const Stranger &Other,
                                  llvm::ArrayRef<Span> Places) const {
    const Subject &Thing = Other.Thing;
    for (const Span Name : Places) {
      const std::vector<const Subject *> Unnamed = unnamed(Thing, Name);
      if (Unnamed.empty())
        continue;
      const Subject &Mine = *Unnamed.front();
      const bool IsExact = isExact(Name, Thing);
      // The "count of rows" may be what a short name holds.
      const bool IsOwner =
          Said[Name.Begin - 1].is("of") && !isPadding(Said[Name.Begin - 2]);
      const bool IsAlone =
          IsExact && !IsOwner && Other.Tester && Unnamed.size() == Own.size() &&
          !prints(Thing) && isInComplaint(Said, Name) &&
          (prints(Mine) || (Mine.IsParameter && Other.Thing.IsParameter &&
                            Said.size() < LongestTerse)) &&
          !Claim.alludesTo(Mine, {0, Name.Begin}) &&
          !Claim.alludesTo(Mine, {Name.End, Said.size()});
      if ((!isAccused(Claim, Name) && !IsAlone) ||
          (isTestedAround(Thing) && !prints(Mine)))
        continue;
      // A slot may be where a local came from, by ways that are not all seen.
      if (isMeasureOf(Mine, Thing) ||
          (isKey(Thing) && !isKey(Mine) && Claim.Tested.size() > 1 &&
           llvm::none_of(Own, std::mem_fn(&Subject::IsParameter)) &&
           !prints(Mine)))
        continue;
      // A flag may stand for anything, and so may what was filled out of sight.
      const bool IsFlag = llvm::any_of(Claim.Atoms, [&](const Atom &Part) {
        return Part.Node == Mine.Node && Claim.Of.What != Claim::Kind::Label;
      });
      const bool IsWhole = llvm::any_of(Thing.Names, [&](StringRef Each) {
        return Each.equals_insensitive(Said.written(Name));
      });
      const bool IsClear = (Said.isCode(Name) &&
                            !Claim.alludesTo(Mine, {Name.End, Said.size()})) ||
                           (prints(Mine) && (IsWhole || Said.isCode(Name)));
      if (!IsExact && (Mine.IsOpaque || IsFlag || !IsClear))
        continue;
      if (Other.Tester)
        return describe(Other, Places, Mine, Ground::NeighboursName,
                        Own.size() == 1);
      if (Mine.IsParameter && Unnamed.size() == 1 && !IsFlag &&
          (IsExact || prints(Mine)))
        return describe(Other, Places, Mine, Ground::OtherParameter,
                        Own.size() == 1);
    }
    return std::nullopt;
  }

  /// "depth({})" before the height.
  std::optional<Slip> strayLabel(const Stranger &Other, Span Name) const {
    const Subject *Mine = labelledBy(Name);
    const Reading *Tester = Other.Tester;
    if (!Mine || (!Tester && !Mine->IsParameter))
      return std::nullopt;
    const unsigned Index = *holeLabelledBy(Said, Name);
    const Word &Before = Said[Name.Begin - 1];
    const bool StandsAlone =
        isPadding(Before) ||
        Before.means(Sense::Received, Sense::Turn, Sense::Grammar);
    const bool IsName =
        (isExact(Name, Other.Thing) &&
         !Said[Name.Begin].means(Sense::Identifier)) ||
        Said.written(Name).size() == 1 ||
        (Tester && haveSameForm(Claim.Of.Condition, Tester->Of.Condition));
    // One value may well be two things at once.
    const bool IsRepeated =
        llvm::count_if(Claim.Fillings, [&](const Filling &Hole) {
          return Hole.Of.Value == Claim.fillingAt(Index)->Of.Value;
        }) > 1;
    if ((Said.isCode(Name) || (IsName && StandsAlone)) && !IsRepeated &&
        !Claim.alludesTo(*Mine, labelBefore(Said, Index), &Other.Thing))
      return describe(Other, {Name}, *Mine, Ground::OtherLabel, true);
    return std::nullopt;
  }

  std::optional<Slip> judge(const Stranger &Other) const {
    const std::vector<Span> Places = placesOf(Other);
    std::optional<Slip> Wrong;
    if (llvm::any_of(Places, [&](Span Each) { return !labelledBy(Each); })) {
      Wrong = copiedName(Other, Places);
      if (!Wrong)
        Wrong = accusedName(Other, Places);
    }
    for (unsigned I = 0; I < Places.size() && !Wrong; ++I)
      Wrong = strayLabel(Other, Places[I]);
    return Wrong;
  }

  /// Whether a name outside \p Places has come along from the other check: its
  /// index, or any code from another function.
  bool keepsCopiedName(const Stranger &Other,
                       llvm::ArrayRef<Span> Places) const {
    const Reading *Tester = Other.Tester;
    for (unsigned I = 0; Tester && I < Said.size(); ++I) {
      const Span Name{I, I + 1};
      const auto IsTheirs = [&](const Subject &Each) {
        return Each.IsIndex && isExact(Name, Each);
      };
      if (Said[I].isName() && !mayMeanOwn(Name) &&
          llvm::none_of(Places, [&](Span Each) { return Each.contains(I); }) &&
          (&Tester->Function == &Claim.Function
               ? llvm::any_of(Tester->Tested, IsTheirs)
               : splitNames(Said.written(Name)).size() > 1))
        return true;
    }
    return false;
  }

  Slip describe(const Stranger &Other, llvm::ArrayRef<Span> Places,
                const Subject &Mine, Ground Why, bool IsClear) const {
    const std::string Wrong = quote(Said, Places.front());
    std::vector<Edit> Edits;
    // Where the values are the other's too, the condition may well be wrong.
    IsClear &= Why == Ground::OtherLabel ||
               llvm::none_of(Claim.Fillings, [&](const Filling &Hole) {
                 return Hole.sole() &&
                        kinOf(*Hole.sole(), Other.Thing) == Kin::Same &&
                        kinOf(*Hole.sole(), Mine) != Kin::Same;
               });
    IsClear &= !keepsCopiedName(Other, Places);
    for (const Span Name : Places) {
      const std::string Right = nameFor(Said, Name, Other.Thing, Mine);
      const std::vector<Edit> One = reword(Claim, Name, Right);
      IsClear &= !One.empty() && !Right.empty();
      llvm::append_range(Edits, One);
    }
    std::string Clue = "both are parameters";
    if (Other.Tester)
      Clue = (Why == Ground::CopiedName ? "copied from "
                                        : "'" + Wrong + "' is tested in ") +
             Other.Tester->line();
    return {
        Why,
        Why == Ground::OtherLabel
            ? fmt::format("the message labels '{}' as '{}'",
                          Claim.File.spell(*Mine.Node), Wrong)
            : fmt::format("the message names '{}' where the check tests '{}'",
                          Wrong,
                          Mine.Node->is(Code::Form::Variable)
                              ? Claim.File.spell(*Mine.Node)
                              : Mine.name()),
        mendMessage(IsClear ? Edits : std::vector<Edit>()), Clue};
  }

  const Reading &Claim;
  const Prose &Said;
  /// What the message is expected to name.
  std::vector<const Subject *> Own;
};

} // namespace

std::optional<Slip> strayName(const Reading &Claim) {
  const std::optional<Slip> Wrong = StrayNameFinder(Claim).find();
  return Wrong ? Wrong : copiedWord(Claim);
}

} // namespace paddle_tidy::claim
