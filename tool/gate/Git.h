#ifndef PADDLE_TIDY_TOOL_GATE_GIT_H
#define PADDLE_TIDY_TOOL_GATE_GIT_H

#include "tool/support/Paths.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"

namespace paddle_tidy::gate {

/// One file in git's raw diff. A side's blob is empty where it has no file, or
/// only a link or a submodule.
struct RawChange {
  std::string Path;
  std::string OldBlob;
  std::string NewBlob;
  bool IsLink = false;
  bool IsSubmodule = false;
};

using RawChanges = std::vector<RawChange>;

/// The checkout around the working directory. Only plumbing commands are used:
/// `git diff` would refresh the index.
class Repository {
public:
  static llvm::Expected<Repository> find();

  const std::string &top() const { return Top; }
  bool isShallow() const;

  /// Empty if \p Revision names no commit.
  std::string commitOf(StringRef Revision) const;
  /// The same, with an error that tells how to get the commit.
  llvm::Expected<std::string> resolve(StringRef Revision) const;
  /// HEAD, or the empty tree before the first commit.
  std::string head() const;
  /// The commits that a merge under way brings into HEAD.
  std::vector<std::string> merging() const;
  /// The best common ancestors of \p Commit and a merge of \p Tips.
  std::vector<std::string> mergeBases(StringRef Commit,
                                      llvm::ArrayRef<std::string> Tips) const;
  bool isAncestor(StringRef Older, StringRef Newer) const;
  /// The commit that a pull request into \p Branch is to be compared with.
  llvm::Expected<std::string> targetOfPullRequest(StringRef Branch) const;
  /// The default branch of the remote that changes go to, as `origin/develop`.
  llvm::Expected<std::string> defaultBranch() const;

  /// The sources, lists of operators, settings files and submodules in the
  /// output of a `diff-* -z --raw`.
  llvm::Expected<RawChanges>
  diff(std::initializer_list<StringRef> Command) const;
  /// The same among the files that git neither tracks nor ignores.
  llvm::Expected<std::vector<std::string>> untracked() const;
  /// The sources of \p Commit, or else those of the index that are checked out.
  llvm::Expected<std::vector<std::string>> tracked(StringRef Commit) const;
  /// The working tree's file has a new time, but the old text.
  bool isOnlyTouched(const RawChange &File) const;
  /// Gives each key of \p Blobs its text.
  llvm::Error readBlobs(llvm::StringMap<std::string> &Blobs) const;

private:
  explicit Repository(StringRef Top) : Top(Top) {}

  /// The one that changes go to.
  std::optional<std::string> mainRemote() const;
  std::string remedyFor(StringRef Revision) const;

  std::string Top;
};

} // namespace paddle_tidy::gate

#endif
