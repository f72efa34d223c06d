#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_RELATION_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_RELATION_H

#include "llvm/ADT/StringRef.h"
#include <array>
#include <cstdint>
#include <optional>

namespace paddle_tidy {

/// How a value on the left stands to one on the right.
enum class Relation : std::uint8_t {
  Equal,
  NotEqual,
  Greater,
  GreaterEqual,
  Less,
  LessEqual
};

inline constexpr std::array AllRelations{
    Relation::Equal,        Relation::NotEqual, Relation::Greater,
    Relation::GreaterEqual, Relation::Less,     Relation::LessEqual};

llvm::StringRef operatorOf(Relation Kind);
/// Nothing unless \p Operator is one of the six, such as `<=`.
std::optional<Relation> relationForOperator(llvm::StringRef Operator);

/// The relation that holds with the sides swapped.
Relation mirrored(Relation Kind);
/// The relation that holds when \p Kind does not.
Relation negated(Relation Kind);

/// The left value can be no higher than the right one.
inline bool isUpperBound(Relation Kind) {
  return Kind == Relation::Less || Kind == Relation::LessEqual;
}
/// The left value can be no lower than the right one.
inline bool isLowerBound(Relation Kind) {
  return Kind == Relation::Greater || Kind == Relation::GreaterEqual;
}
inline bool isOrdering(Relation Kind) {
  return isUpperBound(Kind) || isLowerBound(Kind);
}
/// `==` or `!=`.
inline bool isEquality(Relation Kind) { return !isOrdering(Kind); }

/// Whether "Left Kind Right" is true.
bool holdsBetween(long long Left, Relation Kind, long long Right);

} // namespace paddle_tidy

#endif
