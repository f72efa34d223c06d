#include "checks/engine/CatalogFinder.h"

#include "matchers/syntax/FileKinds.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"

namespace paddle_tidy {

using llvm::StringRef;

std::string CatalogFinder::readInto(Loaded &Tree,
                                    const std::string &Directory) const {
  Texts Lists;
  if (Replaced)
    for (const auto &[Path, Text] : *Replaced)
      if (isOperatorList(Path) && StringRef(Path).starts_with(Directory + "/"))
        Lists[Path] = Text;
  std::error_code Wrong;
  for (llvm::sys::fs::recursive_directory_iterator Entry(Directory, Wrong), End;
       !Wrong && Entry != End; Entry.increment(Wrong)) {
    const std::string &Path = Entry->path();
    if (!isOperatorList(Path) || Lists.count(Path) != 0)
      continue;
    const auto File = llvm::MemoryBuffer::getFile(Path);
    if (!File)
      return Path + ": " + File.getError().message();
    Lists[Path] = (*File)->getBuffer();
  }
  for (const auto &[Path, Yaml] : Lists) {
    if (StringRef(Path).ends_with("_compat.yaml")) {
      Tree.Operators.HasOlderOperators = true;
      Tree.Digest += "older";
    }
    // The others there hold versions, old names and the like.
    if (!StringRef(Yaml).contains("infer_meta"))
      continue;
    Tree.Digest += llvm::utohexstr(llvm::xxh3_64bits(Path + Yaml));
    if (const std::string Problem = Tree.Operators.add(Path, Yaml);
        !Problem.empty())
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
    for (const StringRef Home : {"ops/yaml", "api/yaml"})
      if (Error.empty())
        Error = readInto(Entry->second, (Top + "/paddle/phi/" + Home).str());
    if (const auto Generator = llvm::MemoryBuffer::getFile(
            Top + "/paddle/fluid/eager/auto_code_generator/generator/"
                  "codegen_utils.py")) {
      Operators.readFilling((*Generator)->getBuffer());
      Digest += llvm::utohexstr(llvm::xxh3_64bits((*Generator)->getBuffer()));
    }
    // Half of it could give a shared function to one operator.
    if (!Error.empty())
      Operators = {};
    std::string All;
    for (const auto &[Function, Users] : Operators.UsersOf)
      All += Function + ":" + llvm::join(Users, ",") + ";";
    Fingerprint = llvm::utohexstr(llvm::xxh3_64bits(All));
  }
  return {Operators.UsersOf.empty() ? nullptr : &Operators, Fingerprint, Digest,
          Error};
}

} // namespace paddle_tidy
