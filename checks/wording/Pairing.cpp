#include "checks/wording/Pairing.h"

#include "checks/wording/Rules.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy::claim {

bool isLabelled(const Reading &Claim, const Filling &Hole, const Subject &Thing,
                const Subject &Rival) {
  const Span Label = labelBefore(Claim.Said, Hole.Index);
  const std::vector<Span> Theirs = Claim.placesOf(Rival, Label);
  return llvm::any_of(Claim.placesOf(Thing, Label), [&](Span Name) {
    return holeLabelledBy(Claim.Said, Name) == Hole.Index &&
           llvm::none_of(Theirs, [&](Span Other) {
             return Other.Begin <= Name.Begin && Other.End >= Name.End;
           });
  });
}

bool isNamedApart(const Reading &Claim, const Subject &Thing,
                  const Subject &Rival) {
  const Prose &Said = Claim.Said;
  return llvm::any_of(Claim.placesOf(Thing, Said.all()), [&](Span Name) {
    return Claim.placesOf(Rival, Name).empty() &&
           (Said.isCode(Name) || !Said[Name.Begin].means(Sense::Commonplace));
  });
}

bool followsReport(const Prose &Said, unsigned Index) {
  for (unsigned I = Index - 1; I < Said.size(); --I) {
    const Word &Each = Said[I];
    if (Each.means(Sense::Received, Sense::Turn))
      return I > 0;
    if (Each.is("not") && Said[I - 1].is(","))
      return true;
    if (Each.is(".") ||
        (Each.isName() &&
         !Each.means(Sense::Filler, Sense::Contrast, Sense::Shape, Sense::Count,
                     Sense::Rank, Sense::Aspect)))
      break;
  }
  return false;
}

static bool isStated(const Prose &Said, unsigned Index) {
  unsigned Before = Index - 1;
  while (lists("' \" ` :", Said[Before].Text) && Before < Said.size())
    --Before;
  unsigned After = Index + 1;
  while (lists("' \" ` ) ]", Said[After].Text))
    ++After;
  return lists("is are = ( [ than to be", Said[Before].Text) ||
         Said[Index - 1].is(":") || Said[Before - 1].means(Sense::Faulty) ||
         Said[Before].means(Sense::Count, Sense::Rank, Sense::Shape) ||
         Said[After].means(Sense::Predicate) || Said[After].is("vs") ||
         Said[After].is("!=");
}

bool isPrinted(const Reading &Claim, const Code &Value) {
  return llvm::any_of(Claim.Fillings, [&](const Filling &Hole) {
    return contains(Hole.Of.Value, Value);
  });
}

bool isPrintedItself(const Reading &Claim, const Subject &Tested) {
  return llvm::any_of(Claim.Fillings, [&](const Filling &Hole) {
    return contains(Hole.Of.Value, *Tested.Whole) &&
           llvm::none_of(Hole.Subjects, [&](const Subject &Each) {
             return Each.IsIndex && *Each.Whole == *Tested.Whole;
           });
  });
}

bool isShown(const Reading &Claim, const Subject &Thing, Kin AtLeast,
             const Filling *Except) {
  return llvm::any_of(Claim.Fillings, [&](const Filling &Hole) {
    return &Hole != Except &&
           llvm::any_of(Hole.Subjects, [&](const Subject &Each) {
             return !Each.IsIndex && kinOf(Each, Thing) <= AtLeast;
           });
  });
}

bool hasModal(const Prose &Said, Span Words) {
  return Said.anyOf(Words, [](const Word &Each) {
    return Each.means(Sense::Must, Sense::MustNot);
  });
}

bool isIdentifier(const Subject &Printed) {
  // An element of `names` is a name.
  const auto Last =
      llvm::find_if(llvm::reverse(Printed.Written),
                    [](const Step &Each) { return !Each.Text.empty(); });
  const std::vector<std::string> Parts =
      splitNames(Last == Printed.Written.rend() ? "" : Last->Text);
  return !Parts.empty() && means(Parts.back(), Sense::Identifier) &&
         !Printed.Whole->is(Code::Form::Function);
}

