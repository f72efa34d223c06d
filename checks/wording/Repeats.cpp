#include "checks/wording/Mentions.h"
#include "checks/wording/Rules.h"

#include "llvm/ADT/STLExtras.h"
#include <fmt/format.h>

namespace paddle_tidy::claim {

using Form = Code::Form;

bool isSteady(const Code &Value) {
  const bool IsCall = Value.is(Form::Function) || Value.is(Form::Method);
  const bool IsUnknown = Value.is(Form::Operation) &&
                         (Value.Name.empty() || Value.Name.front() == '~');
  return !IsUnknown &&
         (!IsCall || StringRef(Value.Name).starts_with_insensitive("has") ||
          StringRef(Value.Name).starts_with_insensitive("is") ||
          means(Value.Name, Sense::Shape, Sense::Count, Sense::Rank,
                Sense::Aspect)) &&
         llvm::all_of(Value.Parts, isSteady);
}

static llvm::ArrayRef<Flow> flowsBefore(const Reading &Claim) {
  const llvm::ArrayRef<Flow> All = Claim.Function.Flows;
  return {All.begin(), llvm::partition_point(All, [&](const Flow &Each) {
            return Each.Offset < Claim.Of.Bytes.Begin;
          })};
}

static llvm::ArrayRef<Flow> flowsBetween(const Reading &First,
                                         const Reading &Second) {
  return flowsBefore(Second).drop_front(flowsBefore(First).size());
}

/// Whether an assignment between the two checks gives a tested variable a new
/// value, or passes it to a call that may change it.
static bool mayChangeBetween(const Reading &First, const Reading &Second) {
  return llvm::any_of(flowsBetween(First, Second), [&](const Flow &Each) {
    return llvm::any_of(Second.Tested, [&](const Subject &Tested) {
      const std::string &Variable = Tested.Written.front().Text;
      const bool HasState = Tested.Node->is(Form::Member);
      return StringRef(Each.Target).trim('_') == Variable ||
             (HasState && !isSteady(Each.Value) &&
              contains(Each.Value, {Form::Variable, Variable}));
    });
  });
}

/// The check with the same condition that runs just before.
static const Reading *originalOf(const Reading &Claim) {
  const Reading *Later = &Claim;
  for (const Reading *Other : Claim.neighbours()) {
    if (Other->Of.Bytes.Begin > Claim.Of.Bytes.Begin)
      continue;
    if (!std::exchange(Later, Other)->Of.FollowsAtOnce)
      break;
    if (Other->Of.Condition == Claim.Of.Condition)
      return mayChangeBetween(*Other, Claim) ? nullptr : Other;
  }
  return nullptr;
}

static bool isTestedNearby(const Reading &Claim, StringRef Variable) {
  return llvm::any_of(Claim.neighbours(), [&](const Reading *Other) {
    return llvm::any_of(Other->Tested, [&](const Subject &Each) {
      return llvm::is_contained(Each.Names, Variable);
    });
  });
}

/// A variable that was made like the tested one between the two checks, or the
/// next parameter.
static StringRef forgottenBy(const Reading &Claim, const Reading &Original) {
  const Code *Own = Claim.Tested.front().Definition;
  std::vector<StringRef> Beside;
  for (const Flow &Each : flowsBetween(Original, Claim))
    if (Each.Offset > Original.Of.Bytes.Begin)
      Beside.emplace_back(Own && Own->What == Each.Value.What &&
                                  Own->Name == Each.Value.Name
                              ? StringRef(Each.Target)
                              : "");
  const std::vector<std::string> &Parameters = Claim.Function.Parameters;
  for (size_t I = 1; I < Parameters.size() && Beside.empty(); ++I)
    if (Parameters[I - 1] == Claim.Tested.front().Names.back())
      Beside.emplace_back(Parameters[I]);
  return Beside.size() == 1 && !isTestedNearby(Claim, Beside.front())
             ? Beside.front()
             : "";
}

/// A variable that only the later of the two messages names.
static StringRef namedAnew(const Reading &Claim, const Reading &Original) {
  if (Claim.Of.Message.Text == Original.Of.Message.Text)
    return "";
  std::vector<StringRef> Variables(Claim.Function.Parameters.begin(),
                                   Claim.Function.Parameters.end());
  // A copied check speaks of something recent, and a long function stays cheap.
  constexpr size_t MostFlows = 64;
  for (const Flow &Each : flowsBefore(Claim).take_back(MostFlows))
    Variables.emplace_back(Each.Target);
  for (const StringRef Name : Variables) {
    const std::vector<Span> Places =
        Claim.Said.placesOf(Name, Claim.Said.all());
    if (!Places.empty() && !isPlaceholder(Claim.Said, Places.front()) &&
        !means(telling(Name).front(), Sense::Commonplace) &&
        Original.Said.placesOf(Name, Original.Said.all()).empty() &&
        llvm::none_of(Claim.Tested, [&](const Subject &Each) {
          return Each.Origins.count(telling(Name).front()) != 0;
        }))
      return Claim.Said.written(Places.front());
  }
  return "";
}

std::optional<Slip> repeatedCheck(const Reading &Claim) {
  const Reading *Original =
      Claim.Tested.empty() || Claim.Of.What != Claim::Kind::Check
          ? nullptr
          : originalOf(Claim);
  if (!Original || !isSteady(Claim.Of.Condition))
    return std::nullopt;
  const auto Repeats = [&](const std::string &More) {
    return Slip{Ground::RepeatedCheck,
                "the check repeats an earlier one" + More, Fix::leftToAuthor(),
                Original->line() + " has the same condition"};
  };
  if (const StringRef Meant = namedAnew(Claim, *Original); !Meant.empty())
    return Repeats(", though its message speaks of '" + Meant.str() + "'");
  const auto NamesOf = [](const Reading &Each) {
    return namesIn(
        Each.File.Text.slice(Each.Of.Bytes.Begin, Each.Of.Bytes.End));
  };
  if (Claim.Of.Message.Text != Original->Of.Message.Text ||
      NamesOf(Claim) != NamesOf(*Original))
    return std::nullopt;
  if (const StringRef Meant = forgottenBy(Claim, *Original); !Meant.empty())
    return Repeats(" word for word, and nothing tests '" + Meant.str() + "'");
  if (llvm::any_of(Claim.neighbours(), [&](const Reading *Other) {
        return !Other->Tested.empty() &&
               !(Other->Of.Condition == Claim.Of.Condition) &&
               Claim.isTwinOf(*Other, Claim.Tested.front(),
                              Other->Tested.front());
      }))
    return Repeats(
        " word for word, where its neighbours each test another value");
  return std::nullopt;
}

} // namespace paddle_tidy::claim
