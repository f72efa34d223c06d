#include "checks/Registry.h"
#include "checks/engine/CodeCheck.h"
#include "checks/engine/MissingGuards.h"
#include "matchers/ast/PaddleMatchers.h"
#include "matchers/calls/Derivation.h"
#include "rewriters/Guard.h"
#include <fmt/format.h>

namespace paddle_tidy {

using namespace ast;

static constexpr unsigned NarrowBits = 32;

/// The factors of \p Value that \p Counts.
static unsigned countFactors(const Expr &Value,
                             llvm::function_ref<bool(const Expr &)> Counts) {
  const auto *Product = dyn_cast<BinaryOperator>(Value.IgnoreParenImpCasts());
  return Product && Product->getOpcode() == BO_Mul
             ? countFactors(*Product->getLHS(), Counts) +
                   countFactors(*Product->getRHS(), Counts)
             : Counts(*Value.IgnoreParenImpCasts());
}

/// A template's call has no conversions yet, but its candidates may agree on a
/// parameter's type.
static QualType integerTakenAt(const UnresolvedLookupExpr &Name, size_t Index) {
  QualType Agreed;
  for (const NamedDecl *Candidate : Name.decls()) {
    const FunctionDecl *Function =
        Candidate->getUnderlyingDecl()->getAsFunction();
    if (!Function || Function->isInvalidDecl() ||
        Index >= Function->getNumParams() ||
        llvm::any_of(Function->parameters(), [](const ParmVarDecl *Each) {
          return Each->isParameterPack();
        }))
      return {};
    const QualType Taken = Function->getParamDecl(Index)
                               ->getType()
                               .getCanonicalType()
                               .getUnqualifiedType();
    if (!Taken->isIntegerType() || (!Agreed.isNull() && Taken != Agreed))
      return {};
    Agreed = Taken;
  }
  return Agreed;
}

/// Whether \p Place initializes a local that only inner blocks read, or nothing
/// does.
static bool mayGoUnused(const WrittenFile &File, const Site &Place) {
  const Tokens &Source = File.Source;
  unsigned Sign = Place.Range.Begin;
  while (!llvm::is_contained({"=", ";", "{", "}", ""}, Source.spelling(Sign)))
    --Sign;
  if (!Source.is(Sign, tok::equal) || !Source.isName(Sign - 1) ||
      !Source.isName(Sign - 2))
    return false;
  const Scope *Block = File.Nesting.around(Sign).front();
  return !Source.anyOf({Place.Range.End, bodyOf(Source, *Block).End},
                       [&](unsigned I) {
                         return Source.is(I, Source.spelling(Sign - 1)) &&
                                isVariableAt(Source, I) &&
                                File.Nesting.around(I).front() == Block;
                       });
}

namespace {
class UncheckedNarrowingCheck : public CodeCheck {
public:
  using CodeCheck::CodeCheck;

  Level highest() const override { return Level::Warning; }

  bool mayConcern(StringRef Text) const override {
    return holdsAny(Text, {"numel", "dims()", "shape()"});
  }

  bool isWorthParsing(const WrittenFile &File,
                      const Scope &Function) const override {
    return !Function.Device &&
           File.Source.anyOf(bodyOf(File.Source, Function), [&](unsigned I) {
             return llvm::is_contained({"numel", "dims", "shape"},
                                       File.Source.spelling(I));
           });
  }

  void registerMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(
        traverse(TK_AsIs, castExpr(hasCastKind(CK_IntegralCast),
                                   unless(isInTemplateInstantiation()))
                              .bind("cast")),
        this);
    Finder->addMatcher(
        callExpr(callee(unresolvedLookupExpr().bind("name"))).bind("call"),
        this);
  }

  void check(const MatchFinder::MatchResult &Result) override {
    if (const auto *Cast = Result.Nodes.getNodeAs<CastExpr>("cast"))
      return checkConversion(*Cast->getSubExpr(), Cast->getType());
    const auto &Name = *Result.Nodes.getNodeAs<UnresolvedLookupExpr>("name");
    for (const auto &[Index, Argument] :
         llvm::enumerate(Result.Nodes.getNodeAs<CallExpr>("call")->arguments()))
      if (const QualType Taken = integerTakenAt(Name, Index); !Taken.isNull())
        checkConversion(*Argument, Taken);
  }

private:
  void checkConversion(const Expr &Written, QualType Target) {
    const ASTContext &Context = code().Parsed.Context;
    const Expr &Value = *Written.IgnoreParenImpCasts();
    if (Value.isTypeDependent() || Value.containsErrors() ||
        !Value.getType()->isIntegerType())
      return;
    const uint64_t From = Context.getTypeSize(Value.getType());
    const uint64_t To = Context.getTypeSize(Target);
    if (std::min(From, To) != NarrowBits || From == To)
      return;
    const bool IsProduct = countFactors(Value, [&](const Expr &Factor) {
                             return isDimension(Factor);
                           }) > 1;
    const bool Narrows = From > To;
    const Expression *Place = IsProduct || (Narrows && countsElements(Value))
                                  ? code().locate(Value, Value)
                                  : nullptr;
    const std::string Text = Place ? code().codeOf(Value) : "";
    if (!Place || isBounded(*Place) || !isFirstFor(Text))
      return;
    if (!Narrows)
      return report(
          *Place,
          {Level::Warning,
           fmt::format("'{}' multiplies dimensions in 32 bits and is widened "
                       "only afterwards: a large tensor gives a wrong size",
                       Text),
           Place->Range.Begin, widenFirstFactor(Value)});
    report(*Place,
           {Level::Warning,
            fmt::format("'{}' comes from {}, and is narrowed to 32 bits with "
                        "no check: a large tensor gives a wrong size",
                        Text,
                        IsProduct ? "a product of dimensions"
                                  : "a number of elements"),
            Place->Range.Begin,
            guardRange(*Place, Text, Target->isUnsignedIntegerType())});
  }

