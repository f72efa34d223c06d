#include "tool/Analysis.h"

#include "checks/Fingerprint.h"
#include "matchers/FileKinds.h"
#include "matchers/NamespaceSpeller.h"
#include "tool/Encoding.h"
#include "tool/Errors.h"
#include "tool/Limits.h"
#include "tool/Paths.h"
#include "tool/PythonAnalysis.h"
#include "tool/ResultCache.h"
#include "tool/Task.h"
#include "tool/TreeIndex.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

namespace {

class Analyzer {
public:
  Analyzer(const Request &Asked, const Snapshot &Tree)
      : Asked(Asked), Tree(Tree), SettingsFiles(Asked.Checks),
        Scanner(Tree.Texts) {
    if (!Asked.NoCache && !Asked.ShowErrors)
      Cache = ResultCache::open();
    Index.emplace(Tree, Scanner, Cache ? &*Cache : nullptr);
    Python.emplace(Asked, Tree, *Index, Cache ? &*Cache : nullptr, Done);
  }

  llvm::Expected<Analysis> run() {
    Done.PassedOver = Tree.PassedOver;
    Done.Incomplete = Tree.Incomplete;
    if (llvm::Error Wrong = prepare())
      return Wrong;
    Done.FilesParsed =
        llvm::count_if(Tasks, [](const Task &Each) { return !Each.Result; });
    if (llvm::Error Wrong = runTasks(Tasks, Asked, Tree.Texts))
      return Wrong;
    updateCache();
    for (Task &Each : Tasks) {
      if (!Each.Result) {
        Done.giveUpOn("cannot check " + displayPath(Each.Path) +
                      ": its worker failed");
        continue;
      }
      Each.Report.Result = std::move(*Each.Result);
      Done.Files.push_back(std::move(Each.Report));
    }
    if (llvm::Error Wrong = Python->run())
      return Wrong;
    llvm::sort(Done.Files,
               [](const CheckedFile &Left, const CheckedFile &Right) {
                 return Left.Path < Right.Path;
               });
    Done.Texts = Tree.Texts;
    return std::move(Done);
  }

private:
  llvm::Error skip(Skipped::Reason Why, StringRef Path) {
    Done.PassedOver.add(Why, Path);
    return llvm::Error::success();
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
    if (!Tree.Root.empty() && Tree.ChecksSlots)
      if (llvm::Error Wrong = addSlotUsers())
        return Wrong;
    if (HasFiles && !HasChecks)
      return failure("no check is enabled; see --checks and .paddle-tidy");
    return llvm::Error::success();
  }

  /// Adds the unchanged files whose slots are not declared.
  llvm::Error addSlotUsers() {
    const SlotIndex *Slots = nullptr;
    if (llvm::Error Wrong = Index->under(Tree.Root).moveInto(Slots))
      return Wrong;
    if (llvm::Error Wrong = Python->findSlotUsers().moveInto(SlotUsers))
      return Wrong;
    llvm::append_range(SlotUsers, llvm::make_first_range(Slots->Faults));
    for (const std::string &Path : SlotUsers)
      if (!llvm::binary_search(Tree.Paths, Path))
        if (llvm::Error Wrong = addTask(Path, /*OnlySlots=*/true))
          return Wrong;
    return llvm::Error::success();
  }

  llvm::Error addTask(StringRef Path, bool OnlySlots = false) {
    Task New;
    if (llvm::Error Wrong =
            SettingsFiles.find(llvm::sys::path::parent_path(Path))
                .moveInto(New.InForce))
      return Wrong;
    const bool IsNamed = Tree.Named.count(Path) != 0;
    if (!IsNamed && New.InForce->excludes(Path))
      return skip(Skipped::Excluded, Path);
    HasFiles = true;
    HasChecks |=
        !New.InForce->Checks.empty() || !New.InForce->PythonChecks.empty();
    if (isPython(Path)) {
      Python->add(Path, *New.InForce, OnlySlots);
      return llvm::Error::success();
    }
    const ScannedFile *File = Scanner.scan(Path);
    if (!File) {
      Done.giveUpOn(readText(Path, Tree.Texts).Problem);
      return llvm::Error::success();
    }
    const Reviewer &Review = New.InForce->Review;
    llvm::ArrayRef<SlotFault> Faults;
    if (Tree.ChecksSlots && Review.reads(Construct::Slot) &&
        mayConcernSlots(File->text()))
      if (llvm::Error Wrong = Index->faultsIn(Path).moveInto(Faults))
        return Wrong;
    if (Faults.empty() && !Review.mayConcern(File->text()))
      return llvm::Error::success();
    if (!IsNamed && isGenerated(Path, File->text()))
      return skip(Skipped::Generated, Path);
    Tokens Source(File->text());
    if (const std::optional<unsigned> Line = lineNestedTooDeep(Source)) {
      Done.giveUpOn(displayPath(Path) + ":" + llvm::Twine(*Line) +
                    ": brackets or #if blocks nest deeper than the limit of " +
                    llvm::Twine(DeepestNesting));
      return llvm::Error::success();
    }
    New.Path = Path;
    New.Text = File->text();
    New.Style = Styles.find(Path);
    if (!New.Style.Error.empty())
      return failure("cannot use .clang-format: " + New.Style.Error);
    if (llvm::Error Wrong =
            Setups->setupFor(Path, New.Text, *New.InForce).moveInto(New.Setup))
      return Wrong;

    New.Written = std::make_unique<WrittenFile>(Path, std::move(Source),
                                                Review.dialect().Wrappers);
    Review.addCalls(*New.Written, Faults);
    if (OnlySlots)
      llvm::erase_if(New.Written->Calls,
                     [](const Call &Each) { return !Each.Undeclared; });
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
      New.Result = New.tally({}, false);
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
      Inputs.number(New.Written->Calls.size());
      for (const Call &Each : New.Written->Calls)
        if (Each.Undeclared)
          Inputs.text(std::to_string(Each.Range.Begin) +
                      Each.Undeclared->Message + Each.Undeclared->Help);
      std::string Key = Cache->keyFor(Inputs.Bytes);
      New.Result = FileResult::decode(Cache->load(Key).value_or(""));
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

  void updateCache() {
    const auto IsNew = [](const Task &Each) { return !Each.CacheKey.empty(); };
    // A file that was edited meanwhile may have been parsed in either state.
    if (!Cache || llvm::none_of(Tasks, IsNew) || !Scanner.isCurrent())
      return;
    for (const Task &Each : Tasks)
      if (IsNew(Each) && Each.Result)
        Cache->store(Each.CacheKey, Each.Result->encode());
    Cache->prune();
  }

  const Request &Asked;
  const Snapshot &Tree;
  std::optional<ResultCache> Cache;
  SettingsFinder SettingsFiles;
  StyleFinder Styles;
  IncludeScanner Scanner;
  std::optional<TreeIndex> Index;
  std::optional<PythonAnalysis> Python;
  std::unique_ptr<ParseSetups> Setups;
  llvm::StringMap<std::string> NamespaceOfDirectory;
  /// Holds the paths that the tasks of unchanged files point to.
  std::vector<std::string> SlotUsers;
  std::vector<Task> Tasks;
  bool HasFiles = false;
  bool HasChecks = false;
  Analysis Done;
};

} // namespace

void Analysis::giveUpOn(const llvm::Twine &Problem) {
  printError(failure(Problem));
  Incomplete = true;
}

llvm::Expected<Analysis> analyze(const Request &Asked, const Snapshot &Tree) {
  return Analyzer(Asked, Tree).run();
}

} // namespace paddle_tidy
