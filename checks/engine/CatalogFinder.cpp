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

std::string CatalogFinder::textOf(const std::string &Path) const {
  if (Replaced && Replaced->count(Path) != 0)
    return Replaced->at(Path);
  const auto File = llvm::MemoryBuffer::getFile(Path);
  return File ? (*File)->getBuffer().str() : "";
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
  auto &[Operators, Fingerprint, Digest, Error] = Entry->second;
  if (IsNew) {
    for (const StringRef Home : {"ops/yaml", "api/yaml"})
      if (Error.empty())
        Error = readInto(Entry->second, (Top + "/paddle/phi/" + Home).str());
    if (const std::string Generator = textOf((Top + AutogradGenerator).str());
        !Generator.empty()) {
      Operators.readFilling(Generator);
      Digest += llvm::utohexstr(llvm::xxh3_64bits(Generator));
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
