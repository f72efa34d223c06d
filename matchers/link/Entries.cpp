#include "matchers/link/Entries.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/raw_ostream.h"

namespace paddle_tidy::model {

std::vector<Registration> cpuKernelsOf(const Program &Linked,
                                       const OperatorEntry &Entry) {
  std::vector<Registration> Found;
  if (Entry.Kernel.Functions.empty())
    return Found;
  // Python's calls take a kernel that makes a view, where there is one.
  for (const StringRef Layout : {"STRIDED", "ALL_LAYOUT"})
    for (const Registration &Each :
         Linked.kernels(Symbol(Entry.Kernel.Functions.front())))
      if (Each.Backend.text() == "CPU" && Each.Layout.text() == Layout)
        Found.push_back(Each);
  return Found;
}

Definitions inferMetaOf(const Program &Linked, const OperatorEntry &Entry) {
  if (Entry.InferMeta.Functions.empty())
    return {};
  return Linked.global(Symbol("phi::" + Entry.InferMeta.Functions.front()), {});
}

Symbol countFunction(const OperatorEntry &Entry, size_t Output) {
  return Symbol("counts::" + Entry.Name + "_" + std::to_string(Output));
}

std::string sourceOfCounts(llvm::ArrayRef<OperatorEntry> Entries) {
  std::string Source;
  llvm::raw_string_ostream Out(Source);
  for (const OperatorEntry &Entry : Entries) {
    std::vector<std::string> Parameters;
    Parameters.reserve(Entry.Parameters.size());
    for (const OperatorEntry::Parameter &Each : Entry.Parameters)
      Parameters.push_back("auto &" + Each.Name);
    for (const auto &[Index, Each] : llvm::enumerate(Entry.Outputs)) {
      // A brace in it could swallow the functions that follow.
      if (!Each.IsList ||
          StringRef(Each.Count).find_first_of("{}#\"'\n") != StringRef::npos)
        continue;
      Out << "#line " << Entry.OutputLine << " \"";
      Out.write_escaped(Entry.File) << "\"\n";
      Out << "namespace counts { long "
          << countFunction(Entry, Index).unqualified() << "("
          << llvm::join(Parameters, ", ") << ") { return " << Each.Count
          << "; } }\n";
    }
  }
  return Source;
}

} // namespace paddle_tidy::model
