#ifndef PADDLE_TIDY_REWRITERS_LAYOUT_H
#define PADDLE_TIDY_REWRITERS_LAYOUT_H

#include "matchers/calls/WrittenFile.h"
#include "rewriters/Edit.h"
#include "rewriters/StatementFormatter.h"

namespace paddle_tidy {

/// Joins the edits of a call into one replacement of the whole call, formatted
/// by the file's style if it has one. Stock clang-tidy can then merge equal
/// fixes of a header, and can never apply half of one. An edit outside the call
/// stays as it is, and a call that would be costly to format keeps its breaks.
class CallLayout {
public:
  /// The calls whose layouts are made before any is used are formatted
  /// together.
  CallLayout(const WrittenFile &File, const Site &Check,
             llvm::ArrayRef<Edit> Edits, StatementFormatter &Formatter);

  /// \p Inner are the sorted ranges within the call that other fixes may
  /// replace. With any, each stretch between them gets its own replacement,
  /// unformatted.
  std::vector<Edit> edits(llvm::ArrayRef<ByteRange> Inner = {}) const;

private:
  const WrittenFile &File;
  const Site &Check;
  StatementFormatter &Formatter;
  std::vector<Edit> Own;
  std::vector<Edit> Outside;
  bool IsFormatted = false;
};

/// Inserts \p Statement on lines of its own before the token \p Guarded, which
/// starts a line.
Edit layOutGuard(const WrittenFile &File, unsigned Guarded,
                 StringRef Statement);

/// \p Inside, with its \p Statement formatted anew if that is one line.
Edit layOutStatement(const WrittenFile &File, Span Statement, Edit Inside);

} // namespace paddle_tidy

#endif
