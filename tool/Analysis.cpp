#include "tool/Analysis.h"

#include "checks/StyleFinder.h"
#include "tool/Errors.h"
#include "tool/ParseSetup.h"
#include "tool/Paths.h"
#include "tool/ProgressBar.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Path.h"
#include <unistd.h>

namespace paddle_tidy {

namespace {

/// A file that holds checks, on its way to a result.
struct Task {
  StringRef Path;
  StringRef Text;
  const Settings *InForce = nullptr;
  const clang::format::FormatStyle *Style = nullptr;
  const ParseSetup *Setup = nullptr;
  std::unique_ptr<WrittenFile> Written;
  std::vector<const Call *> InDoubt;
  ParseJob Job;
  std::optional<FileResult> Result;
};

/// Each later attempt asks less of Clang, for the files that it failed on.
enum class Attempt : std::uint8_t { WithBodies, MacrosOnly, TextOnly };

class Analyzer {
public:
  explicit Analyzer(const Request &Asked)
      : Asked(Asked), SettingsFiles(Asked.Checks) {}

  llvm::Expected<Analysis> run() {
    if (llvm::Error Wrong = prepare())
      return Wrong;
    for (const Attempt How :
         {Attempt::WithBodies, Attempt::MacrosOnly, Attempt::TextOnly})
      if (llvm::Error Wrong = attempt(How))
        return Wrong;
    for (Task &Each : Tasks) {
      if (Each.Result)
        Done.Files.push_back(
            {Each.Path.str(), Each.Text.str(), std::move(*Each.Result)});
      else
        giveUpOn("cannot check " + displayPath(Each.Path) +
                 ": its worker failed");
    }
    return std::move(Done);
  }

private:
  void giveUpOn(const llvm::Twine &Problem) {
    printError(failure(Problem));
    Done.Incomplete = true;
  }

  llvm::Error prepare() {
    if (llvm::Error Wrong = SettingsFiles.validate())
      return Wrong;
    if (llvm::Error Wrong = findSourceFiles(Asked.Paths).moveInto(Paths))
      return Wrong;
    if (llvm::Error Wrong = ParseSetups::create(Asked, Scanner).moveInto(Setups))
      return Wrong;
    for (const std::string &Path : Paths)
      if (llvm::Error Wrong = addTask(Path))
        return Wrong;
    return llvm::Error::success();
  }

  llvm::Error addTask(StringRef Path) {
    Task New;
    if (llvm::Error Wrong = SettingsFiles.find(llvm::sys::path::parent_path(Path))
                                .moveInto(New.InForce))
      return Wrong;
    const ScannedFile *File = Scanner.scan(Path);
    if (!File) {
      giveUpOn(readText(Path).Problem);
      return llvm::Error::success();
    }
    const Reviewer &Review = New.InForce->Review;
    if (!mayHoldChecks(File->text(), Review.dialect().Wrappers))
      return llvm::Error::success();
    New.Path = Path;
    New.Text = File->text();
    const StyleFinder::Result Style = Styles.find(Path);
    if (!Style.Error.empty())
      return failure("cannot use .clang-format: " + Style.Error);
    New.Style = Style.Style;
    if (llvm::Error Wrong =
            Setups->setupFor(Path, New.Text, *New.InForce).moveInto(New.Setup))
      return Wrong;

    New.Written =
        std::make_unique<WrittenFile>(Path, New.Text, Review.dialect().Wrappers);
    for (const Call &Check : New.Written->Calls)
      if (Review.isInDoubt(*New.Written, Check))
        New.InDoubt.push_back(&Check);
    if (New.InDoubt.empty()) {
      New.Result.emplace().Calls = New.Written->Calls.size();
      New.Written.reset();
    } else {
      planParse(New);
    }
    Tasks.push_back(std::move(New));
    return llvm::Error::success();
  }

