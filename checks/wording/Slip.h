#ifndef PADDLE_TIDY_CHECKS_WORDING_SLIP_H
#define PADDLE_TIDY_CHECKS_WORDING_SLIP_H

#include "checks/engine/Level.h"
#include "matchers/model/Dispute.h"
#include "matchers/prose/Reading.h"
#include "rewriters/Fix.h"

namespace paddle_tidy::claim {

/// Each has a check for C++, and one for Python.
enum class Topic : std::uint8_t {
  WrongName,
  WrongValue,
  Contradiction,
  GluedWords,
  Futility
};

/// Why a check or its message is taken to be wrong.
enum class Ground : std::uint8_t {
  // It demands something else than its check does:
  OtherRelation,
  OtherNumber,
  OtherTest,
  OtherChoice,
  SwappedLabels,
  SwappedSides,
  // It prints another value than the one that failed:
  PrintedTwice,
  OtherItem,
  RankAsShape,
  WholeForPart,
  CopiedValue,
  MirroredValue,
  NeighboursValue,
  LabelledValue,
  ReceivedValue,
  ForeignName,
  OtherLabel,
  // It names another thing than the one that was tested:
  CopiedName,
  CopiedWord,
  NeighboursName,
  OtherParameter,
  QuotedCode,
  NamedTwice,
  OtherCall,
  RepeatedCheck,
  // A space is missing:
  GluedWords,
  GluedSentences,
  // The check cannot fail where it should:
  AfterThrow,
  ComparedWithNan,
  ExclusiveTests,
  JustBuilt,
  ZeroSkipped,
};

/// A fault of a message.
struct Slip {
  Ground Why;
  std::string Message;
  Fix Mend = Fix::leftToAuthor();
  /// What shows it beyond its own check, such as "copied from line 168".
  std::string Clue{};
  Level Severity = Level::Error;
  /// The byte of the faulty part. It is 0 for the message as a whole.
  unsigned Offset = 0;
  /// What the model of an operator could settle. It names no file.
  std::optional<model::Dispute> Disputed{};

  /// Values beside a lie would make it look meant, and nobody reads those of a
  /// check that never runs.
  bool wantsNoValues() const {
    return Severity == Level::Error || Why == Ground::AfterThrow;
  }
};

/// \p Found is the model's answer to the slip's dispute.
std::optional<Slip> judge(Topic What, const Reading &Claim,
                          model::Edge Found = model::Edge::Unknown);

/// Whether it has a slip that wants no values, whichever checks are on.
bool lies(const Reading &Claim);

} // namespace paddle_tidy::claim

#endif
