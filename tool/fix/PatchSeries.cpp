#include "tool/fix/PatchSeries.h"

#include "tool/fix/Diff.h"
#include "tool/support/AtomicWrite.h"
#include "tool/support/Errors.h"
#include "tool/support/Escapes.h"
#include "tool/support/Paths.h"
#include "tool/support/Process.h"
#include "tool/support/Resources.h"
#include "tool/support/WarnOnce.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <fmt/format.h>

namespace paddle_tidy {

namespace fs = llvm::sys::fs;

namespace {

/// What git knows of the files that the patches are to apply to.
class Checkout {
public:
  explicit Checkout(StringRef Top)
      : Listing(askGit(Top, {"ls-files", "-z", "--eol"})),
        Edited(askGit(Top, {"--no-optional-locks", "diff", "-z", "--name-only",
                            "HEAD", "--"})) {
    for (const StringRef Entry : llvm::split(Listing, '\0'))
      LineEnds[Entry.split('\t').second] = Entry.split('\t').first;
  }

  /// Git stores LF where the working tree has CRLF.
  bool convertsLineEnds(StringRef Path) const {
    const StringRef Ends = LineEnds.lookup(Path);
    return Ends.starts_with("i/lf") && Ends.contains("w/crlf") &&
           !isEdited(Path);
  }

  void warnIfUncommitted(StringRef Path) const {
    if (!Listing.empty() && (!LineEnds.contains(Path) || isEdited(Path)))
      warnOnce(Path.str() + " is not committed to this checkout as it is, so "
                            "git am will refuse its patch");
  }

private:
  bool isEdited(StringRef Path) const {
    return llvm::is_contained(llvm::split(Edited, '\0'), Path);
  }

  std::string Listing;
  std::string Edited;
  llvm::StringMap<StringRef> LineEnds;
};

/// One commit of the series.
struct Patch {
  /// From the top of the checkout.
  std::string Directory;
  std::string Diff;
  std::vector<std::string> Files;
  unsigned Lines = 0;
  std::map<std::string, unsigned> MendedByCheck;
  std::set<std::string> Risks;
  bool MendsErrors = false;
};

/// Some fixes of a file, and the text that they apply to.
struct Share {
  StringRef Path;
  std::string Text;
  std::vector<CallFix> Fixes;
  bool MendsErrors;

  std::vector<Edit> edits() const {
    std::vector<Edit> All;
    for (const CallFix &Fix : Fixes)
      llvm::append_range(All, Fix.Edits);
    return All;
  }
};

class SeriesPlanner {
public:
  SeriesPlanner(const Request &Asked, StringRef Top)
      : Asked(Asked), Top(Top), Git(Top) {}

  /// A file stays in one patch, unless it is too large for any.
  void add(const Share &File) {
    const StringRef Old = File.Text;
    const Lines OldLines(Old);
    const std::string Path =
        File.Path.drop_front(Top.rtrim('/').size() + 1).str();
    const std::string Directory = llvm::sys::path::parent_path(Path).str();
    const unsigned Whole = linesAdded(Old, OldLines, File.edits());
    const auto Begin = [&] {
      Patches.emplace_back().Directory = Directory;
      Patches.back().MendsErrors = File.MendsErrors;
    };
    if (Patches.empty() || Patches.back().Directory != Directory ||
        Patches.back().MendsErrors != File.MendsErrors ||
        Patches.back().Files.size() >= Asked.MaxFiles ||
        Patches.back().Lines + Whole > Asked.MaxLines)
      Begin();
    Git.warnIfUncommitted(Path);
    std::string Text = Old.str();
    std::vector<Edit> Part;
    unsigned PartLines = 0;
    const auto Finish = [&] {
      const std::string Diff = unifiedDiff(Path, Text, Part);
      Patches.back().Diff += Git.convertsLineEnds(Path)
                                 ? llvm::join(llvm::split(Diff, "\r\n"), "\n")
                                 : Diff;
      Patches.back().Files.push_back(llvm::sys::path::filename(Path).str());
      Patches.back().Lines += std::min(std::exchange(PartLines, 0), Whole);
      Text = applyEdits(Text, {0, static_cast<unsigned>(Text.size())},
                        std::exchange(Part, {}));
    };
    for (const CallFix &Fix : File.Fixes) {
      const unsigned Added = linesAdded(Old, OldLines, Fix.Edits);
      if (Whole > Asked.MaxLines && !Part.empty() &&
          PartLines + Added > Asked.MaxLines) {
        Finish();
        Begin();
      }
      if (Added > Asked.MaxLines)
        printWarning(displayPath(File.Path) + ":" +
                     llvm::Twine(OldLines.positionOf(Fix.Bytes.Begin).Line) +
                     ": one fix adds " + llvm::Twine(Added) +
                     " lines, so its patch exceeds --max-lines");
      // All that has been applied lies before this fix.
      const unsigned Shift = Text.size() - Old.size();
      for (const Edit &Each : Fix.Edits)
        Part.push_back(
            {{Each.Bytes.Begin + Shift, Each.Bytes.End + Shift}, Each.Text});
      PartLines += Added;
      describe(Fix);
    }
    Finish();
  }

