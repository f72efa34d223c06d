#include "checks/Registry.h"
#include "checks/engine/CodeCheck.h"
#include "checks/engine/MissingGuards.h"
#include "matchers/ast/PaddleMatchers.h"
#include "matchers/calls/Derivation.h"
#include "matchers/calls/ThrowContext.h"
#include "rewriters/ErrorType.h"
#include "rewriters/Guard.h"
#include "rewriters/Layout.h"
#include <fmt/format.h>

namespace paddle_tidy {

using namespace ast;

static bool namesDataType(const Tokens &Source, unsigned I) {
  return Source.is(I, "DataType") && Source.is(I + 1, tok::coloncolon);
}

/// Whether \p Code runs a template for some type, as a choice of kernel does.
static bool callsTemplate(const Tokens &Source, Span Code) {
  return Source.anyOf(Code, [&](unsigned I) {
    return Source.isName(I) && Source.is(I + 1, tok::less) &&
           !Source.spelling(I).ends_with("_cast") &&
           !llvm::is_contained({tok::period, tok::arrow}, Source[I - 1].Kind) &&
           !Source.is(I - 1, "template") &&
           Source.skip(I + 1, Code.End) > I + 2 &&
           llvm::is_contained({"(", "<<<", "<<"},
                              Source.spelling(Source.skip(I + 1, Code.End)));
  });
}

/// Whether \p Body ends in a statement that begins with one of \p Words.
static bool endsWithAnyOf(const Tokens &Source, Span Body,
                          std::initializer_list<StringRef> Words) {
  unsigned I = Body.last();
  while (I > Body.Begin &&
         (Source.is(I, tok::r_brace) || Source.is(I, tok::semi)))
    --I;
  while (I > Body.Begin && !Source.is(I - 1, tok::semi) &&
         !llvm::is_contained(Words, Source.spelling(I)))
    --I;
  return llvm::is_contained(Words, Source.spelling(I));
}

namespace {
class UnhandledDtypeCheck : public CodeCheck {
public:
  using CodeCheck::CodeCheck;

  Level highest() const override { return Level::Warning; }

  bool mayConcern(StringRef Text) const override {
    return holdsAny(Text, {"DataType::"});
  }

  bool isWorthParsing(const WrittenFile &File,
                      const Scope &Function) const override {
    const Tokens &Source = File.Source;
    return mayBeOperatorEntry(File, Function) &&
           Source.anyOf(bodyOf(Source, Function), [&](unsigned I) {
             if (!Source.is(I + 1, tok::l_paren) ||
                 !(Source.is(I, "switch") ||
                   (Source.is(I, "if") && Source.is(I - 1, "else"))))
               return false;
             const unsigned Open = Source.skip(I + 1, Source.size());
             const Span Whole{I, Source.skip(Open, Source.size())};
             return !Source.is(Whole.End, "else") &&
                    callsTemplate(Source, Whole) &&
                    Source.anyOf(
                        Source.is(I, "if") ? Span{I, Open} : Whole,
                        [&](unsigned J) { return namesDataType(Source, J); }) &&
                    !Source.anyOf(Whole, [&](unsigned J) {
                      return Source.is(J, "default");
                    });
           });
  }

  void registerMatchers(MatchFinder *Finder) override {
    const auto DataType = hasType(hasUnqualifiedDesugaredType(
        enumType(hasDeclaration(enumDecl(hasName("DataType"), isInPaddle())))));
    const auto Named = declRefExpr(to(enumConstantDecl()));
    Finder->addMatcher(switchStmt(hasCondition(expr(DataType).bind("type")),
                                  unless(forEachSwitchCase(defaultStmt())))
                           .bind("choice"),
                       this);
    Finder->addMatcher(
        ifStmt(hasCondition(binaryOperator(
                   hasOperatorName("=="),
                   hasOperands(expr(DataType, unless(Named)).bind("type"),
                               Named))),
               hasElse(ifStmt()))
            .bind("choice"),
        this);
  }

