#include "tool/report/OperatorReport.h"

#include "checks/engine/CatalogFinder.h"
#include "tool/model/Linker.h"
#include "tool/report/ModelWords.h"
#include "tool/report/OperatorText.h"
#include "tool/support/Encoding.h"
#include "tool/support/Errors.h"
#include "tool/support/Paths.h"
#include "tool/support/ProgressBar.h"
#include "tool/support/Workers.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include <fmt/format.h>
#include <unistd.h>

namespace paddle_tidy::model {

namespace json = llvm::json;

namespace {
/// How far the model got with an operator.
enum class Reach : std::uint8_t { Followed, LostSight, NoInput, NotRun };
} // namespace

static constexpr const char *ReachKeys[] = {"followed", "lost-sight",
                                            "no-input", "not-run"};

/// Empty if it can be.
static std::string whyNotRun(const OperatorCall &Call,
                             const model::Entry &Start) {
  if (Call.Entry.Kernel.Functions.empty())
    return "the YAML names no kernel";
  if (!Call.Entry.StrangeType.empty())
    return "the model has no value of the type " + Call.Entry.StrangeType;
  return Start.Kernels.empty() || Call.dataTypes().empty()
             ? "no CPU kernel is registered for it"
             : "";
}

static Reach reachOf(const Outcome &Best) {
  if (Best.verdict() == Outcome::Verdict::Accepted)
    return Reach::Followed;
  return Best.LostSight ? Reach::LostSight : Reach::NoInput;
}

static std::string asJson(const OperatorEntry &Entry, Reach How,
                          json::Object More) {
  json::Array Parameters;
  for (const OperatorEntry::Parameter &Each : Entry.Parameters)
    Parameters.push_back(json::Object{{"name", json::fixUTF8(Each.Name)},
                                      {"type", json::fixUTF8(Each.Type)}});
  More["operator"] = Entry.Name;
  More["parameters"] = std::move(Parameters);
  More["reach"] = ReachKeys[static_cast<int>(How)];
  return llvm::formatv("{0}\n", json::Value(std::move(More)));
}

/// In a worker.
static std::pair<Reach, std::string> reportOn(const Request &Asked,
                                              const LinkedCode &Code) {
  const OperatorEntry &Entry = Code.Entries.front().Declared;
  const bool InJson = Asked.Format == OutputFormat::Json;
  Machine Runner(Code.Linked);
  OperatorCall Call(Runner, Code.Entries.front());
  if (const std::string Why = whyNotRun(Call, Code.Entries.front());
      !Why.empty())
    return {Reach::NotRun,
            InJson ? asJson(Entry, Reach::NotRun,
                            json::Object{{"reason", json::fixUTF8(Why)}})
                   : Entry.Name + ": not run: " + logText(Why) + "\n"};
  const SearchResult Found = search(Call);
  const Reach How = reachOf(Found.Best.Result);
  if (!InJson)
    return {How, Asked.Operators.empty() ? operatorInBrief(Entry, Found)
                                         : operatorInFull(Entry, Found)};
  json::Array Trials;
  for (const Trial &Each : Found.Trials)
    Trials.push_back(toJson(Entry, Each.Given, Each.Result));
  return {How, asJson(Entry, How,
                      json::Object{{"best", toJson(Entry, Found.Best.Given,
                                                   Found.Best.Result)},
                                   {"trials", std::move(Trials)}})};
}

/// Those that \p Names has, or else all.
static llvm::Expected<std::vector<const OperatorEntry *>>
operatorsNamed(const OperatorCatalog &Catalog,
               llvm::ArrayRef<std::string> Names) {
  std::vector<const OperatorEntry *> Found;
  llvm::StringSet<> Seen;
  for (const OperatorEntry &Each : Catalog.Forward)
    if (Names.empty() && Seen.insert(Each.Name).second)
      Found.push_back(&Each);
  for (const StringRef Name : Names) {
    Found.push_back(
        &*llvm::min_element(Catalog.Forward, [&](const OperatorEntry &Left,
                                                 const OperatorEntry &Right) {
          return Name.edit_distance(Left.Name) < Name.edit_distance(Right.Name);
        }));
    if (Found.back()->Name != Name)
      return failure("no forward operator is named '" + Name +
                     "'; the nearest is '" + Found.back()->Name + "'");
  }
  return Found;
}

static llvm::Expected<bool> report(const Request &Asked, Linker &Links,
                                   llvm::ArrayRef<LinkJob> Jobs) {
  std::unique_ptr<Workers> Pool;
  if (llvm::Error Wrong =
          Workers::create(Asked.Jobs, Asked.Timeout).moveInto(Pool))
    return Wrong;
  {
    ProgressBar Progress(Jobs.size());
    if (const std::optional<size_t> Index = Pool->branch(
            Jobs.size(), [&] { Progress.show(Pool->submitted()); })) {
      const auto [How, Text] = reportOn(Asked, Links.link(Jobs[*Index]));
      Encoder Out;
      Out.number(static_cast<size_t>(How));
      Out.text(Text);
      Pool->submit(*Index, Out.Bytes);
      _exit(0);
    }
  }
  const std::map<size_t, std::string> Done = Pool->collect();
  std::array<size_t, std::size(ReachKeys)> Counts{};
  for (const auto &[Index, Job] : llvm::enumerate(Jobs)) {
    const auto Found = Done.find(Index);
    if (Found == Done.end()) {
      printError(failure("cannot search " + Job.OnCpu.front().Declared.Name +
                         ": its worker failed"));
      continue;
    }
    Decoder In(Found->second);
    ++Counts[In.number()];
    llvm::outs() << In.text();
  }
  llvm::outs().flush();
  llvm::errs() << fmt::format("Operators: {} followed to the end, {} lost from "
                              "sight, {} with no accepted input, {} not run. "
                              "Read {} files, and parsed {}.\n",
                              Counts[0], Counts[1], Counts[2], Counts[3],
                              Links.filesLowered(), Links.Lowerer.FilesParsed);
  return Done.size() == Jobs.size();
}

llvm::Expected<bool> reportOperators(const Request &Asked) {
  const std::string Top = nearestWith(workingDirectory(), "paddle/phi").str();
  if (Top.empty())
    return failure("no paddle/phi is here or above; run 'operator' in a "
                   "checkout of Paddle");
  CatalogFinder Catalogs;
  const CatalogFinder::Result Catalog = Catalogs.under(Top);
  if (!Catalog.Error.empty())
    return failure(Catalog.Error);
  if (!Catalog.Operators || Catalog.Operators->Forward.empty())
    return failure("no ops.yaml below " + displayPath(Top + "/paddle/phi") +
                   " declares an operator");
  auto Wanted = operatorsNamed(*Catalog.Operators, Asked.Operators);
  if (!Wanted)
    return Wanted.takeError();

  const Overlay AsOnDisk;
  IncludeScanner Scanner(AsOnDisk);
  SettingsFinder SettingsFiles(Asked.Checks, Asked.Lowest);
  auto Setups = ParseSetups::create(Asked, Scanner);
  if (!Setups)
    return Setups.takeError();
  std::optional<ResultCache> Cache;
  if (!Asked.NoCache && !Asked.ShowErrors)
    Cache = ResultCache::open();
  const Workspace Shared{Asked,         AsOnDisk, Scanner,
                         SettingsFiles, **Setups, Cache ? &*Cache : nullptr};
  SourceIndex Index(Scanner, AsOnDisk);
  Linker Links(Shared, Index);
  std::vector<LinkJob> Jobs;
  for (const OperatorEntry *Each : *Wanted)
    Jobs.push_back({{}, Catalog.Operators, {{*Each, {}}}});
  if (llvm::Error Wrong =
          Links.complete(llvm::to_vector(llvm::make_pointer_range(Jobs))))
    return Wrong;
  return report(Asked, Links, Jobs);
}

} // namespace paddle_tidy::model
