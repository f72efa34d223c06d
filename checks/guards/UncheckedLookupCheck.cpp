#include "checks/engine/CodeCheck.h"
#include "checks/engine/Registry.h"
#include "checks/guards/Guarding.h"
#include "matchers/ast/PaddleMatchers.h"
#include "matchers/calls/Condition.h"
#include "matchers/flow/Reach.h"
#include "matchers/operators/OperatorName.h"
#include "matchers/operators/SlotUse.h"
#include "rewriters/ErrorType.h"
#include "rewriters/Guard.h"
#include <fmt/format.h>

namespace paddle_tidy {

using namespace ast;

static constexpr StringRef Lookups[] = {"FindVar", "FindLocalVar",
                                        "FindVarRecursive"};
static constexpr StringRef ShapeAccessors[] = {"GetInputDim", "GetInputsDim",
                                               "SetOutputDim", "SetOutputsDim"};
static constexpr StringRef NameAccessors[] = {"Input", "Output"};
static constexpr StringRef ListAccessors[] = {"Inputs", "Outputs"};

static StringRef roleOf(StringRef Method) {
  return Method.contains("Input") ? "Input" : "Output";
}

static Fix guardSlot(CodeContext &Code, const Expr &Use, const Expression &Read,
                     Span Name) {
  const WrittenFile &File = Code.File;
  const Tokens &Source = File.Source;
  const std::string Operator = enclosingOperator(File, Read);
  if (!Read.CanUseInOut || Operator.empty())
    return Fix::withheld("OP_INOUT_CHECK is not known to compile here");
  const Span Accessor = Read.Subject;
  const StringRef Method = Source.spelling(Accessor.last());
  // An operator itself can only be asked about several variables at once.
  const bool IsPlural = !Method.ends_with("putDim");
  return guardUse(
      Code, *WrittenCall(Use).Arguments.front(), Read,
      fmt::format(R"(OP_INOUT_CHECK({0}Has{1}{2}({3}), "{1}", "{4}", "{5}"))",
                  Source.oneLine({Accessor.Begin, Accessor.last()}),
                  roleOf(Method).str(), IsPlural ? "s" : "",
                  Source.oneLine(Name), slotName(Source, Name).value_or(""),
                  Operator),
      "an operator that runs without this slot today will be rejected");
}

static Fix guardPointer(CodeContext &Code, const Expr &Pointer,
                        const Expression &Lookup, Span Name) {
  const WrittenFile &File = Code.File;
  const Tokens &Source = File.Source;
  const Span Tested = Lookup.Subject;
  if (Name.empty() || Source.anyOf(Lookup.Range, [&](unsigned I) {
        return llvm::is_contained({"++", "--", "%"}, Source.spelling(I));
      }))
    return Fix::withheld("the lookup cannot be repeated in a check");
  if (llvm::any_of(File.Nesting.around(Tested.Begin), [&](const Scope *Around) {
        return Around->Head.Begin > Lookup.Range.Begin &&
               isLambda(Source, *Around);
      }))
    return Fix::withheld(
        "the name may not be captured where the result is used");
  if (Lookup.ErrorNamespace.empty())
    return Fix::withheld(NoErrorNamespace);
  return guardUse(
      Code, Pointer, Lookup,
      fmt::format(
          R"(PADDLE_ENFORCE_NOT_NULL({}, {}::NotFound("The variable %s is not found.", {})))",
          Source.oneLine(Tested), Lookup.ErrorNamespace, Source.oneLine(Name)),
      "it adds a check, and evaluates the name again");
}

namespace {
class UncheckedLookupCheck : public CodeAndBreachCheck {
public:
  using CodeAndBreachCheck::CodeAndBreachCheck;

  bool watches(model::Need What) const override {
    return What == model::Need::Presence;
  }

  std::string describe(const PlacedBreach &Found) const override {
    if (!Found.Cause.From.IsTensor)
      return "";
    return "the optional " + Found.slot() +
           " is read with no check that it is set: without it, the process "
           "crashes";
  }

  std::optional<Fix> mend(const PlacedBreach &Found, CodeContext &Code,
                          const Expr &Absent,
                          const Expression &Place) const override {
    return guardPresence(Found, Code, Absent, Place);
  }

  // The variables and slots of the older operators need no entry.

  bool mayConcern(StringRef Text) const override {
    return holdsAny(Text, {"Find", "InferShape", "RunImpl"});
  }

