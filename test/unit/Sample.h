#ifndef PADDLE_TIDY_TEST_UNIT_SAMPLE_H
#define PADDLE_TIDY_TEST_UNIT_SAMPLE_H

#include "matchers/calls/WrittenFile.h"
#include "rewriters/Edit.h"

namespace paddle_tidy {

/// Some code, read as text in a tree whose error types are `errors::`.
struct Sample {
  explicit Sample(std::string Code, StringRef Path = "sample.cc")
      : Text(std::move(Code)), File(Path, Tokens(Text), WrapperMacros()) {
    for (Call &Each : File.calls())
      Each.ErrorNamespace = "errors";
  }

  const CheckCall &check() const {
    return *File.Calls.front()->as<CheckCall>();
  }
  std::string after(llvm::ArrayRef<Edit> Edits) const {
    return applyEdits(Text, {0, static_cast<unsigned>(Text.size())}, Edits);
  }

  std::string Text;
  WrittenFile File;
};

} // namespace paddle_tidy

#endif
