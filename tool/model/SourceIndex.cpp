#include "tool/model/SourceIndex.h"

#include "matchers/link/Entries.h"
#include "matchers/syntax/FileKinds.h"
#include "matchers/syntax/Names.h"
#include "matchers/syntax/TextSearch.h"
#include "tool/support/Encoding.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy::model {

namespace path = llvm::sys::path;

StringRef SourceIndex::topOf(StringRef Path) {
  const size_t End = Path.rfind("/paddle/phi/");
  return End == StringRef::npos ? "" : Path.take_front(End);
}

/// The same, also for a file of `paddle/common`.
static StringRef topAbove(StringRef Path) {
  const size_t End = Path.rfind("/paddle/common/");
  return End == StringRef::npos ? SourceIndex::topOf(Path)
                                : Path.take_front(End);
}

bool SourceIndex::isOfCompiler(StringRef Path) {
  return holdsAny(Path, {"/paddle/cinn/", "/paddle/ir/", "/paddle/pir/"}) &&
         topAbove(Path).empty();
}

/// Paddle's runtime: its executors, allocators, plugins and communication.
/// They work on state that no run has, so their sources are not read.
static bool isOfRuntime(StringRef Path) {
  const StringRef Below = Path.rsplit("/paddle/phi/").second;
  if (Below.empty())
    return Path.contains("/paddle/fluid/");
  return !lists("common infermeta kernels", Below.split('/').first) &&
         path::parent_path(Below) != "core" &&
         !Below.starts_with("backends/gpu/");
}

/// Each device and each kind of tensor has folders of its own, whose files have
/// the same names.
static std::set<StringRef> variantsOf(StringRef Path) {
  std::set<StringRef> Found;
  const StringRef Below = Path.rsplit("/paddle/phi/").second;
  for (const StringRef Folder :
       llvm::make_range(path::begin(Below), path::end(Below)))
    if (lists("gpu gpudnn kps", Folder))
      Found.insert("gpu");
    else if (lists("cpu custom onednn selected_rows sparse spmd_rules strings "
                   "xpu",
                   Folder))
      Found.insert(Folder);
  if (isCuda(Path) || Path.ends_with(".cu.cc"))
    Found.insert("gpu");
  return Found;
}

bool SourceIndex::suits(StringRef Path, StringRef Source) {
  std::set<StringRef> Wanted = variantsOf(Source);
  if (Wanted.count("gpu") + Wanted.count("xpu") == 0)
    Wanted.insert("cpu");
  return llvm::all_of(variantsOf(Path),
                      [&](StringRef Each) { return Wanted.count(Each) != 0; });
}

/// By Paddle's style, a source first includes the header that it implements.
/// Sorting may have put that after those of other folders.
static StringRef stemOfHeader(const ScannedFile &Source, StringRef Path) {
  const auto Beside = llvm::find_if(Source.Includes, [&](const Include &Line) {
    return path::has_parent_path(Line.Name) &&
           path::parent_path(Path).ends_with(path::parent_path(Line.Name));
  });
  if (Beside != Source.Includes.end())
    return path::stem(Beside->Name);
  return Source.Includes.empty() ? ""
                                 : path::stem(Source.Includes.front().Name);
}

/// \p Rest follows a `DEFINE_`, as in `PHI_DEFINE_EXPORTED_bool(name, true`.
static std::string flagDefinedBy(StringRef Rest) {
  const auto [Macro, Arguments] = Rest.split('(');
  return lists("bool double int32 int64 uint32 uint64 string",
               Macro.substr(Macro.rfind('_') + 1))
             ? "FLAGS_" + Arguments.split(',').first.trim().str()
             : "";
}

static void addFilesBelow(const std::string &Root, std::set<std::string> &To) {
  std::error_code Wrong;
  for (llvm::sys::fs::recursive_directory_iterator
           Entry(Root, Wrong, /*follow_symlinks=*/false),
       End;
       !Wrong && Entry != End; Entry.increment(Wrong))
    if (isCode(Entry->path()))
      To.insert(Entry->path());
}

