#include "checks/wording/Repairs.h"

#include "checks/wording/Rules.h"
#include "llvm/ADT/StringExtras.h"
#include <fmt/format.h>

namespace paddle_tidy::claim {

using Form = Demand::Form;
using model::Edge;

static bool holds(double Left, Relation Kind, double Right) {
  return holdsBetween((Left > Right) - (Left < Right), Kind, 0);
}

/// The number of the test that the demand has another for.
static const Code &numberIn(const Demand &Wish, const Test &Asked) {
  if (Wish.What == Form::Multiple)
    return Asked.Left->Parts.back();
  const Code *Found = Asked.Right;
  while (!numberOf(*Found))
    Found = llvm::any_of(Found->Parts.back().Parts, numberOf) ||
                    numberOf(Found->Parts.back())
                ? &Found->Parts.back()
                : &Found->Parts.front();
  return *Found;
}

/// The word of that other number.
static Span numberIn(const Prose &Said, const Demand &Wish) {
  unsigned At = Wish.Object.Begin;
  while (At < Wish.Object.End && (!Said[At].number() || Said[At - 1].is("[")))
    ++At;
  return Wish.What == Form::Interval ? Wish.Object : Span{At, At + 1};
}

namespace {

/// The two ways to make a message and its check agree.
class Repairer {
public:
  Repairer(const Reading &Claim, const Demand &Wish, const Test &Asked,
           bool InNumber)
      : Claim(Claim), Said(Claim.Said), Wish(Wish), Asked(Asked),
        InNumber(InNumber) {}

  Option ofMessage() const {
    const auto [Old, New] = InNumber ? newNumber() : newPhrase();
    return {"the message says '" + New + "'",
            New.empty() ? std::vector<Edit>() : reword(Claim, Old, New)};
  }

  Option ofCheck() const {
    const Code &Written = *Asked.From.Node;
    const bool IsBound = numberOf(*Asked.Right) && Wish.What != Form::Multiple;
    const std::string Number =
        Wish.What == Form::Sign
            ? "0"
            : fmt::format(
                  "{}", Said[numberIn(Said, Wish).Begin].number().value_or(0));
    std::vector<Edit> Edits;
    if (InNumber)
      Edits.push_back({numberIn(Wish, Asked).Bytes, Number});
    if (Wish.Kind != Asked.Kind) {
      Relation Kind = Asked.From.Wanted ? Wish.Kind : negated(Wish.Kind);
      Kind = Asked.Left == &Written.Parts.front() ? Kind : mirrored(Kind);
      const StringRef Old =
          Claim.File.Text.slice(Written.Sign.Begin, Written.Sign.End);
      static constexpr std::array Suffixes{"EQ", "NE", "GT", "GE", "LT", "LE"};
      if (!llvm::is_contained(Suffixes, Old) && !relationForOperator(Old))
        return {};
      Edits.push_back({Written.Sign, llvm::isAlpha(Old.front())
                                         ? Suffixes[static_cast<size_t>(Kind)]
                                         : operatorOf(Kind).str()});
    }
    if (InNumber && !IsBound)
      return {"the check has " + Number + " in place of " +
                  numberIn(Wish, Asked).Name,
              Edits};
    return {fmt::format("the check tests '{} {}'", operatorOf(Wish.Kind).str(),
                        InNumber ? Number : bound()),
            Edits};
  }

  std::string bound() const {
    return Asked.Right->is(Code::Form::Null) ? "null"
           : numberOf(*Asked.Right)          ? Asked.Right->Name
                                             : Claim.File.spell(*Asked.Right);
  }

private:
  std::string phrase() const {
    const Word &First = Said[Wish.Phrase.Begin];
    if (First.IsChinese)
      return chinesePhraseFor(Asked.Kind).str();
    return (First.isName() ? phraseFor(Asked.Kind) : operatorOf(Asked.Kind))
        .str();
  }

  /// The new words are empty where no simple ones would do.
  std::pair<Span, std::string> newNumber() const {
    const std::string &Number = numberIn(Wish, Asked).Name;
    if (Wish.Kind == Asked.Kind && Wish.What != Form::Sign)
      return {numberIn(Said, Wish), Number};
    const bool IsPlain = Wish.What == Form::Plain && !Wish.HasDistantNegation;
    return {{Wish.Phrase.Begin, Wish.Object.End},
            IsPlain ? phrase() + " " + Number : ""};
  }

