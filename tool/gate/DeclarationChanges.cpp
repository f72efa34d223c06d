#include "tool/gate/DeclarationChanges.h"

#include "checks/engine/Suppressions.h"
#include "tool/support/Limits.h"
#include "llvm/ADT/StringMap.h"

namespace paddle_tidy::gate {

namespace {
/// A file's declarations, each with a text that is equal where they are.
struct Listing {
  Listing(const Tokens &Source, llvm::ArrayRef<Declaration> All,
          bool WithBodies) {
    std::string Blocks;
    unsigned Read = 0;
    for (const Declaration &Each : All) {
      // The lines that it encloses have it in their context.
      if (Source.is(Each.Text.Begin, tok::hash) && Each.IsPervasive)
        continue;
      const unsigned End = WithBodies ? Each.Text.End : Each.HiddenFrom;
      std::string Text = Each.Context;
      for (unsigned I = Each.Text.Begin; I < End; ++I)
        (Text += ' ') += Source.spelling(I);
      // A comment at a use silences the findings at its callers too.
      const size_t LineEnd =
          Source.text().find('\n', Source.bytes(Each.Text).End);
      const StringRef Lines = Source.text().slice(Read, LineEnd);
      Read = std::max(Read, Source.bytes(Each.Text).End);
      if (WithBodies && countSuppressions(Lines) > 0) {
        Text += Lines;
        Blocks += std::string(Lines.count("NOLINTBEGIN"), '(') +
                  std::string(Lines.count("NOLINTEND"), ')');
      }
      Items.emplace_back(&Each, Text + Blocks);
    }
  }

  std::vector<std::pair<const Declaration *, std::string>> Items;
};
} // namespace

static std::vector<Declaration> differences(Listing Old, Listing New) {
  llvm::StringMap<int> Surplus;
  for (const std::string &Text : llvm::make_second_range(Old.Items))
    --Surplus[Text];
  for (const std::string &Text : llvm::make_second_range(New.Items))
    ++Surplus[Text];
  std::vector<Declaration> Found;
  for (Listing *Side : {&Old, &New})
    llvm::erase_if(Side->Items, [&](const auto &Item) {
      if (Surplus[Item.second] != 0)
        Found.push_back(*Item.first);
      return Surplus[Item.second] != 0;
    });
  for (const auto &[Left, Right] : llvm::zip(Old.Items, New.Items))
    if (Left.second != Right.second)
      Found.push_back(*Left.first);
  return Found;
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
  Heads = differences({Left, Before, false}, {Right, After, false});
  All = differences({Left, Before, true}, {Right, After, true});
}

} // namespace paddle_tidy::gate
