#ifndef PADDLE_TIDY_MATCHERS_LINK_ENTRIES_H
#define PADDLE_TIDY_MATCHERS_LINK_ENTRIES_H

#include "matchers/link/Program.h"
#include "matchers/model/Input.h"
#include "matchers/operators/OperatorCatalog.h"

namespace paddle_tidy::model {

/// Where a user's arguments come in, and what they then run.
struct Entry {
  OperatorEntry Declared;
  /// Of one device, the preferred one first. Without any, only the InferMeta
  /// or the function of a custom operator runs.
  std::vector<Registration> Kernels;
  /// It runs after the forward operator, which then has its choices as further
  /// parameters.
  const OperatorEntry *Gradient = nullptr;
  std::vector<Registration> GradientKernels{};
  bool IsCustom = false;
  /// Of an entry with no kernel: its device, or one whose kernel follows it,
  /// and that kernel's types. None stands for all.
  StringRef Device = "cpu";
  std::vector<DataType> Types{};
  /// Python would take a kernel that makes a view in place of these.
  bool HasViewRival = false;
  /// It is a kernel that no YAML names, and that an older operator may call.
  bool HasUnknownCallers = false;

  const OperatorEntry &last() const { return Gradient ? *Gradient : Declared; }
  const std::vector<Registration> &lastKernels() const {
    return Gradient ? GradientKernels : Kernels;
  }
  bool isListed() const { return StringRef(Declared.File).ends_with(".yaml"); }
  /// `cpu`, `gpu` or `xpu`.
  StringRef backend() const;
};

/// Notes what the tree's kernels \p Written mean for \p Start. Python gets to
/// an InferMeta only if one of them takes its input.
void admitKernels(Entry &Start, llvm::ArrayRef<WrittenRegistration> Written);

/// \p Start with the kernels that \p Linked has for another \p Backend.
Entry onBackend(const Program &Linked, Entry Start, StringRef Backend);

/// The kernels that a call of \p Declared may run on \p Backend, which is
/// `cpu`, `gpu` or `xpu`, or one of Paddle's own names.
std::vector<Registration> kernelsOf(const Program &Linked,
                                    const OperatorEntry &Declared,
                                    StringRef Backend);
Definitions inferMetaOf(const Program &Linked, const OperatorEntry &Declared);
/// The definitions from which all that an operator runs can be reached.
Definitions startsOf(const Program &Linked, const OperatorEntry &Declared,
                     llvm::ArrayRef<Registration> Kernels);

/// What \p Entries may reach: each flag, and one other name for each file. Once
/// those files are added, there may be more.
std::vector<Mention> namesNeededBy(const Program &Linked,
                                   llvm::ArrayRef<Entry> Entries);

/// A quick test of a file's text.
bool mayHoldEntries(StringRef Text);
/// The entries whose last stage is in \p Source, which \p Linked holds: those
/// of \p Catalog, if there is one, and the InferMetas, kernels and custom
/// operators that no YAML names.
std::vector<Entry> entriesIn(const Program &Linked, const Unit &Source,
                             StringRef Text, const OperatorCatalog *Catalog);

/// The YAML gives the length of an output list in C++. This source has a
/// function for each, whose parameters are the operator's.
std::string sourceOfCounts(llvm::ArrayRef<OperatorEntry> Entries);
Symbol countFunction(const OperatorEntry &Declared, size_t Output);

} // namespace paddle_tidy::model

#endif
