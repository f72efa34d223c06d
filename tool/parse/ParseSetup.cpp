#include "tool/parse/ParseSetup.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/parse/StandIns.h"
#include "tool/support/Encoding.h"
#include "tool/support/Paths.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/PreprocessorOptions.h"

namespace paddle_tidy {

llvm::Expected<std::unique_ptr<ParseSetups>>
ParseSetups::create(const Request &Asked, IncludeScanner &Scanner) {
  std::unique_ptr<ParseSetups> Made(new ParseSetups(Asked, Scanner));
  if (!Asked.BuildDirectory.empty()) {
    auto Database = CompileDatabase::load(Asked.BuildDirectory);
    if (!Database)
      return Database.takeError();
    Made->Database.emplace(std::move(*Database));
  }
  return Made;
}

static bool parsesAsCuda(StringRef Path, StringRef Text) {
  return isCuda(Path) || Path.ends_with(".cu.cc") ||
         (isHeader(Path) &&
          (Text.contains("__global__") || Text.contains("__device__")));
}

/// In the order in which Clang searches them.
static std::vector<SearchDirectory>
searchDirectories(const clang::CompilerInvocation &Compiler, StringRef Source) {
  std::vector<SearchDirectory> Directories;
  for (const bool System : {false, true}) {
    for (const auto &Entry : Compiler.getHeaderSearchOpts().UserEntries) {
      if ((Entry.Group > clang::frontend::Angled) != System)
        continue;
      const std::string Path = joinPath(workingDirectory(), Entry.Path);
      const bool IsForeign = System || isWithin(Path, VirtualRoot) ||
                             isWithin(Path, "/usr/include") ||
                             StringRef(Path).contains("/third_party");
      Directories.push_back({Path, IsForeign && !isWithin(Source, Path)});
    }
  }
  Directories.push_back({VirtualRoot.str(), true});
  return Directories;
}

llvm::Expected<const ParseSetup *>
ParseSetups::setupFor(StringRef Path, StringRef Text, const Settings &InForce) {
  const bool AsCuda = parsesAsCuda(Path, Text);
  const std::string Here = workingDirectory();
  CompileFlags Flags;
  Flags.add(InForce.FlagsBefore, Here, true);
  if (Database)
    Database->addFlagsFor(Path, Flags);
  else if (AsCuda)
    Flags.add({"-DPADDLE_WITH_CUDA", "-DPADDLE_WITH_NCCL"}, Here, true);
  Flags.add(InForce.FlagsAfter, Here, true);
  Flags.add(Asked.CompilerFlags, Here, true);
  if (!Database)
    for (const std::string &Directory : inferIncludeDirectories(Scanner, Path))
      Flags.add({"-I" + Directory}, Here, true);

  ParseSetup &Setup = Setups[{AsCuda, Flags.Arguments}];
  if (Setup.Compiler)
    return &Setup;
  if (llvm::Error Wrong =
          makeInvocation(Flags.Arguments, AsCuda).moveInto(Setup.Compiler))
    return Wrong;
  const std::vector<SearchDirectory> Directories =
      searchDirectories(*Setup.Compiler, Path);
  Setup.Includes =
      &Graphs.try_emplace(Directories, Scanner, Directories).first->second;
  Encoder Inputs;
  for (const std::string &Flag : Setup.Compiler->getCC1CommandLine())
    Inputs.text(Flag);
  for (const std::string &Name : Setup.Compiler->getPreprocessorOpts().Includes)
    if (auto *Forced = Setup.Includes->resolve(Here + "/.", {Name, true}))
      Inputs.text(Setup.Includes->digest(*Forced));
  Setup.Fingerprint = digestOf(Inputs.Bytes);
  return &Setup;
}

} // namespace paddle_tidy
