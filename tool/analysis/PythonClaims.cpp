#include "tool/analysis/PythonClaims.h"

#include "checks/wording/Slip.h"
#include "matchers/prose/Cuts.h"
#include "tool/analysis/FileResult.h"
#include "tool/support/Encoding.h"
#include <map>

namespace paddle_tidy {

using namespace claim;

static constexpr StringRef ReceivedValues = "paddle-py-received-values";

void encodeLexicon(Encoder &Out) {
  Out.number(4 + AllRelations.size());
  Out.text(turnPattern());
  Out.text(announcementPattern());
  Out.text(outcomePattern());
  Out.text(demandPattern());
  for (const Relation Each : AllRelations)
    Out.text(phraseFor(Each));
}

namespace {
/// Reads what checks/python/paddle_tidy/claims/ writes. Braces evaluate in
/// order.
class ClaimDecoder {
public:
  ClaimDecoder(Decoder &In, StringRef Text) : In(In), Text(Text) {}

  template <typename T> std::vector<T> list(T (ClaimDecoder::*Read)()) {
    std::vector<T> All;
    for (unsigned Left = In.number(); Left > 0 && !In.failed(); --Left)
      All.push_back((this->*Read)());
    return All;
  }

  Routine routine() {
    return {list(&ClaimDecoder::text), list(&ClaimDecoder::flow),
            list(&ClaimDecoder::claim)};
  }

private:
  std::string text() { return In.text().str(); }
  ByteRange range() { return {In.number(), In.number()}; }
  Flow flow() { return {text(), code(), In.number()}; }
  Seam seam() { return {In.number(), In.number()}; }

  Code code() {
    Code Made{
        static_cast<Code::Form>(In.number()), text(), {}, range(), range()};
    Made.Parts = list(&ClaimDecoder::code);
    // Python gives all that stands between the two sides.
    const StringRef Between = Text.slice(Made.Sign.Begin, Made.Sign.End);
    const size_t At =
        Between.contains('#') ? StringRef::npos : Between.find(Made.Name);
    const auto Begin = static_cast<unsigned>(Made.Sign.Begin + At);
    Made.Sign =
        At == StringRef::npos || Between.empty()
            ? ByteRange()
            : ByteRange{Begin, Begin + static_cast<unsigned>(Made.Name.size())};
    return Made;
  }

  Cut cut() {
    Cut Made{range(), text()[0]};
    if (In.number() != 0)
      Made.Value = {code(), 0, In.number() != 0, text()[0]};
    return Made;
  }

  Sentence sentence() {
    Sentence Format{text(), {}, {}, {}};
    Format.Offsets.assign(Format.Text.size(), Sentence::NotSpelled);
    for (unsigned Left = In.number(); Left > 0 && !In.failed(); --Left) {
      const ByteRange Run = range();
      unsigned Offset = In.number();
      for (unsigned At = Run.Begin; At < Run.End && At < Format.Text.size();
           ++At)
        Format.Offsets[At] = Offset++;
    }
    Format.Seams = list(&ClaimDecoder::seam);
    return withCuts(Format, list(&ClaimDecoder::cut));
  }

  Claim claim() {
    return {static_cast<Claim::Kind>(In.number()),
            range(),
            code(),
            sentence(),
            list(&ClaimDecoder::code),
            In.number() != 0,
            In.number() != 0};
  }

  Decoder &In;
  const StringRef Text;
};
} // namespace

/// One fix of a statement goes first, a safe one if any, and the others wait
/// for its result. New values come last.
static void settle(std::vector<Finding> &OfStatement) {
  const auto RankOf = [](const Finding &Each) {
    return std::tuple(!Each.Remedy, Each.Remedy.kind(),
                      Each.Check == ReceivedValues);
  };
  const Finding *First = &*llvm::min_element(
      OfStatement, [&](const Finding &Left, const Finding &Right) {
        return RankOf(Left) < RankOf(Right);
      });
  for (Finding &Each : OfStatement)
    if (OfStatement.size() > 1)
      Each.Remedy =
          &Each == First ? Each.Remedy.withRecheck() : Each.Remedy.postponed();
  std::stable_partition(
      OfStatement.begin(), OfStatement.end(),
      [](const Finding &Each) { return Each.Check != ReceivedValues; });
}

std::string judgeClaims(StringRef Question, StringRef Reply) {
  Decoder Asked(Question);
  Asked.number();
  const StringRef Text = Asked.text();
  const auto Checks = llvm::split(Asked.text(), ",");
  const auto Lowest = static_cast<Level>(Asked.number());

  Decoder In(Reply);
  if (!In.text().empty() || In.failed())
    return Reply.str();
  unsigned Calls = In.number();
  // The findings of a statement have its bytes. Any other stands alone.
  std::multimap<std::pair<unsigned, unsigned>, Finding> Findings;
  for (unsigned Left = In.number(); Left > 0; --Left) {
    Finding Found = decodeFinding(In);
    Findings.emplace(std::pair(Found.Bytes.Begin, Found.Bytes.End),
                     std::move(Found));
  }
  Decoder Claims(In.text());
  const bool IsGenerated = Claims.number() != 0;
  const Readings File(Text,
                      ClaimDecoder(Claims, Text).list(&ClaimDecoder::routine));
  for (const Reading &Claim : File.all()) {
    const ByteRange Bytes = Claim.Of.Bytes;
    const std::pair Key(Bytes.Begin, Bytes.End);
    const std::string Condition = Claims.text().str();
    const std::string Said = Claims.text().str();
    const StringRef Risk = Claims.text();
    const bool IsCounted = Claims.number() != 0 || Findings.count(Key) != 0;
    std::vector<Finding> Own;
    while (Findings.count(Key) != 0)
      Own.push_back(
          std::move(Findings.extract(Findings.lower_bound(Key)).mapped()));
    for (const Topic What :
         {Topic::WrongName, Topic::WrongValue, Topic::Contradiction,
          Topic::GluedWords, Topic::Futility}) {
      const StringRef Check = Claims.text();
      const StringRef Essence = Claims.text();
      const std::optional<Slip> Wrong =
          Claims.number() != 0 ? std::nullopt : judge(What, Claim);
      if (Wrong && Wrong->wantsNoValues())
        llvm::erase_if(Own, [](const Finding &Each) {
          return Each.Check == ReceivedValues;
        });
      if (!Wrong || Wrong->Severity > Lowest ||
          !llvm::is_contained(Checks, Check) ||
          llvm::any_of(
              Own, [&](const Finding &Each) { return Each.Check == Check; }))
        continue;
      Fix Mend = Risk.empty() ? Wrong->Mend : Wrong->Mend.withRisk(Risk);
      Own.push_back({Check.str(),
                     Bytes,
                     Wrong->Message,
                     Bytes.Begin,
                     Wrong->Severity,
                     {Condition, Essence.str()},
                     IsGenerated ? Fix::withheld("the file is generated")
                                 : std::move(Mend),
                     Evidence::File,
                     Wrong->Clue,
                     Said});
    }
    if (Own.empty())
      continue;
    Calls += !IsCounted;
    settle(Own);
    for (Finding &Each : Own)
      Findings.emplace(Key, std::move(Each));
  }

  Encoder Out;
  Out.text(Claims.failed() ? ": a fault in paddle-tidy garbled its claims"
                           : "");
  Out.number(Calls);
  Out.number(Findings.size());
  for (const Finding &Found : llvm::make_second_range(Findings))
    encodeFinding(Out, Found);
  return Out.Bytes + In.rest().str();
}

} // namespace paddle_tidy
