#include "tool/analysis/WrapperGuards.h"

#include "matchers/syntax/FileKinds.h"
#include "matchers/syntax/TextSearch.h"
#include "tool/analysis/Project.h"
#include "tool/analysis/PythonRunner.h"
#include "tool/analysis/SourceFinder.h"
#include "tool/support/Encoding.h"
#include "tool/support/Errors.h"
#include "llvm/ADT/StringSet.h"

namespace paddle_tidy {
namespace {

/// As in checks/python/paddle_tidy/facts/wrappers.py. The greatest holds.
enum class Verdict : uint8_t { NoWrapper, Refused, Passed, IsDefault };

/// The question about one file.
struct Inquiry {
  Encoder Question;
  std::vector<size_t> UseIndices;
};

} // namespace

static llvm::StringSet<> operatorsCalledIn(StringRef Text) {
  llvm::StringSet<> Names;
  for (const StringRef Rest : textsAfter(Text, "_C_ops."))
    Names.insert(
        Rest.take_while([](char C) { return llvm::isAlnum(C) || C == '_'; }));
  return Names;
}

static Inquiry inquireAbout(StringRef Text,
                            llvm::ArrayRef<const model::Breach *> Uses) {
  const llvm::StringSet<> Called = operatorsCalledIn(Text);
  const bool ImportsOperators = holdsAny(Text, {"_C_ops import"});
  Inquiry Made;
  Encoder &Out = Made.Question;
  Out.number(static_cast<size_t>(PythonTopic::Wrappers));
  Out.text(Text);
  for (const auto &[Index, Use] : llvm::enumerate(Uses)) {
    if (Use->Call.Callee.empty() ||
        (!Called.contains(Use->Call.Callee) &&
         !(ImportsOperators && holdsAny(Text, {Use->Call.Callee}))))
      continue;
    Made.UseIndices.push_back(Index);
    Out.text(Use->Call.Callee);
    Out.text(Use->Arguments);
    Out.number(Use->Blamed.size());
    for (const unsigned Position : Use->Blamed)
      Out.number(Position);
  }
  return Made;
}

static std::vector<Inquiry>
findInquiries(StringRef Top, const Overlay &Texts,
              llvm::ArrayRef<const model::Breach *> Uses) {
  const std::string Package = joinPath(Top, "python/paddle");
  const std::vector<std::string> OnDisk = listForIndex(Package, isPython);
  std::set<std::string> Paths(OnDisk.begin(), OnDisk.end());
  // The old side of a change may have files that are gone from the disk.
  for (const std::string &Path : llvm::make_first_range(Texts))
    if (isWithin(Path, Package) && isPython(Path))
      Paths.insert(Path);
  std::vector<Inquiry> Found;
  for (const std::string &Path : Paths) {
    const TextFile File = readSource(Path, Texts);
    if (!File.Buffer || !holdsAny(File.Buffer->getBuffer(), {"_C_ops"}))
      continue;
    Inquiry Made = inquireAbout(File.Buffer->getBuffer(), Uses);
    if (!Made.UseIndices.empty() && !isPythonTest(Path))
      Found.push_back(std::move(Made));
  }
  return Found;
}

static llvm::Expected<std::vector<Verdict>>
verdictsOfWrappers(const Request &Asked, StringRef Top, const Overlay &Texts,
                   ResultCache *Cache,
                   llvm::ArrayRef<const model::Breach *> Uses) {
  std::vector<Verdict> Verdicts(Uses.size(), Verdict::NoWrapper);
  const std::vector<Inquiry> Inquiries = findInquiries(Top, Texts, Uses);
  if (Inquiries.empty())
    return Verdicts;
  llvm::Expected<PythonRunner> Python = PythonRunner::find();
  if (!Python)
    return failure("cannot read the Python wrappers of the operators: " +
                   llvm::toString(Python.takeError()));
  std::vector<StringRef> Questions;
  Questions.reserve(Inquiries.size());
  for (const Inquiry &Each : Inquiries)
    Questions.emplace_back(Each.Question.Bytes);
  llvm::Expected<PythonRunner::Answers> Given =
      Python->ask(Questions, Asked, Cache);
  if (!Given)
    return Given.takeError();
  for (const auto [Each, Reply] : llvm::zip(Inquiries, Given->Replies)) {
    Decoder In(Reply);
    // A file that Python cannot read may let anything through.
    const bool IsRead = In.text().empty() && !In.failed();
    for (const size_t Index : Each.UseIndices)
      Verdicts[Index] =
          std::max(Verdicts[Index], IsRead ? static_cast<Verdict>(In.number())
                                           : Verdict::Passed);
  }
  return Verdicts;
}

llvm::Error dropRefusedByWrappers(const Request &Asked, const Overlay &Texts,
                                  ResultCache *Cache,
                                  model::BreachesByFile &Breaches) {
  std::map<std::string, std::vector<const model::Breach *>> ByTop;
  for (const auto &[Path, InFile] : Breaches)
    for (const PlacedBreach &Each : InFile)
      if (const StringRef Top = model::SourceIndex::topOf(Path); !Top.empty())
        ByTop[Top.str()].push_back(&Each.Cause);
  llvm::DenseSet<const model::Breach *> Dropped;
  std::set<std::pair<std::string, std::string>> Defaults;
  for (const auto &[Top, Uses] : ByTop) {
    std::vector<Verdict> Verdicts;
    if (llvm::Error Wrong = verdictsOfWrappers(Asked, Top, Texts, Cache, Uses)
                                .moveInto(Verdicts))
      return Wrong;
    for (const auto [Use, Found] : llvm::zip(Uses, Verdicts))
      if (Found == Verdict::Refused)
        Dropped.insert(Use);
      else if (Found == Verdict::IsDefault)
        Defaults.emplace(Use->Guard.File, Use->Operator + " " + Use->From.Name);
  }
  for (std::vector<PlacedBreach> &InFile : llvm::make_second_range(Breaches)) {
    llvm::erase_if(InFile, [&](const PlacedBreach &Each) {
      return Dropped.contains(&Each.Cause);
    });
    for (PlacedBreach &Each : InFile)
      if (model::Breach &Cause = Each.Cause;
          Defaults.count(
              {Cause.Guard.File, Cause.Operator + " " + Cause.From.Name}) != 0)
        Cause.Guard.Obstacle =
            "a guard would refuse the default of the Python function";
  }
  return llvm::Error::success();
}

llvm::Expected<std::set<std::pair<std::string, std::string>>>
operatorsWrappedAnew(const Request &Asked,
                     llvm::ArrayRef<EditedWrappers> Files) {
  std::set<std::pair<std::string, std::string>> Found;
  std::vector<StringRef> Tops;
  std::vector<std::string> Questions;
  for (const auto &[Path, Old, New] : Files) {
    const size_t End = Path.rfind("/python/paddle/");
    if (End == StringRef::npos || isPythonTest(Path) ||
        !(Old.contains("_C_ops") || New.contains("_C_ops")))
      continue;
    Encoder Question;
    Question.number(static_cast<size_t>(PythonTopic::WrapperEdits));
    Question.text(Old);
    Question.text(New);
    Tops.push_back(Path.take_front(End));
    Questions.push_back(std::move(Question.Bytes));
  }
  // Where there is no Python, the check of those files says so.
  const std::optional<PythonRunner> Python =
      Questions.empty() ? std::nullopt
                        : llvm::expectedToOptional(PythonRunner::find());
  if (!Python)
    return Found;
  llvm::Expected<PythonRunner::Answers> Given =
      Python->ask(std::vector<StringRef>(Questions.begin(), Questions.end()),
                  Asked, nullptr);
  if (!Given)
    return Given.takeError();
  for (const auto [Top, Reply] : llvm::zip(Tops, Given->Replies)) {
    Decoder In(Reply);
    for (In.text(); !In.atEnd();)
      Found.emplace(Top, In.text());
  }
  return Found;
}

} // namespace paddle_tidy
