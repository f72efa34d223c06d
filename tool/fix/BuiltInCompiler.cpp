#include "tool/fix/Compiler.h"
#include "tool/parse/ForkingParser.h"
#include "tool/parse/ParseSetup.h"
#include "tool/support/Errors.h"
#include "tool/support/Paths.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/DiagnosticSema.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Frontend/CompilerInvocation.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"
#include <deque>

namespace paddle_tidy {

namespace {

/// Whether \p Error is about a name such as `__TYPE1__` in the body of a macro.
bool namesMacroLocal(const clang::Diagnostic &Error) {
  const clang::SourceManager &Sources = Error.getSourceManager();
  return Error.getLocation().isMacroID() &&
         std::strncmp(Sources.getCharacterData(
                          Sources.getSpellingLoc(Error.getLocation())),
                      "__", 2) == 0;
}

/// Reads the bodies of the source, of the changed files and of the headers that
/// print an error's values. No fix can break another, and most of the time
/// would go into them.
class ChangeCompile : public ParseGoal {
public:
  ChangeCompile(const llvm::StringSet<> &Wanted, Workers &Pool)
      : Wanted(Wanted), Pool(Pool) {}

private:
  bool compiles() const override { return true; }

  bool needsBodyOf(const clang::Decl &Function, const ParseJob * /*Job*/,
                   std::optional<unsigned> Offset) override {
    const clang::SourceManager &Sources =
        Function.getASTContext().getSourceManager();
    const clang::FileID File =
        Sources.getFileID(Sources.getExpansionLoc(Function.getLocation()));
    const auto [Entry, IsNew] = IsWanted.try_emplace(File);
    if (IsNew)
      Entry->second = Wanted.contains(
          joinPath(workingDirectory(),
                   Sources.getFilename(Sources.getLocForStartOfFile(File))));
    return Offset || Entry->second;
  }

  void conclude(const ParseJob &Job, const Parse & /*Parsed*/) override {
    Pool.submit(Job.Id, encodeErrors(Errors));
  }

  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Error) override {
    if (Level < clang::DiagnosticsEngine::Error)
      return;
    // It only follows from an operand that was invalid, perhaps in silence.
    if (Error.getID() == clang::diag::err_undeclared_var_use &&
        namesMacroLocal(Error))
      return;
    llvm::SmallString<128> Message;
    Error.FormatDiagnostic(Message);
    CompileError &Found = Errors.emplace_back();
    Found.Message = std::string(Message);
    if (!Error.hasSourceManager() || Error.getLocation().isInvalid())
      return;
    const clang::SourceManager &Sources = Error.getSourceManager();
    const clang::SourceLocation At =
        Sources.getExpansionLoc(Error.getLocation());
    Found.Path = joinPath(workingDirectory(), Sources.getFilename(At));
    Found.Line = Sources.getExpansionLineNumber(At);
  }

  const llvm::StringSet<> &Wanted;
  Workers &Pool;
  llvm::DenseMap<clang::FileID, bool> IsWanted;
  std::vector<CompileError> Errors;
};

class BuiltInCompiler : public Compiler {
public:
  explicit BuiltInCompiler(const Request &Asked)
      : ForHost(Asked), ForDevice(Asked), SettingsFiles(Asked.Checks),
        Scanner(OnDisk) {
    // The fixes were written for the built-in library, which cannot judge them.
    ForHost.SystemHeaders = ForDevice.SystemHeaders = true;
    ForDevice.CompilerFlags.emplace_back("--cuda-device-only");
  }

  llvm::Error start() {
    if (llvm::Error Wrong =
            ParseSetups::create(ForHost, Scanner).moveInto(HostSetups))
      return Wrong;
    return ParseSetups::create(ForDevice, Scanner).moveInto(DeviceSetups);
  }

  llvm::Error prepare(StringRef Source) override {
    const Settings *InForce = nullptr;
    if (llvm::Error Wrong =
            SettingsFiles.find(llvm::sys::path::parent_path(Source))
                .moveInto(InForce))
      return Wrong;
    const ScannedFile *File = Scanner.scan(Source);
    if (!File)
      return failure(readText(Source).Problem);
    for (ParseSetups *Setups : {HostSetups.get(), DeviceSetups.get()}) {
      llvm::Expected<const ParseSetup *> Setup =
          Setups->setupFor(Source, File->text(), *InForce);
      if (!Setup)
        return Setup.takeError();
      IncludeGraph &Includes = *(*Setup)->Includes;
      IncludeGraph::Node &Root = *Includes.find(Source);
      Passes[Source].push_back({(*Setup)->Compiler.get(), Root.Path,
                                Root.File->text(),
                                Includes.ownPreambleOf(Root, Root)});
      for (IncludeGraph::Node *Header : Includes.closure(Root))
        if (Header->File->DefinesChecks ||
            Header->Path.ends_with("/exception.h"))
          for (const IncludeGraph::Node *Part : Includes.closure(*Header))
            WithBodies.insert(Part->Path);
      if (!(*Setup)->Compiler->getLangOpts().CUDA)
        break;
    }
    return llvm::Error::success();
  }

  llvm::Error setTexts(const Overlay &New) override {
    Texts = New;
    for (const std::string &Path : llvm::make_first_range(Texts))
      WithBodies.insert(Path);
    return llvm::Error::success();
  }

  std::vector<unsigned> compile(llvm::ArrayRef<std::string> Sources,
                                Workers &Pool,
                                llvm::function_ref<void()> OnTick) override {
    std::deque<ParseJob> Jobs;
    JobGroups Groups;
    std::vector<unsigned> Counts;
    for (const auto &[Index, Source] : llvm::enumerate(Sources)) {
      const auto Changed = Texts.find(Source);
      Counts.push_back(Passes[Source].size());
      for (const auto &[Number, Each] : llvm::enumerate(Passes[Source])) {
        Jobs.push_back({(Number * Sources.size()) + Index,
                        Each.Path,
                        Changed == Texts.end() ? Each.Text : Changed->second,
                        Each.Path,
                        Each.Preamble,
                        {},
                        {}});
        Groups[Each.Flags].push_back(&Jobs.back());
      }
    }
    ChangeCompile Goal(WithBodies, Pool);
    parseGroups(Groups, Texts, Pool, Goal, OnTick);
    return Counts;
  }

private:
  /// The compile of a source for the host or for the device.
  struct Pass {
    const clang::CompilerInvocation *Flags;
    StringRef Path;
    StringRef Text;
    std::vector<StringRef> Preamble;
  };

  Request ForHost;
  Request ForDevice;
  SettingsFinder SettingsFiles;
  const Overlay OnDisk;
  IncludeScanner Scanner;
  std::unique_ptr<ParseSetups> HostSetups;
  std::unique_ptr<ParseSetups> DeviceSetups;
  llvm::StringMap<std::vector<Pass>> Passes;
  llvm::StringSet<> WithBodies;
  Overlay Texts;
};

} // namespace

llvm::Expected<std::unique_ptr<Compiler>>
makeBuiltInCompiler(const Request &Asked) {
  auto Made = std::make_unique<BuiltInCompiler>(Asked);
  if (llvm::Error Wrong = Made->start())
    return Wrong;
  return Made;
}

} // namespace paddle_tidy
