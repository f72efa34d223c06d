#include "checks/wording/Rules.h"

#include "llvm/ADT/STLExtras.h"
#include <fmt/format.h>

namespace paddle_tidy::claim {

using Form = Code::Form;

/// `np.nan`, `NAN`, `float("nan")` and `quiet_NaN()`
static bool isNan(const Code &Value) {
  if (Value.is(Form::Function) && Value.Name == "float")
    return Value.Parts.size() == 1 && Value.Parts.front().is(Form::Text) &&
           StringRef(Value.Parts.front().Name).equals_insensitive("nan");
  return Value.is(Form::Function)
             ? Value.Name == "quiet_NaN"
             : Value.is(Form::Constant) &&
                   StringRef(Value.Name).equals_insensitive("nan");
}

/// Python's `is` has no sign, and does find that one object.
static bool comparesWithNan(const Code &Value) {
  return ((Value.is("==") || Value.is("!=")) && Value.Sign.End != 0 &&
          llvm::any_of(Value.Parts, isNan)) ||
         llvm::any_of(Value.Parts, comparesWithNan);
}

/// The size in `std::vector<int> v(n)`, `v(n, 0)` and `v = [0] * n`.
static const Code *sizeGivenBy(const Code &Made) {
  if (Made.is("*"))
    return Made.Parts.front().is(Form::List) &&
                   Made.Parts.front().Parts.size() == 1
               ? &Made.Parts.back()
               : nullptr;
  // A constructor's arguments have no place of their own.
  if (!Made.is(Form::List) || Made.Parts.size() != 1 || Made.Bytes.End != 0)
    return nullptr;
  const Code &Given = Made.Parts.front();
  if (!Given.is(Form::List))
    return &Given;
  return Given.Parts.size() == 2 ? &Given.Parts.front() : nullptr;
}

static std::optional<Slip> justBuilt(const Reading &Claim, const Test &Asked) {
  const Code &Count = *Asked.Left;
  if (Asked.Kind != Relation::Equal || Count.Parts.size() != 1 ||
      !means(Count.Name, Sense::Count) ||
      !Count.Parts.front().is(Form::Variable))
    return std::nullopt;
  const std::string &Name = Count.Parts.front().Name;
  const unsigned Begin = Claim.Of.Bytes.Begin;
  const auto Given = Claim.Finder.flowsInto(Name, Begin);
  const Code *Size =
      Given.size() == 1 ? sizeGivenBy(Given.front()->Value) : nullptr;
  if (!Size || !(*Size == *Asked.Right) ||
      llvm::is_contained(Claim.Function.Parameters, Name))
    return std::nullopt;
  // Whatever is named in between may have changed.
  const std::vector<StringRef> Since =
      namesIn(Claim.File.Text.slice(Size->Bytes.End, Begin));
  if (llvm::any_of(Claim.Tested, [&](const Subject &Each) {
        return llvm::any_of(Since, [&](StringRef Word) {
          return Word.trim('_') == Each.Written.front().Text;
        });
      }))
    return std::nullopt;
  return Slip{Ground::JustBuilt,
              fmt::format("'{}' was just made with that size, so the check "
                          "never fires",
                          Name)};
}

/// `if options.get("n"):` asks whether it is there, and lets 0 past the check.
static std::optional<Slip> zeroSkipped(const Reading &Claim,
                                       const Test &Asked) {
  const std::optional<double> Bound = numberOf(*Asked.Right);
  const std::vector<Subject> Own = Claim.subjectsOf(*Asked.Left);
  const bool RefusesZero =
      Bound && Asked.From.IsRequired &&
      (isLowerBound(Asked.Kind) || Asked.Kind == Relation::NotEqual) &&
      !holdsBetween(0, Asked.Kind, static_cast<long long>(*Bound));
  if (!RefusesZero || Own.size() != 1 || Own.front().Node != Asked.Left)
    return std::nullopt;
  for (const Code &Branch : Claim.Of.Around)
    for (const Atom &Part : atomsOf(Branch))
      if (Part.Wanted && Part.IsRequired && Part.Node->is(Form::Method) &&
          Part.Node->Name == "get" && Part.Node->Parts.size() == 2 &&
          llvm::any_of(Claim.subjectsOf(*Part.Node), [&](const Subject &Each) {
            return Each.Written == Own.front().Written;
          }))
        return Slip{Ground::ZeroSkipped,
                    fmt::format("'{}' is false for 0, so the check never sees "
                                "the 0 that it refuses",
                                Claim.File.spell(*Part.Node))};
  return std::nullopt;
}

std::optional<Slip> futileCheck(const Reading &Claim) {
  if (Claim.Of.What != Claim::Kind::Check)
    return std::nullopt;
  if (Claim.Of.FollowsThrow)
    return Slip{Ground::AfterThrow,
                "the statement before it throws, so the check never runs"};
  if (comparesWithNan(Claim.Of.Condition))
    return Slip{Ground::ComparedWithNan,
                "nothing equals NaN, so the comparison cannot find one"};
  std::optional<Slip> Wrong;
  for (const Atom &Part : Claim.Atoms)
    if (const std::optional<Test> Asked = testOf(Part); Asked && !Wrong)
      std::ignore = (Wrong = zeroSkipped(Claim, *Asked)) ||
                    (Claim.Atoms.size() == 1 &&
                     ((Wrong = justBuilt(Claim, *Asked)) ||
                      (Wrong = justBuilt(Claim, Asked->mirrored()))));
  return Wrong;
}

} // namespace paddle_tidy::claim
