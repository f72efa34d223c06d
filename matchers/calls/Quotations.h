#ifndef PADDLE_TIDY_MATCHERS_CALLS_QUOTATIONS_H
#define PADDLE_TIDY_MATCHERS_CALLS_QUOTATIONS_H

#include "llvm/ADT/StringRef.h"
#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace paddle_tidy {

/// Something in a file that may depend on the text of an error elsewhere.
struct Quotation {
  enum class Use : std::uint8_t {
    /// It is sought anywhere in a text.
    Part,
    /// It is sought at the end of one.
    Ending,
    /// It is compared with a text, or its use is not known.
    Whole,
    /// The class of an exception with no message, in a doctest.
    BareClass,
    /// A name in an import of Python.
    Import,
    /// The file imports a compiler of Python.
    Compiler,
    /// It hands that compiler a function, which may come from its own caller.
    CompilerCall
  };

  /// With a Hole for each value or wildcard.
  std::string Text;
  Use How;
  unsigned Line;
};

/// By the path of their file.
using Quotations = std::map<std::string, std::vector<Quotation>>;

/// A file that is no source, but may hold doctests.
bool isManual(llvm::StringRef Path);

/// A file with which a test may compare a message.
bool isExpectedOutput(llvm::StringRef Path);

/// The sentences in such a file or a source, apart from those that it only
/// raises, prints or logs. \p Text must be followed by a null byte.
std::vector<Quotation> quotationsIn(llvm::StringRef Path, llvm::StringRef Text);

} // namespace paddle_tidy

#endif
