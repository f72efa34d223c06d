#include "tool/analysis/NoLintWarnings.h"

#include "checks/engine/Registry.h"
#include "checks/engine/Suppressions.h"
#include "clang-tidy/GlobList.h"
#include "matchers/syntax/TextSearch.h"
#include "tool/support/Lines.h"
#include "tool/support/Paths.h"
#include "tool/support/WarnOnce.h"

namespace paddle_tidy {

/// The names in the suppression of \p Comment that are meant for our checks,
/// and match none.
static std::vector<StringRef> unknownChecksIn(StringRef Comment) {
  std::vector<StringRef> Unknown;
  StringRef List = Comment.split("NOLINT").second.drop_while(llvm::isUpper);
  if (!List.consume_front("("))
    return Unknown;
  for (const StringRef Item : llvm::split(List.split(')').first, ',')) {
    if (!Item.trim().starts_with("paddle-"))
      continue;
    const clang::tidy::GlobList Glob(Item);
    if (llvm::none_of(AllChecks, [&](const CheckEntry &Entry) {
          return Glob.contains(Entry.Name);
        }))
      Unknown.push_back(Item.trim());
  }
  return Unknown;
}

void warnOfIdleNoLints(StringRef Path, StringRef Text) {
  if (!holdsAny(Text, {"NOLINT"}) ||
      !holdsAny(Text, {"paddle-", "NOLINTBEGIN", "NOLINTEND"}))
    return;
  const Tokens Source(Text);
  const Lines Numbered(Source.text());
  const auto Warn = [&](unsigned Offset, const llvm::Twine &Problem) {
    warnOnce(displayPath(Path) + ":" +
             llvm::Twine(Numbered.positionOf(Offset).Line) + ": " + Problem +
             "; it suppresses nothing");
  };
  for (const auto &[Offset, Message] : Suppressions(Source.text()).unmatched())
    Warn(Offset, Message);
  for (const ByteRange Comment : Source.comments())
    for (const StringRef Name : unknownChecksIn(Source.slice(Comment)))
      Warn(Comment.Begin, "unknown check '" + Name + "' in a NOLINT comment");
}

} // namespace paddle_tidy
