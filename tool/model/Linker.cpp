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
  for (const Entry &Each : Job.OnCpu)
    Code.Entries.push_back(onBackend(Code.Linked, Each, "cpu"));
  if (const ScannedFile *Source =
          Job.OnCpu.empty() ? Shared.Scanner.scan(Job.Files.front().Path)
                            : nullptr)
    Code.Entries = entriesIn(Code.Linked, *Units.at(Job.Files.front()),
                             Source->text(), Job.Catalog);
  llvm::erase_if(Code.Entries, [&](const Entry &Each) {
    return Job.Focus && Each.isListed() && Each.lastKernels().empty() &&
           Job.Focus->count(Each.last().Name) == 0;
  });
  for (Entry &Each : Code.Entries) {
    const std::vector<std::string> &Kernels = Each.last().Kernel.Functions;
    if (Job.OnCpu.empty() && !Kernels.empty())
      admitKernels(Each, Index.registrationsNamed(Kernels.front(),
                                                  Job.Files.front().Path));
  }
  return Code;
}

bool Linker::addNeededFiles(LinkJob &Job) {
  const std::string Source = Job.OnCpu.empty()
                                 ? Job.Files.front().Path
                                 : Job.OnCpu.front().Declared.File;
  const size_t Before = Job.Files.size();
  const auto Want = [&](StringRef Path) {
    // A stand-in has no code, and nor has a header that the build generates.
    const ScannedFile *File =
        Path.empty() || Path.starts_with(VirtualRoot) || protoBehind(Path) ||
                SourceIndex::isOfCompiler(Path) ||
                llvm::any_of(
                    Job.Files,
                    [&](const FileInBuild &Each) { return Each.Path == Path; })
            ? nullptr
            : Shared.Scanner.scan(Path);
    if (File)
      Job.Files.push_back(
          {Path.str(),
           isCuda(Source) && isHeader(Path) && !isCuda(Path) &&
               holdsAny(File->text(), {"__global__", "__device__", "__NVCC__",
                                       "__CUDACC__", "PADDLE_WITH_CUDA"})});
  };
  const LinkedCode Code = link(Job);
  for (const Entry &Each : Code.Entries)
    for (const OperatorEntry *Stage : {&Each.Declared, Each.Gradient}) {
      if (!Stage)
        continue;
      if (!Stage->InferMeta.Functions.empty() &&
          inferMetaOf(Code.Linked, *Stage).empty())
        Want(Index.inferMetaFile(Stage->InferMeta.Functions.front(), Source));
      // A gradient works on what the forward kernel has made.
      if (!Stage->Kernel.Functions.empty() &&
          (!Job.OnCpu.empty() || Stage != &Each.last()))
        llvm::for_each(Index.sourcesOf(Stage->Kernel.Functions.front(), Source),
                       Want);
    }
  for (const Mention &Each : namesNeededBy(Code.Linked, Code.Entries)) {
    const std::string Path =
        Each.isFlag() ? Index.flagFile(Each.Name.unqualified(), Source).str()
                      : joinPath(workingDirectory(), Each.File.text());
    Want(Path);
    if (isHeader(Path))
      llvm::for_each(Index.implementersOf(Path, Source), Want);
  }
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
