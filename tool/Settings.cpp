#include "tool/Settings.h"

#include "checks/PaddleCheck.h"
#include "checks/Registry.h"
#include "clang-tidy/GlobList.h"
#include "tool/Errors.h"
#include "tool/Paths.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"

namespace paddle_tidy {

namespace tidy = clang::tidy;

struct SettingsFinder::Loaded {
  /// What the files say, for directories below to inherit.
  tidy::ClangTidyOptions Stored;
  std::unique_ptr<tidy::ClangTidyContext> Context;
  std::vector<std::unique_ptr<PaddleCheck>> Checks;
  std::optional<Settings> Result;
};

/// A file shared with stock clang-tidy may name that program's checks too.
static llvm::Error validateGlobs(StringRef Globs, StringRef Where,
                                 bool AllowForeign) {
  const tidy::GlobList List(Globs);
  for (const auto &Glob : List.getItems()) {
    if (Glob.Text.empty() || (AllowForeign && !Glob.Text.starts_with("paddle")))
      continue;
    if (llvm::none_of(AllChecks, [&](const CheckEntry &Entry) {
          return Glob.Regex.match(Entry.Name);
        }))
      return failure(Where + ": unknown check '" + Glob.Text +
                     "'; 'paddle-tidy explain' lists the checks");
  }
  return llvm::Error::success();
}

static llvm::Expected<tidy::ClangTidyOptions> readOptions(StringRef Path) {
  const auto Text = readText(Path);
  if (!Text.Buffer)
    return failure(Text.Problem);
  std::string Problem;
  const auto Parsed = tidy::parseConfigurationWithDiags(
      *Text.Buffer, [&](const llvm::SMDiagnostic &Wrong) {
        if (Problem.empty())
          Problem =
              (":" + llvm::Twine(Wrong.getLineNo()) + ":" +
               llvm::Twine(Wrong.getColumnNo() + 1) + ": " + Wrong.getMessage())
                  .str();
      });
  if (!Parsed || !Problem.empty())
    return failure(displayPath(Path) +
                   (Problem.empty() ? ": not valid settings" : Problem));
  if (llvm::Error Unknown =
          validateGlobs(Parsed->Checks.value_or(""), displayPath(Path), true))
    return Unknown;
  return *Parsed;
}

/// Builds every check, so that each reads and judges its options.
static llvm::Error makeChecks(tidy::ClangTidyContext &Context, StringRef Where,
                              std::vector<std::unique_ptr<PaddleCheck>> &Made) {
  tidy::ClangTidyDiagnosticConsumer Complaints(Context);
  auto EngineOptions = std::make_unique<clang::DiagnosticOptions>();
  clang::DiagnosticsEngine Engine(clang::DiagnosticIDs::create(),
                                  *EngineOptions, &Complaints, false);
  Context.setDiagnosticsEngine(std::move(EngineOptions), &Engine);
  llvm::StringSet<> Known;
  Context.setOptionsCollector(&Known);
  for (const CheckEntry &Entry : AllChecks)
    Made.push_back(Entry.Make(Entry.Name, &Context));
  Context.setOptionsCollector(nullptr);

  const std::vector<tidy::ClangTidyError> Wrong = Complaints.take();
  if (!Wrong.empty())
    return failure(Where + ": " + Wrong.front().Message.Message);
  for (const StringRef Key : Context.getOptions().CheckOptions.keys())
    if (Key.starts_with("paddle") && !Known.contains(Key))
      return failure(Where + ": unknown option '" + Key + "'");
  return llvm::Error::success();
}

static std::string defaultChecks() {
  std::string Globs = "-*";
  for (const CheckEntry &Entry : AllChecks)
    if (Entry.OnByDefault)
      Globs += ("," + Entry.Name).str();
  return Globs;
}

SettingsFinder::SettingsFinder(std::string Checks)
    : Checks(std::move(Checks)) {}
SettingsFinder::~SettingsFinder() = default;

llvm::Error SettingsFinder::validate() const {
  return validateGlobs(Checks, "--checks", false);
}

llvm::Expected<std::shared_ptr<SettingsFinder::Loaded>>
SettingsFinder::load(StringRef Directory) {
  if (const auto Known = ByDirectory.find(Directory);
      Known != ByDirectory.end())
    return Known->second;
  const std::string Path = joinPath(Directory, ".paddle-tidy");
  const bool HasFile = !Directory.empty() && llvm::sys::fs::exists(Path);
  tidy::ClangTidyOptions Own;
  if (HasFile)
    if (llvm::Error Wrong = readOptions(Path).moveInto(Own))
      return Wrong;

  const auto Made = std::make_shared<Loaded>();
  if (!Directory.empty() &&
      (!HasFile || Own.InheritParentConfig.value_or(false))) {
    std::shared_ptr<Loaded> Above;
    if (llvm::Error Wrong =
            load(llvm::sys::path::parent_path(Directory)).moveInto(Above))
      return Wrong;
    if (!HasFile)
      return ByDirectory[Directory] = Above;
    Made->Stored = Above->Stored;
  }
  Made->Stored.mergeWith(Own, Directory.size());

  tidy::ClangTidyOptions Options = Made->Stored;
  Options.Checks =
      defaultChecks() + "," + Options.Checks.value_or("") + "," + Checks;
  Made->Context = std::make_unique<tidy::ClangTidyContext>(
      std::make_unique<tidy::DefaultOptionsProvider>(
          tidy::ClangTidyGlobalOptions(), Options));
  if (llvm::Error Wrong =
          makeChecks(*Made->Context, displayPath(Path), Made->Checks))
    return Wrong;
  std::vector<const Rule *> Enabled;
  tidy::ClangTidyOptions InForce;
  InForce.Checks.emplace();
  std::vector<StringRef> Names;
  for (const auto &[Entry, Check] : llvm::zip(AllChecks, Made->Checks)) {
    if (!Made->Context->isCheckEnabled(Check->name()))
      continue;
    Enabled.push_back(Check.get());
    Names.push_back(Entry.Name);
    *InForce.Checks += (Check->name() + ",").str();
    Check->storeOptions(InForce.CheckOptions);
  }
  const std::vector<std::string> None;
  Made->Result = {
      Reviewer(Enabled), Names, Options.ExtraArgsBefore.value_or(None),
      Options.ExtraArgs.value_or(None), tidy::configurationAsText(InForce)};
  return ByDirectory[Directory] = Made;
}

llvm::Expected<const Settings *> SettingsFinder::find(StringRef Directory) {
  auto Found = load(Directory);
  if (!Found)
    return Found.takeError();
  return &*(*Found)->Result;
}

} // namespace paddle_tidy
