#include "tool/config/CompileDatabase.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/config/CompileFlags.h"
#include "tool/support/Paths.h"
#include "tool/support/WarnOnce.h"
#include "clang/Tooling/JSONCompilationDatabase.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

namespace fs = llvm::sys::fs;
namespace tooling = clang::tooling;

namespace {
/// Some files of a database, for others to borrow from.
class Subset : public tooling::CompilationDatabase {
public:
  Subset(const CompilationDatabase &Whole, bool (*Takes)(StringRef))
      : Whole(Whole), Files(Whole.getAllFiles()) {
    llvm::erase_if(Files, std::not_fn(Takes));
  }
  std::vector<tooling::CompileCommand>
  getCompileCommands(StringRef Path) const override {
    return Whole.getCompileCommands(Path);
  }
  std::vector<std::string> getAllFiles() const override { return Files; }

private:
  const CompilationDatabase &Whole;
  std::vector<std::string> Files;
};
} // namespace

CompileDatabase::CompileDatabase(CompileDatabase &&) noexcept = default;
CompileDatabase::~CompileDatabase() = default;

llvm::Expected<CompileDatabase>
CompileDatabase::load(StringRef BuildDirectory) {
  std::string Path = joinPath(workingDirectory(), BuildDirectory);
  if (!fs::is_regular_file(Path))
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
  CompileDatabase Loaded;
  Loaded.JsonPath = Path;
  Loaded.Listed = tooling::JSONCompilationDatabase::loadFromBuffer(
      Text, Problem, tooling::JSONCommandLineSyntax::AutoDetect);
  if (!Loaded.Listed)
    return failure(displayPath(Path) +
                   " is not a compile database: " + Problem);
  if (Loaded.files().empty())
    return failure(displayPath(Path) +
                   " lists no file; leave out -p to infer the flags");
  const auto LenderOf = [&](bool (*Takes)(StringRef)) {
    return tooling::inferMissingCompileCommands(
        std::make_unique<Subset>(*Loaded.Listed, Takes));
  };
  Loaded.AnyLender = LenderOf([](StringRef) { return true; });
  Loaded.CxxLender =
      LenderOf([](StringRef File) { return isCode(File) && !isCuda(File); });
  Loaded.CudaLender = LenderOf(isCuda);
  return Loaded;
}

std::vector<std::string> CompileDatabase::files() const {
  return Listed->getAllFiles();
}

bool CompileDatabase::isForeignTo(StringRef Directory) {
  const auto [Entry, IsNew] = IsForeign.try_emplace(Directory);
  if (!IsNew)
    return Entry->second;
  std::vector<std::string> Files = files();
  llvm::sort(Files);
  Entry->second = llvm::none_of(Files, [&](StringRef File) {
    llvm::SmallString<256> Real;
    return File.starts_with("/") && !fs::real_path(File, Real) &&
           isWithin(Real, Directory);
  });
  if (Entry->second)
    warnOnce(displayPath(JsonPath) + " lists no file under " + Directory +
             ", but others such as " + Files.front() +
             "; if it was made under another path, configure the build again "
             "or leave out -p");
  return Entry->second;
}

/// The command of \p Path or of the most similar file, as the database has it.
/// What Clang makes of a borrowed one lacks its options files.
static std::optional<tooling::CompileCommand>
listedCommand(const tooling::CompilationDatabase &Commands, StringRef Path) {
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

/// The value of `-x` that \p Command needs to take \p Path for what it is.
static StringRef languageFor(StringRef Path, const BuildCommand &Command,
                             bool NamesLanguage) {
  if (!isCuda(Path) || !Command.IsForCuda)
    return isHeader(Path) ? "c++" : "";
  if (NamesLanguage || Path.ends_with(".cu") || !Command.IsBorrowed)
    return "";
  return runs(Command.Run.Words, "nvcc") ? "cu" : "cuda";
}

BuildCommand CompileDatabase::commandFor(StringRef Path) const {
  const Commands &Alike = isCuda(Path)     ? CudaLender
                          : isHeader(Path) ? AnyLender
                                           : CxxLender;
  auto Found = listedCommand(*Alike, Path);
  if (!Found)
    Found = listedCommand(*AnyLender, Path);
  if (!Found)
    return {};
  const std::string Lender = joinPath(Found->Directory, Found->Filename);
  const auto IsLender = [&](const std::string &Other) {
    return Other == Lender || (isCode(Other) && fs::equivalent(Other, Lender));
  };
  const bool IsNvcc = runs(Found->CommandLine, "nvcc");
  BuildCommand Command{{{}, Found->Directory, ""},
                       !IsLender(Path.str()),
                       IsNvcc || isCuda(Lender),
                       "its command in the compile database does not name it"};
  std::vector<std::string> &Words = Command.Run.Words;
  bool NamesLanguage = false;
  for (const Flag &Each :
       readFlags(Found->CommandLine, Found->Directory, IsNvcc)) {
    NamesLanguage |= Each.Name == "-x";
    if (Each.What != Flag::Role::Other ||
        !IsLender(joinPath(Found->Directory, Each.Words.front()))) {
      llvm::append_range(Words, Each.Words);
      continue;
    }
    if (const StringRef Language = languageFor(Path, Command, NamesLanguage);
        !Language.empty())
      llvm::append_values(Words, "-x", Language.str());
    Words.emplace_back(Path);
    Command.WhyIdle.clear();
  }
  // gcc takes a CUDA file for an input of the linker, and succeeds.
  const bool IsGcc =
      !runs(Words, "clang") && (runs(Words, "gcc") || runs(Words, "++"));
  if (isCuda(Path) && !isHeader(Path) &&
      (!Command.IsForCuda || (IsGcc && !NamesLanguage)))
    Command.WhyIdle = "the compile database has no command for CUDA";
  return Command;
}

} // namespace paddle_tidy
