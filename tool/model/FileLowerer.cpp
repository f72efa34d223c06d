#include "tool/model/FileLowerer.h"

#include "matchers/lower/Lowering.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/model/UnitEncoding.h"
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

FileLowerer::FileLowerer(const Request &Asked, Overlay Texts)
    : Asked(Asked), Made(std::move(Texts)), Scanner(Made),
      SettingsFiles(Asked.Checks, Asked.Lowest) {
  if (!Asked.NoCache && !Asked.ShowErrors)
    Cache = ResultCache::open();
}

llvm::Expected<std::string>
FileLowerer::plan(StringRef Path, ParseJob &Job,
                  const clang::CompilerInvocation *&Flags) {
  Job.Target = Job.Root = Path;
  if (const auto Own = Made.find(Path); Own != Made.end()) {
    if (!WithoutFlags)
      if (llvm::Error Wrong = makeInvocation({}, {}).moveInto(WithoutFlags))
        return Wrong;
    Flags = WithoutFlags.get();
    Job.Text = Own->second;
    return (Path + Job.Text).str();
  }
  const ScannedFile *File = Scanner.scan(Path);
  if (!File)
    return failure(readText(Path, Made).Problem);
  const Settings *InForce = nullptr;
  const ParseSetup *Setup = nullptr;
  if (llvm::Error Wrong = SettingsFiles.find(llvm::sys::path::parent_path(Path))
                              .moveInto(InForce))
    return Wrong;
  if (!Setups)
    if (llvm::Error Wrong =
            ParseSetups::create(Asked, Scanner).moveInto(Setups))
      return Wrong;
  // A header with device code is wanted as the CPU's build sees it.
  if (llvm::Error Wrong = Setups->setupFor(Path, "", *InForce).moveInto(Setup))
    return Wrong;
  Flags = Setup->Compiler.get();
  IncludeGraph &Includes = *Setup->Includes;
  IncludeGraph::Node &Target = *Includes.find(Path);
  // A header such as `blas_impl.h` is read where its own header includes it.
  IncludeGraph::Node &Owner = Includes.ownerOf(Target);
  IncludeGraph::Node &Root =
      isHeader(Owner.Path) && llvm::sys::path::stem(Path).starts_with(
                                  llvm::sys::path::stem(Owner.Path))
          ? Owner
          : Target;
  Job.Text = File->text();
  Job.Root = Root.Path;
  Job.Preamble = Includes.preambleOf(Root, Target);
  std::string Included = Includes.digest(Root);
  const IncludeGraph::Node *OfChecks = Includes.macroHeaderOf(Root);
  // Many headers count on their includers for these.
  for (const char *Name :
       {"paddle/phi/core/tensor_utils.h", "paddle/phi/core/kernel_registry.h"})
    if (IncludeGraph::Node *Core =
            isHeader(Path) ? Includes.resolve(Path, {Name, true}) : nullptr;
        Core && !llvm::is_contained(Includes.closure(*Core), &Target)) {
      Job.Preamble.insert(Job.Preamble.begin(), Core->Path);
      OfChecks = Core;
      Included += Included.empty() ? "" : Includes.digest(*Core);
    }
  if (const auto Read =
          llvm::find(Job.Preamble, OfChecks ? OfChecks->Path : "");
      Read != Job.Preamble.end())
    Job.Preamble.insert(Read + 1, LeanComparison);
  // Without a build's flags, Paddle includes no BLAS at all.
  if (usesBuiltInLibrary(*Flags))
    Job.Preamble.insert(Job.Preamble.begin(), BlasStandIn);
  if (!isHeader(Path) && Job.Text.contains("PD_REGISTER"))
    Job.Preamble.push_back(LeanRegistry);
  return Included.empty()
             ? ""
             : "lowered " + Path.str() + Included + Setup->Fingerprint;
}

llvm::Expected<std::vector<Unit>>
FileLowerer::lower(llvm::ArrayRef<std::string> Paths) {
  std::vector<std::optional<Unit>> Lowered(Paths.size());
  std::vector<ParseJob> Jobs(Paths.size());
  std::vector<std::string> Keys(Paths.size());
  JobGroups Groups;
  size_t Open = 0;
  for (const auto &[Index, Path] : llvm::enumerate(Paths)) {
    const clang::CompilerInvocation *Flags = nullptr;
    std::string Inputs;
    Jobs[Index].Id = Index;
    if (llvm::Error Wrong = plan(Path, Jobs[Index], Flags).moveInto(Inputs))
      return Wrong;
    if (Cache && !Inputs.empty()) {
      Keys[Index] = Cache->keyFor(Inputs);
      Lowered[Index] = decodeUnit(Cache->load(Keys[Index]).value_or(""));
    }
    if (!Lowered[Index]) {
      Groups[Flags].push_back(&Jobs[Index]);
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
    parseGroups(Groups, Made, *Pool, Goal,
                [&] { Progress.show(Pool->submitted()); });
    // A file that was edited meanwhile may have been parsed in either state.
    const bool IsCurrent = Scanner.isCurrent();
    for (const auto &[Index, Bytes] : Pool->collect())
      if ((Lowered[Index] = decodeUnit(Bytes)) && !Keys[Index].empty() &&
          IsCurrent)
        Cache->store(Keys[Index], Bytes);
    FilesParsed += Open;
  }
  std::vector<Unit> All;
  for (const auto &[Path, Each] : llvm::zip(Paths, Lowered)) {
    if (!Each)
      printWarning("Clang crashed or hung on " + displayPath(Path) +
                   "; the model cannot see into it");
    All.push_back(std::move(Each).value_or(Unit()));
  }
  return All;
}

} // namespace paddle_tidy::model
