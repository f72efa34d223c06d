#ifndef PADDLE_TIDY_TOOL_SUPPORT_ESCAPES_H
#define PADDLE_TIDY_TOOL_SUPPORT_ESCAPES_H

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"

/// Keeps text from the user's tree plain text, in each format.
namespace paddle_tidy {

/// One line, with nothing that steers a terminal.
inline std::string plain(llvm::StringRef Text) {
  std::string Result = Text.rtrim("\r\n").str();
  for (char &Byte : Result)
    if (static_cast<unsigned char>(Byte) < ' ' || Byte == '\x7F')
      Byte = llvm::isSpace(Byte) ? ' ' : '?';
  // The second set of control characters, in UTF-8.
  for (size_t I = 0; I + 1 < Result.size(); ++I)
    if (Result[I] == '\xC2' && (Result[I + 1] & 0xE0) == 0x80)
      Result.replace(I, 2, "?");
  return Result;
}

inline std::string utf8(llvm::StringRef Text) {
  return llvm::json::isUTF8(Text) ? Text.str() : llvm::json::fixUTF8(Text);
}

inline std::string percentEncoded(llvm::StringRef Text,
                                  llvm::function_ref<bool(char)> IsSpecial) {
  std::string Result;
  for (const char Byte : Text)
    Result += IsSpecial(Byte) ? "%" + llvm::toHex(llvm::StringRef(&Byte, 1))
                              : std::string(1, Byte);
  return Result;
}

inline std::string backslashed(llvm::StringRef Text, llvm::StringRef Special) {
  std::string Result;
  for (const char Byte : Text) {
    if (Special.contains(Byte))
      Result += '\\';
    Result += Byte;
  }
  return Result;
}

} // namespace paddle_tidy

#endif
