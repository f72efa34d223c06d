#include "tool/model/OperatorTree.h"

#include "matchers/syntax/FileKinds.h"
#include "matchers/syntax/Names.h"
#include "matchers/syntax/TextSearch.h"
#include "tool/analysis/SourceFinder.h"
#include "tool/model/FileLowerer.h"
#include "tool/support/Errors.h"
#include "tool/support/Resources.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy::model {

namespace path = llvm::sys::path;

/// The lists of forward operators on dense tensors. Of two operators with one
/// name, Python calls that of the earlier list.
static constexpr StringRef Lists[] = {"ops.yaml", "legacy_ops.yaml",
                                      "dygraph_ops.yaml", "fused_ops.yaml",
                                      "static_ops.yaml"};

static size_t rankOfList(StringRef Path) {
  return llvm::find(Lists, path::filename(Path)) - std::begin(Lists);
}

static llvm::Expected<std::vector<OperatorEntry>>
entriesIn(const std::string &Phi, llvm::ArrayRef<std::string> Names) {
  std::vector<OperatorEntry> All;
  std::vector<std::string> Paths = listForIndex(
      Phi, [](StringRef Path) { return rankOfList(Path) < std::size(Lists); });
  llvm::sort(Paths, [](StringRef Left, StringRef Right) {
    return std::pair(rankOfList(Left), Left) <
           std::pair(rankOfList(Right), Right);
  });
  for (const std::string &Path : Paths) {
    const TextFile File = readSource(Path);
    if (!File.Buffer)
      return failure(File.Problem);
    if (const std::string Problem =
            readOperatorEntries(Path, File.Buffer->getBuffer(), All);
        !Problem.empty())
      return failure(displayPath(Path) + ":" + Problem);
  }
  llvm::StringSet<> Seen;
  llvm::erase_if(All, [&](const OperatorEntry &Each) {
    return !Seen.insert(Each.Name).second;
  });
  if (All.empty())
    return failure("no ops.yaml below " + displayPath(Phi) +
                   " declares an operator");
  if (Names.empty())
    return All;
  std::vector<OperatorEntry> Named;
  for (const std::string &Name : Names) {
    const auto Found = llvm::find_if(
        All, [&](const OperatorEntry &Each) { return Each.Name == Name; });
    if (Found == All.end())
      return failure(
          "no forward operator is named '" + Name + "'; the nearest is '" +
          llvm::min_element(
              All,
              [&](const OperatorEntry &Left, const OperatorEntry &Right) {
                return StringRef(Name).edit_distance(Left.Name) <
                       StringRef(Name).edit_distance(Right.Name);
              })
              ->Name +
          "'");
    Named.push_back(*Found);
  }
  return Named;
}

/// Whether the source may define an InferMeta or a flag, or register a CPU
/// kernel, of \p Wanted.
static bool mayHoldEntry(StringRef Text, const llvm::StringSet<> &Wanted) {
  const bool Registers = holdsAny(Text, {"PD_REGISTER"}) &&
                         holdsAny(Text, {" CPU,", "_ALL_BACKEND"});
  if (!Registers && !holdsAny(Text, {"InferMeta("}))
    return holdsAny(Text, {"\nPHI_DEFINE_EXPORTED_bool"});
  const Tokens Source(Text);
  return Source.anyOf({2, Source.size()}, [&](unsigned I) {
    return Wanted.contains(Source.spelling(I)) &&
           (Source.is(I - 1, "void") ||
            (Registers && Source.spelling(I - 2).contains("REGISTER")));
  });
}

static constexpr StringRef LibraryParts[] = {
    "model/intrinsics.h", "model/containers.h", "model/algorithms.h",
    "model/shapes.h",     "model/tensors.h",    "model/eigen.h"};
static constexpr StringRef CountsName = "counts.cc";

static Overlay ownSources(llvm::ArrayRef<OperatorEntry> Entries) {
  Overlay Texts{{virtualFile(CountsName), sourceOfCounts(Entries)}};
  for (const StringRef Part : LibraryParts)
    Texts[virtualFile(Part)] = resource(Part);
  return Texts;
}

namespace {
class TreeLoader {
public:
  TreeLoader(const Request &Asked, const std::string &Top, OperatorTree &Tree)
      : Tree(Tree), Lowerer(Asked, ownSources(Tree.Entries)) {
    for (const StringRef Part : {"paddle/phi", "paddle/common"})
      llvm::append_range(
          Files, listForIndex(joinPath(Top, Part), [](StringRef Path) {
            return Path.ends_with(".h") ||
                   (Path.ends_with(".cc") && !Path.ends_with(".cu.cc"));
          }));
    llvm::sort(Files);
    for (const std::string &Path : Files)
      ByStem[path::stem(Path)].push_back(Path);
  }

