#include "checks/engine/CompiledModules.h"

#include "matchers/syntax/FileKinds.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

using llvm::StringRef;
using Use = Quotation::Use;
using QuotedFile = Quotations::value_type;

/// The last part of the name that imports it. Two modules may share that, which
/// errs towards sparing both.
static StringRef moduleName(StringRef Path) {
  namespace path = llvm::sys::path;
  return path::stem(path::stem(Path) == "__init__" ? path::parent_path(Path)
                                                   : Path);
}

static bool has(const QuotedFile &File, Use How) {
  return llvm::any_of(File.second,
                      [&](const Quotation &Each) { return Each.How == How; });
}

CompiledModules::CompiledModules(const Quotations &Quoted) {
  llvm::StringSet<> TakeFunctions;
  std::multimap<StringRef, const QuotedFile *> Files;
  for (const QuotedFile &File : Quoted) {
    if (isPython(File.first))
      Files.emplace(moduleName(File.first), &File);
    if (has(File, Use::CompilerCall))
      TakeFunctions.insert(moduleName(File.first));
  }
  std::vector<const QuotedFile *> Reached;
  for (const QuotedFile &File : Quoted)
    if (llvm::any_of(File.second, [&](const Quotation &Each) {
          return Each.How == Use::Compiler ||
                 (Each.How == Use::Import && TakeFunctions.contains(Each.Text));
        }))
      Reached.push_back(&File);
  for (size_t Next = 0; Next < Reached.size(); ++Next)
    for (const Quotation &Each : Reached[Next]->second)
      if (Each.How == Use::Import &&
          ByName.try_emplace(Each.Text, Reached[Next]->first, Each.Line).second)
        llvm::append_range(Reached, llvm::make_second_range(llvm::make_range(
                                        Files.equal_range(Each.Text))));
}

std::optional<CompiledModules::Import>
CompiledModules::importOf(StringRef Path) const {
  const auto Found = ByName.find(moduleName(Path));
  return isPython(Path) && Found != ByName.end() ? std::optional(Found->second)
                                                 : std::nullopt;
}

} // namespace paddle_tidy
