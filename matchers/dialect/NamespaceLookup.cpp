#include "matchers/dialect/NamespaceLookup.h"

#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclCXX.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/SmallPtrSet.h"

using namespace clang;

namespace paddle_tidy {

static DeclContextLookupResult lookup(const DeclContext &In, StringRef Name) {
  return In.getPrimaryContext()->lookup(
      &In.getParentASTContext().Idents.get(Name));
}

/// What \p Name means before `::` as a member of \p In.
static const NamedDecl *scopeNamed(const DeclContext &In, StringRef Name) {
  for (const NamedDecl *Found : lookup(In, Name)) {
    Found = Found->getUnderlyingDecl();
    if (const auto *Alias = dyn_cast<NamespaceAliasDecl>(Found))
      Found = Alias->getNamespace();
    if (const auto *Template = dyn_cast<ClassTemplateDecl>(Found))
      Found = Template->getTemplatedDecl();
    if (isa<NamespaceDecl, TypeDecl>(Found))
      return cast<NamedDecl>(Found->getCanonicalDecl());
  }
  return nullptr;
}

static const DeclContext *enter(const DeclContext &In, StringRef Name) {
  return dyn_cast_if_present<DeclContext>(scopeNamed(In, Name));
}

static bool declaresErrorTypes(const DeclContext &In) {
  const auto IsOwnFunction = [](const NamedDecl *Found) {
    return isa<FunctionDecl, FunctionTemplateDecl>(Found);
  };
  return llvm::any_of(lookup(In, "InvalidArgument"), IsOwnFunction);
}

/// Other libraries have an `errors::InvalidArgument` too. Paddle's stands
/// beside ErrorSummary.
static const NamespaceDecl *findErrors(const DeclContext &In,
                                       unsigned DepthLeft) {
  const auto *Errors =
      dyn_cast_if_present<NamespaceDecl>(scopeNamed(In, "errors"));
  if (Errors && declaresErrorTypes(*Errors) &&
      scopeNamed(*Errors->getParent(), "ErrorSummary"))
    return Errors;
  if (DepthLeft == 0)
    return nullptr;
  for (const Decl *Member : In.decls())
    if (const auto *Inner = dyn_cast<NamespaceDecl>(Member))
      if (!Inner->isStdNamespace())
        if (const NamespaceDecl *Found = findErrors(*Inner, DepthLeft - 1))
          return Found;
  return nullptr;
}

ErrorNamespace::ErrorNamespace(const ASTContext &Context)
    : Context(Context),
      Namespace(findErrors(*Context.getTranslationUnitDecl(), 3)) {
  for (const DeclContext *In = Namespace; In; In = In->getParent())
    if (const auto *Named = dyn_cast<NamespaceDecl>(In))
      if (!Named->isInline())
        Path.insert(Path.begin(), Named->getName());
}

std::vector<std::string> ErrorNamespace::types() const {
  std::vector<std::string> Names;
  for (const NamespaceDecl *Part : Namespace->redecls())
    for (const Decl *Member : Part->decls())
      if (const FunctionDecl *Function = Member->getAsFunction())
        Names.push_back(Function->getNameAsString());
  return Names;
}

/// Whether a using-directive of \p In brings in another \p Name than \p Meant.
static bool importsRival(const DeclContext &In, StringRef Name,
                         const NamedDecl *Meant,
                         llvm::SmallPtrSetImpl<const DeclContext *> &Seen) {
  if (!In.isFileContext() || !Seen.insert(In.getPrimaryContext()).second)
    return false;
  return llvm::any_of(In.getPrimaryContext()->using_directives(),
                      [&](const UsingDirectiveDecl *Directive) {
                        const NamespaceDecl *Imported =
                            Directive->getNominatedNamespace();
                        if (!Imported)
                          return false;
                        const NamedDecl *Rival = scopeNamed(*Imported, Name);
                        return (Rival && Rival != Meant) ||
                               importsRival(*Imported, Name, Meant, Seen);
                      });
}

ErrorNamespace::Reach
ErrorNamespace::reach(llvm::ArrayRef<StringRef> Spelling,
                      llvm::ArrayRef<std::string> From) const {
  llvm::SmallVector<const DeclContext *> Scopes{
      Context.getTranslationUnitDecl()};
  if (Spelling.front().empty()) {
    Spelling = Spelling.drop_front();
    From = {};
  }
  for (const std::string &Name : From)
    if (const DeclContext *Inner = enter(*Scopes.back(), Name))
      Scopes.push_back(Inner);

  const NamedDecl *First = nullptr;
  size_t Level = Scopes.size();
  while (!First && Level > 0)
    First = scopeNamed(*Scopes[--Level], Spelling.front());
  const auto *Meant = dyn_cast_if_present<DeclContext>(First);
  for (const StringRef Name : Spelling.drop_front())
    Meant = Meant ? enter(*Meant, Name) : nullptr;
  if (Meant && !Meant->Equals(Namespace))
    return Reach::Rival;
  llvm::SmallPtrSet<const DeclContext *, 8> Seen;
  if (!Meant ||
      llvm::any_of(llvm::drop_begin(Scopes, Level), [&](const DeclContext *In) {
        return importsRival(*In, Spelling.front(), First, Seen);
      }))
    return Reach::Misses;
  return Level == 0 && !From.empty() ? Reach::Global : Reach::Near;
}

} // namespace paddle_tidy
