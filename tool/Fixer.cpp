#include "tool/Fixer.h"

#include "tool/AtomicWrite.h"
#include "tool/Diff.h"
#include "tool/Errors.h"
#include "tool/Paths.h"
#include "tool/Revision.h"
#include "llvm/Support/FileSystem.h"
#include <unistd.h>

namespace paddle_tidy {

namespace fs = llvm::sys::fs;

static llvm::Error replaceFile(const CheckedFile &File, StringRef Text) {
  fs::file_status Original;
  if (const std::error_code Wrong = fs::status(File.Path, Original))
    return llvm::errorCodeToError(Wrong);
  if ((Original.permissions() & fs::all_write) == 0 ||
      !fs::can_write(File.Path))
    return failure("it is read-only");
  return writeAtomically(File.Path, Text, [&](int Draft) -> llvm::Error {
    const TextFile Now = readText(File.Path);
    if (!Now.Buffer || Now.Buffer->getBuffer() != File.Text)
      return failure("it differs from the text that was checked; stage any "
                     "edits to it, and run again");
    // Only root may give a file away; for others it becomes their own.
    std::ignore =
        fs::changeFileOwnership(Draft, Original.getUser(), Original.getGroup());
    return llvm::errorCodeToError(
        fs::setPermissions(Draft, Original.permissions()));
  });
}

llvm::Expected<FixTotals> fix(const Request &Asked, Analysis &Done) {
  llvm::Expected<std::vector<Revision>> Revisions = revise(Asked, Done);
  if (!Revisions)
    return Revisions.takeError();
  FixTotals Fixed;
  if (Asked.Diff)
    Fixed.Patch.emplace();
  for (Revision &File : *Revisions) {
    CheckedFile &Before = Done.Files[File.Before - Done.Files.data()];
    if (Fixed.Patch) {
      *Fixed.Patch +=
          unifiedDiff(displayPath(Before.Path), Before.Text, File.Edits);
    } else if (llvm::Error Wrong = replaceFile(Before, File.After.Text)) {
      printError(failure("cannot write " + displayPath(Before.Path) + ": " +
                         llvm::toString(std::move(Wrong))));
      Done.Incomplete = true;
      continue;
    }
    Fixed.Findings += File.Mended.size();
    ++Fixed.Files;
    if (!Fixed.Patch)
      Before = std::move(File.After);
  }
  return Fixed;
}

} // namespace paddle_tidy
