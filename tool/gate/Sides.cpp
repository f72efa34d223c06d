#include "tool/gate/Sides.h"

#include "tool/config/Settings.h"
#include "tool/gate/PreCommit.h"
#include "tool/support/Errors.h"
#include "tool/support/Escapes.h"

namespace paddle_tidy::gate {

static std::string shortId(StringRef Id) { return Id.take_front(10).str(); }

std::string Sides::describe() const {
  std::string Text = Judged == Index ? "the index" : "the working tree";
  if (Judged == Commit)
    Text = "commit " + shortId(Tip);
  llvm::ListSeparator And(" and");
  for (const Base &Each : Bases)
    Text += StringRef(And).str() + " with " + plain(Each.Name) + " (" +
            shortId(Each.Id) + ")";
  return Text;
}

std::vector<std::string> Sides::options() const {
  if (Judged == Index)
    return {"--staged"};
  std::vector<std::string> Words;
  for (const Base &Each : Bases)
    llvm::append_values(Words, "--base", Each.Revision);
  return Words;
}

/// Adds the merge bases of \p Revision and \p Tips, if it has any. Of two bases
/// in one line of history only the later stays, or a mended fault could return.
static llvm::Expected<bool> addMergeBases(const Repository &Git,
                                          StringRef Revision,
                                          llvm::ArrayRef<std::string> Tips,
                                          Sides &Chosen) {
  auto Commit = Git.resolve(Revision);
  if (!Commit)
    return Commit.takeError();
  const std::vector<std::string> Found = Git.mergeBases(*Commit, Tips);
  for (const std::string &Id : Found) {
    if (llvm::any_of(Chosen.Bases, [&](const Sides::Base &Other) {
          return Git.isAncestor(Id, Other.Id);
        }))
      continue;
    llvm::erase_if(Chosen.Bases, [&](const Sides::Base &Other) {
      return Git.isAncestor(Other.Id, Id);
    });
    Chosen.Bases.push_back(
        {Id, "its merge base with " + Revision.str(), Revision.str()});
  }
  return !Found.empty();
}

static llvm::Expected<Sides>
workingTreeSince(const Repository &Git, llvm::ArrayRef<std::string> Revisions) {
  if (Git.commitOf("HEAD").empty())
    return failure("there is no commit yet; use: paddle-tidy gate --staged");
  // A merge under way has already brought in the other side's commits.
  std::vector<std::string> Tips = Git.merging();
  Tips.emplace_back("HEAD");
  Sides Chosen{Sides::WorkingTree, "", {}};
  for (const std::string &Revision : Revisions) {
    auto IsRelated = addMergeBases(Git, Revision, Tips, Chosen);
    if (!IsRelated)
      return IsRelated.takeError();
    if (*IsRelated)
      continue;
    if (Git.isShallow())
      return failure("this shallow clone holds no merge base with '" +
                     Revision + "'; deepen it with: git fetch --unshallow");
    return failure("HEAD shares no history with '" + Revision +
                   "'; 'git branch -a' lists the branches to name in --base");
  }
  return Chosen;
}

static Sides indexSinceHead(const Repository &Git) {
  const char *Name = Git.commitOf("HEAD").empty() ? "the empty tree" : "HEAD";
  Sides Chosen{Sides::Index, "", {{Git.head(), Name}}};
  for (const std::string &Other : Git.merging())
    Chosen.Bases.push_back({Other, "the commit being merged"});
  return Chosen;
}

static llvm::Expected<Sides>
rangeOf(const Repository &Git, const PreCommitRun &Run, StringRef Upstream) {
  Sides Chosen{Sides::Commit, "", {}};
  if (llvm::Error Wrong = Git.resolve(Run.To).moveInto(Chosen.Tip))
    return Wrong;
  auto IsRelated = addMergeBases(Git, Run.From, Chosen.Tip, Chosen);
  if (!IsRelated)
    return IsRelated.takeError();
  // With no merge base, as in a shallow clone, pre-commit compares the ends.
  if (!*IsRelated)
    Chosen.Bases.push_back({Git.commitOf(Run.From), Run.From, Run.From});
  // A push also carries the commits of a merge or a rebase from upstream.
  if (Run.IsPush && !Upstream.empty())
    if (llvm::Error Wrong =
            addMergeBases(Git, Upstream, Chosen.Tip, Chosen).takeError())
      return Wrong;
  return Chosen;
}

static llvm::Expected<Sides> underPreCommit(const Repository &Git,
                                            const PreCommitRun &Run) {
  const bool HasRange = !Run.From.empty() && !Run.To.empty();
  if (!HasRange && Run.IsCommit)
    return indexSinceHead(Git);

  SettingsFinder SettingsFiles("");
  auto InForce = SettingsFiles.find(Git.top());
  if (!InForce)
    return InForce.takeError();
  std::string Upstream = (*InForce)->UpstreamBranch;
  if (!HasRange && !Run.TargetBranch.empty())
    if (llvm::Error Wrong =
            Git.targetOfPullRequest(Run.TargetBranch).moveInto(Upstream))
      return Wrong;
  std::string WhyNone;
  if (Upstream.empty())
    if (llvm::Error Wrong = Git.defaultBranch().moveInto(Upstream))
      WhyNone = llvm::toString(std::move(Wrong));
  if (HasRange)
    return rangeOf(Git, Run, Upstream);

  auto Staged =
      Git.diff({"diff-index", "-z", "--raw", "--cached", Git.head(), "--"});
  if (!Staged)
    return Staged.takeError();
  const bool IsStaged = !Staged->empty() && !Run.IsPush;
  if (Git.commitOf("HEAD").empty())
    return indexSinceHead(Git);
  // Nothing tells which files it was asked for, so all of the branch is judged.
  if (!Upstream.empty())
    return workingTreeSince(Git, Upstream);
  const std::string Problem =
      "pre-commit gave no range, and there is no upstream branch to compare "
      "with: " +
      WhyNone + "\nor set UpstreamBranch under CheckOptions in .paddle-tidy";
  if (!IsStaged)
    return failure(Problem);
  printWarning(Problem + "\nuntil then, what is committed is not judged");
  return workingTreeSince(Git, {"HEAD"});
}

llvm::Expected<Sides> chooseSides(const Request &Asked, const Repository &Git) {
  if (!Asked.Staged)
    return workingTreeSince(Git, Asked.Bases);
  if (const std::optional<PreCommitRun> Run = preCommitRun())
    return underPreCommit(Git, *Run);
  return indexSinceHead(Git);
}

} // namespace paddle_tidy::gate