  bool isDimension(const Expr &Value) const {
    const Span Text = code().spanOf(Value);
    if (Text.empty() || isa<BinaryOperator>(Value))
      return false;
    const Derivation From(code().File, Text);
    return From.hasName("dims") || From.hasName("shape");
  }

  /// A number of elements, or a launch size: that, rounded up and divided by a
  /// constant or a block size.
  bool countsElements(const Expr &Written) const {
    const Expr &Value = *Written.IgnoreParenImpCasts();
    if (const auto *Arithmetic = dyn_cast<BinaryOperator>(&Value)) {
      const bool RoundsUp =
          isa<BinaryOperator>(Arithmetic->getLHS()->IgnoreParenImpCasts()) &&
          !isDimension(*Arithmetic->getRHS()->IgnoreParenImpCasts());
      return (Arithmetic->isAdditiveOp() || Arithmetic->getOpcode() == BO_Mul ||
              (Arithmetic->getOpcode() == BO_Div && RoundsUp)) &&
             countsElements(*Arithmetic->getLHS());
    }
    const Expression *Place = code().locate(Value, Value);
    return Place &&
           code().trace(Value, *Place).What == TracedValue::Kind::ElementCount;
  }

  /// A limit on anything may be the one that chose 32 bits.
  bool isBounded(const Site &Place) const {
    const Derivation Value(code().File, Place.Range);
    const Tokens &Source = code().File.Source;
    return Source.anyOf(
               {functionAround(code().File, Place.Range.Begin).Begin,
                Place.Range.Begin},
               [&](unsigned I) {
                 return Source.spelling(I).starts_with("PADDLE_ENFORCE_LE_") &&
                        Derivation(code().File,
                                   {I + 2, Source.skip(I + 2, Source.size())})
                            .isRelatedTo(Value);
               }) ||
           hasConditionBefore(
               code().File, Place.Range.Begin, [&](Span Condition) {
                 const Derivation Tested(code().File, Condition);
                 return Value.sharesRootWith(Tested) &&
                        (Tested.hasName("max") ||
                         (Tested.hasName("numel") &&
                          Source.anyOf({Condition.Begin - 2, Condition.End},
                                       [&](unsigned I) {
                                         return Source.is(
                                                    I, "PADDLE_ENFORCE_EQ") ||
                                                (Source.is(I, "==") &&
                                                 !Source.is(I + 1, "0"));
                                       })));
               });
  }

  Fix widenFirstFactor(const Expr &Value) const {
    const Expr *First = &Value;
    while (const auto *Product = dyn_cast<BinaryOperator>(First))
      First = Product->getLHS()->IgnoreImpCasts();
    const Span Text = code().spanOf(*First);
    if (Text.empty() || isa<ParenExpr, ExplicitCastExpr>(First) ||
        !Value.getType()->isSignedIntegerType())
      return Fix::withheld("its first factor is not a plain signed value");
    const ByteRange Bytes = code().File.Source.bytes(Text);
    return Fix::unsafe(
        {{Bytes, "static_cast<int64_t>(" +
                     code().File.Source.slice(Bytes).str() + ")"}},
        "the product no longer wraps around");
  }

  Fix guardRange(const Expression &Place, const std::string &Text,
                 bool IsUnsigned) const {
    const WrittenFile &File = code().File;
    if (mayGoUnused(File, Place))
      return Fix::withheld("the narrowed value is not always used, so a check "
                           "could reject a tensor that works");
    // As a first argument, clang-format takes `n * d` for a declaration.
    const std::string Operand = File.Source.is(Place.Range.Begin + 1, tok::star)
                                    ? "(" + Text + ")"
                                    : Text;
    const StringRef Shorthand = IsUnsigned ? "PADDLE_ENFORCE_LE_UINT32_MAX"
                                           : "PADDLE_ENFORCE_LE_INT_MAX";
    const std::string Label =
        StringRef(Text).find_first_of("%\"\\") == StringRef::npos ? Text
                                                                  : "the size";
    // The parse may have gone past this place.
    const bool IsDefined =
        code().Parsed.Context.Idents.get(Shorthand).hasMacroDefinition() &&
        !File.Source.anyOf({Place.Range.Begin, File.Source.size()},
                           [&](unsigned I) {
                             return File.Source.is(I, Shorthand) &&
                                    File.Source.is(I - 1, "define");
                           });
    const std::string Guard =
        IsDefined && !usesOnlyStreams(File)
            ? fmt::format(R"({}({}, "{}"))", Shorthand.str(), Operand, Label)
            : guardStatement(File, Place, Operand, Macro::LessEqual,
                             IsUnsigned ? "UINT32_MAX" : "INT32_MAX",
                             "The tensor is too large: " + Label +
                                 " must fit in 32 bits, but received %s.",
                             {Text});
    return guardSubject(File, Place, Guard,
                        "it rejects a tensor whose size was cut short");
  }
};
} // namespace

DEFINE_CHECK_FACTORY(UncheckedNarrowingCheck)

} // namespace paddle_tidy
