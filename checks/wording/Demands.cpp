#include "checks/wording/Demands.h"

#include "matchers/syntax/FormatString.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <array>

namespace paddle_tidy {

std::optional<long long> Word::number() const {
  static constexpr std::array<llvm::StringLiteral, 7> Small{
      "zero", "one", "two", "three", "four", "five", "six"};
  if (const auto *Found = llvm::find(Small, Text); Found != Small.end())
    return Found - Small.begin();
  long long Value = 0;
  if (StringRef(Text).getAsInteger(10, Value))
    return std::nullopt;
  return Value;
}

static size_t lengthOfWord(StringRef Rest, bool FollowsWord) {
  const auto IsWordByte = [](char Byte) {
    return llvm::isAlnum(Byte) || Byte == '_' || Byte == '\'';
  };
  if (Rest.front() == '%') {
    const FormatString Format = parseFormat(Rest.take_front(8));
    return Format.Placeholders.empty() ||
                   Format.Placeholders[0].Chars.Begin != 0
               ? 1 + Rest.starts_with("%%")
               : Format.Placeholders[0].Chars.End;
  }
  const size_t Sign = Rest.front() == '-' && !FollowsWord;
  if (const size_t Digits =
          Rest.substr(Sign).take_while(llvm::isDigit).size()) {
    const StringRef After = Rest.substr(Sign + Digits);
    const size_t Fraction =
        After.starts_with(".")
            ? After.substr(1).take_while(llvm::isDigit).size()
            : 0;
    return Sign + Digits + (Fraction > 0 ? Fraction + 1 : 0);
  }
  if (llvm::isAlpha(Rest.front()) || Rest.front() == '_')
    return Rest.take_while(IsWordByte).rtrim('\'').size();
  return StringRef("<>=!").contains(Rest.front()) &&
                 Rest.substr(1).starts_with("=")
             ? 2
             : 1;
}

std::vector<Word> splitIntoWords(StringRef Text) {
  std::vector<Word> Words;
  for (unsigned At = 0; At < Text.size();) {
    if (llvm::isSpace(Text[At])) {
      ++At;
      continue;
    }
    const unsigned End =
        At +
        lengthOfWord(Text.substr(At), At > 0 && llvm::isAlnum(Text[At - 1]));
    Words.push_back({Text.slice(At, End).lower(), {At, End}});
    At = End;
  }
  return Words;
}

namespace {

class DemandReader {
public:
  DemandReader(llvm::ArrayRef<Word> Words, unsigned Start)
      : Words(Words), Next(Start) {}

  /// Reads "should [not] [be] <relation>".
  std::optional<Demand> read() {
    bool Negated = take({"cannot", "can't", "shouldn't", "mustn't"});
    if (!Negated && !take({"should", "must", "shall", "expected", "need",
                           "needs", "required", "has", "have"}))
      return std::nullopt;
    const bool NeedsTo =
        !Negated &&
        !llvm::is_contained({"should", "must", "shall"}, Words[Next - 1].Text);
    if (!take({"to"}) && NeedsTo)
      return std::nullopt;
    Negated |= take({"not", "never"});
    const bool HasVerb = take({"be"});
    if (!HasVerb)
      take({"have", "has", "contain", "contains", "include"});
    const unsigned Begin = Next;
    const bool NegatedHere = take({"not", "no"});
    const unsigned Bare = Next;
    std::optional<Relation> Kind = readRelation();
    if (!Kind && HasVerb) {
      Next = Bare;
      Kind = Relation::Equal;
    }
    if (!Kind)
      return std::nullopt;
    return Demand{Negated != NegatedHere ? negated(*Kind) : *Kind,
                  {Begin, Next},
                  Negated};
  }

private:
  bool take(std::initializer_list<StringRef> Choices) {
    const bool Found =
        Next < Words.size() && llvm::is_contained(Choices, Words[Next].Text);
    Next += Found;
    return Found;
  }

  bool takeEqual() {
    if (!take({"equal", "equals"}))
      return false;
    take({"to", "with", "than", "then"});
    return true;
  }

  std::optional<Relation> readRelation() {
    if (take({"==", "!=", ">", ">=", "<", "<="}))
      return relationForOperator(Words[Next - 1].Text);
    if (take({"at"})) {
      if (take({"least"}))
        return Relation::GreaterEqual;
      return take({"most"}) ? std::optional(Relation::LessEqual) : std::nullopt;
    }
    bool OrEqual = takeEqual();
    if (OrEqual && !take({"or"}))
      return Relation::Equal;
    const bool IsGreater = take({"greater", "great", "grater", "larger",
                                 "large", "bigger", "more", "higher"});
    if (!IsGreater && !take({"less", "smaller", "lower", "fewer"}))
      return std::nullopt;
    const bool HasThan = take({"than", "then"});
    take({"or", "and", "/"});
    OrEqual |= takeEqual();
    if (!HasThan && !OrEqual)
      return std::nullopt;
    if (IsGreater)
      return OrEqual ? Relation::GreaterEqual : Relation::Greater;
    return OrEqual ? Relation::LessEqual : Relation::Less;
  }

  llvm::ArrayRef<Word> Words;
  unsigned Next;
};

} // namespace

std::vector<Demand> demandsIn(llvm::ArrayRef<Word> Words) {
  std::vector<Demand> Demands;
  for (unsigned I = 0; I < Words.size(); ++I) {
    if (const std::optional<Demand> Found = DemandReader(Words, I).read()) {
      Demands.push_back(*Found);
      I = Found->Phrase.last();
    }
  }
  return Demands;
}

} // namespace paddle_tidy
