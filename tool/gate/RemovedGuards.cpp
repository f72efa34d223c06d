#include "tool/gate/RemovedGuards.h"

#include "matchers/calls/Condition.h"
#include "matchers/calls/WrittenFile.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/support/Limits.h"

namespace paddle_tidy {

/// For each value, how many more checks have excluded zero than do now.
using Losses = std::map<std::string, int>;

static void countGuards(const Version &Side, int Sign,
                        std::map<std::string, Losses> &ByFile) {
  for (const std::string &Path : Side.Paths) {
    const TextFile Text = readText(Path, Side.Texts);
    if (!isCode(Path) || !Text.Buffer)
      continue;
    Tokens Source(Text.Buffer->getBuffer());
    if (lineNestedTooDeep(Source))
      continue;
    const WrittenFile File(Path, std::move(Source), {});
    for (const Call &Each : File.calls())
      if (const auto *Check = Each.as<ConditionCall>())
        for (const Term *Value : keptFromZero(File.Source, *Check))
          ByFile[Path][File.Source.oneLine(Value->Range)] += Sign;
  }
}

ValuesByFile findRemovedGuards(const Change &Changed) {
  std::map<std::string, Losses> ByFile;
  countGuards(Changed.Before, 1, ByFile);
  countGuards(Changed.After, -1, ByFile);
  Losses Overall;
  for (const auto &[Path, Lost] : ByFile)
    for (const auto &[Value, Count] : Lost)
      Overall[Value] += Count;
  ValuesByFile Removed;
  for (const auto &[Path, Lost] : ByFile)
    for (const auto &[Value, Count] : Lost)
      if (Count > 0 && Overall[Value] > 0)
        Removed[Path].push_back(Value);
  return Removed;
}

} // namespace paddle_tidy
