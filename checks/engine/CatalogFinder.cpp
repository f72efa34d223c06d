#include "checks/engine/CatalogFinder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace paddle_tidy {

using llvm::StringRef;

/// Returns why a file below \p Directory cannot be used, or nothing.
static std::string readInto(OperatorCatalog &Operators,
                            const llvm::Twine &Directory) {
  std::error_code Wrong;
  for (llvm::sys::fs::recursive_directory_iterator Entry(Directory, Wrong), End;
       !Wrong && Entry != End; Entry.increment(Wrong)) {
    const std::string &Path = Entry->path();
    const bool IsSource = StringRef(Path).ends_with(".cc");
    if (!IsSource && !StringRef(Path).ends_with(".yaml"))
      continue;
    const auto File = llvm::MemoryBuffer::getFile(Path);
    if (!File)
      return Path + ": " + File.getError().message();
    if (IsSource)
      Operators.InferMetaSources.push_back((*File)->getBuffer().str());
    else if (const StringRef Yaml = (*File)->getBuffer();
             Yaml.contains("infer_meta"))
      if (const std::string Problem =
              Operators.add(llvm::sys::path::filename(Path), Yaml);
          !Problem.empty())
        return (llvm::Twine(Path) + ":" + Problem).str();
  }
  return "";
}

CatalogFinder::Result CatalogFinder::find(StringRef Path, StringRef Text) {
  const size_t Top = Path.rfind("/paddle/phi/");
  if (Top == StringRef::npos ||
      !(Text.contains("InferMeta") || Text.contains("Kernel")))
    return {};
  const auto [Entry, IsNew] = ByRoot.try_emplace(Path.take_front(Top));
  auto &[Operators, Fingerprint, GuardsFingerprint] = Entry->second;
  std::string Error;
  if (IsNew) {
    for (const StringRef Home : {"ops/yaml", "api/yaml", "infermeta"})
      if (Error.empty())
        Error = readInto(Operators, Entry->getKey() + "/paddle/phi/" + Home);
    // Half of it could give a shared function to one operator.
    if (!Error.empty())
      Operators = {};
    std::string All;
    for (const auto &[Function, Users] : Operators.UsersOf)
      All += Function + ":" + llvm::join(Users, ",") + ";";
    Fingerprint = llvm::utohexstr(llvm::xxh3_64bits(All));
    uint64_t InAnyOrder = 0;
    for (const StringRef Source : Operators.InferMetaSources)
      InAnyOrder += llvm::xxh3_64bits(Source);
    GuardsFingerprint = llvm::utohexstr(InAnyOrder);
  }
  return {Operators.UsersOf.empty() ? nullptr : &Operators, Fingerprint,
          GuardsFingerprint, Error};
}

} // namespace paddle_tidy
