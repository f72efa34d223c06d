#include "tool/parse/IncludeGraph.h"

#include "matchers/dialect/NamespaceSpeller.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/support/Encoding.h"
#include "tool/support/Paths.h"
#include "tool/support/WarnOnce.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

using Node = IncludeGraph::Node;
using llvm::sys::path::parent_path;

Node *IncludeGraph::find(StringRef Path) {
  const auto [Entry, IsNew] = Nodes.try_emplace(Path);
  if (IsNew) {
    Entry->second.Path = Entry->getKey();
    Entry->second.File = Scanner.scan(Path);
    size_t Nearest = 0;
    for (const SearchDirectory &Each : Directories) {
      if (Each.Path.size() > Nearest && isWithin(Path, Each.Path)) {
        Nearest = Each.Path.size();
        Entry->second.IsLibrary = Each.IsLibrary;
      }
    }
  }
  return Entry->second.File ? &Entry->second : nullptr;
}

Node *IncludeGraph::findIncluded(StringRef Directory, StringRef Name) {
  if (!Scanner.mayHold(Directory, Name))
    return nullptr;
  const std::string Path = joinPath(Directory, Name);
  Node *Found = find(Path);
  if (!Found && !Scanner.problemWith(Path).empty())
    warnOnce(Scanner.problemWith(Path) +
             "; the files that include it are parsed without it");
  return Found;
}

Node *IncludeGraph::resolve(StringRef Includer, const Include &Line) {
  if (Line.Quoted)
    if (Node *Beside = findIncluded(parent_path(Includer), Line.Name))
      return Beside;
  const auto [Entry, IsNew] = InDirectories.try_emplace(Line.Name);
  for (size_t I = 0; IsNew && !Entry->second && I < Directories.size(); ++I)
    Entry->second = findIncluded(Directories[I].Path, Line.Name);
  return Entry->second;
}

const std::vector<Node *> &IncludeGraph::targets(Node &Includer) {
  if (!std::exchange(Includer.Resolved, true))
    for (const Include &Line : Includer.File->Includes)
      Includer.Targets.push_back(resolve(Includer.Path, Line));
  return Includer.Targets;
}

const std::vector<Node *> &IncludeGraph::closure(Node &Root) {
  if (!Root.Closure.empty())
    return Root.Closure;
  Root.Visit = ++Visits;
  Root.Closure = {&Root};
  for (size_t I = 0; I < Root.Closure.size(); ++I) {
    if (Root.Closure[I]->IsLibrary && !Root.IsLibrary)
      continue;
    Root.ClosureBytes += Root.Closure[I]->File->text().size();
    for (Node *Target : targets(*Root.Closure[I]))
      if (Target && std::exchange(Target->Visit, Visits) != Visits)
        Root.Closure.push_back(Target);
  }
  return Root.Closure;
}

const std::string &IncludeGraph::digest(Node &Root) {
  if (Root.Digest)
    return *Root.Digest;
  std::string Parts;
  // Sources are many, and the headers that they name are few.
  if (!isHeader(Root.Path) && !Root.File->HasComputedInclude &&
      llvm::all_of(targets(Root), [](const Node *Each) {
        return !Each || isHeader(Each->Path);
      })) {
    for (Node *Each : Root.Targets) {
      if (Each && digest(*Each).empty())
        return Root.Digest.emplace();
      Parts += Each ? digest(*Each) : "-";
    }
    return Root.Digest.emplace(digestOf(Root.File->Digest + Parts));
  }
  Parts.reserve(closure(Root).size() * Root.File->Digest.size());
  for (Node *Each : closure(Root)) {
    if (Each->File->HasComputedInclude && !Each->IsLibrary)
      return Root.Digest.emplace();
    Parts +=
        Each->IsLibrary && !Root.IsLibrary ? digest(*Each) : Each->File->Digest;
  }
  return Root.Digest.emplace(digestOf(Parts));
}

/// Whether \p Text names \p Macro other than to define it as empty, which many
/// headers do to switch off a part of a library.
static bool dependsOn(StringRef Text, StringRef Macro) {
  for (size_t At = Text.find(Macro); At != StringRef::npos;
       At = Text.find(Macro, At + Macro.size())) {
    const StringRef Value =
        Text.slice(At + Macro.size(), Text.find('\n', At)).trim();
    if (!Text.take_front(At).ends_with("#define ") ||
        !(Value.empty() || Value.starts_with("//")))
      return true;
  }
  return false;
}

