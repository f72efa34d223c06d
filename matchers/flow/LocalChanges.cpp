#include "matchers/flow/LocalChanges.h"

#include "matchers/ast/Expansions.h"
#include "matchers/ast/Observers.h"
#include "matchers/ast/Purity.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace paddle_tidy {

/// Whether the result of \p Node is its first operand, or a part of it.
static bool passesThrough(const Stmt &Node) {
  const auto IsElement = [](const FunctionDecl *Callee) {
    return Callee &&
           (Callee->getOverloadedOperator() == OO_Subscript ||
            (Callee->getIdentifier() &&
             llvm::is_contained({"at", "front", "back"}, Callee->getName())));
  };
  if (const auto *Call = dyn_cast<CallExpr>(&Node))
    return IsElement(Call->getDirectCallee());
  return isa<ParenExpr, FullExpr, MemberExpr, ConditionalOperator,
             ImplicitCastExpr>(Node);
}

/// Whether \p Node certainly leaves its operand \p Part as it is.
static bool onlyReads(const Stmt &Node, const Stmt &Part) {
  if (const auto *Cast = dyn_cast<CastExpr>(&Node))
    return !Cast->isGLValue() || Cast->getType().isConstQualified();
  if (const auto *Binary = dyn_cast<BinaryOperator>(&Node))
    return Binary->getOpcode() != BO_Shr &&
           (!Binary->isAssignmentOp() || &Part == Binary->getRHS());
  if (const auto *Unary = dyn_cast<UnaryOperator>(&Node))
    return !Unary->isIncrementDecrementOp() && Unary->getOpcode() != UO_AddrOf;
  if (const auto *Subscript = dyn_cast<ArraySubscriptExpr>(&Node))
    return &Part == Subscript->getRHS();
  // A template leaves out the casts that would tell. Code does not take a
  // pointer by reference.
  const auto *Value = dyn_cast<Expr>(&Part);
  return isa<UnaryExprOrTypeTraitExpr>(Node) ||
         (Value && !Value->getType().isNull() &&
          Value->getType()->isPointerType() && isa<Expr>(Node) &&
          cast<Expr>(Node).isInstantiationDependent());
}

// ExprMutationAnalyzer is far slower, and takes a read of `v[0]` for a change.
void findChanges(const Stmt *Body,
                 llvm::function_ref<void(const DeclRefExpr &)> OnChange,
                 llvm::function_ref<void(const VarDecl &)> OnDeclare) {
  const auto Walk = [&](const Stmt *Node, bool OnlyReads,
                        const auto &Recurse) -> void {
    if (!Node)
      return;
    if (const auto *Use = dyn_cast<DeclRefExpr>(Node)) {
      if (!OnlyReads && isa<VarDecl>(Use->getDecl()) &&
          !Use->getType().isConstQualified())
        OnChange(*Use);
    } else if (const auto *Statement = dyn_cast<DeclStmt>(Node)) {
      for (const Decl *Declared : Statement->decls()) {
        const auto *Variable = dyn_cast<VarDecl>(Declared);
        if (!Variable)
          continue;
        OnDeclare(*Variable);
        const QualType Type = Variable->getType();
        Recurse(Variable->getInit(),
                !Type->isReferenceType() ||
                    Type->getPointeeType().isConstQualified(),
                Recurse);
      }
    } else if (const auto *Lambda = dyn_cast<LambdaExpr>(Node)) {
      // What a capture by reference does to a variable shows in the body.
      Recurse(Lambda->getBody(), false, Recurse);
    } else {
      for (const Stmt *Part : Node->children())
        if (Part)
          Recurse(Part,
                  onlyReads(*Node, *Part) ||
                      (OnlyReads && passesThrough(*Node)),
                  Recurse);
    }
  };
  Walk(Body, false, Walk);
}

void LocalChanges::read(const VarDecl &Variable) {
  const FunctionDecl *Outermost = nullptr;
  for (const DeclContext *In = Variable.getDeclContext(); In;
       In = In->getParent())
    if (const auto *Function = dyn_cast<FunctionDecl>(In))
      Outermost = Function;
  if (!Outermost || !FunctionsRead.insert(Outermost).second)
    return;
  BodiesToRead.push_back(Outermost->getBody());
  const auto OffsetOf = [&](const auto &Node) {
    return offsetInFile(Node.getLocation(), Parsed).value_or(0);
  };
  findChanges(
      Outermost->getBody(),
      [&](const DeclRefExpr &Use) {
        Changes[Use.getDecl()].push_back(OffsetOf(Use));
      },
      [&](const VarDecl &Local) {
        if (Local.getIdentifier())
          Declarations[Local.getName()].push_back(OffsetOf(Local));
      });
}

