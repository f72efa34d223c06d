#include "tool/analysis/PythonAnalysis.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/Project.h"
#include "tool/analysis/PythonClaims.h"
#include "tool/support/Encoding.h"
#include "tool/support/Errors.h"
#include "tool/support/Escapes.h"
#include "tool/support/Paths.h"
#include "tool/support/WarnOnce.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

static bool mayCreateOperators(StringRef Text) {
  return Text.contains("append_op");
}

/// The dotted name of a module of the package `paddle`, and each `__init__.py`
/// around it, outermost first: these say what of it is public.
static void encodeModule(StringRef Path, const Overlay &Texts, Encoder &Out) {
  namespace path = llvm::sys::path;
  const auto ReadInit = [&](StringRef Directory) {
    return readText(joinPath(Directory, "__init__.py"), Texts).Buffer;
  };
  std::vector<StringRef> Around;
  std::vector<StringRef> Packages;
  for (StringRef Directory = path::parent_path(Path); !Directory.empty();
       Directory = path::parent_path(Directory)) {
    Around.push_back(Directory);
    if (path::filename(Directory) == "paddle" && ReadInit(Directory))
      Packages.assign(Around.rbegin(), Around.rend());
  }
  std::vector<StringRef> Names;
  Names.reserve(Packages.size() + 1);
  for (const StringRef Directory : Packages)
    Names.push_back(path::filename(Directory));
  if (!Names.empty() && path::stem(Path) != "__init__")
    Names.push_back(path::stem(Path));
  Out.text(llvm::join(Names, "."));
  Out.number(Packages.size());
  for (const StringRef Directory : Packages) {
    const auto Init = ReadInit(Directory);
    Out.text(Init ? Init->getBuffer() : "");
  }
}

const std::string &PythonAnalysis::projectOf(StringRef Path) {
  const StringRef Directory = llvm::sys::path::parent_path(Path);
  const auto [Entry, IsNew] = ProjectOfDirectory.try_emplace(Directory);
  constexpr StringRef Name = "pyproject.toml";
  if (const StringRef Top = IsNew ? nearestWith(Directory, Name) : "";
      !Top.empty())
    if (const TextFile File = readText(joinPath(Top, Name)); File.Buffer)
      Entry->second = File.Buffer->getBuffer();
  return Entry->second;
}

void PythonAnalysis::add(StringRef Path, const TextFile &File,
                         const Settings &InForce) {
  const bool ReadsSlots = InForce.Review.OfSlots;
  if (InForce.PythonChecks.empty())
    return;
  if (!File.Buffer) {
    if (!Tree.isNamed(Path) && opensAsGenerated(Path, Tree.Texts))
      Done.PassedOver.add(Skipped::Generated, Path);
    else
      Done.giveUpOn(Tree, Path, File.Problem);
    return;
  }
  const StringRef Text = File.Buffer->getBuffer();
  if (ReadsSlots && InForce.PythonChecks.size() == 1 &&
      !mayCreateOperators(Text))
    return;
  if (!Tree.isNamed(Path) && isGenerated(Path, Text)) {
    Done.PassedOver.add(Skipped::Generated, Path);
    return;
  }
  Encoder Question;
  Question.number(static_cast<size_t>(PythonTopic::Review));
  Question.text(Text);
  Question.text(llvm::join(InForce.PythonChecks, ","));
  Question.number(static_cast<size_t>(InForce.Lowest));
  Question.number(InForce.DividesByDimensions);
  encodeLexicon(Question);
  Question.text(projectOf(Path));
  Question.number(isGenerated(Path, Text));
  Question.number(isPythonTest(Path));
  encodeModule(Path, Tree.Texts, Question);
  Tasks.push_back({{Path.str(), Text.str(), InForce.PythonChecks, {}},
                   InForce.Review.OfSlots,
                   std::move(Question.Bytes),
                   ""});
}

llvm::Error PythonAnalysis::getReplies(const PythonRunner &Python) {
  std::vector<StringRef> Questions;
  Questions.reserve(Tasks.size());
  for (const Task &Each : Tasks)
    Questions.emplace_back(Each.Question);
  llvm::Expected<PythonRunner::Answers> Given =
      Python.ask(Questions, Asked, Cache ? &*Cache : nullptr);
  if (!Given)
    return Given.takeError();
  Done.FilesParsed += Given->NotCached;
  for (auto [Each, Reply] : llvm::zip(Tasks, Given->Replies))
    Each.Reply = std::move(Reply);
  return llvm::Error::success();
}

void PythonAnalysis::judge(const SlotMention &Slot, Finding Key,
                           Task &Answered) {
  CheckedFile &File = Answered.Report;
  // The later rounds of a fix need no index.
  if (Tree.as<AfterFixes>())
    return;
  const std::string Root = Index.rootOf(Tree, File.Path);
  const SlotIndex &Slots = Index.under(Root, Cache);
  if (Slots.Operators.empty())
    warnOnce(
        "no C++ file in '" + displayPath(Root) +
        "' declares an operator, so the keys of append_op are not checked");
  const std::optional<SlotFault> Undeclared =
      Slots.judge(Slot, Slot.Operator, Root);
  if (!Undeclared)
    return;
  const Fault Wrong = Answered.OfSlots->judge(*Undeclared);
  Key.Message = Wrong.Message;
  Key.Severity = Wrong.Severity;
  Key.Remedy = std::get<Fix>(Wrong.Mend);
  Key.Basis = Evidence::TreeIndex;
  File.Result.Findings.push_back(std::move(Key));
  ++File.Result.Calls;
}

void PythonAnalysis::readReply(Task &Answered) {
  Decoder In(Answered.Reply);
  const StringRef Problem = In.text();
  CheckedFile &File = Answered.Report;
  if (In.failed() || !Problem.empty())
    return Done.giveUpOn(
        Tree, File.Path,
        plain(displayPath(File.Path)) +
            (In.failed() ? ": python3 crashed or hung on it" : plain(Problem)));
  FileResult &Result = File.Result;
  Result.Calls = In.number();
  for (unsigned Left = In.number(); Left > 0; --Left)
    Result.Findings.push_back(decodeFinding(In));
  while (!In.atEnd()) {
    const SlotMention Slot{static_cast<SlotRole>(In.number()), In.text().str(),
                           In.text().str()};
    judge(Slot, decodeFinding(In), Answered);
  }
  sortByPlace(Result.Findings);
  // The syntax tree is all that these checks need.
  Result.CallsInDoubt = Result.CallsWithFacts = Result.Calls;
  if (Result.Calls > 0)
    Done.Files.push_back(std::move(File));
}

llvm::Error PythonAnalysis::run() {
  if (Tasks.empty())
    return llvm::Error::success();
  llvm::Expected<PythonRunner> Python = PythonRunner::find();
  if (!Python) {
    const std::string Cause = llvm::toString(Python.takeError());
    // The new side of the gate has said so.
    if (const auto *Side = Tree.as<SideOfChange>(); Side && Side->IsOld)
      return llvm::Error::success();
    printError(failure(
        "cannot check " + llvm::Twine(Tasks.size()) +
        (Tasks.size() == 1 ? " Python file: " : " Python files: ") + Cause +
        "\nto do without them, set Exclude to '*.py' in .paddle-tidy"));
    Done.Incomplete = true;
    return llvm::Error::success();
  }
  if (llvm::Error Wrong = getReplies(*Python))
    return Wrong;
  for (Task &Each : Tasks)
    readReply(Each);
  return llvm::Error::success();
}

} // namespace paddle_tidy
