#include "tool/model/OperatorSearch.h"

#include "matchers/search/Breaches.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/model/BreachEncoding.h"
#include "tool/support/Errors.h"
#include "tool/support/ProgressBar.h"
#include "tool/support/WarnOnce.h"
#include <unistd.h>

namespace paddle_tidy::model {

void OperatorSearch::add(StringRef Path, const Reviewer &Review) {
  if (!Review.watches())
    return;
  Reviewers[Path] = &Review;
  for (const std::string &Source : Index.ownersOf(Path))
    Jobs[Source].TriesLarge |= Review.watches(Need::Width);
}

llvm::Expected<std::string>
OperatorSearch::digestOf(llvm::ArrayRef<FileInBuild> Files) {
  std::string All;
  for (const FileInBuild &File : Files) {
    StringRef Own;
    if (llvm::Error Wrong = Links.Lowerer.digestOf(File).moveInto(Own))
      return Wrong;
    if (Own.empty())
      return "";
    All += Own;
  }
  return paddle_tidy::digestOf(All);
}

/// The files that a source needs are known only once it is linked. So they are
/// stored with its result, which holds while they stay the same.
llvm::Error OperatorSearch::recall(StringRef Source, Job &Sought) {
  const CatalogFinder::Result Catalog =
      Catalogs.find(Source, Shared.Scanner.scan(Source)->text());
  Sought.Code = {{{Source.str()}}, Catalog.Operators};
  std::string Only;
  if (const auto Found = Focus.find(Source.str()); Found != Focus.end()) {
    Sought.Code.Focus = &Found->second;
    Only = "only " + llvm::join(Found->second, " ");
  }
  if (!Catalog.Error.empty())
    warnOnce("operators are named without their YAML: " + Catalog.Error);
  std::string Own;
  if (llvm::Error Wrong = digestOf(Sought.Code.Files).moveInto(Own))
    return Wrong;
  if (!Shared.Cache || Own.empty())
    return llvm::Error::success();
  Sought.CacheKey = Shared.Cache->keyFor(
      (Sought.TriesLarge ? "large " : "tiny ") + Only + Own +
      Catalog.Digest.str() + Index.digestFor(Source));
  const std::string Stored = Shared.Cache->load(Sought.CacheKey).value_or("");
  Decoder In(Stored);
  const StringRef Digest = In.text();
  const StringRef Result = In.text();
  std::vector<FileInBuild> Files;
  while (!In.atEnd())
    Files.push_back({In.text().str(), In.number() != 0});
  std::string Now;
  if (llvm::Error Wrong = digestOf(Files).moveInto(Now))
    return Wrong;
  if (!In.failed() && !Now.empty() && Now == Digest)
    Sought.Result = decodeResult(Result);
  return llvm::Error::success();
}

llvm::Error OperatorSearch::keep(const Job &Done, StringRef Result) {
  std::string Digest;
  std::vector<FileInBuild> Files = Done.Code.Files;
  llvm::append_range(Files, Done.Twin.Files);
  if (llvm::Error Wrong = digestOf(Files).moveInto(Digest))
    return Wrong;
  Encoder Out;
  Out.text(Digest);
  Out.text(Result);
  for (const FileInBuild &File : Files) {
    Out.text(File.Path);
    Out.number(File.AsCuda);
  }
  Shared.Cache->store(Done.CacheKey, Out.Bytes);
  return llvm::Error::success();
}

llvm::Error OperatorSearch::search(llvm::ArrayRef<Job *> Open) {
  std::vector<LinkJob *> Code;
  for (Job *Each : Open)
    Code.push_back(&Each->Code);
  if (llvm::Error Wrong = Links.complete(Code))
    return Wrong;
  Code.clear();
  for (Job *Each : Open) {
    Each->Twin.Catalog = Each->Code.Catalog;
    for (const Entry &Start : Links.link(Each->Code).Entries)
      if (Start.backend() != "cpu" && Start.isListed())
        Each->Twin.OnCpu.push_back({Start.Declared, {}, Start.Gradient});
    if (!Each->Twin.OnCpu.empty())
      Code.push_back(&Each->Twin);
  }
  if (llvm::Error Wrong = Links.complete(Code))
    return Wrong;

  std::unique_ptr<Workers> Pool;
  if (llvm::Error Wrong =
          Workers::create(Shared.Asked.Jobs, Shared.Asked.Timeout)
              .moveInto(Pool))
    return Wrong;
  ProgressBar Progress(Open.size());
  if (const std::optional<size_t> Id = Pool->branch(
          Open.size(), [&] { Progress.show(Pool->submitted()); })) {
    const LinkedCode Own = Links.link(Open[*Id]->Code);
    std::optional<LinkedCode> Twin;
    if (!Open[*Id]->Twin.OnCpu.empty())
      Twin = Links.link(Open[*Id]->Twin);
    Pool->submit(*Id, encodeResult(findBreaches(
                          Own.Linked, Own.Entries, Open[*Id]->TriesLarge,
                          Twin ? &Twin->Linked : nullptr)));
    _exit(0);
  }
  // A file that was edited meanwhile may have been parsed in either state.
  const bool IsCurrent = Shared.Scanner.isCurrent();
  for (const auto &[Id, Bytes] : Pool->collect()) {
    Open[Id]->Result = decodeResult(Bytes);
    if (Open[Id]->Result && IsCurrent && !Open[Id]->CacheKey.empty())
      if (llvm::Error Wrong = keep(*Open[Id], Bytes))
        return Wrong;
  }
  return llvm::Error::success();
}

llvm::Error OperatorSearch::run() {
  std::vector<Job *> Open;
  for (auto &[Source, Each] : Jobs) {
    if (llvm::Error Wrong = recall(Source, Each))
      return Wrong;
    if (!Each.Result)
      Open.push_back(&Each);
  }
  if (!Open.empty())
    if (llvm::Error Wrong = search(Open))
      return Wrong;
  for (auto &[Source, Each] : Jobs) {
    if (!Each.Result) {
      printWarning("the model crashed or hung on the operators of " +
                   displayPath(Source) + "; they are not searched");
      continue;
    }
    const auto &[Found, Run, Lost] = *Each.Result;
    Operators.insert(Run.begin(), Run.end());
    llvm::append_range(Losses, Lost);
    for (Breach Cause : Found) {
      for (Breach::Step &Step : Cause.Way)
        Step.File = joinPath(workingDirectory(), Step.File);
      Cause.Guard.File = joinPath(workingDirectory(), Cause.Guard.File);
      const ScannedFile *OfUse = Shared.Scanner.scan(Cause.Way.back().File);
      if (!OfUse)
        continue;
      PlacedBreach Placed(std::move(Cause), OfUse->text(),
                          [&, &Source = Source](StringRef Path) {
                            return Index.isOwn(Path, Source);
                          });
      if (const Reviewer *Review = Reviewers.lookup(Placed.step().File);
          Review && Review->ruleFor(Placed))
        Breaches[Placed.step().File].push_back(std::move(Placed));
    }
  }
  return llvm::Error::success();
}

} // namespace paddle_tidy::model
