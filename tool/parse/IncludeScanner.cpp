#include "tool/parse/IncludeScanner.h"

#include "matchers/operators/SlotSummary.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/parse/StandIns.h"
#include "tool/support/Encoding.h"
#include "tool/support/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

static StringRef takeWord(StringRef &Text) {
  Text = Text.ltrim(" \t");
  const StringRef Word =
      Text.take_while([](char B) { return llvm::isAlnum(B) || B == '_'; });
  Text = Text.drop_front(Word.size()).ltrim(" \t");
  return Word;
}

static StringRef skipBlanksAndComments(StringRef Text) {
  while (true) {
    Text = Text.ltrim();
    if (Text.starts_with("//"))
      Text = Text.split('\n').second;
    else if (Text.consume_front("/*"))
      Text = Text.split("*/").second;
    else
      return Text;
  }
}

/// The next line that starts with `#`. One inside a comment or raw string only
/// adds a needless dependency.
static StringRef skipToDirective(StringRef Text) {
  for (size_t Hash = Text.find('#'); Hash != StringRef::npos;
       Hash = Text.find('#', Hash + 1))
    if (Text.take_front(Hash).rtrim(" \t").ends_with("\n"))
      return Text.substr(Hash);
  return "";
}

/// Every run reads every header, so this looks at lines, not tokens.
static void scanDirectives(ScannedFile &File) {
  StringRef Rest = File.text();
  Rest.consume_front("\xEF\xBB\xBF");
  bool SawCode = false;
  int Depth = 0;
  StringRef Guard;
  for (unsigned Index = 0;; ++Index) {
    Rest = skipBlanksAndComments(Rest);
    if (!Rest.starts_with("#")) {
      SawCode = true;
      Rest = skipToDirective(Rest);
    }
    if (!Rest.consume_front("#"))
      return;
    const StringRef Keyword = takeWord(Rest);
    const StringRef Operand = takeWord(Rest);
    if (Keyword == "include") {
      const bool Quoted = Rest.starts_with("\"");
      File.HasComputedInclude |= !Operand.empty();
      if (Operand.empty() && (Quoted || Rest.starts_with("<")))
        File.Includes.push_back({Rest.slice(1, Rest.find_first_of("\">\n", 1)),
                                 Quoted, !SawCode && Depth == 0, SawCode,
                                 static_cast<unsigned>(File.Macros.size())});
    } else if (Keyword == "pragma") {
      File.Guarded |= Operand == "once" && Depth == 0;
    } else if (Keyword == "define" && Index == 1 && Operand == Guard) {
      File.Guarded = true;
      --Depth;
    } else if ((Keyword == "define" || Keyword == "undef") && !SawCode) {
      File.Macros.push_back(Operand);
    } else if (Keyword == "ifndef" && Index == 0) {
      Guard = Operand;
    }
    File.DefinesChecks |= Keyword == "define" && Operand == "PADDLE_THROW";
    Depth += Keyword.starts_with("if") - (Keyword == "endif");
    StringRef Line;
    do
      std::tie(Line, Rest) = Rest.split('\n');
    while (Line.rtrim().ends_with("\\"));
  }
}

const std::vector<WrittenRegistration> &ScannedFile::registrations() const {
  if (!Registrations)
    Registrations = registrationsIn(text());
  return *Registrations;
}

bool ScannedFile::concernsSlots() const {
  if (!ConcernsSlots)
    ConcernsSlots = mayConcernSlots(text());
  return *ConcernsSlots;
}

static bool isUnchanged(const ScannedFile &File) {
  llvm::sys::fs::file_status Now;
  return !llvm::sys::fs::status(File.Origin, Now) &&
         llvm::sys::fs::equivalent(Now, File.Status) &&
         Now.getSize() == File.Status.getSize() &&
         Now.getLastModificationTime() == File.Status.getLastModificationTime();
}