const std::vector<Node *> &IncludeGraph::hoistable(Node &Includer) {
  if (Includer.Hoistable)
    return *Includer.Hoistable;
  std::vector<Node *> &Headers = Includer.Hoistable.emplace();
  const ScannedFile &File = *Includer.File;
  for (const auto [Line, Header] :
       llvm::zip(File.Includes, targets(Includer))) {
    if (!Header || !Line.Leading || Header->IsLibrary)
      continue;
    // What follows an unguarded file may depend on it.
    if (!Header->File->Guarded)
      break;
    const auto IsReadByHeader = [&, Header = Header](StringRef Macro) {
      return llvm::any_of(closure(*Header), [&](const Node *Each) {
        return dependsOn(Each->File->text(), Macro);
      });
    };
    if (llvm::any_of(llvm::ArrayRef(File.Macros).take_front(Line.MacrosBefore),
                     IsReadByHeader))
      break;
    closure(*Header);
    Headers.push_back(Header);
  }
  // Heaviest first: nearly every file then begins with the same core.
  llvm::sort(Headers, [](const Node *Left, const Node *Right) {
    return std::tie(Right->ClosureBytes, Left->Path) <
           std::tie(Left->ClosureBytes, Right->Path);
  });
  // One that includes its includer would read all the others in one step.
  std::stable_partition(Headers.begin(), Headers.end(), [&](Node *Header) {
    return !llvm::is_contained(closure(*Header), &Includer);
  });
  return Headers;
}

Node *IncludeGraph::macroHeaderOf(Node &Root) {
  const std::vector<Node *> &Files = closure(Root);
  const auto Found = llvm::find_if(
      Files, [](const Node *Each) { return Each->File->DefinesChecks; });
  return Found == Files.end() ? nullptr : *Found;
}

bool IncludeGraph::seesMacros(Node &Root) {
  // The closures of its headers serve many sources.
  return Root.File->DefinesChecks ||
         llvm::any_of(targets(Root), [&](Node *Each) {
           if (!Each)
             return false;
           return Each->IsLibrary && !Root.IsLibrary
                      ? Each->File->DefinesChecks
                      : macroHeaderOf(*Each) != nullptr;
         });
}

const std::string &IncludeGraph::namespaceIn(StringRef Directory) {
  const auto [Entry, IsNew] = NamespaceOfDirectory.try_emplace(Directory);
  if (IsNew)
    for (const std::string &Sibling : Scanner.filesIn(Directory))
      if (const ScannedFile *File = Scanner.scan(Sibling);
          File && Entry->second.empty())
        Entry->second = rootedNamespaceIn(File->text());
  return Entry->second;
}

bool IncludeGraph::mayLoseWayToPaddle(Node &Root) {
  bool IsIncomplete = isHeader(Root.Path);
  bool UsesPaddle = false;
  for (Node *Each : closure(Root)) {
    const StringRef Text = Each->File->text();
    if (Each->IsLibrary)
      continue;
    if (Each->File->DefinesChecks || Text.contains("define PD_CHECK"))
      return false;
    UsesPaddle |= Text.contains("paddle::") || Text.contains("phi::") ||
                  Text.contains("PD_CHECK") || Text.contains("PD_THROW");
    for (const auto [Line, Header] :
         llvm::zip(Each->File->Includes, targets(*Each)))
      IsIncomplete |=
          (Line.Quoted && !Header) || Line.Name.starts_with("paddle/");
  }
  return IsIncomplete && UsesPaddle;
}

std::vector<StringRef> IncludeGraph::hoistedFrom(Node &Root,
                                                 const Node &Target) {
  std::vector<StringRef> Order;
  llvm::SmallPtrSet<const Node *, 32> Seen{&Root};
  const auto Add = [&](Node &Includer, const auto &Recurse) -> void {
    for (Node *Header : hoistable(Includer)) {
      if (!Seen.insert(Header).second)
        continue;
      Recurse(*Header, Recurse);
      if (!isHeader(Target.Path) ||
          !llvm::is_contained(closure(*Header), &Target))
        Order.push_back(Header->Path);
    }
  };
  Add(Root, Add);
  return Order;
}

static std::vector<StringRef> joined(llvm::ArrayRef<StringRef> First,
                                     llvm::ArrayRef<StringRef> Second) {
  llvm::SetVector<StringRef, std::vector<StringRef>> Order(First.begin(),
                                                           First.end());
  Order.insert(Second.begin(), Second.end());
  return Order.takeVector();
}

std::vector<StringRef> IncludeGraph::ownPreambleOf(Node &Root,
                                                   const Node &Target) {
  std::vector<StringRef> Order = hoistedFrom(Root, Target);
  Node *Macros = macroHeaderOf(Root);
  if (!Macros || !llvm::is_contained(Order, Macros->Path))
    return Order;
  // It is the one header that all files share, so it goes first.
  return joined(joined(hoistedFrom(*Macros, Target), Macros->Path), Order);
}

