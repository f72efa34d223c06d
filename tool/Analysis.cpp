#include "tool/Analysis.h"

#include "checks/Fingerprint.h"
#include "checks/StyleFinder.h"
#include "matchers/NamespaceSpeller.h"
#include "tool/Encoding.h"
#include "tool/Errors.h"
#include "tool/ParseSetup.h"
#include "tool/Paths.h"
#include "tool/ProgressBar.h"
#include "tool/ResultCache.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Path.h"
#include <unistd.h>

namespace paddle_tidy {

namespace {

/// A file that holds checks, on its way to a result.
struct Task {
  StringRef Path;
  StringRef Text;
  /// What is reported of it, apart from the result.
  CheckedFile Report;
  const Settings *InForce = nullptr;
  StyleFinder::Result Style;
  const ParseSetup *Setup = nullptr;
  std::unique_ptr<WrittenFile> Written;
  std::vector<const Call *> InDoubt;
  ParseJob Job;
  /// Set while its result is one to put into the cache.
  std::string CacheKey;
  std::optional<FileResult> Result;
};

/// Each later attempt asks less of Clang, for the files that it failed on.
enum class Attempt : std::uint8_t { WithBodies, MacrosOnly, TextOnly };

class Analyzer {
public:
  Analyzer(const Request &Asked, const Snapshot &Tree)
      : Asked(Asked), Tree(Tree), SettingsFiles(Asked.Checks),
        Scanner(Tree.Texts) {
    if (!Asked.NoCache && !Asked.ShowErrors)
      Cache = ResultCache::open();
  }

  llvm::Expected<Analysis> run() {
    if (llvm::Error Wrong = prepare())
      return Wrong;
    for (const Attempt How :
         {Attempt::WithBodies, Attempt::MacrosOnly, Attempt::TextOnly})
      if (llvm::Error Wrong = attempt(How))
        return Wrong;
    updateCache();
    for (Task &Each : Tasks) {
      if (!Each.Result) {
        giveUpOn("cannot check " + displayPath(Each.Path) +
                 ": its worker failed");
        continue;
      }
      Each.Report.Result = std::move(*Each.Result);
      Done.Files.push_back(std::move(Each.Report));
    }
    Done.Texts = Tree.Texts;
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
    if (llvm::Error Wrong =
            ParseSetups::create(Asked, Scanner).moveInto(Setups))
      return Wrong;
    for (size_t I = Asked.Shard - 1; I < Tree.Paths.size(); I += Asked.Shards)
      if (llvm::Error Wrong = addTask(Tree.Paths[I]))
        return Wrong;
    if (!Tasks.empty() && llvm::none_of(Tasks, [](const Task &Each) {
          return !Each.InForce->Review.rules().empty();
        }))
      return failure("no check is enabled; see --checks and .paddle-tidy");
    return llvm::Error::success();
  }

  llvm::Error addTask(StringRef Path) {
    Task New;
    if (llvm::Error Wrong =
            SettingsFiles.find(llvm::sys::path::parent_path(Path))
                .moveInto(New.InForce))
      return Wrong;
    const ScannedFile *File = Scanner.scan(Path);
    if (!File) {
      giveUpOn(readText(Path, Tree.Texts).Problem);
      return llvm::Error::success();
    }
    const Reviewer &Review = New.InForce->Review;
    if (!Review.mayConcern(File->text()))
      return llvm::Error::success();
    New.Path = Path;
    New.Text = File->text();
    New.Style = Styles.find(Path);
    if (!New.Style.Error.empty())
      return failure("cannot use .clang-format: " + New.Style.Error);
    if (llvm::Error Wrong =
            Setups->setupFor(Path, New.Text, *New.InForce).moveInto(New.Setup))
      return Wrong;

    New.Written = std::make_unique<WrittenFile>(Path, New.Text,
                                                Review.dialect().Wrappers);
    New.Report = {Path.str(), New.Text.str(), New.InForce->Checks, {}, {}};
    if (Tree.ListsConditions)
      for (const Call &Each : New.Written->Calls)
        New.Report.Conditions.push_back(
            conditionHash(New.Written->Source, Each));
    for (const Call &Check : New.Written->Calls)
      if (Review.isInDoubt(*New.Written, Check))
        New.InDoubt.push_back(&Check);
    if (llvm::none_of(New.InDoubt, [&](const Call *Check) {
          const Tokens &Source = New.Written->Source;
          return Tree.OnlyHashes.empty() ||
                 Tree.OnlyHashes.count(conditionHash(Source, *Check)) != 0 ||
                 Tree.OnlyHashes.count(wordingHash(Source, *Check)) != 0;
        }))
      New.Result = tally(New, {}, false);
    else
      findOrPlan(New);
    if (New.Result)
      New.Written.reset();
    Tasks.push_back(std::move(New));
    return llvm::Error::success();
  }

