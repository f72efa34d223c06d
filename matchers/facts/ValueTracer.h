#ifndef PADDLE_TIDY_MATCHERS_FACTS_VALUETRACER_H
#define PADDLE_TIDY_MATCHERS_FACTS_VALUETRACER_H

#include "matchers/flow/LocalChanges.h"

namespace clang {
class CallExpr;
class Expr;
} // namespace clang

namespace paddle_tidy {

/// Where a value came from, as far back as it can be followed.
struct TracedValue {
  enum class Kind : std::uint8_t {
    None,
    /// The name of the variable in a slot.
    VariableName,
    Variable,
    Tensor,
    /// The names, variables or tensors of a slot that holds several.
    Names,
    Variables,
    Tensors,
    Shapes,
    Shape,
    Lod,
    LodLevel,
    Attribute,
    /// The first three are never negative.
    Rank,
    VariableCount,
    Count,
    ElementCount,
    Number,
    DataType,
    Other
  };

  Kind What = Kind::None;
  /// The slot or attribute, such as `Input(X)`; empty if none was reached.
  std::string Owner;
  /// What the user calls the value, fit for a format.
  std::string Name;
  /// It is part of an output, whose shape the operator sets as it goes.
  bool MayBeResized = false;
  /// The index for the %d in Owner and Name.
  const clang::Expr *Index = nullptr;
  /// Index chooses the owner, as in `xs[i].dims()`, and not a part of it.
  bool OwnerIsIndexed = false;
  /// The shape or tensor that the value measures.
  const clang::Expr *Measured = nullptr;
  /// Measured is written in a local's initializer, not in the check.
  bool MeasuredEarlier = false;
  /// The width of the signed value that it was before it became unsigned.
  unsigned SignedBits = 0;
};

/// Follows values back through casts, accessors and unchanged locals.
class ValueTracer {
public:
  ValueTracer(const WrittenFile &File, const Site &Check, LocalChanges &Locals)
      : File(File), Check(Check), Locals(Locals) {}

  TracedValue follow(const clang::Expr &Value);

  /// The initializer of the unchanged local that \p Value names, or null.
  const clang::Expr *initializerOf(const clang::Expr &Value);

private:
  TracedValue followVariable(const clang::VarDecl &Variable,
                             const clang::Expr &Use);
  TracedValue followCall(const clang::CallExpr &Access);
  TracedValue followElement(TracedValue Whole, const clang::Expr &Object,
                            const clang::Expr *Index);
  bool isLastIndex(const clang::Expr &Index, const TracedValue &Whole);

  const WrittenFile &File;
  const Site &Check;
  LocalChanges &Locals;
  /// How many locals lie between the check and the node in hand.
  unsigned Depth = 0;
};

/// \p Value without the nodes that only copy it or change its const.
const clang::Expr &withoutCopies(const clang::Expr &Value);

} // namespace paddle_tidy

#endif
