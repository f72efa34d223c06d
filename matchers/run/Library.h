#ifndef PADDLE_TIDY_MATCHERS_RUN_LIBRARY_H
#define PADDLE_TIDY_MATCHERS_RUN_LIBRARY_H

#include "matchers/link/Entries.h"

namespace paddle_tidy::model {

/// The headers in `library/`, which say what C++'s and Paddle's own classes do.
Unit lowerLibrary();

/// Whether the library has a class or function of this unqualified name, so
/// that Paddle's own is never run.
bool isReplacedByLibrary(StringRef Name);

/// A program of the model's library, and of the C++ in the YAML of \p Catalog,
/// which may be null.
Program startProgram(const OperatorCatalog *Catalog);

} // namespace paddle_tidy::model

#endif