  /// Where Paddle's headers are not in the tree, the files beside \p Path tell
  /// how it spells an error type.
  std::string namespaceBeside(StringRef Path) {
    const StringRef Directory = llvm::sys::path::parent_path(Path);
    const auto [Entry, IsNew] = NamespaceOfDirectory.try_emplace(Directory);
    if (IsNew)
      for (const std::string &Sibling : Scanner.filesIn(Directory))
        if (const ScannedFile *File = Scanner.scan(Sibling);
            File && Entry->second.empty())
          Entry->second = rootedNamespaceIn(File->text());
    return Entry->second;
  }

  void findOrPlan(Task &New) {
    IncludeGraph &Includes = *New.Setup->Includes;
    IncludeGraph::Node &Target = *Includes.find(New.Path);
    IncludeGraph::Node &Root = Includes.ownerOf(Target);
    if (!Includes.macroHeaderOf(Root))
      New.Written->NamespaceNearby = namespaceBeside(New.Path);
    if (Cache && !Includes.digest(Root).empty()) {
      Encoder Inputs;
      for (const StringRef Part : std::initializer_list<StringRef>{
               New.Path, Includes.digest(Root), New.Setup->Fingerprint,
               New.InForce->Fingerprint, New.Style.Fingerprint,
               New.Written->NamespaceNearby})
        Inputs.text(Part);
      std::string Key = Cache->keyFor(Inputs.Bytes);
      New.Result = Cache->load(Key);
      if (New.Result)
        return;
      New.CacheKey = std::move(Key);
    }
    New.Job = {Tasks.size(),
               New.Path,
               New.Text,
               Root.Path,
               Includes.preambleOf(Root, Target),
               {}};
    unsigned End = 0;
    for (const Call *Check : New.InDoubt) {
      New.Job.Bodies.push_back(New.Written->bodiesNeededFor(*Check));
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

  /// A lone error or Sprintf counts as a call only if something is wrong with
  /// it.
  static FileResult tally(const Task &Each, std::vector<Finding> Findings,
                          bool Parsed) {
    const Tokens &Source = Each.Written->Source;
    const auto Counts = [&](const Call &Site) {
      if (Site.is(Construct::Check) || Site.is(Construct::Glog))
        return Site.is(Construct::Check) ||
               Each.InForce->Review.reads(Site.What);
      return llvm::any_of(Findings, [&](const Finding &Found) {
        return Found.Bytes.Begin == Source.bytes(Site.Range).Begin;
      });
    };
    FileResult Result;
    Result.Calls = llvm::count_if(Each.Written->Calls, Counts);
    for (const Call *Site : Each.InDoubt) {
      Result.CallsInDoubt += Counts(*Site);
      Result.CallsWithFacts +=
          Counts(*Site) && Parsed && Site->hasFullFacts(Source);
    }
    Result.Findings = std::move(Findings);
    return Result;
  }

  static FileResult review(Task &Each, const Parse *Parsed) {
    return tally(
        Each,
        Each.InForce->Review.review(*Each.Written, Parsed, Each.Style.Style),
        Parsed != nullptr);
  }

  llvm::Error attempt(Attempt How) {
    std::vector<Task *> Open;
    for (Task &Each : Tasks)
      if (!Each.Result)
        Open.push_back(&Each);
    if (Open.empty())
      return llvm::Error::success();
    if (How == Attempt::WithBodies)
      Done.FilesParsed = Open.size();
    if (How == Attempt::MacrosOnly) {
      for (Task *Each : Open) {
        printWarning("Clang failed on " + displayPath(Each->Path) +
                     "; its calls are read as text only");
        Each->CacheKey.clear();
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
    parseTree(Setup->Compiler, Tree.Texts, buildParseTree(Jobs), Pool,
              Asked.ShowErrors, [&](const ParseJob &Job, const Parse &Parsed) {
                Pool.submit(Job.Id, review(Tasks[Job.Id], &Parsed).encode());
              });
  }

  void updateCache() {
    const auto IsNew = [](const Task &Each) { return !Each.CacheKey.empty(); };
    // A file that was edited meanwhile may have been parsed in either state.
    if (!Cache || llvm::none_of(Tasks, IsNew) || !Scanner.isCurrent())
      return;
    for (const Task &Each : Tasks)
      if (IsNew(Each) && Each.Result)
        Cache->store(Each.CacheKey, *Each.Result);
    Cache->prune();
  }

  const Request &Asked;
  const Snapshot &Tree;
  std::optional<ResultCache> Cache;
  SettingsFinder SettingsFiles;
  StyleFinder Styles;
  IncludeScanner Scanner;
  std::unique_ptr<ParseSetups> Setups;
  llvm::StringMap<std::string> NamespaceOfDirectory;
  std::vector<Task> Tasks;
  Analysis Done;
};

} // namespace

llvm::Expected<Analysis> analyze(const Request &Asked, const Snapshot &Tree) {
  return Analyzer(Asked, Tree).run();
}

} // namespace paddle_tidy
