#include "matchers/syntax/FileKinds.h"
#include "tool/config/CompileFlags.h"
#include "tool/config/Settings.h"
#include "tool/fix/Compiler.h"
#include "tool/fix/ShadowTree.h"
#include "tool/support/Errors.h"
#include "tool/support/Paths.h"
#include "tool/support/Scratch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"
#include <unistd.h>

namespace paddle_tidy {

/// Reads `file:3:4: error: ...` of gcc and Clang, and `file(3): error: ...`.
static std::vector<CompileError> errorsIn(StringRef Output,
                                          StringRef Directory) {
  const llvm::Regex Placed("^(.*[^0-9])[:(]([0-9]+)(:[0-9]+|\\))?$");
  std::vector<CompileError> Errors;
  for (const StringRef Line : llvm::split(Output, '\n')) {
    const size_t At =
        std::min({Line.find(": error"), Line.find(": fatal error"),
                  Line.find(": catastrophic error")});
    if (At == StringRef::npos || Line.starts_with(" "))
      continue;
    const StringRef Message = Line.substr(At + 2);
    CompileError Found{"", 0, Message.split(": ").second.str(),
                       !Message.starts_with("error")};
    if (llvm::SmallVector<StringRef, 4> Parts;
        Placed.match(Line.take_front(At), &Parts)) {
      Found.Path = joinPath(Directory, Parts[1]);
      Parts[2].getAsInteger(10, Found.Line);
    }
    Errors.push_back(std::move(Found));
  }
  return Errors;
}

/// Whether a flag makes the compiler write a file, stop early or colour its
/// text.
static bool writesOrStops(StringRef Flag) {
  constexpr llvm::StringLiteral Prefixes[] = {"-M",
                                              "-Wp,-M",
                                              "-save-temps",
                                              "--coverage",
                                              "-ftest-coverage",
                                              "-fprofile-arcs",
                                              "-fstack-usage",
                                              "-fdump-",
                                              "-ftime-trace",
                                              "--keep",
                                              "-keep",
                                              "-Wfatal-errors",
                                              "-fmax-errors",
                                              "-fdiagnostics-color",
                                              "-fcolor-diagnostics"};
  return (Flag.starts_with("-o") && Flag.ends_with(".o")) ||
         llvm::any_of(Prefixes, [&](StringRef Prefix) {
           return Flag.starts_with(Prefix);
         });
}

namespace {

class DatabaseCompiler : public Compiler {
public:
  DatabaseCompiler(const Request &Asked, CompileDatabase Database,
                   std::unique_ptr<Scratch> WorkDirectory)
      : Asked(Asked), Database(std::move(Database)),
        WorkDirectory(std::move(WorkDirectory)),
        View(this->WorkDirectory->path() + "/view") {}

  llvm::Error prepare(StringRef Source) override {
    const ProcessRequest Command = Database.commandFor(Source);
    if (Command.Words.empty())
      return failure("the compile database has no command for " +
                     displayPath(Source));
    const Settings *InForce = nullptr;
    if (llvm::Error Wrong =
            SettingsFiles.find(llvm::sys::path::parent_path(Source))
                .moveInto(InForce))
      return Wrong;
    ExtraFlags[Source] = InForce->FlagsBefore;
    llvm::append_range(ExtraFlags[Source], InForce->FlagsAfter);
    const std::string &Name = Command.Words.front();
    const bool Exists =
        StringRef(Name).contains('/')
            ? llvm::sys::fs::can_execute(joinPath(Command.Directory, Name))
            : static_cast<bool>(llvm::sys::findProgramByName(Name));
    if (!Exists)
      return failure("cannot verify " + displayPath(Source) +
                     ": its compiler " + Name +
                     " is not installed; leave out -p to verify with Clang");
    return llvm::Error::success();
  }

  llvm::Error setTexts(const Overlay &Texts) override {
    return View.setTexts(Texts);
  }
  std::vector<std::string> sources() const override { return Database.files(); }

