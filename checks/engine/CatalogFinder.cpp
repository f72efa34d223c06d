#include "checks/engine/CatalogFinder.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/xxhash.h"

namespace paddle_tidy {

using llvm::StringRef;

/// Returns why a file below \p Directory cannot be used, or nothing.
static std::string readInto(OperatorCatalog &Operators, uint64_t &Digest,
                            const llvm::Twine &Directory) {
  std::error_code Wrong;
  for (llvm::sys::fs::recursive_directory_iterator Entry(Directory, Wrong), End;
       !Wrong && Entry != End; Entry.increment(Wrong)) {
    const std::string &Path = Entry->path();
    if (!StringRef(Path).ends_with(".yaml"))
      continue;
    const auto File = llvm::MemoryBuffer::getFile(Path);
    if (!File)
      return Path + ": " + File.getError().message();
    const StringRef Yaml = (*File)->getBuffer();
    if (!Yaml.contains("infer_meta"))
      continue;
    // A sum does not depend on the order of the files.
    Digest += llvm::xxh3_64bits(Path + Yaml.str());
    if (const std::string Problem = Operators.add(Path, Yaml); !Problem.empty())
      return (llvm::Twine(Path) + ":" + Problem).str();
  }
  return "";
}

CatalogFinder::Result CatalogFinder::find(StringRef Path, StringRef Text) {
  const size_t Top = Path.rfind("/paddle/phi/");
  if (Top == StringRef::npos ||
      !(Text.contains("InferMeta") || Text.contains("Kernel") ||
        Text.contains("PD_REGISTER_")))
    return {};
  return under(Path.take_front(Top));
}

CatalogFinder::Result CatalogFinder::under(StringRef Top) {
  const auto [Entry, IsNew] = ByRoot.try_emplace(Top);
  auto &[Operators, Fingerprint, Digest] = Entry->second;
  std::string Error;
  if (IsNew) {
    uint64_t Sum = 0;
    for (const StringRef Home : {"ops/yaml", "api/yaml"})
      if (Error.empty())
        Error = readInto(Operators, Sum, Top + "/paddle/phi/" + Home);
    // Half of it could give a shared function to one operator.
    if (!Error.empty())
      Operators = {};
    std::string All;
    for (const auto &[Function, Users] : Operators.UsersOf)
      All += Function + ":" + llvm::join(Users, ",") + ";";
    Fingerprint = llvm::utohexstr(llvm::xxh3_64bits(All));
    Digest = llvm::utohexstr(Sum);
  }
  return {Operators.UsersOf.empty() ? nullptr : &Operators, Fingerprint, Digest,
          Error};
}

} // namespace paddle_tidy
