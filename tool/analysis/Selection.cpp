#include "tool/analysis/Selection.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/SourceFinder.h"
#include "tool/support/Errors.h"
#include "tool/support/Lines.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

namespace fs = llvm::sys::fs;

std::string resolvedPath(StringRef Path) {
  const std::string Whole = joinPath(workingDirectory(), Path);
  llvm::SmallString<256> Real;
  if (!fs::real_path(Path, Real))
    return Real.str().str();
  return joinPath(resolvedPath(llvm::sys::path::parent_path(Whole)),
                  llvm::sys::path::filename(Whole));
}

namespace {
/// Some lines of a file, counted from one.
struct Excerpt {
  std::string Path;
  unsigned First = 0;
  unsigned Last = 0;
};
} // namespace

/// A column may follow, as in the place of a finding.
static std::optional<Excerpt> excerptNamed(StringRef Typed) {
  for (int Part = 0; Part < 2 && !fs::exists(Typed); ++Part) {
    const auto [File, Numbers] = Typed.rtrim(':').rsplit(':');
    const auto [First, Last] = Numbers.split('-');
    Excerpt Named{File.str()};
    if (First.getAsInteger(10, Named.First) ||
        (Numbers.contains('-') ? Last : First).getAsInteger(10, Named.Last))
      Named.First = 0;
    if (fs::is_regular_file(File))
      return Named;
    Typed = File;
  }
  return std::nullopt;
}

static llvm::Error validate(const Excerpt &Named, StringRef Typed) {
  if (Named.First == 0 || Named.Last < Named.First)
    return failure(
        "'" + Typed +
        "' is not FILE:LINE, or FILE:FIRST-LAST with 1 <= FIRST <= LAST");
  const TextFile File = readText(Named.Path);
  const unsigned Count =
      File.Buffer ? Lines(File.Buffer->getBuffer()).size() : ~0U;
  if (Named.First > Count)
    return failure("'" + Typed + "' is past the file's last line, " +
                   llvm::Twine(Count));
  return llvm::Error::success();
}

static void keepOnly(llvm::ArrayRef<Excerpt> Wanted, CheckedFile &File) {
  const Lines Text(File.Text);
  llvm::erase_if(File.Result.Findings, [&](const Finding &Found) {
    return llvm::none_of(Wanted, [&](const Excerpt &Each) {
      return Text.positionOf(Found.Bytes.Begin).Line <= Each.Last &&
             Text.positionOf(Found.Bytes.End - 1).Line >= Each.First;
    });
  });
}

static llvm::Expected<Analysis> analyzeStdin(const Request &Asked) {
  const std::string Path = resolvedPath(Asked.StdinPath);
  if (!isSource(Path))
    return failure("--stdin-filename: '" + Asked.StdinPath +
                   "' is not the name of a C++, CUDA or Python file");
  const auto Input = llvm::MemoryBuffer::getFileOrSTDIN("-");
  if (!Input)
    return failure("cannot read stdin: " + Input.getError().message());
  return analyze(
      Asked,
      {{Path}, {{Path, (*Input)->getBuffer().str()}}, NamedByUser{{Path}}});
}

llvm::Expected<Analysis> analyzeSelection(const Request &Asked) {
  if (!Asked.StdinPath.empty())
    return analyzeStdin(Asked);
  std::vector<std::string> Paths;
  std::vector<std::string> Wholes;
  std::map<std::string, std::vector<Excerpt>> Excerpts;
  for (const std::string &Typed : Asked.Paths) {
    const std::optional<Excerpt> Named = excerptNamed(Typed);
    Paths.push_back(Named ? Named->Path : Typed);
    if (!Named)
      Wholes.push_back(resolvedPath(Typed));
    else if (llvm::Error Wrong = validate(*Named, Typed))
      return Wrong;
    else
      Excerpts[resolvedPath(Named->Path)].push_back(*Named);
  }
  llvm::Expected<SourceListing> Found = findSourceFiles(Paths);
  if (!Found)
    return Found.takeError();
  llvm::Expected<Analysis> Done =
      analyze(Asked, {Found->Paths, {}, Found->Named});
  if (!Done)
    return Done;
  Done->PassedOver.add(Found->PassedOver);
  Done->Incomplete |= Found->Incomplete;
  for (CheckedFile &File : Done->Files)
    if (const auto Wanted = Excerpts.find(File.Path);
        Wanted != Excerpts.end() && llvm::none_of(Wholes, [&](StringRef Root) {
          return isWithin(File.Path, Root);
        }))
      keepOnly(Wanted->second, File);
  return Done;
}

} // namespace paddle_tidy
