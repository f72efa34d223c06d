#include "tool/gate/Whereabouts.h"

#include "matchers/syntax/FileKinds.h"

namespace paddle_tidy::gate {

Passage Passage::widened() const {
  constexpr unsigned Margin = 3;
  return {In,
          {Range.Begin - std::min(Range.Begin, Margin),
           std::min<unsigned>(Range.End + Margin, In->Words.size())}};
}

static llvm::ArrayRef<unsigned> partnersOf(const Passage &Code) {
  if (Code.In->Partners.empty())
    return {};
  return llvm::ArrayRef(Code.In->Partners)
      .slice(Code.Range.Begin, Code.Range.size());
}

unsigned Passage::countKept() const {
  return llvm::count_if(partnersOf(*this),
                        [](unsigned Each) { return Each != Alignment::None; });
}

bool Passage::stays() const {
  return countKept() > 0 && 4 * countKept() >= 3 * Range.size();
}

Passage Passage::counterpart() const {
  Span Found{0, static_cast<unsigned>(In->Twin->Words.size())};
  for (const auto &[Index, Partner] : llvm::enumerate(In->Partners)) {
    if (Partner == Alignment::None)
      continue;
    if (Index < Range.Begin)
      Found.Begin = Partner + 1;
    else if (Index >= Range.End)
      Found.End = std::min(Found.End, Partner);
  }
  return {In->Twin, Found};
}

double Passage::shareIn(const Passage &Other) const {
  if (In->Twin != Other.In)
    return 0;
  const auto Arrived = llvm::count_if(partnersOf(*this), [&](unsigned Each) {
    return Other.Range.contains(Each);
  });
  return static_cast<double>(Arrived) / std::max(countKept(), 1U);
}

static void makeTwins(Part &Old, Part &New) {
  Old.Twin = &New;
  New.Twin = &Old;
}

/// Pairs the parts that have one name, the likest first.
static void pairNamesakes(llvm::ArrayRef<Part *> Old,
                          llvm::ArrayRef<Part *> New, double Least) {
  llvm::StringMap<std::vector<Part *>> ByName;
  for (Part *Each : New)
    ByName[Each->Name].push_back(Each);
  for (Part *Each : Old)
    for (Part *Other : ByName[Each->Name])
      if (!Each->Twin && !Other->Twin && Each->Words == Other->Words)
        makeTwins(*Each, *Other);
  std::vector<std::tuple<double, Part *, Part *>> Candidates;
  for (Part *Each : Old)
    for (Part *Other : ByName[Each->Name])
      if (!Each->Twin && !Other->Twin)
        Candidates.emplace_back(similarity(Each->Words, Other->Words), Each,
                                Other);
  llvm::stable_sort(Candidates, [](const auto &Left, const auto &Right) {
    return std::get<0>(Left) > std::get<0>(Right);
  });
  for (const auto &[Likeness, Each, Other] : Candidates)
    if (Likeness >= Least && !Each->Twin && !Other->Twin)
      makeTwins(*Each, *Other);
}

static void addSingles(std::vector<Part> &Parts, std::vector<Part *> &To) {
  for (Part &Each : Parts)
    if (!Each.Twin && !Each.Words.empty())
      To.push_back(&Each);
}

Whereabouts::Whereabouts(llvm::ArrayRef<std::string> Changed,
                         TreeVersion &Before, TreeVersion &After)
    : Changed(Changed), Before(Before), After(After) {}

Whereabouts::Versions &Whereabouts::read(StringRef Path) {
  const auto [Entry, IsNew] = Files.try_emplace(Path);
  if (!IsNew)
    return Entry->second;
  std::array<std::vector<Part *>, 2> Unpaired;
  for (const auto &[Side, Version, Own] :
       llvm::zip(std::array{&Before, &After}, Entry->second, Unpaired)) {
    Version.Text = Side->text(Path);
    Version.Parts = partsOf(Entry->getKey(), Version.Text);
    addSingles(Version.Parts, Own);
  }
  pairNamesakes(Unpaired[0], Unpaired[1], 0);
  return Entry->second;
}

void Whereabouts::findMoves() {
  constexpr double LeastForNamesake = 0.4;
  auto &[Departures, Arrivals] = Singles.emplace();
  for (const std::string &Path : llvm::make_filter_range(Changed, isSource)) {
    auto &[Old, New] = read(Path);
    addSingles(Old.Parts, Departures);
    addSingles(New.Parts, Arrivals);
  }
  pairNamesakes(Departures, Arrivals, LeastForNamesake);
}

void Whereabouts::findNearest(Part &Single, size_t Side) {
  if (!Singles)
    findMoves();
  if (Single.Twin)
    return;
  Part *Nearest = nullptr;
  double Most = 0.6;
  for (Part *Each : (*Singles)[Side]) {
    const auto [Shorter, Longer] =
        std::minmax({Single.Words.size(), Each->Words.size()});
    if (Each->Twin || Longer > 3 * Shorter)
      continue;
    if (const double Likeness = similarity(Single.Words, Each->Words);
        Likeness > Most) {
      Most = Likeness;
      Nearest = Each;
    }
  }
  if (Nearest)
    makeTwins(Single, *Nearest);
}

static Passage passageAt(std::vector<Part> &Parts, StringRef Code) {
  const auto CountBefore = [](const Part &In, const char *Place) -> unsigned {
    return llvm::partition_point(
               In.Words,
               [&](const Word &Each) { return Each.Text.begin() < Place; }) -
           In.Words.begin();
  };
  const auto Holder = std::partition_point(
      Parts.begin() + 1, Parts.end(), [&](const Part &Each) {
        return Each.Words.empty() ||
               Each.Words.back().Text.end() <= Code.begin();
      });
  Part &In =
      Holder != Parts.end() && Holder->Words.front().Text.begin() < Code.end()
          ? *Holder
          : Parts.front();
  return {&In, {CountBefore(In, Code.begin()), CountBefore(In, Code.end())}};
}

static void alignTwins(Part &Old, Part &New) {
  if (!Old.Partners.empty())
    return;
  Alignment Found = align(Old.Words, New.Words);
  Old.Partners = std::move(Found.ToNew);
  New.Partners = std::move(Found.ToOld);
}

Passage Whereabouts::oldPassage(StringRef Path, ByteRange Bytes) {
  File &Old = read(Path)[0];
  const Passage Found =
      passageAt(Old.Parts, Old.Text.slice(Bytes.Begin, Bytes.End));
  if (!Found.In->Twin)
    findNearest(*Found.In, 1);
  if (Found.In->Twin)
    alignTwins(*Found.In, *Found.In->Twin);
  return Found;
}

Passage Whereabouts::newPassage(StringRef Path, ByteRange Bytes) {
  File &New = read(Path)[1];
  const Passage Found =
      passageAt(New.Parts, New.Text.slice(Bytes.Begin, Bytes.End));
  if (!Found.In->Twin)
    findNearest(*Found.In, 0);
  if (Found.In->Twin)
    alignTwins(*Found.In->Twin, *Found.In);
  return Found;
}

static size_t timesIn(llvm::ArrayRef<Part> Parts, llvm::ArrayRef<Word> Sought) {
  size_t Times = 0;
  for (const Part &Each : Parts)
    for (llvm::ArrayRef Rest(Each.Words); !Rest.empty();
         Rest = Rest.drop_front())
      Times += Rest.take_front(Sought.size()) == Sought;
  return Times;
}

bool Whereabouts::wasTakenFrom(const Passage &New,
                               llvm::function_ref<bool(StringRef)> Counts) {
  return llvm::any_of(Changed, [&](const std::string &Path) {
    if (!isCode(Path) || !Counts(Path))
      return false;
    const auto &[Was, Is] = read(Path);
    return timesIn(Was.Parts, New.words()) > timesIn(Is.Parts, New.words());
  });
}

} // namespace paddle_tidy::gate
