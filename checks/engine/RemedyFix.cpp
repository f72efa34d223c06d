#include "checks/engine/RemedyFix.h"

#include "matchers/syntax/Names.h"
#include "rewriters/Guard.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/SourceManager.h"

namespace paddle_tidy {

using model::Remedy;

namespace {
struct Statement {
  const clang::Stmt *Node;
  /// Up to the next statement, so with any that did not parse.
  Span Text;
};
} // namespace

/// The statements of \p Block, up to the one that holds the byte \p Offset.
static std::vector<Statement>
statementsUpTo(CodeContext &Stage, const clang::Stmt &Block, unsigned Offset) {
  const clang::SourceManager &Sources = Stage.Parsed.Context.getSourceManager();
  std::vector<Statement> All;
  for (const clang::Stmt *Each : Block.children()) {
    const unsigned Begin =
        Sources.getFileOffset(Sources.getExpansionLoc(Each->getBeginLoc()));
    if (!All.empty() && Begin > Offset)
      break;
    const unsigned First = Stage.File.Source.firstAfter(Begin) - 1;
    if (!All.empty())
      All.back().Text.End = First;
    All.push_back({Each, {First, First + 1}});
  }
  return All;
}

/// In \p Code, or on the line above it.
static bool holdsDirective(const WrittenFile &File, Span Code) {
  return File.Source.anyOf({Code.Begin - 1, Code.End}, [&](unsigned I) {
    return File.Preprocessing.lineAt(I) != nullptr;
  });
}

static Fix insertBefore(CodeContext &Stage, const Statement &Next,
                        llvm::function_ref<std::string(const Site &)> Write,
                        StringRef Risk) {
  const WrittenFile &File = Stage.File;
  const unsigned First = Next.Text.Begin;
  const Expression &Place =
      Stage.locate({First, First + 1}, {First, First + 1});
  if (const StringRef Why = whyNoGuard(File, Place); !Why.empty())
    return Fix::withheld(Why);
  if (!File.Source[First].StartsLine || File.Preprocessing.lineAt(First - 1))
    return Fix::withheld("a check cannot stand just before this use");
  return guardBefore(File, First, Write(Place), Risk);
}

/// The block that \p Next runs if the condition of \p Around holds.
static const clang::Stmt *blockUnder(CodeContext &Stage, const Statement &Next,
                                     StringRef Around) {
  const auto *Choice = clang::dyn_cast<clang::IfStmt>(Next.Node);
  if (!Choice || !clang::isa<clang::CompoundStmt>(Choice->getThen()) ||
      Choice->getThen()->children().empty())
    return nullptr;
  const std::string Written = Stage.codeOf(*Choice->getCond());
  StringRef Test = Written;
  for (const StringRef Suffix :
       {" != nullptr", ".get_ptr()", ".initialized()", ".is_initialized()"})
    Test.consume_back(Suffix);
  return Around == "if (" + Test.str() + ")" ? Choice->getThen() : nullptr;
}

/// As where an unsigned bound keeps a check from ever firing.
static bool isWritten(CodeContext &Stage, const Remedy::Demand &Wanted) {
  const Tokens &Source = Stage.File.Source;
  return llvm::any_of(
      Stage.File.checksIn(Stage.spanOf(*Stage.Function.getBody())),
      [&](const CheckCall *Each) {
        const llvm::ArrayRef<Term> Sides = Each->operands();
        return Sides.size() == 2 &&
               relationOf(Each->Kind) == relationForOperator(Wanted.Operator) &&
               Source.oneLine(Sides[0].Range) == Wanted.Left &&
               StringRef(Source.oneLine(Sides[1].Range)).rtrim("UL") ==
                   StringRef(Wanted.Right).rtrim("UL");
      });
}

/// It must then stay after the checks of the rank.
static bool readsDimension(const Remedy::Demand &Wanted) {
  return llvm::is_contained(Wanted.Left + Wanted.Right, '[');
}

/// \p All up to the first that is no declaration, check or macro, and that no
/// `return` follows. An input is best refused before any work is done for it.
static llvm::ArrayRef<Statement> upToFirstWork(CodeContext &Stage,
                                               llvm::ArrayRef<Statement> All) {
  const Tokens &Source = Stage.File.Source;
  const Statement *First = &All.back();
  for (const Statement &Each : llvm::reverse(All.drop_back())) {
    if (holdsDirective(Stage.File, Each.Text) ||
        Source.anyOf(Each.Text,
                     [&](unsigned I) { return Source.is(I, "return"); }))
      break;
    if (!clang::isa<clang::DeclStmt, clang::NullStmt>(Each.Node) &&
        Stage.File.checksIn(Each.Text).empty() &&
        !Each.Node->getBeginLoc().isMacroID() &&
        !Source.is(Each.Text.Begin, "assert"))
      First = &Each;
  }
  return {All.begin(), First + 1};
}

/// Where the run of declarations begins that leads to the last of \p All. A
/// check does not part a variable from the code that it is made for.
static const Statement &startOfParagraph(CodeContext &Stage,
                                         llvm::ArrayRef<Statement> All) {
  const Tokens &Source = Stage.File.Source;
  const auto Leads = [&](const Statement &Each) {
    const StringRef Gap = Source.slice({Source[Each.Text.last()].Bytes.End,
                                        Source[Each.Text.End].Bytes.Begin});
    return clang::isa<clang::DeclStmt>(Each.Node) &&
           Source[Each.Text.Begin].StartsLine &&
           !holdsDirective(Stage.File, Each.Text) && Gap.count('\n') == 1;
  };
  while (All.size() > 1 && Leads(All[All.size() - 2]))
    All = All.drop_back();
  return All.back();
}

static Fix addChecks(CodeContext &Stage, const Remedy &Guard) {
  std::vector<Remedy::Demand> Demands = Guard.Demands;
  const std::vector<Statement> All =
      statementsUpTo(Stage, *Stage.Function.getBody(), Guard.Before);
  Statement Next = All.back();
  if (llvm::any_of(Demands, [&](const Remedy::Demand &Each) {
        return isWritten(Stage, Each);
      }))
    return Fix::withheld(
        "the function has such a check, which should be mended");
  const std::string Around = Demands.front().Around;
  if (StringRef(Around).contains("tensor :") &&
      clang::isa<clang::ForStmt, clang::CXXForRangeStmt>(Next.Node))
    return Fix::withheld("the guard belongs in this loop. " +
                         StringRef(Demands.front().Format).split(',').first);
  if (const clang::Stmt *Block = blockUnder(Stage, Next, Around);
      Block && Demands.back().Around == Around) {
    Next = statementsUpTo(Stage, *Block, 0).back();
    for (Remedy::Demand &Each : Demands)
      Each.Around.clear();
  } else {
    Next = startOfParagraph(Stage, llvm::any_of(Demands, readsDimension)
                                       ? llvm::ArrayRef(All)
                                       : upToFirstWork(Stage, All));
  }
  return insertBefore(
      Stage, Next,
      [&](const Site &Place) { return checksOf(Stage.File, Place, Demands); },
      "it adds a check");
}

/// The `U` of the first `Alloc<U>(Output` in \p Code.
static std::string typeAllocated(const Tokens &Source, Span Code,
                                 StringRef Output) {
  for (unsigned I = Code.Begin; I < Code.End; ++I)
    if (Source.is(I, "Alloc") && Source.is(I + 1, tok::less))
      for (unsigned Open = I + 2; Open < Code.End; ++Open)
        if (Source.is(Open, tok::l_paren)) {
          if (Source.is(Open + 1, Output))
            return Source.oneLine({I + 2, Open - 1});
          break;
        }
  return "";
}

static bool returnsForZero(CodeContext &Stage, const clang::Stmt &Code) {
  const auto *Choice = clang::dyn_cast<clang::IfStmt>(&Code);
  return Choice && !Choice->getElse() &&
         StringRef(Stage.codeOf(*Choice->getCond())).ends_with(" == 0") &&
         StringRef(Stage.codeOf(Code)).rtrim(" };").ends_with("return") &&
         !StringRef(Stage.codeOf(*Choice->getCond())).contains("size()");
}

static bool resizesOutput(const Tokens &Source, Span Code) {
  return Source.anyOf(Code, [&](unsigned I) {
    return Source.is(I, tok::arrow) &&
           lists("Resize ResizeAndAllocate set_meta set_lod ShareDataWith",
                 Source.spelling(I + 1));
  });
}

/// An early return follows what every call needs: the kernel's checks, its test
/// for an unwanted gradient, and the shaping and allocation of its outputs.
static Fix addEarlyReturn(CodeContext &Stage, const Remedy &Guard) {
  const Tokens &Source = Stage.File.Source;
  const clang::Stmt &Body = *Stage.Function.getBody();
  const std::vector<Statement> All = statementsUpTo(Stage, Body, Guard.Before);
  Remedy::Output Tested = Guard.Empty.front();
  std::vector<Remedy::Output> Unallocated = Guard.Empty;
  const Statement *Next = &All.front();
  for (const Statement &Each : llvm::drop_end(All)) {
    if (holdsDirective(Stage.File, Each.Text))
      break;
    const bool AlwaysRuns =
        clang::isa<clang::DeclStmt, clang::Expr>(Each.Node) &&
        !Source.anyOf(Each.Text, [&](unsigned I) {
          return lists("? && || {", Source.spelling(I));
        });
    const auto IsAllocated = [&](const Remedy::Output &Output) {
      return AlwaysRuns &&
             !typeAllocated(Source, Each.Text, Output.Name).empty();
    };
    const bool SkipsNull =
        llvm::is_contained({"if (!" + Tested.Name + ") return;",
                            "if (!" + Tested.Name + ") { return; }"},
                           Source.oneLine(Each.Text));
    if (SkipsNull || llvm::any_of(Unallocated, IsAllocated) ||
        resizesOutput(Source, Each.Text) ||
        !Stage.File.checksIn(Each.Text).empty())
      Next = &Each + 1;
    Tested.MayBeNull &= !SkipsNull && !IsAllocated(Tested);
    llvm::erase_if(Unallocated, IsAllocated);
  }
  // The output may have a shape there that is only for the work.
  const Span Whole = Stage.spanOf(Body);
  const bool IsReshaped =
      resizesOutput(Source, {Whole.Begin, Next->Text.Begin}) &&
      resizesOutput(Source, {Next->Text.Begin, Whole.End});
  if (llvm::any_of(Body.children(), [&](const clang::Stmt *Each) {
        return returnsForZero(Stage, *Each);
      }))
    return Fix::withheld("the kernel's own early return should test whether "
                         "the output is empty");
  const clang::FunctionTemplateDecl *Template =
      Stage.Function.getDescribedFunctionTemplate();
  const StringRef Context = Stage.Function.getParamDecl(0)->getName();
  const StringRef Type =
      Template && Template->getTemplateParameters()->size() == 2
          ? Template->getTemplateParameters()->getParam(0)->getName()
          : "";
  const auto HasOtherType = [&](const Remedy::Output &Each) {
    const std::string Own = typeAllocated(Source, Whole, Each.Name);
    return !Own.empty() && Own != (Each.Type.empty() ? Type : Each.Type);
  };
  if (Type.empty() || Context.empty() || IsReshaped ||
      llvm::any_of(Unallocated, HasOtherType))
    return Fix::withheld(
        "the kernel should return early, with an empty output");
  return insertBefore(
      Stage, *Next,
      [&](const Site &) {
        return earlyReturn(Context, Type, Tested, Unallocated);
      },
      "it returns early for an empty output");
}

Fix applyRemedy(CodeContext &Stage, const Remedy &Guard) {
  if (!Guard.Obstacle.empty())
    return Fix::withheld(Guard.Obstacle);
  return Guard.Empty.empty() ? addChecks(Stage, Guard)
                             : addEarlyReturn(Stage, Guard);
}

} // namespace paddle_tidy
