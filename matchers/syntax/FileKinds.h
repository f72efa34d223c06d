#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_FILEKINDS_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_FILEKINDS_H

#include "llvm/ADT/StringRef.h"

namespace paddle_tidy {

/// A C++ or CUDA source or header, by its name.
bool isCode(llvm::StringRef Path);
/// Also the files that C++ may include, but that are not checked themselves.
bool isCodeOrFragment(llvm::StringRef Path);
bool isPython(llvm::StringRef Path);
/// A file in any language that is checked.
bool isSource(llvm::StringRef Path);
/// A YAML file that may declare operators.
bool isOperatorList(llvm::StringRef Path);
/// It says which gradients get zeros, as those lists do not.
inline constexpr llvm::StringLiteral AutogradGenerator =
    "/paddle/fluid/eager/auto_code_generator/generator/codegen_utils.py";
/// Any file that is not known to be compiled on its own.
bool isHeader(llvm::StringRef Path);
bool isCuda(llvm::StringRef Path);
/// nvcc's device pass may read it, which holds for every header.
bool isCudaReachable(llvm::StringRef Path);
/// Its opening comment says that a program wrote it.
bool isGenerated(llvm::StringRef Path, llvm::StringRef Text);

} // namespace paddle_tidy

#endif
