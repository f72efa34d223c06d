#ifndef PADDLE_TIDY_TOOL_MODEL_OPERATORSEARCH_H
#define PADDLE_TIDY_TOOL_MODEL_OPERATORSEARCH_H

#include "checks/engine/CatalogFinder.h"
#include "checks/engine/Reviewer.h"
#include "tool/model/Linker.h"

namespace paddle_tidy::model {

using BreachesByFile =
    std::map<std::string, std::vector<PlacedBreach>, std::less<>>;

/// Searches the operators that some files take part in, and tells each file the
/// breaches that stand in it.
class OperatorSearch {
public:
  OperatorSearch(const Workspace &Shared, CatalogFinder &Catalogs)
      : Shared(Shared), Catalogs(Catalogs), Index(Shared.Scanner, Shared.Texts),
        Links(this->Shared, Index) {}

  /// Only the breaches that \p Review reports are kept. If \p Only has ranges,
  /// no dispute outside them is settled.
  void add(StringRef Path, const Reviewer &Review,
           llvm::ArrayRef<ByteRange> Only = {});
  llvm::Error run();
  /// The Focus of the LinkJob of each of these sources.
  std::map<std::string, std::set<std::string>> Focus;
  llvm::ArrayRef<Replay> Replays;
  /// The breaches that stand in the files that were added, by file.
  BreachesByFile Breaches;

  /// The answers to the disputes of those files.
  std::map<std::string, Edges, std::less<>> Answers;

  std::set<std::string> Operators;
  std::vector<Loss> Losses;
  std::vector<unsigned> Unsettled;
  size_t filesParsed() const { return Links.Lowerer.FilesParsed; }

private:
  struct Job {
    LinkJob Code;
    /// The same operators on the CPU, if its own are of another device.
    LinkJob Twin;
    SearchScope Scope = SearchScope::OpenChoices;
    /// If it has any, it settles these, and seeks no breach.
    std::vector<Dispute> Disputes;
    std::string CacheKey;
    std::optional<SourceResult> Result;
  };

  llvm::Expected<std::string> digestOf(llvm::ArrayRef<FileInBuild> Files);
  llvm::Error recall(StringRef Source, StringRef ReplaysDigest, Job &Sought);
  llvm::Error keep(const Job &Done, StringRef Result);
  std::vector<Dispute> disputesOf(StringRef Path, const Reviewer &Review);
  std::string runJob(const Job &Linked);
  llvm::Error search(llvm::ArrayRef<Job *> Open);

  const Workspace Shared;
  CatalogFinder &Catalogs;
  SourceIndex Index;
  Linker Links;
  llvm::StringMap<const Reviewer *> Reviewers;
  /// By their sources.
  std::map<std::string, Job> Jobs;
  std::map<std::string, Job> Inquiries;
};

} // namespace paddle_tidy::model

#endif
