#ifndef PADDLE_TIDY_MATCHERS_LINK_ENTRIES_H
#define PADDLE_TIDY_MATCHERS_LINK_ENTRIES_H

#include "matchers/link/Program.h"
#include "matchers/operators/OperatorEntry.h"

namespace paddle_tidy::model {

/// The kernels that a call of \p Entry on the CPU may run, the preferred one
/// first.
std::vector<Registration> cpuKernelsOf(const Program &Linked,
                                       const OperatorEntry &Entry);
Definitions inferMetaOf(const Program &Linked, const OperatorEntry &Entry);

/// The YAML gives the length of an output list in C++. This source has a
/// function for each, whose parameters are the operator's.
std::string sourceOfCounts(llvm::ArrayRef<OperatorEntry> Entries);
Symbol countFunction(const OperatorEntry &Entry, size_t Output);

} // namespace paddle_tidy::model

#endif
