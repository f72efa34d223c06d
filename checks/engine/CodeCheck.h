#ifndef PADDLE_TIDY_CHECKS_ENGINE_CODECHECK_H
#define PADDLE_TIDY_CHECKS_ENGINE_CODECHECK_H

#include "checks/engine/CodeContext.h"
#include "checks/engine/PaddleCheck.h"
#include "matchers/syntax/TextSearch.h"
#include "llvm/ADT/StringSet.h"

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

  /// True once in each function for each \p Value, which needs but one guard.
  bool isFirstFor(StringRef Value) { return Values.insert(Value).second; }

private:
  StringRef name() const final { return getID(); }
  Level lowest() const final { return Lowest; }
  void enrol(Reviewer &Review) final { Review.OfCode.push_back(this); }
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
    Values.clear();
    Matchers->matchAST(Context);
    Context.setTraversalScope(Whole);
  }

  std::optional<MatchFinder> Matchers;
  CodeContext *Current = nullptr;
  llvm::StringSet<> Values;
};

} // namespace paddle_tidy

#endif
