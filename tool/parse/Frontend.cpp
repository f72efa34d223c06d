#include "tool/parse/Frontend.h"

#include "matchers/LlvmVersions.h"
#include "tool/parse/ParseFileSystem.h"
#include "tool/parse/StandIns.h"
#include "tool/support/WarnOnce.h"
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

/// They stand between the C++ library and the C library.
static void addBuiltInHeaders(clang::HeaderSearchOptions &Search) {
  const auto OfC = llvm::find_if(Search.UserEntries, [](const auto &Each) {
    return Each.Group == clang::frontend::ExternCSystem;
  });
  Search.UserEntries.emplace(OfC, virtualFile("clang/include"),
                             clang::frontend::System, /*isFramework=*/false,
                             /*ignoreSysRoot=*/true);
}

static llvm::Expected<Invocation> askDriver(llvm::ArrayRef<std::string> Flags,
                                            ParseMode Mode) {
  std::vector<std::string> Words{PADDLE_TIDY_CLANG, "-fsyntax-only",
                                 "-std=c++20", "-I" + ReplacedDirectory.str()};
  if (Mode.AsCuda)
    llvm::append_values(Words, "-xcuda", "--cuda-host-only", "-nocudainc",
                        "-nocudalib", "--cuda-path=" + VirtualRoot.str(),
                        "-include", virtualFile("cuda.h"));
  llvm::append_range(Words, Flags);
  // Debian's driver takes Clang's headers from /usr, whatever its resource
  // directory.
  Words.emplace_back("-nobuiltininc");
  if (Mode.SystemHeaders && Mode.AsCuda)
    Words.push_back("-isystem" + virtualFile("clang/include/cuda_wrappers"));
  if (!Mode.SystemHeaders)
    llvm::append_values(Words, "-nostdlibinc",
                        "-idirafter" + LibraryDirectory.str());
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
  if (Mode.SystemHeaders &&
      llvm::none_of(Made->getHeaderSearchOpts().UserEntries,
                    [](const auto &Directory) {
                      return llvm::sys::fs::exists(Directory.Path + "/cstddef");
                    })) {
    warnOnce("no C++ library is installed; files are parsed with the built-in "
             "declarations of one");
    return askDriver(Flags, {Mode.AsCuda, false});
  }
  addBuiltInHeaders(Made->getHeaderSearchOpts());
  Made->getFrontendOpts().SkipFunctionBodies = true;
  return Made;
}

/// Whether \p Flag is one of gcc's or nvcc's that Clang refuses. Any other word
/// that it refuses is more likely a slip, such as one of our own options.
static bool tunesAnotherCompiler(const std::string &Flag) {
  constexpr llvm::StringLiteral Families[] = {"-f",
                                              "-m",
                                              "-g",
                                              "--target=",
                                              "-rdc",
                                              "--expt-",
                                              "--extended-lambda",
                                              "--use_fast_math"};
  static llvm::StringMap<bool> IsRefused;
  const auto [Entry, IsNew] = IsRefused.try_emplace(Flag);
  if (IsNew && llvm::any_of(Families, [&](StringRef Prefix) {
        return StringRef(Flag).starts_with(Prefix);
      }))
    Entry->second = llvm::errorToBool(askDriver(Flag, {}).takeError());
  return Entry->second;
}

llvm::Expected<Invocation> makeInvocation(llvm::ArrayRef<std::string> Flags,
                                          ParseMode Mode) {
  llvm::Expected<Invocation> Made = askDriver(Flags, Mode);
  if (Made)
    return Made;
  llvm::consumeError(Made.takeError());
  std::vector<std::string> Taken;
  for (const auto &[Index, Flag] : llvm::enumerate(Flags)) {
    const bool IsForwarded =
        Index > 0 && StringRef(Flags[Index - 1]).starts_with("-X");
    if (!IsForwarded && tunesAnotherCompiler(Flag))
      warnOnce("Clang does not take the flag '" + Flag +
               "'; files are parsed without it");
    else
      Taken.push_back(Flag);
  }
  return askDriver(Taken, Mode);
}

bool usesBuiltInLibrary(const clang::CompilerInvocation &Flags) {
  return llvm::any_of(
      Flags.getHeaderSearchOpts().UserEntries,
      [](const auto &Each) { return Each.Path == LibraryDirectory; });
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
