#ifndef PADDLE_TIDY_REWRITERS_LAYOUT_H
#define PADDLE_TIDY_REWRITERS_LAYOUT_H

#include "matchers/WrittenFile.h"
#include "rewriters/Edit.h"

namespace clang::format {
struct FormatStyle;
} // namespace clang::format

namespace paddle_tidy {

/// Joins the edits of a call into one replacement of the whole call, formatted
/// by \p Style if there is one. Stock clang-tidy can then merge equal fixes of
/// a header, and can never apply half of one. \p Inner are the sorted ranges
/// within the call that other fixes may replace; with any, each stretch between
/// them gets its own replacement, unformatted.
std::vector<Edit> layOut(const WrittenFile &File, const Call &Check,
                         llvm::ArrayRef<Edit> Edits,
                         llvm::ArrayRef<ByteRange> Inner,
                         const clang::format::FormatStyle *Style);

/// Inserts \p Statement on lines of its own before the token \p Guarded, which
/// starts a line.
Edit layOutGuard(const WrittenFile &File, unsigned Guarded, StringRef Statement,
                 const clang::format::FormatStyle *Style);

} // namespace paddle_tidy

#endif
