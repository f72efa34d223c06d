#include "tool/gate/Git.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/support/Errors.h"
#include "tool/support/Escapes.h"
#include "tool/support/Process.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <unistd.h>

namespace paddle_tidy::gate {

static std::vector<std::string> linesOf(StringRef Text) {
  llvm::SmallVector<StringRef> Found;
  Text.split(Found, '\n', /*MaxSplit=*/-1, /*KeepEmpty=*/false);
  return {Found.begin(), Found.end()};
}

static bool concernsGate(StringRef Path) {
  return isOperatorList(Path) || isCodeOrFragment(Path) || isPython(Path) ||
         llvm::sys::path::filename(Path) == ".paddle-tidy";
}

llvm::Expected<Repository> Repository::find() {
  auto Top = runGit(workingDirectory(), {"rev-parse", "--show-toplevel"});
  if (!Top)
    return failure(llvm::toString(Top.takeError()) +
                   "\nthe gate needs a git checkout: cd into one, make one "
                   "with 'git init', or use 'paddle-tidy check'");
  return Repository(StringRef(*Top).rtrim('\n'));
}

bool Repository::isShallow() const {
  return askGit(Top, {"rev-parse", "--is-shallow-repository"}) == "true";
}

std::string Repository::commitOf(StringRef Revision) const {
  const std::string Commit =
      askGit(Top, {"rev-parse", "--verify", "--quiet", "--end-of-options",
                   (Revision + "^{commit}").str()});
  // Git also answers for the negation `^main`.
  return llvm::all_of(Commit, llvm::isHexDigit) ? Commit : "";
}

llvm::Expected<std::string> Repository::resolve(StringRef Revision) const {
  std::string Commit = commitOf(Revision);
  if (Commit.empty())
    return failure("unknown revision '" + Revision + "'; " +
                   remedyFor(Revision));
  return Commit;
}

std::string Repository::remedyFor(StringRef Revision) const {
  const std::string Name =
      Revision.take_front(Revision.find_first_of("~^")).str();
  if (Name.empty() || Revision.contains(".."))
    return "name a branch or commit, as in: --base origin/develop";
  if (!commitOf(Name).empty())
    return isShallow() ? "deepen the clone with: git fetch --unshallow"
                       : "see how far history goes with: git log " + Name;
  const auto [Remote, Branch] = StringRef(Name).split('/');
  if (!Branch.empty() &&
      llvm::is_contained(linesOf(askGit(Top, {"remote"})), Remote))
    return ("fetch it with: git fetch " + Remote + " " + Branch +
            ":refs/remotes/" + Name)
        .str();
  if (!Branch.empty())
    return ("if '" + Remote + "' is a remote, add it with: git remote add -f " +
            Remote + " URL")
        .str();
  return "fetch it with: git fetch " + mainRemote().value_or("origin") + " " +
         Name + (llvm::all_of(Name, llvm::isHexDigit) ? "" : ":" + Name);
}

std::string Repository::head() const {
  const std::string Commit = commitOf("HEAD");
  return Commit.empty()
             ? askGit(Top, {"hash-object", "-t", "tree", "/dev/null"})
             : Commit;
}

std::vector<std::string> Repository::merging() const {
  const TextFile Listed = readText(
      joinPath(Top, askGit(Top, {"rev-parse", "--git-path", "MERGE_HEAD"})));
  std::vector<std::string> Commits =
      linesOf(Listed.Buffer ? Listed.Buffer->getBuffer() : "");
  // Git writes that file only after its pre-merge-commit hook, which learns of
  // each commit from a variable.
  if (Commits.empty())
    for (char **Variable = environ; *Variable; ++Variable)
      if (StringRef Name = StringRef(*Variable).split('=').first;
          Name.consume_front("GITHEAD_"))
        Commits.emplace_back(Name);
  llvm::erase_if(Commits, [&](StringRef Commit) {
    return commitOf(Commit) != Commit || isAncestor(Commit, "HEAD");
  });
  return Commits;
}

std::vector<std::string>
Repository::mergeBases(StringRef Commit,
                       llvm::ArrayRef<std::string> Tips) const {
  std::vector<std::string> Bases;
  for (const std::string &Tip : Tips)
    llvm::append_range(
        Bases, linesOf(askGit(Top, {"merge-base", "--all", Commit, Tip})));
  return Bases;
}

bool Repository::isAncestor(StringRef Older, StringRef Newer) const {
  return !llvm::errorToBool(
      runGit(Top, {"merge-base", "--is-ancestor", Older, Newer}).takeError());
}

llvm::Expected<std::string>
Repository::targetOfPullRequest(StringRef Branch) const {
  // GitHub's merge may be of a newer commit of the branch than was checked out.
  const std::string Target = commitOf("HEAD^1");
  if (!Target.empty() && askGit(Top, {"log", "-1", "--format=%s"}) ==
                             "Merge " + commitOf("HEAD^2") + " into " + Target)
    return "HEAD^1";
  for (const StringRef Remote : {"upstream/", "origin/", ""})
    if (std::string Name = (Remote + Branch).str();
        !commitOf((Remote.empty() ? "refs/heads/" : "refs/remotes/") + Name)
             .empty())
      return Name;
  return failure("GITHUB_BASE_REF names the branch '" + Branch +
                 "', which this clone lacks; " +
                 remedyFor(("origin/" + Branch).str()));
}

std::optional<std::string> Repository::mainRemote() const {
  const std::vector<std::string> Remotes = linesOf(askGit(Top, {"remote"}));
  // Beside `upstream`, `origin` is a fork, which may hold the change already.
  for (const char *Usual : {"upstream", "origin"})
    if (llvm::is_contained(Remotes, Usual))
      return Usual;
  return Remotes.size() == 1 ? std::optional(Remotes.front()) : std::nullopt;
}

llvm::Expected<std::string> Repository::defaultBranch() const {
  const std::string Remote = mainRemote().value_or("");
  if (Remote.empty())
    return failure("no remote is named upstream or origin; add one with: git "
                   "remote add -f upstream URL");
  // Only a clone records the default, so a remote that was added has its
  // fork's.
  for (const std::string &Source : {Remote, std::string("origin")}) {
    const std::string Prefix = "refs/remotes/" + Source;
    const std::string Target = askGit(Top, {"symbolic-ref", Prefix + "/HEAD"});
    if (StringRef Branch = Target;
        Branch.consume_front(Prefix) &&
        !commitOf("refs/remotes/" + Remote + Branch.str()).empty())
      return Remote + Branch.str();
  }
  return failure("the default branch of '" + Remote +
                 "' is not known here; get it with: git fetch " + Remote +
                 " && git remote set-head " + Remote + " --auto");
}

llvm::Expected<RawChanges>
Repository::diff(std::initializer_list<StringRef> Command) const {
  auto Output = runGit(Top, Command);
  if (!Output)
    return Output.takeError();
  RawChanges Changes;
  for (StringRef Rest = *Output; !Rest.empty();) {
    StringRef Header;
    StringRef Path;
    std::tie(Header, Rest) = Rest.split('\0');
    std::tie(Path, Rest) = Rest.split('\0');
    // ":old-mode new-mode old-blob new-blob status"
    llvm::SmallVector<StringRef, 5> Fields;
    Header.drop_front().split(Fields, ' ');
    if (Fields.size() < 5)
      return failure("cannot read the output of git " + *Command.begin());
    const bool IsSubmodule = Fields[1] == "160000";
    // Git also lists a submodule whose own files are edited.
    if (IsSubmodule ? Fields[2] == Fields[3] ||
                          (Fields[3].starts_with("0000000000") &&
                           askGit(joinPath(Top, Path), {"rev-parse", "HEAD"}) ==
                               Fields[2])
                    : !concernsGate(Path))
      continue;
    if (Fields[4] == "U")
      return failure(plain(Path) +
                     " has a merge conflict; resolve it, then: git add " +
                     plain(Path));
    const auto BlobOf = [&](size_t Side) {
      return Fields[Side].starts_with("100") ? Fields[Side + 2].str() : "";
    };
    Changes.push_back({joinPath(Top, Path), BlobOf(0), BlobOf(1),
                       Fields[1] == "120000", IsSubmodule});
  }
  return Changes;
}

llvm::Expected<std::vector<std::string>> Repository::untracked() const {
  auto Output =
      runGit(Top, {"ls-files", "-z", "--others", "--exclude-standard"});
  if (!Output)
    return Output.takeError();
  std::vector<std::string> Paths;
  for (const StringRef Path : llvm::split(*Output, '\0'))
    if (concernsGate(Path))
      Paths.push_back(joinPath(Top, Path));
  return Paths;
}

llvm::Expected<std::vector<std::string>>
Repository::tracked(StringRef Commit) const {
  auto Output = Commit.empty()
                    ? runGit(Top, {"ls-files", "-z", "-t", "--stage"})
                    : runGit(Top, {"ls-tree", "-z", "-r", Commit});
  if (!Output)
    return Output.takeError();
  std::vector<std::string> Paths;
  for (const StringRef Line : llvm::split(*Output, '\0')) {
    // "H mode ...", where a sparse checkout has an S, or else "mode ...".
    auto [Header, Path] = Line.split('\t');
    Header.consume_front("H ");
    if (Header.starts_with("100") && (isCodeOrFragment(Path) || isPython(Path)))
      Paths.push_back((Top + "/" + Path).str());
  }
  return Paths;
}

bool Repository::isOnlyTouched(const RawChange &File) const {
  // Git gives zeros for a file that it would have to read.
  return !File.OldBlob.empty() &&
         StringRef(File.NewBlob).starts_with("0000000000") &&
         askGit(Top, {"hash-object", "--", File.Path}) == File.OldBlob;
}

llvm::Error Repository::readBlobs(llvm::StringMap<std::string> &Blobs) const {
  if (Blobs.empty())
    return llvm::Error::success();
  const std::string Wanted = llvm::join(Blobs.keys(), "\n") + "\n";
  // In a partial clone, cat-file fetches what is missing one blob at a time,
  // and pack-objects all at once. Its pack is of no use.
  if (!askGit(Top, {"config", "--get-regexp",
                    R"(^(remote\..*\.promisor|extensions\.partialclone)$)"})
           .empty())
    if (llvm::Error Wrong =
            runGit(Top, {"pack-objects", "--stdout", "-q", "--window=0"},
                   Wanted)
                .takeError())
      return failure("this partial clone cannot fetch the files to compare: " +
                     llvm::toString(std::move(Wrong)));
  auto Output = runGit(Top, {"cat-file", "--batch=%(objectsize)"}, Wanted);
  if (!Output)
    return Output.takeError();
  StringRef Rest = *Output;
  for (auto &Blob : Blobs) {
    size_t Size = 0;
    if (Rest.consumeInteger(10, Size) || !Rest.consume_front("\n"))
      return failure("git lacks the file with the id " + Blob.getKey() +
                     "; get it with: git fetch --refetch");
    Blob.second = Rest.take_front(Size);
    Rest = Rest.substr(Size + 1);
  }
  return llvm::Error::success();
}

} // namespace paddle_tidy::gate
