#include "tool/gate/Git.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/support/Errors.h"
#include "tool/support/Paths.h"
#include "tool/support/Process.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

namespace paddle_tidy {

namespace fs = llvm::sys::fs;

namespace {

/// One file in git's raw diff. A side's blob is empty where it has no file, or
/// only a link or a submodule.
struct RawChange {
  std::string Path;
  std::string OldBlob;
  std::string NewBlob;
};

/// Only plumbing commands are used: `git diff` would refresh the index.
class Repository {
public:
  static llvm::Expected<Repository> find() {
    auto Top = runGit(workingDirectory(), {"rev-parse", "--show-toplevel"});
    if (!Top)
      return failure(llvm::toString(Top.takeError()) +
                     "\nthe gate needs a git checkout: cd into one, make one "
                     "with 'git init', or use 'paddle-tidy check'");
    return Repository(StringRef(*Top).rtrim('\n'));
  }

  llvm::Expected<std::string> mergeBase(StringRef Revision) const {
    const std::string Commit = commitOf(Revision);
    if (commitOf("HEAD").empty())
      return failure("there is no commit yet; use: paddle-tidy gate --staged");
    if (Commit.empty())
      return failure("unknown revision '" + Revision + "'; " +
                     remedyFor(Revision));
    // A merge under way has already brought in the other side's commits.
    const std::string Base =
        askGit(Top, {"merge-base", Commit, "HEAD", merging().value_or("HEAD")});
    if (!Base.empty())
      return Base;
    if (isShallow())
      return failure("this shallow clone holds no merge base with '" +
                     Revision + "'; deepen it with: git fetch --unshallow");
    return failure("HEAD shares no history with '" + Revision +
                   "'; 'git branch -a' lists the branches to name in --base");
  }

  const std::string &top() const { return Top; }

  std::optional<std::string> merging() const {
    const std::string Commit = commitOf("MERGE_HEAD");
    return Commit.empty() ? std::nullopt : std::optional(Commit);
  }

  /// HEAD, or the empty tree before the first commit.
  std::string head() const {
    const std::string Commit = commitOf("HEAD");
    return Commit.empty()
               ? askGit(Top, {"hash-object", "-t", "tree", "/dev/null"})
               : Commit;
  }

  llvm::Expected<std::vector<RawChange>>
  diff(std::initializer_list<StringRef> Command) const {
    auto Output = runGit(Top, Command);
    if (!Output)
      return Output.takeError();
    std::vector<RawChange> Changes;
    for (StringRef Rest = *Output; !Rest.empty();) {
      StringRef Header;
      StringRef Path;
      std::tie(Header, Rest) = Rest.split('\0');
      std::tie(Path, Rest) = Rest.split('\0');
      // ":old-mode new-mode old-blob new-blob status"
      llvm::SmallVector<StringRef, 5> Fields;
      Header.drop_front().split(Fields, ' ');
      if (Fields.size() < 5 || !isSource(Path))
        continue;
      if (Fields[4] == "U")
        return failure(
            Path + " has a merge conflict; resolve it, then: git add " + Path);
      const auto BlobOf = [&](size_t Side) {
        return Fields[Side].starts_with("100") ? Fields[Side + 2].str() : "";
      };
      Changes.push_back({joinPath(Top, Path), BlobOf(0), BlobOf(1)});
    }
    return Changes;
  }

  llvm::Error addUntracked(std::vector<std::string> &Paths) const {
    auto Output =
        runGit(Top, {"ls-files", "-z", "--others", "--exclude-standard"});
    if (!Output)
      return Output.takeError();
    for (const StringRef Path : llvm::split(*Output, '\0'))
      if (isSource(Path) && !fs::is_symlink_file(joinPath(Top, Path)))
        Paths.push_back(joinPath(Top, Path));
    return llvm::Error::success();
  }

  /// Reads one side of \p Changes into \p Texts.
  llvm::Error readBlobs(llvm::ArrayRef<RawChange> Changes,
                        std::string RawChange::*Side, Overlay &Texts) const {
    std::string Wanted;
    for (const RawChange &Each : Changes)
      if (!(Each.*Side).empty())
        Wanted += Each.*Side + '\n';
    if (Wanted.empty())
      return llvm::Error::success();
    auto Output = runGit(Top, {"cat-file", "--batch=%(objectsize)"}, Wanted);
    if (!Output)
      return Output.takeError();
    StringRef Rest = *Output;
    for (const RawChange &Each : Changes) {
      if ((Each.*Side).empty())
        continue;
      size_t Size = 0;
      if (Rest.consumeInteger(10, Size) || !Rest.consume_front("\n"))
        return failure("git lacks an old version of " + displayPath(Each.Path) +
                       "; get it with: git fetch --refetch");
      Texts[Each.Path] = Rest.take_front(Size);
      Rest = Rest.substr(Size + 1);
    }
    return llvm::Error::success();
  }

private:
  explicit Repository(StringRef Top) : Top(Top) {}

