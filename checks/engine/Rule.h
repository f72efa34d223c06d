#ifndef PADDLE_TIDY_CHECKS_ENGINE_RULE_H
#define PADDLE_TIDY_CHECKS_ENGINE_RULE_H

#include "checks/engine/Level.h"
#include "matchers/operators/SlotIndex.h"
#include "rewriters/Planner.h"
#include <variant>

namespace paddle_tidy {

class CodeContext;

/// What is wrong with some code, and what would mend it.
struct Fault {
  Level Severity;
  std::string Message;
  /// The token of the faulty part.
  unsigned At;
  /// A repair that the planner joins with the others of a check macro, or the
  /// check's own fix.
  std::variant<Repair, Fix> Mend;
  /// What shows the fault beyond its own call, such as "copied from line 168".
  std::string Clue{};
  /// Only the change that the gate judges shows it, so no other fault is its
  /// partner.
  bool RestsOnChange = false;
};

/// The part of a check that the engine calls, in the module and the program
/// alike.
class Rule {
public:
  virtual ~Rule() = default;
  virtual StringRef name() const = 0;

  /// Its faults below this level are neither reported nor mended.
  virtual Level lowest() const = 0;
  /// The gravest level that it finds. If that is not asked for, it causes no
  /// parse.
  virtual Level highest() const { return Level::Error; }
  bool isWanted() const { return highest() <= lowest(); }
};

/// Judges calls as they are written.
class CallRule : public Rule {
public:
  virtual bool reads(Construct What) const = 0;
  /// Whether the text alone leaves room for a fault. No other call gets facts.
  virtual bool doubts(const WrittenFile &File, const Call &Written) const = 0;
  virtual std::optional<Fault> judge(const WrittenFile &File,
                                     const Call &Written) const = 0;
};

/// Judges the syntax trees of functions.
class CodeRule : public Rule {
public:
  /// A quick test that spares most files the lexer.
  virtual bool mayConcern(StringRef Text) const = 0;
  /// Whether the text of \p Function leaves room for a fault. No other body is
  /// parsed.
  virtual bool isWorthParsing(const WrittenFile &File,
                              const Scope &Function) const = 0;
  /// Reports to \p Code the faults of its function.
  virtual void judge(CodeContext &Code) = 0;
  /// Called after that, and also for a function that the parse lacks. Returns
  /// the faults that only its text shows.
  virtual std::vector<std::pair<Span, Fault>>
  judgeText(const WrittenFile & /*File*/, const Scope & /*Function*/) {
    return {};
  }
};

/// Judges the names that the index of a tree finds undeclared.
class SlotRule : public Rule {
public:
  virtual Fault judge(const SlotFault &Undeclared) const = 0;
};

} // namespace paddle_tidy

#endif
