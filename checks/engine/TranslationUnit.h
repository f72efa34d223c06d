#ifndef PADDLE_TIDY_CHECKS_ENGINE_TRANSLATIONUNIT_H
#define PADDLE_TIDY_CHECKS_ENGINE_TRANSLATIONUNIT_H

#include "checks/engine/Reviewer.h"
#include "clang/Basic/SourceLocation.h"

namespace paddle_tidy {

struct ReviewedFile {
  clang::SourceLocation Start;
  std::vector<Finding> Findings;
};

/// Reviews a source that clang-tidy has parsed, and its headers.
std::vector<ReviewedFile> reviewTranslationUnit(const Reviewer &Review,
                                                clang::ASTContext &Context,
                                                clang::Preprocessor &Macros);

} // namespace paddle_tidy

#endif
