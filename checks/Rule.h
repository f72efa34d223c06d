#ifndef PADDLE_TIDY_CHECKS_RULE_H
#define PADDLE_TIDY_CHECKS_RULE_H

#include "matchers/Dialect.h"
#include "rewriters/Planner.h"
#include "rewriters/Proposal.h"

namespace paddle_tidy {

/// What is wrong with a call, and what would mend it.
struct Fault {
  std::string Message;
  Repair Mend;
  /// The token of the faulty part.
  unsigned At = 0;
  /// Once it is mended, other checks may find more in the call.
  bool Unsettles = false;
};

/// The part of a check that both front ends call.
class Rule {
public:
  virtual ~Rule() = default;

  virtual StringRef name() const = 0;
  /// The kinds of call that it is shown.
  virtual bool reads(Construct What) const { return What == Construct::Check; }
  virtual std::optional<Fault> inspect(const WrittenFile &File,
                                       const Call &Check) const = 0;
  /// Whether facts might reveal a fault that the text alone does not.
  virtual bool suspects(const WrittenFile & /*File*/,
                        const Call & /*Check*/) const {
    return false;
  }

  /// The fix for a fault whose repair is its own.
  virtual Proposal propose(const WrittenFile & /*File*/,
                           const Call & /*Check*/) const {
    return Proposal::declined("only the author knows what was meant");
  }

  const DialectOptions &dialect() const { return Dialect; }

protected:
  DialectOptions Dialect;
};

} // namespace paddle_tidy

#endif