static std::shared_ptr<const ScannedFile> read(StringRef Path,
                                               const Overlay &Texts) {
  const auto File = std::make_shared<ScannedFile>();
  const std::string Origin = protoBehind(Path).value_or(Path.str());
  if (!llvm::sys::fs::status(Origin, File->Status) &&
      llvm::sys::fs::is_regular_file(File->Status))
    File->Origin = Origin;
  const bool IsReplaced = Texts.count(Path) != 0;
  if (const std::optional<std::string> Text = standInFor(Path)) {
    File->Buffer = llvm::MemoryBuffer::getMemBufferCopy(*Text);
  } else if (!File->Origin.empty() || IsReplaced) {
    // A .proto gets here only if it cannot be read.
    TextFile Read = IsReplaced ? readSource(Path, Texts)
                               : readSource(Origin, {}, File->Status.getSize());
    File->Buffer = std::move(Read.Buffer);
    File->Problem = std::move(Read.Problem);
  } else if (llvm::sys::fs::is_other(File->Status)) {
    File->Problem = displayPath(Path) + " is not a regular file";
  }
  if (File->Buffer) {
    File->Digest = digestOf(Path.str() + digestOf(File->text()));
    scanDirectives(*File);
  }
  return File;
}

static std::shared_ptr<const ScannedFile> readFromDisk(StringRef Path) {
  static llvm::StringMap<std::shared_ptr<const ScannedFile>> Known;
  std::shared_ptr<const ScannedFile> &File = Known[Path];
  if (!File || File->Origin != Path || !isUnchanged(*File))
    File = read(Path, {});
  return File;
}

const ScannedFile *IncludeScanner::scan(StringRef Path) {
  std::shared_ptr<const ScannedFile> &File = Files[Path];
  if (!File)
    File = Texts.count(Path) != 0 ? read(Path, Texts) : readFromDisk(Path);
  return File->Buffer ? File.get() : nullptr;
}

bool IncludeScanner::mayHold(StringRef Directory, StringRef Name) {
  const auto [First, Rest] = Name.split('/');
  if (First.empty() || Rest.empty() || Rest.contains(".."))
    return true;
  const auto [Entry, IsNew] =
      IsFolder.try_emplace(llvm::SmallString<256>{Directory, "/", First});
  if (IsNew) {
    const std::string Folder = joinPath(Directory, First);
    // Another version of the tree may have folders that the disk has not.
    const auto Other = Texts.lower_bound(Folder + "/");
    Entry->second = isWithin(Folder, VirtualRoot) ||
                    (Other != Texts.end() && isWithin(Other->first, Folder)) ||
                    llvm::sys::fs::exists(Folder);
  }
  return Entry->second;
}

StringRef IncludeScanner::problemWith(StringRef Path) const {
  const auto Entry = Files.find(Path);
  return Entry == Files.end() ? StringRef() : Entry->second->Problem;
}

bool IncludeScanner::isCurrent() const {
  return llvm::all_of(Files, [](const auto &Entry) {
    return Entry.second->Origin.empty() || isUnchanged(*Entry.second);
  });
}

const std::vector<std::string> &IncludeScanner::filesIn(StringRef Directory) {
  const auto [Entry, IsNew] = Listings.try_emplace(Directory);
  if (IsNew) {
    std::error_code Wrong;
    for (llvm::sys::fs::directory_iterator File(Directory, Wrong), End;
         !Wrong && File != End; File.increment(Wrong))
      if (isCode(File->path()))
        Entry->second.push_back(File->path());
    // Another version of the tree may have files that the disk has not.
    for (auto Other = Texts.lower_bound(Directory);
         Other != Texts.end() && StringRef(Other->first).starts_with(Directory);
         ++Other)
      if (isCode(Other->first) &&
          llvm::sys::path::parent_path(Other->first) == Directory)
        Entry->second.push_back(Other->first);
    llvm::sort(Entry->second);
    Entry->second.erase(llvm::unique(Entry->second), Entry->second.end());
  }
  return Entry->second;
}

} // namespace paddle_tidy
