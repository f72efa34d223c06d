#include "tool/fix/Compiler.h"
#include "tool/parse/ParseSetup.h"
#include "tool/parse/StandIns.h"
#include "tool/support/Errors.h"
#include "tool/support/Paths.h"
#include "clang/Frontend/CompilerInstance.h"
#include "clang/Frontend/FrontendActions.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

namespace {

class ErrorCollector : public clang::DiagnosticConsumer {
public:
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Error) override {
    if (Level < clang::DiagnosticsEngine::Error)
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

  std::vector<CompileError> Errors;
};

class TolerantParse : public clang::SyntaxOnlyAction {
  bool BeginSourceFileAction(clang::CompilerInstance &Compiler) override {
    Compiler.getPreprocessor().SetSuppressIncludeNotFoundError(true);
    return true;
  }
};

class BuiltInCompiler : public Compiler {
public:
  explicit BuiltInCompiler(const Request &Asked)
      : Asked(Asked), ForDevice(Asked), SettingsFiles(Asked.Checks),
        Scanner(OnDisk) {
    ForDevice.CompilerFlags.emplace_back("--cuda-device-only");
  }

  llvm::Error start() {
    if (llvm::Error Wrong =
            ParseSetups::create(Asked, Scanner).moveInto(HostSetups))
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
    for (ParseSetups *Pass : {HostSetups.get(), DeviceSetups.get()}) {
      llvm::Expected<const ParseSetup *> Setup =
          Pass->setupFor(Source, Tokens(File->text()), *InForce);
      if (!Setup)
        return Setup.takeError();
      Passes[Source].push_back((*Setup)->Compiler);
      if (!(*Setup)->Compiler->getLangOpts().CUDA)
        break;
    }
    return llvm::Error::success();
  }

  llvm::Error setTexts(const Overlay &New) override {
    Texts = New;
    return llvm::Error::success();
  }

  std::vector<CompileError> compile(StringRef Source) const override {
    ErrorCollector Collector;
    for (const Invocation &Pass : Passes.lookup(Source)) {
      Pass->getFrontendOpts().SkipFunctionBodies = false;
      TolerantParse Action;
      runFrontend(
          Pass, Texts,
          [&](StringRef Path) -> std::optional<std::string> {
            if (Path == virtualFile("main.cc"))
              return includeLine(Source);
            return standInFor(Path);
          },
          Collector, Action);
    }
    return std::move(Collector.Errors);
  }

private:
  const Request &Asked;
  Request ForDevice;
  SettingsFinder SettingsFiles;
  const Overlay OnDisk;
  IncludeScanner Scanner;
  std::unique_ptr<ParseSetups> HostSetups;
  std::unique_ptr<ParseSetups> DeviceSetups;
  llvm::StringMap<std::vector<Invocation>> Passes;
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
