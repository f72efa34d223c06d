#include "matchers/ast/BuildVariants.h"

#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"

namespace paddle_tidy {

bool BuildVariants::varies(const clang::Decl &Declared, unsigned Offset) {
  const clang::SourceManager &Sources = Parsed.Context.getSourceManager();
  const auto [Id, At] =
      Sources.getDecomposedExpansionLoc(Declared.getLocation());
  if (Id.isInvalid() || Sources.isInSystemHeader(Declared.getLocation()))
    return false;
  const bool IsOwn = Sources.getFileEntryForID(Id) == Parsed.File;
  const std::vector<Branch> *Arms = &File.Preprocessing.branches();
  if (!IsOwn) {
    const StringRef Text = Sources.getBufferData(Id);
    const auto [Entry, IsNew] = OfHeader.try_emplace(Text.data());
    if (IsNew &&
        (Text.contains("#el") || Text.contains("# ") || Text.count("#if") > 1))
      Entry->second = Directives(Tokens(Text)).branches();
    Arms = &Entry->second;
  }
  return llvm::any_of(*Arms, [&, At = At](const Branch &Arm) {
    return Arm.HasAlternative && Arm.Bytes.contains(At) &&
           !(IsOwn && Arm.Bytes.contains(Offset));
  });
}

} // namespace paddle_tidy
