#ifndef PADDLE_TIDY_MATCHERS_LINK_ENTRIES_H
#define PADDLE_TIDY_MATCHERS_LINK_ENTRIES_H

#include "matchers/link/Program.h"
#include "matchers/operators/OperatorCatalog.h"

namespace paddle_tidy::model {

/// Where a user's arguments come in, and what they then run.
struct Entry {
  OperatorEntry Declared;
  /// Of one device, the preferred one first. Without any, only the InferMeta
  /// or the function of a custom operator runs.
  std::vector<Registration> Kernels;
};

/// The kernels that a call of \p Declared on \p Backend may run.
std::vector<Registration> kernelsOf(const Program &Linked,
                                    const OperatorEntry &Declared,
                                    StringRef Backend);
Definitions inferMetaOf(const Program &Linked, const OperatorEntry &Declared);
/// The definitions from which all that it runs can be reached.
Definitions startsOf(const Program &Linked, const Entry &Start);

/// The files that declare what \p Entries may reach. Once those are added,
/// there may be more.
std::vector<Symbol> filesNeededBy(const Program &Linked,
                                  llvm::ArrayRef<Entry> Entries);

/// A quick test of a file's text.
bool mayHoldEntries(StringRef Text);
/// The entries whose last stage is in \p Source, which \p Linked holds: those
/// of
/// \p Catalog, if there is one, and the InferMetas, kernels and custom
/// operators that no YAML names. Gradients are left out.
std::vector<Entry> entriesIn(const Program &Linked, const Unit &Source,
                             StringRef Text, const OperatorCatalog *Catalog);

/// The YAML gives the length of an output list in C++. This source has a
/// function for each, whose parameters are the operator's.
std::string sourceOfCounts(llvm::ArrayRef<OperatorEntry> Entries);
Symbol countFunction(const OperatorEntry &Declared, size_t Output);

} // namespace paddle_tidy::model

#endif
