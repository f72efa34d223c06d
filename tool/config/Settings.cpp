#include "tool/config/Settings.h"

#include "checks/calls/MalformedCheck.h"
#include "checks/engine/PaddleCheck.h"
#include "checks/engine/Registry.h"
#include "clang-tidy/GlobList.h"
#include "matchers/LlvmVersions.h"
#include "tool/support/Encoding.h"
#include "tool/support/Errors.h"
#include "tool/support/Escapes.h"
#include "tool/support/Paths.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SourceMgr.h"
#include <set>

namespace paddle_tidy {

namespace tidy = clang::tidy;

struct SettingsFinder::Loaded {
  /// What the files say, for directories below to inherit.
  tidy::ClangTidyOptions Stored;
  std::unique_ptr<tidy::ClangTidyContext> Context;
  /// In the order of AllChecks, and null for those of Python files.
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

/// YAML takes neither other encodings than UTF-8 nor tabs as indentation.
static std::string asStrictYaml(StringRef Text) {
  Text.consume_front("\xEF\xBB\xBF");
  std::string Strict;
  for (StringRef Line : llvm::split(Text, '\n')) {
    Line.consume_back("\r");
    for (; Line.starts_with(" ") || Line.starts_with("\t");
         Line = Line.drop_front())
      Strict += Line.front() == '\t' ? "  " : " ";
    Strict += utf8(Line) + '\n';
  }
  return Strict;
}

/// What to write instead, where YAML's own words do not tell.
static StringRef adviceFor(const llvm::SMDiagnostic &Wrong) {
  const StringRef Message = Wrong.getMessage();
  if (Message == "unexpected scalar")
    return "; clang-tidy's schema takes one string here, not a list or a "
           "blank, as in "
           "Exclude: 'legacy; *_test.cc'";
  if (Message == "not a sequence")
    return "; clang-tidy's schema takes a list here, as in "
           "ExtraArgs: ['-DA', '-DB']";
  if (Message == "unknown key 'Exclude'" || Message == "unknown key 'Level'")
    return "; indent it under 'CheckOptions:'";
  // To YAML, such a value is an alias.
  return Message == "unknown node kind" ? "; quote a value that starts with '*'"
                                        : "";
}

static llvm::Expected<tidy::ClangTidyOptions> readOptions(StringRef Path,
                                                          StringRef Yaml) {
  std::string Problem;
  const auto Parsed = tidy::parseConfigurationWithDiags(
      llvm::MemoryBufferRef(Yaml, Path), [&](const llvm::SMDiagnostic &Wrong) {
        if (Problem.empty())
          Problem = (":" + llvm::Twine(Wrong.getLineNo()) + ":" +
                     llvm::Twine(Wrong.getColumnNo() + 1) + ": " +
                     Wrong.getMessage() + adviceFor(Wrong))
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

/// An option with no prefix may be another module's, unless it is nearly ours.
static llvm::Error validateOptions(const tidy::ClangTidyOptions &Options,
                                   const llvm::StringSet<> &Known,
                                   StringRef Where) {
  for (const StringRef Key : Options.CheckOptions.keys()) {
    if (Known.contains(Key))
      continue;
    if (Key.starts_with("paddle"))
      return failure(Where + ": unknown option '" + Key + "'");
    StringRef Meant;
    for (const StringRef Name : Known.keys())
      if (Key.edit_distance_insensitive(Name.substr(Name.rfind('.') + 1)) <=
              2 &&
          (Meant.empty() || Name.size() < Meant.size()))
        Meant = Name;
    if (!Meant.empty())
      return failure(Where + ": unknown option '" + Key + "'; did you mean '" +
                     Meant + "'?");
  }
  return llvm::Error::success();
}

/// Builds every check, so that each reads and judges its options.
static llvm::Error makeChecks(tidy::ClangTidyContext &Context, StringRef Where,
                              std::vector<std::unique_ptr<PaddleCheck>> &Made) {
  tidy::ClangTidyDiagnosticConsumer Complaints(Context);
  const compat::Diagnostics<> Engine(Complaints);
  Engine.attachTo(Context);
  llvm::StringSet<> Known;
  Context.setOptionsCollector(&Known);
  for (const CheckEntry &Entry : AllChecks)
    Made.push_back(Entry.Make ? Entry.Make(Entry.Name, &Context) : nullptr);
  Context.setOptionsCollector(nullptr);

  const std::vector<tidy::ClangTidyError> Wrong = Complaints.take();
  if (!Wrong.empty())
    return failure(Where + ": " + Wrong.front().Message.Message);
  for (const CheckEntry &Entry : AllChecks)
    for (const StringRef Option : ProgramOptions)
      Known.erase((Entry.Name + "." + Option).str());
  return validateOptions(Context.getOptions(), Known, Where);
}

static std::string defaultChecks() {
  std::string Globs = "-*";
  for (const CheckEntry &Entry : AllChecks)
    if (Entry.OnByDefault)
      Globs += ("," + Entry.Name).str();
  return Globs;
}

/// A glob for all the checks of Python, such as "-paddle-py-*", also covers the
/// Python half of a check of both languages. The last glob to cover it decides.
static bool readsPythonToo(StringRef Check, StringRef Globs) {
  if (!llvm::is_contained(InBothLanguages, Check))
    return false;
  const tidy::GlobList List(Globs);
  for (const auto &Glob : llvm::reverse(List.getItems()))
    if (Glob.Regex.match(Check) ||
        llvm::all_of(AllChecks, [&](const CheckEntry &Entry) {
          return Entry.Make || Glob.Regex.match(Entry.Name);
        }))
      return Glob.IsPositive;
  return false;
}

/// The level of the \p Checks, if all have the same in \p Options. Then it is
/// taken out of those.
static Level takeCommonLevel(llvm::ArrayRef<StringRef> Checks,
                             tidy::ClangTidyOptions::OptionMap &Options) {
  std::set<std::string> Levels;
  for (const StringRef Check : Checks)
    Levels.insert(Options.lookup((Check + ".Level").str()).Value);
  if (Levels.size() != 1)
    return Level::Style;
  for (const StringRef Check : Checks)
    Options.erase((Check + ".Level").str());
  return *levelNamed(*Levels.begin());
}

bool Settings::excludes(StringRef Path) const {
  return llvm::any_of(Exclusions,
                      [&](const Exclusion &Each) { return Each.covers(Path); });
}

SettingsFinder::SettingsFinder(std::string Checks, std::optional<Level> Lowest)
    : Checks(std::move(Checks)), Lowest(Lowest) {}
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
  // A broken link is a settings file that cannot be read.
  const bool HasFile =
      !Directory.empty() &&
      (llvm::sys::fs::exists(Path) || llvm::sys::fs::is_symlink_file(Path));
  std::string Yaml;
  tidy::ClangTidyOptions Own;
  if (HasFile) {
    const TextFile Text = readText(Path);
    if (!Text.Buffer)
      return failure(Text.Problem);
    Yaml = asStrictYaml(Text.Buffer->getBuffer());
    if (llvm::Error Wrong = readOptions(Path, Yaml).moveInto(Own))
      return Wrong;
  }

  const auto Made = std::make_shared<Loaded>();
  std::vector<Exclusion> Exclusions;
  if (!Directory.empty() &&
      (!HasFile || Own.InheritParentConfig.value_or(false))) {
    std::shared_ptr<Loaded> Above;
    if (llvm::Error Wrong =
            load(llvm::sys::path::parent_path(Directory)).moveInto(Above))
      return Wrong;
    if (!HasFile)
      return ByDirectory[Directory] = Above;
    Made->Stored = Above->Stored;
    Exclusions = Above->Result->Exclusions;
  }
  Made->Stored.mergeWith(Own, Directory.size());
  llvm::StringSaver Saver(Memory);
  auto Added = Exclusion::readAll(Own.CheckOptions.lookup("Exclude").Value,
                                  Yaml, Path, Saver);
  if (!Added)
    return Added.takeError();
  llvm::append_range(Exclusions, *Added);
  llvm::append_range(AllExclusions, *Added);

  tidy::ClangTidyOptions Options = Made->Stored;
  Options.Checks =
      defaultChecks() + "," + Options.Checks.value_or("") + "," + Checks;
  if (Lowest) {
    Options.CheckOptions["Level"] = nameOf(*Lowest);
    for (const CheckEntry &Entry : AllChecks)
      Options.CheckOptions.erase((Entry.Name + ".Level").str());
  }
  Made->Context = std::make_unique<tidy::ClangTidyContext>(
      std::make_unique<tidy::DefaultOptionsProvider>(
          tidy::ClangTidyGlobalOptions(), Options));
  if (llvm::Error Wrong =
          makeChecks(*Made->Context, displayPath(Path), Made->Checks))
    return Wrong;
  std::vector<PaddleCheck *> Enabled;
  tidy::ClangTidyOptions InForce;
  InForce.Checks.emplace();
  std::vector<StringRef> Names;
  std::vector<StringRef> PythonNames;
  for (const auto &[Entry, Check] : llvm::zip(AllChecks, Made->Checks)) {
    if (!Made->Context->isCheckEnabled(Entry.Name))
      continue;
    if (!Check) {
      PythonNames.push_back(Entry.Name);
      continue;
    }
    if (readsPythonToo(Entry.Name, *Options.Checks))
      PythonNames.push_back(Entry.Name);
    Enabled.push_back(Check.get());
    Names.push_back(Entry.Name);
    *InForce.Checks += (Entry.Name + ",").str();
    Check->storeOptions(InForce.CheckOptions);
  }
  const std::vector<std::string> None;
  const Reviewer Review = PaddleCheck::reviewerFor(Enabled, whyMalformed);
  // Both languages name slots. The registry's name outlives the check's own.
  if (Review.OfSlots)
    PythonNames.insert(PythonNames.begin(),
                       *llvm::find(Names, Review.OfSlots->name()));
  const Level Cap = takeCommonLevel(Names, InForce.CheckOptions);
  Made->Result = {
      Review,
      Names,
      PythonNames,
      Options.ExtraArgsBefore.value_or(None),
      Options.ExtraArgs.value_or(None),
      digestOf(tidy::configurationAsText(InForce)),
      Cap,
      std::move(Exclusions),
      Options.CheckOptions.lookup("UpstreamBranch").Value,
      levelNamed(Options.CheckOptions.lookup("Level").Value)
          .value_or(Level::Style),
      InForce.CheckOptions.lookup("paddle-unchecked-divisor.Dimensions")
              .Value == "true"};
  return ByDirectory[Directory] = Made;
}

llvm::Expected<const Settings *> SettingsFinder::find(StringRef Directory) {
  auto Found = load(Directory);
  if (!Found)
    return Found.takeError();
  return &*(*Found)->Result;
}

void SettingsFinder::warnOfIdleExclusions(
    llvm::ArrayRef<std::string> Known) const {
  for (const Exclusion &Each : AllExclusions)
    Each.warnIfIdle(Known);
}

} // namespace paddle_tidy
