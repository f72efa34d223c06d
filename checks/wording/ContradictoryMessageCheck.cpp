#include "checks/engine/CallCheck.h"
#include "checks/engine/Registry.h"
#include "checks/wording/Demands.h"
#include "checks/wording/Slips.h"
#include "matchers/calls/Condition.h"
#include "matchers/syntax/Numbers.h"
#include "rewriters/FormatWriter.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"
#include <fmt/format.h>

namespace paddle_tidy {

static std::optional<long long> integerOf(const Tokens &Source,
                                          const Term &Written) {
  const Term &Value = Written.withoutParentheses();
  if (Value.is(Term::Form::Cast))
    return integerOf(Source, Value.Parts.front());
  const std::optional<long long> Whole =
      numberAt(Source, Value.Range).value_or(Number()).Whole;
  // The bound leaves room for the number beside it.
  return Whole && *Whole == static_cast<int>(*Whole) ? Whole : std::nullopt;
}

/// A message about `a - b` may well speak of `a`.
static bool isComputed(const Tokens &Source, const Term &Written) {
  const Term &Value = Written.withoutParentheses();
  if (Value.is(Term::Form::Cast))
    return isComputed(Source, Value.Parts.front());
  return Value.is(Term::Form::Arithmetic) || Value.isLogical() ||
         Source.anyOutsideParentheses(Value.Range, [&](unsigned I) {
           return llvm::is_contained({"&", "|", "?", "<<"}, Source.spelling(I));
         });
}

/// The whole number nearest to the bound that an ordering still accepts.
static long long lastAccepted(Relation Kind, long long Bound) {
  return Bound + (Kind == Relation::Greater) - (Kind == Relation::Less);
}

static StringRef phraseFor(Relation Kind) {
  switch (Kind) {
  case Relation::Equal:
    return "equal to";
  case Relation::NotEqual:
    return "different from";
  case Relation::Greater:
    return "greater than";
  case Relation::GreaterEqual:
    return "greater than or equal to";
  case Relation::Less:
    return "less than";
  case Relation::LessEqual:
    return "less than or equal to";
  }
  llvm_unreachable("every relation has a case");
}

namespace {

class ContradictionFinder {
public:
  ContradictionFinder(const Tokens &Source, const Message &Error,
                      const Wording &Said, Comparison Written)
      : Source(Source), First(Error.Arguments.Begin), Format(Said.Format),
        Text(Format.Text), Words(splitIntoWords(Text)), Test(Written) {
    if (integerOf(Source, *Test.Left))
      Test = {mirrored(Test.Kind), Test.Right, Test.Left};
    Bound = integerOf(Source, *Test.Right);
    if (Said.Values.empty())
      return;
    for (const Placeholder &Spot : parseFormat(Text).Placeholders) {
      const auto At = llvm::partition_point(Words, [&](const Word &Each) {
        return Each.Chars.Begin < Spot.Chars.Begin;
      });
      Arguments[At - Words.begin()] = Said.Values[Spot.Argument];
    }
  }

  std::optional<Fault> inDemands() const {
    if (isComputed(Source, *Test.Left) ||
        (!Bound && isComputed(Source, *Test.Right)))
      return std::nullopt;
    // A message that shows only other values may speak of those.
    if (showsOtherValue())
      return std::nullopt;
    std::optional<Fault> Found;
    for (const Demand &Said : demandsIn(Words)) {
      const std::optional<Fault> Here =
          Bound ? againstNumber(Said, *Bound) : againstValue(Said);
      // Another demand may be the one that describes this check.
      if (!Here && Said.Kind == Test.Kind)
        return std::nullopt;
      if (Here && !Found)
        Found = Here;
    }
    return Found;
  }

  /// "expected %d, but received %d" with the constant in second place, or
  /// "a = %d, b = %d" with b and a.
  std::optional<Fault> inArguments() const {
    for (const auto &[I, First] : Arguments) {
      for (const auto &[J, Second] : Arguments) {
        if (J <= I || Source.sameSpelling(First->Range, Second->Range))
          continue;
        if (isLabelled(I, *Second) && isLabelled(J, *First))
          return swap("the message gives each of two values the other's name",
                      *First, *Second);
        if (swapsExpected(I, *First, J, *Second) ||
            swapsExpected(J, *Second, I, *First))
          return swap("the message swaps the expected and the received value",
                      *First, *Second);
      }
    }
    return std::nullopt;
  }

private:
  Fault fault(std::string Description, std::vector<Edit> Edits) const {
    return {
        Level::Error, std::move(Description), First,
        Edits.empty()
            ? Fix::leftToAuthor()
            : Fix::unsafe(std::move(Edits), ConditionMayBeWrong).withRecheck()};
  }

