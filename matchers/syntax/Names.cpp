#include "matchers/syntax/Names.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <array>

namespace paddle_tidy {

using llvm::StringRef;

bool isNameByte(char Byte) { return llvm::isAlnum(Byte) || Byte == '_'; }

std::vector<StringRef> namesIn(StringRef Text) {
  std::vector<StringRef> Names;
  while (!(Text = Text.drop_until(isNameByte)).empty()) {
    Names.push_back(Text.take_while(isNameByte));
    Text = Text.substr(Names.back().size());
  }
  return Names;
}

std::vector<std::string> splitNames(StringRef Text) {
  std::vector<std::string> Parts;
  for (size_t I = 0; I < Text.size(); ++I) {
    if (!llvm::isAlnum(Text[I]))
      continue;
    // The last capital of "LSTMWeight" begins a word.
    const bool Begins = I == 0 || !llvm::isAlnum(Text[I - 1]) ||
                        (llvm::isUpper(Text[I]) &&
                         (llvm::isLower(Text[I - 1]) ||
                          (I + 1 < Text.size() && llvm::isLower(Text[I + 1]))));
    if (Begins)
      Parts.emplace_back();
    Parts.back() += llvm::toLower(Text[I]);
  }
  return Parts;
}

bool lists(StringRef List, StringRef Word) {
  if (Word.empty() || Word.contains(' '))
    return false;
  for (size_t At = 0; (At = List.find(Word.front(), At)) != StringRef::npos;
       ++At)
    if (StringRef Rest = List.drop_front(At);
        (At == 0 || List[At - 1] == ' ') && Rest.consume_front(Word) &&
        (Rest.empty() || Rest.front() == ' '))
      return true;
  return false;
}

bool abbreviates(StringRef Short, StringRef Long) {
  if (Short.empty() || Long.empty() || Short.front() != Long.front())
    return false;
  for (const char Letter : Short) {
    const size_t At = Long.find(Letter);
    if (At == StringRef::npos)
      return false;
    Long = Long.substr(At + 1);
  }
  return true;
}

} // namespace paddle_tidy
