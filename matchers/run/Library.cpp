#include "matchers/run/Library.h"

#include "matchers/lower/Lowering.h"

namespace paddle_tidy::model {

Program startProgram(const OperatorCatalog *Catalog) {
  static const Program Library(lowerTexts({
#include "LibraryParts.inc"
  }));
  Program New = Library;
  if (Catalog)
    New.add(New.adapt(
        lowerTexts(NamedText{"counts.h", sourceOfCounts(Catalog->Forward)})));
  return New;
}

} // namespace paddle_tidy::model
