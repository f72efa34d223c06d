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

bool mayWrap(StringRef Name, Macro Kind, const Parse *Parsed) {
  if (const clang::MacroInfo *Defined =
          Parsed ? Parsed->Macros.getMacroInfo(
                       Parsed->Macros.getIdentifierInfo(Name))
                 : nullptr)
    return passesMessageOn(*Defined, Kind, Parsed->Macros, DeepestWrapper);
  // These stream their arguments.
  return !llvm::is_contained({"PD_CHECK", "PD_THROW", "TORCH_CHECK"}, Name);
}

} // namespace paddle_tidy
