#include "checks/calls/MalformedCheck.h"
#include "checks/engine/PaddleCheck.h"
#include "checks/engine/Registry.h"
#include "checks/engine/TranslationUnit.h"
#include "clang-tidy/ClangTidyModule.h"
#include "matchers/LlvmVersions.h"
#include "clang/Basic/Version.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/CommandLine.h"

#include PADDLE_TIDY_MODULE_REGISTRY_H

namespace paddle_tidy {
static bool isGiven(StringRef Name) {
  const llvm::cl::Option *Flag = llvm::cl::getRegisteredOptions().lookup(Name);
  return Flag && Flag->getNumOccurrences() > 0;
}

/// The edits that ride on the note \p Index of \p Found. clang-tidy applies
/// none if two notes have some, but clang-apply-replacements, which
/// `run-clang-tidy -fix` calls, applies the first that is exported.
static llvm::ArrayRef<Edit> editsOfNote(const ReviewedFile &File,
                                        const Finding &Found, size_t Index) {
  const size_t FromLast = Found.notes().size() - 1 - Index;
  const std::vector<Option> &Options = Found.Remedy.options();
  if (Options.size() == 2 && FromLast > 0 && FromLast <= 2 &&
      !isGiven("export-fixes"))
    return Options[2 - FromLast].Edits;
  if (Found.Remedy.kind() == FixKind::Unsafe && FromLast == 0 &&
      (isGiven("fix-notes") || !isGiven("export-fixes")))
    return editsToShow(File.Findings, Found);
  return {};
}

namespace {
/// The checks of one source file. Each call is read once, and gets one fix from
/// them all.
struct Session {
  std::vector<PaddleCheck *> Checks;
  std::optional<std::vector<ReviewedFile>> Files;
};

/// Reports one check's share of its session to clang-tidy.
class ReportingCheck : public clang::tidy::ClangTidyCheck {
public:
  ReportingCheck(const CheckEntry &Entry,
                 clang::tidy::ClangTidyContext *Context,
                 std::shared_ptr<Session> Joined)
      : ClangTidyCheck(Entry.Name, Context),
        Check(Entry.Make(Entry.Name, Context)), Shared(std::move(Joined)) {
    Shared->Checks.push_back(Check.get());
  }

  bool isLanguageVersionSupported(
      const clang::LangOptions &Language) const override {
    return Language.CPlusPlus;
  }
  void storeOptions(clang::tidy::ClangTidyOptions::OptionMap &Map) override {
    Check->storeOptions(Map);
  }
  void registerPPCallbacks(const clang::SourceManager & /*Sources*/,
                           clang::Preprocessor *FileMacros,
                           clang::Preprocessor * /*Expander*/) override {
    Macros = FileMacros;
  }
  void registerMatchers(clang::ast_matchers::MatchFinder *Finder) override {
    Finder->addMatcher(clang::ast_matchers::translationUnitDecl(), this);
  }

  void
  check(const clang::ast_matchers::MatchFinder::MatchResult &Result) override {
    if (!Shared->Files)
      Shared->Files = reviewTranslationUnit(
          PaddleCheck::reviewerFor(Shared->Checks, whyMalformed),
          *Result.Context, *Macros);
    for (const ReviewedFile &File : *Shared->Files)
      for (const Finding &Found : File.Findings)
        if (Found.Check == getID())
          report(File, Found);
  }

private:
  /// Nothing unless it is in a file of the translation unit, as no YAML is.
  std::optional<clang::SourceLocation> locationOf(const Note &Said) const {
    const clang::SourceManager &Sources = Macros->getSourceManager();
    const auto File = Macros->getFileManager().getOptionalFileRef(Said.Path);
    const clang::FileID Id =
        File ? Sources.translateFile(*File) : clang::FileID();
    if (Id.isInvalid())
      return std::nullopt;
    return Sources.translateLineCol(Id, Said.Line, Said.Column);
  }

  void report(const ReviewedFile &File, const Finding &Found) {
    const auto At = [&](unsigned Offset) {
      return File.Start.getLocWithOffset(static_cast<int>(Offset));
    };
    const auto HintsOf = [&](llvm::ArrayRef<Edit> Edits) {
      llvm::SmallVector<clang::FixItHint> Hints;
      for (const Edit &Each : Edits)
        Hints.push_back(clang::FixItHint::CreateReplacement(
            clang::CharSourceRange::getCharRange(At(Each.Bytes.Begin),
                                                 At(Each.Bytes.End)),
            Each.Text));
      return Hints;
    };
    diag(At(Found.Bytes.Begin), "%0")
        << Found.Message
        << llvm::ArrayRef(HintsOf(Found.Remedy.kind() == FixKind::Safe
                                      ? editsToShow(File.Findings, Found)
                                      : llvm::ArrayRef<Edit>()));
    for (const auto &[Index, Each] : llvm::enumerate(Found.notes()))
      diag(locationOf(Each).value_or(At(Found.FaultOffset)), "%0",
           clang::DiagnosticIDs::Note)
          << Each.Message
          << llvm::ArrayRef(HintsOf(editsOfNote(File, Found, Index)));
    if (Found.Remedy.isPostponed())
      diag(At(Found.Bytes.Begin),
           "another fix wants the same code; run again after it",
           clang::DiagnosticIDs::Note);
  }

  std::unique_ptr<PaddleCheck> Check;
  std::shared_ptr<Session> Shared;
  clang::Preprocessor *Macros = nullptr;
};

class PaddleModule : public clang::tidy::ClangTidyModule {
public:
  void
  addCheckFactories(clang::tidy::ClangTidyCheckFactories &Factories) override {
    // A session lives as long as the checks of one source file.
    const auto Current = std::make_shared<std::weak_ptr<Session>>();
    for (const CheckEntry &Entry : AllChecks)
      if (Entry.Make)
        Factories.registerCheckFactory(
            Entry.Name,
            [Current, &Entry](StringRef /*Name*/,
                              clang::tidy::ClangTidyContext *Context) {
              std::shared_ptr<Session> Shared = Current->lock();
              if (!Shared)
                *Current = Shared = std::make_shared<Session>();
              return std::make_unique<ReportingCheck>(Entry, Context,
                                                      std::move(Shared));
            });
  }
};

} // namespace

/// Another version would load the module, and crash in its first check.
[[gnu::constructor(101)]] static void requireOwnVersion() {
  const std::string Version = clang::getClangFullVersion();
  const std::string Major =
      StringRef(Version).split("version ").second.split('.').first.str();
  if (Major == std::to_string(LLVM_VERSION_MAJOR))
    return;
  std::fprintf(stderr,
               "paddle-tidy: this module is for clang-tidy %d, not %s; run "
               "clang-tidy-%d, or the paddle-tidy program\n",
               LLVM_VERSION_MAJOR, Major.c_str(), LLVM_VERSION_MAJOR);
  std::_Exit(2);
}

// NOLINTBEGIN(bugprone-throwing-static-initialization): how modules register.
static const clang::tidy::ClangTidyModuleRegistry::Add<PaddleModule>
    Registration("paddle-module", "Checks of PaddlePaddle's error messages.");
// NOLINTEND(bugprone-throwing-static-initialization)

} // namespace paddle_tidy