SourceIndex::Neighbourhood &SourceIndex::around(StringRef Path) {
  const StringRef Top = topOf(Path);
  const std::string Root =
      Top.empty() ? path::parent_path(Path).str() : (Top + "/paddle/phi").str();
  const auto [Entry, IsNew] = ByRoot.try_emplace(Root);
  Neighbourhood &Near = Entry->second;
  if (!IsNew)
    return Near;
  std::set<std::string> Files;
  if (Top.empty()) {
    const std::vector<std::string> &Listed = Scanner.filesIn(Root);
    Files.insert(Listed.begin(), Listed.end());
  } else {
    addFilesBelow(Root, Files);
    addFilesBelow(joinPath(Top, "paddle/common"), Files);
  }
  // Another version of the tree may have files that the disk has not.
  for (const std::string &Other : llvm::make_first_range(Texts))
    if (isCode(Other) && !Top.empty() && topAbove(Other) == Top)
      Files.insert(Other);
  Near.Files.assign(Files.begin(), Files.end());
  Encoder Inputs;
  for (const StringRef File : Near.Files) {
    Inputs.text(File);
    Near.ByStem[path::stem(File)].push_back(File);
    if (!Top.empty() && !isHeader(File))
      for (const WrittenRegistration &Each : registrationsOf(File)) {
        Near.Registrars[Each.Name].push_back(File);
        Inputs.text(Each.Name + Each.Backend + Each.Layout +
                    llvm::join(Each.Types, ","));
      }
    const ScannedFile *Scanned = isHeader(File) || isOfRuntime(File) ||
                                         path::stem(File).ends_with("_kernel")
                                     ? nullptr
                                     : Scanner.scan(File);
    if (!Scanned)
      continue;
    if (const StringRef Own = stemOfHeader(*Scanned, File);
        Own != path::stem(File) && !mayHoldEntries(Scanned->text())) {
      Near.ByStem[Own].push_back(File);
      Inputs.text(Own);
    }
    for (const StringRef Rest : textsAfter(Scanned->text(), "DEFINE_"))
      if (const std::string Name = flagDefinedBy(Rest);
          !Name.empty() && Near.Flags.try_emplace(Name, File).second)
        Inputs.text(Name + File.str());
    if (File.contains("/infermeta/") && variantsOf(File).empty())
      for (const StringRef Rest : textsAfter(Scanned->text(), "\nvoid "))
        if (const StringRef Name = Rest.split('(').first;
            Near.InferMetas.try_emplace(Name, File).second)
          Inputs.text(Name);
  }
  Near.Digest = digestOf(Inputs.Bytes);
  return Near;
}

llvm::ArrayRef<std::string> SourceIndex::neighboursOf(StringRef Path) {
  return widestAround(Path).Files;
}

SourceIndex::Neighbourhood &SourceIndex::widestAround(StringRef Path) {
  const StringRef Top = topAbove(Path);
  return around(Top.empty() ? Path.str() : (Top + "/paddle/phi/").str());
}

bool SourceIndex::mayBeLinked(StringRef Path) {
  if (isOfRuntime(Path))
    return false;
  if (!topAbove(Path).empty())
    return true;
  const StringRef Directory = path::parent_path(Path);
  return llvm::any_of(Scanner.filesIn(Directory),
                      [&](StringRef Each) { return holdsEntries(Each); });
}

std::vector<StringRef> SourceIndex::headersFor(StringRef Path) {
  StringRef Stem = path::stem(Path);
  if ((!Stem.consume_back("_impl") && isHeader(Path)) || !mayBeLinked(Path))
    return {};
  const Neighbourhood &Near = widestAround(Path);
  std::vector<StringRef> Found = Near.ByStem.lookup(Stem);
  if (const ScannedFile *File = Scanner.scan(Path);
      File && !isHeader(Path) && !holdsEntries(Path))
    llvm::append_range(Found, Near.ByStem.lookup(stemOfHeader(*File, Path)));
  llvm::erase_if(Found, [](StringRef Each) { return !isHeader(Each); });
  return Found;
}

