#include "matchers/operators/ExtraAttributes.h"

#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

SlotSummary summarizeExtraAttributes(StringRef Yaml) {
  SlotSummary Summary;
  CodeUnit &List = Summary.Units.emplace_back();
  for (const StringRef Before : llvm::split(Yaml, '='))
    List.Declared.push_back(
        {SlotRole::Attr, Before.rtrim().rsplit(' ').second.str(), "?"});
  return Summary;
}

} // namespace paddle_tidy
