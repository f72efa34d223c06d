#include "tool/fix/Fixer.h"

#include "tool/fix/Diff.h"
#include "tool/fix/PatchSeries.h"
#include "tool/fix/Revision.h"
#include "tool/fix/Verifier.h"
#include "tool/support/AtomicWrite.h"
#include "tool/support/Errors.h"
#include "tool/support/Escapes.h"
#include "tool/support/FileAccess.h"
#include "tool/support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include <unistd.h>

namespace paddle_tidy {

namespace fs = llvm::sys::fs;

llvm::Error replaceFile(const CheckedFile &File, StringRef Text) {
  fs::file_status Original;
  if (const std::error_code Wrong = fs::status(File.Path, Original))
    return llvm::errorCodeToError(Wrong);
  if ((Original.permissions() & fs::all_write) == 0 ||
      !fs::can_write(File.Path))
    return failure("it is read-only");
  return writeAtomically(File.Path, Text, [&](int Draft) -> llvm::Error {
    const TextFile Now = readText(File.Path);
    if (!Now.Buffer || Now.Buffer->getBuffer() != File.Text)
      return failure("it differs from the text that was checked; run again, "
                     "and under gate --staged stage any edits to it first");
    return copyAccess(File.Path, Original, Draft);
  });
}

/// Takes the fix from each finding of \p Done whose fix does not compile.
static void withhold(const std::map<const Finding *, std::string> &Breaking,
                     Analysis &Done) {
  for (CheckedFile &File : Done.Files) {
    unsigned Reported = ~0U;
    for (Finding &Found : File.Result.Findings) {
      const auto Entry = Breaking.find(&Found);
      if (Entry == Breaking.end())
        continue;
      if (std::exchange(Reported, Found.Bytes.Begin) != Found.Bytes.Begin)
        printWarning(
            displayPath(File.Path) + ":" +
            llvm::Twine(Lines(File.Text).positionOf(Reported).Line) +
            ": withheld a fix that adds the error: " + plain(Entry->second));
      Found.Remedy = Fix::withheld("it adds the error: " + Entry->second);
      Found.FaultOffset = Found.Bytes.Begin;
    }
  }
}

static llvm::Expected<std::vector<Revision>>
planRevisions(const Request &Asked, Analysis &Done, FixTotals &Fixed) {
  llvm::Expected<std::vector<Revision>> Revisions = revise(Asked, Done);
  if (!Revisions || !Asked.Verify || Revisions->empty())
    return Revisions;
  llvm::Expected<Verification> Result = verify(Asked, *Revisions);
  if (!Result)
    return Result.takeError();
  Fixed.Unverified = Result->Unverified;
  withhold(Result->Breaking, Done);
  return Result->Breaking.empty() ? std::move(Revisions) : revise(Asked, Done);
}

llvm::Expected<FixTotals> fix(const Request &Asked, Analysis &Done) {
  FixTotals Fixed;
  llvm::Expected<std::vector<Revision>> Revisions =
      planRevisions(Asked, Done, Fixed);
  if (!Revisions)
    return Revisions.takeError();
  if (Asked.Diff)
    Fixed.Patch.emplace();
  if (Asked.Diff && llvm::any_of(*Revisions, [](const Revision &File) {
        return !isWithin(File.Before->Path, workingDirectory());
      }))
    printWarning(
        "patch and git refuse the paths with '..' in this diff; to apply it, "
        "run from a directory that holds all the files");
  if (!Asked.Patches.empty())
    if (llvm::Error Wrong =
            writePatches(Asked, *Revisions).moveInto(Fixed.Series))
      return Wrong;
  if (Asked.Format == OutputFormat::Html)
    Fixed.Before = Done.Files;
  for (Revision &File : *Revisions) {
    CheckedFile &Before = Done.Files[File.Before - Done.Files.data()];
    if (Fixed.Patch) {
      *Fixed.Patch +=
          unifiedDiff(displayPath(Before.Path), Before.Text, File.Edits);
    } else if (llvm::Error Wrong = Fixed.writes() && Asked.StdinPath.empty()
                                       ? replaceFile(Before, File.After.Text)
                                       : llvm::Error::success()) {
      printError(failure("cannot write " + displayPath(Before.Path) + ": " +
                         llvm::toString(std::move(Wrong))));
      Done.Incomplete = true;
      continue;
    }
    // A later round may mend what had no fix at first.
    const size_t Had = Before.Result.Findings.size();
    Fixed.Findings +=
        std::max(File.Mended.size(),
                 Had - std::min(Had, File.After.Result.Findings.size()));
    Fixed.Edits[Before.Path] = std::move(File.Edits);
    if (Asked.printsFixedText())
      Done.Texts[Before.Path] = File.After.Text;
    if (Fixed.writes())
      Before = std::move(File.After);
  }
  return Fixed;
}

} // namespace paddle_tidy