  std::pair<Span, std::string> newPhrase() const {
    if (Wish.What == Form::Interval) {
      const bool IsLower = isLowerBound(Wish.Kind);
      const bool IsClosed = holdsBetween(0, Asked.Kind, 0);
      const unsigned At = IsLower ? Wish.Object.Begin - 1 : Wish.Object.End;
      return {{At, At + 1}, std::string(1, "()[]"[2 * IsClosed + !IsLower])};
    }
    if (Wish.HasDistantNegation || Wish.Phrase.empty() ||
        Wish.What == Form::Mutual || Wish.What == Form::Null)
      return {};
    if (Wish.What == Form::Sign)
      return {Wish.Phrase, Said[Wish.Phrase.Begin].IsChinese
                               ? ""
                               : signWordFor(Asked.Kind).str()};
    // "must larger than 1" has no verb.
    const Word &Before = Said[Wish.Phrase.Begin - 1];
    const bool LacksVerb = Said[Wish.Phrase.Begin].isName() &&
                           !Before.is("be") && !Before.means(Sense::Holds);
    return {Wish.Phrase, (LacksVerb ? "be " : "") + phrase()};
  }

  const Reading &Claim;
  const Prose &Said;
  const Demand &Wish;
  const Test &Asked;
  const bool InNumber;
};

} // namespace

static std::string describe(const Reading &Claim, const Demand &Wish,
                            const Test &Asked, const std::string &Bound) {
  Span Words{Wish.Phrase.Begin, std::max(Wish.Phrase.End, Wish.Object.End)};
  while (Wish.What == Form::Rank &&
         !Claim.Said[Words.last()].means(Sense::Dimension))
    ++Words.End;
  return fmt::format(
      "the message demands '{}{}', but the check tests '{}{} {}'",
      Wish.HasDistantNegation ? "not " : "",
      StringRef(quote(Claim.Said, Words)).trim("'\"`").str(),
      Wish.What == Form::Multiple ? "% " + Asked.Left->Parts.back().Name + " "
                                  : "",
      operatorOf(Asked.Kind).str(), Bound);
}

Slip weigh(const Reading &Claim, const Demand &Wish, const Test &Asked,
           bool InNumber, Edge Found) {
  const Repairer Both(Claim, Wish, Asked, InNumber);
  Slip Wrong{InNumber ? Ground::OtherNumber : Ground::OtherRelation,
             describe(Claim, Wish, Asked, Both.bound())};
  const std::optional<double> Bound = numberOf(*Asked.Right);
  // At the edge, the two sides of the check are equal.
  const bool CheckAllows = holdsBetween(0, Asked.Kind, 0);
  const bool MessageAllows = InNumber
                                 ? Bound && Wish.What != Form::Multiple &&
                                       holds(*Bound, Wish.Kind, *Wish.Number)
                                 : holdsBetween(0, Wish.Kind, 0);
  const bool PointsAlike =
      isEquality(Asked.Kind)
          ? InNumber
          : isOrdering(Wish.Kind) &&
                isLowerBound(Wish.Kind) == isLowerBound(Asked.Kind);
  if (CheckAllows != MessageAllows && Wish.What != Form::Null) {
    const Code &Written = *Asked.From.Node;
    Wrong.Disputed = {"", Claim.Of.Bytes.Begin,
                      Written.Bytes.End == 0 ? Claim.Of.Bytes : Written.Bytes,
                      Written.Name, Asked.From.Wanted};
  } else {
    Found = Edge::Unknown;
  }
  // A check is never loosened because one small input has done no harm.
  const bool CheckIsWrong = CheckAllows && Found == Edge::Breaks && PointsAlike;
  const bool MessageIsWrong =
      Found == (CheckAllows ? Edge::Works : Edge::Breaks);
  // Whoever fails `n >= 0` has failed "greater than 0" too.
  if (!InNumber && PointsAlike && CheckAllows && !CheckIsWrong)
    Wrong.Severity = Level::Warning;

  Option Message = Both.ofMessage();
  Option Check = Both.ofCheck();
  const std::string Case =
      fmt::format("an input for which '{}' is {}",
                  Claim.File.spell(*Asked.Left), Both.bound());
  if (CheckIsWrong || MessageIsWrong) {
    Wrong.Clue = fmt::format(
        "the {} is wrong: {} {}", CheckIsWrong ? "check" : "message", Case,
        Found == Edge::Works ? "works" : "breaks the code after it");
    if (Option &Chosen = CheckIsWrong ? Check : Message; !Chosen.Edits.empty())
      Wrong.Mend = Fix::unsafe(std::move(Chosen.Edits),
                               CheckIsWrong ? "the check refuses more inputs"
                                            : "it changes the author's words")
                       .withRecheck();
  } else {
    Wrong.Mend = Fix::either(std::move(Message), std::move(Check));
  }
  return Wrong;
}

} // namespace paddle_tidy::claim
