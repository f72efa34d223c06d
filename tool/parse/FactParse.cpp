#include "tool/parse/FactParse.h"

#include "matchers/ast/Purity.h"
#include "clang/AST/Decl.h"
#include "clang/Basic/DiagnosticLex.h"
#include "clang/Basic/SourceManager.h"

namespace paddle_tidy {

bool FactParse::needsBodyOf(const clang::Decl &Function, const ParseJob *Job,
                            std::optional<unsigned> Offset) {
  const auto *Plain = clang::dyn_cast<clang::FunctionDecl>(&Function);
  return (Offset && Job->Bodies.contains(*Offset)) ||
         (Plain && isWrittenAsGetter(*Plain));
}

void FactParse::HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                                 const clang::Diagnostic &Error) {
  // The text of a job may end inside an #if.
  if (!ShowErrors || Level < clang::DiagnosticsEngine::Error ||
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

} // namespace paddle_tidy
