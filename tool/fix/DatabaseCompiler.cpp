#include "matchers/syntax/FileKinds.h"
#include "tool/config/CompileFlags.h"
#include "tool/config/Settings.h"
#include "tool/fix/Compiler.h"
#include "tool/fix/ShadowTree.h"
#include "tool/parse/ParseSetup.h"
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
static bool writesOrStops(StringRef Word) {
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
  return (Word.starts_with("-o") && Word.ends_with(".o")) ||
         llvm::is_contained({"-E", "-###", "--dryrun", "-dryrun"}, Word) ||
         llvm::any_of(Prefixes, [&](StringRef Prefix) {
           return Word.starts_with(Prefix);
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
    BuildCommand &Found = Commands[Source] =
        commandInTree(Database, Scanner, Source);
    ProcessRequest &Command = Found.Run;
    if (Command.Directory.empty() || Command.Words.empty())
      return failure("the compile database has no command for " +
                     displayPath(Source));
    const Settings *InForce = nullptr;
    if (llvm::Error Wrong =
            SettingsFiles.find(llvm::sys::path::parent_path(Source))
                .moveInto(InForce))
      return Wrong;
    llvm::append_range(Command.Words, InForce->FlagsBefore);
    llvm::append_range(Command.Words, InForce->FlagsAfter);
    llvm::append_range(Command.Words, Asked.CompilerFlags);
    const std::string &Name = Command.Words.front();
    const bool Exists =
        StringRef(Name).contains('/')
            ? llvm::sys::fs::can_execute(joinPath(Command.Directory, Name))
            : static_cast<bool>(llvm::sys::findProgramByName(Name));
    if (!Exists && Found.WhyIdle.empty())
      return failure("cannot verify " + displayPath(Source) +
                     ": its compiler " + Name +
                     " is not installed; leave out -p to verify with Clang");
    return llvm::Error::success();
  }

  std::string whyIdleOn(StringRef Source) const override {
    return Commands.at(Source).WhyIdle;
  }

  llvm::Error setTexts(const Overlay &Texts) override {
    return View.setTexts(Texts);
  }
  std::vector<std::string> sources() const override { return Database.files(); }

  std::vector<unsigned> compile(llvm::ArrayRef<std::string> Sources,
                                Workers &Pool,
                                llvm::function_ref<void()> OnTick) override {
    if (const std::optional<size_t> Index =
            Pool.branch(Sources.size(), OnTick)) {
      Pool.submit(*Index, encodeErrors(errorsOf(Sources[*Index])));
      _exit(0);
    }
    return std::vector<unsigned>(Sources.size(), 1);
  }

private:
  std::vector<CompileError> errorsOf(StringRef Source) const {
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

  /// The command with its inputs taken from the view, and without its outputs.
  ProcessRequest commandInView(StringRef Source) const {
    const ProcessRequest &Given = Commands.at(Source).Run;
    const auto Runs = [&](StringRef Name) { return runs(Given.Words, Name); };
    ProcessRequest Command{{Given.Words.front()}, Given.Directory, ""};
    const std::vector<Flag> Flags =
        readFlags(llvm::ArrayRef(Given.Words).drop_front(), Given.Directory,
                  Runs("nvcc"));
    for (size_t I = 0; I < Flags.size(); ++I) {
      const StringRef Word = Flags[I].Words.front();
      if (llvm::is_contained({"-o", "-MF", "-MT", "-MQ", "-MJ", "--output-file",
                              "--serialize-diagnostics", "--keep-dir",
                              "-keep-dir", "-dumpdir", "-dumpbase"},
                             Word))
        ++I;
      else if (!writesOrStops(Word))
        appendInView(Flags[I], Command);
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

  void appendInView(const Flag &Given, ProcessRequest &Command) const {
    const auto InView = [&](StringRef Path) {
      const std::string Whole = joinPath(Command.Directory, Path);
      return llvm::sys::fs::exists(Whole) ? View.shadowOf(Whole) : Path.str();
    };
    std::vector<std::string> &Words = Command.Words;
    if (Given.What == Flag::Role::Directory ||
        Given.What == Flag::Role::ForcedInclude) {
      for (const std::string &Path : Given.Values)
        llvm::append_values(Words, Given.Name.str(), InView(Path));
      return;
    }
    if (const StringRef Word = Given.Words.front();
        !Word.starts_with("-") && isCode(Word)) {
      Words.push_back(InView(Word));
      return;
    }
    // nvcc hands these to a shell, so they stay as written, behind the view's.
    if (Given.What == Flag::Role::ForHost)
      for (const Flag &Inner :
           readFlags(Given.Values, Command.Directory, /*IsNvcc=*/false))
        if (Inner.What == Flag::Role::Directory)
          if (const std::string Path = InView(Inner.Values.front());
              Path != Inner.Values.front())
            llvm::append_values(Words, Given.Name.str(),
                                (Inner.ForClang + "\"" + Path + "\"").str());
    llvm::append_range(Words, Given.Words);
  }

  const Request &Asked;
  CompileDatabase Database;
  std::unique_ptr<Scratch> WorkDirectory;
  ShadowTree View;
  SettingsFinder SettingsFiles{Asked.Checks};
  const Overlay OnDisk;
  IncludeScanner Scanner{OnDisk};
  llvm::StringMap<BuildCommand> Commands;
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
