#include "tool/analysis/NoLintWarnings.h"

#include "checks/engine/Registry.h"
#include "checks/engine/Suppressions.h"
#include "clang-tidy/GlobList.h"
#include "matchers/syntax/TextSearch.h"
#include "tool/support/Lines.h"
#include "tool/support/Paths.h"
#include "tool/support/WarnOnce.h"

namespace paddle_tidy {

bool namesCheck(StringRef Name) {
  const clang::tidy::GlobList Glob(Name);
  return llvm::any_of(AllChecks, [&](const CheckEntry &Entry) {
    return Glob.contains(Entry.Name);
  });
}

void warnOfIdleNoLints(StringRef Path, StringRef Text) {
  if (!holdsAny(Text, {"NOLINT", IgnoreMark.data()}) ||
      !holdsAny(Text, {"paddle-", "NOLINTBEGIN", "NOLINTEND"}))
    return;
  const Lines Numbered(Text);
  const auto Warn = [&](unsigned Offset, const llvm::Twine &Problem) {
    warnOnce(displayPath(Path) + ":" +
             llvm::Twine(Numbered.positionOf(Offset).Line) + ": " + Problem +
             "; it suppresses nothing");
  };
  Suppressions Comments(Text);
  for (const auto &[Offset, Message] : Comments.idle())
    Warn(Offset, Message);
  for (const SuppressionMark &Mark : Comments.marks())
    for (const StringRef Name : Mark.Names)
      if (const bool IsNoLint = Mark.Whole.starts_with("NOLINT");
          (!IsNoLint || Name.starts_with("paddle-")) && !namesCheck(Name))
        Warn(Mark.Whole.begin() - Text.begin(),
             "unknown check '" + Name + "' in a " +
                 (IsNoLint ? "NOLINT" : "paddle-tidy") + " comment");
}

} // namespace paddle_tidy
