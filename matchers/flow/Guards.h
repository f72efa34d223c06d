#ifndef PADDLE_TIDY_MATCHERS_FLOW_GUARDS_H
#define PADDLE_TIDY_MATCHERS_FLOW_GUARDS_H

#include "matchers/ast/Expansions.h"
#include "matchers/flow/Imprint.h"

namespace paddle_tidy {

class FlowGraph;

/// "Value Kind Bound" has been found to hold. A condition such as `p` reads
/// as `p != 0`.
struct Guard {
  const clang::Expr *Value;
  Relation Kind;
  /// Null for zero, null or false.
  const clang::Expr *Bound;
};

/// What is known about a value at some place in one function, from the checks,
/// early returns and conditions on the way there.
///
/// Yes holds on every path, and No on none. The answer is Unknown where paths
/// differ, where the value may have changed since, and where code that mentions
/// it is missing from the AST. A change through an alias is not seen, so Yes
/// proves no fix safe.
class Guards {
public:
  /// \p Subject is the value asked about, or what it was copied from.
  using GuardTest =
      llvm::function_ref<bool(const Guard &, const clang::Expr &Subject)>;
  using StepTest = llvm::function_ref<bool(const clang::Stmt &)>;

  Guards(const WrittenFile &File, const Parse &Parsed, const Expansions &Found,
         const clang::FunctionDecl &Function);
  ~Guards();

  /// Whether \p Value cannot be zero or null where it stands.
  Answer isNonZero(const clang::Expr &Value);
  /// Whether a guard that \p Suffices holds where \p Subject stands. A
  /// comparison is offered from both sides. The test must accept none whose
  /// value lacks the subject.
  Answer isGuarded(const clang::Expr &Subject, GuardTest Suffices);
  /// The same for a guard of any value.
  Answer holdsAt(const clang::Expr &Place, GuardTest Suffices);
  /// Whether a step that \p Counts has run before \p Subject, since that got
  /// its value. Code that is missing from the AST might count if it spells \p
  /// Sought.
  Answer isPrecededBy(const clang::Expr &Subject, const clang::Expr &Sought,
                      StepTest Counts);

  /// The checks of the function after \p Use, in order, that may give a guard
  /// which holds \p Part.
  llvm::ArrayRef<const CheckCall *> checksOn(Imprint Part,
                                             const clang::Expr &Use);
  /// The first operand of \p Check, if passing it gives a guard that \p
  /// Suffices for \p Subject.
  const clang::Expr *operandThatGuards(const ConditionCall &Check,
                                       const clang::Expr &Subject,
                                       GuardTest Suffices);

  /// The part of \p Whole that is the same as \p Sought, if any.
  const clang::Expr *findIn(const clang::Expr &Whole,
                            const clang::Expr &Sought) const;

  /// Whether \p Test leaves no room for its value to be zero or null.
  bool excludesZero(const Guard &Test) const;
  /// Whether the two are the same expression of the same variables.
  bool isSame(const clang::Expr &Left, const clang::Expr &Right) const;

  const FlowGraph &flow();

private:
  class Search;

  Answer unlessLost(Answer Found, const clang::Expr &Sought) const;
  bool isInLostCode(const clang::Expr &Sought) const;

  const WrittenFile &File;
  const Parse &Parsed;
  const Expansions &Found;
  const clang::FunctionDecl &Function;
  /// Built for the first question.
  std::unique_ptr<FlowGraph> Flow;
  std::optional<llvm::DenseMap<Imprint, std::vector<const CheckCall *>>>
      ChecksByPart;
};

} // namespace paddle_tidy

#endif
