#include "checks/engine/BreachCheck.h"
#include "checks/engine/Registry.h"
#include "checks/guards/Guarding.h"
#include "matchers/ast/PaddleMatchers.h"
#include "matchers/flow/FlowGraph.h"
#include "matchers/flow/Reach.h"
#include "rewriters/Guard.h"
#include "rewriters/Layout.h"
#include <fmt/format.h>

namespace paddle_tidy {

using namespace ast;

/// The type that \p Value, or the product that it starts, is converted to.
static QualType conversionOf(CodeContext &Code, const Expr &Value) {
  for (const Stmt *Around = &Value;
       (Around = Code.Known.flow().parentOf(*Around));) {
    const auto *Cast = dyn_cast<CastExpr>(Around);
    const auto *Product = dyn_cast<BinaryOperator>(Around);
    if (Cast && Cast->getCastKind() == CK_IntegralCast)
      return Cast->getType();
    if (!Cast && !isa<ParenExpr>(Around) &&
        (!Product ||
         !llvm::is_contained({BO_Mul, BO_Add}, Product->getOpcode())))
      break;
  }
  return {};
}

/// The variable whose first value is \p Value, if any.
static const VarDecl *variableSetBy(CodeContext &Code, const Expr &Value) {
  const auto *Declared = dyn_cast_if_present<DeclStmt>(
      statementReaching(Code.Known.flow(), Value));
  const auto *Variable = Declared && Declared->isSingleDecl()
                             ? dyn_cast<VarDecl>(Declared->getSingleDecl())
                             : nullptr;
  return Variable && Variable->hasInit() &&
                 Variable->getInit()->IgnoreParenCasts() ==
                     Value.IgnoreParenCasts()
             ? Variable
             : nullptr;
}

/// Whether the function has a product in 32 bits beside \p Value.
static bool hasOtherProduct(CodeContext &Code, const Expr &Value) {
  const ASTContext &Context = Code.Parsed.Context;
  const Span Own = Code.spanOf(Value);
  return holdsPart(*Code.Function.getBody(), [&](const Stmt &Part) {
    const auto *Product = dyn_cast<BinaryOperator>(&Part);
    return Product && Product->getOpcode() == BO_Mul &&
           !Product->isInstantiationDependent() &&
           Product->getType()->isIntegerType() &&
           Context.getTypeSize(Product->getType()) == 32 &&
           !Product->getLHS()->isEvaluatable(Context) &&
           !Product->getRHS()->isEvaluatable(Context) &&
           !Own.contains(Code.spanOf(Part).Begin);
  });
}

/// Whether \p Variable is later read as unsigned, which doubles its range.
static bool isMadeUnsigned(CodeContext &Code, const VarDecl *Variable) {
  return holdsPart(*Code.Function.getBody(), [&](const Stmt &Part) {
    const auto *Cast = dyn_cast<ExplicitCastExpr>(&Part);
    const auto *Use =
        Cast ? dyn_cast<DeclRefExpr>(Cast->IgnoreParenCasts()) : nullptr;
    return Use && Use->getDecl() == Variable &&
           Cast->getType()->isUnsignedIntegerType();
  });
}

/// What \p Value is, in words that tell a user something: a count of elements
/// of an input or an output, a number of blocks, or a product that names only
/// tensors. Empty for any other.
static std::string subjectFor(const PlacedBreach &Found, const Expr &Value) {
  const model::Breach &Cause = Found.Cause;
  if (Found.Operand == Cause.From.Name + ".numel()")
    return "The number of elements of " + Found.slot();
  const bool NamesLocal = holdsPart(Value, [](const Stmt &Part) {
    const auto *Use = dyn_cast<DeclRefExpr>(&Part);
    return Use && isa<VarDecl>(Use->getDecl()) &&
           !isa<ParmVarDecl>(Use->getDecl());
  });
  // The way of a kernel's own code is its declaration, its registration and the
  // use.
  if (StringRef Tensor = Found.Operand; Tensor.consume_back("->numel()"))
    return !NamesLocal && Cause.Way.size() == 3 && Cause.Way[1].Function.empty()
               ? "The number of elements of Output(" + Tensor.str() + ")"
               : "";
  const auto *Last = dyn_cast<BinaryOperator>(Value.IgnoreParenCasts());
  const auto *Sum =
      Last ? dyn_cast<BinaryOperator>(Last->getLHS()->IgnoreParenCasts())
           : nullptr;
  if (Sum && Sum->isAdditiveOp() && Last->getOpcode() == BO_Div)
    return "The number of blocks for " + Found.slot();
  return Last && Last->getOpcode() == BO_Mul && !NamesLocal &&
                 !isa<IntegerLiteral>(Last->getRHS()->IgnoreParenCasts())
             ? "A product of the dimensions of " + Found.slot()
             : "";
}

namespace {
class UncheckedNarrowingCheck : public BreachCheck {
public:
  using BreachCheck::BreachCheck;

  bool watches(model::Need What) const override {
    return model::isOfLargeTensors(What);
  }

  Level highest() const override { return Level::Warning; }

