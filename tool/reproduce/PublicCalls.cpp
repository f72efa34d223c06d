#include "tool/reproduce/PublicCalls.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/Project.h"
#include "tool/analysis/PythonRunner.h"
#include "tool/analysis/SourceFinder.h"
#include "tool/model/SourceIndex.h"
#include "tool/support/Encoding.h"
#include "tool/support/Errors.h"
#include "tool/support/Paths.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

namespace path = llvm::sys::path;

namespace {
/// The question about one file.
struct Inquiry {
  std::string Question;
  std::vector<TestCase *> Tests;
};
} // namespace

/// The packages around a module may export its functions, and so may a module
/// such as paddle/linalg.py. \p Name and \p Other are relative to `python/`.
static bool mayExport(StringRef Other, StringRef Name) {
  const StringRef Package = path::parent_path(Other);
  return Other != Name &&
         (Package == "paddle" ||
          (path::filename(Other) == "__init__.py" && isWithin(Name, Package)));
}

static void inquireIn(StringRef Top, llvm::ArrayRef<TestCase *> Tests,
                      std::vector<Inquiry> &All) {
  const std::string Root = joinPath(Top, "python");
  Overlay Modules;
  for (const std::string &Path :
       listForIndex(joinPath(Root, "paddle"), isPython))
    if (const TextFile File = readSource(Path);
        File.Buffer && !isPythonTest(Path))
      Modules[Path.substr(Root.size() + 1)] = File.Buffer->getBuffer();
  for (const auto &[Name, Text] : Modules) {
    std::vector<TestCase *> Called;
    for (TestCase *Test : Tests)
      if (StringRef(Text).contains("_C_ops." + Test->Found->Witness.Callee +
                                   "("))
        Called.push_back(Test);
    if (Called.empty())
      continue;
    Encoder Out;
    Out.number(static_cast<size_t>(PythonTopic::PublicCalls));
    Out.text(Name);
    Out.text(Text);
    Encoder Exporters;
    for (const auto &[Other, OtherText] : Modules)
      if (mayExport(Other, Name)) {
        Exporters.text(Other);
        Exporters.text(OtherText);
      }
    Out.text(Exporters.Bytes);
    for (const TestCase *Test : Called) {
      const model::Reproducer &Call = Test->Found->Witness;
      Out.text(Call.Callee);
      Out.text(Call.Arguments);
      Out.text(llvm::join(Call.Variables, " "));
    }
    All.push_back({std::move(Out.Bytes), std::move(Called)});
  }
}

llvm::Error findPublicCalls(const Request &Asked,
                            llvm::MutableArrayRef<TestCase> Tests) {
  std::map<StringRef, std::vector<TestCase *>> ByTop;
  for (TestCase &Test : Tests)
    if (const StringRef Top = model::SourceIndex::topOf(Test.File->Path);
        !Top.empty())
      ByTop[Top].push_back(&Test);
  std::vector<Inquiry> Inquiries;
  for (const auto &[Top, OfTree] : ByTop)
    inquireIn(Top, OfTree, Inquiries);
  if (Inquiries.empty())
    return llvm::Error::success();
  llvm::Expected<PythonRunner> Python = PythonRunner::find();
  if (!Python)
    return failure("cannot read the Python wrappers of the operators: " +
                   llvm::toString(Python.takeError()));
  std::vector<StringRef> Questions;
  Questions.reserve(Inquiries.size());
  for (const Inquiry &Each : Inquiries)
    Questions.emplace_back(Each.Question);
  std::optional<ResultCache> Cache =
      Asked.NoCache ? std::nullopt : ResultCache::open();
  llvm::Expected<PythonRunner::Answers> Given =
      Python->ask(Questions, Asked, Cache ? &*Cache : nullptr);
  if (!Given)
    return Given.takeError();
  const auto LengthOfName = [](StringRef Call) {
    return std::pair(Call.split('(').first.count('.'), Call.find('('));
  };
  for (const auto [Each, Reply] : llvm::zip(Inquiries, Given->Replies)) {
    Decoder In(Reply);
    // A file that Python cannot read has no plain wrapper.
    if (!In.text().empty())
      continue;
    for (TestCase *Test : Each.Tests) {
      const StringRef Call = In.text();
      const StringRef Module = In.text();
      if (In.failed() || Call.empty() ||
          (!Test->PublicCall.empty() &&
           LengthOfName(Test->PublicCall) <= LengthOfName(Call)))
        continue;
      Test->PublicCall = Call;
      Test->Module = Module;
    }
  }
  return llvm::Error::success();
}

} // namespace paddle_tidy
