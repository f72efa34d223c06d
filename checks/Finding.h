#ifndef PADDLE_TIDY_CHECKS_FINDING_H
#define PADDLE_TIDY_CHECKS_FINDING_H

#include "rewriters/Edit.h"
#include <array>

namespace paddle_tidy {

enum class FixKind : std::uint8_t { None, Safe, Unsafe };

inline StringRef nameOf(FixKind Kind) {
  return std::array{"none", "safe", "unsafe"}[static_cast<size_t>(Kind)];
}

struct Note {
  unsigned Offset = 0;
  std::string Text;
};

/// One fault of one call.
struct Finding {
  std::string Check;
  /// The whole call.
  ByteRange Bytes;
  std::string Message;
  /// The last one says why a fix is withheld or unsafe.
  std::vector<Note> Notes;
  FixKind Fix = FixKind::None;
  /// One fix mends all the findings of a call. The first that it mends
  /// carries it.
  std::vector<Edit> Edits;

  /// Its fix waits for another fix of the same call, and has no edits yet.
  bool Deferred = false;
  /// After its fix, the call may have more to mend.
  bool Unsettles = false;
  /// Only the index of the whole tree shows it.
  bool NeedsIndex = false;

  StringRef conditionHash() const {
    return StringRef(Fingerprint).split(':').first;
  }

  /// Stays the same when the call moves, is reformatted or is partly fixed.
  std::string Fingerprint;
  /// Stays the same when the names in the condition change.
  std::string Wording;
  /// Hashes of the function around the call and of the code just before it,
  /// which tell equal faults apart.
  std::string Function;
  std::string Preceding;
};

} // namespace paddle_tidy

#endif
