#include "checks/wording/Rules.h"

#include "llvm/ADT/STLExtras.h"
#include <fmt/format.h>

namespace paddle_tidy::claim {

using Form = Code::Form;

/// Otherwise a branch before or around the check may have taken the other
/// choices.
static bool isOnlyTestOf(const Reading &Claim, const Code &Value) {
  return llvm::all_of(Claim.subjectsOf(Value), [&](const Subject &Own) {
    const auto IsOwn = [&](const Subject &Other) {
      return kinOf(Own, Other) == Kin::Same;
    };
    return Claim.Finder.flowsInto(Own.Written.front().Text, ~0U).empty() &&
           llvm::none_of(Claim.Of.Around,
                         [&](const Code &Branch) {
                           return llvm::any_of(Claim.subjectsOf(Branch), IsOwn);
                         }) &&
           llvm::none_of(Claim.neighbours(), [&](const Reading *Other) {
             return llvm::any_of(Other->Tested, IsOwn);
           });
  });
}

/// The value that the check allows nothing but some texts for, and those.
static const Code *choicesOf(const Reading &Claim, Words &Allowed) {
  const Code *Value = nullptr;
  for (const Atom &Part : Claim.Atoms) {
    const Code &Node = *Part.Node;
    const bool Admits = Part.Wanted ? Node.is("==") || Node.is("in")
                                    : Node.is("!=") || Node.is("not in");
    if (!Admits || (Value && !(*Value == Node.Parts.front())))
      return nullptr;
    Value = &Node.Parts.front();
    const Code &Right = Node.Parts.back();
    for (const Code &Each :
         Right.is(Form::List) ? llvm::ArrayRef(Right.Parts) : Right) {
      if (!Each.is(Form::Text))
        return nullptr;
      Allowed.insert(StringRef(Each.Name).lower());
    }
  }
  return Value;
}

/// The quoted words of "must be 'sum', 'mean' or 'max'".
static std::vector<unsigned> offersIn(const Prose &Said) {
  const auto IsQuoted = [&](unsigned I) {
    return Said[I].isName() && lists("' \" `", Said[I - 1].Text) &&
           Said[I + 1].is(Said[I - 1].Text);
  };
  unsigned I = 0;
  while (I < Said.size() && !Said[I].means(Sense::Must, Sense::Expects) &&
         !Said[I].is("only"))
    ++I;
  for (; I < Said.size() && !IsQuoted(I); ++I)
    if (Said[I].is("not") || (Said.endsClause(I) && !Said[I].is(":")))
      return {};
  std::vector<unsigned> Offers;
  while (IsQuoted(I)) {
    Offers.push_back(I);
    for (I += 2; lists(", or and", Said[I].Text);)
      ++I;
    ++I;
  }
  return Offers;
}

static std::optional<Slip> rejectedText(const Reading &Claim) {
  Words Allowed;
  const Code *Value = choicesOf(Claim, Allowed);
  if (!Value)
    return std::nullopt;
  std::vector<unsigned> Offers = offersIn(Claim.Said);
  const size_t Offered = Offers.size();
  llvm::erase_if(Offers, [&](unsigned I) {
    return Allowed.count(Claim.Said[I].Text) != 0 ||
           Claim.Said[I].means(Sense::Null);
  });
  if (Offers.empty() || Offers.size() == Offered ||
      !isOnlyTestOf(Claim, *Value))
    return std::nullopt;
  return Slip{Ground::OtherChoice,
              fmt::format("the message offers '{}', but the check rejects it",
                          quote(Claim.Said, {Offers[0], Offers[0] + 1}))};
}

/// "n must be a string", over `isinstance(n, int)`.
static std::optional<Slip> rejectedType(const Reading &Claim) {
  const Code &Call = *Claim.Atoms.front().Node;
  const Prose &Said = Claim.Said;
  if (Claim.Atoms.size() > 1 || !Claim.Atoms.front().Wanted ||
      !Call.is(Form::Function) || Call.Name != "isinstance" ||
      Call.Parts.size() != 2)
    return std::nullopt;
  const Code &Classes = Call.Parts.back();
  for (const Demand &Wish : demandsIn(Said)) {
    const StringRef Wished = typeCalled(Said[Wish.Object.Begin].Text);
    const auto MayPass = [&](const Code &Class) {
      // A bool is an int, and "list" is loosely said of any sequence.
      const auto AreBoth = [&](StringRef Kin) {
        return lists(Kin, Class.Name) && lists(Kin, Wished);
      };
      return typeCalled(Class.Name) != Class.Name || Class.Name.empty() ||
             AreBoth("bool int") || AreBoth("list tuple") ||
             Said.anyOf(Said.all(), [&](const Word &Each) {
               return typeCalled(Each.Text) == Class.Name;
             });
    };
    const bool IsAlone = !Said.anyOf(
        {Wish.Object.Begin + 1, Wish.Object.End},
        [](const Word &Each) { return Each.isName() && !Each.is("type"); });
    if (!Wished.empty() && IsAlone && Wish.Kind == Relation::Equal &&
        !Wish.GoesOn && Said[Wish.Object.End + 1].Text != "or" &&
        typeCalled(Said[Wish.Object.End + 1].Text).empty() &&
        llvm::none_of(Classes.is(Form::List) ? llvm::ArrayRef(Classes.Parts)
                                             : Classes,
                      MayPass) &&
        isOnlyTestOf(Claim, Call.Parts.front()))
      return Slip{
          Ground::OtherChoice,
          fmt::format("the message demands '{}', but the check asks for {}",
                      quote(Said, {Wish.Object.Begin, Wish.Object.Begin + 1}),
                      Claim.File.spell(Classes))};
  }
  return std::nullopt;
}

std::optional<Slip> rejectedChoice(const Reading &Claim) {
  if (Claim.Of.What != Claim::Kind::Check || Claim.Atoms.empty())
    return std::nullopt;
  const std::optional<Slip> Wrong = rejectedText(Claim);
  return Wrong ? Wrong : rejectedType(Claim);
}

} // namespace paddle_tidy::claim
