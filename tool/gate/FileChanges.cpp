#include "tool/gate/FileChanges.h"

#include "matchers/calls/Condition.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/UnchangedCode.h"
#include "tool/support/Limits.h"

namespace paddle_tidy {

namespace {
/// One version of a file. It is empty if that side lacks it.
struct ReadFile {
  ReadFile(const std::string &Path, const Version &Side) {
    if (llvm::binary_search(Side.Paths, Path))
      Text = readText(Path, Side.Texts);
    Tokens Source(Text.Buffer ? Text.Buffer->getBuffer() : "");
    Written.emplace(Path,
                    lineNestedTooDeep(Source) ? Tokens("") : std::move(Source),
                    WrapperMacros());
  }

  TextFile Text;
  std::optional<WrittenFile> Written;
};
} // namespace

/// For each value, how many more checks excluded zero than do now.
using Losses = std::map<std::string, int>;

static void countGuards(const WrittenFile &File, int Sign, Losses &Lost) {
  for (const Call &Each : File.calls())
    if (const auto *Check = Each.as<ConditionCall>())
      for (const Term *Value : keptFromZero(File.Source, *Check))
        Lost[File.Source.oneLine(Value->Range)] += Sign;
}

FileChanges compareTexts(const Change &Changed) {
  FileChanges Found;
  Losses Overall;
  for (const std::string &Path : llvm::concat<const std::string>(
           Changed.Before.Paths, Changed.After.Paths)) {
    if (!isCode(Path) || Found.count(Path) != 0)
      continue;
    const ReadFile Old(Path, Changed.Before);
    const ReadFile New(Path, Changed.After);
    FileChange &Own = Found[Path];
    Own.UnchangedFunctions = findUnchangedFunctions(*Old.Written, *New.Written);
    Losses Lost;
    countGuards(*Old.Written, 1, Lost);
    countGuards(*New.Written, -1, Lost);
    for (const auto &[Value, Count] : Lost) {
      Overall[Value] += Count;
      if (Count > 0)
        Own.OnceNonZero.push_back(Value);
    }
  }
  // A check that has moved to another file is not removed.
  for (FileChange &Own : llvm::make_second_range(Found))
    llvm::erase_if(Own.OnceNonZero, [&](const std::string &Value) {
      return Overall[Value] <= 0;
    });
  return Found;
}

} // namespace paddle_tidy
