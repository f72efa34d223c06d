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
  /// The first question fills it.
  llvm::SmallVector<clang::tooling::Diagnostic, 1> UnmatchedBlocks;
};

Suppressions::Suppressions(llvm::StringRef Text)
    : State(Text.contains("NOLINT") ? std::make_unique<Engine>(Text)
                                    : nullptr) {}

Suppressions::~Suppressions() = default;

bool Suppressions::covers(llvm::StringRef Check, unsigned Offset) {
  if (!State)
    return false;
  const clang::SourceManager &Sources = State->File.get();
  return compat::withDiagnosticAt<clang::Diagnostic>(
      Sources.getDiagnostics(),
      Sources.getComposedLoc(Sources.getMainFileID(), Offset),
      [&](const clang::Diagnostic &At) {
        return State->Handler.shouldSuppress(clang::DiagnosticsEngine::Warning,
                                             At, Check, State->UnmatchedBlocks,
                                             /*AllowIO=*/true,
                                             /*EnableNoLintBlocks=*/true);
      });
}

std::vector<Suppressions::Unmatched> Suppressions::unmatched() {
  std::vector<Unmatched> All;
  if (!State)
    return All;
  covers("", 0);
  for (const clang::tooling::Diagnostic &Each : State->UnmatchedBlocks)
    All.push_back({Each.Message.FileOffset, Each.Message.Message});
  llvm::sort(All, [](const Unmatched &Left, const Unmatched &Right) {
    return Left.Offset < Right.Offset;
  });
  return All;
}

} // namespace paddle_tidy
