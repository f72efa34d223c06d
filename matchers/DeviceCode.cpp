#include "matchers/DeviceCode.h"

#include "matchers/Outline.h"
#include "clang/AST/Attr.h"
#include "clang/AST/Decl.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace paddle_tidy {

static bool namesDeviceQualifier(const std::string &Code, Preprocessor &Macros,
                                 unsigned DepthLeft);

/// Reads every definition of the macro in its header, active or not.
static bool mayExpandToQualifier(StringRef Name, Preprocessor &Macros,
                                 unsigned DepthLeft) {
  const MacroInfo *Macro = Macros.getMacroInfo(Macros.getIdentifierInfo(Name));
  if (!Macro || Macro->isFunctionLike() || Macro->isBuiltinMacro())
    return false;
  const SourceManager &Sources = Macros.getSourceManager();
  StringRef Rest =
      Sources.getBufferData(Sources.getFileID(Macro->getDefinitionLoc()));
  const std::string Opening = ("define " + Name + " ").str();
  while (!(Rest = Rest.split(Opening).second).empty()) {
    size_t End = Rest.find('\n');
    while (End != StringRef::npos && Rest.take_front(End).rtrim().ends_with("\\"))
      End = Rest.find('\n', End + 1);
    if (namesDeviceQualifier(Rest.take_front(End).str(), Macros, DepthLeft))
      return true;
  }
  return false;
}

static bool namesDeviceQualifier(const std::string &Code, Preprocessor &Macros,
                                 unsigned DepthLeft) {
  const Tokens Words(Code);
  return Words.anyOf({0, Words.size()}, [&](unsigned I) {
    return Words.isName(I) &&
           (isDeviceQualifier(Words.spelling(I)) ||
            (DepthLeft > 0 &&
             mayExpandToQualifier(Words.spelling(I), Macros, DepthLeft - 1)));
  });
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

bool isDeviceFunction(const FunctionDecl &Function, Preprocessor &Macros) {
  const auto *Device = Function.getAttr<CUDADeviceAttr>();
  if (Function.hasAttr<CUDAGlobalAttr>() || (Device && !Device->isImplicit()))
    return true;
  constexpr unsigned DeepestMacro = 4;
  return llvm::any_of(Function.redecls(), [&](const FunctionDecl *Declared) {
    return namesDeviceQualifier(
        specifiersOf(*Declared, Macros.getSourceManager()), Macros,
        DeepestMacro);
  });
}

} // namespace paddle_tidy
