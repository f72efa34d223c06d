#ifndef PADDLE_TIDY_MATCHERS_CALLS_MESSAGE_H
#define PADDLE_TIDY_MATCHERS_CALLS_MESSAGE_H

#include "matchers/syntax/FormatString.h"
#include "matchers/syntax/Term.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy {

enum class Answer : std::uint8_t { Unknown, No, Yes };

/// Paddle's rules ask for more characters than this in a message.
inline constexpr size_t LongestTooShort = 20;

/// A `%d` or `{}` in a streamed literal, which is printed as it stands.
struct Unfilled {
  /// The index of the literal among the message's values.
  unsigned Piece;
  std::string Spelling;
};

/// The arguments of a check that follow its condition.
struct Message {
  /// How the arguments become text.
  enum class Grammar : std::uint8_t {
    /// A format and the values for its placeholders.
    Format,
    /// Values that are printed one after another. There is no format, and the
    /// text is that of the literals among them.
    Stream,
    /// OP_INOUT_CHECK's role in place of the format, then its name and
    /// operator.
    SlotLabels
  };

  Grammar Reads = Grammar::Format;
  /// All of them, with the error type if there is one.
  Span Range;
  /// `NotFound` in `errors::NotFound(...)`, if the type is written here.
  StringRef ErrorType;
  /// `errors::` in the same.
  Span Qualifier;
  /// The format and its values, inside the error type if there is one.
  Span Arguments;
  /// The first of those arguments.
  Term Format;
  std::vector<Term> Values;
  /// The format's text, if it is written here as literals.
  std::optional<std::string> Text;
  /// Some arguments stand outside the error type's parentheses.
  bool HasStrayArguments = false;
  std::vector<Unfilled> Placeholders;

  bool isAbsent() const { return Arguments.empty(); }
  bool isBlank() const;
  /// A literal format that has a value for each placeholder and no more, or a
  /// stream with no placeholder.
  bool isBalanced() const;
  Answer isTyped(const Tokens &Source) const;
  /// Whether the format is text of some kind.
  Answer isText(const Tokens &Source) const;
};

Message parseMessage(const Tokens &Source, Span Range);

/// A format and its values, with no error type around them.
Message parseFormatArguments(const Tokens &Source, Span Range);
/// The arguments of PD_CHECK or PD_THROW.
Message parseStreamArguments(const Tokens &Source, Span Range);
/// What glog's `<< a << b` prints.
Message parseStreamChain(const Tokens &Source, Span Range);

/// A message of either grammar as one format. Empty if it is not written as
/// literals.
std::string formatOf(const Tokens &Source, const Message &Error);

/// Whether it says what was received, and prints values for that.
bool reportsValues(const Message &Error);

/// `InvalidArgument`, `NotFound` and so on.
bool isErrorTypeName(StringRef Name);
/// The namespaces that have held `errors`, newest first.
inline constexpr llvm::StringLiteral ErrorHomes[] = {"common", "phi", "pten",
                                                     "platform"};
inline bool isPaddleErrorHome(StringRef Name) {
  return llvm::is_contained(ErrorHomes, Name);
}

/// If \p Range builds an error, the token that names its type, else Range.End.
unsigned errorTypeOf(const Tokens &Source, Span Range);

} // namespace paddle_tidy

#endif
