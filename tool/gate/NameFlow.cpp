#include "tool/gate/NameFlow.h"

#include "matchers/calls/Call.h"
#include "tool/gate/Words.h"
#include "tool/support/Limits.h"

namespace paddle_tidy::gate {

/// It reads comments and literals too, which spares most files the lexer.
static bool mayUse(StringRef Text, const NameTable &Table,
                   const NameSet &Names) {
  while (!(Text = Text.drop_until(isWordByte)).empty()) {
    const StringRef Word = Text.take_while(isWordByte);
    if (Table.has(Names, Word, {}))
      return true;
    Text = Text.drop_front(Word.size());
  }
  return false;
}

bool NameFlow::uses(const Tokens &Source, const Declaration &Each,
                    const NameSet &Names,
                    llvm::function_ref<bool(unsigned)> Counts) const {
  const auto IsChanged = [&](unsigned I) {
    const bool IsSelected =
        Source.is(I - 1, tok::period) || Source.is(I - 1, tok::arrow);
    return Source.isName(I) &&
           Table.has(Names, Source.spelling(I),
                     {!IsSelected,
                      IsSelected || !Each.Owners.empty() ||
                          Source.is(I - 1, tok::coloncolon) ||
                          Source.is(I - 1, "template") ||
                          Source.is(Each.Text.Begin, tok::hash),
                      I < Each.TypeEnd &&
                          llvm::is_contained(Each.Stems, Source.spelling(I))});
  };
  return (Each.What != Declaration::Kind::Include &&
          Source.anyOf(
              Each.Text,
              [&](unsigned I) { return IsChanged(I) && Counts(I); })) ||
         llvm::any_of(Each.Conditions, [&](Span Line) {
           return Source.anyOf({Line.Begin + 2, Line.End}, IsChanged);
         });
}

/// What a check's or a registration's macro is built of is neither judged nor
/// run.
static bool isReadByName(const Tokens &Source, const Declaration &Each) {
  return Source.is(Each.Text.Begin + 1, "define") &&
         (signatureOf(Each.Names.front()) ||
          Each.Names.front().starts_with("PADDLE_ENFORCE") ||
          Each.Names.front().starts_with("PD_REGISTER_"));
}

void NameFlow::add(StringRef Path, const Declaration &Changed, NameSet &To) {
  if (Changed.What >= Declaration::Kind::Pervasive)
    Table.addEverything(To);
  if (Changed.Owners.empty())
    for (const StringRef Stem : Changed.Stems)
      Table.addStem(Stem, To);
  addNames(Path, Changed, To);
}

void NameFlow::derive(StringRef Path, File &Read) {
  const Tokens &Source = *Read.Source;
  NameSet Derived;
  const auto Passes = [&](const Declaration &Each) {
    if (Users.count(Path) == 0 &&
        uses(Source, Each, Read.Visible, [](unsigned) { return true; }))
      Users.insert(Path);
    if (isReadByName(Source, Each) ||
        !uses(Source, Each, Read.Visible,
              [&](unsigned I) { return passesOn(Source, Each, I); }))
      return false;
    add(Path, Each, Derived);
    Read.Visible |= Derived;
    return true;
  };
  for (size_t Before = 0; Before != Read.Rest.size();) {
    Before = Read.Rest.size();
    llvm::erase_if(Read.Rest, Passes);
  }
  publish(Path, Derived);
}

void NameFlow::show(StringRef Path, const NameSet &Names) {
  if (!isOfInterest(Path))
    return;
  auto &Entry = *Files.try_emplace(Path).first;
  if (!Names.test(Entry.second.Visible))
    return;
  Entry.second.Visible |= Names;
  Open.emplace(Includes.depthOf(Path), Entry.getKey());
}

void NameFlow::publish(StringRef Path, const NameSet &Declared) {
  show(Path, Declared);
  if (Declared.any())
    for (const StringRef Header : headersFor(Path))
      show(Header, Declared);
}

void NameFlow::start(StringRef Path, llvm::ArrayRef<Declaration> Changed) {
  if (!isOfInterest(Path))
    return;
  NameSet Names;
  for (const Declaration &Each : Changed)
    add(Path, Each, Names);
  publish(Path, Names);
}

void NameFlow::reveal(StringRef Path, llvm::ArrayRef<Declaration> Foreign) {
  if (!isOfInterest(Path))
    return;
  NameSet Names;
  // Its members come and go with a class.
  for (const Declaration &Each : Foreign)
    if (Each.Owners.empty() && Each.What < Declaration::Kind::Repetition)
      add(Path, Each, Names);
  show(Path, Names);
}

void NameFlow::visit(StringRef Path) {
  File &Read = Files[Path];
  const ScannedFile *Scanned = Scanner.scan(Path);
  if (!Read.Source && Scanned && mayUse(Scanned->text(), Table, Read.Visible) &&
      !lineNestedTooDeep(Read.Source.emplace(Scanned->text())))
    Read.Rest = declarationsIn(*Read.Source);
  if (Read.Source)
    derive(Path, Read);
  for (const StringRef Includer : Includes.includersOf(Path))
    show(Includer, Read.Visible);
  for (const StringRef Guest : Includes.guestsOf(Path))
    if (const ScannedFile *Header = Scanner.scan(Guest);
        Header && Users.count(Guest) == 0 &&
        mayUse(Header->text(), Table, Read.Visible))
      Users.insert(Guest);
}

void NameFlow::run() {
  // Each sweep goes from the innermost headers to the sources.
  for (auto Next = Open.begin(); !Open.empty();) {
    const auto Current = *(Next == Open.end() ? Open.begin() : Next);
    Open.erase(Current);
    visit(Current.second);
    Next = Open.upper_bound(Current);
  }
}

bool NameFlow::hasChanged(StringRef Path, StringRef Name) const {
  const auto Found = Files.find(Path);
  return Found != Files.end() &&
         Table.has(Found->second.Visible, Name, {true, false, false});
}

} // namespace paddle_tidy::gate
