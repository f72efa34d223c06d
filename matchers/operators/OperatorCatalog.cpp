#include "matchers/operators/OperatorCatalog.h"

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

using llvm::StringRef;

/// The lists of forward operators on dense tensors, the preferred one first.
static constexpr StringRef ForwardLists[] = {
    "ops.yaml",        "legacy_ops.yaml", "dygraph_ops.yaml", "fused_ops.yaml",
    "static_ops.yaml", "api.yaml",        "legacy_api.yaml"};

/// Python runs no gradient of a static graph.
static constexpr StringRef GradientLists[] = {
    "backward.yaml", "legacy_backward.yaml", "dygraph_backward.yaml",
    "fused_backward.yaml"};

static void addInOrder(std::vector<OperatorEntry> &To,
                       llvm::ArrayRef<OperatorEntry> New,
                       llvm::ArrayRef<StringRef> Lists) {
  const auto Rank = [&](const OperatorEntry &Entry) {
    return std::tuple(llvm::find(Lists, llvm::sys::path::filename(Entry.File)),
                      StringRef(Entry.File), Entry.Line);
  };
  // The entries of one file are in order, and stay together.
  if (!New.empty())
    To.insert(llvm::partition_point(To,
                                    [&](const OperatorEntry &Each) {
                                      return Rank(Each) < Rank(New.front());
                                    }),
              New.begin(), New.end());
}

void OperatorCatalog::readFilling(StringRef Python) {
  const StringRef After =
      Python.split("ops_to_fill_zero_for_empty_grads =").second;
  const StringRef List = After.substr(0, After.find_first_of("}]"));
  for (OperatorEntry &Each : Gradients)
    Each.FillsZeros = List.contains('"' + Each.Name + '"');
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
  if (llvm::is_contained(ForwardLists, Name))
    addInOrder(Forward, Entries, ForwardLists);
  if (llvm::is_contained(GradientLists, Name))
    addInOrder(Gradients, Entries, GradientLists);
  return Problem;
}

const OperatorEntry *OperatorCatalog::find(llvm::StringRef Name) const {
  for (const OperatorEntry &Each : entries())
    if (Each.Name == Name)
      return &Each;
  return nullptr;
}

} // namespace paddle_tidy
