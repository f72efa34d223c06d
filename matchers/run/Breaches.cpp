#include "matchers/run/Breaches.h"

#include "matchers/run/InputWords.h"
#include "matchers/run/Search.h"
#include <set>

namespace paddle_tidy::model {

using Kind = OperatorEntry::Parameter::Kind;

/// A wrapper in Python may refuse some witnesses of a breach, and not others.
static constexpr size_t MostWitnesses = 8;

namespace {
/// Turns the breaks of one entry's runs into breaches.
class Collector {
public:
  using SharingTest = llvm::function_ref<bool(const Definition *)>;

  Collector(const Entry &Start, const SearchResult &Found, SharingTest IsShared)
      : Start(Start), Parameters(Start.Declared.Parameters), Found(Found),
        IsShared(IsShared) {}

  void addTo(std::vector<Breach> &All) {
    // The plainest witness comes first.
    std::vector<const Trial *> Trials;
    for (const Trial &Each : Found.Trials)
      if (!Each.Result.Breaks.empty())
        Trials.push_back(&Each);
    const auto Oddness = [&](const Trial *Each) {
      return std::pair(hasEmptyTensor(Each->Given),
                       llvm::popcount(changedIn(Each->Given)));
    };
    llvm::stable_sort(Trials, [&](const Trial *Left, const Trial *Right) {
      return Oddness(Left) < Oddness(Right);
    });
    for (const Trial *Each : Trials)
      for (const Break &Broken : Each->Result.Breaks)
        if (counts(Broken) && isNew(Broken, Each->Given))
          All.push_back(breachOf(Broken, Each->Given));
  }

private:
  /// The arguments that differ from those of the input that got farthest.
  ParameterSet changedIn(const Input &Given) const {
    ParameterSet Changed = 0;
    for (const auto &[Position, One, Other] :
         llvm::enumerate(Given, Found.Best.Given))
      if (!(One == Other))
        Changed |= Origin::bitOf(Position);
    return Changed;
  }

  bool counts(const Break &Broken) const {
    if (Start.Kernels.empty())
      return true;
    const Definition *Stage =
        Broken.Way.size() > 1 ? Broken.Way[1].In : nullptr;
    // A kernel is registered for the types of its first input, and may well
    // treat only some of them apart.
    return llvm::any_of(
               Start.Kernels,
               [&](const Registration &Each) { return Each.In == Stage; }) &&
           (Broken.What != Need::Branch || Broken.From.Exact.Parameter != 0);
  }

  bool isNew(const Break &Broken, const Input &Given) {
    std::vector<unsigned> Key{
        static_cast<unsigned>(Broken.What), Broken.Operand.First,
        Parameters[causeOf(Broken, Given)].What == Kind::Tensor};
    for (const Place &Each : Broken.Way)
      Key.push_back(Each.At.First);
    std::set<std::string> &Seen = Witnesses[Key];
    return Seen.size() < MostWitnesses &&
           Seen.insert(describe(Start.Declared, Given, Broken.From.Parameters))
               .second;
  }

  std::vector<unsigned> blamedFor(const Break &Broken) const {
    std::vector<unsigned> Positions;
    for (unsigned Position = 0; Position < Parameters.size(); ++Position)
      if ((Broken.From.Parameters & Origin::bitOf(Position)) != 0)
        Positions.push_back(Position);
    return Positions;
  }

  /// Of a computed value: an empty tensor, else an attribute that differs from
  /// the accepted input's, else any tensor.
  unsigned causeOf(const Break &Broken, const Input &Given) const {
    if (Broken.From.Exact.What != Path::Part::None)
      return Broken.From.Exact.Parameter;
    const auto Rank = [&](unsigned Position) {
      return std::tuple(hasEmptyTensor(Given[Position]),
                        Given[Position].Items !=
                            Found.Best.Given[Position].Items,
                        Parameters[Position].What == Kind::Tensor);
    };
    const std::vector<unsigned> Blamed = blamedFor(Broken);
    return *llvm::max_element(Blamed, [&](unsigned Left, unsigned Right) {
      return Rank(Left) < Rank(Right);
    });
  }

  Breach breachOf(const Break &Broken, const Input &Given) const {
    Breach New;
    New.What = Broken.What;
    New.Operator = Start.Declared.Name;
    for (const Place &Each : Broken.Way) {
      const Definition &In = *Each.In;
      const bool Registers = !Start.Kernels.empty() && New.Way.size() == 1;
      const bool IsStage = New.Way.empty() || New.Way.back().Function.empty();
      const Symbol Name = In.Owner.is(Op::Nothing) ? In.Name : In.Owner.Text;
      New.Way.push_back({Each.File.text().str(), Each.At,
                         Registers ? "" : Name.unqualified().str(),
                         !IsStage && IsShared(&In)});
    }
    New.Operand = Broken.Operand;
    const OperatorEntry::Parameter &Cause = Parameters[causeOf(Broken, Given)];
    New.From = {Cause.Name, Cause.What == Kind::Tensor, Cause.IsList,
                Broken.From.Exact.What, Broken.From.Exact.Index};
    New.Index = Broken.Index;
    New.Witness = describe(Start.Declared, Given,
                           Broken.From.Parameters | changedIn(Given));
    New.Blamed = blamedFor(Broken);
    New.Arguments = textOf(argumentsJson(Start.Declared, Given));
    return New;
  }

  const Entry &Start;
  const std::vector<OperatorEntry::Parameter> &Parameters;
  const SearchResult &Found;
  SharingTest IsShared;
  std::map<std::vector<unsigned>, std::set<std::string>> Witnesses;
};
} // namespace

SourceResult findBreaches(const Program &Linked, llvm::ArrayRef<Entry> Entries,
                          bool TriesLarge) {
  // For each definition, the functions of the entries that can reach it.
  llvm::DenseMap<const Definition *, std::set<StringRef>> Users;
  for (const Entry &Each : Entries) {
    const Definitions Starts = startsOf(Linked, Each);
    for (const Definition *Used : Linked.reachedFrom(Starts))
      Users[Used].insert(Each.Kernels.empty()
                             ? Starts.front()->Name.text()
                             : Each.Kernels.front().Function->Text.text());
  }
  const auto IsShared = [&](const Definition *Any) {
    return Users[Any].size() > 1;
  };
  SourceResult Result;
  Machine Runner(Linked);
  for (const Entry &Each : Entries) {
    OperatorCall Call(Runner, Each);
    const OperatorEntry &Declared = Each.Declared;
    Result.Operators.push_back(Declared.Name);
    if (!Declared.StrangeType.empty() || Call.dataTypes().empty()) {
      Result.Losses.push_back({Declared.Name, Declared.File, Declared.Line});
      continue;
    }
    const SearchResult Found = search(Call, TriesLarge);
    Collector(Each, Found, IsShared).addTo(Result.Breaches);
    if (const std::optional<Event> &Cause = Found.Best.Result.cause())
      Result.Losses.push_back({Declared.Name,
                               Cause->Way.back().File.text().str(),
                               Cause->Way.back().At.Line});
  }
  return Result;
}

} // namespace paddle_tidy::model
