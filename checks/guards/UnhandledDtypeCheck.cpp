#include "checks/engine/CodeCheck.h"
#include "checks/engine/Registry.h"
#include "checks/guards/Guarding.h"
#include "matchers/ast/PaddleMatchers.h"
#include "matchers/flow/Reach.h"
#include "rewriters/Guard.h"
#include <fmt/format.h>

namespace paddle_tidy {

using namespace ast;

static Fix addLastBranch(CodeContext &Code, const Stmt &Choice,
                         const Site &Place, StringRef Format,
                         llvm::ArrayRef<std::string> Shown) {
  if (const StringRef Why = whyNoGuard(Code.File, Place); !Why.empty())
    return Fix::withheld(Why);
  return throwInLastBranch(Code.File, Place, Code.spanOf(Choice), Format,
                           Shown);
}

/// The `value` of `value.isa<Kind>()`, if \p Test is that.
static const Expr *askedForKind(const Expr &Test) {
  const WrittenCall Asks(*Test.IgnoreUnlessSpelledInSource());
  return Asks.Name == "isa" && Asks.Arguments.empty() &&
                 !Asks.Callee->children().empty()
             ? cast<Expr>(*Asks.Callee->child_begin())
                   ->IgnoreUnlessSpelledInSource()
             : nullptr;
}

/// What the last statement of \p Branch assigns to.
static const Expr *assignedBy(const Stmt *Branch) {
  if (const auto *Block = dyn_cast<CompoundStmt>(Branch))
    return Block->body_empty() ? nullptr : assignedBy(Block->body_back());
  const auto *Value = dyn_cast<Expr>(Branch);
  const auto *Assignment = dyn_cast_if_present<BinaryOperator>(
      Value ? Value->IgnoreImplicit() : nullptr);
  return Assignment && Assignment->getOpcode() == BO_Assign
             ? Assignment->getLHS()
             : nullptr;
}

namespace {
class UnhandledDtypeCheck : public CodeAndBreachCheck {
public:
  using CodeAndBreachCheck::CodeAndBreachCheck;

  bool watches(model::Need What) const override {
    return What == model::Need::Branch;
  }

  std::string describe(const PlacedBreach &Found) const override {
    return fmt::format("no branch takes another data type of {}: the user "
                       "would get an output that was never written",
                       Found.slot());
  }

  std::optional<Fix> mend(const PlacedBreach &Found, CodeContext &Code,
                          const Expr &Type,
                          const Expression &Place) const override {
    const Stmt *Choice = statementReaching(Code.Known.flow(), Type);
    if (!isa_and_present<IfStmt, SwitchStmt>(Choice))
      return Fix::withheld("a last branch cannot simply be added here");
    return addLastBranch(Code, *Choice, Place,
                         "There is no kernel for " + Found.origin() +
                             ", which is %s.",
                         {Found.Operand});
  }

  // A chain of `isa<>` needs no entry.

  bool mayConcern(StringRef Text) const override {
    return holdsAny(Text, {"isa<"});
  }

  bool isWorthParsing(const WrittenFile &File,
                      const Scope &Function) const override {
    const Tokens &Source = File.Source;
    return Source.anyOf(bodyOf(Source, Function), [&](unsigned I) {
      if (!Source.is(I, "if") || !Source.is(I + 1, tok::l_paren))
        return false;
      const unsigned Then = Source.skip(I + 1, Source.size());
      const unsigned End = Source.skip(Then, Source.size());
      return Source.anyOf({I, Then},
                          [&](unsigned J) { return Source.is(J, "isa"); }) &&
             !Source.is(End, "else") &&
             (Source.is(Then, tok::star) ||
              Source.anyOf({Then, End}, [&](unsigned J) {
                return Source.is(J, tok::equal);
              }));
    });
  }

  void registerMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(ifStmt(hasParent(compoundStmt())).bind("choice"), this);
  }

  void check(const MatchFinder::MatchResult &Result) override {
    const auto &Choice = *Result.Nodes.getNodeAs<IfStmt>("choice");
    Guards &Known = code().Known;
    const Expr *Value = askedForKind(*Choice.getCond());
    const Expr *Target = assignedBy(Choice.getThen());
    if (!Value || !Target)
      return;
    for (const Stmt *Rest = Choice.getElse(); Rest;
         Rest = cast<IfStmt>(Rest)->getElse()) {
      const auto *Next = dyn_cast<IfStmt>(Rest);
      const Expr *Asked = Next ? askedForKind(*Next->getCond()) : nullptr;
      const Expr *Assigned = Asked ? assignedBy(Next->getThen()) : nullptr;
      if (!Assigned || !Known.isSame(*Asked, *Value) ||
          !Known.isSame(*Assigned, *Target))
        return;
    }
    const auto TestsKind = [&](const Guard &Test, const Expr &Subject) {
      const Expr *Asked = askedForKind(*Test.Value);
      return Asked && Known.isSame(*Asked, Subject);
    };
    const Expression *Place = code().locate(*Value, *Value);
    if (!Place || !isOnlyWrittenBy(*Target, Choice) ||
        Known.isGuarded(*Value, TestsKind) != Answer::No)
      return;
    const std::string Name = code().codeOf(*Value);
    report(*Place,
           {Level::Warning,
            fmt::format("no branch takes another kind of '{}': '{}' would "
                        "never be written",
                        Name, code().codeOf(*Target)),
            std::max(code().spanOf(Choice).End, Place->Range.End) - 1,
            addLastBranch(code(), Choice, *Place,
                          "The kind of " + labelFor(Name, "the value") +
                              " is not supported here.",
                          {})});
  }

private:
  /// Whether \p Target is a number with no first value, or a result such as
  /// `*out`, that nothing but \p Choice can set.
  bool isOnlyWrittenBy(const Expr &Target, const Stmt &Choice) const {
    const auto *Result = dyn_cast<UnaryOperator>(&Target);
    const auto *Variable = dyn_cast_if_present<VarDecl>(
        (Result ? Result->getSubExpr() : &Target)->getReferencedDeclOfCallee());
    if (!Variable ||
        (Result ? !isa<ParmVarDecl>(Variable)
                : !Variable->isLocalVarDecl() || Variable->hasInit()))
      return false;
    const FlowGraph &Flow = code().Known.flow();
    return !holdsPart(*code().Function.getBody(), [&](const Stmt &Part) {
      const auto *Use = dyn_cast<DeclRefExpr>(&Part);
      return Use && Use->getDecl() == Variable &&
             (Result || Flow.Changes.contains(Use)) &&
             !holdsPart(Choice, [&](const Stmt &Own) { return &Own == Use; });
    });
  }
};
} // namespace

DEFINE_CHECK_FACTORY(UnhandledDtypeCheck)

} // namespace paddle_tidy
