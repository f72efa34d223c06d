#ifndef PADDLE_TIDY_TOOL_ANALYSIS_SKIPPED_H
#define PADDLE_TIDY_TOOL_ANALYSIS_SKIPPED_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/raw_ostream.h"
#include <array>
#include <vector>

namespace paddle_tidy {

/// What a run passed over without being told to by name.
class Skipped {
public:
  enum Reason : std::uint8_t {
    Ignored,
    ThirdParty,
    Generated,
    Excluded,
    OtherRepository
  };

  void add(Reason Why, llvm::StringRef Path) { Paths[Why].emplace_back(Path); }
  void add(const Skipped &Other) {
    for (auto [Own, More] : llvm::zip(Paths, Other.Paths))
      llvm::append_range(Own, More);
  }
  /// A line for each reason, with its first few paths.
  void print(llvm::raw_ostream &Out) const;

private:
  std::array<std::vector<std::string>, OtherRepository + 1> Paths;
};

} // namespace paddle_tidy

#endif
