#include "tool/analysis/Skipped.h"

#include "tool/support/Escapes.h"
#include "tool/support/Paths.h"

namespace paddle_tidy {

void Skipped::print(llvm::raw_ostream &Out) const {
  // In the order of Reason.
  static constexpr const char *Reasons[] = {
      "ignored by git", "third_party", "generated", "excluded in .paddle-tidy",
      "a submodule or another repository"};
  constexpr size_t MostShown = 3;
  for (const auto &[Why, Found] : llvm::zip(Reasons, Paths)) {
    std::vector<std::string> Sorted = Found;
    if (Sorted.empty())
      continue;
    llvm::sort(Sorted);
    Out << "Skipped as " << Why << ": ";
    llvm::interleaveComma(
        llvm::ArrayRef(Sorted).take_front(MostShown), Out,
        [&](const std::string &Path) { Out << plain(displayPath(Path)); });
    if (Sorted.size() > MostShown)
      Out << " and " << Sorted.size() - MostShown << " more";
    Out << ".\n";
  }
}

} // namespace paddle_tidy
