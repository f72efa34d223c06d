#include "matchers/syntax/Relation.h"

#include "llvm/Support/ErrorHandling.h"

namespace paddle_tidy {

llvm::StringRef operatorOf(Relation Kind) {
  switch (Kind) {
  case Relation::Equal:
    return "==";
  case Relation::NotEqual:
    return "!=";
  case Relation::Greater:
    return ">";
  case Relation::GreaterEqual:
    return ">=";
  case Relation::Less:
    return "<";
  case Relation::LessEqual:
    return "<=";
  }
  llvm_unreachable("every relation has a case");
}

std::optional<Relation> relationForOperator(llvm::StringRef Operator) {
  for (const Relation Kind : AllRelations)
    if (operatorOf(Kind) == Operator)
      return Kind;
  return std::nullopt;
}

Relation mirrored(Relation Kind) {
  switch (Kind) {
  case Relation::Equal:
    return Relation::Equal;
  case Relation::NotEqual:
    return Relation::NotEqual;
  case Relation::Greater:
    return Relation::Less;
  case Relation::GreaterEqual:
    return Relation::LessEqual;
  case Relation::Less:
    return Relation::Greater;
  case Relation::LessEqual:
    return Relation::GreaterEqual;
  }
  llvm_unreachable("every relation has a case");
}

Relation negated(Relation Kind) {
  switch (Kind) {
  case Relation::Equal:
    return Relation::NotEqual;
  case Relation::NotEqual:
    return Relation::Equal;
  case Relation::Greater:
    return Relation::LessEqual;
  case Relation::GreaterEqual:
    return Relation::Less;
  case Relation::Less:
    return Relation::GreaterEqual;
  case Relation::LessEqual:
    return Relation::Greater;
  }
  llvm_unreachable("every relation has a case");
}

bool holdsBetween(long long Left, Relation Kind, long long Right) {
  switch (Kind) {
  case Relation::Equal:
    return Left == Right;
  case Relation::NotEqual:
    return Left != Right;
  case Relation::Greater:
    return Left > Right;
  case Relation::GreaterEqual:
    return Left >= Right;
  case Relation::Less:
    return Left < Right;
  case Relation::LessEqual:
    return Left <= Right;
  }
  llvm_unreachable("every relation has a case");
}

} // namespace paddle_tidy
