#ifndef PADDLE_TIDY_TOOL_PARSE_INCLUDEGRAPH_H
#define PADDLE_TIDY_TOOL_PARSE_INCLUDEGRAPH_H

#include "tool/parse/IncludeScanner.h"
#include <array>
#include <optional>

namespace paddle_tidy {

struct SearchDirectory {
  std::string Path;
  /// It holds the system's or a third party's headers. Only their own entry
  /// points know in which order those may be read.
  bool IsLibrary = false;

  bool operator<(const SearchDirectory &Other) const {
    return std::tie(Path, IsLibrary) < std::tie(Other.Path, Other.IsLibrary);
  }
};

/// Which file includes which, under one list of include directories.
class IncludeGraph {
public:
  struct Node {
    llvm::StringRef Path;
    const ScannedFile *File = nullptr;
    /// For each of File's includes, its node; null if it was not found.
    std::vector<Node *> Targets;
    bool Resolved = false;
    bool IsLibrary = false;
    /// This file and all that it may include, once asked for. From outside, a
    /// library's header stands for those that it includes.
    std::vector<Node *> Closure;
    size_t ClosureBytes = 0;
    /// The includes that may be read ahead of it, once asked for.
    std::optional<std::vector<Node *>> Hoistable;
    std::optional<std::string> Digest;
    Node *Owner = nullptr;
    unsigned Visit = 0;
  };

  IncludeGraph(IncludeScanner &Scanner,
               std::vector<SearchDirectory> Directories)
      : Scanner(Scanner), Directories(std::move(Directories)) {}

  /// Null if there is no such file.
  Node *find(llvm::StringRef Path);
  Node *resolve(llvm::StringRef Includer, const Include &Line);
  const std::vector<Node *> &closure(Node &Root);

  /// A hash of \p Root and all that it may include. Empty if a macro names one
  /// of the includes, which hides what it is.
  const std::string &digest(Node &Root);

  /// The file whose parse gives \p Target its facts: the file itself, unless
  /// it is a header that needs an includer to come first.
  Node &ownerOf(Node &Target);

  /// The header that defines the check macros, if \p Root may include it.
  Node *macroHeaderOf(Node &Root);
  /// Whether there is one.
  bool seesMacros(Node &Root);

  /// How the files in \p Directory spell the namespace of the error types.
  const std::string &namespaceIn(llvm::StringRef Directory);

  /// Whether \p Root uses Paddle's names, and gets them from a header that is
  /// missing or from its includer.
  bool mayLoseWayToPaddle(Node &Root);

  /// Headers that \p Root includes anyway, in an order that depends on nothing
  /// but \p Root and that files with like needs share a long start of. None of
  /// them includes \p Target.
  std::vector<llvm::StringRef> ownPreambleOf(Node &Root, const Node &Target);
  /// The same, and the header of the check macros even where an #if hides the
  /// way to it: that tells the dialect.
  std::vector<llvm::StringRef> preambleOf(Node &Root, const Node &Target);

private:
  using LinesByName =
      llvm::StringMap<std::vector<std::pair<Node *, const Include *>>>;

  /// The #include lines in \p Directory, by the name of the file they include.
  const LinesByName &includeLinesIn(llvm::StringRef Directory,
                                    bool OfHeadersOnly);
  /// Like find, with a warning if the file is there but not fit to read.
  Node *findIncluded(llvm::StringRef Directory, llvm::StringRef Name);
  Node &findOwner(Node &Target);
  const std::vector<Node *> &targets(Node &Includer);
  const std::vector<Node *> &hoistable(Node &Includer);
  std::vector<llvm::StringRef> hoistedFrom(Node &Root, const Node &Target);

  IncludeScanner &Scanner;
  std::vector<SearchDirectory> Directories;
  llvm::StringMap<Node> Nodes;
  llvm::StringMap<Node *> InDirectories;
  llvm::StringMap<std::string> NamespaceOfDirectory;
  std::array<llvm::StringMap<LinesByName>, 2> IncludeLines;
  unsigned Visits = 0;
};

/// Guesses the directories that \p Path's includes are relative to.
const std::vector<std::string> &inferIncludeDirectories(IncludeScanner &Scanner,
                                                        llvm::StringRef Path);

} // namespace paddle_tidy

#endif
