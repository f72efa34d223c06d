#include "tool/analysis/Analysis.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/NoLintWarnings.h"
#include "tool/analysis/PythonAnalysis.h"
#include "tool/analysis/Task.h"
#include "tool/analysis/TaskCache.h"
#include "tool/analysis/UnusedSuppressions.h"
#include "tool/analysis/WrapperGuards.h"
#include "tool/model/OperatorSearch.h"
#include "tool/support/Errors.h"
#include "tool/support/Limits.h"
#include "tool/support/Paths.h"
#include "tool/support/WarnOnce.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

namespace {

class Analyzer {
public:
  Analyzer(const Request &Asked, const Snapshot &Tree, TreeReader &Reader)
      : Asked(Asked), Tree(Tree), Cache(cacheFor(Asked)),
        SettingsFiles(Asked.Checks, Asked.Lowest), Catalogs(Reader.Catalogs),
        Scanner(Reader.Scanner), Index(Reader.Slots) {
    Python.emplace(Asked, Tree, Index, Cache, Done);
  }

  llvm::Expected<Analysis> run() {
    if (llvm::Error Wrong = prepare())
      return Wrong;
    Done.FilesParsed +=
        llvm::count_if(Tasks, [](const Task &Each) { return !Each.Result; });
    if (llvm::Error Wrong = runTasks(Tasks, Asked, Tree.Texts))
      return Wrong;
    updateCache();
    for (Task &Each : Tasks) {
      if (!Each.Result) {
        Done.giveUpOn(Tree, Each.Path,
                      "cannot check " + displayPath(Each.Path) +
                          ": its worker failed");
        continue;
      }
      Each.Report.Result = std::move(*Each.Result);
      Each.addSlotFindings();
      Done.Files.push_back(std::move(Each.Report));
    }
    if (llvm::Error Wrong = Python->run())
      return Wrong;
    if (llvm::Error Wrong =
            Comments.run(Asked, Tree.Texts, Cache ? &*Cache : nullptr, Done))
      return Wrong;
    if (Cache)
      Cache->prune();
    llvm::sort(Done.Files,
               [](const CheckedFile &Left, const CheckedFile &Right) {
                 return Left.Path < Right.Path;
               });
    Done.Texts = Tree.Texts;
    return std::move(Done);
  }

private:
  /// Whether the texts are those that the user has, and can mend.
  bool isAsWritten() const {
    const auto *Side = Tree.as<SideOfChange>();
    return Side ? !Side->IsOld : !Tree.as<AfterFixes>();
  }

  llvm::Error skip(Skipped::Reason Why, StringRef Path) {
    if (Tree.isAnsweredFor(Path))
      Done.PassedOver.add(Why, Path);
    return llvm::Error::success();
  }

  llvm::Error prepare() {
    if (llvm::Error Wrong = SettingsFiles.validate())
      return Wrong;
    if (llvm::Error Wrong =
            ParseSetups::create(Asked, Scanner).moveInto(Setups))
      return Wrong;
    std::vector<StringRef> Paths;
    for (size_t I = Asked.Shard - 1; I < Tree.Paths.size(); I += Asked.Shards)
      Paths.emplace_back(Tree.Paths[I]);
    if (llvm::Error Wrong = searchOperators(Paths))
      return Wrong;
    Tasks.reserve(Paths.size());
    for (const StringRef Path : Paths)
      if (llvm::Error Wrong = addTask(Path))
        return Wrong;
    if (isAsWritten())
      SettingsFiles.warnOfIdleExclusions(Tree.Paths);
    // A change may lie wholly in a directory that turns all checks off.
    if (const auto *Side = Tree.as<SideOfChange>(); Side && !HasChecks) {
      llvm::Expected<const Settings *> AtTop = SettingsFiles.find(Side->Root);
      if (!AtTop)
        return AtTop.takeError();
      HasChecks = (*AtTop)->hasChecks();
    }
    if (HasFiles && !HasChecks)
      return failure("no check is enabled; see --checks and .paddle-tidy");
    return llvm::Error::success();
  }

