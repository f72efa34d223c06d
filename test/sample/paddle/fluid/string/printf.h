// A small formatter with the habits of Paddle's: the argument's type decides
// how it prints, and a wrong count garbles the text.
#pragma once
#include <cstdlib>
#include <cstring>
#include <sstream>
#include <string>

// The macro by which Paddle's formatter is known.
#define TINYFORMAT_ERROR(reason)

namespace paddle {
namespace string {

template <typename T>
void Put(std::ostream& out, char, const T& value) {
  out << value;
}
inline void Put(std::ostream& out, char letter, signed char value) {
  letter == 'd' ? out << int(value) : out << value;
}
inline void Put(std::ostream& out, char letter, unsigned char value) {
  letter == 'd' ? out << int(value) : out << value;
}

// Copies text up to the next placeholder, and returns where that starts.
inline const char* CopyText(std::ostream& out, const char* format) {
  for (; *format; out << *format++) {
    if (*format == '%' && format[1] != '%') break;
    if (*format == '%') ++format;
  }
  return format;
}

inline void Format(std::ostream& out, const char* format) {
  CopyText(out, format);
}
template <typename T, typename... Rest>
void Format(std::ostream& out, const char* format, const T& value,
            const Rest&... rest) {
  format = CopyText(out, format);
  const int precision = *format && format[1] == '.' ? std::atoi(format + 2) : 0;
  format += std::strspn(format, "%0123456789.lhz ");
  std::ostringstream piece;
  if (precision > 0) piece.precision(precision);
  Put(piece, *format, value);
  out << piece.str().substr(0, precision > 0 && *format == 's' ? precision : -1);
  Format(out, *format ? format + 1 : format, rest...);
}

inline std::string Sprintf() { return ""; }
template <typename... Args>
std::string Sprintf(const char* format, const Args&... args) {
  std::ostringstream out;
  Format(out, format, args...);
  return out.str();
}
template <typename... Args>
std::string Sprintf(const Args&... args) {
  return Sprintf("%s", args...);
}

}  // namespace string
}  // namespace paddle
