#include "matchers/dialect/Wrappers.h"
#include "clang/Lex/Preprocessor.h"

namespace paddle_tidy {

static constexpr unsigned DeepestWrapper = 4;

static StringRef wordOf(const clang::Token &Part) {
  return Part.getIdentifierInfo() ? Part.getIdentifierInfo()->getName() : "";
}

/// Whether every use of the last parameter, the message, ends the arguments of
/// a call that takes one.
static bool passesMessageOn(const clang::MacroInfo &Wrapper, Macro Kind,
                            const clang::Preprocessor &Macros,
                            unsigned DepthLeft) {
  if (Wrapper.isObjectLike() && Wrapper.getNumTokens() == 1 &&
      macroNamed(wordOf(Wrapper.tokens().front())) == Kind)
    return true;
  const llvm::ArrayRef<clang::Token> Body = Wrapper.tokens();
  llvm::SmallVector<const clang::IdentifierInfo *> Open;
  bool IsPassed = false;
  for (size_t I = 1; I < Body.size() && !Wrapper.param_empty(); ++I) {
    if (Body[I].is(tok::l_paren))
      Open.push_back(Body[I - 1].getIdentifierInfo());
    else if (Body[I].is(tok::r_paren) && !Open.empty())
      Open.pop_back();
    if (Body[I].getIdentifierInfo() != Wrapper.params().back())
      continue;
    if (Open.empty() || !Open.back() || I + 1 == Body.size() ||
        !Body[I + 1].is(tok::r_paren))
      return false;
    const StringRef Callee = Open.back()->getName();
    const clang::MacroInfo *Inner = Macros.getMacroInfo(Open.back());
    // An own test may end in PADDLE_THROW or build the summary itself.
    IsPassed =
        macroNamed(Callee)
            ? macroNamed(Callee) == Kind || macroNamed(Callee) == Macro::Throw
            : Callee == "ErrorSummary" ||
                  (Inner && DepthLeft > 0 &&
                   passesMessageOn(*Inner, Kind, Macros, DepthLeft - 1));
    if (!IsPassed)
      return false;
  }
  return IsPassed;
}

static const clang::MacroInfo *definitionOf(StringRef Name,
                                            const Parse *Parsed) {
  return Parsed ? Parsed->Macros.getMacroInfo(
                      Parsed->Macros.getIdentifierInfo(Name))
                : nullptr;
}

bool mayWrap(StringRef Name, Macro Kind, const Parse *Parsed) {
  if (const clang::MacroInfo *Defined = definitionOf(Name, Parsed))
    return passesMessageOn(*Defined, Kind, Parsed->Macros, DeepestWrapper);
  const std::optional<Signature> Own = signatureOf(Name);
  return !Own || !Own->Streams;
}

static bool takesFormat(StringRef Name, const Parse *Parsed,
                        unsigned DepthLeft) {
  if (macroNamed(Name) || isErrorTypeName(Name) || Name == "ErrorSummary" ||
      Name.contains_insensitive("printf") ||
      Name.contains_insensitive("format"))
    return true;
  const clang::MacroInfo *Defined = definitionOf(Name, Parsed);
  if (!Defined || DepthLeft == 0)
    return false;
  const llvm::ArrayRef<clang::Token> Body = Defined->tokens();
  if (Defined->isObjectLike())
    return Body.size() == 1 &&
           takesFormat(wordOf(Body.front()), Parsed, DepthLeft - 1);
  llvm::SmallVector<StringRef> Open;
  for (size_t I = 1; I < Body.size() && !Defined->param_empty(); ++I) {
    if (Body[I].is(tok::l_paren))
      Open.push_back(wordOf(Body[I - 1]));
    else if (Body[I].is(tok::r_paren) && !Open.empty())
      Open.pop_back();
    if (Body[I].getIdentifierInfo() == Defined->params().back() &&
        !Open.empty() && takesFormat(Open.back(), Parsed, DepthLeft - 1))
      return true;
  }
  return false;
}

bool takesFormat(StringRef Name, const Parse *Parsed) {
  return definitionOf(Name, Parsed) &&
         takesFormat(Name, Parsed, DeepestWrapper);
}

bool mayStream(StringRef Name, const Parse *Parsed) {
  if (signatureOf(Name).value_or(Signature()).IsTypeAndText)
    return false;
  const clang::MacroInfo *Defined = definitionOf(Name, Parsed);
  return !Defined || ((Defined->isVariadic() || Defined->isObjectLike()) &&
                      !takesFormat(Name, Parsed));
}

} // namespace paddle_tidy