  std::vector<CompileError> compile(StringRef Source) const override {
    setenv("LC_ALL", "C", 1);
    setenv("TMPDIR", WorkDirectory->path().c_str(), 1);
    const ProcessRequest Command = commandInView(Source);
    llvm::Expected<ProcessResult> Done = runProcess(Command);
    if (!Done)
      return {{"", 0, llvm::toString(Done.takeError()), true}};
    if (Done->Status == 0)
      return {};
    const std::string Output = View.unshadow(Done->Errors + Done->Output);
    std::vector<CompileError> Errors = errorsIn(Output, Command.Directory);
    // Without a place, it was the command that the compiler refused.
    if (llvm::none_of(Errors,
                      [](const CompileError &Each) { return Each.Line != 0; }))
      return {
          {"", 0,
           "the compiler failed: " + StringRef(Output).split('\n').first.str(),
           true}};
    return Errors;
  }

private:
  /// The command with its inputs taken from the view, and without its outputs.
  ProcessRequest commandInView(StringRef Source) const {
    ProcessRequest Command = Database.commandFor(Source);
    std::vector<std::string> Given = Command.Words;
    Command.Words.resize(1);
    llvm::append_range(Given, ExtraFlags.lookup(Source));
    llvm::append_range(Given, Asked.CompilerFlags);
    const auto Runs = [&](StringRef Name) {
      return llvm::any_of(
          llvm::ArrayRef(Given).take_front(2), [&](StringRef Word) {
            return llvm::sys::path::filename(Word).contains(Name);
          });
    };
    const auto InView = [&](StringRef Path) {
      const std::string Whole = joinPath(Command.Directory, Path);
      return llvm::sys::fs::exists(Whole) ? View.shadowOf(Whole) : Path.str();
    };
    for (size_t I = 1; I < Given.size(); ++I) {
      StringRef Word = Given[I];
      if (llvm::is_contained({"-o", "-MF", "-MT", "-MQ", "-MJ", "--output-file",
                              "--serialize-diagnostics", "--keep-dir",
                              "-keep-dir", "-dumpdir", "-dumpbase"},
                             Word)) {
        ++I;
      } else if (const StringRef Flag = consumePathFlag(Word); !Flag.empty()) {
        if (Word.empty() && I + 1 < Given.size())
          Word = Given[++I];
        llvm::append_values(Command.Words, Flag.str(), InView(Word));
      } else if (!Word.starts_with("-")) {
        Command.Words.push_back(isCode(Word) ? InView(Word) : Word.str());
      } else if (!writesOrStops(Word)) {
        Command.Words.emplace_back(Word);
      }
    }
    // Any other output is named after this one.
    llvm::append_values(Command.Words, "-c", "-o",
                        WorkDirectory->path() + "/" + std::to_string(getpid()) +
                            ".o");
    if (Runs("clang"))
      llvm::append_values(Command.Words, "-ferror-limit=0",
                          "-Qunused-arguments");
    if (!Runs("nvcc"))
      Command.Words.emplace_back("-fsyntax-only");
    // gcc would place an error in the macro's own header.
    if (!Runs("clang") && (Runs("g++") || Runs("gcc")))
      Command.Words.emplace_back("-ftrack-macro-expansion=0");
    return Command;
  }

  static StringRef consumePathFlag(StringRef &Word) {
    for (const StringRef Flag : {"-I", "-isystem", "-iquote", "-idirafter",
                                 "-include", "--include-path"})
      if (Word != "-include-pch" && Word.consume_front(Flag)) {
        Word.consume_front("=");
        return Flag;
      }
    return "";
  }

  const Request &Asked;
  CompileDatabase Database;
  std::unique_ptr<Scratch> WorkDirectory;
  ShadowTree View;
  SettingsFinder SettingsFiles{Asked.Checks};
  llvm::StringMap<std::vector<std::string>> ExtraFlags;
};

} // namespace

llvm::Expected<std::unique_ptr<Compiler>>
makeDatabaseCompiler(const Request &Asked) {
  auto Database = CompileDatabase::load(Asked.BuildDirectory);
  if (!Database)
    return Database.takeError();
  auto WorkDirectory = Scratch::create();
  if (!WorkDirectory)
    return WorkDirectory.takeError();
  return std::make_unique<DatabaseCompiler>(Asked, std::move(*Database),
                                            std::move(*WorkDirectory));
}

} // namespace paddle_tidy
