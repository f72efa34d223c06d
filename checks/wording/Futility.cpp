#include "checks/wording/Rules.h"

#include "llvm/ADT/STLExtras.h"
#include <cmath>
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
             : (Value.is(Form::Variable) && Value.Name == "NAN") ||
                   (Value.is(Form::Constant) &&
                    StringRef(Value.Name).equals_insensitive("nan"));
}

/// Python's `is` has no sign, and does find that one object.
static bool comparesWithNan(const Code &Value) {
  return ((Value.is("==") || Value.is("!=")) && Value.Sign.End != 0 &&
          llvm::any_of(Value.Parts, isNan)) ||
         llvm::any_of(Value.Parts, comparesWithNan);
}

/// For two comparisons of one value with literals.
static bool canBothHold(const Test &One, const Test &Other) {
  if (One.Right->is(Form::Text) && Other.Right->is(Form::Text))
    return *One.Right == *Other.Right || One.Kind != Relation::Equal ||
           Other.Kind != Relation::Equal;
  const std::optional<double> First = numberOf(*One.Right);
  const std::optional<double> Second = numberOf(*Other.Right);
  constexpr double LargestExact = 1e15;
  if (!First || !Second || std::abs(*First) + std::abs(*Second) > LargestExact)
    return true;
  const auto [Low, High] = std::minmax({*First, *Second});
  return llvm::any_of(
      std::array{Low - 1, Low, (Low + High) / 2, High, High + 1},
      [&](double At) {
        return holdsBetween((At > *First) - (At < *First), One.Kind, 0) &&
               holdsBetween((At > *Second) - (At < *Second), Other.Kind, 0);
      });
}

/// `n < 0 && n > 9`, and `n != 1 || n != 2`.
static std::optional<Slip> exclusiveTests(const Reading &Claim,
                                          const Code &Logic) {
  if (!Logic.is("&&") && !Logic.is("||") && !Logic.is("!"))
    return std::nullopt;
  const Code Denied{Form::Operation, "!", {Logic}};
  std::vector<Test> Tests;
  for (const Atom &Part : atomsOf(Logic.is("||") ? Denied : Logic))
    if (const std::optional<Test> Asked = testOf(Part);
        Asked && Part.IsRequired && !Logic.is("!") && isSteady(*Asked->Left))
      Tests.push_back(*Asked);
  for (size_t I = 0; I < Tests.size(); ++I)
    for (const Test &Other : llvm::drop_begin(Tests, I + 1))
      if (*Tests[I].Left == *Other.Left && !canBothHold(Tests[I], Other)) {
        const std::string Value = Claim.File.spell(*Other.Left);
        return Slip{Ground::ExclusiveTests,
                    Logic.is("||")
                        ? "one of the two tests of " + Value + " is always true"
                        : "the two tests of " + Value + " are never both true"};
      }
  for (const Code &Part : Logic.Parts)
    if (std::optional<Slip> Wrong = exclusiveTests(Claim, Part))
      return Wrong;
  return std::nullopt;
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
  const StringRef Text = Claim.File.Text;
  const std::vector<StringRef> Since = namesIn(
      Text.slice(Text.find_first_of(";\n", Given.front()->Offset), Begin));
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
  std::optional<Slip> Wrong;
  // The branches of a chain may well cover everything between them.
  if (Claim.Of.What == Claim::Kind::LastBranch)
    for (const Code &Branch : Claim.Of.Condition.Parts)
      Wrong = Wrong ? Wrong : exclusiveTests(Claim, Branch);
  if (Claim.Of.What != Claim::Kind::Check || Claim.Tested.empty())
    return Wrong;
  // No input gets past, and the throw may be a placeholder.
  if (Claim.Of.FollowsThrow)
    return Slip{Ground::AfterThrow,
                "the statement before it throws, so the check never runs",
                Fix::leftToAuthor(), "", Level::Warning};
  if (comparesWithNan(Claim.Of.Condition))
    return Slip{Ground::ComparedWithNan,
                "nothing equals NaN, so the comparison cannot find one"};
  Wrong = exclusiveTests(Claim, Claim.Of.Condition);
  for (const Atom &Part : Claim.Atoms)
    if (const std::optional<Test> Asked = testOf(Part); Asked && !Wrong)
      std::ignore = (Wrong = zeroSkipped(Claim, *Asked)) ||
                    (Claim.Atoms.size() == 1 &&
                     ((Wrong = justBuilt(Claim, *Asked)) ||
                      (Wrong = justBuilt(Claim, Asked->mirrored()))));
  return Wrong;
}

} // namespace paddle_tidy::claim
