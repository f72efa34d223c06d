#ifndef PADDLE_TIDY_TOOL_PARSE_INCLUDESCANNER_H
#define PADDLE_TIDY_TOOL_PARSE_INCLUDESCANNER_H

#include "matchers/operators/Registrations.h"
#include "tool/support/Paths.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include <vector>

namespace paddle_tidy {

struct Include {
  llvm::StringRef Name;
  bool Quoted = false;
  /// No code precedes it, and no #if encloses it but the include guard.
  bool Leading = false;
  /// Code precedes it, which the included file may depend on.
  bool FollowsCode = false;
  /// How many of the file's Macros are set before it.
  unsigned MacrosBefore = 0;
};

/// What a file includes, in every branch.
struct ScannedFile {
  std::shared_ptr<const llvm::MemoryBuffer> Buffer;
  /// The file on disk that it was read from, if any, and its state then.
  std::string Origin;
  llvm::sys::fs::file_status Status;
  /// Why it has no Buffer, if it exists.
  std::string Problem;
  /// A hash of its path and text.
  std::string Digest;
  std::vector<Include> Includes;
  /// The macros that it defines or undefines before its code.
  std::vector<llvm::StringRef> Macros;
  /// A second #include of it does nothing.
  bool Guarded = false;
  /// It defines the check macros.
  bool DefinesChecks = false;
  /// It includes a file that a macro names.
  bool HasComputedInclude = false;

  llvm::StringRef text() const { return Buffer->getBuffer(); }
  const std::vector<WrittenRegistration> &registrations() const;
  bool concernsSlots() const;

private:
  mutable std::optional<bool> ConcernsSlots;
  mutable std::optional<std::vector<WrittenRegistration>> Registrations;
};

/// Reads and scans each file once. The scanners of all versions of a tree share
/// what they read of the disk, while that stays the same.
class IncludeScanner {
public:
  explicit IncludeScanner(const Overlay &Texts) : Texts(Texts) {}

  /// Null if there is no readable file at \p Path.
  const ScannedFile *scan(llvm::StringRef Path);
  /// False if \p Directory lacks the first folder of the included \p Name. That
  /// rules out most places where a header is sought, at one look for them all.
  bool mayHold(llvm::StringRef Directory, llvm::StringRef Name);
  /// Why scan refused \p Path, or nothing if there is no such file.
  llvm::StringRef problemWith(llvm::StringRef Path) const;
  /// The C++ and CUDA files in \p Directory, sorted.
  const std::vector<std::string> &filesIn(llvm::StringRef Directory);
  /// Whether every file that was read is still as it was.
  bool isCurrent() const;

  /// What `inferIncludeDirectories` has answered for each file.
  llvm::StringMap<std::vector<std::string>> InferredDirectories;

private:
  const Overlay &Texts;
  llvm::StringMap<std::shared_ptr<const ScannedFile>> Files;
  llvm::StringMap<std::vector<std::string>> Listings;
  llvm::StringMap<bool> IsFolder;
};

} // namespace paddle_tidy

#endif
