#include "checks/wording/Ties.h"

#include "checks/wording/Mentions.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy::claim {

using llvm::StringRef;

/// `out` may be short for "output".
static bool areAlike(StringRef One, StringRef Other) {
  constexpr size_t ShortestStem = 3;
  return One == Other || (std::min(One.size(), Other.size()) >= ShortestStem &&
                          (One.starts_with(Other) || Other.starts_with(One)));
}

bool Mention::isExact() const {
  return llvm::is_contained(Thing.Names, Claim.Said.written(Name).trim('_'));
}

bool Mention::isVariable() const {
  return Claim.Said.written(Name).trim('_') == Thing.name() && !isKey(Thing);
}

bool Mention::isProse() const {
  return !Claim.Said.isCode(Name) &&
         !Claim.Said.anyOf(Name, [](const Word &Each) {
           return llvm::any_of(Each.Parts, [](StringRef Part) {
             return !means(Part, Sense::Commonplace, Sense::Filler,
                           Sense::Grammar);
           });
         });
}

bool Mention::isAliasOf(const Subject &Tested) const {
  const std::vector<Path> Own =
      (Tester ? Tester : &Claim)->subjectsOf(*Thing.Node).back().Sources;
  const std::vector<Path> Bare = Claim.subjectsOf(*Tested.Node).back().Sources;
  return llvm::any_of(Own, [&](const Path &Each) {
    return llvm::is_contained(Tested.Sources, Each) ||
           llvm::is_contained(Bare, Each);
  });
}

bool Mention::isKeyedIn(const Subject &Tested) const {
  const Code *Made = Tested.Definition;
  return Made && Made->is(Code::Form::Method) &&
         Made->Parts.back().is(Code::Form::Text) &&
         rootOf(*Made) == *Thing.Node;
}

/// Whether \p Name has \p Parts, in that order.
static bool hasParts(StringRef Name, llvm::ArrayRef<std::string> Parts) {
  for (const std::string &Each : partsOf(Name))
    if (!Parts.empty() && areAlike(Each, Parts.front()))
      Parts = Parts.drop_front();
  return Parts.empty();
}

Tie Mention::tieTo(const Subject &Tested) const {
  const StringRef Spelled = Claim.Said.written(Name);
  const bool IsVariable = isVariable();
  // Only a variable's exact name is told from another by a commonplace part.
  const std::vector<std::string> Parts =
      IsVariable ? partsOf(Spelled) : telling(Spelled);
  std::string Written;
  for (const Step &Each : Tested.Written)
    Written += Each.Text + "_";
  // As the `b` of `b_dims` is for "bias".
  const auto IsShortFor = [&](StringRef Part) {
    return Parts.size() == 1 && StringRef(Parts.front()).starts_with(Part);
  };
  if (hasParts(Written, Parts) ||
      (!isProse() && llvm::any_of(telling(Tested.name()), IsShortFor)))
    return Tie::Name;
  // A parameter has a name of its own, whatever else goes into it.
  if (Tested.IsParameter && IsVariable)
    return !Thing.IsParameter && Thing.Sources.size() == 1 && isAliasOf(Tested)
               ? Tie::Read
               : Tie::None;
  if (llvm::any_of(Tested.Names,
                   [&](StringRef Each) { return hasParts(Each, Parts); }))
    return Tie::Read;

  const Kin Related = kinOf(Tested, Thing);
  if (Tested.Variables.count(Thing.name()) != 0) {
    if (IsVariable && isKeyedIn(Tested))
      return Tie::None;
    if (Related == Kin::Same)
      return Tie::Read;
    return IsVariable && !Thing.IsParameter &&
                   !Claim.Finder.flowsInto(Thing.name(), ~0U).empty()
               ? Tie::Local
               : Tie::Public;
  }
  // An element or a side of the tested thing is not that thing.
  if (Related == Kin::Same && (!IsVariable || isAliasOf(Tested)))
    return Tie::Read;
  const auto IsOrigin = [&](StringRef Part) {
    return llvm::any_of(Tested.Origins, [&](StringRef Own) {
      return IsVariable ? Own == Part : areAlike(Own, Part);
    });
  };
  const bool HasGoneIn =
      IsVariable ? Parts.size() == 1 && IsOrigin(Parts.front())
                 : llvm::all_of(Parts, IsOrigin) ||
                       (Related == Kin::Derived && !Thing.comesFrom(Tested));
  return HasGoneIn || Tested.Origins.count(Spelled.lower()) != 0 ? Tie::Public
                                                                 : Tie::None;
}

bool Mention::leavesNameTo(const Subject &Tested) const {
  const Prose &Said = Claim.Said;
  return llvm::any_of(Said.placesOf(Tested.name(), Said.all()), [&](Span Own) {
    const StringRef Spelled = Said.written(Own);
    // The "Layer" of "x must be a Layer" is a class, and not `layer`.
    const bool IsClass =
        contains(Claim.Of.Condition, {Code::Form::Constant, Spelled.str()}) ||
        (isVariable() && Own.Begin > Name.Begin && Own.size() == 1 &&
         llvm::isUpper(Spelled.front()) &&
         llvm::isLower(Tested.name().front()) && !Said.isCode(Own));
    return Spelled != Said.written(Name) && !isQualified(Said, Own) && !IsClass;
  });
}

} // namespace paddle_tidy::claim
