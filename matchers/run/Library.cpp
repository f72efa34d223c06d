#include "matchers/run/Library.h"

#include "matchers/lower/Lowering.h"

namespace paddle_tidy::model {

Unit lowerLibrary() {
  return lowerTexts({
#include "LibraryParts.inc"
  });
}

Program startProgram(const OperatorCatalog *Catalog) {
  static const Program Library(lowerLibrary());
  Program New = Library;
  if (Catalog)
    New.add(New.adapt(lowerTexts(
        NamedText{"counts.h", sourceOfCounts(Catalog->Forward) +
                                  sourceOfCounts(Catalog->Gradients)})));
  return New;
}

} // namespace paddle_tidy::model