  llvm::Error searchOperators(llvm::ArrayRef<StringRef> Paths) {
    model::OperatorSearch Search({Asked, Tree.Texts, Scanner, SettingsFiles,
                                  *Setups, Cache ? &*Cache : nullptr},
                                 Catalogs);
    if (const auto *Side = Tree.as<SideOfChange>()) {
      Search.Focus = Side->Focus;
      Search.Replays = Side->Replays;
    }
    for (const StringRef Path : Paths) {
      const Settings *InForce = nullptr;
      if (llvm::Error Wrong =
              SettingsFiles.find(llvm::sys::path::parent_path(Path))
                  .moveInto(InForce))
        return Wrong;
      if (Asked.Model != ModelUse::Nothing && !isPython(Path) &&
          (Tree.isNamed(Path) || !InForce->excludes(Path)))
        Search.add(Path, InForce->Review, Tree.changedIn(Path));
    }
    if (llvm::Error Wrong = Search.run())
      return Wrong;
    Done.FilesParsed += Search.filesParsed();
    Done.Operators = Search.Operators.size();
    Done.Losses = std::move(Search.Losses);
    Done.Unsettled = std::move(Search.Unsettled);
    Breaches = std::move(Search.Breaches);
    Answers = std::move(Search.Answers);
    return dropRefusedByWrappers(Asked, Tree.Texts, Cache ? &*Cache : nullptr,
                                 Breaches);
  }

  llvm::Error addTask(StringRef Path) {
    Task New;
    if (llvm::Error Wrong =
            SettingsFiles.find(llvm::sys::path::parent_path(Path))
                .moveInto(New.InForce))
      return Wrong;
    const bool IsNamed = Tree.isNamed(Path);
    if (!IsNamed && New.InForce->excludes(Path))
      return skip(Skipped::Excluded, Path);
    HasFiles = true;
    HasChecks |= New.InForce->hasChecks();
    if (isPython(Path)) {
      const TextFile File = readText(Path, Tree.Texts);
      if (File.Buffer)
        Comments.add(Path, File.Buffer->getBuffer(), *New.InForce);
      Python->add(Path, File, *New.InForce);
      return llvm::Error::success();
    }
    const ScannedFile *File = Scanner.scan(Path);
    if (!File) {
      if (!IsNamed && opensAsGenerated(Path, Tree.Texts))
        return skip(Skipped::Generated, Path);
      Done.giveUpOn(Tree, Path, readText(Path, Tree.Texts).Problem);
      return llvm::Error::success();
    }
    Comments.add(Path, File->text(), *New.InForce);
    const Reviewer &Review = New.InForce->Review;
    if (Tree.checksSlots() && Review.OfSlots && File->concernsSlots()) {
      const SlotFaults &Faults =
          Index.under(Index.rootOf(Tree, Path), Cache).Faults;
      if (const auto Found = Faults.find(Path); Found != Faults.end())
        New.Undeclared = Found->second;
    }
    if (const auto Found = Breaches.find(Path); Found != Breaches.end())
      New.Breaches = Found->second;
    if (const auto Found = Answers.find(Path); Found != Answers.end())
      New.Edges = Found->second;
    if (New.Undeclared.empty() && New.Breaches.empty() &&
        !Review.mayConcern(File->text()))
      return llvm::Error::success();
    if (!IsNamed && isGenerated(Path, File->text()))
      return skip(Skipped::Generated, Path);
    if (isAsWritten() && Tree.isAnsweredFor(Path))
      warnOfIdleNoLints(Path, File->text());
    New.Path = Path;
    New.Text = File->text();
    New.TextDigest = File->Digest;
    New.Changed = Tree.changedIn(Path);
    New.Style = Styles.find(Path);
    if (!New.Style.Error.empty())
      return failure("cannot use .clang-format: " + New.Style.Error);
    if (llvm::Error Wrong =
            Setups->setupFor(Path, New.Text, *New.InForce).moveInto(New.Setup))
      return Wrong;
    New.Catalog = Catalogs.find(Path, New.Text);
    if (!New.Catalog.Error.empty())
      warnOnce("operators are named without their YAML: " + New.Catalog.Error);

    New.Report = {
        Path.str(), {New.Text, File->Buffer}, New.InForce->Checks, {}};
    // The slots need the tokens anyway.
    if (Cache && New.Undeclared.empty())
      TaskCache(*Cache).recallByText(New);
    if (New.Result || read(New))
      Tasks.push_back(std::move(New));
    return llvm::Error::success();
  }

