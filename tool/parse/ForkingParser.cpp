#include "tool/parse/ForkingParser.h"

#include "tool/parse/StandIns.h"
#include "tool/parse/TypeTables.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Decl.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"

#include "clang/Sema/Sema.h"
#include <unistd.h>

namespace paddle_tidy {

/// With so many, to grow a table once is cheaper than to risk it in each.
static constexpr size_t ManyJobs = 8;

namespace {

/// The main file includes one numbered step after another. The text of a step
/// is decided when the preprocessor opens it, so that is where the process can
/// fork, and each child goes on with other headers.
class ForkingParser : public clang::ASTFrontendAction {
public:
  ForkingParser(const ParseTree &Tree, Workers &Pool, ParseGoal &Goal)
      : Tree(Tree), Pool(Pool), Goal(Goal) {}

  std::optional<std::string> textOf(StringRef Path) {
    if (Path == virtualFile("main.cc"))
      return mainFile();
    if (Path.starts_with(virtualFile("step-")))
      return nextStep();
    if (auto Lean = standInForVendored(Path);
        Lean && usesBuiltInLibrary(getCompilerInstance().getInvocation()))
      return Lean;
    return standInFor(Path);
  }

  bool needsBodyOf(const clang::Decl &Function) const {
    if (!Target)
      return Goal.needsBodyOf(Function, Current ? Current->Job : nullptr,
                              std::nullopt);
    const clang::SourceManager &Sources =
        getCompilerInstance().getSourceManager();
    const auto [File, Offset] =
        Sources.getDecomposedExpansionLoc(Function.getLocation());
    return Goal.needsBodyOf(Function, Current->Job,
                            Sources.getFileEntryForID(File) == Target
                                ? std::optional(Offset)
                                : std::nullopt);
  }

  /// In a leaf: hands over the result and exits.
  void finishJob() const {
    if (!Current || !Current->Job)
      return;
    const ParseJob &Job = *Current->Job;
    clang::CompilerInstance &Compiler = getCompilerInstance();
    Goal.conclude(Job, {Compiler.getASTContext(), Compiler.getPreprocessor(),
                        Target, Job.Root == Job.Target});
    _exit(0);
  }

private:
  std::unique_ptr<clang::ASTConsumer>
  CreateASTConsumer(clang::CompilerInstance &Compiler,
                    StringRef /*File*/) override;

  std::string mainFile() const {
    std::string Text;
    for (unsigned Step = 0, Last = Tree.depth(); Step <= Last; ++Step)
      Text += includeLine(virtualFile("step-" + llvm::Twine(Step)));
    return Text;
  }

  std::string nextStep() {
    // For facts, the parse ends before templates are instantiated.
    if (!Goal.compiles())
      finishJob();
    else if (Current && Current->Job)
      return "";
    // Otherwise each child would do it again.
    else if (Current)
      getCompilerInstance().getSema().PerformPendingInstantiations();
    if (Current && Current->JobCount >= ManyJobs)
      makeRoomForTypes(getCompilerInstance().getASTContext());
    if (!Current)
      Current = &Tree;
    else if (const auto Child = Pool.branch(Current->Children.size()))
      Current = &Current->Children[*Child];
    else
      _exit(0);

    std::string Text;
    for (const StringRef Header : Current->Headers)
      Text += includeLine(Header);
    if (Current->Job) {
      Pool.submit(Current->Job->Id, "");
      pinTarget(*Current->Job);
      Goal.prepare(getCompilerInstance().getPreprocessor());
      for (const std::string &Macro : Current->Job->Macros)
        Text += "#define " + Macro + " 1\n";
      Text += includeLine(Current->Job->Root);
    }
    // The parser looks a token ahead; with this one it ends all declarations.
    return Text + ";\n";
  }

  /// The file on disk may have changed since it was lexed.
  void pinTarget(const ParseJob &Job) {
    clang::CompilerInstance &Compiler = getCompilerInstance();
    const auto File = Compiler.getFileManager().getOptionalFileRef(Job.Target);
    if (!File)
      return;
    Target = &File->getFileEntry();
    clang::SourceManager &Sources = Compiler.getSourceManager();
    if (!Sources.hasFileInfo(Target))
      Sources.overrideFileContents(*File, llvm::MemoryBuffer::getMemBufferCopy(
                                              (Job.Text + "\n;").str()));
  }

  const ParseTree &Tree;
  Workers &Pool;
  ParseGoal &Goal;
  const ParseTree *Current = nullptr;
  const clang::FileEntry *Target = nullptr;
};

class BodySkipper : public clang::ASTConsumer {
public:
  explicit BodySkipper(const ForkingParser &Parser) : Parser(Parser) {}

  bool shouldSkipFunctionBody(clang::Decl *Function) override {
    return !Parser.needsBodyOf(*Function);
  }

  void HandleTranslationUnit(clang::ASTContext & /*Context*/) override {
    Parser.finishJob();
  }

private:
  const ForkingParser &Parser;
};

std::unique_ptr<clang::ASTConsumer>
ForkingParser::CreateASTConsumer(clang::CompilerInstance &Compiler,
                                 StringRef /*File*/) {
  Compiler.getPreprocessor().SetSuppressIncludeNotFoundError(true);
  return std::make_unique<BodySkipper>(*this);
}

} // namespace

void parseGroups(const JobGroups &Groups, const Overlay &Texts, Workers &Pool,
                 ParseGoal &Goal, llvm::function_ref<void()> OnTick) {
  const std::optional<size_t> Index = Pool.branch(Groups.size(), OnTick);
  if (!Index)
    return;
  const auto &[Flags, Jobs] = Groups.begin()[*Index];
  const ParseTree Tree = buildParseTree(Jobs);
  ForkingParser Parser(Tree, Pool, Goal);
  runFrontend(
      std::make_shared<clang::CompilerInvocation>(*Flags), Texts,
      [&](StringRef Path) { return Parser.textOf(Path); }, Goal, Parser);
  _exit(1);
}

} // namespace paddle_tidy
