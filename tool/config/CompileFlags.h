#ifndef PADDLE_TIDY_TOOL_CONFIG_COMPILEFLAGS_H
#define PADDLE_TIDY_TOOL_CONFIG_COMPILEFLAGS_H

#include "tool/support/Process.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/Error.h"
#include <memory>
#include <vector>

namespace clang::tooling {
class CompilationDatabase;
} // namespace clang::tooling

namespace paddle_tidy {

/// The flags that decide how a file parses, with absolute paths.
struct CompileFlags {
  std::vector<std::string> Arguments;

  /// Adds flags of gcc, Clang or nvcc whose paths start in \p Directory.
  /// Unless \p KeepUnknown, only those that matter to a parse are taken.
  void add(llvm::ArrayRef<std::string> Flags, llvm::StringRef Directory,
           bool KeepUnknown);
};

class CompileDatabase {
public:
  static llvm::Expected<CompileDatabase> load(llvm::StringRef BuildDirectory);
  CompileDatabase(CompileDatabase &&) noexcept;
  ~CompileDatabase();

  std::vector<std::string> files() const;
  /// The command for \p Path, with its options files spelled out.
  ProcessRequest commandFor(llvm::StringRef Path) const;
  /// A file that is not listed borrows from the most similar one that is.
  void addFlagsFor(llvm::StringRef Path, CompileFlags &Flags) const;

private:
  CompileDatabase() = default;

  std::unique_ptr<clang::tooling::CompilationDatabase> Commands;
};

} // namespace paddle_tidy

#endif
