#include "matchers/prose/Cuts.h"

namespace paddle_tidy::claim {

Sentence withCuts(const Sentence &Format, std::vector<Cut> Cuts) {
  Sentence Said;
  auto NextCut = Cuts.begin();
  auto NextSeam = Format.Seams.begin();
  for (unsigned At = 0; At < Format.Text.size();) {
    const auto Here = static_cast<unsigned>(Said.Text.size());
    for (; NextSeam != Format.Seams.end() && NextSeam->At <= At; ++NextSeam)
      if (NextSeam->At == At)
        Said.Seams.push_back({Here, NextSeam->Offset});
    if (NextCut == Cuts.end() || NextCut->Chars.Begin > At) {
      Said.Text += Format.Text[At];
      Said.Offsets.push_back(Format.Offsets[At++]);
      continue;
    }
    Said.Text += NextCut->Printed;
    Said.Offsets.push_back(Sentence::NotSpelled);
    if (NextCut->Value)
      Said.Values.emplace_back(std::move(*NextCut->Value)).At = Here;
    At = NextCut++->Chars.End;
  }
  return Said;
}

} // namespace paddle_tidy::claim
