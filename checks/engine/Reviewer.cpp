#include "checks/engine/Reviewer.h"
#include "checks/engine/CodeContext.h"
#include "checks/engine/Fingerprint.h"
#include "matchers/calls/CallFinder.h"

namespace paddle_tidy {

bool Doubts::needParse() const {
  return !Functions.empty() || !Breaches.empty() ||
         llvm::any_of(llvm::make_second_range(Calls), [](const auto &Rules) {
           return llvm::any_of(Rules, std::mem_fn(&CallRule::needsFacts));
         });
}

static llvm::DenseSet<const Scope *>
functionsOf(const WrittenFile &File, llvm::ArrayRef<BreachGroup> Breaches) {
  llvm::DenseSet<const Scope *> Breached;
  for (const BreachGroup &Each : Breaches)
    for (const Scope *Function : Each.functionsIn(File))
      Breached.insert(Function);
  return Breached;
}

Doubts Doubts::atLevel(const WrittenFile &File, Level Lowest) const {
  const auto IsBelow = [&](const Rule *Each) {
    return Each->highest() > Lowest;
  };
  Doubts Left = *this;
  llvm::erase_if(Left.Breaches, [&](const BreachGroup &Each) {
    return IsBelow(&Each.Judge->rule());
  });
  for (auto &Rules : llvm::make_second_range(Left.Calls))
    llvm::erase_if(Rules, IsBelow);
  for (auto &Rules : llvm::make_second_range(Left.Functions))
    llvm::erase_if(Rules, IsBelow);
  const llvm::DenseSet<const Scope *> Breached =
      functionsOf(File, Left.Breaches);
  llvm::erase_if(Left.Calls,
                 [](const auto &Each) { return Each.second.empty(); });
  llvm::erase_if(Left.Functions, [&](const auto &Each) {
    return Each.second.empty() && !Breached.contains(Each.first);
  });
  return Left;
}

Doubts Doubts::near(const WrittenFile &File,
                    llvm::ArrayRef<ByteRange> Ranges) const {
  Doubts Left{{}, Functions, Breaches};
  // The fix of a call makes room for those of the calls inside it.
  unsigned EndOfOuter = 0;
  for (const auto &Each : Calls) {
    const ByteRange Bytes = File.Source.bytes(Each.first->Range);
    if (Bytes.meets(Ranges))
      EndOfOuter = std::max(EndOfOuter, Bytes.End);
    if (Bytes.Begin < EndOfOuter)
      Left.Calls.push_back(Each);
  }
  const llvm::DenseSet<const Scope *> Breached = functionsOf(File, Breaches);
  llvm::erase_if(Left.Functions, [&](const auto &Each) {
    return !File.bytesOf(*Each.first).meets(Ranges) &&
           !Breached.contains(Each.first);
  });
  return Left;
}

bool Reviewer::mayConcern(StringRef Text) const {
  // They count as calls, whichever rules read them.
  if (!OfCalls.empty() && mayHold(Construct::SelfReporting, Text, {}))
    return true;
  for (const Construct What :
       {Construct::Check, Construct::Stream, Construct::Error,
        Construct::Format, Construct::Glog, Construct::Status})
    if (llvm::any_of(OfCalls,
                     [&](const CallRule *Each) { return Each->reads(What); }) &&
        mayHold(What, Text, Dialect.Wrappers))
      return true;
  return llvm::any_of(
      OfCode, [&](const CodeRule *Each) { return Each->mayConcern(Text); });
}

std::optional<model::SearchScope> Reviewer::scope() const {
  using model::SearchScope;
  if (llvm::none_of(OfBreaches, [](const BreachRule *Each) {
        return Each->rule().isWanted();
      }))
    return std::nullopt;
  SearchScope Widest = SearchScope::OpenChoices;
  for (const BreachRule *Each : OfBreaches)
    if (Each->watches(model::Need::Width))
      Widest = SearchScope::LargeInputs;
    else if (!Each->watches(model::Need::Branch))
      Widest = std::max(Widest, SearchScope::TinyInputs);
  return Widest;
}

const CallRule *Reviewer::disputer() const {
  const auto Found = llvm::find_if(OfCalls, std::mem_fn(&CallRule::mayDispute));
  return Found == OfCalls.end() ? nullptr : *Found;
}

const BreachRule *Reviewer::ruleFor(const PlacedBreach &Found) const {
  const auto Judge = llvm::find_if(OfBreaches, [&](const BreachRule *Each) {
    return Each->watches(Found.Cause.What) && !Each->describe(Found).empty();
  });
  return Judge == OfBreaches.end() ? nullptr : *Judge;
}

Doubts Reviewer::doubtsAbout(WrittenFile &File,
                             llvm::ArrayRef<PlacedBreach> Breaches) const {
  Doubts Open;
  Open.Breaches = groupBreaches(File, Breaches, [&](const PlacedBreach &Each) {
    const BreachRule *Judge = ruleFor(Each);
    return Judge && Judge->rule().isWanted() ? Judge : nullptr;
  });
  const llvm::DenseSet<const Scope *> Breached =
      functionsOf(File, Open.Breaches);
  for (Call &Written : File.calls()) {
    llvm::SmallVector<const CallRule *, 4> Doubting;
    for (const CallRule *Each : OfCalls)
      if (Each->isWanted() && Each->reads(Written.What) &&
          Each->doubts(File, Written))
        Doubting.push_back(Each);
    if (!Doubting.empty())
      Open.Calls.emplace_back(&Written, std::move(Doubting));
  }
  for (const Scope &Function : File.Nesting.scopes()) {
    if (Function.What != Scope::Kind::Function ||
        File.Preprocessing.lineAt(Function.Head.End))
      continue;
    llvm::SmallVector<CodeRule *, 2> Doubting;
    for (CodeRule *Each : OfCode)
      if (Each->isWanted() && Each->isWorthParsing(File, Function))
        Doubting.push_back(Each);
    if (!Doubting.empty() || Breached.contains(&Function))
      Open.Functions.emplace_back(&Function, std::move(Doubting));
  }
  return Open;
}

namespace {
struct Judgement {
  const Site *Place;
  StringRef Check;
  Fault Wrong;
};
} // namespace

static std::vector<Finding> conclude(const WrittenFile &File,
                                     llvm::ArrayRef<Judgement> All, Level Cap,
                                     Suppressions &Silenced,
                                     MalformationTest WhyMalformed,
                                     StatementFormatter &Formatter) {
  // Last site first, so that a site knows the edits of those inside it.
  std::map<std::pair<int, unsigned>, SiteReview> Sites;
  for (const auto &[Place, Check, Wrong] : All)
    if (Wrong.Severity <= Cap)
      Sites
          .try_emplace(
              {-static_cast<int>(Place->Range.Begin), Place->Range.End}, File,
              *Place)
          .first->second.add(Check, Wrong, Silenced);
  for (SiteReview &Review : llvm::make_second_range(Sites))
    Review.plan(WhyMalformed, Formatter);
  std::vector<Finding> Findings;
  for (SiteReview &Review : llvm::make_second_range(Sites)) {
    std::vector<Finding> Own = Review.conclude(Findings);
    llvm::move(llvm::reverse(Own), std::back_inserter(Findings));
  }
  std::reverse(Findings.begin(), Findings.end());
  return Findings;
}

std::vector<Finding> Reviewer::review(WrittenFile &File, const Doubts &Open,
                                      const Parse *Parsed) const {
  return std::move(review(File, Open, Parsed, Level::Style).front());
}

std::vector<std::vector<Finding>>
Reviewer::review(WrittenFile &File, const Doubts &Open, const Parse *Parsed,
                 llvm::ArrayRef<Level> Caps) const {
  std::vector<std::vector<Finding>> ByCap(Caps.size());
  if (Open.empty())
    return ByCap;
  std::optional<FactFinder> Facts;
  if (Parsed) {
    Facts.emplace(File, *Parsed);
    for (Call *Written : llvm::make_first_range(Open.Calls))
      Facts->addTo(*Written);
  }
  DialectReader Names(File, Parsed, Dialect);

  std::vector<Judgement> All;
  const auto Add = [&](const Site &Place, const Rule &Finder, Fault Wrong) {
    if (Wrong.Severity <= Finder.lowest())
      All.push_back({&Place, Finder.name(), std::move(Wrong)});
  };
  for (const auto &[Written, Doubting] : Open.Calls) {
    Names.addTo(*Written);
    for (const CallRule *Each : Doubting)
      if (std::optional<Fault> Wrong =
              Written->IsForeign ? std::nullopt : Each->judge(File, *Written))
        Add(*Written, *Each, std::move(*Wrong));
  }
  std::map<const Scope *, CodeContext> Functions;
  for (const auto &[Text, Doubting] : Open.Functions) {
    const clang::FunctionDecl *Function =
        Facts
            ? Facts->expansions().functionNamedIn(File.Source.bytes(Text->Head))
            : nullptr;
    if (!Function)
      continue;
    CodeContext &Code =
        Functions
            .try_emplace(Text, File, *Parsed, *Function, *Facts, Names, Add)
            .first->second;
    for (CodeRule *Each : Doubting)
      Each->judge(Code);
  }
  std::deque<Expression> Unparsed;
  for (const BreachGroup &Each : Open.Breaches) {
    std::array<CodeContext *, 2> Code{};
    for (const auto &[Found, Text] : llvm::zip(Code, Each.functionsIn(File)))
      if (const auto Known = Functions.find(Text); Known != Functions.end())
        Found = &Known->second;
    judgeBreach(File, Each, Code, Unparsed.emplace_back(), Add);
  }

  Suppressions Silenced(File.Source.text());
  StatementFormatter Formatter(File.Style);
  for (size_t I = 0; I < Caps.size(); ++I) {
    const auto Differs = [&](const Judgement &Each) {
      return (Each.Wrong.Severity <= Caps[I]) !=
             (Each.Wrong.Severity <= Caps[I - 1]);
    };
    ByCap[I] =
        I > 0 && llvm::none_of(All, Differs)
            ? ByCap[I - 1]
            : conclude(File, All, Caps[I], Silenced, WhyMalformed, Formatter);
  }
  return ByCap;
}

void Reviewer::reviewSlots(const WrittenFile &File,
                           llvm::ArrayRef<SlotFault> Undeclared,
                           std::vector<Finding> &Findings) const {
  if (Undeclared.empty())
    return;
  Suppressions Silenced(File.Source.text());
  for (const SlotFault &Each : Undeclared) {
    const Fault Wrong = OfSlots->judge(Each);
    const ByteRange Name = File.Source[Wrong.At].Bytes;
    if (!Silenced.covers(OfSlots->name(), Name.Begin))
      Findings.push_back({OfSlots->name().str(), Name, Wrong.Message,
                          Name.Begin, Wrong.Severity,
                          identify(Each, OfSlots->name()),
                          std::get<Fix>(Wrong.Mend), Evidence::TreeIndex});
  }
  sortByPlace(Findings);
}

void sortByPlace(std::vector<Finding> &Findings) {
  llvm::stable_sort(Findings, [](const Finding &Left, const Finding &Right) {
    return Left.Bytes.Begin < Right.Bytes.Begin;
  });
}

} // namespace paddle_tidy
