#include "tool/analysis/QuotedMessages.h"

#include "checks/engine/Dependents.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/Project.h"
#include "tool/analysis/SourceFinder.h"
#include "tool/support/Encoding.h"
#include "tool/support/ResultCache.h"
#include "llvm/Support/FileSystem.h"

namespace paddle_tidy {

/// An edit costs the reading of one such share of the files.
static constexpr size_t Shares = 32;

static std::string encodeQuotationsOf(llvm::ArrayRef<StringRef> Paths) {
  Encoder Out;
  for (const auto &[Index, Path] : llvm::enumerate(Paths))
    if (const TextFile File = readSource(Path); File.Buffer)
      for (const Quotation &Each :
           quotationsIn(Path, File.Buffer->getBuffer())) {
        Out.number(Index);
        Out.text(Each.Text);
        Out.number(static_cast<size_t>(Each.How));
        Out.number(Each.Line);
      }
  return std::move(Out.Bytes);
}

static std::string stampOf(llvm::ArrayRef<StringRef> Paths) {
  Encoder Stamp;
  for (const StringRef Path : Paths) {
    llvm::sys::fs::file_status Status;
    std::ignore = llvm::sys::fs::status(Path, Status);
    Stamp.text(Path);
    Stamp.number(Status.getSize());
    Stamp.number(Status.getUniqueID().getFile());
    Stamp.number(Status.getLastModificationTime().time_since_epoch().count());
  }
  return std::move(Stamp.Bytes);
}

namespace {
struct QuotingFiles {
  /// All that were read, in order.
  std::vector<std::string> Paths;
  Quotations Quoted;
};
} // namespace

static QuotingFiles quotationsBelow(const std::string &Top,
                                    std::optional<ResultCache> Cache) {
  std::vector<std::string> Paths = listForIndex(Top, [](StringRef Path) {
    return isSource(Path) || isManual(Path) || isExpectedOutput(Path);
  });
  Quotations Found;
  std::array<std::vector<StringRef>, Shares> ByShare;
  for (const std::string &Path : Paths)
    ByShare[llvm::xxh3_64bits(Path) % Shares].emplace_back(Path);
  for (const llvm::ArrayRef<StringRef> Share : ByShare) {
    // A few files are read faster than they are cached.
    const bool IsCached = Cache && Share.size() > Shares;
    const std::string Key = IsCached ? Cache->keyFor(stampOf(Share)) : "";
    std::optional<SharedText> Bytes =
        IsCached ? Cache->load(Key) : std::nullopt;
    if (!Bytes) {
      Bytes = encodeQuotationsOf(Share);
      if (IsCached)
        Cache->store(Key, *Bytes);
    }
    for (Decoder In(*Bytes); !In.atEnd();) {
      std::vector<Quotation> &OfFile = Found[Share[In.number()].str()];
      OfFile.push_back({In.text().str(),
                        static_cast<Quotation::Use>(In.number()), In.number()});
    }
  }
  return {std::move(Paths), std::move(Found)};
}

void spareQuotedMessages(const Request &Asked, Analysis &Done) {
  std::map<std::string, std::vector<FileToFix>> ByTop;
  for (CheckedFile &File : Done.Files)
    if (hasSafeFix(File.Result.Findings))
      ByTop[projectTopOf(File.Path)].push_back(
          {File.Path, File.Text, File.Result.Findings});

  // Each round of a fix asks again, before anything is written.
  static std::map<std::string, QuotingFiles> Known;
  for (const auto &[Top, Files] : ByTop) {
    const auto [Entry, IsNew] = Known.try_emplace(Top);
    if (IsNew)
      Entry->second = quotationsBelow(Top, Asked.NoCache ? std::nullopt
                                                         : ResultCache::open());
    auto &[Paths, Quoted] = Entry->second;
    // Git may ignore a file that the user has named.
    for (const FileToFix &File : Files)
      if (!llvm::binary_search(Paths, File.Path) &&
          Quoted.count(File.Path.str()) == 0)
        Quoted[File.Path.str()] = quotationsIn(File.Path, File.Text);
    spareDependents(Files, Quoted, displayPath);
  }
}

} // namespace paddle_tidy