  std::string commitOf(StringRef Revision) const {
    return askGit(Top, {"rev-parse", "--verify", "--quiet", "--end-of-options",
                        (Revision + "^{commit}").str()});
  }

  bool isShallow() const {
    return askGit(Top, {"rev-parse", "--is-shallow-repository"}) == "true";
  }

  std::string remedyFor(StringRef Revision) const {
    const std::string Name =
        Revision.take_front(Revision.find_first_of("~^")).str();
    if (Name.empty())
      return "name a branch or commit, as in: --base origin/develop";
    if (!commitOf(Name).empty())
      return isShallow() ? "deepen the clone with: git fetch --unshallow"
                         : "see how far history goes with: git log " + Name;
    const std::string Remotes = askGit(Top, {"remote"});
    const auto [Remote, Branch] = StringRef(Name).split('/');
    if (!Branch.empty() &&
        llvm::is_contained(llvm::split(Remotes, '\n'), Remote))
      return ("fetch it with: git fetch " + Remote + " " + Branch +
              ":refs/remotes/" + Name)
          .str();
    if (!Branch.empty())
      return ("if '" + Remote +
              "' is a remote, add it with: git remote add -f " + Remote +
              " URL")
          .str();
    return "fetch it with: git fetch origin " + Name +
           (llvm::all_of(Name, llvm::isHexDigit) ? "" : ":" + Name);
  }

  std::string Top;
};

} // namespace

static llvm::Expected<Change> toChange(const Repository &Git,
                                       llvm::ArrayRef<RawChange> Changes) {
  Change Result;
  Result.Top = Git.top();
  for (const RawChange &Each : Changes) {
    if (!Each.OldBlob.empty())
      Result.Before.Paths.push_back(Each.Path);
    if (!Each.NewBlob.empty())
      Result.After.Paths.push_back(Each.Path);
  }
  if (llvm::Error Wrong =
          Git.readBlobs(Changes, &RawChange::OldBlob, Result.Before.Texts))
    return Wrong;
  return Result;
}

llvm::Expected<Change> changeSince(StringRef Revision) {
  auto Git = Repository::find();
  if (!Git)
    return Git.takeError();
  auto Base = Git->mergeBase(Revision);
  if (!Base)
    return Base.takeError();
  auto Changes = Git->diff({"diff-index", "-z", "--raw", *Base, "--"});
  if (!Changes)
    return Changes.takeError();
  auto Result = toChange(*Git, *Changes);
  if (!Result)
    return Result;
  // A sparse checkout leaves some changed files in the index alone.
  llvm::erase_if(*Changes,
                 [](const RawChange &Each) { return fs::exists(Each.Path); });
  if (llvm::Error Wrong =
          Git->readBlobs(*Changes, &RawChange::NewBlob, Result->After.Texts))
    return Wrong;
  if (llvm::Error Wrong = Git->addUntracked(Result->After.Paths))
    return Wrong;
  llvm::sort(Result->After.Paths);
  return Result;
}

llvm::Expected<Change> stagedChange() {
  auto Git = Repository::find();
  if (!Git)
    return Git.takeError();
  auto Staged =
      Git->diff({"diff-index", "-z", "--raw", "--cached", Git->head(), "--"});
  if (!Staged)
    return Staged.takeError();
  if (const std::optional<std::string> Other = Git->merging()) {
    auto Own =
        Git->diff({"diff-index", "-z", "--raw", "--cached", *Other, "--"});
    if (!Own)
      return Own.takeError();
    // A file that the merge takes over as it is adds nothing of ours.
    llvm::erase_if(*Staged, [&](const RawChange &Each) {
      return llvm::none_of(
          *Own, [&](const RawChange &Ours) { return Ours.Path == Each.Path; });
    });
  }
  auto Unstaged = Git->diff({"diff-files", "-z", "--raw"});
  if (!Unstaged)
    return Unstaged.takeError();
  auto Result = toChange(*Git, *Staged);
  if (!Result)
    return Result;
  // Neither side sees an edit that is not staged, in a header or elsewhere.
  Overlay &Index = Result->After.Texts;
  if (llvm::Error Wrong = Git->readBlobs(*Unstaged, &RawChange::OldBlob, Index))
    return Wrong;
  if (llvm::Error Wrong = Git->readBlobs(*Staged, &RawChange::NewBlob, Index))
    return Wrong;
  Result->Before.Texts.insert(Index.begin(), Index.end());
  return Result;
}

} // namespace paddle_tidy