std::vector<StringRef> IncludeGraph::preambleOf(Node &Root,
                                                const Node &Target) {
  std::vector<StringRef> Order = ownPreambleOf(Root, Target);
  Node *Macros = macroHeaderOf(Root);
  if (!Macros || Macros == &Root || !Macros->File->Guarded ||
      !Root.File->Macros.empty() || llvm::is_contained(Order, Macros->Path))
    return Order;
  Order = joined(Order, hoistedFrom(*Macros, Target));
  if (!llvm::is_contained(closure(*Macros), &Target))
    Order.push_back(Macros->Path);
  return Order;
}

Node &IncludeGraph::ownerOf(Node &Target) {
  if (!isHeader(Target.Path))
    return Target;
  if (!Target.Owner)
    Target.Owner = &findOwner(Target);
  return *Target.Owner;
}

const IncludeGraph::LinesByName &
IncludeGraph::includeLinesIn(StringRef Directory, bool OfHeadersOnly) {
  const auto [Entry, IsNew] =
      IncludeLines[OfHeadersOnly].try_emplace(Directory);
  if (IsNew)
    for (const std::string &Path : Scanner.filesIn(Directory))
      if (Node *File = OfHeadersOnly && !isHeader(Path) ? nullptr : find(Path))
        for (const Include &Line : File->File->Includes)
          Entry->second[llvm::sys::path::filename(Line.Name)].emplace_back(
              File, &Line);
  return Entry->second;
}

Node &IncludeGraph::findOwner(Node &Target) {
  const bool SeesMacros = macroHeaderOf(Target) != nullptr;
  Node *FirstIncluder = nullptr;
  // Only a header ends by including its own implementation.
  for (const auto &[Sibling, Line] :
       includeLinesIn(parent_path(Target.Path), /*OfHeadersOnly=*/SeesMacros)
           .lookup(llvm::sys::path::filename(Target.Path))) {
    if (Sibling == &Target || resolve(Sibling->Path, *Line) != &Target)
      continue;
    if (Line->FollowsCode && isHeader(Sibling->Path))
      return *Sibling;
    if (!FirstIncluder)
      FirstIncluder = Sibling;
  }
  return SeesMacros || !FirstIncluder ? Target : *FirstIncluder;
}

static void inferFrom(IncludeScanner &Scanner, StringRef Path,
                      llvm::StringSet<> &Seen,
                      std::vector<std::string> &Directories) {
  const ScannedFile *File =
      Seen.insert(Path).second ? Scanner.scan(Path) : nullptr;
  if (!File)
    return;
  for (const Include &Line : File->Includes) {
    const auto Holds = [&](StringRef Directory) {
      return Scanner.mayHold(Directory, Line.Name) &&
             Scanner.scan(joinPath(Directory, Line.Name)) != nullptr;
    };
    if ((!Line.Quoted && !Line.Name.starts_with("paddle/")) ||
        llvm::any_of(Directories, Holds))
      continue;
    if (Line.Quoted && Holds(parent_path(Path))) {
      // At the top of a tree, "a/b.h" is beside the file and under the root.
      if (Line.Name.starts_with("paddle/"))
        Directories.emplace_back(parent_path(Path));
      else
        inferFrom(Scanner, joinPath(parent_path(Path), Line.Name), Seen,
                  Directories);
      continue;
    }
    // Stops short of the machine's own /include.
    for (StringRef Above = parent_path(Path); Above.size() > 1;
         Above = parent_path(Above)) {
      const std::string Nested = joinPath(Above, "include");
      if (Holds(Above) || (Above != "/usr" && Holds(Nested))) {
        Directories.push_back(Holds(Above) ? Above.str() : Nested);
        break;
      }
    }
  }
}

const std::vector<std::string> &inferIncludeDirectories(IncludeScanner &Scanner,
                                                        StringRef Path) {
  const auto [Entry, IsNew] = Scanner.InferredDirectories.try_emplace(Path);
  std::vector<std::string> &Directories = Entry->second;
  if (!IsNew)
    return Directories;
  llvm::StringSet<> Seen;
  inferFrom(Scanner, Path, Seen, Directories);
  // A header that includes nothing of its tree is read through an includer.
  if (Directories.empty() && isHeader(Path))
    for (const std::string &Sibling : Scanner.filesIn(parent_path(Path)))
      if (Directories.empty())
        inferFrom(Scanner, Sibling, Seen, Directories);
  llvm::sort(Directories);
  return Directories;
}

} // namespace paddle_tidy
