#ifndef PADDLE_TIDY_TOOL_FIX_COMPILER_H
#define PADDLE_TIDY_TOOL_FIX_COMPILER_H

#include "tool/config/CommandLine.h"
#include "tool/support/Paths.h"
#include "tool/support/Workers.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy {

struct CompileError {
  std::string Path;
  /// Zero if the error has no place.
  unsigned Line = 0;
  std::string Message;
  /// The compiler read no further.
  bool IsFatal = false;
};

std::string encodeErrors(llvm::ArrayRef<CompileError> Errors);
/// Nothing is what a compiler leaves that has crashed or hung.
std::vector<CompileError> decodeErrors(llvm::StringRef Bytes);

/// Compiles sources as if some files had other texts.
class Compiler {
public:
  virtual ~Compiler() = default;

  /// In the first process, before \p Source is compiled.
  virtual llvm::Error prepare(llvm::StringRef Source) = 0;
  /// Why no compile of the prepared \p Source would read it, or nothing.
  virtual std::string whyIdleOn(llvm::StringRef /*Source*/) const { return ""; }
  /// In the first process: sets the texts for the compiles that follow.
  virtual llvm::Error setTexts(const Overlay &Texts) = 0;
  /// Submits the encoded errors of each source to \p Pool, under the number
  /// `pass * Sources.size() + index`. Returns how many passes each has.
  virtual std::vector<unsigned> compile(llvm::ArrayRef<std::string> Sources,
                                        Workers &Pool,
                                        llvm::function_ref<void()> OnTick) = 0;
  /// The sources that it knows a command for.
  virtual std::vector<std::string> sources() const { return {}; }
};

/// The compile database's own compilers.
llvm::Expected<std::unique_ptr<Compiler>>
makeDatabaseCompiler(const Request &Asked);
/// The Clang in this program, with its inferred flags and stand-in headers.
llvm::Expected<std::unique_ptr<Compiler>>
makeBuiltInCompiler(const Request &Asked);

} // namespace paddle_tidy

#endif
