#include "tool/config/Exclusion.h"

#include "tool/support/Paths.h"
#include "tool/support/WarnOnce.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

namespace fs = llvm::sys::fs;

static StringRef stemOf(StringRef Glob) {
  return Glob.take_front(Glob.find_first_of("*?[{\\"));
}

/// YAML folds the lines of most strings into one. A space was a line break if
/// the file has none there, and the word before it ends a line.
static std::string unfolded(StringRef List, StringRef Yaml) {
  std::string Lines;
  StringRef Last;
  for (const StringRef Word : llvm::split(List, ' ')) {
    const StringRef Next = Word.split('\n').first;
    const bool WasBreak =
        !Yaml.contains((Last + " " + Next).str()) &&
        llvm::any_of(llvm::split(Yaml, '\n'), [&](StringRef Line) {
          return Line.rtrim().ends_with(Last);
        });
    Lines += WasBreak ? '\n' : ' ';
    Lines += Word;
    Last = Word.substr(Word.rfind('\n') + 1);
  }
  return Lines;
}

/// At the commas that are neither escaped nor inside brackets or braces.
static std::vector<StringRef> splitAtCommas(StringRef Line) {
  std::vector<StringRef> Parts;
  size_t Begin = 0;
  for (size_t I = 0; I < Line.size(); ++I) {
    if (Line[I] == '\\') {
      ++I;
    } else if (Line[I] == '[' || Line[I] == '{') {
      I = std::min(Line.find(Line[I] == '[' ? ']' : '}', I), Line.size());
    } else if (Line[I] == ',') {
      Parts.push_back(Line.slice(Begin, I));
      Begin = I + 1;
    }
  }
  Parts.push_back(Line.substr(Begin));
  return Parts;
}

static std::vector<StringRef> entriesOf(StringRef List, StringRef Directory) {
  llvm::SmallVector<StringRef> Lines;
  llvm::SplitString(List, Lines, ";\n");
  std::vector<StringRef> Entries;
  for (const StringRef Line : Lines) {
    // A comma may also be part of a name.
    const StringRef Stem = stemOf(Line.trim());
    const StringRef Name = Stem.take_front(Stem.find('/', Stem.rfind(',')));
    if (Name.contains(',') && fs::exists(Directory + Name))
      Entries.push_back(Line);
    else
      llvm::append_range(Entries, splitAtCommas(Line));
  }
  return Entries;
}

/// As in git, `**/` stands for any number of directories, even none.
static std::string withOptionalDirectories(StringRef Glob) {
  std::string Result;
  for (const StringRef Part : llvm::split(Glob, '/'))
    Result += Part == "**" ? "{,*/}" : Part.str() + "/";
  return Glob == "**" || Glob.ends_with("/**")
             ? Result + "*"
             : StringRef(Result).drop_back().str();
}

llvm::Expected<std::vector<Exclusion>>
Exclusion::readAll(StringRef List, StringRef Yaml, StringRef Path,
                   llvm::StringSaver &Saver) {
  constexpr size_t MostAlternatives = 1024;
  std::vector<Exclusion> All;
  Exclusion Blank;
  Blank.SettingsPath = Saver.save(Path);
  Blank.Directory = Blank.SettingsPath.take_front(Path.rfind('/') + 1);
  for (const StringRef Entry :
       entriesOf(Saver.save(unfolded(List, Yaml)), Blank.Directory)) {
    StringRef Glob = Entry.trim().trim('/');
    Glob.consume_front("./");
    if (Glob.empty())
      continue;
    auto Plain = llvm::GlobPattern::create(Glob);
    if (!Plain)
      return failure(
          displayPath(Path) + ": invalid entry '" + Glob +
          "' in option 'Exclude': " + llvm::toString(Plain.takeError()));
    Exclusion &New = All.emplace_back(Blank);
    New.Entry = Entry.trim();
    New.Stem = stemOf(Glob);
    New.Readings.push_back(std::move(*Plain));
    // Braces that list no alternatives are part of a name.
    if (auto Expanded = llvm::expectedToOptional(llvm::GlobPattern::create(
            Saver.save(withOptionalDirectories(Glob)), MostAlternatives)))
      New.Readings.push_back(std::move(*Expanded));
  }
  return All;
}

bool Exclusion::matches(StringRef Relative) const {
  return llvm::any_of(Readings, [&](const llvm::GlobPattern &Pattern) {
    return Pattern.match(Relative);
  });
}

bool Exclusion::covers(StringRef Path) const {
  if (!Path.consume_front(Directory))
    return false;
  for (; !Path.empty(); Path = llvm::sys::path::parent_path(Path))
    if (matches(Path))
      return true;
  return false;
}

bool Exclusion::matchesOnDisk() const {
  // Breadth first, as most entries name something near the top.
  std::vector<std::string> Open{Directory.str()};
  for (size_t I = 0; I < Open.size(); ++I) {
    std::error_code Unlisted;
    for (fs::directory_iterator Each(Open[I], Unlisted, false), End;
         !Unlisted && Each != End; Each.increment(Unlisted)) {
      const StringRef Name = StringRef(Each->path()).substr(Directory.size());
      if (matches(Name))
        return true;
      if ((Name.starts_with(Stem) || Stem.starts_with(Name)) &&
          llvm::sys::path::filename(Name) != ".git" &&
          fs::get_file_type(Each->path(), /*Follow=*/false) ==
              fs::file_type::directory_file)
        Open.push_back(Each->path());
    }
  }
  return false;
}

void Exclusion::warnIfIdle(llvm::ArrayRef<std::string> Known) const {
  if (llvm::none_of(Known, [&](StringRef Path) { return covers(Path); }) &&
      !matchesOnDisk())
    warnOnce(displayPath(SettingsPath) + ": '" + Entry +
             "' in option 'Exclude' matches nothing; " +
             (Entry.contains(' ') ? "separate the entries with ';'"
                                  : "an entry starts at that file's directory, "
                                    "or with '**/' at any depth"));
}

} // namespace paddle_tidy