  std::string describe(const PlacedBreach &Found) const override {
    // Each caller of shared code would have these.
    if (!Found.isAtUse() && Found.Cause.What != model::Need::Width)
      return "";
    if (Found.Cause.What == model::Need::Counter)
      return fmt::format("with {}, the 32-bit counter '{}' cannot reach its "
                         "bound, and wraps around",
                         Found.Cause.Witness, Found.Operand);
    if (Found.Cause.What == model::Need::Total)
      return "with " + Found.Cause.Witness +
             ", the result of 'accumulate' is cut to 32 bits, which is the "
             "type of its first value";
    if (Found.Cause.What != model::Need::Product)
      return fmt::format("'{}' comes from {}, and is narrowed to 32 bits with "
                         "no check: with {}, it gives a wrong size",
                         Found.Operand, Found.origin(), Found.Cause.Witness);
    return fmt::format("'{}' multiplies dimensions in 32 bits and is widened "
                       "only afterwards: with {}, it gives a wrong size",
                       Found.Operand, Found.Cause.Witness);
  }

  std::optional<Fix> mend(const PlacedBreach &Found, CodeContext &Code,
                          const Expr &Value,
                          const Expression &Place) const override {
    if (!advise(Found).empty())
      return Fix::withheld(NoGuardFits);
    const QualType Target = conversionOf(Code, Value);
    if (Found.Cause.What != model::Need::Product)
      return guardRange(Found, Code, Value, Place,
                        !Target.isNull() && Target->isUnsignedIntegerType());
    if (Target.isNull() || Code.Parsed.Context.getTypeSize(Target) <= 32)
      return std::nullopt;
    if (hasOtherProduct(Code, Value))
      return Fix::withheld("the other products of this function need 64 bits "
                           "too");
    return widenFirstFactor(Code, Value);
  }

  std::string advise(const PlacedBreach &Found) const override {
    if (Found.Cause.What == model::Need::Dimension)
      return "the dimension should be kept in an int64_t";
    if (Found.Cause.What == model::Need::Counter)
      return "the counter, and what is computed from it, should be an int64_t";
    return Found.Cause.What == model::Need::Total
               ? "the first value should be an int64_t, and so should what "
                 "takes the result"
               : "";
  }

private:
  static Fix widenFirstFactor(CodeContext &Code, const Expr &Value) {
    const Expr *First = &Value;
    while (const auto *Product = dyn_cast<BinaryOperator>(First))
      First = Product->getLHS()->IgnoreImpCasts();
    const Span Text = Code.spanOf(*First);
    if (Text.empty() || isa<ParenExpr, ExplicitCastExpr>(First))
      return Fix::withheld("its first factor is not a plain signed value");
    const ByteRange Bytes = Code.File.Source.bytes(Text);
    const Edit Cast{Bytes, "static_cast<int64_t>(" +
                               Code.File.Source.slice(Bytes).str() + ")"};
    const Stmt *Whole = statementReaching(Code.Known.flow(), Value);
    return Fix::unsafe(
        {isa_and_present<DeclStmt>(Whole)
             ? layOutStatement(Code.File, Code.spanOf(*Whole), Cast)
             : Cast},
        "the product no longer wraps around");
  }

  static Fix guardRange(const PlacedBreach &Found, CodeContext &Code,
                        const Expr &Value, const Expression &Place,
                        bool IsUnsigned) {
    if (mayGoUnused(Code, Value))
      return Fix::withheld("the narrowed value is not always used, so a check "
                           "could reject a tensor that works");
    const FlowGraph &Flow = Code.Known.flow();
    if (const Stmt *Whole = statementReaching(Flow, Value);
        Whole && Flow.parentOf(*Whole) != Code.Function.getBody())
      return Fix::withheld("a check in a branch or a loop would leave the rest "
                           "of the function unguarded");
    const std::string Subject = subjectFor(Found, Value);
    if (Subject.empty() || isMadeUnsigned(Code, variableSetBy(Code, Value)))
      return Fix::withheld("this size should be kept in an int64_t");
    const WrittenFile &File = Code.File;
    const std::string Text = Code.codeOf(Value);
    const StringRef Shorthand = IsUnsigned ? "PADDLE_ENFORCE_LE_UINT32_MAX"
                                           : "PADDLE_ENFORCE_LE_INT_MAX";
    const std::string Label = labelFor(Text, "the size");
    // The parse may have gone past this place.
    const bool IsDefined =
        Code.Parsed.Context.Idents.get(Shorthand).hasMacroDefinition() &&
        !File.Source.anyOf({Place.Range.Begin, File.Source.size()},
                           [&](unsigned I) {
                             return File.Source.is(I, Shorthand) &&
                                    File.Source.is(I - 1, "define");
                           });
    const std::string Guard =
        IsDefined && !usesOnlyStreams(File)
            ? fmt::format(R"({}({}, "{}"))", Shorthand.str(), Text, Label)
            : guardStatement(File, Place, Text, Relation::LessEqual,
                             IsUnsigned ? "UINT32_MAX" : "INT32_MAX",
                             Subject + " must fit in 32 bits, but received %s.",
                             {Text});
    return guardValue(Code, Value, Place, Guard,
                      "it rejects a tensor whose size was cut short");
  }
};
} // namespace

DEFINE_CHECK_FACTORY(UncheckedNarrowingCheck)

} // namespace paddle_tidy
