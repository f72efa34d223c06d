#include "tool/parse/Frontend.h"

#include "matchers/LlvmVersions.h"
#include "tool/parse/ParseFileSystem.h"
#include "tool/parse/StandIns.h"
#include "tool/support/Errors.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/TextDiagnosticBuffer.h"

#include PADDLE_TIDY_CREATE_INVOCATION_H

namespace paddle_tidy {

using llvm::StringRef;

std::string virtualFile(const llvm::Twine &Name) {
  return (VirtualRoot + "/" + Name).str();
}

std::string includeLine(StringRef Path) {
  return Path.contains('"') ? ("#include <" + Path + ">\n").str()
                            : ("#include \"" + Path + "\"\n").str();
}

llvm::Expected<Invocation> makeInvocation(llvm::ArrayRef<std::string> Flags,
                                          bool AsCuda) {
  std::vector<std::string> Words{PADDLE_TIDY_CLANG, "-fsyntax-only",
                                 "-std=c++17", "-I" + ReplacedDirectory.str()};
  if (AsCuda)
    llvm::append_values(Words, "-xcuda", "--cuda-host-only", "-nocudainc",
                        "-nocudalib", "--cuda-path=" + VirtualRoot.str(),
                        "-include", virtualFile("cuda.h"));
  llvm::append_range(Words, Flags);
  // A fixed directory keeps the cache's keys the same wherever the run starts.
  llvm::append_values(Words, "-isystem" + FallbackDirectory.str(), "-include",
                      virtualFile("prelude.h"), "-ffile-compilation-dir=/",
                      "-w", "-ferror-limit=0", "-fno-spell-checking",
                      virtualFile("main.cc"));
  std::vector<const char *> Arguments;
  Arguments.reserve(Words.size());
  for (const std::string &Word : Words)
    Arguments.push_back(Word.c_str());

  clang::TextDiagnosticBuffer Complaints;
  clang::CreateInvocationOptions Options;
  compat::Diagnostics<> Engine(Complaints);
  Options.Diags = Engine.get();
  Invocation Made = clang::createInvocation(Arguments, Options);
  if (Complaints.err_begin() != Complaints.err_end())
    return failure("bad compiler flags: " + Complaints.err_begin()->second);
  if (!Made)
    return failure("bad compiler flags");
  const std::string Builtins =
      Made->getHeaderSearchOpts().ResourceDir + "/include";
  if (!llvm::sys::fs::is_directory(Builtins))
    return failure("Clang's own headers are not in " + Builtins +
                   "; install libclang-common-" +
                   llvm::Twine(LLVM_VERSION_MAJOR) + "-dev");
  Made->getFrontendOpts().SkipFunctionBodies = true;
  return Made;
}

void runFrontend(const Invocation &Flags, const Overlay &Texts,
                 std::function<std::optional<std::string>(StringRef)> Make,
                 clang::DiagnosticConsumer &Errors,
                 clang::FrontendAction &Action) {
  const auto Compiler = compat::makeCompiler<clang::CompilerInstance>(
      Flags, llvm::makeIntrusiveRefCnt<ParseFileSystem>(Texts, std::move(Make)),
      Errors);
  // After a fatal error Clang would instantiate no more templates.
  Compiler->getDiagnostics().setFatalsAsError(true);
  Compiler->ExecuteAction(Action);
}

} // namespace paddle_tidy
