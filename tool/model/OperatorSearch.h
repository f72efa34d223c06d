#ifndef PADDLE_TIDY_TOOL_MODEL_OPERATORSEARCH_H
#define PADDLE_TIDY_TOOL_MODEL_OPERATORSEARCH_H

#include "checks/engine/CatalogFinder.h"
#include "checks/engine/PlacedBreach.h"
#include "tool/model/Linker.h"

namespace paddle_tidy::model {

/// Searches the operators that some files take part in, and tells each file the
/// breaches that stand in it.
class OperatorSearch {
public:
  OperatorSearch(const Workspace &Shared, CatalogFinder &Catalogs)
      : Shared(Shared), Catalogs(Catalogs), Index(Shared.Scanner, Shared.Texts),
        Links(this->Shared, Index) {}

  /// With \p TriesLarge, its operators also get very large tensors.
  void add(StringRef Path, bool TriesLarge);
  llvm::Error run();
  /// The breaches that stand in the files that were added, by file.
  std::map<std::string, std::vector<PlacedBreach>, std::less<>> Breaches;

  /// Of the operators that were run, those that the model lost on some device.
  std::set<std::string> Operators;
  std::set<std::string> Unfollowed;
  size_t filesParsed() const { return Links.Lowerer.FilesParsed; }

private:
  struct Job {
    LinkJob Code;
    bool TriesLarge = false;
    std::string CacheKey;
    std::optional<SourceResult> Result;
  };

  llvm::Expected<std::string> digestOf(llvm::ArrayRef<FileInBuild> Files);
  llvm::Error recall(StringRef Source, Job &Sought);
  llvm::Error keep(const Job &Done, StringRef Result);
  llvm::Error search(llvm::ArrayRef<Job *> Open);

  const Workspace Shared;
  CatalogFinder &Catalogs;
  SourceIndex Index;
  Linker Links;
  std::map<std::string, Job> Jobs;
};

} // namespace paddle_tidy::model

#endif
