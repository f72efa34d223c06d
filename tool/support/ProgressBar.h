#ifndef PADDLE_TIDY_TOOL_SUPPORT_PROGRESSBAR_H
#define PADDLE_TIDY_TOOL_SUPPORT_PROGRESSBAR_H

#include <cstddef>
#include <optional>

namespace paddle_tidy {

/// A bar on stderr, if that is a terminal. It erases itself.
class ProgressBar {
public:
  explicit ProgressBar(size_t Total);
  ~ProgressBar();

  bool isVisible() const { return Visible; }
  void show(size_t Done);

private:
  size_t Total;
  bool Visible;
  std::optional<size_t> Shown;
};

} // namespace paddle_tidy

#endif