  llvm::Error load() {
    std::vector<std::string> Library;
    for (const StringRef Part : LibraryParts)
      Library.push_back(virtualFile(Part));
    Library.push_back(virtualFile(CountsName));
    std::vector<Unit> Units;
    if (llvm::Error Wrong = Lowerer.lower(Library).moveInto(Units))
      return Wrong;
    for (Unit &Each : llvm::drop_end(Units))
      Tree.Linked.addLibrary(std::move(Each));
    Tree.Linked.add(std::move(Units.back()));
    for (wantEntries(); !Wanted.empty(); wantCallees()) {
      if (llvm::Error Wrong =
              Lowerer.lower(std::exchange(Wanted, {})).moveInto(Units))
        return Wrong;
      for (Unit &Each : Units)
        Tree.Linked.add(std::move(Each));
    }
    Tree.FilesLowered = Known.size();
    Tree.FilesParsed = Lowerer.FilesParsed;
    return llvm::Error::success();
  }

private:
  void want(StringRef Path) {
    if (Known.insert(Path).second)
      Wanted.push_back(Path.str());
  }

  void wantEntries() {
    llvm::StringSet<> Names;
    for (const OperatorEntry &Each : Tree.Entries)
      for (const OperatorEntry::Stage *Stage : {&Each.InferMeta, &Each.Kernel})
        if (!Stage->Functions.empty())
          Names.insert(Stage->Functions.front());
    for (const std::string &Path : Files) {
      const TextFile File =
          !isHeader(Path) && isForCpu(Path) ? readSource(Path) : TextFile();
      if (!File.Buffer)
        continue;
      const StringRef Text = File.Buffer->getBuffer();
      // By Paddle's style, a source first includes the header that it
      // implements.
      if (const StringRef Own =
              path::stem(Text.split("#include \"").second.split('"').first);
          !Own.empty() && Own != path::stem(Path) &&
          !Text.contains("PD_REGISTER"))
        ByStem[Own].push_back(Path);
      if (mayHoldEntry(Text, Names))
        want(Path);
    }
  }

  /// Other devices and other kinds of tensor have folders of their own, whose
  /// files have the same names.
  static bool isForCpu(StringRef Path) {
    const StringRef Below = Path.rsplit("/paddle/phi/").second;
    return std::none_of(
        path::begin(Below), path::end(Below), [](StringRef Folder) {
          return lists("custom gpu gpudnn kps onednn selected_rows sparse "
                       "spmd_rules strings xpu",
                       Folder);
        });
  }

  /// What a header declares is defined there, or in a file that implements it
  /// or is named after it.
  void wantCallees() {
    std::vector<const Definition *> Starts;
    for (const OperatorEntry &Each : Tree.Entries) {
      llvm::append_range(Starts, inferMetaOf(Tree.Linked, Each));
      for (const Registration &Kernel : cpuKernelsOf(Tree.Linked, Each))
        Starts.push_back(Kernel.In);
    }
    for (const Symbol Home : Tree.Linked.filesNeededBy(Starts)) {
      const std::string Path = joinPath("/", Home.text());
      // A stand-in, or a header that the build would generate.
      if (!llvm::sys::fs::exists(Path))
        continue;
      want(Path);
      const std::string Stem = path::stem(Path).str();
      for (const StringRef Other : ByStem.lookup(Stem))
        if (!isHeader(Other) && isForCpu(Other))
          want(Other);
      for (const StringRef Other : ByStem.lookup(Stem + "_impl"))
        if (isForCpu(Other))
          want(Other);
    }
  }

  OperatorTree &Tree;
  FileLowerer Lowerer;
  std::vector<std::string> Files;
  llvm::StringMap<llvm::SmallVector<StringRef, 2>> ByStem;
  llvm::StringSet<> Known;
  std::vector<std::string> Wanted;
};
} // namespace

llvm::Expected<std::unique_ptr<OperatorTree>>
loadOperators(const Request &Asked) {
  const std::string Here = workingDirectory();
  const std::string Top = nearestWith(Here, "paddle/phi").str();
  if (Top.empty())
    return failure("no paddle/phi is here or above; run 'operator' in a "
                   "checkout of Paddle");
  auto Tree = std::make_unique<OperatorTree>();
  if (llvm::Error Wrong =
          entriesIn(joinPath(Top, "paddle/phi"), Asked.Operators)
              .moveInto(Tree->Entries))
    return Wrong;
  if (llvm::Error Wrong = TreeLoader(Asked, Top, *Tree).load())
    return Wrong;
  return Tree;
}

} // namespace paddle_tidy::model
