#ifndef PADDLE_TIDY_MATCHERS_WRITTENFILE_H
#define PADDLE_TIDY_MATCHERS_WRITTENFILE_H

#include "matchers/Call.h"
#include "matchers/Outline.h"
#include "matchers/TypeRule.h"

namespace paddle_tidy {

/// The macro for a CUDA status, which differs from era to era.
struct StatusMacro {
  std::string Name;
  bool TakesMessage = false;
};

/// A file's text, its checks as written and, once added, their facts.
struct WrittenFile {
  WrittenFile(StringRef Path, Tokens Lexed, const WrapperMacros &Wrappers);
  WrittenFile(const WrittenFile &) = delete;
  WrittenFile &operator=(const WrittenFile &) = delete;

  /// Adds calls that the lexer alone does not find. Pointers to calls go stale.
  void addCalls(std::vector<Call> More);

  /// The tokens in this file that expand \p Macro.
  std::vector<unsigned> usesOf(const Define &Macro) const;
  /// No other file can expand \p Macro, and no macro of this one does.
  bool seesAllUsesOf(const Define &Macro) const;

  /// Whether \p Range and a semicolon make a whole statement.
  bool isStatement(Span Range) const;

  /// The tokens at which \p Check takes effect: its own, or its macro's uses.
  std::vector<unsigned> placesOf(const Call &Check) const;
  /// The offset after the last declaration that tells about \p Check.
  unsigned endOfContext(const Call &Check) const;
  /// Where the functions lie whose bodies give the facts about \p Check.
  ByteRange bodiesNeededFor(const Call &Check) const;

  std::string Path;
  bool IsGenerated;
  Tokens Source;
  Directives Preprocessing;
  Outline Nesting;
  /// In the order of their first token.
  std::vector<Call> Calls;
  /// The arguments of each REGISTER_* macro that starts with a name.
  std::vector<Span> Registrations;

  /// How the files beside it spell the error namespace, if that was asked.
  std::string NamespaceNearby;
  StatusMacro Status;
  /// The error types that exist; empty if their header was not seen.
  std::vector<std::string> ErrorTypes;
  /// The project's own rules, for types that exist.
  std::vector<TypeRule> TypeRules;
};

} // namespace paddle_tidy

#endif
