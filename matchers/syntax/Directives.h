#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_DIRECTIVES_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_DIRECTIVES_H

#include "matchers/syntax/Tokens.h"
#include "llvm/ADT/SmallVector.h"

namespace paddle_tidy {

struct Directive {
  /// `define`, `ifdef` and so on.
  StringRef Keyword;
  Span Line;
};

struct Define {
  StringRef Name;
  /// A variadic macro's list ends in `__VA_ARGS__` or the pack's own name.
  llvm::SmallVector<StringRef, 4> Parameters;
  bool Variadic = false;
  /// The file takes it back with #undef.
  bool Undefined = false;
  Span Body;
};

/// One arm of an #if.
struct Branch {
  ByteRange Bytes;
  bool HasAlternative = false;
  /// Only CUDA's device pass compiles it.
  bool DevicePassOnly = false;
};

/// The preprocessor lines of a file, in every branch.
class Directives {
public:
  explicit Directives(const Tokens &Source);

  const std::vector<Directive> &all() const { return Lines; }
  const std::vector<Define> &defines() const { return Defines; }
  const std::vector<Branch> &branches() const { return Branches; }

  const Directive *lineAt(unsigned TokenIndex) const;
  const Define *defineAt(unsigned TokenIndex) const;
  const Define *find(StringRef Name) const;

private:
  void readBranches(const Tokens &Source);

  std::vector<Directive> Lines;
  std::vector<Define> Defines;
  std::vector<Branch> Branches;
};

} // namespace paddle_tidy

#endif