  bool isWorthParsing(const WrittenFile &File,
                      const Scope &Function) const override {
    const Tokens &Source = File.Source;
    const bool Runs = functionName(Source, Function) == "RunImpl";
    return Source.anyOf(bodyOf(Source, Function), [&](unsigned I) {
      const StringRef Word = Source.spelling(I);
      return llvm::is_contained(Lookups, Word) ||
             llvm::is_contained(ShapeAccessors, Word) ||
             (Runs && llvm::is_contained(NameAccessors, Word)) ||
             ((Word.starts_with("HasInput") || Word.starts_with("HasOutput")) &&
              Source.text().contains("RunImpl"));
    });
  }

  void registerMatchers(MatchFinder *Finder) override {
    const auto Lookup = expr(callsAnyOf(Lookups)).bind("lookup");
    const auto Result =
        expr(anyOf(Lookup, declRefExpr(to(varDecl(hasInitializer(Lookup))))));
    Finder->addMatcher(dereferenceOf(Result.bind("pointer")), this);

    const auto InferShape = functionDecl(
        anyOf(hasName("InferShape"),
              cxxMethodDecl(hasOverloadedOperatorName("()"),
                            hasAnyParameter(hasType(pointsTo(
                                namedDecl(hasName("InferShapeContext"))))))));
    Finder->addMatcher(
        expr(callsAnyOf(ShapeAccessors), hasAncestor(InferShape)).bind("shape"),
        this);
    Finder->addMatcher(expr(callsAnyOf(NameAccessors),
                            hasAncestor(functionDecl(hasName("RunImpl"))))
                           .bind("name"),
                       this);
  }

  void check(const MatchFinder::MatchResult &Result) override {
    const auto Node = [&](StringRef Id) {
      return Result.Nodes.getNodeAs<Expr>(Id);
    };
    if (Node("pointer"))
      checkPointer(*Node("pointer"), *Node("lookup"));
    else
      checkSlot(Node("shape") ? *Node("shape") : *Node("name"),
                /*Runs=*/!Node("shape"));
  }

private:
  void checkPointer(const Expr &Pointer, const Expr &Lookup) {
    Guards &Known = code().Known;
    const WrittenCall Search(Lookup);
    if (Search.Arguments.size() != 1)
      return;
    const Span Name = code().spanOf(*Search.Arguments.front());
    // A helper may test the pointer, and one finding is enough for it.
    const auto UsesPointer = [&](const Stmt &Step) {
      const auto IsPointer = [&](const Stmt *Part) {
        return isa_and_present<Expr>(Part) &&
               Known.isSame(*cast<Expr>(Part), Pointer);
      };
      const auto *Unary = dyn_cast<UnaryOperator>(&Step);
      const auto *Binary = dyn_cast<BinaryOperator>(&Step);
      return (isa<CallExpr, RecoveryExpr, CXXConstructExpr, MemberExpr,
                  CXXDependentScopeMemberExpr, UnresolvedMemberExpr>(Step) ||
              (Unary && Unary->getOpcode() != UO_LNot) ||
              (Binary && Binary->isAssignmentOp())) &&
             llvm::any_of(Step.children(), IsPointer);
    };
    // `Var` creates the variable, and `HasVar` or another lookup asks for it.
    const auto UsesName = [&](const Stmt &Step) {
      const WrittenCall Other(Step);
      return &Step != &Lookup && Other.Name.contains("Var") &&
             Other.Arguments.size() == 1 &&
             code().File.Source.sameSpelling(
                 code().spanOf(*Other.Arguments.front()), Name);
    };
    if (Known.isNonZero(Pointer) != Answer::No ||
        Known.isPrecededBy(Pointer, Pointer, UsesPointer) != Answer::No ||
        Known.isPrecededBy(*Search.Callee, Lookup, UsesName) != Answer::No)
      return;
    if (const Expression *Place = code().locate(Lookup, Pointer))
      report(*Place,
             {Level::Warning,
              "the result of the lookup is dereferenced with no check for null",
              Place->Subject.Begin,
              guardPointer(code(), Pointer, *Place, Name)});
  }

