#include "tool/config/CompileFlags.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/support/Errors.h"
#include "tool/support/Escapes.h"
#include "tool/support/Paths.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

namespace paddle_tidy {

namespace {
enum class Role : std::uint8_t {
  Directory,
  ForcedInclude,
  Value,
  OptionsFile,
  Dropped
};

/// A flag that takes a value, and how Clang spells it.
struct ValueFlag {
  llvm::StringLiteral Name;
  llvm::StringLiteral ForClang;
  Role What;
};
} // namespace

// A name must come before any name that is a prefix of it.
static constexpr ValueFlag ValueFlags[] = {
    {"--include-path", "-I", Role::Directory},
    {"--system-include", "-isystem", Role::Directory},
    {"--pre-include", "-include", Role::ForcedInclude},
    {"--define-macro", "-D", Role::Value},
    {"--options-file", "", Role::OptionsFile},
    {"--compiler-options", "", Role::Dropped},
    {"--std", "-std=", Role::Value},
    {"--sysroot", "--sysroot=", Role::Value},
    {"-optf", "", Role::OptionsFile},
    {"@", "", Role::OptionsFile},
    {"-include-pch", "", Role::Dropped},
    {"-include", "-include", Role::ForcedInclude},
    {"-isystem", "-isystem", Role::Directory},
    {"-iquote", "-iquote", Role::Directory},
    {"-idirafter", "-idirafter", Role::Directory},
    {"-stdlib", "-stdlib=", Role::Value},
    {"-std", "-std=", Role::Value},
    {"-Xcompiler", "", Role::Dropped},
    {"-I", "-I", Role::Directory},
    {"-D", "-D", Role::Value},
    {"-U", "-U", Role::Value},
    // The file's name decides its language.
    {"-x", "", Role::Dropped}};

static bool mattersToParse(StringRef Flag) {
  return Flag.starts_with("-nostdinc") || Flag.starts_with("--target=") ||
         Flag.starts_with("-mavx") || Flag.starts_with("-msse") ||
         Flag == "-funsigned-char" || Flag == "-fms-extensions";
}

static std::vector<std::string> readOptionsFile(StringRef Path) {
  const TextFile Options = readText(Path);
  if (!Options.Buffer) {
    printWarning(Options.Problem);
    return {};
  }
  llvm::BumpPtrAllocator Memory;
  llvm::StringSaver Saver(Memory);
  llvm::SmallVector<const char *> Words;
  llvm::cl::TokenizeGNUCommandLine(Options.Buffer->getBuffer(), Saver, Words);
  return {Words.begin(), Words.end()};
}

void CompileFlags::add(llvm::ArrayRef<std::string> Given, StringRef Directory,
                       bool KeepUnknown) {
  std::vector<std::string> Flags = Given;
  // Options files may name each other.
  unsigned FilesLeft = 64;
  for (size_t I = 0; I < Flags.size(); ++I) {
    StringRef Value = Flags[I];
    const auto *Flag = llvm::find_if(ValueFlags, [&](const ValueFlag &Each) {
      return Value.consume_front(Each.Name);
    });
    if (Flag == std::end(ValueFlags)) {
      if (KeepUnknown || mattersToParse(Value))
        Arguments.emplace_back(Value);
      continue;
    }
    if (!Value.consume_front("=") && Value.empty() && I + 1 < Flags.size())
      Value = Flags[++I];
    const std::string Path = joinPath(Directory, Value);
    switch (Flag->What) {
    case Role::Directory:
      Arguments.push_back(Flag->ForClang.str() + Path);
      break;
    case Role::ForcedInclude:
      Arguments.emplace_back("-include");
      Arguments.push_back(llvm::sys::fs::exists(Path) ? Path : Value.str());
      break;
    case Role::Value:
      Arguments.push_back((Flag->ForClang + Value).str());
      break;
    case Role::OptionsFile:
      if (FilesLeft > 0) {
        --FilesLeft;
        const std::vector<std::string> More = readOptionsFile(Path);
        Flags.insert(Flags.begin() + static_cast<std::ptrdiff_t>(I) + 1,
                     More.begin(), More.end());
      }
      break;
    case Role::Dropped:
      break;
    }
  }
}

CompileDatabase::CompileDatabase(CompileDatabase &&) noexcept = default;
CompileDatabase::~CompileDatabase() = default;

llvm::Expected<CompileDatabase>
CompileDatabase::load(StringRef BuildDirectory) {
  std::string Path = joinPath(workingDirectory(), BuildDirectory);
  if (!llvm::sys::fs::is_regular_file(Path))
    Path = joinPath(Path, "compile_commands.json");
  const TextFile Json = readText(Path);
  if (!Json.Buffer)
    return failure(Json.Problem + "; leave out -p to infer the flags");
  StringRef Text = Json.Buffer->getBuffer();
  Text.consume_front("\xEF\xBB\xBF");
  // Clang's reader takes a file that is cut short for a shorter list.
  if (auto Parsed = llvm::json::parse(utf8(Text)); !Parsed)
    return failure(displayPath(Path) +
                   " is not valid JSON: " + llvm::toString(Parsed.takeError()));
  std::string Problem;
  auto Commands = clang::tooling::JSONCompilationDatabase::loadFromBuffer(
      Text, Problem, clang::tooling::JSONCommandLineSyntax::AutoDetect);
  if (!Commands)
    return failure(displayPath(Path) +
                   " is not a compile database: " + Problem);
  if (Commands->getAllFiles().empty())
    return failure(displayPath(Path) +
                   " lists no file; leave out -p to infer the flags");
  CompileDatabase Loaded;
  Loaded.Commands =
      clang::tooling::inferMissingCompileCommands(std::move(Commands));
  return Loaded;
}

std::vector<std::string> CompileDatabase::files() const {
  return Commands->getAllFiles();
}

/// The command of \p Path or of the most similar file, as the database has it.
/// What Clang makes of a borrowed one lacks its options files.
static std::optional<clang::tooling::CompileCommand>
listedCommand(const clang::tooling::CompilationDatabase &Commands,
              StringRef Path) {
  auto Found = Commands.getCompileCommands(Path);
  if (StringRef Lender =
          Found.empty() ? "" : StringRef(Found.front().Heuristic);
      Lender.consume_front("inferred from "))
    for (const std::string &File : Commands.getAllFiles())
      if (StringRef(File).ends_with(llvm::sys::path::filename(Lender)))
        if (auto Own = Commands.getCompileCommands(File);
            !Own.empty() && Own.front().Filename == Lender)
          return Own.front();
  return Found.empty() ? std::nullopt : std::optional(Found.front());
}

ProcessRequest CompileDatabase::commandFor(StringRef Path) const {
  const auto Listed = listedCommand(*Commands, Path);
  if (!Listed)
    return {};
  ProcessRequest Command{{}, Listed->Directory, ""};
  const std::string Lender = joinPath(Listed->Directory, Listed->Filename);
  for (llvm::ArrayRef<std::string> Rest = Listed->CommandLine; !Rest.empty();
       Rest = Rest.drop_front()) {
    StringRef Word = Rest.front();
    if ((Word == "--options-file" || Word == "-optf") && Rest.size() > 1) {
      Rest = Rest.drop_front();
      Word = Rest.front();
    } else if (!Word.consume_front("@") &&
               !Word.consume_front("--options-file=")) {
      const bool IsInput = joinPath(Listed->Directory, Word) == Lender;
      if (IsInput && isHeader(Path))
        llvm::append_values(Command.Words, "-x", "c++");
      Command.Words.emplace_back(IsInput ? Path : Word);
      continue;
    }
    llvm::append_range(Command.Words,
                       readOptionsFile(joinPath(Command.Directory, Word)));
  }
  return Command;
}

void CompileDatabase::addFlagsFor(StringRef Path, CompileFlags &Flags) const {
  const ProcessRequest Command = commandFor(Path);
  Flags.add(Command.Words, Command.Directory, false);
}

} // namespace paddle_tidy