  Fault swap(std::string Description, const Term &First,
             const Term &Second) const {
    const ByteRange Left = Source.bytes(First.Range);
    const ByteRange Right = Source.bytes(Second.Range);
    return fault(std::move(Description), {{Left, Source.slice(Right).str()},
                                          {Right, Source.slice(Left).str()}});
  }

  StringRef word(unsigned Index) const {
    return Index < Words.size() ? StringRef(Words[Index].Text) : "";
  }

  /// Whether a value follows "but", and none of the arguments is the subject.
  bool showsOtherValue() const {
    const auto *But =
        llvm::find_if(llvm::ArrayRef(Words),
                      [](const Word &Each) { return Each.Text == "but"; });
    const StringRef Subject = Source.spelling(Test.Left->Range.Begin);
    return !Arguments.empty() && Arguments.back().first > But - Words.data() &&
           llvm::none_of(Arguments, [&](const auto &Shown) {
             return Source.anyOf(Shown.second->Range, [&](unsigned I) {
               return Source.is(I, Subject);
             });
           });
  }

  /// The last word before a placeholder that says something.
  unsigned labelOf(unsigned Index) const {
    do
      --Index;
    while (
        llvm::is_contained({"=", ":", "(", "[", "`", "'", "is"}, word(Index)));
    return Index;
  }

  bool names(unsigned Index, const Term &Value) const {
    return Value.Range.size() == 1 && Source.isName(Value.Range.Begin) &&
           Source.spelling(Value.Range.Begin).equals_insensitive(word(Index));
  }
  bool isLabelled(unsigned Index, const Term &Value) const {
    return names(labelOf(Index), Value);
  }

  /// Only a constant is certain to be the expected side.
  bool swapsExpected(unsigned Expected, const Term &ShownAsExpected,
                     unsigned Received, const Term &ShownAsReceived) const {
    const StringRef Name = Source.spelling(Test.Right->Range.last());
    const bool IsConstant =
        Bound || (Name.size() > 2 && Name[0] == 'k' && llvm::isUpper(Name[1]));
    return IsConstant &&
           Source.sameSpelling(ShownAsExpected.Range, Test.Left->Range) &&
           Source.sameSpelling(ShownAsReceived.Range, Test.Right->Range) &&
           llvm::is_contained({"expected", "expect", "expects", "be", "to",
                               "than", "least", "most"},
                              word(labelOf(Expected))) &&
           llvm::is_contained(
               {"received", "receive", "got", "get", "found", "actual"},
               word(labelOf(Received)));
  }

  /// Whether the demand ends at \p Index, and is not "2 or 3" or "2 * n".
  bool endsAt(unsigned Index) const {
    const StringRef Next = word(Index);
    // The rest of a hexadecimal number.
    if (Next.starts_with("x") &&
        Words[Index].Chars.Begin == Words[Index - 1].Chars.End)
      return false;
    if (Next == "," || Next == "-")
      return (Index + 1 >= Words.size() || !Words[Index + 1].number()) &&
             word(Index + 1) != "or" && !word(Index + 1).starts_with("%");
    return !llvm::is_contained({"or", "*", "+", "/", "^", "~", "x", "times",
                                "less", "more", "greater", "larger", "smaller",
                                "to", "except", "unless"},
                               Next);
  }

  /// Whether the number at \p Index has no unit of its own, such as KB.
  bool isBareNumber(unsigned Index) const {
    const StringRef Next = word(Index + 1 + (word(Index + 1) == "-"));
    return Next.empty() || (!llvm::isAlpha(Next.front()) && Next != "%%") ||
           Next.starts_with("dim") ||
           llvm::is_contained({"d",      "u",       "ul",      "but",
                               "and",    "when",    "if",      "in",
                               "for",    "now",     "here",    "level",
                               "input",  "inputs",  "output",  "outputs",
                               "tensor", "tensors", "element", "elements"},
                              Next);
  }

  /// `int last = rank - 1;` is no more the rank than `rank - 1` is.
  bool isComputedLocal() const {
    const Tokens Initializer(Test.Left->Facts.Initializer);
    return isComputed(Initializer,
                      parseTerm(Initializer, {0, Initializer.size()}));
  }

