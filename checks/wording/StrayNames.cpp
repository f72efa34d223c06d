#include "checks/wording/Accusation.h"
#include "checks/wording/Mentions.h"
#include "checks/wording/Rules.h"

#include "llvm/ADT/STLExtras.h"
#include <fmt/format.h>

namespace paddle_tidy::claim {

using Form = Code::Form;

/// A field or a key means the same in each function of the file.
static bool isShared(const Subject &Thing, const Reading &In) {
  return !Thing.Node->is(Form::Variable) ||
         (!Thing.IsParameter && In.Finder.flowsInto(Thing.name(), ~0U).empty());
}

namespace {

class StrayNameFinder {
public:
  explicit StrayNameFinder(const Reading &Claim)
      : Claim(Claim), Said(Claim.Said) {}

  std::optional<Slip> find() const {
    if (Claim.Tested.empty() || Said.size() == 0)
      return std::nullopt;
    for (const Reading *Other : Claim.neighbours())
      for (const Subject &Theirs : Other->Tested) {
        std::optional<Slip> Wrong = judge(Theirs, Other);
        const Code &Root = rootOf(*Theirs.Node);
        if (!Wrong && &Root != Theirs.Node && !Theirs.IsIndex &&
            Root.is(Form::Variable) && hasWord(Root.Name))
          Wrong = judge(Claim.subjectsOf(Root).front(), Other);
        if (Wrong)
          return Wrong;
      }
    for (const std::string &Name : Claim.Function.Parameters) {
      const Code Parameter{Form::Variable, Name};
      if (Said.placesOf(Name, Said.all()).empty())
        continue;
      if (std::optional<Slip> Wrong =
              judge(Claim.subjectsOf(Parameter).front(), nullptr))
        return Wrong;
    }
    return inOtherFunctions();
  }

private:
  bool hasWord(StringRef Name) const {
    return llvm::any_of(Said.placesOf(Name, Said.all()),
                        [&](Span Each) { return Said.written(Each) == Name; });
  }

  std::optional<Slip> inOtherFunctions() const {
    for (unsigned I = 0; I < Said.size(); ++I) {
      if (!Said[I].isName() || !Said.isCode({I, I + 1}))
        continue;
      for (const Reading *Other : Claim.File.naming(Said[I]))
        for (const Subject &Theirs : Other->Tested)
          if (&Other->Function != &Claim.Function && isShared(Theirs, *Other) &&
              !Said.placesOf(Theirs.name(), {I, I + 1}).empty() &&
              llvm::any_of(Claim.Tested, [&](const Subject &Mine) {
                return !Mine.IsIndex && isShared(Mine, Claim) &&
                       (Claim.isTwinOf(*Other, Mine, Theirs) ||
                        (isKey(Mine) && isKey(Theirs)));
              }))
            if (std::optional<Slip> Wrong = judge(Theirs, Other))
              return Wrong;
    }
    return std::nullopt;
  }

  /// Whether the words at \p Name are in the condition: as a variable, a text,
  /// a class or a callee.
  bool isInCondition(const Code &Value, Span Name) const {
    const StringRef Spelled = Said.written(Name).trim('_');
    const StringRef Own = StringRef(Value.Name).trim('_');
    return (Value.is(Form::Constant)   ? Spelled == Own
            : Value.is(Form::Variable) ? Spelled.equals_insensitive(Own)
                                       : !Said.placesOf(Own, Name).empty()) ||
           llvm::any_of(Value.Parts, [&](const Code &Part) {
             return isInCondition(Part, Name);
           });
  }

  /// "input_index" is not `index_num`, though each has a commonplace part.
  bool addsTo(Span Name, const Subject &Thing) const {
    return Name.size() == 1 &&
           Thing.Origins.count(Said[Name.Begin].Text) == 0 &&
           llvm::any_of(partsOf(Said.written(Name)), [&](StringRef Part) {
             return Thing.Origins.count(Part) == 0 &&
                    !means(Part, Sense::Shape, Sense::Count, Sense::Rank,
                           Sense::Aspect);
           });
  }

  std::vector<Span> placesOf(const Subject &Thing) const {
    std::vector<Span> Places =
        Thing.IsIndex ? std::vector<Span>() : Claim.placesOf(Thing, Said.all());
    // An element has come from there by ways that are not all seen.
    const auto IsContainer = [&](Span Name) {
      return Said[Name.Begin - 1].is("of") &&
             lists("element elements item items", Said[Name.Begin - 2].Text) &&
             llvm::none_of(Claim.Tested, std::mem_fn(&Subject::IsParameter));
    };
    llvm::erase_if(Places, [&](Span Name) {
      return isPlaceholder(Said, Name) || IsContainer(Name) ||
             (isQualified(Said, Name) && Thing.Node->is(Form::Variable)) ||
             isInCondition(Claim.Of.Condition, Name) || addsTo(Name, Thing);
    });
    return Places;
  }

