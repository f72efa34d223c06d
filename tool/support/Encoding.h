#ifndef PADDLE_TIDY_TOOL_SUPPORT_ENCODING_H
#define PADDLE_TIDY_TOOL_SUPPORT_ENCODING_H

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"
#include <array>
#include <charconv>
#include <string>

namespace paddle_tidy {

/// A 128-bit hash, in hexadecimal.
inline std::string digestOf(llvm::StringRef Bytes) {
  const auto [Low, High] =
      llvm::xxh3_128bits(llvm::arrayRefFromStringRef(Bytes));
  return llvm::utohexstr(High, true, 16) + llvm::utohexstr(Low, true, 16);
}

/// Packs numbers and texts. JSON would not do: source text need not be UTF-8.
struct Encoder {
  void number(size_t Value) {
    std::array<char, 24> Digits;
    char *End = std::to_chars(Digits.begin(), Digits.end(), Value).ptr;
    *End++ = ' ';
    Bytes.append(Digits.data(), End - Digits.begin());
  }
  void text(llvm::StringRef Value) {
    number(Value.size());
    Bytes += Value;
  }

  std::string Bytes;
};

/// Unpacks what an Encoder wrote. After a fault it yields zeros and is at end.
class Decoder {
public:
  explicit Decoder(llvm::StringRef Bytes) : Rest(Bytes) {}

  unsigned number() {
    unsigned Value = 0;
    const auto [End, Wrong] = std::from_chars(Rest.begin(), Rest.end(), Value);
    Rest = Rest.drop_front(End - Rest.begin());
    Failed |= Wrong != std::errc() || !Rest.consume_front(" ");
    return Failed ? 0 : Value;
  }
  llvm::StringRef text() {
    const size_t Size = number();
    Failed |= Size > Rest.size();
    const llvm::StringRef Value = Rest.take_front(Size);
    Rest = Rest.substr(Size);
    return Value;
  }
  llvm::StringRef rest() const { return Rest; }
  bool failed() const { return Failed; }
  bool atEnd() const { return Failed || Rest.empty(); }

private:
  llvm::StringRef Rest;
  bool Failed = false;
};

} // namespace paddle_tidy

#endif
