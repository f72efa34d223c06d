#ifndef PADDLE_TIDY_CHECKS_PADDLECHECK_H
#define PADDLE_TIDY_CHECKS_PADDLECHECK_H

#include "checks/Rule.h"
#include "clang-tidy/ClangTidyCheck.h"

namespace paddle_tidy {

class TidySession;

/// Puts a rule into clang-tidy. The checks of one source file share a session,
/// so that each call is read once and gets one fix.
class PaddleCheck : public clang::tidy::ClangTidyCheck, public Rule {
public:
  PaddleCheck(StringRef Name, clang::tidy::ClangTidyContext *Context);

  void join(std::shared_ptr<TidySession> Shared);

  StringRef name() const override { return getID(); }
  bool
  isLanguageVersionSupported(const clang::LangOptions &Language) const override;
  void registerPPCallbacks(const clang::SourceManager &Sources,
                           clang::Preprocessor *Macros,
                           clang::Preprocessor *ModuleExpander) override;
  void registerMatchers(clang::ast_matchers::MatchFinder *Finder) override;
  void
  check(const clang::ast_matchers::MatchFinder::MatchResult &Result) override;
  void storeOptions(clang::tidy::ClangTidyOptions::OptionMap &Map) override;

private:
  std::shared_ptr<TidySession> Session;
  clang::Preprocessor *Macros = nullptr;
  std::string WrapperList;
  std::string RuleList;
};

} // namespace paddle_tidy

#endif
