#include "checks/wording/Rules.h"

#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy::claim {

/// The last word before the hole \p Index that says something.
static unsigned wordBefore(const Prose &Said, unsigned Index) {
  do
    --Index;
  while (lists("= : ( [ ` ' is", Said[Index].Text) && Index < Said.size());
  return Index;
}

static bool isLabelled(const Reading &Claim, const Filling &Hole,
                       const Code &Value) {
  const unsigned Label = wordBefore(Claim.Said, Hole.Index);
  // The x of "%d x %d" is a sign.
  return (Value.is(Code::Form::Variable) || Value.is(Code::Form::Member)) &&
         Label + 1 < Hole.Index &&
         StringRef(Value.Name)
             .trim('_')
             .equals_insensitive(Claim.Said[Label].Text);
}

/// Only a constant is certain to be the expected side.
static bool swapsSides(const Reading &Claim, const Filling &Expected,
                       const Filling &Received) {
  const Prose &Said = Claim.Said;
  const Word &Before = Said[wordBefore(Said, Expected.Index)];
  const Code &Fixed = Received.Of.Value;
  return (Before.means(Sense::Expects) ||
          lists("be to than least most", Before.Text)) &&
         Said[wordBefore(Said, Received.Index)].means(Sense::Received) &&
         (numberOf(Fixed) || Fixed.is(Code::Form::Constant)) &&
         !Expected.Subjects.empty() &&
         llvm::any_of(Claim.Atoms, [&](const Atom &Part) {
           const std::optional<Test> Asked = testOf(Part);
           return Asked && *Asked->Left == Expected.Of.Value &&
                  *Asked->Right == Fixed;
         });
}

std::optional<Slip> swappedValues(const Reading &Claim) {
  // That bounds the work in a long message.
  constexpr size_t Farthest = 8;
  for (const auto &[I, First] : llvm::enumerate(Claim.Fillings))
    for (const Filling &Second : llvm::ArrayRef(Claim.Fillings)
                                     .drop_front(I + 1)
                                     .take_front(Farthest)) {
      const Code &One = First.Of.Value;
      const Code &Other = Second.Of.Value;
      const bool SwapsLabels =
          StringRef(One.Name).trim('_') != StringRef(Other.Name).trim('_') &&
          isLabelled(Claim, First, Other) && isLabelled(Claim, Second, One);
      if (!SwapsLabels && !swapsSides(Claim, First, Second) &&
          !swapsSides(Claim, Second, First))
        continue;
      std::vector<Edit> Edits = refill(First.Of, Claim.File.spell(Other));
      llvm::append_range(Edits, refill(Second.Of, Claim.File.spell(One)));
      return Slip{SwapsLabels ? Ground::SwappedLabels : Ground::SwappedSides,
                  SwapsLabels
                      ? "the message gives each of two values the other's name"
                      : "the message swaps the expected and the received value",
                  mendMessage(Edits.size() == 2 ? Edits : std::vector<Edit>())};
    }
  return std::nullopt;
}

std::optional<Slip> namedTwice(const Reading &Claim) {
  if (Claim.Atoms.size() != 1 || Claim.Tested.size() != 2 ||
      !testOf(Claim.Atoms.front()) ||
      kinOf(Claim.Tested[0], Claim.Tested[1]) != Kin::None)
    return std::nullopt;
  const Prose &Said = Claim.Said;
  for (const Demand &Wish : demandsIn(Said))
    for (const size_t Side : {0, 1}) {
      const Subject &Named = Claim.Tested[Side];
      const Subject &Other = Claim.Tested[1 - Side];
      const std::vector<Span> First = Claim.placesOf(Named, Wish.Subject);
      const std::vector<Span> Second = Claim.placesOf(Named, Wish.Object);
      if (First.size() == 1 && Second.size() == 1 && Said.isCode(First[0]) &&
          Said.written(First[0]) == Said.written(Second[0]) &&
          Named.facet() == Other.facet() && !Named.facet().empty() &&
          !Claim.alludesTo(Other, {0, Wish.Object.End}, &Named))
        return Slip{Ground::NamedTwice,
                    "the message compares '" + quote(Said, First[0]) +
                        "' with itself, where the check also tests '" +
                        Other.name() + "'"};
    }
  return std::nullopt;
}

} // namespace paddle_tidy::claim
