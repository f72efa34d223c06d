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

/// What a search looks at. Each holds those before it.
enum class SearchScope : std::uint8_t {
  /// The sources that are linked with a choice by data type that has no last
  /// branch.
  OpenChoices,
  TinyInputs,
  /// Tensors of more than 2^31 elements.
  LargeInputs,
};

/// What an operation needs, and an input may fail to give it.
enum class Need : std::uint8_t {
  /// An integer divisor is not zero.
  Divisor,
  /// A shape or list has the item that is read.
  Length,
  /// An optional tensor, or a gradient, is there.
  Presence,
  /// A choice by data type has a branch for the type.
  Branch,
  /// An attribute that is a subscript lies within its shape or list.
  Axis,
  /// A tensor is not empty.
  Elements,
  /// What a tensor holds is fit to be an index or a count.
  Contents,
  /// The shapes of two tensors agree.
  Agreement,
  /// An attribute that is a size or a count is in range.
  Size,
  /// A dimension that is computed for an output is not negative.
  Extent,
  // The rest only matter for a tensor of more than 2^31 elements.
  /// A computed size fits the 32 bits that it is converted to.
  Width,
  /// So does a single dimension.
  Dimension,
  /// A product fits the 32 bits that it is computed in.
  Product,
  /// So does the result of `std::accumulate`.
  Total,
  /// A loop's counter can hold its bound.
  Counter,
};

inline bool isOfLargeTensors(Need What) { return What >= Need::Width; }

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
  /// That index is a literal, and no counter.
  bool IsLiteral = false;
  /// For a Divisor, those that the dividend was computed from.
  ParameterSet Dividend = 0;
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
    /// Paddle hands only its own exceptions to Python.
    StrayException,
    // It may pass unseen:
    BadRead,
    BadWrite,
    EmptyLaunch,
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
  /// Those that code which could not be followed may have tested by then.
  ParameterSet Doubted = 0;
  /// It is an access to a shape or a list, and not to a tensor's memory.
  bool IsInList = false;
  bool IsOnDevice = false;
  /// It lies in the entry's last stage. An earlier one is an entry of its own.
  bool IsOwn = false;
  /// Its subscript is anything but a literal 0.
  bool MayBeBeyondFirst = false;
  /// It is a literal, or negative as `rank - 2` is for a low rank.
  bool IsAtFixedPlace = false;

  bool kills() const {
    return What >= Kind::ZeroDivisor && What < Kind::BadRead;
  }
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
  /// An early return that was meant to prevent that bad access.
  std::optional<Place> LateReturn;
  /// Those that no code which the model could not follow may have prevented.
  std::vector<Break> Breaks;
  bool CameToEnd = false;
  bool IsLarge = false;
  /// Its bad access read a shape or list, and nothing came of what it gave.
  bool IsMisreadIdle = false;
  /// Whatever that read gave, a later check refuses the input.
  bool IsMisreadRefused = false;
  OutputShapes Shapes;
  /// All outputs of the last operator, before its kernel ran and after.
  OutputShapes Inferred;
  struct Outputs {
    OutputShapes Shapes;
    std::vector<DataType> Types;
    DataType OfKernel = DataType::Undefined;
  } Written;

  /// In the order in which they were last made.
  std::vector<Comparison> Comparisons;
  /// The functions of the tree that ran, in the order of their first call.
  std::vector<const Definition *> Entered;
  /// The branches of the tree that it took, in no order.
  std::vector<const Node *> Branches;
  /// If the disputed comparison met its edge, the parameters that it compared.
  std::optional<ParameterSet> AtEdge;
  bool ReachedKernel = false;
  /// The parameters that had been compared by then.
  ParameterSet TestedBeforeKernel = 0;
  /// Those that were compared with a constant that is not positive.
  ParameterSet AskedForSign = 0;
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
  bool passes() const { return CameToEnd && !BadAccess; }
  /// What decided the verdict.
  const std::optional<Event> &cause() const {
    if (LostSight)
      return LostSight;
    return verdict() == Verdict::Undefined ? BadAccess : End;
  }
};

} // namespace paddle_tidy::model

#endif
