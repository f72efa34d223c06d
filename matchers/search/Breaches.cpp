#include "matchers/search/Breaches.h"

#include "matchers/search/InputWords.h"
#include "matchers/search/Remedies.h"
#include "matchers/search/Script.h"
#include <set>

namespace paddle_tidy::model {

using Parameter = OperatorEntry::Parameter;

/// A wrapper in Python may refuse some witnesses of a breach, and not others.
static constexpr size_t MostWitnesses = 4;

static Reproducer::Answer answerTo(const Breach &Found, Need Kind) {
  // From a product on, the remedy is to compute in 64 bits.
  if (Found.From.IsUnwanted || Found.From.IsUnused ||
      Found.Guard.IsInputValid || Found.What >= Need::Product)
    return Reproducer::Answer::Success;
  return Kind == Need::Elements && Found.Guard.Demands.empty()
             ? Reproducer::Answer::Either
             : Reproducer::Answer::Refusal;
}

static std::vector<std::string> typesOf(const Entry &Start) {
  std::vector<std::string> Types;
  llvm::append_range(Types, llvm::map_range(Start.Declared.Parameters,
                                            std::mem_fn(&Parameter::Type)));
  return Types;
}

/// Whether code that could not be followed may have hidden what \p Tried
/// breaks.
static bool isUnsettled(const Entry &Start, const Trial &Base, Trial Tried) {
  const Outcome &Result = Tried.Result;
  if (!Result.LostSight ||
      (Result.End && Result.End->What == Event::Kind::Check) ||
      (Result.CameToEnd &&
       (Result.LostSight->Blamed & Origin::bitOf(Tried.Position)) == 0))
    return false;
  // A breach that it does see was kept from the findings by a wrapper or a
  // comment.
  Tried.Base = 0;
  return causesIn(Start, {Base, {Base, std::move(Tried)}}).empty();
}

static void addReplays(const Entry &Start, OperatorCall &Call,
                       llvm::ArrayRef<Replay> Replays, SearchResult &Found,
                       std::vector<unsigned> &Unsettled) {
  for (const auto &[Index, Each] : llvm::enumerate(Replays)) {
    if (Each.Operator != Start.last().Name || Each.Types != typesOf(Start))
      continue;
    const Trial Base{Each.Base, Call.run(Each.Base)};
    const Trial Tried{Each.Given, Call.run(Each.Given, Each.IsLarge),
                      Found.Trials.size(), Each.Position};
    llvm::append_values(Found.Trials, Base, Tried);
    if (isUnsettled(Start, Base, Tried))
      Unsettled.push_back(Index);
  }
}

namespace {
/// Turns the causes that one entry's search found into breaches.
class Collector {
public:
  using SharingTest = llvm::function_ref<bool(const Definition *)>;

  /// \p OnCpu, the same entry's call there, may be null.
  Collector(const Program &Linked, const Entry &Start, OperatorCall &Call,
            const SearchResult &Found, SharingTest IsShared,
            OperatorCall *OnCpu)
      : Start(Start), Call(Call), Found(Found), Causes(causesIn(Start, Found)),
        IsShared(IsShared), OnCpu(OnCpu) {
    for (const Definition *Each : inferMetaOf(Linked, Start.last()))
      InferMeta = {Each->File.text().str(), Each->Code.At,
                   Each->Name.unqualified().str(), false};
  }

  void addTo(std::vector<Breach> &All) {
    std::map<std::vector<unsigned>, std::set<std::string>> Witnesses;
    for (const Cause &Each : Causes) {
      std::vector<unsigned> Key{static_cast<unsigned>(Each.Broken.What),
                                Each.Broken.Operand.First, Each.Parameter};
      for (const Place &Step : Each.Broken.Way)
        Key.push_back(Step.At.First);
      std::set<std::string> &Seen = Witnesses[Key];
      if (Seen.size() < MostWitnesses &&
          Seen.insert(describe(Start.Declared, Each.Witness->Given,
                               Each.Broken.From.Parameters))
              .second)
        All.push_back(breachOf(Each));
    }
  }

private:
  std::vector<Breach::Step> stepsOf(llvm::ArrayRef<Place> Way) const {
    std::vector<Breach::Step> Steps;
    for (const Place &Each : Way) {
      const Definition &In = *Each.In;
      const bool Registers = !Start.lastKernels().empty() && Steps.size() == 1;
      const bool IsStage = Steps.empty() || Steps.back().Function.empty();
      const Symbol Name = In.Owner.is(Op::Nothing) ? In.Name : In.Owner.Text;
      Steps.push_back({Each.File.text().str(), Each.At,
                       Registers ? "" : Name.unqualified().str(),
                       !IsStage && IsShared(&In)});
    }
    return Steps;
  }

  void compareWithCpu(Breach &New, const Input &Given) const {
    const Outcome There = OnCpu->run(Given);
    if (There.verdict() != Outcome::Verdict::Refused ||
        There.End->What != Event::Kind::Check)
      return;
    const Place &Check = There.End->Way.back();
    New.RefusedAt = {Check.File.text().str(), Check.At, "", false};
  }

