#include "tool/ParseSetup.h"

#include "matchers/FileKinds.h"
#include "tool/Paths.h"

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
  Setup.AsCuda = AsCuda;
  Setup.Includes = &Graphs
                        .try_emplace(Flags.IncludeDirectories, Scanner,
                                     Flags.IncludeDirectories)
                        .first->second;
  Setup.Flags = std::move(Flags);
  return &Setup;
}

} // namespace paddle_tidy
