#include "tool/model/Linker.h"

#include "matchers/run/Library.h"
#include "matchers/syntax/FileKinds.h"
#include "matchers/syntax/TextSearch.h"
#include "tool/parse/StandIns.h"

namespace paddle_tidy::model {

const Program &Linker::startOf(const OperatorCatalog *Catalog) {
  auto Found = Starts.find(Catalog);
  if (Found == Starts.end())
    Found = Starts.emplace(Catalog, startProgram(Catalog)).first;
  return Found->second;
}

LinkedCode Linker::link(const LinkJob &Job) {
  LinkedCode Code{startOf(Job.Catalog), {}};
  for (const FileInBuild &File : Job.Files)
    Code.Linked.add(Units.at(File));
  if (Job.Only)
    Code.Entries = {{*Job.Only, kernelsOf(Code.Linked, *Job.Only, "CPU")}};
  else if (const ScannedFile *Source =
               Shared.Scanner.scan(Job.Files.front().Path))
    Code.Entries = entriesIn(Code.Linked, *Units.at(Job.Files.front()),
                             Source->text(), Job.Catalog);
  return Code;
}

bool Linker::addNeededFiles(LinkJob &Job) {
  if (Job.Files.empty())
    return false;
  const std::string Source = Job.Files.front().Path;
  const size_t Before = Job.Files.size();
  const auto Want = [&](StringRef Path) {
    // A stand-in has no code, and nor has a header that the build generates.
    const ScannedFile *File =
        Path.empty() || Path.starts_with(VirtualRoot) || protoBehind(Path) ||
                llvm::any_of(
                    Job.Files,
                    [&](const FileInBuild &Each) { return Each.Path == Path; })
            ? nullptr
            : Shared.Scanner.scan(Path);
    if (File)
      Job.Files.push_back(
          {Path.str(),
           isCuda(Source) && isHeader(Path) && !isCuda(Path) &&
               holdsAny(File->text(), {"__global__", "__device__"})});
  };
  const LinkedCode Code = link(Job);
  for (const Entry &Each : Code.Entries)
    if (!Each.Declared.InferMeta.Functions.empty() &&
        inferMetaOf(Code.Linked, Each.Declared).empty())
      Want(Index.inferMetaFile(Each.Declared.InferMeta.Functions.front(),
                               Source));
  for (const Symbol Home : filesNeededBy(Code.Linked, Code.Entries)) {
    const std::string Path = joinPath(workingDirectory(), Home.text());
    Want(Path);
    if (isHeader(Path))
      llvm::for_each(Index.implementersOf(Path, Source), Want);
  }
  // A flag is declared where it is used, and defined in one file for all.
  if (!Code.Entries.empty())
    llvm::for_each(Index.implementersOf("flags.h", Source), Want);
  return Job.Files.size() > Before;
}

llvm::Error Linker::complete(llvm::ArrayRef<LinkJob *> Jobs) {
  for (std::vector<LinkJob *> Open = Jobs; !Open.empty();) {
    std::set<FileInBuild> Missing;
    for (const LinkJob *Job : Open)
      for (const FileInBuild &File : Job->Files)
        if (Units.count(File) == 0)
          Missing.insert(File);
    const std::vector<FileInBuild> Files(Missing.begin(), Missing.end());
    std::vector<Unit> Lowered;
    if (llvm::Error Wrong = Lowerer.lower(Files).moveInto(Lowered))
      return Wrong;
    for (auto [File, Each] : llvm::zip(Files, Lowered))
      Units[File] = startOf(nullptr).adapt(std::move(Each));
    llvm::erase_if(Open, [&](LinkJob *Job) { return !addNeededFiles(*Job); });
  }
  return llvm::Error::success();
}

} // namespace paddle_tidy::model
