#include "tool/gate/NameFlow.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/gate/Words.h"
#include "tool/support/Limits.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy::gate {

/// Beside plain names there are three kinds of key. This one matches any word.
static constexpr llvm::StringLiteral Everything = "*";
/// A stem, which matches the words that a macro may paste from it.
static constexpr char StemMark = '#';
/// One end of a name, which matches a word beside `##`.
static constexpr char EndMark = '@';

/// Whether \p Test holds for a start or an end of \p Word at which two words
/// may have been pasted.
static bool anyEndOf(StringRef Word, llvm::function_ref<bool(StringRef)> Test) {
  for (size_t At = 1; At < Word.size(); ++At)
    if ((llvm::isUpper(Word[At]) || Word[At] == '_' || Word[At - 1] == '_') &&
        (Test(Word.take_front(At)) || Test(Word.drop_front(At))))
      return true;
  return Test(Word);
}

void NameFlow::add(const llvm::Twine &Key, NameSet &To) {
  const unsigned Id = Ids.try_emplace(Key.str(), Ids.size()).first->second;
  To.resize(Ids.size());
  To.set(Id);
}

void NameFlow::add(const Declaration &Changed, NameSet &To) {
  if (Changed.IsPervasive)
    add(Everything, To);
  for (const StringRef Stem : Changed.Stems) {
    add(llvm::Twine(StemMark) + Stem, To);
    HasStems = true;
  }
  for (const StringRef Name : Changed.Names) {
    add(Name, To);
    anyEndOf(Name, [&](StringRef End) {
      add(llvm::Twine(EndMark) + End, To);
      return false;
    });
  }
}

bool NameFlow::isAmong(StringRef Word, bool IsPasted,
                       const NameSet &Names) const {
  const auto Has = [&](const llvm::Twine &Key) {
    llvm::SmallString<64> Room;
    const auto Found = Ids.find(Key.toStringRef(Room));
    return Found != Ids.end() && Found->second < Names.size() &&
           Names[Found->second];
  };
  return Has(Word) || (IsPasted && Has(llvm::Twine(EndMark) + Word)) ||
         (HasStems && anyEndOf(Word, [&](StringRef End) {
            return Has(llvm::Twine(StemMark) + End);
          }));
}

/// It reads comments and literals too, which spares most files the lexer.
bool NameFlow::isUsedIn(StringRef Text, const NameSet &Names) const {
  if (isAmong(Everything, false, Names))
    return true;
  const bool Pastes = Text.contains("##");
  while (!(Text = Text.drop_until(isWordByte)).empty()) {
    const StringRef Word = Text.take_while(isWordByte);
    if (isAmong(Word, Pastes, Names))
      return true;
    Text = Text.drop_front(Word.size());
  }
  return false;
}

NameFlow::NameSet NameFlow::derive(StringRef Text, NameSet Names) {
  NameSet Derived;
  const Tokens Source(Text);
  if (lineNestedTooDeep(Source))
    return Derived;
  std::vector<Declaration> Rest = declarationsIn(Source);
  const auto Depends = [&](const Declaration &Each) {
    const Span Seen{Each.Text.Begin,
                    HeadersOf ? Each.Text.End : Each.HiddenFrom};
    if (!Source.anyOf(Seen, [&](unsigned I) {
          return Source.isName(I) &&
                 isAmong(Source.spelling(I),
                         Source.is(I - 1, tok::hashhash) ||
                             Source.is(I + 1, tok::hashhash),
                         Names);
        }))
      return false;
    add(Each, Derived);
    Names |= Derived;
    return true;
  };
  for (size_t Before = 0; Before != Rest.size();) {
    Before = Rest.size();
    llvm::erase_if(Rest, Depends);
  }
  if (isAmong(Everything, false, Names))
    add(Everything, Derived);
  return Derived;
}

void NameFlow::show(StringRef Path, const NameSet &Names) {
  auto &Entry = *Visible.try_emplace(Path).first;
  if (!Names.test(Entry.second))
    return;
  Entry.second |= Names;
  Open.emplace(!isHeader(Path), Entry.getKey());
}

void NameFlow::publish(StringRef Path, const NameSet &Declared) {
  show(Path, Declared);
  if (HeadersOf)
    for (const StringRef Header : HeadersOf(Path))
      show(Header, Declared);
}

void NameFlow::start(StringRef Path, const Declaration &Changed, bool IsOwn) {
  NameSet Names;
  add(Changed, Names);
  if (IsOwn)
    publish(Path, Names);
  else
    show(Path, Names);
}

void NameFlow::visit(StringRef Path) {
  const ScannedFile *File = Scanner.scan(Path);
  if (File && isUsedIn(File->text(), Visible[Path])) {
    Users.insert(Path);
    if (HeadersOf || isHeader(Path))
      publish(Path, derive(File->text(), Visible[Path]));
  }
  Open.erase({!isHeader(Path), Path});
  const NameSet Names = Visible[Path];
  for (const StringRef Includer : Includes.includersOf(Path))
    show(Includer, Names);
  for (const StringRef Guest : Includes.guestsOf(Path))
    if (const ScannedFile *Header = Scanner.scan(Guest);
        Header && Users.count(Guest) == 0 && isUsedIn(Header->text(), Names))
      Users.insert(Guest);
}

void NameFlow::run() {
  while (!Open.empty())
    visit(Open.begin()->second);
}

} // namespace paddle_tidy::gate
