#ifndef PADDLE_TIDY_TOOL_CONFIG_COMPILEDATABASE_H
#define PADDLE_TIDY_TOOL_CONFIG_COMPILEDATABASE_H

#include "tool/support/Process.h"
#include "llvm/ADT/StringMap.h"
#include <memory>

namespace clang::tooling {
class CompilationDatabase;
} // namespace clang::tooling

namespace paddle_tidy {

struct BuildCommand {
  /// With its options files spelled out. It has no words if none was found.
  ProcessRequest Run;
  /// It was listed for another file.
  bool IsBorrowed = false;
  /// It was listed for a CUDA file, or runs nvcc.
  bool IsForCuda = false;
  /// Why it would pass over the file, or nothing.
  std::string WhyIdle;
};

class CompileDatabase {
public:
  static llvm::Expected<CompileDatabase> load(llvm::StringRef BuildDirectory);
  CompileDatabase(CompileDatabase &&) noexcept;
  ~CompileDatabase();

  std::vector<std::string> files() const;
  /// A file that is not listed borrows from the most similar one that is.
  BuildCommand commandFor(llvm::StringRef Path) const;
  /// Whether it lists no file under \p Directory, which it warns of.
  bool isForeignTo(llvm::StringRef Directory);

private:
  using Commands = std::unique_ptr<clang::tooling::CompilationDatabase>;

  CompileDatabase() = default;

  std::string JsonPath;
  Commands Listed;
  /// These lend the commands of all files, of C++ files and of CUDA files.
  Commands AnyLender;
  Commands CxxLender;
  Commands CudaLender;
  llvm::StringMap<bool> IsForeign;
};

} // namespace paddle_tidy

#endif