  std::optional<Slip> judge(const Subject &Thing, const Reading *Tester) const {
    std::vector<Span> Places = placesOf(Thing);
    std::optional<Slip> OfLabel;
    for (const Span Name : Places) {
      const Mention Stray{Claim, Name, Thing, Tester};
      const std::optional<Displacement> Found = proveStray(Stray);
      if (Found && Found->Why != Ground::OtherLabel) {
        // As the first word of "Input(Input)".
        llvm::erase_if(Places, [&](Span Each) {
          const Mention Other{Claim, Each, Thing, Tester};
          return (Other.isProse() && !Stray.isProse()) ||
                 (Said.written(Each) != Said.written(Name) &&
                  Other.tieTo(Found->Meant) != Tie::None);
        });
        return describe(Stray, Places, *Found);
      }
      if (Found && !OfLabel)
        OfLabel = describe(Stray, {Name}, *Found);
    }
    return OfLabel;
  }

  /// Whether a name outside \p Places has come along from the other check: its
  /// index, or any code from another function.
  bool keepsCopiedName(const Mention &Stray,
                       llvm::ArrayRef<Span> Places) const {
    const Reading *Tester = Stray.Tester;
    for (unsigned I = 0; Tester && I < Said.size(); ++I) {
      const Span Name{I, I + 1};
      const auto IsTheirs = [&](const Subject &Each) {
        return Each.IsIndex && Mention{Claim, Name, Each, Tester}.isExact();
      };
      const auto MayBeOwn = [&](const Subject &Mine) {
        return Mention{Claim, Name, Stray.Thing, Tester}.tieTo(Mine) !=
               Tie::None;
      };
      if (Said[I].isName() && !isInCondition(Claim.Of.Condition, Name) &&
          llvm::none_of(Places, [&](Span Each) { return Each.contains(I); }) &&
          (&Tester->Function == &Claim.Function
               ? llvm::any_of(Tester->Tested, IsTheirs)
               : splitNames(Said.written(Name)).size() > 1) &&
          llvm::none_of(Claim.Tested, MayBeOwn))
        return true;
    }
    return false;
  }

  /// Whether a new name alone would leave a wrong label: `x[0]` for a value
  /// with no such item, or one of two that have changed places.
  bool spoilsLabel(Span Name, const Subject &Mine) const {
    const auto LabelsOther = [&](Span Each) {
      const std::optional<unsigned> Index = holeLabelledBy(Said, Each);
      const Filling *Hole = Index ? Claim.fillingAt(*Index) : nullptr;
      return Hole && Hole->sole() && kinOf(*Hole->sole(), Mine) != Kin::Same;
    };
    return (Said[Name.End].is("[") && Said.isAttached(Name.End) &&
            !Said[Name.End + 1].isHole() && !isQuotedAs(Claim, Name, Mine)) ||
           llvm::any_of(Claim.placesOf(Mine, Said.all()), LabelsOther);
  }

  Slip describe(const Mention &Stray, llvm::ArrayRef<Span> Places,
                const Displacement &Found) const {
    const Subject &Mine = Found.Meant;
    const bool IsLabel = Found.Why == Ground::OtherLabel;
    // Where the values are the other's too, the condition may well be wrong.
    const bool PrintsOther =
        llvm::any_of(Claim.Fillings, [&](const Filling &Hole) {
          return Hole.sole() && kinOf(*Hole.sole(), Stray.Thing) == Kin::Same &&
                 kinOf(*Hole.sole(), Mine) != Kin::Same;
        });
    bool IsClear = Found.IsClear &&
                   !(IsLabel ? spoilsLabel(Stray.Name, Mine) : PrintsOther) &&
                   !keepsCopiedName(Stray, Places);
    std::vector<Edit> Edits;
    for (const Span Name : Places) {
      const std::string Right = nameFor(Said, Name, Stray.Thing, Mine);
      const std::vector<Edit> One = reword(Claim, Name, Right);
      IsClear &= !One.empty() && !Right.empty();
      llvm::append_range(Edits, One);
    }
    const std::string Wrong = quote(Said, Stray.Name);
    std::string Clue = "both are parameters";
    if (Stray.Tester)
      Clue =
          (Found.Why == Ground::CopiedName ? "copied from "
                                           : "'" + Wrong + "' is tested in ") +
          Stray.Tester->line();
    return {
        Found.Why,
        IsLabel
            ? fmt::format("the message labels '{}' as '{}'",
                          Claim.File.spell(*Mine.Node), Wrong)
            : fmt::format(
                  "the message names '{}' where the check tests '{}'", Wrong,
                  Mine.Node->is(Form::Variable) ? Claim.File.spell(*Mine.Node)
                                                : Mine.name()),
        mendMessage(IsClear ? Edits : std::vector<Edit>()), Clue};
  }

  const Reading &Claim;
  const Prose &Said;
};

} // namespace

std::optional<Slip> strayName(const Reading &Claim) {
  const std::optional<Slip> Wrong = StrayNameFinder(Claim).find();
  return Wrong ? Wrong : copiedWord(Claim);
}

} // namespace paddle_tidy::claim
