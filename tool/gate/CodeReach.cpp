#include "tool/gate/CodeReach.h"

#include "matchers/link/Entries.h"
#include "matchers/run/Library.h"
#include "matchers/syntax/FileKinds.h"
#include "matchers/syntax/Names.h"
#include "tool/gate/DeclarationChanges.h"
#include "tool/gate/NameFlow.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy::gate {

using Kind = Declaration::Kind;
using FileSet = llvm::SetVector<StringRef>;

/// Adds all that the files of \p Found include.
static FileSet closureOf(FileSet Found, TreeVersion &Side,
                         const IncludeMap &Includes) {
  for (size_t I = 0; I < Found.size(); ++I)
    if (const ScannedFile *File = Side.Reader.Scanner.scan(Found[I]))
      for (const Include &Line : File->Includes)
        for (const StringRef Header : Includes.resolve(Found[I], Line))
          if (!Side.text(Header).empty())
            Found.insert(Header);
  return Found;
}

namespace {
/// What a parse sees: the types and the constants in the headers.
class TypeFlow : public NameFlow {
public:
  using NameFlow::NameFlow;

private:
  void addNames(StringRef /*Path*/, const Declaration &Changed,
                NameSet &To) override {
    if (Changed.What == Kind::Constructor)
      return;
    for (const StringRef Name : Changed.Names)
      if (Changed.Owners.empty() || Changed.What == Kind::Nameless)
        Table.addFree(Name, To);
      else
        Table.addMember(Name, To);
  }
  bool passesOn(const Tokens & /*Source*/, const Declaration &Each,
                unsigned Use) const override {
    return Use < Each.TypeEnd;
  }
  std::vector<StringRef> headersFor(StringRef /*Path*/) override { return {}; }
  bool isOfInterest(StringRef /*Path*/) override { return true; }
};

/// What the model runs: every body, in sources too.
class RunFlow : public NameFlow {
public:
  RunFlow(llvm::ArrayRef<std::string> Files, const IncludeMap &Includes,
          TreeVersion &Tree)
      : NameFlow(Includes, Tree.Reader.Scanner), Tree(Tree) {
    for (const StringRef Path : Files)
      if (!isHeader(Path) && (model::mayHoldEntries(Tree.text(Path)) ||
                              Tree.Sources.mayBeLinked(Path)))
        Linked.insert(Path);
    Linked = closureOf(std::move(Linked), Tree, Includes);
  }

  bool isOfInterest(StringRef Path) override { return Linked.contains(Path); }

private:
  /// A run has no object but those that its own code has made, and that code
  /// names the class.
  void addNames(StringRef Path, const Declaration &Changed,
                NameSet &To) override {
    const auto IsReplaced = [&](StringRef Name) {
      return Path.contains("/paddle/") && model::isReplacedByLibrary(Name);
    };
    if (!model::SourceIndex::isOfCompiler(Path) &&
        llvm::none_of(Changed.Owners, IsReplaced))
      for (const StringRef Name :
           Changed.Owners.empty() ? llvm::ArrayRef(Changed.Names)
                                  : llvm::ArrayRef(Changed.Owners).take_front())
        if (!IsReplaced(Name))
          Table.addFree(Name, To);
  }
  /// A prototype runs nothing, and a pointer or a reference makes no object.
  bool passesOn(const Tokens &Source, const Declaration &Each,
                unsigned Use) const override {
    const StringRef Name = Source.spelling(Use);
    const bool IsType = llvm::isUpper(Name.front()) && Name.upper() != Name;
    const bool IsPrototype = Each.TypeEnd < Each.Text.End &&
                             Source.is(Each.Text.last(), tok::semi) &&
                             !Source.is(Use - 1, tok::equal);
    return !IsType ||
           !(IsPrototype || lists("* & &&", Source.spelling(Use + 1)));
  }
  std::vector<StringRef> headersFor(StringRef Path) override {
    return Tree.Sources.headersFor(Path);
  }

  TreeVersion &Tree;
  FileSet Linked;
};
} // namespace

