#ifndef PADDLE_TIDY_CHECKS_ENGINE_DEPENDENTS_H
#define PADDLE_TIDY_CHECKS_ENGINE_DEPENDENTS_H

#include "checks/engine/Finding.h"
#include "matchers/calls/Quotations.h"

namespace paddle_tidy {

/// A file with the findings in it.
struct FileToFix {
  StringRef Path;
  StringRef Text;
  llvm::MutableArrayRef<Finding> Findings;
};

bool hasSafeFix(llvm::ArrayRef<Finding> Findings);

/// Makes unsafe each fix that changes a message on which code may depend: a
/// code, a JSON text, or one that some of \p Quoted would no longer match.
/// \p Display spells a path for the user.
void spareDependents(llvm::ArrayRef<FileToFix> Files, const Quotations &Quoted,
                     llvm::function_ref<std::string(StringRef)> Display);

} // namespace paddle_tidy

#endif
