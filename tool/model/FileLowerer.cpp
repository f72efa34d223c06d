#include "tool/model/FileLowerer.h"

#include "matchers/lower/Lowering.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/model/ModelEncoding.h"
#include "tool/parse/FactParse.h"
#include "tool/parse/StandIns.h"
#include "tool/support/Encoding.h"
#include "tool/support/Errors.h"
#include "tool/support/ProgressBar.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy::model {

namespace {
/// It reads every body of its target, and no other.
class ModelParse : public ParseGoal {
public:
  ModelParse(Workers &Pool, bool ShowErrors)
      : Pool(Pool), Errors(ShowErrors, nullptr) {}

private:
  bool compiles() const override { return false; }
  bool needsBodyOf(const clang::Decl & /*Function*/, const ParseJob * /*Job*/,
                   std::optional<unsigned> Offset) override {
    return Offset.has_value();
  }
  void prepare(clang::Preprocessor &Macros) override { Tokens.watch(Macros); }
  void conclude(const ParseJob &Job, const Parse &Parsed) override {
    if (Parsed.File)
      Pool.submit(Job.Id,
                  encodeUnit(lowerFile(Parsed.Context, *Parsed.File, Tokens)));
  }
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Error) override {
    static_cast<clang::DiagnosticConsumer &>(Errors).HandleDiagnostic(Level,
                                                                      Error);
  }

  Workers &Pool;
  FactParse Errors;
  ParsedTokens Tokens;
};
} // namespace

llvm::Expected<const FileLowerer::Plan *>
FileLowerer::planFor(const FileInBuild &File) {
  const auto [Entry, IsNew] = Plans.try_emplace(File);
  Plan &New = Entry->second;
  const StringRef Path = Entry->first.Path;
  const ScannedFile *Scanned = IsNew ? Shared.Scanner.scan(Path) : nullptr;
  if (!Scanned)
    return &New;
  const Settings *InForce = nullptr;
  if (llvm::Error Wrong =
          Shared.SettingsFiles.find(llvm::sys::path::parent_path(Path))
              .moveInto(InForce))
    return Wrong;
  if (llvm::Error Wrong =
          Shared.Setups
              .setupFor(Path, isHeader(Path) ? "" : Scanned->text(), *InForce,
                        File.AsCuda)
              .moveInto(New.Setup))
    return Wrong;
  IncludeGraph &Includes = *New.Setup->Includes;
  New.Target = Includes.find(Path);
  // A header such as `blas_impl.h` is read where its own header includes it.
  IncludeGraph::Node &Owner = Includes.ownerOf(*New.Target);
  New.Root = isHeader(Owner.Path) && llvm::sys::path::stem(Path).starts_with(
                                         llvm::sys::path::stem(Owner.Path))
                 ? &Owner
                 : New.Target;
  std::string Included = Includes.digest(*New.Root);
  for (const char *Name :
       {"paddle/phi/core/tensor_utils.h", "paddle/phi/core/kernel_registry.h"})
    if (IncludeGraph::Node *Core =
            isHeader(Path) ? Includes.resolve(Path, {Name, true}) : nullptr;
        Core && !llvm::is_contained(Includes.closure(*Core), New.Target)) {
      New.Core.push_back(Core);
      Included += Included.empty() ? "" : Includes.digest(*Core);
    }
  if (!Included.empty())
    New.Digest = paddle_tidy::digestOf("lowered " + Path.str() + Included +
                                       New.Setup->Fingerprint);
  return &New;
}

ParseJob FileLowerer::jobFor(const Plan &Planned) {
  IncludeGraph &Includes = *Planned.Setup->Includes;
  ParseJob Job;
  Job.Target = Planned.Target->Path;
  Job.Text = Planned.Target->File->text();
  Job.Root = Planned.Root->Path;
  Job.Preamble = Includes.preambleOf(*Planned.Root, *Planned.Target);
  const IncludeGraph::Node *OfChecks = Includes.macroHeaderOf(*Planned.Root);
  for (const IncludeGraph::Node *Core : Planned.Core) {
    Job.Preamble.insert(Job.Preamble.begin(), Core->Path);
    OfChecks = Core;
  }
  if (const auto Read =
          llvm::find(Job.Preamble, OfChecks ? OfChecks->Path : "");
      Read != Job.Preamble.end())
    Job.Preamble.insert(Read + 1, LeanComparison);
  if (Planned.Setup->LacksPaddle)
    Job.Preamble.insert(Job.Preamble.begin(), {PaddleStandIn, ThrowingChecks});
  // Without a build's flags, Paddle includes no BLAS at all.
  if (usesBuiltInLibrary(*Planned.Setup->Compiler))
    Job.Preamble.insert(Job.Preamble.begin(), BlasStandIn);
  if (!isHeader(Job.Target) && Job.Text.contains("PD_REGISTER"))
    Job.Preamble.push_back(LeanRegistry);
  return Job;
}

llvm::Expected<StringRef> FileLowerer::digestOf(const FileInBuild &File) {
  llvm::Expected<const Plan *> Planned = planFor(File);
  if (!Planned)
    return Planned.takeError();
  return StringRef((*Planned)->Digest);
}

llvm::Expected<std::vector<Unit>>
FileLowerer::lower(llvm::ArrayRef<FileInBuild> Files) {
  const Request &Asked = Shared.Asked;
  ResultCache *Cache = Shared.Cache;
  std::vector<std::optional<Unit>> Lowered(Files.size());
  std::vector<ParseJob> Jobs(Files.size());
  std::vector<std::string> Keys(Files.size());
  JobGroups Groups;
  size_t Open = 0;
  for (const auto &[Index, File] : llvm::enumerate(Files)) {
    const Plan *Planned = nullptr;
    if (llvm::Error Wrong = planFor(File).moveInto(Planned))
      return Wrong;
    if (!Planned->Setup) {
      Lowered[Index].emplace();
    } else if (Cache && !Planned->Digest.empty()) {
      Keys[Index] = Cache->keyFor(Planned->Digest);
      Lowered[Index] =
          decodeUnit(Cache->load(Keys[Index]).value_or(SharedText()));
    }
    if (!Lowered[Index]) {
      Jobs[Index] = jobFor(*Planned);
      Jobs[Index].Id = Index;
      Groups[Planned->Setup->Compiler.get()].push_back(&Jobs[Index]);
      ++Open;
    }
  }
  if (Open != 0) {
    std::unique_ptr<Workers> Pool;
    if (llvm::Error Wrong =
            Workers::create(Asked.Jobs, Asked.Timeout).moveInto(Pool))
      return Wrong;
    ProgressBar Progress(Open);
    ModelParse Goal(*Pool, Asked.ShowErrors);
    parseGroups(Groups, Shared.Texts, *Pool, Goal,
                [&] { Progress.show(Pool->submitted()); });
    // A file that was edited meanwhile may have been parsed in either state.
    const bool IsCurrent = Shared.Scanner.isCurrent();
    for (const auto &[Index, Bytes] : Pool->collect()) {
      Lowered[Index] = decodeUnit(Bytes);
      if (Lowered[Index] && !Keys[Index].empty() && IsCurrent)
        Cache->store(Keys[Index], Bytes);
    }
    FilesParsed += Open;
  }
  std::vector<Unit> All;
  for (const auto &[File, Each] : llvm::zip(Files, Lowered)) {
    if (!Each)
      printWarning("Clang crashed or hung on " + displayPath(File.Path) +
                   "; the model cannot see into it");
    All.push_back(std::move(Each).value_or(Unit()));
  }
  return All;
}

} // namespace paddle_tidy::model
