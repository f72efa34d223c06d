#include "tool/report/OperatorReport.h"

#include "tool/report/ModelWords.h"
#include "tool/report/OperatorText.h"
#include "tool/support/Encoding.h"
#include "tool/support/Errors.h"
#include "tool/support/Paths.h"
#include "tool/support/ProgressBar.h"
#include "tool/support/Workers.h"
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
static std::string whyNotRun(const OperatorCall &Call) {
  if (Call.Entry.Kernel.Functions.empty())
    return "the YAML names no kernel";
  if (!Call.Entry.StrangeType.empty())
    return "the model has no value of the type " + Call.Entry.StrangeType;
  return Call.dataTypes().empty() ? "no CPU kernel is registered for it" : "";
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
                                              const Program &Linked,
                                              const OperatorEntry &Entry) {
  const bool InJson = Asked.Format == OutputFormat::Json;
  Machine Runner(Linked);
  OperatorCall Call(Runner, Entry);
  if (const std::string Why = whyNotRun(Call); !Why.empty())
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

llvm::Expected<bool> reportOperators(const Request &Asked,
                                     const OperatorTree &Tree) {
  std::unique_ptr<Workers> Pool;
  if (llvm::Error Wrong =
          Workers::create(Asked.Jobs, Asked.Timeout).moveInto(Pool))
    return Wrong;
  {
    ProgressBar Progress(Tree.Entries.size());
    if (const std::optional<size_t> Index = Pool->branch(
            Tree.Entries.size(), [&] { Progress.show(Pool->submitted()); })) {
      const auto [How, Text] =
          reportOn(Asked, Tree.Linked, Tree.Entries[*Index]);
      Encoder Out;
      Out.number(static_cast<size_t>(How));
      Out.text(Text);
      Pool->submit(*Index, Out.Bytes);
      _exit(0);
    }
  }
  const std::map<size_t, std::string> Done = Pool->collect();
  std::array<size_t, std::size(ReachKeys)> Counts{};
  for (const auto &[Index, Entry] : llvm::enumerate(Tree.Entries)) {
    const auto Found = Done.find(Index);
    if (Found == Done.end()) {
      printError(
          failure("cannot search " + Entry.Name + ": its worker failed"));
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
                              Tree.FilesLowered, Tree.FilesParsed);
  return Done.size() == Tree.Entries.size();
}

} // namespace paddle_tidy::model
