#ifndef PADDLE_TIDY_MATCHERS_MODEL_OUTCOME_H
#define PADDLE_TIDY_MATCHERS_MODEL_OUTCOME_H

#include "matchers/model/Input.h"

namespace paddle_tidy::model {

struct Place {
  Symbol File;
  Spot At;
  /// The definition that holds it. It does not outlive the program.
  const Definition *In = nullptr;
};

/// What an operation needs, and an input may fail to give it.
enum class Need : std::uint8_t {
  /// An integer divisor is not zero.
  Divisor,
  /// A shape or list has the item that a fixed index names.
  Length,
  /// An optional tensor is there.
  Presence,
  /// A choice by data type has a branch for the type.
  Branch,
  /// A size fits the 32 bits that it is converted to.
  Width,
  /// A product of dimensions fits the 32 bits that it is computed in.
  Product,
};

/// A need that a run did not meet.
struct Break {
  Need What = Need::Divisor;
  /// From the entry to the operation.
  std::vector<Place> Way;
  /// The value at fault, in the file of the operation.
  Spot Operand;
  Origin From;
  /// The index, for a Length.
  int64_t Index = 0;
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
  ParameterSet Blamed = 0;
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
  /// Those that no code which the model could not follow may have prevented.
  std::vector<Break> Breaks;
  bool CameToEnd = false;
  OutputShapes Shapes;

  /// In the order in which they were last made.
  std::vector<Comparison> Comparisons;
  /// The functions of the tree that ran, in the order of their first call.
  std::vector<const Definition *> Entered;
  /// The branches of the tree that it took, in no order.
  std::vector<const Node *> Branches;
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