  std::vector<Patch> Patches;

private:
  void describe(const CallFix &Fix) {
    for (const Finding *Found : Fix.Mended) {
      ++Patches.back().MendedByCheck[Found->Check];
      if (Found->Remedy.kind() == FixKind::Unsafe)
        Patches.back().Risks.insert(Found->Remedy.reason());
    }
  }

  const Request &Asked;
  StringRef Top;
  Checkout Git;
};

} // namespace

/// The fixes of the calls that have an error, and then the others.
static std::array<Share, 2> splitByLevel(const Revision &File) {
  const std::string Old = File.Before->Text.str();
  Share Errors{File.Before->Path, Old, {}, true};
  Share Others{File.Before->Path, "", {}, false};
  unsigned Shift = 0;
  for (CallFix &Fix : File.byCall()) {
    if (llvm::any_of(Fix.Mended, [](const Finding *Found) {
          return Found->Severity == Level::Error;
        })) {
      for (const Edit &Each : Fix.Edits)
        Shift += Each.Text.size() - (Each.Bytes.End - Each.Bytes.Begin);
      Errors.Fixes.push_back(std::move(Fix));
      continue;
    }
    Fix.Bytes = {Fix.Bytes.Begin + Shift, Fix.Bytes.End + Shift};
    for (Edit &Each : Fix.Edits)
      Each.Bytes = {Each.Bytes.Begin + Shift, Each.Bytes.End + Shift};
    Others.Fixes.push_back(std::move(Fix));
  }
  Others.Text =
      applyEdits(Old, {0, static_cast<unsigned>(Old.size())}, Errors.edits());
  return {std::move(Errors), std::move(Others)};
}

static std::string messageOf(const Patch &One) {
  std::string Message = "Mended by paddle-tidy:\n\n";
  for (const auto &[Check, Count] : One.MendedByCheck)
    Message += fmt::format("* {}, {} {}\n  {}\n", Check, Count,
                           Count == 1 ? "finding" : "findings",
                           checkSummary(Check).str());
  Message += One.Risks.empty()
                 ? "\nEvery check fires on the same inputs as before.\n"
                 : "\nSome fixes are unsafe, and need a closer look:\n\n";
  for (const std::string &Risk : One.Risks)
    Message += "* " + plain(utf8(Risk)) + "\n";
  Message += "\nFiles:\n\n";
  for (const std::string &File : One.Files)
    Message += "* " + plain(utf8(File)) + "\n";
  return Message;
}

static std::string mailOf(const Patch &One, size_t Number, size_t Total,
                          StringRef Author) {
  std::string Body = messageOf(One) + "---\n" + One.Diff;
  // `git am` strips the carriage returns from a plain mail.
  const bool IsEncoded = StringRef(Body).contains('\r');
  if (IsEncoded) {
    constexpr size_t LineLength = 76;
    const std::string Encoded = llvm::encodeBase64(std::exchange(Body, ""));
    for (size_t At = 0; At < Encoded.size(); At += LineLength)
      Body += Encoded.substr(At, LineLength) + '\n';
  }
  return fmt::format("From {} Mon Sep 17 00:00:00 2001\nFrom: {}\nSubject: "
                     "[PATCH {}/{}] {} error messages in {}\n"
                     "MIME-Version: 1.0\nContent-Type: text/plain; "
                     "charset=UTF-8\nContent-Transfer-Encoding: {}\n\n{}",
                     std::string(40, '0'), Author.str(), Number, Total,
                     One.MendsErrors ? "Fix wrong" : "Improve the",
                     One.Directory.empty() ? "the top directory"
                                           : plain(utf8(One.Directory)),
                     IsEncoded ? "base64" : "8bit", Body);
}

static std::string fileNameOf(const Patch &One, size_t Number, size_t Total) {
  constexpr size_t LongestStem = 80;
  std::string Stem =
      One.Directory.empty()
          ? "top"
          : StringRef(One.Directory).take_back(LongestStem).str();
  std::replace_if(
      Stem.begin(), Stem.end(),
      [](char Byte) { return !llvm::isAlnum(Byte) && Byte != '_'; }, '-');
  return fmt::format("{:0{}}-{}.patch", Number,
                     std::max<size_t>(4, std::to_string(Total).size()), Stem);
}

/// A patch of another series would be applied with this one.
static llvm::Error
checkNoOtherSeries(StringRef Directory,
                   const std::map<std::string, std::string> &Mails) {
  std::error_code Wrong;
  for (fs::directory_iterator Entry(Directory, Wrong), End;
       !Wrong && Entry != End; Entry.increment(Wrong)) {
    if (!StringRef(Entry->path()).ends_with(".patch"))
      continue;
    const auto Own = Mails.find(Entry->path());
    const TextFile Old = readText(Entry->path());
    if (Own == Mails.end() || !Old.Buffer ||
        Old.Buffer->getBuffer() != Own->second)
      return failure(
          displayPath(Entry->path()) +
          " belongs to another series; remove it, or name another directory");
  }
  return llvm::Error::success();
}

/// Where the names in the patches start: at the top of the files' checkout, or
/// else here.
static std::string topOf(llvm::ArrayRef<Revision> Revisions) {
  const std::string &Here = workingDirectory();
  const StringRef Start =
      Revisions.empty()
          ? StringRef(Here)
          : llvm::sys::path::parent_path(Revisions.front().Before->Path);
  const bool IsIgnored = !askGit(Start, {"check-ignore", Start}).empty();
  const std::string Top =
      IsIgnored ? "" : askGit(Start, {"rev-parse", "--show-toplevel"});
  return Top.empty() ? Here : Top;
}

llvm::Expected<size_t> writePatches(const Request &Asked,
                                    llvm::ArrayRef<Revision> Revisions) {
  const std::string Top = topOf(Revisions);
  std::multimap<StringRef, const Revision *> ByDirectory;
  for (const Revision &File : Revisions) {
    if (!isWithin(File.Before->Path, Top))
      return failure(displayPath(File.Before->Path) + " lies outside " + Top +
                     ", where the patches would apply");
    ByDirectory.emplace(llvm::sys::path::parent_path(File.Before->Path), &File);
  }
  SeriesPlanner Planner(Asked, Top);
  std::vector<Share> Shares;
  for (const auto &Entry : ByDirectory)
    llvm::append_range(Shares, splitByLevel(*Entry.second));
  for (const bool MendsErrors : {true, false})
    for (const Share &Each : Shares)
      if (Each.MendsErrors == MendsErrors && !Each.edits().empty())
        Planner.add(Each);

  const std::string Identity = askGit(Top, {"var", "GIT_AUTHOR_IDENT"});
  const std::string Author = Identity.empty()
                                 ? "paddle-tidy <paddle-tidy@localhost>"
                                 : Identity.substr(0, Identity.rfind('>') + 1);
  const std::string Directory = joinPath(workingDirectory(), Asked.Patches);
  const size_t Total = Planner.Patches.size();
  std::map<std::string, std::string> Mails;
  for (const auto &[Index, One] : llvm::enumerate(Planner.Patches))
    Mails[joinPath(Directory, fileNameOf(One, Index + 1, Total))] =
        mailOf(One, Index + 1, Total, Author);
  if (llvm::Error Wrong = checkNoOtherSeries(Directory, Mails))
    return Wrong;
  if (const std::error_code Wrong = fs::create_directories(Directory))
    return failure("cannot create " + Asked.Patches + ": " + Wrong.message());
  for (const auto &[Path, Mail] : Mails)
    if (llvm::Error Wrong = writeAtomically(Path, Mail))
      return failure("cannot write " + displayPath(Path) + ": " +
                     llvm::toString(std::move(Wrong)));
  return Total;
}

} // namespace paddle_tidy