  void planParse(Task &New) const {
    IncludeGraph &Includes = *New.Setup->Includes;
    IncludeGraph::Node &Target = *Includes.find(New.Path);
    IncludeGraph::Node &Root = Includes.ownerOf(Target);
    New.Job = {Tasks.size(), New.Path, New.Text, Root.Path,
               Includes.preambleOf(Root, Target), {}};
    unsigned End = 0;
    for (const Call *Check : New.InDoubt) {
      llvm::append_range(New.Job.Bodies, New.Written->functionsThatRun(*Check));
      End = std::max(End, New.Written->endOfContext(*Check));
    }
    // That spares the registrations, which instantiate every kernel's class.
    New.Job.Text = New.Text.take_front(End);
  }

  /// The header of the macros still tells how to spell an error type.
  static void planMacrosOnly(Task &Failed) {
    IncludeGraph &Includes = *Failed.Setup->Includes;
    IncludeGraph::Node &Root = *Includes.find(Failed.Job.Root);
    if (IncludeGraph::Node *Macros = Includes.macroHeaderOf(Root)) {
      Failed.Job.Root = Macros->Path;
      Failed.Job.Preamble = Includes.preambleOf(*Macros, *Macros);
    }
    Failed.Job.Bodies.clear();
  }

  static FileResult review(Task &Each, const Parse *Parsed) {
    WrittenFile &File = *Each.Written;
    FileResult Result;
    Result.Findings = Each.InForce->Review.review(File, Parsed, Each.Style);
    Result.Calls = File.Calls.size();
    Result.CallsInDoubt = Each.InDoubt.size();
    Result.CallsWithFacts = llvm::count_if(Each.InDoubt, [&](const Call *Check) {
      return Parsed && Check->hasFullFacts(File.Source);
    });
    return Result;
  }

  llvm::Error attempt(Attempt How) {
    std::vector<Task *> Open;
    for (Task &Each : Tasks)
      if (!Each.Result)
        Open.push_back(&Each);
    if (Open.empty())
      return llvm::Error::success();
    if (How == Attempt::MacrosOnly) {
      for (Task *Each : Open) {
        printWarning("Clang failed on " + displayPath(Each->Path) +
                     "; its calls are read as text only");
        planMacrosOnly(*Each);
      }
    }
    std::unique_ptr<Workers> Pool;
    if (llvm::Error Wrong = Workers::create(Asked.Jobs).moveInto(Pool))
      return Wrong;
    if (How != Attempt::TextOnly) {
      parseAll(Open, *Pool);
    } else if (const std::optional<size_t> Index = Pool->branch(Open.size())) {
      Task &Own = *Open[*Index];
      Pool->submit(Own.Job.Id, review(Own, nullptr).encode());
      _exit(0);
    }
    for (const auto &[Id, Bytes] : Pool->collect())
      Tasks[Id].Result = FileResult::decode(Bytes);
    return llvm::Error::success();
  }

  void parseAll(llvm::ArrayRef<Task *> Open, Workers &Pool) {
    llvm::MapVector<const ParseSetup *, std::vector<const ParseJob *>> Groups;
    for (const Task *Each : Open)
      Groups[Each->Setup].push_back(&Each->Job);
    ProgressBar Progress(Open.size());
    const auto Tick = [&] { Progress.show(Pool.submitted()); };
    const std::optional<size_t> Index = Pool.branch(
        Groups.size(),
        Progress.isVisible() ? llvm::function_ref<void()>(Tick) : nullptr);
    if (!Index)
      return;
    const auto &[Setup, Jobs] = Groups.begin()[*Index];
    parseTree(Setup->Compiler, buildParseTree(Jobs), Pool, Asked.ShowErrors,
              [&](const ParseJob &Job, const Parse &Parsed) {
                Pool.submit(Job.Id, review(Tasks[Job.Id], &Parsed).encode());
              });
  }

  const Request &Asked;
  SettingsFinder SettingsFiles;
  StyleFinder Styles;
  IncludeScanner Scanner;
  std::unique_ptr<ParseSetups> Setups;
  std::vector<std::string> Paths;
  std::vector<Task> Tasks;
  Analysis Done;
};

} // namespace

llvm::Expected<Analysis> analyze(const Request &Asked) {
  return Analyzer(Asked).run();
}

} // namespace paddle_tidy