  void check(const MatchFinder::MatchResult &Result) override {
    const WrittenFile &File = code().File;
    const Tokens &Source = File.Source;
    const auto &Choice = *Result.Nodes.getNodeAs<Stmt>("choice");
    const auto &Type = *Result.Nodes.getNodeAs<Expr>("type");
    const Span Whole = code().spanOf(Choice);
    const Expression *Place = code().locate(Type, Type);
    if (!Place || Whole.empty() || !Source.is(Whole.last(), tok::r_brace) ||
        Source.is(Whole.Begin - 1, "else") || Source.is(Whole.End, "else") ||
        Source.anyOf({Whole.Begin, Whole.End + 1},
                     [&](unsigned I) {
                       return File.Preprocessing.lineAt(I) != nullptr;
                     }) ||
        !picksKernel(Choice, Type))
      return;
    // After branches that return, what follows is the last branch.
    if (Source.anyOf(Whole,
                     [&](unsigned I) { return Source.is(I, "return"); }) &&
        !Source.is(Whole.End, tok::r_brace))
      return;
    const TracedValue Traced = code().trace(Type, *Place);
    const Derivation Chosen(File, Place->Range);
    const auto TestsType = [&](Span Condition) {
      const Derivation Tested(File, Condition);
      return Tested.Names.count("dtype") + Tested.Names.count("type") != 0 &&
             Chosen.sharesRootWith(Tested);
    };
    if (Traced.What != TracedValue::Kind::DataType ||
        !StringRef(Traced.Owner).starts_with("Input(") || Traced.Index ||
        picksRegisteredKernel(slotOf(Traced)) ||
        hasConditionBefore(File, Whole.Begin, TestsType) ||
        mayBeTestedEarlier(File, *Place, slotOf(Traced), "dtype") ||
        !isFirstFor(Traced.Owner))
      return;
    report(*Place,
           {Level::Warning,
            fmt::format("no branch takes another data type of {}: the user "
                        "would get an output that was never written",
                        Traced.Owner),
            Place->Range.Begin, addLastBranch(*Place, Whole, Traced.Name)});
  }

private:
  /// A kernel is registered for the types that its first input may have.
  bool picksRegisteredKernel(StringRef Slot) const {
    const FunctionDecl &Kernel = code().Function;
    return Kernel.isTemplated() && Kernel.getNumParams() > 1 &&
           Kernel.getParamDecl(1)->getNameAsString() == Slot;
  }

  /// Whether every branch of \p Choice runs a template for a value of \p Type.
  bool picksKernel(const Stmt &Choice, const Expr &Type) const {
    const Tokens &Source = code().File.Source;
    if (isa<SwitchStmt>(Choice))
      return callsTemplate(Source, code().spanOf(Choice));
    const auto *Branch = dyn_cast<IfStmt>(&Choice);
    return Branch && code().Known.findIn(*Branch->getCond(), Type) &&
           callsTemplate(Source, code().spanOf(*Branch->getThen())) &&
           (!Branch->getElse() || (isa<IfStmt>(Branch->getElse()) &&
                                   picksKernel(*Branch->getElse(), Type)));
  }

  Fix addLastBranch(const Expression &Place, Span Whole,
                    const std::string &Name) const {
    const WrittenFile &File = code().File;
    const Tokens &Source = File.Source;
    const bool Streams = usesOnlyStreams(File);
    const bool IsSwitch = Source.is(Whole.Begin, "switch");
    if (const StringRef Why = whyCannotThrow(File, Place, Streams);
        !Why.empty())
      return Fix::withheld(Why);
    if (!Streams && Place.ErrorNamespace.empty())
      return Fix::withheld(NoErrorNamespace);
    if (!Source[Whole.last()].StartsLine ||
        (IsSwitch && !endsWithAnyOf(Source, Whole, {"break", "return"})))
      return Fix::withheld("a last branch cannot simply be added here");
    const std::string Throw = fmt::format(
        "{}({})", Streams ? "PD_THROW" : "PADDLE_THROW",
        errorArguments(File, Place, "InvalidArgument",
                       "There is no kernel for " + Name + ", which is %s.",
                       {Source.oneLine(Place.Range)}));
    // The new branch is indented as the last line of the one before it.
    unsigned Model = Whole.last() - 1;
    while (!Source[Model].StartsLine ||
           !llvm::is_contained({";", "{", ":"}, Source.spelling(Model - 1)) ||
           Source.is(Model, tok::r_brace))
      --Model;
    const ByteRange Close = Source[Whole.last()].Bytes;
    const auto LineStart =
        static_cast<unsigned>(Source.text().rfind('\n', Close.Begin) + 1);
    const std::string Margin = Source.slice({LineStart, Close.Begin}).str();
    const std::string Body = layOutGuard(File, Model, Throw).Text;
    const std::string Head =
        Margin + (IsSwitch ? "  default:" : "} else {") +
        (StringRef(Body).ends_with("\r\n") ? "\r\n" : "\n");
    return Fix::unsafe({{{LineStart, Close.End}, Head + Body + Margin + "}"}},
                       "another data type will be rejected")
        .withRecheck();
  }
};
} // namespace

DEFINE_CHECK_FACTORY(UnhandledDtypeCheck)

} // namespace paddle_tidy
