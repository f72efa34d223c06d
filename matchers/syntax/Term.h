#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_TERM_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_TERM_H

#include "matchers/syntax/Tokens.h"
#include <cstdint>

namespace paddle_tidy {

enum class ValueKind : std::uint8_t {
  Unknown,
  Bool,
  Integer,
  Floating,
  /// An enum that converts to an integer.
  Enum,
  ScopedEnum,
  /// A place, layout or data type that prints by name.
  Named,
  /// A DDim.
  Shape,
  String,
  StringLiteral,
  /// `const char *`: as a message, it is a format.
  CString,
  /// Any other pointer to bytes, which a stream would read as text.
  Buffer,
  Pointer,
  SmartPointer,
  Null,
  Iterator,
  /// A result of CUDA, cuDNN, cuBLAS, cuRAND or NCCL.
  CudaStatus,
  /// Another library's result, whose zero may mean success.
  ForeignStatus,
  /// An ErrorSummary.
  Error,
  Other
};

/// What a real printf needs to know about an integer.
enum class IntegerWidth : std::uint8_t { Unknown, Int, UInt, Long, ULong };

enum class Origin : std::uint8_t {
  Unknown,
  /// A search by name or key, such as Scope::FindVar.
  Lookup,
  /// A data member of the enclosing object.
  Member,
  /// A file stream.
  Stream
};

/// A value beside an operand that helps to explain it, and that the check may
/// evaluate again.
struct RelatedValue {
  /// Empty if there is none.
  std::string Code;
  /// What the user calls it; empty if only its code can say.
  std::string Name;
  ValueKind Kind = ValueKind::Unknown;
  /// It can be read even where the operand was not evaluated.
  bool Harmless = false;
  /// All that is known of it is that some container is asked for it.
  bool IsKey = false;
};

/// What a value is to the user of an operator.
struct ValueDescription {
  /// Such as "the rank of Input(X)", fit for a format; or nothing. For
  /// `x.empty()` and `x->IsType<T>()` it is the name of x.
  std::string Name;
  /// The code for the %d in Name, if it has one.
  std::string Index;
  /// A cast or function that gives the value back as the user knows it.
  std::string Converter;
  /// It is unsigned, but the user gave a signed number.
  bool WasSigned = false;
  /// A rank, or the length of a list.
  bool IsCount = false;
  /// The number of a tensor's elements.
  bool IsTotal = false;
  /// A local that still holds the constant it began with.
  bool HoldsConstant = false;
  /// The shape that it is a dimension, the rank or the size of.
  RelatedValue Shape;
  /// The key of a lookup, or the place that a predicate asks about.
  RelatedValue Detail;
  /// The name of the node, variable or operator that it is a member of.
  RelatedValue Holder;
};

/// What is known about a value. A default field means "not known to be so".
struct ValueFacts {
  ValueKind Kind = ValueKind::Unknown;
  IntegerWidth Width = IntegerWidth::Unknown;
  Origin Source = Origin::Unknown;
  /// Evaluating it a second time acts on nothing.
  bool Pure = false;
  /// A literal, an enumerator or another compile-time constant.
  bool Constant = false;
  /// A local variable that is no reference.
  bool Local = false;
  /// A comparison that holds alike between const copies of its sides.
  bool Separable = false;
  /// An integer that a stream prints as a character.
  bool Character = false;
  /// A `float`, whose digits are fewer than a `double`'s.
  bool SinglePrecision = false;
  /// A call of the C library, after which no destructor runs.
  bool LeavesErrno = false;
  /// It may be a constant that no reference can bind to here.
  bool MayLackAddress = false;
  /// A pointer for which no one can have written a printer.
  bool PrintsAsAddress = false;
  /// As the condition of a plain check, zero may mean success.
  bool MayBeStatus = false;
  /// A copy of it can be printed from any namespace.
  bool Streams = false;
  /// Evaluating it cannot fail, even where the condition skipped it.
  bool Harmless = false;
  ValueDescription Described;
  /// The initializer of the variable that it names.
  std::string Initializer;

  /// In other expansions it is a wider integer, so that no one cast suits it.
  bool isCharacterInPlaces() const {
    return Character && Width == IntegerWidth::Unknown && !Constant;
  }
  /// Keeps what holds for \p Other too.
  void intersect(const ValueFacts &Other);
};

/// An expression as written, taken apart as far as the checks care.
struct Term {
  enum class Form : std::uint8_t {
    Leaf,
    Parentheses,
    Cast,
    Arithmetic,
    Not,
    Comparison,
    And,
    Or
  };

  Form What = Form::Leaf;
  Span Range;
  /// The operator's token, for the forms that have one.
  unsigned Operator = 0;
  std::vector<Term> Parts;
  ValueFacts Facts;

  const Term &withoutParentheses() const;
  /// Nor parentheses.
  const Term &withoutCasts() const;
  bool is(Form Other) const { return What == Other; }
  bool is(ValueKind Kind) const { return Facts.Kind == Kind; }
  bool isNumber() const {
    return is(ValueKind::Integer) || is(ValueKind::Floating) ||
           is(ValueKind::Enum);
  }
  /// Its operator gives a truth value.
  bool isLogical() const { return What >= Form::Not; }
};

inline bool isSigned(const Term &Value) {
  return Value.Facts.Width == IntegerWidth::Int ||
         Value.Facts.Width == IntegerWidth::Long;
}

/// Reads \p Range, with the facts that literals give away.
Term parseTerm(const Tokens &Source, Span Range);

/// If \p Range is one call, such as `a::f<T>(x)` or `p->f(x)`, the token that
/// names the function. Otherwise Range.End.
unsigned calleeOf(const Tokens &Source, Span Range);

} // namespace paddle_tidy

#endif
