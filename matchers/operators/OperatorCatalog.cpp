#include "matchers/operators/OperatorCatalog.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

using llvm::StringRef;

/// The lists of forward operators on dense tensors, the preferred one first.
static constexpr StringRef ForwardLists[] = {
    "ops.yaml", "legacy_ops.yaml", "dygraph_ops.yaml", "fused_ops.yaml",
    "static_ops.yaml"};

static auto rankOf(const OperatorEntry &Entry) {
  return std::tuple(
      llvm::find(ForwardLists, llvm::sys::path::filename(Entry.File)),
      StringRef(Entry.File), Entry.Line);
}

std::string OperatorCatalog::add(StringRef Path, StringRef Yaml) {
  std::vector<OperatorEntry> Entries;
  std::string Problem = readOperatorEntries(Path, Yaml, Entries);
  const StringRef Name = llvm::sys::path::filename(Path);
  const StringRef Family = Name.split('_').first;
  const std::string Prefix =
      Family == "sparse" || Family == "strings" ? Family.str() + "." : "";
  for (const OperatorEntry &Each : Entries)
    for (const std::string &Function : llvm::concat<const std::string>(
             Each.InferMeta.Functions, Each.Kernel.Functions))
      // An underscore marks the variant that works in place.
      UsersOf[Function].insert(Prefix + StringRef(Each.Name).rtrim('_').str());
  if (llvm::is_contained(ForwardLists, Name)) {
    llvm::append_range(Forward, Entries);
    llvm::sort(Forward,
               [](const OperatorEntry &Left, const OperatorEntry &Right) {
                 return rankOf(Left) < rankOf(Right);
               });
  }
  return Problem;
}

} // namespace paddle_tidy
