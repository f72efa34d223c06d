#include "matchers/ast/BuildVariants.h"

#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Preprocessor.h"

namespace paddle_tidy {

/// Whether an arm of this file that only some builds have may give \p Name
/// another meaning at \p Offset.
bool BuildVariants::mayBeHidden(StringRef Name, unsigned Offset) const {
  const Tokens &Source = File.Source;
  return llvm::any_of(File.Preprocessing.branches(), [&](const Branch &Arm) {
    return Arm.Bytes.End <= Offset &&
           Source.anyOf({Source.firstAfter(Arm.Bytes.Begin),
                         Source.firstAfter(Arm.Bytes.End)},
                        [&](unsigned I) {
                          return Source.is(I, Name)
                                     ? Source.is(I - 1, "using") ||
                                           Source.is(I - 1, "struct") ||
                                           Source.is(I + 1, tok::semi)
                                     : Source.is(I, "using") &&
                                           Source.is(I + 1, "namespace");
                        });
  });
}

bool BuildVariants::varies(const clang::Decl &Declared, unsigned Offset) {
  // An #if may stand in the middle of a type.
  const clang::SourceLocation Name = Declared.getLocation();
  if (const auto *Alias = clang::dyn_cast<clang::TypedefNameDecl>(&Declared))
    return varies(Alias->getBeginLoc(), Alias->getEndLoc(), Offset) ||
           (!Parsed.Context.getSourceManager().isInSystemHeader(Name) &&
            mayBeHidden(Alias->getName(), Offset));
  return varies(clang::isa<clang::VarDecl, clang::FieldDecl>(Declared)
                    ? Declared.getBeginLoc()
                    : Name,
                Name, Offset);
}

bool BuildVariants::macroVaries(StringRef Name, unsigned Offset,
                                unsigned DepthLeft) {
  const clang::MacroInfo *Macro =
      Parsed.Macros.getMacroInfo(Parsed.Macros.getIdentifierInfo(Name));
  if (!Macro || Macro->isBuiltinMacro() || macroNamed(Name) || DepthLeft == 0)
    return false;
  // A number is a constant in every build.
  const bool IsLiteral =
      Macro->getNumTokens() == 1 && Macro->tokens().front().isLiteral();
  return (!IsLiteral && varies(Macro->getDefinitionLoc(),
                               Macro->getDefinitionLoc(), Offset)) ||
         llvm::any_of(Macro->tokens(), [&](const clang::Token &Part) {
           return Part.getIdentifierInfo() &&
                  macroVaries(Part.getIdentifierInfo()->getName(), Offset,
                              DepthLeft - 1);
         });
}

bool BuildVariants::varies(clang::SourceLocation First,
                           clang::SourceLocation Last, unsigned Offset) {
  const clang::SourceManager &Sources = Parsed.Context.getSourceManager();
  const auto [Id, At] = Sources.getDecomposedExpansionLoc(Last);
  const unsigned Begin = std::min(
      Sources.getDecomposedExpansionLoc(First.isValid() ? First : Last).second,
      At);
  if (Id.isInvalid() || Sources.isInSystemHeader(Last))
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
    return Arm.HasAlternative && Arm.Bytes.Begin <= At &&
           Begin < Arm.Bytes.End && !(IsOwn && Arm.Bytes.contains(Offset));
  });
}

} // namespace paddle_tidy
