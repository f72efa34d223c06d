#include "checks/PaddleCheck.h"

#include "checks/TidySession.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CommandLine.h"

namespace paddle_tidy {

static bool isName(StringRef Text, StringRef AlsoAllowed = "") {
  return !Text.empty() && llvm::all_of(Text, [&](char Byte) {
    return llvm::isAlnum(Byte) || Byte == '_' || AlsoAllowed.contains(Byte);
  });
}

/// clang-apply-replacements, which `run-clang-tidy -fix` calls, applies an
/// exported fix even if it rides on a note.
static bool mayOfferUnsafeFixes() {
  const auto IsGiven = [](StringRef Name) {
    const llvm::cl::Option *Flag =
        llvm::cl::getRegisteredOptions().lookup(Name);
    return Flag && Flag->getNumOccurrences() > 0;
  };
  return IsGiven("fix-notes") || !IsGiven("export-fixes");
}

PaddleCheck::PaddleCheck(StringRef Name, clang::tidy::ClangTidyContext *Context)
    : ClangTidyCheck(Name, Context),
      WrapperList(Options.getLocalOrGlobal("WrapperMacros", "")),
      RuleList(Options.getLocalOrGlobal("ErrorTypeRules", "")) {
  const auto ReadName = [&](StringRef Option, StringRef AlsoAllowed) {
    const StringRef Value =
        Options.getLocalOrGlobal(Option, "").trim().rtrim(AlsoAllowed);
    if (Value.empty() || isName(Value, AlsoAllowed))
      return Value.str();
    configurationDiag("invalid value '%0' for option '%1'; expected a name")
        << Value << Option;
    return std::string();
  };
  Dialect.ErrorNamespace = ReadName("ErrorNamespace", ":");
  Dialect.StatusMacro = ReadName("StatusMacro", "");
  for (const StringRef Entry : llvm::split(WrapperList, ';')) {
    const auto [Wrapper, Wrapped] = Entry.split('=');
    const std::optional<Macro> Kind = macroNamed(Wrapped.trim());
    if (Kind && isName(Wrapper.trim()))
      Dialect.Wrappers[Wrapper.trim()] = *Kind;
    else if (!Entry.trim().empty())
      configurationDiag("invalid entry '%0' in option 'WrapperMacros'; "
                        "expected one like MY_CHECK_EQ=PADDLE_ENFORCE_EQ")
          << Entry.trim();
  }
  for (const StringRef Line : llvm::split(RuleList, '\n')) {
    std::string Problem;
    if (std::optional<TypeRule> Rule = TypeRule::parse(Line, Problem))
      Dialect.TypeRules.push_back(std::move(*Rule));
    else if (!Line.trim().empty())
      configurationDiag("invalid rule '%0' in option 'ErrorTypeRules': %1")
          << Line.trim() << Problem;
  }
}

void PaddleCheck::join(std::shared_ptr<TidySession> Shared) {
  Session = std::move(Shared);
  Session->add(*this);
}

bool PaddleCheck::isLanguageVersionSupported(
    const clang::LangOptions &Language) const {
  return Language.CPlusPlus;
}

void PaddleCheck::registerPPCallbacks(const clang::SourceManager & /*Sources*/,
                                      clang::Preprocessor *FileMacros,
                                      clang::Preprocessor * /*Expander*/) {
  Macros = FileMacros;
}

void PaddleCheck::registerMatchers(clang::ast_matchers::MatchFinder *Finder) {
  Finder->addMatcher(clang::ast_matchers::translationUnitDecl(), this);
}

void PaddleCheck::check(
    const clang::ast_matchers::MatchFinder::MatchResult &Result) {
  for (const TidySession::ReviewedFile &File :
       Session->review(*Result.Context, *Macros)) {
    const auto At = [&](unsigned Offset) {
      return File.Start.getLocWithOffset(static_cast<int>(Offset));
    };
    for (const Finding &Found : File.Findings) {
      if (Found.Check != name())
        continue;
      std::vector<clang::FixItHint> Hints;
      Hints.reserve(Found.Edits.size());
      for (const Edit &Each : Found.Edits)
        Hints.push_back(clang::FixItHint::CreateReplacement(
            clang::CharSourceRange::getCharRange(At(Each.Bytes.Begin),
                                                 At(Each.Bytes.End)),
            Each.Text));
      const auto HintsIf = [&](bool Carries) {
        return llvm::ArrayRef(Hints).take_front(Carries ? Hints.size() : 0);
      };
      diag(At(Found.Bytes.Begin), "%0")
          << Found.Message << HintsIf(Found.Fix == FixKind::Safe);
      for (const Note &Each : Found.Notes)
        diag(At(Each.Offset), "%0", clang::DiagnosticIDs::Note)
            << Each.Text
            << HintsIf(Found.Fix == FixKind::Unsafe &&
                       &Each == &Found.Notes.back() && mayOfferUnsafeFixes());
      if (Found.Deferred)
        diag(At(Found.Bytes.Begin),
             "another fix wants the same code; run again after it",
             clang::DiagnosticIDs::Note);
    }
  }
}

void PaddleCheck::storeOptions(clang::tidy::ClangTidyOptions::OptionMap &Map) {
  Options.store(Map, "ErrorNamespace", Dialect.ErrorNamespace);
  Options.store(Map, "StatusMacro", Dialect.StatusMacro);
  Options.store(Map, "WrapperMacros", WrapperList);
  Options.store(Map, "ErrorTypeRules", RuleList);
}

} // namespace paddle_tidy