Role Pairing::role() const {
  const Prose &Said = Claim.Said;
  const Span Label = labelBefore(Said, Hole.Index);
  if (isLabelled(Claim, Hole, Printed, Tested) ||
      Said[Hole.Index - 1].is(Printed.name()))
    return Role::Context;
  // "inputs" is not `input` where both are variables.
  for (unsigned I = Label.Begin; I < Label.End; ++I)
    if (Said.written({I, I + 1}) == Printed.name() &&
        Printed.name() != Tested.name() &&
        telling(Printed.name()) == telling(Tested.name()))
      return Role::Context;
  // "var name = {}" says which thing is meant, and not what was wrong with it.
  const unsigned Noun =
      Hole.Index - 1 - lists("= :", Said[Hole.Index - 1].Text);
  if (Said[Noun].is("name") && !isIdentifier(Tested) &&
      !followsTurn(Said, Hole.Index))
    return Role::Context;
  // As in "shape[{i}]".
  const unsigned Open =
      Hole.Index - 1 - lists("' \"", Said[Hole.Index - 1].Text);
  const bool IsSubscript = Said[Open].is("[") && Said.isAttached(Open);
  if (IsSubscript &&
      (isIdentifier(Printed) || lists("( : =", Said[Hole.Index + 2].Text) ||
       (!isIdentifier(Tested) && !tester(/*Prints=*/false))))
    return Role::Context;
  if (isLabelled(Claim, Hole, Tested, Printed) &&
      llvm::none_of(Claim.placesOf(Printed, Label), [&](Span Name) {
        return !Said[Name.Begin].means(Sense::Filler);
      }))
    return followsTurn(Said, Hole.Index) || isStated(Said, Hole.Index)
               ? Role::Labelled
               : Role::Reported;
  const bool IsNamed = isNamedApart(Claim, Printed, Tested);
  if (followsReport(Said, Hole.Index) &&
      Claim.placesOf(Printed, Label).empty() &&
      (!IsNamed || isNamedApart(Claim, Tested, Printed)))
    return Role::Received;
  if (IsNamed || Claim.alludesTo(Printed, Label, &Tested))
    return Role::Context;
  if (followsTurn(Said, Hole.Index))
    return Role::Reported;
  // What follows a "must" is expected, and not received.
  const Span Clause = Said.clauseAround(Hole.Index);
  return isStated(Said, Hole.Index) &&
                 (!hasModal(Said, {Clause.Begin, Hole.Index}) ||
                  Claim.Tested.size() > 1)
             ? Role::Stated
             : Role::Unknown;
}

/// The part of \p Whole that is \p Value, once \p Old is replaced by \p New in
/// that.
static const Code *mirrorIn(const Code &Whole, const Code &Value,
                            const Code &Old, const Code &New) {
  // Any two names are alike, which shows nothing.
  if (&Value == &Old)
    return nullptr;
  if (!(Value == Whole) && matchesWith(Value, Whole, Old, New))
    return &Whole;
  for (const Code &Part : Whole.Parts)
    if (const Code *Found = mirrorIn(Part, Value, Old, New))
      return Found;
  return nullptr;
}

const Code *Pairing::mirror() const {
  const Code &Whole = Claim.Of.Condition;
  const Code *Found =
      mirrorIn(Whole, Hole.Of.Value, *Printed.Node, *Tested.Node);
  return Found ? Found
               : mirrorIn(Whole, Hole.Of.Value, rootOf(*Printed.Node),
                          rootOf(*Tested.Node));
}

bool Pairing::isCompared() const {
  return mirror() ||
         (llvm::any_of(Printed.Written,
                       [](const Step &Each) {
                         return Each.What == Step::Role::Describes &&
                                lists("type class", Each.Text);
                       }) &&
          llvm::any_of(Claim.Atoms, [&](const Atom &Part) {
            return StringRef(Part.Node->Name).starts_with("is") &&
                   !Part.Node->Parts.empty() &&
                   Part.Node->Parts.front() == *Tested.Node;
          }));
}

const Reading *Pairing::tester(bool Prints) const {
  for (const Reading *Other : Claim.neighbours())
    if (Other->kinToTested(Printed) == Kin::Same &&
        (!Prints || llvm::any_of(Other->Fillings, [&](const Filling &Each) {
          return Each.Of.Value == Hole.Of.Value;
        })))
      return Other;
  return nullptr;
}

std::string Pairing::exchanged() const {
  const ByteRange Whole = Hole.Of.Value.Bytes;
  const ByteRange Old = Printed.Node->Bytes;
  const StringRef Text = Claim.File.Text;
  return (Text.slice(Whole.Begin, Old.Begin) + Claim.File.spell(*Tested.Node) +
          Text.slice(Old.End, Whole.End))
      .str();
}

std::string Pairing::meant() const {
  if (const Code *Mirror = mirror())
    return Claim.File.spell(*Mirror);
  const Path Facet = Printed.facet();
  for (const Code *Part = Tested.Whole;; Part = &Part->Parts.front()) {
    const std::vector<Subject> Own = Claim.subjectsOf(*Part);
    if (!Own.empty() && Own.back().facet() == Facet)
      return Claim.File.spell(*Part);
    if (Part == Tested.Node || Part->Parts.empty())
      break;
  }
  const bool IsAlike = Tested.Whole == Tested.Node
                           ? Tested.facet().size() + Printed.Written.size() ==
                                 Facet.size() + Tested.Written.size()
                           : isCompared();
  if (Printed.Node != &Hole.Of.Value && IsAlike)
    return exchanged();
  const bool IsNumber =
      Facet.empty() || Facet.back().What != Step::Role::Describes;
  return IsNumber && Printed.Whole == &Hole.Of.Value
             ? Claim.File.spell(*Tested.Whole)
             : "";
}

} // namespace paddle_tidy::claim
