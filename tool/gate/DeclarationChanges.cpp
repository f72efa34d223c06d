#include "tool/gate/DeclarationChanges.h"

#include "checks/engine/Suppressions.h"
#include "tool/support/Limits.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace paddle_tidy::gate {

using Kind = Declaration::Kind;
/// A file's declarations, each with a text that is equal where they are.
using Listing = std::vector<std::pair<const Declaration *, std::string>>;

static std::string conditionsOf(const Tokens &Source, const Declaration &Each) {
  std::string Text;
  for (const Span Line : Each.Conditions)
    Text += Source.oneLine(Line);
  return Text;
}

/// The words of a message are nothing to other files.
static bool isProse(const Tokens &Source, unsigned I) {
  return Source.isString(I) &&
         (Source.spelling(I).trim("\" ").contains(' ') ||
          Source.isString(I - 1) || Source.isString(I + 1));
}

static Listing listOf(const Tokens &Source, llvm::ArrayRef<Declaration> All,
                      bool WithBodies) {
  Listing Items;
  std::string Blocks;
  unsigned Read = 0;
  for (const Declaration &Each : All) {
    if (Each.What == Kind::Include)
      continue;
    std::string Text = conditionsOf(Source, Each) + Each.Namespace +
                       llvm::join(Each.Owners, "::");
    for (unsigned I = Each.Text.Begin;
         I < (WithBodies ? Each.Text.End : Each.HeadEnd); ++I)
      if (!isProse(Source, I))
        (Text += ' ') += Source.spelling(I);
    // A comment at a use silences the findings at its callers too.
    const unsigned End = Source.bytes(Each.Text).End;
    const StringRef Lines =
        Source.text().slice(Read, Source.text().find('\n', End));
    Read = std::max(Read, End);
    if (WithBodies && countSuppressions(Lines) > 0) {
      Text += Lines;
      Blocks += std::string(Lines.count("NOLINTBEGIN"), '(') +
                std::string(Lines.count("NOLINTEND"), ')');
    }
    Items.emplace_back(&Each, Text + Blocks);
  }
  return Items;
}

/// Empty for what code can use without naming it, or in place of a namesake.
static std::string memberName(const Declaration &Each) {
  const bool IsMember =
      !Each.Owners.empty() && Each.What == Kind::Other && !Each.IsOverride;
  return !Each.Names.empty() && (IsMember || Each.What == Kind::Repetition)
             ? ((IsMember ? Each.Owners.back() : "") +
                "::" + Each.Names.front())
                   .str()
             : "";
}

/// The items that one side has more often than the other, or elsewhere.
static std::vector<Declaration> differences(Listing Old, Listing New) {
  llvm::StringMap<int> Surplus;
  for (const std::string &Text : llvm::make_second_range(Old))
    --Surplus[Text];
  for (const std::string &Text : llvm::make_second_range(New))
    ++Surplus[Text];
  std::vector<Declaration> Found;
  for (Listing *Side : {&Old, &New})
    llvm::erase_if(*Side, [&](const auto &Item) {
      if (Surplus[Item.second] != 0)
        Found.push_back(*Item.first);
      return Surplus[Item.second] != 0;
    });
  for (const auto &[Left, Right] : llvm::zip(Old, New))
    if (Left.second != Right.second)
      Found.push_back(*Left.first);
  return Found;
}

static std::map<StringRef, std::string>
includesOf(const Tokens &Source, llvm::ArrayRef<Declaration> All) {
  std::map<StringRef, std::string> Conditions;
  for (const Declaration &Each : All)
    if (Each.What == Kind::Include)
      Conditions[Source
                     .slice(Source.bytes({Each.Text.Begin + 2, Each.Text.End}))
                     .trim("\"<>")] += conditionsOf(Source, Each);
  return Conditions;
}

static bool haveSameTokens(const Tokens &Left, const Tokens &Right) {
  bool InDirective = false;
  return Left.size() == Right.size() &&
         !Left.anyOf({0, Left.size()}, [&](unsigned I) {
           const bool LinesMatter = InDirective || Left.is(I, tok::hash);
           if (Left[I].StartsLine)
             InDirective = Left.is(I, tok::hash);
           return Left.spelling(I) != Right.spelling(I) ||
                  (LinesMatter && Left[I].StartsLine != Right[I].StartsLine);
         });
}

DeclarationChanges::DeclarationChanges(StringRef Old, StringRef New) {
  const Tokens Left(Old);
  const Tokens Right(New);
  ReadAlike = countSuppressions(Old) + countSuppressions(New) == 0 &&
              haveSameTokens(Left, Right);
  if (ReadAlike || lineNestedTooDeep(Left) || lineNestedTooDeep(Right))
    return;
  const std::vector<Declaration> Before = declarationsIn(Left);
  const std::vector<Declaration> After = declarationsIn(Right);
  Heads = differences(listOf(Left, Before, false), listOf(Right, After, false));
  All = differences(listOf(Left, Before, true), listOf(Right, After, true));
  llvm::append_range(Members[0], llvm::map_range(Before, memberName));
  llvm::append_range(Members[1], llvm::map_range(After, memberName));
  const auto Had = includesOf(Left, Before);
  const auto Has = includesOf(Right, After);
  size_t Common = 0;
  for (const auto &[Name, Conditions] : Has)
    if (const auto Found = Had.find(Name); Found != Had.end()) {
      ++Common;
      if (Found->second != Conditions)
        Reconditioned.insert(Name);
    }
  LosesInclude = Common < Had.size();
  GainsInclude = Common < Has.size();
}

void dropOneSided(llvm::MutableArrayRef<DeclarationChanges> Changes) {
  llvm::StringMap<std::array<bool, 2>> IsOnSide;
  for (const DeclarationChanges &Each : Changes)
    for (const size_t Side : {0, 1})
      for (const std::string &Name : Each.Members[Side])
        IsOnSide[Name][Side] = true;
  IsOnSide[""] = {true, true};
  for (DeclarationChanges &Each : Changes)
    for (std::vector<Declaration> *Changed : {&Each.Heads, &Each.All})
      llvm::erase_if(*Changed, [&](const Declaration &Member) {
        const auto [Was, Is] = IsOnSide[memberName(Member)];
        return !Was || !Is;
      });
}

} // namespace paddle_tidy::gate
