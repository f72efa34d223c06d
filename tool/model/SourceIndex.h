#ifndef PADDLE_TIDY_TOOL_MODEL_SOURCEINDEX_H
#define PADDLE_TIDY_TOOL_MODEL_SOURCEINDEX_H

#include "matchers/operators/Registrations.h"
#include "tool/parse/IncludeScanner.h"
#include <set>

namespace paddle_tidy::model {

using llvm::StringRef;

/// Which files belong together, by their names, includes and registrations. It
/// looks at `paddle/phi` and `paddle/common`, or else at a file's own
/// directory.
class SourceIndex {
public:
  SourceIndex(IncludeScanner &Scanner, const Overlay &Texts)
      : Scanner(Scanner), Texts(Texts) {}

  /// The directory above the `paddle/phi` that \p Path is in, if any.
  static StringRef topOf(StringRef Path);

  /// Whether \p Path is of Paddle's compilers, which operators see and never
  /// run.
  static bool isOfCompiler(StringRef Path);

  /// Whether the code of \p Path is for the device of \p Source.
  static bool suits(StringRef Path, StringRef Source);

  /// The files that may be linked with \p Path.
  llvm::ArrayRef<std::string> neighboursOf(StringRef Path);
  /// Whether an operator of another source may run the code of \p Path.
  bool mayBeLinked(StringRef Path);
  /// The headers through which it may do so.
  std::vector<StringRef> headersFor(StringRef Path);
  /// The files that may define what \p Header declares, for the device of \p
  /// Source.
  std::vector<StringRef> implementersOf(StringRef Header, StringRef Source);
  /// The file that defines the InferMeta \p Name for \p Source, if any.
  StringRef inferMetaFile(StringRef Name, StringRef Source);
  /// The same for a flag, such as `FLAGS_use_cache`.
  StringRef flagFile(StringRef Name, StringRef Source);
  /// The sources that may register the kernel \p Name, for the device of \p
  /// Source.
  std::vector<StringRef> sourcesOf(StringRef Name, StringRef Source);
  /// The same for every device.
  std::vector<StringRef> registrarsOf(StringRef Name, StringRef Source);
  /// Those of the kernel \p Name on every device, in the tree of \p Source.
  std::vector<WrittenRegistration> registrationsNamed(StringRef Name,
                                                      StringRef Source);
  /// A hash of all that the answers above depend on.
  const std::string &digestFor(StringRef Source);

  /// Whether no operator runs the code of \p Path but those of \p Source.
  bool isOwn(StringRef Path, StringRef Source);
  /// The sources to which \p Path is own, in order.
  const std::vector<std::string> &ownersOf(StringRef Path);
  /// The files that are own to \p Source.
  std::vector<StringRef> filesOwnTo(StringRef Source);

private:
  struct Neighbourhood {
    std::vector<std::string> Files;
    /// Each file under its own stem, and a source under that of its header.
    llvm::StringMap<std::vector<StringRef>> ByStem;
    llvm::StringMap<StringRef> InferMetas;
    llvm::StringMap<StringRef> Flags;
    std::string Digest;
    /// The sources and headers that include each file, once asked for.
    std::optional<llvm::StringMap<std::vector<StringRef>>> Includers;
    /// The sources that register each kernel.
    llvm::StringMap<std::vector<StringRef>> Registrars;
  };

  Neighbourhood &around(StringRef Path);
  /// For a file of `paddle/common`, that of the operators which use it.
  Neighbourhood &widestAround(StringRef Path);
  llvm::ArrayRef<StringRef> includersOf(StringRef Path, Neighbourhood &Near);
  bool holdsEntries(StringRef Path);
  llvm::ArrayRef<WrittenRegistration> registrationsOf(StringRef Source);
  std::set<StringRef> operatorsOf(StringRef Source);
  std::vector<std::string> findOwners(StringRef Path);

  IncludeScanner &Scanner;
  const Overlay &Texts;
  llvm::StringMap<Neighbourhood> ByRoot;
  llvm::StringMap<bool> HasEntries;
  llvm::StringMap<std::vector<std::string>> Owners;
};

} // namespace paddle_tidy::model

#endif
