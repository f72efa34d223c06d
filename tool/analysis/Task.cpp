#include "tool/analysis/Task.h"

#include "matchers/ast/Expansions.h"
#include "tool/parse/FactParse.h"
#include "tool/support/Encoding.h"
#include "tool/support/Errors.h"
#include "tool/support/Paths.h"
#include "tool/support/ProgressBar.h"
#include "llvm/ADT/DenseSet.h"
#include <unistd.h>

namespace paddle_tidy {

/// Counts the calls of \p File, and takes \p Findings.
static FileResult tally(const WrittenFile &File, const Doubts &Open,
                        std::vector<Finding> Findings, bool HasFacts) {
  const Tokens &Source = File.Source;
  llvm::DenseSet<unsigned> Faulty;
  for (const Finding &Found : Findings)
    Faulty.insert(Found.Bytes.Begin);
  // A lone error or Sprintf counts as a call only if something is wrong with
  // it.
  const auto Counts = [&](const Call &Site) {
    return Site.is<CheckCall>() || Site.is<SelfReportingCall>() ||
           (Site.is<FormatCall>() && Site.as<FormatCall>()->IsError) ||
           Faulty.contains(Source.bytes(Site.Range).Begin);
  };
  FileResult Counted;
  Counted.Calls = llvm::count_if(File.calls(), Counts);
  for (const auto &[Site, Rules] : Open.Calls) {
    Counted.CallsInDoubt +=
        Counts(*Site) &&
        ((HasFacts && Site->hasFullFacts(Source)) ||
         llvm::any_of(Rules, std::mem_fn(&CallRule::needsFacts)));
    Counted.CallsWithFacts +=
        Counts(*Site) && HasFacts && Site->hasFullFacts(Source);
  }
  for (const Call &Site : File.calls())
    Faulty.erase(Source.bytes(Site.Range).Begin);
  Counted.countSettled(Faulty.size());
  Counted.Findings = std::move(Findings);
  return Counted;
}

void Task::addSlotFindings() {
  std::vector<Finding> &Findings = Report.Result.Findings;
  const size_t Others = Findings.size();
  if (!Undeclared.empty())
    InForce->Review.reviewSlots(*Written, Undeclared, Findings);
  Report.Result.countSettled(Findings.size() - Others);
}

std::string Task::review(const Parse *Parsed) const {
  const llvm::ArrayRef<Level> Caps = llvm::ArrayRef(AllLevels).take_front(
      static_cast<size_t>(InForce->Cap) + 1);
  std::vector<std::vector<Finding>> ByCap =
      InForce->Review.review(*Written, Open, Parsed, Caps);
  std::optional<Expansions> Found;
  if (Parsed && !Open.Functions.empty())
    Found.emplace(*Written, *Parsed);
  Encoder Out;
  for (const auto &[Cap, Findings] : llvm::zip(Caps, ByCap)) {
    const Doubts Own = Open.atLevel(*Written, Cap);
    FileResult Counted =
        tally(*Written, Own, std::move(Findings), Parsed && Own.needParse());
    for (const Scope *Function : llvm::make_first_range(Own.Functions))
      Counted.FunctionsUnread +=
          !Found || !Found->hasAllOf(*Written, *Function);
    Out.text(Counted.encode());
  }
  return std::move(Out.Bytes);
}

void Task::take(const SharedText &Reviewed) {
  Decoder In(Reviewed);
  for (size_t Higher = static_cast<size_t>(InForce->Cap); Higher > 0; --Higher)
    In.text();
  Result = FileResult::decode(In.text());
  if (!TextKey.empty() || !CacheKey.empty())
    ToKeep = Reviewed;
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

namespace {

class TaskRunner {
public:
  TaskRunner(llvm::MutableArrayRef<Task> Tasks, const Request &Asked,
             const Overlay &Texts)
      : Tasks(Tasks), Asked(Asked), Texts(Texts) {}

  llvm::Error run() {
    if (llvm::Error Wrong = attempt(open(), /*Parses=*/true))
      return Wrong;
    // A worker that died on shared headers took files along that it never
    // began.
    std::vector<Task *> Bystanders = open();
    llvm::erase_if(Bystanders, [&](const Task *Each) {
      return Begun.contains(Each->Job.Id);
    });
    if (!Bystanders.empty())
      printWarning("a worker crashed or hung; trying " +
                   llvm::Twine(Bystanders.size()) + " of the files again");
    if (llvm::Error Wrong = attempt(Bystanders, /*Parses=*/true))
      return Wrong;
    for (Task *Each : open()) {
      printWarning("Clang crashed or hung on " + displayPath(Each->Path) +
                   "; its calls are read as text only");
      Each->CacheKey.clear();
      planMacrosOnly(*Each);
    }
    if (llvm::Error Wrong = attempt(open(), /*Parses=*/true))
      return Wrong;
    return attempt(open(), /*Parses=*/false);
  }

private:
  std::vector<Task *> open() const {
    std::vector<Task *> Open;
    for (Task &Each : Tasks)
      if (!Each.Result)
        Open.push_back(&Each);
    return Open;
  }

  llvm::Error attempt(llvm::ArrayRef<Task *> Open, bool Parses) {
    if (Open.empty())
      return llvm::Error::success();
    std::unique_ptr<Workers> Pool;
    if (llvm::Error Wrong =
            Workers::create(Asked.Jobs, Asked.Timeout).moveInto(Pool))
      return Wrong;
    if (Parses) {
      parseAll(Open, *Pool);
    } else if (const std::optional<size_t> Index = Pool->branch(Open.size())) {
      Pool->submit(Open[*Index]->Job.Id, Open[*Index]->review(nullptr));
      _exit(0);
    }
    for (auto &[Id, Bytes] : Pool->collect()) {
      Begun.insert(Id);
      Tasks[Id].take(std::move(Bytes));
    }
    return llvm::Error::success();
  }

  void parseAll(llvm::ArrayRef<Task *> Open, Workers &Pool) {
    JobGroups Groups;
    for (const Task *Each : Open)
      Groups[Each->Setup->Compiler.get()].push_back(&Each->Job);
    ProgressBar Progress(Open.size());
    const auto Tick = [&] { Progress.show(Pool.submitted()); };
    const auto Review = [&](const ParseJob &Job, const Parse &Parsed) {
      Pool.submit(Job.Id, Tasks[Job.Id].review(&Parsed));
    };
    FactParse Goal(Asked.ShowErrors, Review);
    parseGroups(Groups, Texts, Pool, Goal,
                Progress.isVisible() ? llvm::function_ref<void()>(Tick)
                                     : nullptr);
  }

  llvm::MutableArrayRef<Task> Tasks;
  const Request &Asked;
  const Overlay &Texts;
  /// The tasks whose own worker has started.
  llvm::DenseSet<size_t> Begun;
};

} // namespace

llvm::Error runTasks(llvm::MutableArrayRef<Task> Tasks, const Request &Asked,
                     const Overlay &Texts) {
  return TaskRunner(Tasks, Asked, Texts).run();
}

} // namespace paddle_tidy
