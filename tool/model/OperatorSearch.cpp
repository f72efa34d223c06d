#include "tool/model/OperatorSearch.h"

#include "matchers/calls/CallFinder.h"
#include "matchers/search/Breaches.h"
#include "matchers/search/Disputes.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/model/BreachEncoding.h"
#include "tool/support/Errors.h"
#include "tool/support/Limits.h"
#include "tool/support/ProgressBar.h"
#include "tool/support/WarnOnce.h"
#include <unistd.h>

namespace paddle_tidy::model {

std::vector<Dispute> OperatorSearch::disputesOf(StringRef Path,
                                                const Reviewer &Review) {
  const ScannedFile *File = Shared.Scanner.scan(Path);
  if (!File ||
      (SourceIndex::topOf(Path).empty() && !mayHoldEntries(File->text())) ||
      !(mayHold(Construct::Check, File->text(), Review.Dialect.Wrappers) ||
        mayHold(Construct::Stream, File->text(), Review.Dialect.Wrappers)))
    return {};
  Encoder Inputs;
  Inputs.text("disputes " + File->Digest);
  for (const auto &[Name, Takes] : Review.Dialect.Wrappers)
    Inputs.text(Name.str() + macroName(Takes.Kind).str());
  const std::string Key =
      Shared.Cache ? Shared.Cache->keyFor(Inputs.Bytes) : "";
  if (const auto Stored = Shared.Cache ? Shared.Cache->load(Key) : std::nullopt)
    return decodeDisputes(*Stored);
  Tokens Source(File->text());
  if (lineNestedTooDeep(Source))
    return {};
  std::vector<Dispute> Found = Review.disputer()->disputesIn(
      WrittenFile(Path, std::move(Source), Review.Dialect.Wrappers));
  if (Shared.Cache)
    Shared.Cache->store(Key, encodeDisputes(Found));
  return Found;
}

void OperatorSearch::add(StringRef Path, const Reviewer &Review,
                         llvm::ArrayRef<ByteRange> Only) {
  for (Dispute &Each :
       Review.disputer() ? disputesOf(Path, Review) : std::vector<Dispute>()) {
    if (!Only.empty() && llvm::none_of(Only, [&](ByteRange Range) {
          return Range.contains(Each.Check);
        }))
      continue;
    Each.File = Path;
    for (const std::string &Source : Index.ownersOf(Path))
      Inquiries[Source].Disputes.push_back(Each);
  }
  const std::optional<SearchScope> Scope = Review.scope();
  if (!Scope || Shared.Asked.Model != ModelUse::Everything)
    return;
  Reviewers[Path] = &Review;
  for (const std::string &Source : Index.ownersOf(Path))
    Jobs[Source].Scope = std::max(Jobs[Source].Scope, *Scope);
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
llvm::Error OperatorSearch::recall(StringRef Source, StringRef ReplaysDigest,
                                   Job &Sought) {
  const CatalogFinder::Result Catalog =
      Catalogs.find(Source, Shared.Scanner.scan(Source)->text());
  Sought.Code = {{{Source.str()}}, Catalog.Operators};
  std::string Only;
  if (const auto Found = Focus.find(Source.str());
      Found != Focus.end() && Sought.Disputes.empty()) {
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
      std::to_string(static_cast<int>(Sought.Scope)) + Only +
      ReplaysDigest.str() + encodeDisputes(Sought.Disputes) + Own +
      Catalog.Digest.str() + Index.digestFor(Source));
  const SharedText Stored =
      Shared.Cache->load(Sought.CacheKey).value_or(SharedText());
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

std::string OperatorSearch::runJob(const Job &Linked) {
  const LinkedCode Own = Links.link(Linked.Code);
  std::optional<LinkedCode> Twin;
  if (!Linked.Twin.OnCpu.empty())
    Twin = Links.link(Linked.Twin);
  if (Linked.Disputes.empty())
    return encodeResult(findBreaches(Own.Linked, Own.Entries, Linked.Scope,
                                     Twin ? &Twin->Linked : nullptr, Replays));
  SourceResult Settled;
  for (const Dispute &Each : Linked.Disputes)
    Settled.Answers.push_back(std::max(
        settle(Own.Linked, Own.Entries, Each),
        Twin ? settle(Twin->Linked, Twin->Entries, Each) : Edge::Unknown));
  return encodeResult(std::move(Settled));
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
    const LinkedCode Own = Links.link(Each->Code);
    const auto NeedsCpu = [&](const Entry &Start) {
      if (Each->Disputes.empty())
        return Start.backend() != "cpu";
      // What an InferMeta lets pass is for its kernel to take.
      return Start.lastKernels().empty() &&
             llvm::any_of(Each->Disputes, [&](const Dispute &Asked) {
               return mayMeet(Own.Linked, Start, Asked);
             });
    };
    for (const Entry &Start : Own.Entries)
      if (Start.isListed() && NeedsCpu(Start))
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
    Pool->submit(*Id, runJob(*Open[*Id]));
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
  Encoder Given;
  for (const Replay &Each : Replays)
    encode(Given, Each);
  const std::string ReplaysDigest = paddle_tidy::digestOf(Given.Bytes);
  std::vector<Job *> Open;
  for (auto &[Source, Each] :
       llvm::concat<std::pair<const std::string, Job>>(Jobs, Inquiries)) {
    if (llvm::Error Wrong = recall(Source, ReplaysDigest, Each))
      return Wrong;
    if (!Each.Result)
      Open.push_back(&Each);
  }
  if (!Open.empty())
    if (llvm::Error Wrong = search(Open))
      return Wrong;
  for (auto &[Source, Each] :
       llvm::concat<std::pair<const std::string, Job>>(Jobs, Inquiries)) {
    if (!Each.Result) {
      printWarning("the model crashed or hung on the operators of " +
                   displayPath(Source) + "; they are not searched");
      continue;
    }
    auto [Found, Run, Lost, Settled, Unseen] = std::move(*Each.Result);
    for (const auto &[Asked, Answer] : llvm::zip(Each.Disputes, Settled)) {
      Edge &Known = Answers[Asked.File][Asked.Check];
      Known = std::max(Known, Answer);
    }
    Operators.insert(Run.begin(), Run.end());
    llvm::append_range(Losses, Lost);
    llvm::append_range(Unsettled, Unseen);
    for (Breach &Cause : Found) {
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
