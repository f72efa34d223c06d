#include "checks/engine/BreachCheck.h"
#include "checks/engine/Registry.h"
#include "checks/guards/Guarding.h"
#include "matchers/ast/PaddleMatchers.h"
#include "matchers/flow/Reach.h"
#include "rewriters/Guard.h"
#include <fmt/format.h>

namespace paddle_tidy {

using namespace ast;

/// The fixed index with which \p Node reads \p List, if it does.
static std::optional<int64_t> indexInto(CodeContext &Code, const Expr &List,
                                        const Stmt &Node) {
  const auto *Read = dyn_cast<CXXOperatorCallExpr>(&Node);
  return Read && Read->getOperator() == OO_Subscript &&
                 Code.Known.isSame(*Read->getArg(0), List)
             ? constantOf(Read->getArg(1), Code.Parsed.Context)
             : std::nullopt;
}

namespace {
class UncheckedRankCheck : public BreachCheck {
public:
  using BreachCheck::BreachCheck;

  bool watches(model::Need What) const override {
    return What == model::Need::Length;
  }

  std::string describe(const PlacedBreach &Found) const override {
    if (!Found.Cause.From.IsTensor)
      return "";
    return fmt::format(
        "dimension {} of {} is read, and nothing tests its rank: "
        "a tensor with fewer dimensions gives an arbitrary size",
        Found.Cause.Index, Found.slot());
  }

  std::optional<Fix> mend(const PlacedBreach &Found, CodeContext &Code,
                          const Expr &List,
                          const Expression &Place) const override {
    const FlowGraph &Flow = Code.Known.flow();
    const Expr *Use = Code.expressionAt(Place.Range);
    const Stmt *Statement = Use ? statementReaching(Flow, *Use) : nullptr;
    if (!Statement || !indexInto(Code, List, *Use))
      return Fix::withheld("a check cannot stand just before this use");
    // One finding and one guard serve the dimensions that are read together.
    if (Code.Served.contains(Use))
      return std::nullopt;
    int64_t Last = Found.Cause.Index;
    for (const Stmt *Each : nodesSureAfter(Flow, *Statement)) {
      if (Flow.Changes.contains(Each) &&
          Code.Known.findIn(List, *cast<Expr>(Each)))
        break;
      if (const std::optional<int64_t> Index = indexInto(Code, List, *Each);
          Index && !mayGoUnused(Code, *cast<Expr>(Each))) {
        Code.Served.insert(Each);
        Last = std::max(Last, *Index);
      }
    }
    if (mayGoUnused(Code, *Use))
      return Fix::withheld("the dimension is not always used, so a check could "
                           "reject a tensor that works");
    // A std::vector cannot be printed.
    const bool IsShape = !match(expr(hasType(hasUnqualifiedDesugaredType(
                                    recordType(hasDeclaration(shape()))))),
                                List, Code.Parsed.Context)
                              .empty();
    const std::string Rank = Found.Operand + ".size()";
    const std::string Guard = guardStatement(
        Code.File, Place, Rank, Relation::Greater,
        std::to_string(Last) + (IsShape ? "" : "UL"),
        fmt::format("The rank of {} must be at least {}, but {}.", Found.slot(),
                    Last + 1, IsShape ? "its shape is [%s]" : "received %s"),
        {IsShape ? Found.Operand : Rank});
    return guardValue(Code, List, Place, Guard,
                      "it rejects a tensor whose missing dimension was read "
                      "but not needed");
  }
};
} // namespace

DEFINE_CHECK_FACTORY(UncheckedRankCheck)

} // namespace paddle_tidy