  /// Settles what the text can, and plans the parse of the rest. False if the
  /// file is not fit to read.
  bool read(Task &New) {
    Tokens Source(New.Text);
    if (const std::optional<unsigned> Line = lineNestedTooDeep(Source)) {
      Done.giveUpOn(
          Tree, New.Path,
          displayPath(New.Path) + ":" + llvm::Twine(*Line) +
              ": brackets or #if blocks nest deeper than the limit of " +
              llvm::Twine(DeepestNesting));
      return false;
    }
    const Reviewer &Review = New.InForce->Review;
    New.Written = std::make_unique<WrittenFile>(New.Path, std::move(Source),
                                                Review.Dialect.Wrappers);
    New.Written->Operators = New.Catalog.Operators;
    New.Written->Edges = New.Edges;
    New.Open = Review.doubtsAbout(*New.Written, New.Breaches);
    if (!New.Changed.empty())
      New.Open = New.Open.near(*New.Written, New.Changed);
    New.Written->Style = New.Style.Style;
    if (!New.Open.needParse())
      New.take(New.review(nullptr));
    else if (Cache)
      TaskCache(*Cache).recallByParse(New);
    // A compile database has chosen the build.
    if (!New.Result)
      New.planParse(Tasks.size(), Asked.BuildDirectory.empty());
    // They are large, and its worker soon reads them again.
    New.Written->Claims.reset();
    if (New.Result && New.Undeclared.empty())
      New.Written.reset();
    return true;
  }

  void updateCache() {
    const auto IsNew = [](const Task &Each) {
      return !Each.CacheKey.empty() || !Each.TextKey.empty();
    };
    // A file that was edited meanwhile may have been parsed in either state.
    if (llvm::any_of(Tasks, IsNew) && Scanner.isCurrent())
      TaskCache(*Cache).keep(Tasks);
  }

  const Request &Asked;
  const Snapshot &Tree;
  std::optional<ResultCache> Cache;
  SettingsFinder SettingsFiles;
  StyleFinder Styles;
  CatalogFinder &Catalogs;
  IncludeScanner &Scanner;
  TreeIndex &Index;
  std::optional<PythonAnalysis> Python;
  UnusedSuppressions Comments;
  std::unique_ptr<ParseSetups> Setups;

  model::BreachesByFile Breaches;
  std::map<std::string, model::Edges, std::less<>> Answers;
  std::vector<Task> Tasks;
  bool HasFiles = false;
  bool HasChecks = false;
  Analysis Done;
};

} // namespace

void Analysis::giveUpOn(const Snapshot &Tree, StringRef Path,
                        const llvm::Twine &Problem) {
  if (Tree.isAnsweredFor(Path)) {
    printError(failure(Problem));
    Incomplete = true;
  } else if (Tree.as<SideOfChange>()->IsOld) {
    warnOnce("the old version of " + displayPath(Path) +
             " cannot be checked, so all its findings count as new");
  } else {
    warnOnce(Problem);
  }
}

std::optional<ResultCache> cacheFor(const Request &Asked) {
  return Asked.NoCache || Asked.ShowErrors ? std::nullopt : ResultCache::open();
}

llvm::Expected<Analysis> analyze(const Request &Asked, const Snapshot &Tree,
                                 TreeReader &Reader) {
  return Analyzer(Asked, Tree, Reader).run();
}

llvm::Expected<Analysis> analyze(const Request &Asked, const Snapshot &Tree) {
  TreeReader Reader(Tree.Texts);
  return analyze(Asked, Tree, Reader);
}

} // namespace paddle_tidy