  Fault describe(const Demand &Said, unsigned Object) const {
    const unsigned Begin =
        Words[std::min(Said.Phrase.Begin, Object)].Chars.Begin;
    const std::string Quote = Text.slice(Begin, Words[Object].Chars.End).str();
    std::string Description = fmt::format(
        "the message demands '{}{}', but the check tests '{} {}'",
        Said.HasDistantNegation ? "not " : "", Quote,
        operatorOf(Test.Kind).str(),
        Bound ? std::to_string(*Bound) : Source.oneLine(Test.Right->Range));
    std::vector<Edit> Rewording;
    if (Said.Kind == Test.Kind && Bound) {
      Rewording = {{Words[Object].Chars, std::to_string(*Bound)}};
    } else if (!Said.HasDistantNegation && !Said.Phrase.empty() &&
               (!Bound || Words[Object].number() == Bound)) {
      const bool IsSign = !llvm::isAlpha(Quote.front());
      Rewording = {
          {{Begin, Words[Said.Phrase.last()].Chars.End},
           (IsSign ? operatorOf(Test.Kind) : phraseFor(Test.Kind)).str()}};
    }
    return fault(std::move(Description),
                 editLiteral(Source, Format, Rewording));
  }

  std::optional<Fault> againstNumber(const Demand &Said,
                                     long long Tested) const {
    const unsigned Object = Said.Phrase.End;
    const std::optional<long long> Number =
        Object < Words.size() ? Words[Object].number() : std::nullopt;
    if (!Number || *Number != static_cast<int>(*Number) || !endsAt(Object + 1))
      return std::nullopt;
    // "Must be 0644" agrees with `0644`, whatever the base.
    const bool Mentions = llvm::any_of(Words, [&](const Word &Each) {
      return Each.number() == Tested ||
             Source.is(Test.Right->Range.last(), Each.Text);
    });
    const bool BothOrder = isOrdering(Said.Kind) && isOrdering(Test.Kind);
    bool Differs = false;
    if (*Number == Tested) {
      // "Must be 2" may be true where `>= 2` is but one of two checks, and so
      // may "at most 1" for `== 1`.
      Differs = Said.Kind != Test.Kind &&
                (BothOrder ||
                 (Test.Kind == Relation::Equal && isOrdering(Said.Kind) &&
                  Said.Kind != Relation::LessEqual));
    } else if (!Mentions && isBareNumber(Object) && !isComputedLocal()) {
      Differs =
          BothOrder
              ? isLowerBound(Said.Kind) == isLowerBound(Test.Kind) &&
                    lastAccepted(Said.Kind, *Number) !=
                        lastAccepted(Test.Kind, Tested)
              : Said.Kind == Relation::Equal && Test.Kind == Relation::Equal;
    }
    return Differs ? std::optional(describe(Said, Object)) : std::nullopt;
  }

  /// The demand must name the very value that the check compares with.
  std::optional<Fault> againstValue(const Demand &Said) const {
    const unsigned Object = Said.Phrase.End;
    const Term *Shown = Arguments.lookup(Object);
    const bool NamesBound =
        Shown ? Source.sameSpelling(Shown->Range, Test.Right->Range)
              : names(Object, *Test.Right);
    if (!NamesBound || !endsAt(Object + 1) || word(Object + 1) == "-" ||
        !isOrdering(Said.Kind) || !isOrdering(Test.Kind) ||
        Said.Kind == Test.Kind)
      return std::nullopt;
    return describe(Said, Object);
  }

  const Tokens &Source;
  /// The token at which the message begins.
  unsigned First;
  const Literal &Format;
  StringRef Text;
  std::vector<Word> Words;
  /// By the index of the placeholder among the words.
  llvm::MapVector<unsigned, const Term *> Arguments;
  /// With a number, if there is one, on the right.
  Comparison Test;
  std::optional<long long> Bound;
};

class ContradictoryMessageCheck : public CallCheck<CheckCall> {
public:
  using CallCheck::CallCheck;

  std::optional<Fault> inspect(const WrittenFile &File,
                               const CheckCall &Check) const override {
    return contradictionIn(File, Check);
  }
};
} // namespace

std::optional<Fault> contradictionIn(const WrittenFile &File,
                                     const CheckCall &Check) {
  const std::optional<Comparison> Test = comparisonOf(File.Source, Check);
  const std::optional<Wording> Said =
      Test ? wordingOf(File.Source, Check.Error) : std::nullopt;
  if (!Test || !Said)
    return std::nullopt;
  const ContradictionFinder Finder(File.Source, Check.Error, *Said, *Test);
  const std::optional<Fault> Swapped = Finder.inArguments();
  return Swapped ? Swapped : Finder.inDemands();
}

DEFINE_CHECK_FACTORY(ContradictoryMessageCheck)

} // namespace paddle_tidy
