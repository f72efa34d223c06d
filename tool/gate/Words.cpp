#include "tool/gate/Words.h"

#include "matchers/syntax/Tokens.h"
#include "llvm/ADT/Hashing.h"
#include <unordered_map>

namespace paddle_tidy::gate {

std::vector<Word> wordsOf(StringRef Text) {
  std::vector<Word> Found;
  while (!(Text = Text.ltrim(" \t\r\n\f\v\"'\\")).empty()) {
    const size_t Sign = Text.starts_with("->") ? 2 : 1;
    Found.push_back(
        {Text.take_front(std::max(Text.take_while(isWordByte).size(), Sign))});
    Text = Text.drop_front(Found.back().Text.size());
  }
  return Found;
}

static size_t hashOf(llvm::ArrayRef<Word> Run) {
  llvm::hash_code Hash = 0;
  for (const Word &Each : Run)
    Hash = llvm::hash_combine(Hash, Each.Text);
  return Hash;
}

double similarity(llvm::ArrayRef<Word> Left, llvm::ArrayRef<Word> Right) {
  std::array<std::vector<size_t>, 2> Runs;
  for (const auto &[Text, Hashes] : llvm::zip(std::array{Left, Right}, Runs)) {
    for (size_t I = 0; I < Text.size(); ++I)
      for (const size_t Length : {1, 2})
        Hashes.push_back(hashOf(Text.drop_front(I).take_front(Length)));
    llvm::sort(Hashes);
  }
  std::vector<size_t> Common;
  std::set_intersection(Runs[0].begin(), Runs[0].end(), Runs[1].begin(),
                        Runs[1].end(), std::back_inserter(Common));
  return static_cast<double>(Common.size()) /
         static_cast<double>(std::max<size_t>(Left.size() + Right.size(), 1));
}

namespace {
class Aligner {
public:
  Aligner(llvm::ArrayRef<Word> Old, llvm::ArrayRef<Word> New)
      : Done{std::vector(Old.size(), Alignment::None),
             std::vector(New.size(), Alignment::None)},
        Old(Old), New(New) {}

  /// Anchors on runs of \p Length words, and on shorter ones between those.
  void alignWithin(Span Left, Span Right, unsigned Length) {
    if (Left.empty() || Right.empty())
      return;
    if (Length == 0)
      return alignEnds(Left, Right);
    for (const auto &[From, To] : longestChain(anchors(Left, Right, Length))) {
      // Two runs may overlap on one side alone.
      if (From < Left.Begin || To < Right.Begin)
        continue;
      alignWithin({Left.Begin, From}, {Right.Begin, To}, Length / 2);
      for (unsigned I = 0; I < Length; ++I)
        link(From + I, To + I);
      Left.Begin = From + Length;
      Right.Begin = To + Length;
    }
    alignWithin(Left, Right, Length / 2);
  }

  Alignment Done;

private:
  using Pairs = std::vector<std::pair<unsigned, unsigned>>;

  void link(unsigned From, unsigned To) {
    Done.ToNew[From] = To;
    Done.ToOld[To] = From;
  }

  void alignEnds(Span Left, Span Right) {
    while (!Left.empty() && !Right.empty() &&
           Old[Left.Begin] == New[Right.Begin])
      link(Left.Begin++, Right.Begin++);
    while (!Left.empty() && !Right.empty() &&
           Old[Left.last()] == New[Right.last()])
      link(--Left.End, --Right.End);
  }

  /// The starts of the runs that occur as often on both sides, in order.
  Pairs anchors(Span Left, Span Right, unsigned Length) const {
    std::unordered_map<size_t, std::array<llvm::SmallVector<unsigned, 1>, 2>>
        Starts;
    for (unsigned I = Left.Begin; I + Length <= Left.End; ++I)
      Starts[hashOf(Old.slice(I, Length))][0].push_back(I);
    for (unsigned I = Right.Begin; I + Length <= Right.End; ++I)
      Starts[hashOf(New.slice(I, Length))][1].push_back(I);
    Pairs Found;
    for (const auto &[Before, After] : llvm::make_second_range(Starts))
      if (Before.size() == After.size())
        for (const auto [From, To] : llvm::zip(Before, After))
          Found.emplace_back(From, To);
    llvm::sort(Found);
    return Found;
  }

  /// The most of \p All that are in order on the new side too.
  static Pairs longestChain(const Pairs &All) {
    std::vector<unsigned> Tails;
    std::vector<unsigned> Previous(All.size(), Alignment::None);
    for (unsigned I = 0; I < All.size(); ++I) {
      const auto Place = llvm::partition_point(Tails, [&](unsigned Tail) {
        return All[Tail].second < All[I].second;
      });
      if (Place != Tails.begin())
        Previous[I] = *std::prev(Place);
      (Place == Tails.end() ? Tails.emplace_back() : *Place) = I;
    }
    Pairs Chain;
    for (unsigned I = Tails.empty() ? Alignment::None : Tails.back();
         I != Alignment::None; I = Previous[I])
      Chain.push_back(All[I]);
    std::reverse(Chain.begin(), Chain.end());
    return Chain;
  }

  llvm::ArrayRef<Word> Old;
  llvm::ArrayRef<Word> New;
};
} // namespace

Alignment align(llvm::ArrayRef<Word> Old, llvm::ArrayRef<Word> New) {
  constexpr unsigned LongestRun = 16;
  Aligner Work(Old, New);
  Work.alignWithin({0, static_cast<unsigned>(Old.size())},
                   {0, static_cast<unsigned>(New.size())}, LongestRun);
  return std::move(Work.Done);
}

} // namespace paddle_tidy::gate
