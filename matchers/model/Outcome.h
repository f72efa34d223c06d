#ifndef PADDLE_TIDY_MATCHERS_MODEL_OUTCOME_H
#define PADDLE_TIDY_MATCHERS_MODEL_OUTCOME_H

#include "matchers/model/Input.h"

namespace paddle_tidy::model {

struct Place {
  Symbol File;
  unsigned Line = 0;

  bool operator==(const Place &Other) const {
    return File == Other.File && Line == Other.Line;
  }
};

/// Something that happened in a run.
struct Event {
  enum class Kind : std::uint8_t {
    // An exception:
    Check,
    LibraryCheck,
    NoKernel,
    // The end of the process:
    ZeroDivisor,
    NullPointer,
    FarAccess,
    Abort,
    // It may pass unseen:
    BadRead,
    BadWrite,
    // The model loses sight:
    Gap,
    UnknownCallee,
    UnknownBranch,
    UnknownShape,
    TooLarge,
    TooLong,
  };

  Kind What = Kind::Check;
  /// From the entry to the place itself. Within the library it is the call.
  std::vector<Place> Way;
  /// The name of an unknown callee.
  Symbol Subject;
  /// The parameters that its values were computed from.
  uint32_t Blamed = 0;
};

/// The last time that a comparison saw a part of the input.
struct Comparison {
  struct Side {
    Origin From;
    Numbers Items;
  };

  Side Left;
  Side Right;
  /// Both sides are whole lists, shapes or texts.
  bool OfLists = false;
  /// The step of the run at which it was made.
  unsigned Step = 0;
};

/// For each output that Python gets, the shape of each of its tensors, if it
/// was given one.
using OutputShapes = std::vector<std::vector<std::optional<Numbers>>>;

struct Outcome {
  enum class Verdict : std::uint8_t {
    Accepted,
    Refused,
    Dead,
    /// It reads or writes out of bounds, where anything may follow.
    Undefined,
    /// Code that the model could not follow may have ended it otherwise.
    Unknown,
  };

  /// The exception or the death that ended it.
  std::optional<Event> End;
  /// The first of each.
  std::optional<Event> BadAccess;
  std::optional<Event> LostSight;
  /// Empty unless the run came to its end.
  OutputShapes Shapes;

  /// In the order in which they were last made.
  std::vector<Comparison> Comparisons;
  /// The functions of the tree that ran, in the order of their first call.
  std::vector<const Definition *> Entered;
  bool ReachedKernel = false;
  unsigned Steps = 0;

  Verdict verdict() const {
    if (LostSight)
      return Verdict::Unknown;
    if (End && End->What >= Event::Kind::ZeroDivisor)
      return Verdict::Dead;
    if (BadAccess)
      return Verdict::Undefined;
    return End ? Verdict::Refused : Verdict::Accepted;
  }
  /// What decided the verdict.
  const std::optional<Event> &cause() const {
    if (LostSight)
      return LostSight;
    return verdict() == Verdict::Undefined ? BadAccess : End;
  }
};

} // namespace paddle_tidy::model

#endif
