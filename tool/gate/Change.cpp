#include "tool/gate/Change.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/support/Errors.h"
#include "tool/support/Escapes.h"
#include "llvm/Support/FileSystem.h"
#include <set>

namespace paddle_tidy::gate {

namespace fs = llvm::sys::fs;

static llvm::Expected<RawChanges>
diffSince(const Repository &Git, StringRef Base, const Sides &Chosen) {
  if (Chosen.Judged == Sides::Commit)
    return Git.diff({"diff-tree", "-z", "--raw", "-r", Base, Chosen.Tip, "--"});
  if (Chosen.Judged == Sides::Index)
    return Git.diff({"diff-index", "-z", "--raw", "--cached", Base, "--"});
  return Git.diff({"diff-index", "-z", "--raw", Base, "--"});
}

/// Where the disk may differ from the version that is judged.
static llvm::Expected<RawChanges> diffToDisk(const Repository &Git,
                                             const Sides &Chosen) {
  if (Chosen.Judged == Sides::Commit)
    return Git.diff({"diff-index", "-z", "--raw", Chosen.Tip, "--"});
  if (Chosen.Judged == Sides::Index)
    return Git.diff({"diff-files", "-z", "--raw"});
  return RawChanges();
}

static bool isListed(StringRef Path) {
  return isCodeOrFragment(Path) || isPython(Path);
}

/// Each side's operators are called as its own YAML declares them.
static bool isRead(StringRef Path) {
  return isListed(Path) || isOperatorList(Path);
}

/// Tells of a change that can hide a fault from the gate.
static void noteBlindSpot(const Repository &Git, const RawChange &File) {
  const std::string Name = plain(displayPath(File.Path));
  llvm::SmallString<256> Target;
  if (File.IsSubmodule) {
    printWarning("skipped " + Name +
                 ": the change moves this submodule, whose files are not "
                 "judged");
  } else if (!isSource(File.Path)) {
    if (!isRead(File.Path) && !Git.isOnlyTouched(File))
      llvm::errs() << "The change edits " << Name
                   << ", and is judged by the settings of the working tree.\n";
  } else if (File.IsLink &&
             (fs::real_path(File.Path, Target) || !isSource(Target) ||
              !isWithin(Target, Git.top()))) {
    printWarning("skipped " + Name +
                 ": it links to no source of this checkout");
  }
}

/// Git may store LF where the disk has CRLF.
static bool sameLines(StringRef Left, StringRef Right) {
  const auto WithLineFeeds = [](StringRef Text) {
    return llvm::join(llvm::split(Text, "\r\n"), "\n");
  };
  return Left == Right || WithLineFeeds(Left) == WithLineFeeds(Right);
}

/// A fix must be made for the bytes on the disk.
static void preferDisk(Overlay &Texts) {
  for (auto Entry = Texts.begin(); Entry != Texts.end();) {
    const TextFile Disk = readText(Entry->first);
    const bool IsSame =
        Disk.Buffer && sameLines(Disk.Buffer->getBuffer(), Entry->second);
    Entry = IsSame ? Texts.erase(Entry) : std::next(Entry);
  }
}

/// Puts the texts in place of the blobs' ids, all with one request to git.
static llvm::Error readTexts(const Repository &Git,
                             llvm::ArrayRef<Overlay *> Overlays) {
  llvm::StringMap<std::string> Blobs;
  for (const Overlay *Ids : Overlays)
    for (const std::string &Id : llvm::make_second_range(*Ids))
      if (!Id.empty())
        Blobs.try_emplace(Id);
  if (llvm::Error Wrong = Git.readBlobs(Blobs))
    return Wrong;
  for (Overlay *Ids : Overlays)
    for (std::string &Id : llvm::make_second_range(*Ids))
      Id = Blobs.lookup(Id);
  return llvm::Error::success();
}

using PathSet = std::set<std::string>;

/// Adds or removes \p Path, as \p Blob has it.
static void note(StringRef Path, StringRef Blob, PathSet &Sources) {
  if (!Blob.empty() && isListed(Path))
    Sources.emplace(Path);
  else
    Sources.erase(Path.str());
}

/// The judged version as far as the disk tells, with ids in place of texts.
static llvm::Error readJudged(const Repository &Git, const Sides &Chosen,
                              PathSet &Untracked, PathSet &Sources,
                              Overlay &Ids) {
  auto Tracked = Git.tracked(Chosen.Tip);
  if (!Tracked)
    return Tracked.takeError();
  Sources.insert(Tracked->begin(), Tracked->end());
  auto Others = Git.untracked();
  if (!Others)
    return Others.takeError();
  for (const std::string &Path : *Others) {
    const bool IsLink = fs::is_symlink_file(Path);
    if (Chosen.Judged == Sides::WorkingTree)
      noteBlindSpot(Git, {Path, "", "", IsLink});
    if (IsLink || !isRead(Path))
      continue;
    if (Chosen.Judged == Sides::WorkingTree)
      Untracked.insert(Path);
    else if (Sources.count(Path) == 0)
      Ids[Path] = "";
  }
  // Neither side sees an edit that is only on disk, in a header or elsewhere.
  auto Edited = diffToDisk(Git, Chosen);
  if (!Edited)
    return Edited.takeError();
  for (const RawChange &File : *Edited)
    if (isRead(File.Path) && (!File.OldBlob.empty() || !File.IsLink))
      Ids[File.Path] = File.OldBlob;
  return llvm::Error::success();
}

/// Git also lists the files that were only touched.
static bool differs(const std::string &Path, const Version &Old,
                    const Version &New) {
  const TextFile Now = readText(Path, New.Texts);
  return llvm::binary_search(Old.Sources, Path) !=
             llvm::binary_search(New.Sources, Path) ||
         !Now.Buffer || !sameLines(Old.Texts.at(Path), Now.Buffer->getBuffer());
}

llvm::Expected<Comparison> readChanges(const Repository &Git,
                                       const Sides &Chosen) {
  const bool IsOnDisk = Chosen.Judged == Sides::WorkingTree;
  Comparison Found{{}, std::vector<Comparison::Base>(Chosen.Bases.size())};
  // Until readTexts, an overlay holds ids.
  Overlay &Judged = Found.Judged.Texts;
  PathSet Untracked;
  PathSet Sources;
  if (llvm::Error Wrong = readJudged(Git, Chosen, Untracked, Sources, Judged))
    return Wrong;
  std::vector<Overlay *> Overlays{&Judged};
  llvm::StringMap<size_t> TimesChanged;
  for (auto [Named, Base] : llvm::zip(Chosen.Bases, Found.Bases)) {
    auto Files = diffSince(Git, Named.Id, Chosen);
    if (!Files)
      return Files.takeError();
    for (const RawChange &File : *Files) {
      if (++TimesChanged[File.Path] == Found.Bases.size())
        noteBlindSpot(Git, File);
      if (!isRead(File.Path) || File.IsSubmodule)
        continue;
      Base.Tree.Texts[File.Path] = File.OldBlob;
      note(File.Path, File.NewBlob, Sources);
      // A sparse checkout leaves some changed files in the index alone.
      const bool Exists = fs::exists(File.Path);
      if (File.NewBlob.empty() ? !IsOnDisk && Exists && !File.IsLink
                               : !IsOnDisk || !Exists)
        Judged[File.Path] = File.NewBlob;
    }
    for (const std::string &Path : Untracked)
      Base.Tree.Texts.try_emplace(Path);
    Overlays.push_back(&Base.Tree.Texts);
  }
  llvm::copy_if(Untracked, std::inserter(Sources, Sources.end()), isListed);
  Found.Judged.Sources.assign(Sources.begin(), Sources.end());
  for (Comparison::Base &Base : Found.Bases) {
    PathSet Old = Sources;
    for (const auto &[Path, Id] : Base.Tree.Texts) {
      note(Path, Id, Old);
      Base.Changed.push_back(Path);
    }
    Base.Tree.Sources.assign(Old.begin(), Old.end());
  }
  if (llvm::Error Wrong = readTexts(Git, Overlays))
    return Wrong;
  preferDisk(Judged);
  for (Comparison::Base &Base : Found.Bases) {
    llvm::erase_if(Base.Changed, [&](const std::string &Path) {
      return !differs(Path, Base.Tree, Found.Judged);
    });
    Base.Tree.Texts.insert(Judged.begin(), Judged.end());
  }
  return Found;
}

} // namespace paddle_tidy::gate
