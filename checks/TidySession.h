#ifndef PADDLE_TIDY_CHECKS_TIDYSESSION_H
#define PADDLE_TIDY_CHECKS_TIDYSESSION_H

#include "checks/Reviewer.h"
#include "clang/Basic/SourceLocation.h"

namespace paddle_tidy {

/// What the checks of one translation unit share inside clang-tidy.
class TidySession {
public:
  struct ReviewedFile {
    clang::SourceLocation Start;
    std::vector<Finding> Findings;
  };

  void add(const Rule &Enabled) { Rules.push_back(&Enabled); }

  /// Reviews the source and its headers when first asked.
  const std::vector<ReviewedFile> &review(clang::ASTContext &Context,
                                          clang::Preprocessor &Macros);

private:
  std::vector<const Rule *> Rules;
  std::optional<std::vector<ReviewedFile>> Files;
};

} // namespace paddle_tidy

#endif
