#include "matchers/ast/DeviceCode.h"

#include "clang/AST/Attr.h"
#include "clang/AST/Decl.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace paddle_tidy {

static constexpr unsigned DeepestMacro = 4;

/// Reads every definition of a macro in its header, active or not.
bool DeviceCode::isQualifier(StringRef Name, unsigned DepthLeft) {
  const MacroInfo *Macro = Macros.getMacroInfo(Macros.getIdentifierInfo(Name));
  if (isDeviceQualifier(Name) || !Macro || Macro->isBuiltinMacro() ||
      DepthLeft == 0)
    return isDeviceQualifier(Name);
  if (const auto [Entry, IsNew] = KnownNames.try_emplace(Name); !IsNew)
    return Entry->second;
  const SourceManager &Sources = Macros.getSourceManager();
  StringRef Rest =
      Sources.getBufferData(Sources.getFileID(Macro->getDefinitionLoc()));
  const std::string Opening =
      ("define " + Name + (Macro->isFunctionLike() ? "(" : " ")).str();
  while (!(Rest = Rest.split(Opening).second).empty()) {
    size_t End = Rest.find('\n');
    while (End != StringRef::npos &&
           Rest.take_front(End).rtrim().ends_with("\\"))
      End = Rest.find('\n', End + 1);
    if (namesQualifier(Rest.take_front(End).str(), DepthLeft - 1))
      return KnownNames[Name] = true;
  }
  return false;
}

/// A macro call that ends before the code does has declared something else.
bool DeviceCode::namesQualifier(const std::string &Code, unsigned DepthLeft) {
  const Tokens Words(Code);
  return Words.anyOf({0, Words.size()}, [&](unsigned I) {
    if (!Words.isName(I) || standsAsValue(Words, I))
      return false;
    const MacroInfo *Macro =
        Macros.getMacroInfo(Macros.getIdentifierInfo(Words.spelling(I)));
    const bool IsClosedCall =
        DepthLeft == DeepestMacro && Macro && Macro->isFunctionLike() &&
        Words.skip(I + 1, Words.size() + 1) <= Words.size();
    return !IsClosedCall && isQualifier(Words.spelling(I), DepthLeft);
  });
}

bool DeviceCode::isMarked(const Scope &Around) {
  const auto [Entry, IsNew] = Known.try_emplace(&Around);
  if (IsNew && !Around.Head.empty() &&
      (Around.What == Scope::Kind::Function ||
       Around.What == Scope::Kind::Block))
    Entry->second =
        namesQualifier(File.Source.oneLine(Around.Head), DeepestMacro);
  return Entry->second;
}

bool DeviceCode::isMarkedAt(unsigned TokenIndex) {
  const Tokens &Source = File.Source;
  Span Statement{TokenIndex, TokenIndex};
  while (Statement.Begin > 0 &&
         !llvm::is_contained({tok::semi, tok::l_brace, tok::r_brace},
                             Source[Statement.Begin - 1].Kind) &&
         File.Preprocessing.lineAt(Statement.Begin - 1) ==
             File.Preprocessing.lineAt(TokenIndex))
    --Statement.Begin;
  return (!Statement.empty() &&
          namesQualifier(Source.oneLine(Statement), DeepestMacro)) ||
         llvm::any_of(File.Nesting.around(TokenIndex),
                      [&](const Scope *Around) { return isMarked(*Around); });
}

/// The text before the name in a declaration.
static std::string specifiersOf(const FunctionDecl &Declared,
                                const SourceManager &Sources) {
  const auto [File, Offset] =
      Sources.getDecomposedExpansionLoc(Declared.getLocation());
  if (File.isInvalid())
    return "";
  StringRef Before = Sources.getBufferData(File).take_front(Offset);
  Before = Before.substr(Before.find_last_of(";{}") + 1);
  // That cut may have left the tail of a comment or a directive in front.
  if (Before.contains('#'))
    Before = Before.substr(Before.rfind('#')).split('\n').second;
  return Before.str();
}

bool DeviceCode::isDeviceFunction(const FunctionDecl &Function) {
  const auto *Device = Function.getAttr<CUDADeviceAttr>();
  if (Function.hasAttr<CUDAGlobalAttr>() || (Device && !Device->isImplicit()))
    return true;
  const auto [Entry, IsNew] = Known.try_emplace(&Function);
  // The text of the definition is for isMarkedAt.
  if (IsNew)
    Entry->second =
        llvm::any_of(Function.redecls(), [&](const FunctionDecl *Declared) {
          return Declared != &Function &&
                 namesQualifier(
                     specifiersOf(*Declared, Macros.getSourceManager()),
                     DeepestMacro);
        });
  return Entry->second;
}

} // namespace paddle_tidy
