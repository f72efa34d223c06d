#ifndef PADDLE_TIDY_CHECKS_ENGINE_RULE_H
#define PADDLE_TIDY_CHECKS_ENGINE_RULE_H

#include "checks/engine/Finding.h"
#include "checks/engine/PlacedBreach.h"
#include "matchers/operators/SlotIndex.h"
#include "rewriters/Planner.h"
#include <variant>

namespace clang {
class Expr;
} // namespace clang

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
  std::vector<Note> Trail{};
  /// The value at fault, where that is in other code than the finding. SARIF
  /// then knows the finding by it.
  std::string Operand{};
  const model::Breach *Cause = nullptr;
  std::vector<Finding::Cause> Causes{};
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
  /// False if the text alone settles its faults, so that they cost no parse.
  virtual bool needsFacts() const { return true; }
  /// Whether the text alone leaves room for a fault. No other call gets facts.
  virtual bool doubts(const WrittenFile &File, const Call &Written) const = 0;
  virtual std::optional<Fault> judge(const WrittenFile &File,
                                     const Call &Written) const = 0;

  /// What it would ask the model of an operator, whose answers it then finds in
  /// the file's Edges.
  virtual std::vector<model::Dispute>
  disputesIn(const WrittenFile & /*File*/) const {
    return {};
  }
  virtual bool mayDispute() const { return false; }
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
};

/// Words the breaches that the model of an operator finds.
class BreachRule {
public:
  virtual ~BreachRule() = default;
  virtual const Rule &rule() const = 0;
  virtual bool watches(model::Need What) const = 0;
  /// The message, or nothing if \p Found is not to be reported.
  virtual std::string describe(const PlacedBreach &Found) const = 0;
  /// Asked where the finding stands at the use, and its function was parsed.
  /// Nothing if \p Code shows that it is not to be reported after all. A fix
  /// that is withheld leaves room for the guard that the model has tried.
  virtual std::optional<Fix> mend(const PlacedBreach & /*Found*/,
                                  CodeContext & /*Code*/,
                                  const clang::Expr & /*Operand*/,
                                  const Expression & /*Place*/) const {
    return Fix::withheld(NoGuardFits);
  }
  /// What the author has to add where there is no fix, or nothing.
  virtual std::string advise(const PlacedBreach & /*Found*/) const {
    return "";
  }

  static constexpr llvm::StringLiteral NoGuardFits =
      "of the guards that were tried, none refuses this input and lets all "
      "that work pass";
};

/// Judges the names that the index of a tree finds undeclared.
class SlotRule : public Rule {
public:
  virtual Fault judge(const SlotFault &Undeclared) const = 0;
};

} // namespace paddle_tidy

#endif
