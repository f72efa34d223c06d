#include "tool/gate/Change.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/support/Errors.h"
#include "tool/support/Escapes.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"

namespace paddle_tidy {

namespace fs = llvm::sys::fs;

void Change::dropAlike(
    llvm::function_ref<bool(StringRef Path, StringRef Old, StringRef New)>
        AreAlike) {
  llvm::StringSet<> Alike;
  for (const std::string &Path : After.Paths)
    if (llvm::binary_search(Before.Paths, Path))
      if (const TextFile New = readText(Path, After.Texts);
          New.Buffer &&
          AreAlike(Path, Before.Texts.at(Path), New.Buffer->getBuffer()))
        Alike.insert(Path);
  for (Version *Side : {&Before, &After})
    llvm::erase_if(Side->Paths,
                   [&](StringRef Path) { return Alike.contains(Path); });
}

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

/// Each side's operators are called as its own YAML declares them.
static bool isRead(StringRef Path) {
  return isSource(Path) || isOperatorList(Path);
}

/// Tells of a change that can hide a fault from the gate.
static void noteBlindSpot(const Repository &Git, const RawChange &File) {
  const std::string Name = plain(displayPath(File.Path));
  llvm::SmallString<256> Target;
  if (!isSource(File.Path)) {
    if (!isOperatorList(File.Path) && !Git.isOnlyTouched(File))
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

llvm::Expected<std::vector<Change>> readChanges(const Repository &Git,
                                                const Sides &Chosen) {
  const bool IsOnDisk = Chosen.Judged == Sides::WorkingTree;
  std::vector<std::string> Untracked;
  if (IsOnDisk)
    if (llvm::Error Wrong = Git.untracked().moveInto(Untracked))
      return Wrong;
  llvm::erase_if(Untracked, [&](StringRef Path) {
    const bool IsLink = fs::is_symlink_file(Path);
    noteBlindSpot(Git, {Path.str(), "", "", IsLink});
    return IsLink || !isSource(Path);
  });

  // Until readTexts, an overlay holds ids. An empty one hides a file.
  Overlay Judged;
  std::vector<Change> Changes(Chosen.Bases.size());
  llvm::StringMap<size_t> TimesChanged;
  for (auto [Base, Changed] : llvm::zip(Chosen.Bases, Changes)) {
    auto Files = diffSince(Git, Base.Id, Chosen);
    if (!Files)
      return Files.takeError();
    for (const RawChange &File : *Files) {
      if (++TimesChanged[File.Path] == Changes.size())
        noteBlindSpot(Git, File);
      if (!isRead(File.Path))
        continue;
      Changed.Before.Texts[File.Path] = File.OldBlob;
      if (!File.OldBlob.empty() && isSource(File.Path))
        Changed.Before.Paths.push_back(File.Path);
      if (!File.NewBlob.empty() && isSource(File.Path))
        Changed.After.Paths.push_back(File.Path);
      // A sparse checkout leaves some changed files in the index alone.
      const bool Exists = fs::exists(File.Path);
      if (File.NewBlob.empty() ? !IsOnDisk && Exists && !File.IsLink
                               : !IsOnDisk || !Exists)
        Judged[File.Path] = File.NewBlob;
    }
    for (const std::string &Path : Untracked) {
      Changed.Before.Texts.try_emplace(Path);
      Changed.After.Paths.push_back(Path);
    }
    llvm::sort(Changed.Before.Paths);
    llvm::sort(Changed.After.Paths);
  }
  // Neither side sees an edit that is only on disk, in a header or elsewhere.
  auto Edited = diffToDisk(Git, Chosen);
  if (!Edited)
    return Edited.takeError();
  for (const RawChange &File : *Edited)
    if (isRead(File.Path) && (!File.OldBlob.empty() || !File.IsLink))
      Judged.try_emplace(File.Path, File.OldBlob);

  std::vector<Overlay *> Overlays{&Judged};
  for (Change &Changed : Changes)
    Overlays.push_back(&Changed.Before.Texts);
  if (llvm::Error Wrong = readTexts(Git, Overlays))
    return Wrong;
  preferDisk(Judged);
  for (Change &Changed : Changes) {
    Changed.After.Texts = Judged;
    Changed.Before.Texts.insert(Judged.begin(), Judged.end());
    // Git also lists the files that were only touched.
    Changed.dropAlike([](StringRef, StringRef Old, StringRef New) {
      return sameLines(Old, New);
    });
  }
  return Changes;
}

} // namespace paddle_tidy
