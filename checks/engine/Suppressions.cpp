#include "checks/engine/Suppressions.h"

#include "clang-tidy/NoLintDirectiveHandler.h"
#include "matchers/LlvmVersions.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Tooling/Core/Diagnostic.h"

namespace paddle_tidy {

struct Suppressions::Engine {
  explicit Engine(llvm::StringRef Text) : File("checked.cc", Text) {}

  clang::SourceManagerForFile File;
  clang::tidy::NoLintDirectiveHandler Handler;
};

Suppressions::Suppressions(llvm::StringRef Text)
    : State(Text.contains("NOLINT") ? std::make_unique<Engine>(Text)
                                    : nullptr) {}

Suppressions::~Suppressions() = default;

bool Suppressions::covers(llvm::StringRef Check, unsigned Offset) {
  if (!State)
    return false;
  const clang::SourceManager &Sources = State->File.get();
  llvm::SmallVector<clang::tooling::Diagnostic, 1> UnmatchedBlocks;
  return compat::withDiagnosticAt<clang::Diagnostic>(
      Sources.getDiagnostics(),
      Sources.getComposedLoc(Sources.getMainFileID(), Offset),
      [&](const clang::Diagnostic &At) {
        return State->Handler.shouldSuppress(
            clang::DiagnosticsEngine::Warning, At, Check, UnmatchedBlocks,
            /*AllowIO=*/true, /*EnableNoLintBlocks=*/true);
      });
}

} // namespace paddle_tidy
