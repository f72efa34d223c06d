#include "tool/parse/ForkingParser.h"

#include "matchers/ast/Purity.h"
#include "tool/parse/StandIns.h"
#include "clang/AST/ASTConsumer.h"
#include "clang/AST/Decl.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendAction.h"
#include "clang/Lex/Preprocessor.h"

#include <unistd.h>

namespace paddle_tidy {

namespace {

/// The main file includes one numbered step after another. The text of a step
/// is decided when the preprocessor opens it, so that is where the process can
/// fork, and each child goes on with other headers.
class ForkingParser : public clang::ASTFrontendAction {
public:
  ForkingParser(const ParseTree &Tree, Workers &Pool, ParseHandler Handle)
      : Tree(Tree), Pool(Pool), Handle(Handle) {}

  std::optional<std::string> textOf(StringRef Path) {
    if (Path == virtualFile("main.cc"))
      return mainFile();
    if (Path.starts_with(virtualFile("step-")))
      return nextStep();
    return standInFor(Path);
  }

  bool needsBodyOf(const clang::Decl &Function) const {
    if (!Target)
      return false;
    const clang::SourceManager &Sources =
        getCompilerInstance().getSourceManager();
    const auto [File, Offset] =
        Sources.getDecomposedExpansionLoc(Function.getLocation());
    return Sources.getFileEntryForID(File) == Target &&
           Current->Job->Bodies.contains(Offset);
  }

  /// In a leaf: hands over the facts and exits. As a rule that happens before
  /// the end of the main file, where templates would be instantiated.
  void finishJob() const {
    if (!Current || !Current->Job)
      return;
    const ParseJob &Job = *Current->Job;
    clang::CompilerInstance &Compiler = getCompilerInstance();
    Handle(Job, {Compiler.getASTContext(), Compiler.getPreprocessor(), Target,
                 Job.Root == Job.Target});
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
    finishJob();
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
  ParseHandler Handle;
  const ParseTree *Current = nullptr;
  const clang::FileEntry *Target = nullptr;
};

class ErrorPrinter : public clang::DiagnosticConsumer {
public:
  explicit ErrorPrinter(bool Enabled) : Enabled(Enabled) {}

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Error) override {
    // The text of a job may end inside an #if.
    if (!Enabled || Level < clang::DiagnosticsEngine::Error ||
        Error.getID() == clang::diag::err_pp_unterminated_conditional)
      return;
    llvm::SmallString<256> Line;
    if (Error.hasSourceManager() && Error.getLocation().isValid()) {
      const clang::SourceManager &Sources = Error.getSourceManager();
      Line = Sources.getFileLoc(Error.getLocation()).printToString(Sources);
    }
    Line += ": error: ";
    Error.FormatDiagnostic(Line);
    // One write, as other workers print too.
    llvm::errs() << (Line += '\n');
  }

private:
  bool Enabled;
};

class BodySkipper : public clang::ASTConsumer {
public:
  explicit BodySkipper(const ForkingParser &Parser) : Parser(Parser) {}

  bool shouldSkipFunctionBody(clang::Decl *Function) override {
    const auto *Plain = clang::dyn_cast<clang::FunctionDecl>(Function);
    return !Parser.needsBodyOf(*Function) &&
           !(Plain && isWrittenAsGetter(*Plain));
  }
  /// Reached only when a syntax error ends the parse early.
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

void parseTree(const Invocation &Flags, const Overlay &Texts,
               const ParseTree &Tree, Workers &Pool, bool ShowErrors,
               ParseHandler Handle) {

  ForkingParser Parser(Tree, Pool, Handle);
  ErrorPrinter Errors(ShowErrors);
  runFrontend(
      Flags, Texts, [&](StringRef Path) { return Parser.textOf(Path); }, Errors,
      Parser);
  _exit(1);
}

} // namespace paddle_tidy
