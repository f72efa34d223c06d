#include "checks/engine/CatalogFinder.h"

#include "matchers/syntax/FileKinds.h"
#include "matchers/syntax/TextSearch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"

namespace paddle_tidy {

using llvm::StringRef;

std::string CatalogFinder::readInto(Texts &Lists,
                                    const std::string &Directory) const {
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
      !holdsAny(Text, {"Kernel", "InferMeta", "PD_REGISTER_"}))
    return {};
  return under(Path.take_front(Top));
}

CatalogFinder::Loaded::Loaded(const Texts &Lists, bool HasOlderOperators,
                              StringRef Generator, std::string Problem)
    : Error(std::move(Problem)) {
  Operators.HasOlderOperators = HasOlderOperators;
  for (const auto &[Path, Yaml] : Lists)
    if (const std::string Own = Error.empty() ? Operators.add(Path, Yaml) : "";
        !Own.empty())
      Error = (llvm::Twine(Path) + ":" + Own).str();
  Operators.readFilling(Generator);
  // Half of it could give a shared function to one operator.
  if (!Error.empty())
    Operators = {};
  std::string All;
  for (const auto &[Function, Users] : Operators.UsersOf)
    All += Function + ":" + llvm::join(Users, ",") + ";";
  Fingerprint = llvm::utohexstr(llvm::xxh3_64bits(All));
}

const CatalogFinder::ByDigest::value_type &
CatalogFinder::load(StringRef Top) const {
  Texts Lists;
  std::string Problem;
  for (const StringRef Home : {"ops/yaml", "api/yaml"})
    Problem += readInto(Lists, (Top + "/paddle/phi/" + Home).str());
  const std::string Generator = textOf((Top + AutogradGenerator).str());
  std::string Digest = Problem + llvm::utohexstr(llvm::xxh3_64bits(Generator));
  Texts OfOperators;
  bool HasOlder = false;
  for (auto &[Path, Yaml] : Lists) {
    HasOlder |= StringRef(Path).ends_with("_compat.yaml");
    // The others there hold versions, old names and the like.
    if (!StringRef(Yaml).contains("infer_meta"))
      continue;
    Digest += llvm::utohexstr(llvm::xxh3_64bits(Path + Yaml));
    OfOperators[Path] = std::move(Yaml);
  }
  // The sides of a change and the rounds of a fix mostly have the same YAML.
  static ByDigest Known;
  return *Known
              .try_emplace(Digest + (HasOlder ? "older" : ""), OfOperators,
                           HasOlder, Generator, Problem)
              .first;
}

CatalogFinder::Result CatalogFinder::under(StringRef Top) {
  const auto [Entry, IsNew] = ByRoot.try_emplace(Top);
  if (IsNew) {
    const auto &[Digest, Tree] = load(Top);
    Entry->second = {Tree.Operators.UsersOf.empty() ? nullptr : &Tree.Operators,
                     Tree.Fingerprint, Digest, Tree.Error};
  }
  return Entry->second;
}

} // namespace paddle_tidy
