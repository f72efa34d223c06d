#include "checks/wording/ShownValues.h"

#include "matchers/syntax/Names.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

std::vector<std::string> wordsOfDemand(StringRef Text) {
  std::vector<std::string> All = splitNames(Text);
  All.erase(llvm::find_if(All,
                          [](StringRef Word) {
                            return Word == "but" || Word == "received" ||
                                   Word == "got";
                          }),
            All.end());
  return All;
}

std::vector<ShownValue> shownValuesOf(const Wording &Said) {
  const StringRef Text = Said.Format.Text;
  std::vector<ShownValue> Shown;
  unsigned Begin = 0;
  bool IsReceived = false;
  for (const Placeholder &Spot : Said.Values.empty()
                                     ? std::vector<Placeholder>()
                                     : parseFormat(Text).Placeholders) {
    const StringRef Before = Text.slice(Begin, Spot.Chars.Begin);
    const std::string Lower = Before.lower();
    size_t Start = 0;
    for (const StringRef Break :
         {"but ", "receive", "recieve", " got", " now ", ", ", ". ", " and "})
      if (const size_t At = StringRef(Lower).rfind(Break);
          At != StringRef::npos) {
        IsReceived |= llvm::isAlpha(Break[1]) && Break != " and ";
        Start = std::max(Start, At);
      }
    // What leads up to a colon, such as an operator's name, labels nothing
    // after it.
    if (const size_t At = Before.rtrim(" :[(").rfind(": ");
        At != StringRef::npos)
      Start = std::max(Start, At);
    // "%d x %d" is a product.
    if (Before == " x ")
      Start = Before.size();
    Shown.push_back({&Said.Values[Spot.Argument]->withoutCasts(),
                     splitNames(Before.substr(Start)),
                     {static_cast<unsigned>(Begin + Start), Spot.Chars.Begin},
                     IsReceived});
    Begin = Spot.Chars.End;
  }
  return Shown;
}

} // namespace paddle_tidy