void LocalChanges::readActions(const Stmt *Node) {
  if (!Node)
    return;
  const SourceManager &Sources = Parsed.Context.getSourceManager();
  const auto OffsetOf = [&](SourceLocation At) {
    return offsetInFile(Sources.getFileLoc(At), Parsed).value_or(0);
  };
  ParsedOffsets.insert(OffsetOf(Node->getBeginLoc()));
  // Its destructor may run before the check.
  if (const auto *Declared = dyn_cast<DeclStmt>(Node))
    for (const Decl *Each : Declared->decls())
      if (const auto *Local = dyn_cast<VarDecl>(Each);
          Local && Local->getType().isDestructedType() &&
          !isPlainValue(Local->getType()))
        Actions.insert(OffsetOf(Local->getLocation()));
  if (const auto *Value = dyn_cast<Expr>(Node)) {
    ParsedOffsets.insert(OffsetOf(Value->getExprLoc()));
    const auto *Binary = dyn_cast<BinaryOperator>(Value);
    const auto *Unary = dyn_cast<UnaryOperator>(Value);
    const Expr *Target = Binary  ? Binary->getLHS()
                         : Unary ? Unary->getSubExpr()
                                 : nullptr;
    // A new value for a plain local is seen as a change of that.
    const auto *Local =
        isa_and_present<DeclRefExpr>(Target)
            ? dyn_cast<VarDecl>(cast<DeclRefExpr>(Target)->getDecl())
            : nullptr;
    const bool SetsLocal = Local && Local->hasLocalStorage() &&
                           Local->getType()->isArithmeticType();
    if (!SetsLocal && !isPureStep(*Value, Parsed.Context))
      Actions.insert(OffsetOf(Value->getExprLoc()));
  }
  for (const Stmt *Part : Node->children())
    readActions(Part);
}

bool LocalChanges::isQuietSince(unsigned From, const Site &Check) {
  while (!BodiesToRead.empty())
    readActions(BodiesToRead.pop_back_val());
  const Tokens &Source = File.Source;
  const unsigned Begin = Source.bytes(Check.Range).Begin;
  const unsigned Limit = limitFor(From, Check);
  for (unsigned I = Source.firstAfter(From);
       I < Source.size() && Source[I].Bytes.Begin < std::max(Limit, Begin);
       ++I) {
    // A check that has passed has run its operands alone.
    const auto Found = llvm::partition_point(
        File.Calls, [&](const auto &Each) { return Each->Range.Begin < I; });
    if (Found != File.Calls.end() && (*Found)->Range.Begin == I &&
        (*Found)->is<CheckCall>()) {
      const Call &Passed = **Found;
      if (!Passed.Unreadable.empty() ||
          llvm::any_of(Passed.operands(), [&](const Term &Operand) {
            return Source.anyOf(Operand.Range,
                                [&](unsigned J) { return mayActAt(J); });
          }))
        return false;
      I = Passed.Range.last();
    } else if (mayActAt(I)) {
      return false;
    }
  }
  return true;
}

bool LocalChanges::mayActAt(unsigned TokenIndex) const {
  const Tokens &Source = File.Source;
  const unsigned Offset = Source[TokenIndex].Bytes.Begin;
  // The AST lacks inactive branches, and statements that did not compile.
  const bool IsLostCall = Source.isName(TokenIndex) &&
                          Source.is(TokenIndex + 1, tok::l_paren) &&
                          !ParsedOffsets.contains(Offset);
  // A macro may do more in another build.
  const MacroInfo *Macro =
      Source.isName(TokenIndex)
          ? Parsed.Macros.getMacroInfo(
                Parsed.Macros.getIdentifierInfo(Source.spelling(TokenIndex)))
          : nullptr;
  const bool IsLiteral = Macro && Macro->getNumTokens() == 1 &&
                         Macro->tokens().front().isLiteral();
  return Actions.contains(Offset) || IsLostCall || (Macro && !IsLiteral) ||
         Source.is(TokenIndex, tok::hash);
}

