#include "matchers/lower/Lowerer.h"

#include "clang/AST/Attr.h"
#include "clang/Basic/SourceManager.h"

namespace paddle_tidy::model {

using clang::dyn_cast;
using clang::isa;

clang::PresumedLoc Lowerer::placeOf(clang::SourceLocation At) const {
  const clang::SourceManager &Sources = Context.getSourceManager();
  return Sources.getPresumedLoc(Sources.getFileLoc(At));
}

static void fillSpots(Node &Lowered, Spot At) {
  if (Lowered.At.Line != 0)
    return;
  Lowered.At = At;
  for (Node &Part : Lowered.Parts)
    fillSpots(Part, At);
}

Node Lowerer::placed(Node Lowered, clang::SourceLocation At,
                     clang::SourceRange Whole) const {
  if (Lowered.At.Line != 0)
    return Lowered;
  const clang::SourceManager &Sources = Context.getSourceManager();
  const auto OffsetOf = [&](clang::SourceLocation Token) {
    return Sources.getFileOffset(
        Sources.getFileLoc(Token.isValid() ? Token : At));
  };
  if (const clang::PresumedLoc Place = placeOf(At); Place.isValid()) {
    // A macro may put its arguments in any order.
    const auto [First, Last] =
        std::minmax({OffsetOf(Whole.getBegin()), OffsetOf(Whole.getEnd())});
    fillSpots(Lowered, {Place.getLine(), Place.getColumn(), First, Last});
  }
  return Lowered;
}

/// Without template arguments, and without namespaces that need not be written.
static std::string qualifiedName(const clang::NamedDecl &Declared) {
  std::string Name = Declared.getNameAsString();
  for (const clang::DeclContext *Around = Declared.getDeclContext(); Around;
       Around = Around->getParent())
    if (const auto *Named = dyn_cast<clang::NamedDecl>(Around);
        Named && Named->getIdentifier() && !Around->isInlineNamespace())
      Name.insert(0, Named->getName().str() + "::");
  return Name;
}

/// Stand-ins for Paddle's own headers are not, and nor is the model's library.
bool Lowerer::isForeign(const clang::Decl &Declared) const {
  const auto *Named = dyn_cast<clang::NamedDecl>(&Declared);
  const std::string Name = Named ? qualifiedName(*Named) : "";
  const StringRef Space = StringRef(Name).split("::").first;
  // What Paddle loads from another library.
  if (StringRef(Name).contains("::dynload::"))
    return true;
  if (llvm::is_contained({"paddle", "phi", "common", "model"}, Space))
    return false;
  return llvm::is_contained({"std", "Eigen", "google"}, Space) ||
         Declared.isImplicit() ||
         Context.getSourceManager().isInSystemHeader(Declared.getLocation());
}

static Symbol linkName(const clang::NamedDecl &Declared, bool IsForeign) {
  const std::string Name = qualifiedName(Declared);
  StringRef Rest = Name;
  // The model's library stands in a namespace beside what it replaces.
  Rest.consume_front("model::");
  // `::abs` is `std::abs`.
  return IsForeign && !Rest.contains("::") ? Symbol("std::" + Name)
                                           : Symbol(Rest);
}

static const clang::Decl &definitionOf(const clang::NamedDecl &Declared) {
  const clang::Decl *Found = nullptr;
  if (const clang::FunctionDecl *Function = Declared.getAsFunction()) {
    const clang::FunctionDecl *Pattern =
        Function->getTemplateInstantiationPattern();
    Found = (Pattern ? Pattern : Function)->getDefinition();
  } else if (const auto *Template =
                 dyn_cast<clang::ClassTemplateDecl>(&Declared)) {
    Found = Template->getTemplatedDecl()->getDefinition();
  } else if (const auto *Class = dyn_cast<clang::CXXRecordDecl>(&Declared)) {
    Found = Class->getDefinition();
  }
  return Found ? *Found : Declared;
}

Symbol Lowerer::mention(const clang::NamedDecl &Declared) {
  const bool IsForeign = isForeign(Declared);
  const Symbol Name = linkName(Declared, IsForeign);
  const clang::PresumedLoc Home = placeOf(definitionOf(Declared).getLocation());
  if (IsForeign || Home.isInvalid())
    return Name;
  const Symbol File(Home.getFilename());
  if (llvm::none_of(Mentions, [&](const Mention &Each) {
        return Each.Name == Name && Each.File == File;
      }))
    Mentions.push_back({Name, File});
  return Name;
}

void Lowerer::add(Definition::Kind What, const clang::NamedDecl &Declared,
                  Node Code) {
  Definition New;
  New.What = What;
  New.Code = placed(std::move(Code), Declared.getLocation());
  const auto *Class = dyn_cast<clang::CXXRecordDecl>(&Declared);
  const auto *Around =
      dyn_cast<clang::CXXRecordDecl>(Declared.getDeclContext());
  if (Class || Around)
    New.Owner = classType(Class ? *Class : *Around);
  if (isa<clang::CXXConstructorDecl>(Declared))
    New.Name = ConstructorName;
  else if (Around && !Class)
    New.Name = Symbol(Declared.getNameAsString());
  else
    New.Name = linkName(Declared, false);
  New.Slots = Slots.size();
  New.File = Symbol(placeOf(Declared.getLocation()).getFilename());
  New.IsPrivateToFile = !Declared.isExternallyVisible();
  New.Mentions = std::move(Mentions);
  Made.push_back(std::move(New));
}

Node Lowerer::generics(const clang::FunctionDecl &Function) {
  Node List = make(Op::Block);
  if (const auto *Fixed = Function.getTemplateSpecializationArgs())
    addArguments(List, Fixed->asArray());
  const clang::FunctionTemplateDecl *Template =
      Function.getDescribedFunctionTemplate();
  if (!Template)
    return List;
  for (const clang::NamedDecl *Each : *Template->getTemplateParameters()) {
    Node &Parameter = List.Parts.emplace_back(generic(*Each));
    if (const auto *OfType = dyn_cast<clang::TemplateTypeParmDecl>(Each);
        OfType && OfType->hasDefaultArgument())
      addArguments(Parameter, OfType->getDefaultArgument());
    if (const auto *OfValue = dyn_cast<clang::NonTypeTemplateParmDecl>(Each);
        OfValue && OfValue->hasDefaultArgument()) {
      addArguments(Parameter, OfValue->getDefaultArgument());
      // An `enable_if` may stand there.
      Parameter.Parts.push_back(type(OfValue->getType()));
    }
  }
  return List;
}

Node Lowerer::initializer(const clang::CXXCtorInitializer &Written) {
  if (const clang::FieldDecl *Field = Written.getAnyMember())
    return named(Op::InitField, Symbol(Field->getName()),
                 firstValue(Field->getType(), Written.getInit()));
  const clang::QualType Base = Written.getTypeSourceInfo()->getType();
  Node Call = firstValue(Base, Written.getInit());
  if (!Call.is(Op::Construct))
    return make(Op::Gap);
  Call.What = Op::InitBase;
  return Call;
}

Node Lowerer::function(const clang::FunctionDecl &Function) {
  Node Parameters = make(Op::Block);
  for (const clang::ParmVarDecl *Each : Function.parameters()) {
    const clang::Expr *Default = nullptr;
    if (Each->hasUninstantiatedDefaultArg())
      Default = Each->getUninstantiatedDefaultArg();
    else if (Each->hasDefaultArg() && !Each->hasUnparsedDefaultArg())
      Default = Each->getDefaultArg();
    Parameters.Parts.push_back(variable(*Each, nullptr));
    Parameters.Parts.back().Text = Symbol(Each->getName());
    Parameters.Parts.back().Parts[1] = borrowed(Default);
  }
  Node Body = make(Op::Block);
  if (const auto *Constructor = dyn_cast<clang::CXXConstructorDecl>(&Function))
    for (const clang::CXXCtorInitializer *Each : Constructor->inits())
      if (Each->isWritten())
        Body.Parts.push_back(
            placed(initializer(*Each), Each->getSourceLocation()));
  Body.Parts.push_back(Function.getBody() ? statement(Function.getBody())
                                          : make(Op::Gap));
  Node New = make(Op::Function, generics(Function), std::move(Parameters),
                  type(Function.getReturnType()), std::move(Body));
  if (const auto *Method = dyn_cast<clang::CXXMethodDecl>(&Function);
      Method && Method->isVirtual())
    New.Flags |= Node::IsLate;
  return New;
}

void Lowerer::defineFunction(const clang::FunctionDecl &Function) {
  if (Function.doesThisDeclarationHaveABody() && !Function.isDefaulted() &&
      !Function.isTemplateInstantiation())
    add(Definition::Kind::Function, Function, function(Function));
  else if (isa<clang::CXXMethodDecl>(Function) &&
           Function.getMinRequiredArguments() < Function.getNumParams())
    add(Definition::Kind::Defaults, Function, function(Function));
}

/// A run copies and drops an object field by field, and gives each field its
/// own memory. A class for which that is wrong stays unknown.
static bool isPlain(const clang::CXXRecordDecl &Class) {
  const auto RunsUnasked = [](const clang::CXXMethodDecl *Method) {
    const auto *Constructor = dyn_cast<clang::CXXConstructorDecl>(Method);
    const auto *Body =
        clang::dyn_cast_if_present<clang::CompoundStmt>(Method->getBody());
    return Method->isUserProvided() &&
           ((Constructor && Constructor->isCopyOrMoveConstructor()) ||
            Method->isCopyAssignmentOperator() ||
            (isa<clang::CXXDestructorDecl>(Method) &&
             !(Body && Body->body_empty())));
  };
  return !Class.isUnion() && llvm::none_of(Class.methods(), RunsUnasked) &&
         llvm::none_of(Class.fields(), [](const clang::FieldDecl *Each) {
           return Each->isBitField();
         });
}

void Lowerer::defineClass(const clang::CXXRecordDecl &Class) {
  if (!Class.isThisDeclarationADefinition() ||
      clang::isTemplateInstantiation(Class.getTemplateSpecializationKind()) ||
      !isPlain(Class))
    return;
  Node Contents = make(Op::Block);
  for (const clang::CXXBaseSpecifier &Base : Class.bases())
    Contents.Parts.push_back(type(Base.getType()));
  for (const clang::FieldDecl *Field : Class.fields())
    Contents.Parts.push_back(
        named(Op::Declare, Symbol(Field->getName()), type(Field->getType()),
              firstValue(Field->getType(), Field->getInClassInitializer())));
  add(Definition::Kind::Class, Class, std::move(Contents));
  for (const clang::Decl *Member : Class.decls())
    define(*Member);
}

void Lowerer::define(const clang::Decl &Declared) const {
  if (Declared.isImplicit())
    return;
  Lowerer Own(Context, Tokens, Made);
  if (const auto *Template = dyn_cast<clang::TemplateDecl>(&Declared)) {
    if (Template->getTemplatedDecl())
      define(*Template->getTemplatedDecl());
  } else if (const auto *Function = dyn_cast<clang::FunctionDecl>(&Declared)) {
    Own.defineFunction(*Function);
  } else if (const auto *Class = dyn_cast<clang::CXXRecordDecl>(&Declared)) {
    Own.defineClass(*Class);
  } else if (const auto *Alias = dyn_cast<clang::TypedefNameDecl>(&Declared)) {
    Own.add(Definition::Kind::Constant, *Alias,
            Own.type(Alias->getUnderlyingType()));
  } else if (const auto *Global = dyn_cast<clang::VarDecl>(&Declared)) {
    if (Global->hasInit())
      Own.add(Definition::Kind::Constant, *Global,
              make(Op::Construct, Own.type(Global->getType()),
                   Own.firstValue(Global->getType(), Global->getInit())));
  }
}

static void defineAllIn(const clang::DeclContext &Scope,
                        const clang::FileEntry &File, const Lowerer &Lower) {
  const clang::SourceManager &Sources =
      Scope.getParentASTContext().getSourceManager();
  for (const clang::Decl *Each : Scope.decls()) {
    if (Sources.getFileEntryForID(Sources.getFileID(
            Sources.getExpansionLoc(Each->getLocation()))) != &File)
      continue;
    if (isa<clang::NamespaceDecl, clang::LinkageSpecDecl>(Each))
      defineAllIn(*clang::cast<clang::DeclContext>(Each), File, Lower);
    else
      Lower.define(*Each);
  }
}

Unit lowerFile(clang::ASTContext &Context, const clang::FileEntry &File,
               const ParsedTokens &Tokens) {
  Unit Made;
  defineAllIn(*Context.getTranslationUnitDecl(), File,
              Lowerer(Context, Tokens, Made));
  return Made;
}

} // namespace paddle_tidy::model
