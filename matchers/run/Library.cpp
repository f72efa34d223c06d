#include "matchers/run/Library.h"

#include "matchers/lower/Lowering.h"

namespace paddle_tidy::model {

Unit lowerLibrary() {
  return lowerTexts({
#include "LibraryParts.inc"
  });
}

static const Program &library() {
  static const Program Library(lowerLibrary());
  return Library;
}

bool isReplacedByLibrary(StringRef Name) {
  return library().isReplaced(Symbol("phi::" + Name.str()));
}

Program startProgram(const OperatorCatalog *Catalog) {
  Program New = library();
  if (Catalog)
    New.add(New.adapt(lowerTexts(
        NamedText{"counts.h", sourceOfCounts(Catalog->Forward) +
                                  sourceOfCounts(Catalog->Gradients)})));
  return New;
}

} // namespace paddle_tidy::model
