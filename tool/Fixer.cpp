#include "tool/Fixer.h"

#include "tool/AtomicWrite.h"
#include "tool/Errors.h"
#include "tool/Paths.h"
#include "llvm/Support/FileSystem.h"
#include <unistd.h>

namespace paddle_tidy {

namespace fs = llvm::sys::fs;

std::vector<Edit> editsToApply(const CheckedFile &File, bool Unsafe) {
  std::vector<Edit> Edits;
  for (const Finding &Found : File.Result.Findings)
    if (isApplied(Found, Unsafe))
      llvm::append_range(Edits, Found.Edits);
  sortEdits(Edits);
  return Edits;
}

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

/// Where \p Offset is after \p Edits. One inside an edit goes to the first
/// token of that edit.
static unsigned shifted(unsigned Offset, llvm::ArrayRef<Edit> Edits) {
  size_t Result = Offset;
  for (const Edit &Each : Edits) {
    if (Each.Bytes.contains(Offset))
      return Result - (Offset - Each.Bytes.Begin) +
             StringRef(Each.Text).take_while(isspace).size();
    if (Each.Bytes.Begin > Offset)
      break;
    Result += Each.Text.size() - (Each.Bytes.End - Each.Bytes.Begin);
  }
  return Result;
}

llvm::Error applyFixes(CheckedFile &File, bool Unsafe) {
  const std::vector<Edit> Edits = editsToApply(File, Unsafe);
  if (Edits.empty())
    return llvm::Error::success();
  std::string Text = applyEdits(
      File.Text, {0, static_cast<unsigned>(File.Text.size())}, Edits);
  if (llvm::Error Wrong = replaceFile(File, Text))
    return failure("cannot write " + displayPath(File.Path) + ": " +
                   llvm::toString(std::move(Wrong)));
  File.Text = std::move(Text);
  std::vector<Finding> &Findings = File.Result.Findings;
  llvm::erase_if(
      Findings, [&](const Finding &Found) { return isApplied(Found, Unsafe); });
  const auto Shift = [&](ByteRange &Range) {
    Range = {shifted(Range.Begin, Edits), shifted(Range.End, Edits)};
  };
  for (Finding &Found : Findings) {
    Shift(Found.Bytes);
    for (Note &Each : Found.Notes)
      Each.Offset = shifted(Each.Offset, Edits);
    for (Edit &Each : Found.Edits)
      Shift(Each.Bytes);
  }
  return llvm::Error::success();
}

} // namespace paddle_tidy