static bool mayExpandToPragma(const IdentifierInfo &Name,
                              const Preprocessor &Macros, unsigned DepthLeft) {
  const MacroInfo *Macro = Macros.getMacroInfo(&Name);
  return Name.isStr("_Pragma") || Name.isStr("__pragma") ||
         (Macro && !Macro->isBuiltinMacro() && DepthLeft > 0 &&
          llvm::any_of(Macro->tokens(), [&](const clang::Token &Part) {
            return Part.getIdentifierInfo() &&
                   mayExpandToPragma(*Part.getIdentifierInfo(), Macros,
                                     DepthLeft - 1);
          }));
}

bool LocalChanges::followsPragma(unsigned From, const Site &Check) const {
  const Tokens &Source = File.Source;
  return Source.anyOf(
      {Source.firstAfter(From), Check.Range.Begin}, [&](unsigned I) {
        if (!Source.isName(I))
          return false;
        const IdentifierInfo &Name =
            *Parsed.Macros.getIdentifierInfo(Source.spelling(I));
        const MacroInfo *Macro = Parsed.Macros.getMacroInfo(&Name);
        // A macro that is empty here may be a pragma in another build.
        return Name.isStr("pragma") ||
               (Macro && !Macro->isBuiltinMacro() && Macro->tokens_empty()) ||
               mayExpandToPragma(Name, Parsed.Macros, 3);
      });
}

/// Whether the statement that starts at \p First, with any `else`, holds the
/// token \p Inner.
static bool statementHolds(const Tokens &Source, unsigned First,
                           unsigned Inner) {
  for (unsigned I = First, Next = 0;
       (Next = Source.skip(I, Source.size())) <= Inner; I = Next)
    if ((Source.is(I, tok::semi) || Source.is(I, tok::l_brace)) &&
        !Source.is(Next, "else"))
      return false;
  return true;
}

/// The first token of the body of the loop whose keyword is \p Keyword.
static unsigned bodyOfLoop(const Tokens &Source, unsigned Keyword) {
  return Source.is(Keyword, "do") ? Keyword + 1
                                  : Source.skip(Keyword + 1, Source.size());
}

static bool lacksBraces(const Tokens &Source, unsigned Keyword) {
  return !Source.is(bodyOfLoop(Source, Keyword), tok::l_brace);
}

/// Whether a jump or a loop without braces \p Within may run the token \p Inner
/// again. The outline shows neither.
static bool mayRepeatUnseen(const WrittenFile &File, Span Within,
                            unsigned Inner) {
  for (const StringRef Loop : {"do", "for", "while"})
    for (const unsigned I : File.mentionsOf(Loop, Within, lacksBraces))
      if (const unsigned Body = bodyOfLoop(File.Source, I);
          Body <= Inner && statementHolds(File.Source, Body, Inner))
        return true;
  return !File.mentionsOf("goto", Within, isNoMember).empty();
}

unsigned LocalChanges::limitFor(unsigned Declared, const Site &Check) const {
  const Tokens &Source = File.Source;
  if (const Scope *Function = File.Nesting.function(Check.Range.Begin);
      Function &&
      mayRepeatUnseen(
          File, {Source.firstAfter(Declared), bodyOf(Source, *Function).End},
          Check.Range.Begin))
    return Function->End;
  unsigned Limit = Source.bytes(Check.Range).End;
  for (const Scope *Around : File.Nesting.around(Check.Range.Begin)) {
    if (Source[Around->Head.End].Bytes.Begin < Declared)
      break;
    if (isLambda(Source, *Around))
      return ~0U;
    // The head of a `for` may begin at its last semicolon.
    const StringRef First = Source.spelling(Around->Head.Begin);
    if (Around->What == Scope::Kind::Block &&
        !llvm::is_contained({"if", "else", "switch", "case", "try", "{"},
                            First))
      Limit = Around->End;
  }
  return Limit;
}

