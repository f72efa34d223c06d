#include "tool/gate/NameSet.h"

#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy::gate {

/// Whether \p Test holds for a start or an end of \p Word at which
/// two words may have been pasted.
static bool anyEndOf(StringRef Word, llvm::function_ref<bool(StringRef)> Test) {
  for (size_t At = 1; At < Word.size(); ++At)
    if ((llvm::isUpper(Word[At]) || Word[At] == '_' || Word[At - 1] == '_') &&
        (Test(Word.take_front(At)) || Test(Word.drop_front(At))))
      return true;
  return false;
}

void NameTable::add(Ids &Kind, StringRef Key, NameSet &To) {
  const auto [Entry, IsNew] = Kind.try_emplace(Key, Count);
  Count += IsNew;
  To.resize(Count);
  To.set(Entry->second);
}

void NameTable::addFree(StringRef Name, NameSet &To) {
  add(Free, Name, To);
  anyEndOf(Name, [&](StringRef End) {
    add(Ends, End, To);
    return false;
  });
}

void NameTable::addMember(StringRef Name, NameSet &To) {
  add(Members, Name, To);
}

void NameTable::addStem(StringRef Stem, NameSet &To) { add(Stems, Stem, To); }

void NameTable::addEverything(NameSet &To) {
  To.resize(Count);
  To.set(0);
}

bool NameTable::hasEverything(const NameSet &Names) const {
  return !Names.empty() && Names[0];
}

bool NameTable::has(const NameSet &Names, StringRef Word, Use How) const {
  const auto Has = [&](const Ids &Kind, StringRef Key) {
    const auto Found = Kind.find(Key);
    return Found != Kind.end() && Found->second < Names.size() &&
           Names[Found->second];
  };
  return hasEverything(Names) || (How.MayBeMember && Has(Members, Word)) ||
         (How.MayBePasted && Has(Ends, Word)) ||
         (How.MayBeFree &&
          (Has(Free, Word) ||
           (!Stems.empty() &&
            anyEndOf(Word, [&](StringRef End) { return Has(Stems, End); }))));
}

} // namespace paddle_tidy::gate
