#ifndef PADDLE_TIDY_CHECKS_ENGINE_CODECHECK_H
#define PADDLE_TIDY_CHECKS_ENGINE_CODECHECK_H

#include "checks/engine/CodeContext.h"
#include "checks/engine/PaddleCheck.h"
#include "matchers/syntax/TextSearch.h"

namespace paddle_tidy {

/// A check of code: an ordinary clang-tidy check, with `registerMatchers` and
/// `check`. Its matchers run on the functions that it names from their text,
/// and see templates as written.
class CodeCheck : public PaddleCheck, public CodeRule {
public:
  using PaddleCheck::PaddleCheck;
  using MatchFinder = clang::ast_matchers::MatchFinder;

  void registerMatchers(MatchFinder *Finder) override = 0;
  void check(const MatchFinder::MatchResult &Result) override = 0;

protected:
  /// The function that `check` is called for.
  CodeContext &code() const { return *Current; }
  /// Takes the place of `diag`, so that the finding is suppressed, planned,
  /// cached and gated like any other.
  void report(const Site &Place, Fault Wrong) {
    Current->Report(Place, *this, std::move(Wrong));
  }
  template <typename... Arguments> void diag(Arguments...) = delete;
  void enrol(Reviewer &Review) override { Review.OfCode.push_back(this); }

private:
  StringRef name() const final { return getID(); }
  Level lowest() const final { return Lowest; }
  std::optional<clang::TraversalKind> getCheckTraversalKind() const override {
    return clang::TK_IgnoreUnlessSpelledInSource;
  }

  void judge(CodeContext &Code) final {
    if (!Matchers)
      registerMatchers(&Matchers.emplace());
    clang::ASTContext &Context = Code.Parsed.Context;
    const std::vector<clang::Decl *> Whole = Context.getTraversalScope();
    Context.setTraversalScope(
        {const_cast<clang::FunctionDecl *>(&Code.Function)});
    Current = &Code;
    Matchers->matchAST(Context);
    Context.setTraversalScope(Whole);
  }

  std::optional<MatchFinder> Matchers;
  CodeContext *Current = nullptr;
};

/// A check of code that also words some breaches, as a BreachCheck does.
class CodeAndBreachCheck : public CodeCheck, public BreachRule {
public:
  using CodeCheck::CodeCheck;

  Level highest() const override { return Level::Warning; }

private:
  const Rule &rule() const final { return *this; }
  void enrol(Reviewer &Review) final {
    CodeCheck::enrol(Review);
    Review.OfBreaches.push_back(this);
  }
};

} // namespace paddle_tidy

#endif
