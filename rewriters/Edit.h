#ifndef PADDLE_TIDY_REWRITERS_EDIT_H
#define PADDLE_TIDY_REWRITERS_EDIT_H

#include "matchers/syntax/Tokens.h"
#include "llvm/ADT/ArrayRef.h"

namespace paddle_tidy {

/// Replaces some bytes of a file.
struct Edit {
  ByteRange Bytes;
  std::string Text;

  bool operator==(const Edit &Other) const {
    return Bytes.Begin == Other.Bytes.Begin && Bytes.End == Other.Bytes.End &&
           Text == Other.Text;
  }
};

/// Orders edits by position; insertions at one offset keep their order.
void sortEdits(std::vector<Edit> &Edits);

/// Whether an edit changes, or inserts between, the bytes \p Range.
bool overlapsAny(ByteRange Range, llvm::ArrayRef<Edit> Edits);

/// The edits that do at once what \p First and then \p Second do. \p Middle is
/// the text between the two.
std::vector<Edit> composeEdits(llvm::ArrayRef<Edit> First, StringRef Middle,
                               llvm::ArrayRef<Edit> Second);

/// The bytes \p Range of \p Text after those of \p Edits that lie within it.
/// The edits must be sorted and disjoint.
std::string applyEdits(StringRef Text, ByteRange Range,
                       llvm::ArrayRef<Edit> Edits);

} // namespace paddle_tidy

#endif
