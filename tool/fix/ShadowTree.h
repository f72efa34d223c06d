#ifndef PADDLE_TIDY_TOOL_FIX_SHADOWTREE_H
#define PADDLE_TIDY_TOOL_FIX_SHADOWTREE_H

#include "tool/support/Paths.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy {

/// A view of the file system in which some files have other texts, for
/// compilers that know no overlay. The directories above those files are real
/// ones; all else in them is a link to the original.
class ShadowTree {
public:
  explicit ShadowTree(std::string Root) : Root(std::move(Root)) {}

  llvm::Error setTexts(const Overlay &Texts);
  /// The absolute \p Path as the view has it.
  std::string shadowOf(llvm::StringRef Path) const;
  /// \p Text with every path of the view turned back.
  std::string unshadow(llvm::StringRef Text) const;

private:
  llvm::Error mirror(llvm::StringRef Directory);

  std::string Root;
  llvm::StringSet<> Mirrored;
  Overlay Written;
};

} // namespace paddle_tidy

#endif
