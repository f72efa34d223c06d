#include "matchers/flow/Imprint.h"

#include "clang/AST/DeclCXX.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace paddle_tidy {

/// A DenseMap keeps the highest values for itself.
static Imprint shortened(size_t Hash) { return Hash % (1U << 31); }

Imprint imprintOf(const Decl &Named) {
  return shortened(llvm::hash_value(Named.getCanonicalDecl()));
}

/// Without its parts.
static Imprint ownImprintOf(const Stmt &Node) {
  if (const auto *Name = dyn_cast<DeclRefExpr>(&Node))
    return imprintOf(*Name->getDecl());
  if (const auto *Member = dyn_cast<MemberExpr>(&Node);
      Member && !isa<CXXConversionDecl>(Member->getMemberDecl()))
    return imprintOf(*Member->getMemberDecl());
  if (const auto *Integer = dyn_cast<IntegerLiteral>(&Node))
    return shortened(llvm::hash_value(Integer->getValue()));
  return 0;
}

Imprint imprintOf(const Stmt &Code, llvm::function_ref<void(Imprint)> OnPart) {
  Imprint Sum = ownImprintOf(Code);
  Imprint OfLastPart = 0;
  for (const Stmt *Part : Code.children())
    if (const Imprint Inner = Part ? imprintOf(*Part, OnPart) : 0) {
      Sum = shortened(Sum + Inner);
      OfLastPart = Inner;
    }
  if (OnPart && (Sum != OfLastPart || Code.children().empty()))
    OnPart(Sum);
  return Sum;
}

} // namespace paddle_tidy
