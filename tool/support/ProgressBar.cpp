#include "tool/support/ProgressBar.h"

#include "llvm/Support/raw_ostream.h"
#include <fmt/format.h>

namespace paddle_tidy {

ProgressBar::ProgressBar(size_t Total)
    : Total(Total), Visible(Total > 0 && llvm::errs().is_displayed()) {}

ProgressBar::~ProgressBar() {
  if (Shown)
    llvm::errs() << "\r\033[K";
}

void ProgressBar::show(size_t Done) {
  constexpr size_t Width = 30;
  if (!Visible || Shown == Done)
    return;
  Shown = Done;
  const std::string Filled(std::min(Done, Total) * Width / Total, '#');
  llvm::errs() << fmt::format("\r[{:.<{}}] {}/{} files", Filled, Width, Done,
                              Total);
}

} // namespace paddle_tidy