  Breach breachOf(const Cause &Why) {
    const Break &Broken = Why.Broken;
    const Input &Given = Why.Witness->Given;
    Breach New;
    New.What = Broken.What;
    New.Operator = Start.last().Name;
    New.Way = stepsOf(Broken.Way);
    New.Operand = Broken.Operand;
    // The C++ of the YAML is in no source, so the InferMeta answers for it.
    if (StringRef(New.Way.back().File).ends_with(".yaml"))
      New.Way.insert(New.Way.begin() + 1, InferMeta);
    const Parameter &Source = Start.Declared.Parameters[Why.Parameter];
    New.From = {Source.Name,
                Source.What == Parameter::Kind::Tensor,
                Source.IsList,
                Broken.From.Exact.What,
                Broken.From.Exact.Index,
                Source.Chooses == Parameter::Choice::Wanted,
                Source.Chooses == Parameter::Choice::Used};
    New.Index = static_cast<int>(Broken.Index);
    if (Why.Effect)
      New.Effect = Why.Effect->What;
    else if (Broken.What == Need::Divisor)
      New.Effect = Event::Kind::ZeroDivisor;
    else if (Broken.What == Need::Presence)
      New.Effect = Event::Kind::NullPointer;
    New.IsOnDevice = Why.Effect && Why.Effect->IsOnDevice;
    New.Witness = witnessInWords(
        Start.Declared, Given, Found.Best.Given, Why.Parameter,
        Why.Effect ? Why.Effect->Blamed : Broken.From.Parameters);
    New.Circumstance = flagsInWords(Start.Declared, Given, Found.Best.Given);
    New.Call = reproducerOf(Start, Given);
    // A caller that the model does not know may keep the witness from it.
    New.IsFatal = Why.isFatal() && (!New.Call.Callee.empty() || Start.IsCustom);
    const auto [Known, IsNew] =
        Remedies.try_emplace({Why.kind(Start.Declared), Why.Parameter});
    if (IsNew)
      Known->second = remedyFor(Start, Call, OnCpu, Found, Causes, Why);
    New.Guard = Known->second;
    if (const std::optional<Place> &Late = Why.Witness->Result.LateReturn)
      New.LateReturn = {Late->File.text().str(), Late->At, "", false};
    if (OnCpu && !isOfLargeTensors(Broken.What))
      compareWithCpu(New, Given);
    for (unsigned Position = 0; Position < Given.size(); ++Position)
      if ((Broken.From.Parameters & Origin::bitOf(Position)) != 0)
        New.Blamed.push_back(Position);
    New.Arguments = textOf(argumentsJson(Start.Declared, Given));
    New.Call.Arguments = New.Arguments;
    New.Call.Expected = answerTo(New, Why.kind(Start.Declared));
    New.Call.IsLarge = isOfLargeTensors(New.What);
    New.Call.ForModel = {New.Operator,  typesOf(Start),
                         Given,         baseOf(Found, *Why.Witness),
                         Why.Parameter, New.Call.IsLarge};
    return New;
  }

  const Entry &Start;
  OperatorCall &Call;
  const SearchResult &Found;
  const std::vector<Cause> Causes;
  SharingTest IsShared;
  OperatorCall *OnCpu;
  Breach::Step InferMeta;
  std::map<std::pair<Need, unsigned>, Remedy> Remedies;
};
} // namespace

SourceResult findBreaches(const Program &Linked, llvm::ArrayRef<Entry> Entries,
                          SearchScope Scope, const Program *OfCpu,
                          llvm::ArrayRef<Replay> Replays) {
  if (Scope == SearchScope::OpenChoices && !Linked.anyCode(holdsOpenChoice))
    return {};
  const bool TriesLarge = Scope == SearchScope::LargeInputs;
  // For each definition, the functions of the entries that can reach it.
  llvm::DenseMap<const Definition *, std::set<StringRef>> Users;
  for (const Entry &Each : Entries) {
    const std::vector<Registration> &Kernels = Each.lastKernels();
    const Definitions Starts = startsOf(Linked, Each.last(), Kernels);
    for (const Definition *Used : Linked.reachedFrom(Starts))
      Users[Used].insert(Kernels.empty()
                             ? Starts.front()->Name.text()
                             : Kernels.front().Function->Text.text());
  }
  const auto IsShared = [&](const Definition *Any) {
    return Users[Any].size() > 1;
  };
  SourceResult Result;
  Machine Runner(Linked);
  Machine CpuRunner(OfCpu ? *OfCpu : Linked);
  for (const Entry &Each : Entries) {
    OperatorCall Call(Runner, Each);
    const OperatorEntry &Declared = Each.last();
    Result.Operators.push_back(Declared.Name);
    if (!Each.Declared.StrangeType.empty() || Call.dataTypes().empty()) {
      Result.Losses.push_back({Declared.Name, Declared.File, Declared.Line});
      continue;
    }
    SearchResult Found = search(Call, TriesLarge);
    // A YAML that names no `data_type` may mean that of the first tensor.
    if (!Found.Best.Result.CameToEnd && Each.Declared.TypedBy.empty() &&
        !Each.Gradient && !Each.Kernels.empty() &&
        Each.Declared.Parameters.size() > 1) {
      Entry Typed = Each;
      Typed.Declared.TypedBy = {Each.Declared.Parameters.front().Name};
      OperatorCall Second(Runner, Typed);
      if (SearchResult Other = search(Second, TriesLarge);
          Other.Best.Result.passes())
        Found = std::move(Other);
      addReplays(Each, Second, Replays, Found, Result.Unsettled);
    }
    addReplays(Each, Call, Replays, Found, Result.Unsettled);
    const Entry Twin = onBackend(CpuRunner.Linked, Each, "cpu");
    OperatorCall OnCpu(CpuRunner, Twin);
    Collector(Linked, Each, Call, Found, IsShared,
              OfCpu && !Twin.lastKernels().empty() ? &OnCpu : nullptr)
        .addTo(Result.Breaches);
    if (const std::optional<Event> &Cause = Found.Best.Result.cause())
      Result.Losses.push_back({Declared.Name,
                               Cause->Way.back().File.text().str(),
                               Cause->Way.back().At.Line, Cause->What,
                               Cause->Subject.text().str()});
  }
  return Result;
}

} // namespace paddle_tidy::model
