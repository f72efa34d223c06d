#include "tool/analysis/PythonAnalysis.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/Project.h"
#include "tool/analysis/SourceFinder.h"
#include "tool/support/Encoding.h"
#include "tool/support/Errors.h"
#include "tool/support/Escapes.h"
#include "tool/support/Paths.h"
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

void PythonAnalysis::add(StringRef Path, const Settings &InForce,
                         bool OnlySlots) {
  const bool ReadsSlots = InForce.Review.OfSlots;
  if (InForce.PythonChecks.empty() || (OnlySlots && !ReadsSlots))
    return;
  const TextFile File = readText(Path, Tree.Texts);
  if (!File.Buffer) {
    if (!Tree.isNamed(Path) && opensAsGenerated(Path, Tree.Texts))
      Done.PassedOver.add(Skipped::Generated, Path);
    else
      Done.giveUpOn(File.Problem);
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
  Question.text(projectOf(Path));
  Question.number(isGenerated(Path, Text));
  Question.number(Tree.as<OldSide>() != nullptr);
  Question.number(isPythonTest(Path));
  encodeModule(Path, Tree.Texts, Question);
  Tasks.push_back({{Path.str(), Text.str(), InForce.PythonChecks, {}, {}},
                   InForce.Review.OfSlots,
                   OnlySlots,
                   std::move(Question.Bytes),
                   ""});
}

llvm::Expected<std::vector<std::string>> PythonAnalysis::findSlotUsers() {
  llvm::Expected<const SlotIndex *> Slots = Index.under(Tree.change()->Root);
  if (!Slots)
    return Slots.takeError();
  std::set<std::string> Quoted;
  for (const auto &[Type, Roles] : (*Slots)->Operators)
    for (const DeclaredSlots &Role : Roles)
      for (const auto &Declared : Role.ByName)
        if (llvm::binary_search(Tree.Paths, Declared.second.Path))
          Quoted.insert({"'" + Type + "'", '"' + Type + '"'});
  std::vector<std::string> Users;
  if (Quoted.empty())
    return Users;
  for (const std::string &Path : listForIndex(Tree.change()->Root, isPython)) {
    const TextFile File = readText(Path, Tree.Texts);
    const StringRef Text = File.Buffer ? File.Buffer->getBuffer() : "";
    if (mayCreateOperators(Text) && llvm::any_of(Quoted, [&](StringRef Type) {
          return Text.contains(Type);
        }))
      Users.push_back(Path);
  }
  return Users;
}

llvm::Error PythonAnalysis::getReplies(const PythonRunner &Python) {
  std::vector<StringRef> Questions;
  Questions.reserve(Tasks.size());
  for (const Task &Each : Tasks)
    Questions.emplace_back(Each.Question);
  llvm::Expected<PythonRunner::Answers> Given =
      Python.ask(Questions, Asked, Cache);
  if (!Given)
    return Given.takeError();
  Done.FilesParsed += Given->NotCached;
  for (auto [Each, Reply] : llvm::zip(Tasks, Given->Replies))
    Each.Reply = std::move(Reply);
  return llvm::Error::success();
}

void PythonAnalysis::giveUpOn(const Task &Failed, const llvm::Twine &Problem) {
  const std::string Path = plain(displayPath(Failed.Report.Path));
  // Only a gate has such files, and its change is not at fault for them.
  if (Failed.OnlySlots)
    printWarning(Path + Problem);
  else if (Tree.as<OldSide>())
    printWarning("the old version of " + Path +
                 " cannot be checked, so all its findings count as new");
  else
    Done.giveUpOn(Path + Problem);
}

llvm::Error PythonAnalysis::judge(const SlotMention &Slot, Finding Key,
                                  Task &Answered) {
  CheckedFile &File = Answered.Report;
  const OldSide *Old = Tree.as<OldSide>();
  // The later rounds of a fix need no index, nor does a key with no partner.
  if (Tree.as<AfterFixes>() ||
      (Old && Old->Hashes.count(Key.Hashes.Condition) == 0))
    return llvm::Error::success();
  const std::string Root = Index.rootOf(File.Path);
  llvm::Expected<const SlotIndex *> Slots = Index.under(Root);
  if (!Slots)
    return Slots.takeError();
  if ((*Slots)->Operators.empty() && !std::exchange(HasMissedOperators, true))
    printWarning(
        "no C++ file in '" + plain(displayPath(Root)) +
        "' declares an operator, so the keys of append_op are not checked");
  const std::optional<SlotFault> Undeclared =
      (*Slots)->judge(Slot, Slot.Operator, Root);
  if (!Undeclared)
    return llvm::Error::success();
  const Fault Wrong = Answered.OfSlots->judge(*Undeclared);
  Key.Message = Wrong.Message;
  Key.Severity = Wrong.Severity;
  Key.Remedy = std::get<Fix>(Wrong.Mend);
  Key.Basis = Evidence::TreeIndex;
  File.Result.Findings.push_back(std::move(Key));
  ++File.Result.Calls;
  return llvm::Error::success();
}

llvm::Error PythonAnalysis::readReply(Task &Answered) {
  Decoder In(Answered.Reply);
  const StringRef Problem = In.text();
  if (In.failed() || !Problem.empty()) {
    giveUpOn(Answered,
             In.failed() ? ": python3 crashed or hung on it" : plain(Problem));
    return llvm::Error::success();
  }
  CheckedFile &File = Answered.Report;
  FileResult &Result = File.Result;
  Result.Calls = In.number();
  for (unsigned Left = In.number(); Left > 0; --Left)
    File.Conditions.push_back(In.text().str());
  for (unsigned Left = In.number(); Left > 0; --Left)
    Result.Findings.push_back(decodeFinding(In));
  if (Answered.OnlySlots)
    Result = {};
  while (!In.atEnd()) {
    const SlotMention Slot{static_cast<SlotRole>(In.number()), In.text().str(),
                           In.text().str()};
    if (llvm::Error Wrong = judge(Slot, decodeFinding(In), Answered))
      return Wrong;
  }
  sortByPlace(Result.Findings);
  // The syntax tree is all that these checks need.
  Result.CallsInDoubt = Result.CallsWithFacts = Result.Calls;
  if (Result.Calls > 0)
    Done.Files.push_back(std::move(File));
  return llvm::Error::success();
}

llvm::Error PythonAnalysis::run() {
  if (Tasks.empty())
    return llvm::Error::success();
  llvm::Expected<PythonRunner> Python = PythonRunner::find();
  if (!Python) {
    const std::string Cause = llvm::toString(Python.takeError());
    // The new side of the gate has said so.
    if (!Tree.as<OldSide>())
      Done.giveUpOn(
          "cannot check " + llvm::Twine(Tasks.size()) +
          (Tasks.size() == 1 ? " Python file: " : " Python files: ") + Cause +
          "\nto do without them, set Exclude to '*.py' in .paddle-tidy");
    return llvm::Error::success();
  }
  if (llvm::Error Wrong = getReplies(*Python))
    return Wrong;
  for (Task &Each : Tasks)
    if (llvm::Error Wrong = readReply(Each))
      return Wrong;
  return llvm::Error::success();
}

} // namespace paddle_tidy
