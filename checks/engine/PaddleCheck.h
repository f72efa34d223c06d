#ifndef PADDLE_TIDY_CHECKS_ENGINE_PADDLECHECK_H
#define PADDLE_TIDY_CHECKS_ENGINE_PADDLECHECK_H

#include "checks/engine/Reviewer.h"
#include "clang-tidy/ClangTidyCheck.h"

namespace paddle_tidy {

/// Only the program reads these, from the file that it shares with clang-tidy.
inline constexpr llvm::StringLiteral ProgramOptions[] = {"Exclude",
                                                         "UpstreamBranch"};

/// What all checks share: their options. A check derives from CallCheck or
/// CodeCheck.
class PaddleCheck : public clang::tidy::ClangTidyCheck {
public:
  PaddleCheck(StringRef Name, clang::tidy::ClangTidyContext *Context);

  void storeOptions(clang::tidy::ClangTidyOptions::OptionMap &Map) override;

  /// Runs \p Checks together. They must outlive it.
  static Reviewer reviewerFor(std::vector<PaddleCheck *> Checks,
                              MalformationTest WhyMalformed);

protected:
  /// An option that is off unless set. The mangled names of clang-tidy's own
  /// accessors of a bool differ between g++ and Clang.
  bool readFlag(StringRef Option) const;

  DialectOptions Dialect;
  Level Lowest = Level::Style;

private:
  virtual void enrol(Reviewer &Review) = 0;

  std::string WrapperList;
  std::string RuleList;
};

} // namespace paddle_tidy

#endif
