#ifndef PADDLE_TIDY_TOOL_SUPPORT_LINES_H
#define PADDLE_TIDY_TOOL_SUPPORT_LINES_H

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringRef.h"
#include <vector>

namespace paddle_tidy {

/// Counted from one; the column in bytes.
struct Position {
  unsigned Line = 0;
  unsigned Column = 0;
};

/// The lines of a text, counted from zero.
class Lines {
public:
  explicit Lines(llvm::StringRef Text) : Text(Text) {
    for (size_t Start = 0; Start < Text.size();
         Start = std::min(Text.find('\n', Start), Text.size()) + 1)
      Starts.push_back(Start);
  }

  unsigned size() const { return Starts.size(); }
  unsigned lineOf(unsigned Offset) const {
    return llvm::upper_bound(Starts, Offset) - Starts.begin() - 1;
  }
  unsigned start(unsigned Line) const {
    return Line < size() ? Starts[Line] : Text.size();
  }
  Position positionOf(unsigned Offset) const {
    const unsigned Line = lineOf(Offset);
    return {Line + 1, Offset - start(Line) + 1};
  }
  /// With its line end.
  llvm::StringRef operator[](unsigned Line) const {
    return Text.slice(start(Line), start(Line + 1));
  }

private:
  llvm::StringRef Text;
  std::vector<unsigned> Starts;
};

} // namespace paddle_tidy

#endif
