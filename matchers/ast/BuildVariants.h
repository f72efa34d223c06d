#ifndef PADDLE_TIDY_MATCHERS_AST_BUILDVARIANTS_H
#define PADDLE_TIDY_MATCHERS_AST_BUILDVARIANTS_H

#include "matchers/ast/Parse.h"
#include <map>

namespace clang {
class Decl;
class SourceLocation;
} // namespace clang

namespace paddle_tidy {

/// Knows which declarations stand in one arm of an #if that has another. A
/// parse sees one build, and a fix must hold for all.
class BuildVariants {
public:
  BuildVariants(const WrittenFile &File, const Parse &Parsed)
      : File(File), Parsed(Parsed) {}

  /// Whether some build compiles the file's byte \p Offset without \p Declared.
  bool varies(const clang::Decl &Declared, unsigned Offset);

  /// The same for the macro \p Name, if it is one, and for those in its body.
  bool macroVaries(StringRef Name, unsigned Offset, unsigned DepthLeft = 4);

private:
  bool mayBeHidden(StringRef Name, unsigned Offset) const;
  bool varies(clang::SourceLocation First, clang::SourceLocation Last,
              unsigned Offset);

  const WrittenFile &File;
  const Parse &Parsed;
  /// By the start of a header's text.
  std::map<const char *, std::vector<Branch>> OfHeader;
};

} // namespace paddle_tidy

#endif
