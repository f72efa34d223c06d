#ifndef PADDLE_TIDY_TOOL_MODEL_LINKER_H
#define PADDLE_TIDY_TOOL_MODEL_LINKER_H

#include "matchers/link/Entries.h"
#include "tool/model/FileLowerer.h"
#include "tool/model/SourceIndex.h"

namespace paddle_tidy::model {

/// The code of some entries. It depends on them alone, and not on what else is
/// in the run.
struct LinkJob {
  /// The sources that it starts from. The linker adds what they need.
  std::vector<FileInBuild> Files;
  /// It may be null.
  const OperatorCatalog *Catalog = nullptr;
  /// These entries on the CPU, or else all entries of the first file. It adds
  /// the sources of their kernels.
  std::vector<Entry> OnCpu{};
  /// If set, a listed entry with no kernel is left out unless it is one of
  /// these.
  const std::set<std::string> *Focus = nullptr;
};

struct LinkedCode {
  Program Linked;
  std::vector<Entry> Entries;
};

/// Lowers the files that entries can reach, each once.
class Linker {
public:
  Linker(const Workspace &Shared, SourceIndex &Index)
      : Lowerer(Shared), Shared(Shared), Index(Index) {}

  llvm::Error complete(llvm::ArrayRef<LinkJob *> Jobs);
  /// \p Job must be complete.
  LinkedCode link(const LinkJob &Job);
  size_t filesLowered() const { return Units.size(); }

  FileLowerer Lowerer;

private:
  const Program &startOf(const OperatorCatalog *Catalog);
  /// False if it has them all.
  bool addNeededFiles(LinkJob &Job);

  const Workspace &Shared;
  SourceIndex &Index;
  std::map<const OperatorCatalog *, Program> Starts;
  std::map<FileInBuild, SharedUnit> Units;
};

} // namespace paddle_tidy::model

#endif