  void checkSlot(const Expr &Read, bool Runs) {
    const WrittenFile &File = code().File;
    const WrittenCall Access(Read);
    const Span Accessor = code().spanOf(*Access.Callee);
    const Scope *Function = File.Nesting.function(Accessor.Begin);
    if (Accessor.empty() || !Function || Access.Callee->children().empty())
      return;
    const std::vector<SlotMention> Used =
        slotsUsedAt(File.Source, Accessor.last(), *Function);
    if (Used.empty() ||
        (Runs ? isAskedInFile(Used.front()) : mayBeAsked(Access, Used.front())))
      return;
    const auto ReadsSlot = [&](const Stmt &Step) {
      const WrittenCall Other(Step);
      return &Step != &Read &&
             llvm::is_contained(Runs ? llvm::ArrayRef(NameAccessors)
                                     : ShapeAccessors,
                                Other.Name) &&
             roleOf(Other.Name) == roleOf(Access.Name) &&
             nameIn(Other) == Used.front().Name;
    };
    if (code().Known.isPrecededBy(Read, Read, ReadsSlot) != Answer::No)
      return;
    const Span Name = code().spanOf(*Access.Arguments.front());
    if (const Expression *Place = code().locate(Read, *Access.Callee))
      report(*Place, {Level::Warning,
                      slotLabel(Used.front().Role, Used.front().Name) +
                          " is used with no check that it is set",
                      Name.Begin, guardSlot(code(), Read, *Place, Name)});
  }

  std::optional<std::string> nameIn(const WrittenCall &Access) const {
    return Access.Arguments.empty()
               ? std::nullopt
               : slotName(code().File.Source,
                          code().spanOf(*Access.Arguments.front()));
  }

  static bool asksFor(StringRef Method, const SlotMention &Slot) {
    return Method.starts_with("Has") &&
           Method.contains(SlotRoleNames[size_t(Slot.Role)]);
  }

  bool mayBeAsked(const WrittenCall &Access, const SlotMention &Slot) const {
    const Expr &Context = *cast<Expr>(*Access.Callee->child_begin());
    // It may be passed as `ctx` or as `*ctx`.
    const auto IsContext = [&](const Expr *Argument) {
      const auto *Unary = dyn_cast<UnaryOperator>(Argument);
      return code().Known.isSame(Unary ? *Unary->getSubExpr() : *Argument,
                                 Context);
    };
    // A computed name may be this one, and a helper that is given the context
    // may ask.
    const auto MayAsk = [&](const Stmt &Step) {
      const WrittenCall Other(Step);
      return (asksFor(Other.Name, Slot) &&
              nameIn(Other).value_or(Slot.Name) == Slot.Name) ||
             llvm::any_of(Other.Arguments, IsContext);
    };
    const auto HasVariables = [&](const Guard &Test, const Expr & /*Subject*/) {
      return countsVariablesOf(*Test.Value, Slot) &&
             code().Known.excludesZero(Test);
    };
    const Expr &Name = *Access.Arguments.front();
    return code().Known.isPrecededBy(Name, Name, MayAsk) != Answer::No ||
           code().Known.holdsAt(Name, HasVariables) != Answer::No;
  }

  /// `ctx->Inputs("X").size()`, with the list in a variable or not.
  bool countsVariablesOf(const Expr &Value, const SlotMention &Slot) const {
    const auto List = expr(callsAnyOf(ListAccessors)).bind("list");
    const auto Size = cxxMemberCallExpr(
        callee(namedDecl(hasName("size"))),
        on(expr(anyOf(List, declRefExpr(to(varDecl(hasInitializer(List))))))));
    const auto *Listed = selectFirst<Expr>(
        "list", match(traverse(TK_IgnoreUnlessSpelledInSource, Size), Value,
                      code().Parsed.Context));
    return Listed &&
           roleOf(WrittenCall(*Listed).Name) ==
               SlotRoleNames[size_t(Slot.Role)] &&
           nameIn(WrittenCall(*Listed)) == Slot.Name;
  }

  /// What InferShape has checked holds when the operator runs.
  bool isAskedInFile(const SlotMention &Slot) const {
    return llvm::any_of(
        code().parsedFunctions(), [&](const FunctionDecl *Each) {
          return Each->getBody() &&
                 holdsPart(*Each->getBody(), [&](const Stmt &Step) {
                   const WrittenCall Other(Step);
                   return asksFor(Other.Name, Slot) &&
                          nameIn(Other).value_or(Slot.Name) == Slot.Name;
                 });
        });
  }
};
} // namespace

DEFINE_CHECK_FACTORY(UncheckedLookupCheck)

} // namespace paddle_tidy