std::vector<StringRef> SourceIndex::implementersOf(StringRef Header,
                                                   StringRef Source) {
  const Neighbourhood &Near = around(Source);
  const std::string Stem = path::stem(Header).str();
  std::vector<StringRef> Found = Near.ByStem.lookup(Stem);
  llvm::erase_if(Found, isHeader);
  llvm::append_range(Found, Near.ByStem.lookup(Stem + "_impl"));
  llvm::erase_if(Found, [&](StringRef Each) {
    return isOfRuntime(Each) || !suits(Each, Source);
  });
  return Found;
}

StringRef SourceIndex::inferMetaFile(StringRef Name, StringRef Source) {
  return around(Source).InferMetas.lookup(Name);
}

StringRef SourceIndex::flagFile(StringRef Name, StringRef Source) {
  return around(Source).Flags.lookup(Name);
}

std::vector<StringRef> SourceIndex::registrarsOf(StringRef Name,
                                                 StringRef Source) {
  return around(Source).Registrars.lookup(Name);
}

std::vector<StringRef> SourceIndex::sourcesOf(StringRef Name,
                                              StringRef Source) {
  std::vector<StringRef> Found = registrarsOf(Name, Source);
  llvm::erase_if(Found, [&](StringRef Each) { return !suits(Each, Source); });
  return Found;
}

std::vector<WrittenRegistration>
SourceIndex::registrationsNamed(StringRef Name, StringRef Source) {
  std::vector<WrittenRegistration> Found;
  for (const StringRef File : registrarsOf(Name, Source))
    for (const WrittenRegistration &Each : registrationsOf(File))
      if (Each.Name == Name && variantsOf(File).count("sparse") == 0)
        Found.push_back(Each);
  return Found;
}

const std::string &SourceIndex::digestFor(StringRef Source) {
  return around(Source).Digest;
}

static std::vector<std::string> pathsIncludedBy(const ScannedFile &File,
                                                StringRef Path) {
  const StringRef Top = SourceIndex::topOf(Path);
  const StringRef Directory = path::parent_path(Path);
  std::vector<std::string> Paths;
  Paths.reserve(File.Includes.size());
  for (const Include &Line : File.Includes)
    Paths.push_back(joinPath(
        !Top.empty() && Line.Name.starts_with("paddle/") ? Top : Directory,
        Line.Name));
  return Paths;
}

llvm::ArrayRef<StringRef> SourceIndex::includersOf(StringRef Path,
                                                   Neighbourhood &Near) {
  if (!Near.Includers) {
    Near.Includers.emplace();
    for (const StringRef File : Near.Files)
      if (const ScannedFile *Scanned = Scanner.scan(File))
        for (const std::string &Header : pathsIncludedBy(*Scanned, File))
          (*Near.Includers)[Header].push_back(File);
  }
  const auto Found = Near.Includers->find(Path);
  return Found == Near.Includers->end() ? llvm::ArrayRef<StringRef>()
                                        : llvm::ArrayRef(Found->second);
}

bool SourceIndex::holdsEntries(StringRef Path) {
  const auto [Entry, IsNew] = HasEntries.try_emplace(Path);
  if (const ScannedFile *Scanned =
          IsNew && !isHeader(Path) ? Scanner.scan(Path) : nullptr)
    Entry->second = mayHoldEntries(Scanned->text());
  return Entry->second;
}

llvm::ArrayRef<WrittenRegistration>
SourceIndex::registrationsOf(StringRef Source) {
  if (const ScannedFile *Scanned = Scanner.scan(Source))
    return Scanned->registrations();
  return {};
}

/// A file of InferMetas counts as one, under its own name.
std::set<StringRef> SourceIndex::operatorsOf(StringRef Source) {
  std::set<StringRef> Names;
  for (const WrittenRegistration &Each : registrationsOf(Source))
    // An operator and its gradients count as one.
    Names.insert(StringRef(Each.Name).take_front(
        std::min({Each.Name.find("_grad"), Each.Name.find("_double_grad"),
                  Each.Name.find("_triple_grad")})));
  if (registrationsOf(Source).empty())
    Names.insert(Source);
  return Names;
}

