#ifndef PADDLE_TIDY_REWRITERS_LAYOUT_H
#define PADDLE_TIDY_REWRITERS_LAYOUT_H

#include "matchers/calls/WrittenFile.h"
#include "rewriters/Edit.h"

namespace paddle_tidy {

/// Joins the edits of a call into one replacement of the whole call, formatted
/// by the file's style if it has one. Stock clang-tidy can then merge equal
/// fixes of a header, and can never apply half of one. \p Inner are the sorted
/// ranges within the call that other fixes may replace; with any, each stretch
/// between them gets its own replacement, unformatted. An edit outside the call
/// stays as it is, and a call that would be costly to format keeps its breaks.
std::vector<Edit> layOut(const WrittenFile &File, const Site &Check,
                         llvm::ArrayRef<Edit> Edits,
                         llvm::ArrayRef<ByteRange> Inner);

/// Inserts \p Statement on lines of its own before the token \p Guarded, which
/// starts a line.
Edit layOutGuard(const WrittenFile &File, unsigned Guarded,
                 StringRef Statement);

/// \p Inside, with its \p Statement formatted anew if that is one line.
Edit layOutStatement(const WrittenFile &File, Span Statement, Edit Inside);

} // namespace paddle_tidy

#endif