static bool looksChanged(const Tokens &Source, unsigned I) {
  const unsigned After = Source.is(I + 1, tok::l_square)
                             ? Source.skip(I + 1, Source.size())
                             : I + 1;
  return isNoMember(Source, I) &&
         (llvm::is_contained({"++", "--", "=", "+=", "-=", "*=", "/=", "%="},
                             Source.spelling(After)) ||
          Source.is(I - 1, tok::plusplus) || Source.is(I - 1, tok::minusminus));
}

/// The AST lacks inactive branches, and statements that did not compile.
bool LocalChanges::mayChangeInText(StringRef Name, ByteRange Bytes,
                                   const Site &Check) const {
  const Tokens &Source = File.Source;
  const Span Within{Source.firstAfter(Bytes.Begin),
                    Source.firstAfter(Bytes.End - 1)};
  const llvm::ArrayRef<unsigned> All =
      File.mentionsOf(Name, Within, isNoMember);
  const auto IsMentionedApart = [&](const Branch &Arm) {
    const unsigned *First = llvm::partition_point(All, [&](unsigned I) {
      return Source[I].Bytes.Begin < Arm.Bytes.Begin;
    });
    return First != All.end() &&
           Arm.Bytes.contains(Source[*First].Bytes.Begin) &&
           !Arm.Bytes.contains(Source[Check.Range.Begin].Bytes.Begin);
  };
  return !File.mentionsOf(Name, Within, looksChanged).empty() ||
         llvm::any_of(File.Preprocessing.branches(), IsMentionedApart);
}

/// Whether another build gives the variable at \p Declared another value.
bool LocalChanges::variesByBuild(unsigned Declared, const Site &Check) const {
  const Tokens &Source = File.Source;
  for (unsigned I = Source.firstAfter(Declared);
       I < Check.Range.Begin && !Source.is(I, tok::semi); ++I)
    if (Source.is(I, tok::hash))
      return true;
  return llvm::any_of(File.Preprocessing.branches(), [&](const Branch &Arm) {
    return Arm.Bytes.contains(Declared) &&
           !Arm.Bytes.contains(Source.bytes(Check.Range).Begin);
  });
}

bool LocalChanges::isUnchanged(const VarDecl &Variable, const Site &Check) {
  const std::optional<unsigned> Declared =
      offsetInFile(Variable.getLocation(), Parsed);
  if (!Declared || !Variable.hasLocalStorage() || !Variable.getIdentifier())
    return false;
  if (!isa<ParmVarDecl>(Variable) && variesByBuild(*Declared, Check))
    return false;
  read(Variable);
  if (Variable.getType().getNonReferenceType().isConstQualified())
    return true;
  const Scope *Function = File.Nesting.function(Check.Range.Begin);
  const unsigned Limit =
      std::min(limitFor(*Declared, Check), Function ? Function->End : ~0U);
  return llvm::none_of(Changes.lookup(&Variable),
                       [&](unsigned At) { return At < Limit; }) &&
         !mayChangeInText(Variable.getName(), {*Declared, Limit}, Check);
}

static bool followsType(const Tokens &Source, unsigned I) {
  return (Source.isName(I - 1) ||
          llvm::is_contained({">", "*", "&"}, Source.spelling(I - 1))) &&
         !Source.is(I - 1, "return") &&
         llvm::is_contained({"=", ";", "(", "{"}, Source.spelling(I + 1));
}

bool LocalChanges::isVisible(const VarDecl &Variable, const Site &Check) {
  const Tokens &Source = File.Source;
  const std::optional<unsigned> Declared =
      offsetInFile(Variable.getLocation(), Parsed);
  if (!Declared || !Variable.getIdentifier())
    return false;
  read(Variable);
  const unsigned Use = Source.bytes(Check.Range).Begin;
  return llvm::none_of(
             Declarations.lookup(Variable.getName()),
             [&](unsigned At) { return *Declared < At && At < Use; }) &&
         !isInLambda(Check, *Declared) &&
         // An inactive branch may declare the name again.
         File.mentionsOf(Variable.getName(),
                         {Source.firstAfter(*Declared), Check.Range.Begin},
                         followsType)
             .empty();
}

bool LocalChanges::isInLambda(const Site &Check, unsigned After) const {
  return llvm::any_of(
      File.Nesting.around(Check.Range.Begin), [&](const Scope *Around) {
        return File.Source[Around->Head.End].Bytes.Begin > After &&
               isLambda(File.Source, *Around);
      });
}

} // namespace paddle_tidy