/// Each NAME of a `void NAME(`.
static llvm::DenseSet<StringRef> proceduresIn(StringRef Text) {
  llvm::DenseSet<StringRef> Names;
  for (const StringRef Rest : textsAfter(Text, "void ")) {
    const StringRef Name =
        Rest.take_while([](char C) { return llvm::isAlnum(C) || C == '_'; });
    if (Rest.drop_front(Name.size()).starts_with("("))
      Names.insert(Name);
  }
  return Names;
}

std::vector<std::string> SourceIndex::findOwners(StringRef Path) {
  // No source registers so many, so a file with more users has no owner.
  constexpr size_t MostOperators = 64;
  if (holdsEntries(Path))
    return {Path.str()};
  const ScannedFile *Scanned = Scanner.scan(Path);
  if (!Scanned || (!isHeader(Path) && isOfRuntime(Path)))
    return {};
  Neighbourhood &Near = around(Path);
  std::set<std::string> Found;
  if (const llvm::ArrayRef<StringRef> Includers = includersOf(Path, Near);
      !Includers.empty()) {
    const llvm::DenseSet<StringRef> Declared = proceduresIn(Scanned->text());
    for (const StringRef Source : Includers)
      for (const WrittenRegistration &Each : registrationsOf(Source))
        if (Declared.contains(Symbol(Each.Function).unqualified()) &&
            holdsEntries(Source))
          Found.insert(Source.str());
  }

  llvm::DenseSet<StringRef> Reached;
  std::vector<StringRef> Users;
  std::set<StringRef> Operators;
  // Depth first, as thousands include some headers and a few of them will do.
  for (std::vector<llvm::ArrayRef<StringRef>> Open{Path};
       !Open.empty() && Operators.size() <= MostOperators;) {
    if (Open.back().empty()) {
      Open.pop_back();
      continue;
    }
    const StringRef File = Open.back().front();
    Open.back() = Open.back().drop_front();
    if (!Reached.insert(File).second)
      continue;
    if (holdsEntries(File)) {
      Users.push_back(File);
      Operators.merge(operatorsOf(File));
    } else if (isHeader(File)) {
      Open.push_back(includersOf(File, Near));
    } else {
      // A source is used by those who include its header.
      for (const StringRef Stem :
           {path::stem(File), stemOfHeader(*Scanner.scan(File), File)})
        if (const auto Alike = Near.ByStem.find(Stem);
            Alike != Near.ByStem.end())
          for (const StringRef &Other : Alike->second)
            if (isHeader(Other))
              Open.emplace_back(Other);
    }
  }
  for (const StringRef Source : Users)
    if (!Operators.empty() && Operators.size() <= MostOperators &&
        operatorsOf(Source).size() == Operators.size())
      Found.insert(Source.str());
  return {Found.begin(), Found.end()};
}

const std::vector<std::string> &SourceIndex::ownersOf(StringRef Path) {
  const auto [Entry, IsNew] = Owners.try_emplace(Path);
  if (IsNew)
    Entry->second = findOwners(Path);
  return Entry->second;
}

std::vector<StringRef> SourceIndex::filesOwnTo(StringRef Source) {
  if (!holdsEntries(Source))
    return {};
  llvm::SetVector<StringRef, std::vector<StringRef>> Found;
  Found.insert(Source);
  const auto Try = [&](StringRef Path) {
    if (isOwn(Path, Source))
      Found.insert(Owners.find(Path)->getKey());
  };
  // What a shared file includes is shared too.
  for (size_t Next = 0; Next < Found.size(); ++Next) {
    const StringRef File = Found[Next];
    for (const std::string &Header :
         pathsIncludedBy(*Scanner.scan(File), File)) {
      Try(Header);
      llvm::for_each(implementersOf(Header, Source), Try);
    }
  }
  return Found.takeVector();
}

bool SourceIndex::isOwn(StringRef Path, StringRef Source) {
  return llvm::is_contained(ownersOf(Path), Source);
}

} // namespace paddle_tidy::model