/// The declarations that \p Path sees on one side alone, because its own
/// includes have changed.
static std::vector<Declaration> includedAnew(StringRef Path,
                                             const DeclarationChanges &Change,
                                             TreeVersion &Before,
                                             TreeVersion &After,
                                             const IncludeMap &Includes) {
  std::vector<Declaration> Found;
  // A source that compiled means the same with more includes, or with fewer.
  const bool Matters = isHeader(Path)
                           ? Change.GainsInclude || Change.LosesInclude ||
                                 !Change.Reconditioned.empty()
                           : Change.GainsInclude && Change.LosesInclude;
  // A file that comes or goes brings its includers no change but their own.
  if (!Matters || Before.text(Path).empty() || After.text(Path).empty())
    return Found;
  const auto Add = [&](StringRef Text) {
    llvm::append_range(Found, DeclarationChanges("", Text).Heads);
  };
  FileSet Start;
  Start.insert(Path);
  const FileSet Old = closureOf(Start, Before, Includes);
  const FileSet New = closureOf(Start, After, Includes);
  for (const auto &[Side, Own, Other] :
       {std::tuple(&Before, &Old, &New), std::tuple(&After, &New, &Old)})
    for (const StringRef Header : *Own)
      if (!Other->contains(Header))
        Add(Side->text(Header));
  for (const StringRef Name : Change.Reconditioned)
    for (const StringRef Header : Includes.resolve(Path, {Name, true}))
      Add(After.text(Header));
  return Found;
}

/// A flag is declared where it is used, so no include leads there from \p Path.
static void revealFlags(StringRef Path, llvm::ArrayRef<Declaration> Changed,
                        TreeVersion &Before, TreeVersion &After,
                        RunFlow &Runs) {
  for (const Declaration &Each : Changed)
    for (const StringRef Stem : Each.Stems) {
      const StringRef Name = model::Symbol("FLAGS_" + Stem.str()).text();
      if (Before.Sources.flagFile(Name, Path) != Path &&
          After.Sources.flagFile(Name, Path) != Path)
        continue;
      Declaration Flag;
      Flag.Names = {Name};
      for (const StringRef User : After.Sources.neighboursOf(Path))
        if (After.text(User).contains(Name))
          Runs.reveal(User, Flag);
    }
}

/// The files that may include or call one of \p Edited.
static std::vector<std::string> filesAround(llvm::ArrayRef<StringRef> Edited,
                                            TreeVersion &Before,
                                            TreeVersion &After) {
  PathSet Found(Edited.begin(), Edited.end());
  if (llvm::any_of(Edited, isHeader)) {
    for (TreeVersion *Side : {&Before, &After})
      llvm::copy_if(Side->Stored.Sources, std::inserter(Found, Found.end()),
                    isCodeOrFragment);
  } else {
    for (const StringRef Path : Edited)
      if (After.Sources.mayBeLinked(Path))
        for (const std::string &Other : After.Sources.neighboursOf(Path))
          Found.insert(Other);
  }
  return {Found.begin(), Found.end()};
}

void addCodeReach(llvm::ArrayRef<std::string> Changed, TreeVersion &Before,
                  TreeVersion &After, OperatorReach &Operators,
                  PathSet &Reach) {
  std::vector<StringRef> Edited;
  std::vector<DeclarationChanges> Changes;
  for (const std::string &Path :
       llvm::make_filter_range(Changed, isCodeOrFragment)) {
    const StringRef Old = Before.text(Path);
    const StringRef New = After.text(Path);
    DeclarationChanges Found(Old, New);
    // A file that cannot be read has an empty text here, and gets its error.
    if (Found.ReadAlike && !New.empty() &&
        isGenerated(Path, Old) == isGenerated(Path, New))
      continue;
    Reach.insert(Path);
    Edited.emplace_back(Path);
    Changes.push_back(std::move(Found));
    Operators.compareRegistrations(Path);
  }
  dropOneSided(Changes);
  const std::vector<std::string> Files = filesAround(Edited, Before, After);
  const IncludeMap Includes(Files, After.Reader.Scanner);
  TypeFlow Types(Includes, After.Reader.Scanner);
  RunFlow Runs(Files, Includes, After);
  for (const auto &[Path, Change] : llvm::zip(Edited, Changes)) {
    const std::vector<Declaration> Foreign =
        includedAnew(Path, Change, Before, After, Includes);
    Types.start(Path, Change.Heads);
    Types.reveal(Path, Foreign);
    Runs.start(Path, Change.All);
    Runs.reveal(Path, Foreign);
    if (!isHeader(Path) && After.Sources.mayBeLinked(Path))
      revealFlags(Path, Change.All, Before, After, Runs);
  }
  Types.run();
  Runs.run();
  for (const StringRef Path : Types.Users)
    Reach.emplace(Path);
  for (const StringRef Path : llvm::concat<const StringRef>(Edited, Runs.Users))
    if (llvm::any_of(Edited, [&](StringRef Cause) {
          return Cause == Path ||
                 (Runs.isOfInterest(Cause) &&
                  (isHeader(Cause) || model::SourceIndex::suits(Cause, Path)));
        }))
      Operators.addSource(
          Path, [&](StringRef Name) { return Runs.hasChanged(Path, Name); });
}

} // namespace paddle_tidy::gate
