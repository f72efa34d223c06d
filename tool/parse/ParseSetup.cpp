#include "tool/parse/ParseSetup.h"

#include "matchers/syntax/FileKinds.h"
#include "matchers/syntax/TextSearch.h"
#include "tool/config/CompileFlags.h"
#include "tool/parse/InstalledPaddle.h"
#include "tool/parse/StandIns.h"
#include "tool/support/Encoding.h"
#include "tool/support/Paths.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/PreprocessorOptions.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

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

BuildCommand commandInTree(CompileDatabase &Database, IncludeScanner &Scanner,
                           StringRef Path) {
  BuildCommand Command = Database.commandFor(Path);
  std::vector<std::string> &Words = Command.Run.Words;
  if (!Words.empty() && !Command.IsBorrowed)
    return Command;
  const std::vector<std::string> &Inferred =
      inferIncludeDirectories(Scanner, Path);
  const std::string &Here = workingDirectory();
  const auto Root = llvm::find_if(
      Inferred, [&](StringRef Directory) { return isWithin(Path, Directory); });
  const StringRef Tree = Root != Inferred.end() ? StringRef(*Root)
                         : isWithin(Path, Here)
                             ? StringRef(Here)
                             : llvm::sys::path::parent_path(Path);
  if (!Database.isForeignTo(Tree))
    return Command;
  auto At = llvm::find_if(Words,
                          [](StringRef Word) { return Word.starts_with("-"); });
  for (const std::string &Directory : llvm::reverse(Inferred))
    At = Words.insert(At, "-I" + Directory);
  return Command;
}

static bool parsesAsCuda(StringRef Path, StringRef Text) {
  return isCuda(Path) || Path.ends_with(".cu.cc") ||
         (isHeader(Path) && holdsAny(Text, {"__global__", "__device__"}));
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

/// Whether it uses as a name what C++20 has made a keyword.
static bool predatesConcepts(StringRef Text) {
  // Nearly all are words of a sentence.
  const auto MayBeName = [](StringRef Rest) {
    Rest = Rest.ltrim();
    return !Rest.empty() && StringRef(".-=;,)/\\").contains(Rest.front());
  };
  if (llvm::none_of(textsAfter(Text, "requires"), MayBeName) &&
      llvm::none_of(textsAfter(Text, "concept"), MayBeName))
    return false;
  const Tokens Source(Text);
  return Source.anyOf({0, Source.size()}, [&](unsigned I) {
    return (Source.is(I, "requires") || Source.is(I, "concept")) &&
           llvm::is_contained({".", "->", "=", ";", ",", ")"},
                              Source.spelling(I + 1));
  });
}

bool ParseSetups::hasPaddle(llvm::ArrayRef<std::string> Flags, StringRef Path) {
  const auto Holds = [&](StringRef Directory) {
    const auto [Entry, IsNew] = HoldsPaddle.try_emplace(Directory);
    if (IsNew)
      Entry->second = llvm::any_of(
          std::array{"paddle/phi", "paddle/fluid", "paddle/common",
                     "paddle/extension.h"},
          [&](StringRef Part) {
            return llvm::sys::fs::exists(joinPath(Directory, Part));
          });
    return Entry->second;
  };
  for (const Flag &Each : readFlags(Flags, "/", /*IsNvcc=*/false))
    if (Each.What == Flag::Role::Directory && llvm::any_of(Each.Values, Holds))
      return true;
  while (!(Path = llvm::sys::path::parent_path(Path)).empty())
    if (Holds(Path))
      return true;
  return false;
}

llvm::Expected<const ParseSetup *>
ParseSetups::setupFor(StringRef Path, StringRef Text, const Settings &InForce,
                      bool ForCuda) {
  const bool AsCuda = ForCuda || parsesAsCuda(Path, Text);
  const std::string &Here = workingDirectory();
  CompileFlags Flags;
  if (predatesConcepts(Text))
    Flags.Arguments.emplace_back("-std=c++17");
  Flags.addGiven(InForce.FlagsBefore);
  const BuildCommand Command =
      Database ? commandInTree(*Database, Scanner, Path) : BuildCommand();
  // A build for the CPU alone has nothing that a CUDA file could borrow.
  if (Database ? isCuda(Path) && !Command.IsForCuda : AsCuda)
    llvm::append_values(Flags.Arguments, "-DPADDLE_WITH_CUDA",
                        "-DPADDLE_WITH_NCCL", "-DPADDLE_WITH_FLASHATTN");
  Flags.addCommand(Command.Run.Words, Command.Run.Directory);
  Flags.addGiven(InForce.FlagsAfter);
  Flags.addGiven(Asked.CompilerFlags);
  if (!Database)
    for (const std::string &Directory : inferIncludeDirectories(Scanner, Path))
      Flags.Arguments.push_back("-I" + Directory);

  if (!hasPaddle(Flags.Arguments, Path))
    for (const std::string &Directory : installedPaddleFor(Path))
      Flags.Arguments.push_back("-I" + Directory);
  const bool LacksPaddle = !hasPaddle(Flags.Arguments, Path);
  if (LacksPaddle)
    Flags.Arguments.push_back("-idirafter" + DependencyDirectory.str());

  ParseSetup &Setup = Setups[{AsCuda, Flags.Arguments}];
  if (Setup.Compiler)
    return &Setup;
  Setup.LacksPaddle = LacksPaddle;
  if (llvm::Error Wrong =
          makeInvocation(Flags.Arguments,
                         {AsCuda, Database || Asked.SystemHeaders})
              .moveInto(Setup.Compiler))
    return Wrong;
  const std::vector<SearchDirectory> Directories =
      searchDirectories(*Setup.Compiler, Path);
  Setup.Includes =
      &Graphs.try_emplace(Directories, Scanner, Directories).first->second;
  Encoder Inputs;
  // Without a database, each file is also given the macros of other builds.
  Inputs.number(Database.has_value());
  for (const std::string &Flag : Setup.Compiler->getCC1CommandLine())
    Inputs.text(Flag);
  const auto &Options = Setup.Compiler->getPreprocessorOpts();
  for (const auto &[Definition, IsUndone] : Options.Macros)
    Setup.Macros[StringRef(Definition).split('=').first.str()] = !IsUndone;
  for (const std::string &Name :
       llvm::concat<const std::string>(Options.Includes, Options.MacroIncludes))
    if (auto *Forced = Setup.Includes->resolve(Here + "/.", {Name, true}))
      Inputs.text(Setup.Includes->digest(*Forced));
  Setup.Fingerprint = digestOf(Inputs.Bytes);
  return &Setup;
}

} // namespace paddle_tidy
