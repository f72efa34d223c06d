#include "matchers/lower/Lowerer.h"

#include "clang/AST/Attr.h"

namespace paddle_tidy::model {

using clang::dyn_cast;
using clang::isa;

Node Lowerer::variable(const clang::VarDecl &Declared,
                       const clang::Expr *First) {
  // Clang makes an int of a type that it cannot read.
  const bool IsTyped =
      !Declared.isInvalidDecl() && !Declared.getType()->getContainedAutoType();
  Node New = make(Op::Declare, IsTyped ? type(Declared.getType()) : Node(),
                  firstValue(Declared.getType(), First));
  if (Declared.getType()->isReferenceType())
    New.Parts[0].Flags |= Node::IsReference;
  if (Declared.isParameterPack())
    New.Flags |= Node::IsPack;
  New.Number = Slots.try_emplace(&Declared, Slots.size()).first->second;
  return placed(std::move(New), Declared.getLocation());
}

/// Whether \p Block ends in a throw and cannot be left before it. What leads up
/// to that only builds the message.
static bool onlyThrows(const clang::Stmt *Block) {
  if (const auto *Value = clang::dyn_cast_if_present<clang::Expr>(Block))
    return isa<clang::CXXThrowExpr>(Value->IgnoreImplicit());
  if (const auto *Once = clang::dyn_cast_if_present<clang::DoStmt>(Block))
    return onlyThrows(Once->getBody());
  const auto *List = clang::dyn_cast_if_present<clang::CompoundStmt>(Block);
  if (!List)
    return false;
  for (const clang::Stmt *Each : List->body()) {
    if (onlyThrows(Each))
      return true;
    if (!isa<clang::DeclStmt>(Each) || !Each->getBeginLoc().isMacroID())
      return false;
  }
  return false;
}

Node Lowerer::withNames(Node Gap,
                        llvm::ArrayRef<ParsedTokens::Token> Text) const {
  const auto Spells = [&](StringRef Word) {
    return llvm::any_of(Text, [&](const ParsedTokens::Token &Each) {
      return Each.Word == Word;
    });
  };
  if (Text.empty() || Spells("throw"))
    return Gap;
  Node Named = make(Op::Block);
  for (const auto &[Variable, Slot] : Slots)
    if (const StringRef Name =
            clang::cast<clang::NamedDecl>(Variable)->getName();
        !Name.empty() && Spells(Name))
      Named.Parts.emplace_back(make(Op::Local)).Number = Slot;
  // The map's order is that of addresses.
  llvm::sort(Named.Parts, [](const Node &Left, const Node &Right) {
    return Left.Number < Right.Number;
  });
  Gap.Parts.push_back(std::move(Named));
  return Gap;
}

/// A label is listed before its statement, and not around it.
void Lowerer::addStatements(Node &To, const clang::CompoundStmt &Block) {
  clang::SourceLocation Last = Block.getLBracLoc();
  const auto AddGapBefore = [&](clang::SourceLocation Next) {
    if (const auto Dropped = Tokens.between(Last, Next); !Dropped.empty())
      To.Parts.push_back(
          placed(withNames(make(Op::Gap), Dropped), Dropped.front().At));
  };
  for (const clang::Stmt *Each : Block.body()) {
    if (isa<clang::NullStmt>(Each))
      continue;
    AddGapBefore(Each->getBeginLoc());
    Last = Each->getEndLoc();
    while (const auto *Label = dyn_cast<clang::SwitchCase>(Each)) {
      const auto *Case = dyn_cast<clang::CaseStmt>(Label);
      To.Parts.push_back(
          make(Op::Label, expression(Case ? Case->getLHS() : nullptr)));
      Each = Label->getSubStmt();
    }
    To.Parts.push_back(statement(Each));
  }
  AddGapBefore(Block.getRBracLoc());
}

Node Lowerer::loop(const clang::Stmt *First, const clang::Expr *Condition,
                   const clang::Expr *Step, const clang::Stmt *Body) {
  Node Whole = make(Op::Block, statement(First));
  Whole.Parts.push_back(
      make(Op::Loop, expression(Condition), expression(Step), statement(Body)));
  return Whole;
}

Node Lowerer::bareStatement(const clang::Stmt &Written) {
  if (onlyThrows(&Written) && !isa<clang::CompoundStmt>(Written))
    return make(Op::Throw);
  if (const auto *Value = dyn_cast<clang::Expr>(&Written))
    return expression(Value);
  Node List = make(Op::Block);
  if (const auto *Block = dyn_cast<clang::CompoundStmt>(&Written)) {
    if (Block->getLBracLoc().isMacroID() && onlyThrows(Block))
      return placed(make(Op::Throw), Block->body_back()->getBeginLoc());
    addStatements(List, *Block);
    return List;
  }
  if (const auto *Group = dyn_cast<clang::DeclStmt>(&Written)) {
    for (const clang::Decl *Each : Group->decls()) {
      const auto *Local = dyn_cast<clang::VarDecl>(Each);
      // What a static variable holds depends on earlier calls.
      const bool HasHistory = Local && Local->isStaticLocal() &&
                              !Local->getType().isConstant(Context);
      // Other threads write to a shared one, which refuses no input.
      const bool IsShared = Local && Local->hasAttr<clang::CUDASharedAttr>();
      if (isa<clang::DecompositionDecl>(Each) || Each->isInvalidDecl() ||
          (HasHistory && !IsShared))
        List.Parts.push_back(
            withNames(make(Op::Gap), Tokens.within(Written.getSourceRange())));
      if (HasHistory || IsShared) {
        List.Parts.push_back(variable(*Local, nullptr));
        List.Parts.back().Parts[0] = {};
      } else if (Local) {
        List.Parts.push_back(variable(*Local, Local->getInit()));
      } else if (isa<clang::CXXRecordDecl>(Each)) {
        define(*Each);
      }
    }
    return List.Parts.size() == 1 ? std::move(List.Parts[0]) : std::move(List);
  }
  if (const auto *If = dyn_cast<clang::IfStmt>(&Written)) {
    for (const clang::Stmt *First : std::initializer_list<const clang::Stmt *>{
             If->getInit(), If->getConditionVariableDeclStmt()})
      if (First)
        List.Parts.push_back(statement(First));
    List.Parts.push_back(make(Op::If, expression(If->getCond()),
                              statement(If->getThen()),
                              statement(If->getElse())));
    return List.Parts.size() == 1 ? std::move(List.Parts[0]) : std::move(List);
  }
  if (const auto *For = dyn_cast<clang::ForStmt>(&Written))
    return loop(For->getInit(), For->getCond(), For->getInc(), For->getBody());
  if (const auto *While = dyn_cast<clang::WhileStmt>(&Written))
    return loop(nullptr, While->getCond(), nullptr, While->getBody());
  if (const auto *Do = dyn_cast<clang::DoStmt>(&Written)) {
    Node Loop = make(Op::Loop, expression(Do->getCond()), Node(),
                     statement(Do->getBody()));
    Loop.Flags |= Node::IsLate;
    return Loop;
  }
  if (const auto *Each = dyn_cast<clang::CXXForRangeStmt>(&Written)) {
    Node Item = variable(*Each->getLoopVariable(), nullptr);
    return make(Op::ForEach, std::move(Item), expression(Each->getRangeInit()),
                statement(Each->getBody()));
  }
  if (const auto *Switch = dyn_cast<clang::SwitchStmt>(&Written)) {
    const auto *Body = dyn_cast<clang::CompoundStmt>(Switch->getBody());
    if (!Body || Switch->getInit())
      return make(Op::Gap);
    Node Choice = make(Op::Switch, expression(Switch->getCond()));
    addStatements(Choice, *Body);
    return Choice;
  }
  if (const auto *Return = dyn_cast<clang::ReturnStmt>(&Written))
    return make(Op::Return, expression(Return->getRetValue()));
  if (const auto *Marked = dyn_cast<clang::AttributedStmt>(&Written))
    return statement(Marked->getSubStmt());
  if (isa<clang::BreakStmt>(Written))
    return make(Op::Break);
  if (isa<clang::ContinueStmt>(Written))
    return make(Op::Continue);
  return isa<clang::NullStmt>(Written) ? Node() : make(Op::Gap);
}

Node Lowerer::statement(const clang::Stmt *Written) {
  return Written ? placed(bareStatement(*Written), Written->getBeginLoc())
                 : Node();
}

} // namespace paddle_tidy::model
