#ifndef PADDLE_TIDY_MATCHERS_CALLS_WRITTENFILE_H
#define PADDLE_TIDY_MATCHERS_CALLS_WRITTENFILE_H

#include "matchers/calls/Call.h"
#include "matchers/calls/TypeRule.h"
#include "matchers/model/Dispute.h"
#include "matchers/syntax/Outline.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include <unordered_map>

namespace clang::format {
struct FormatStyle;
} // namespace clang::format

namespace paddle_tidy {

struct OperatorCatalog;
namespace claim {
class Readings;
} // namespace claim

/// The macro for a CUDA status, which differs from era to era.
struct StatusMacro {
  std::string Name;
  bool TakesMessage = false;
  /// The text of the header that defines it, if that was found.
  StringRef Header{};
};

/// Whether no `.` or `->` stands before the token \p I.
bool isNoMember(const Tokens &Source, unsigned I);

/// A file's text, its checks as written and, once added, their facts.
struct WrittenFile {
  WrittenFile(StringRef Path, Tokens Lexed, const WrapperMacros &Wrappers);
  WrittenFile(const WrittenFile &) = delete;
  WrittenFile &operator=(const WrittenFile &) = delete;

  /// Its calls, in the order of their first token.
  auto calls() { return llvm::make_pointee_range(Calls); }
  auto calls() const { return llvm::make_pointee_range(Calls); }
  /// Adds what the text shows around \p Place: its scopes and its processor.
  void addSurroundings(Site &Place) const;

  /// The checks that begin in \p Code and test something.
  std::vector<const CheckCall *> checksIn(Span Code) const;

  /// The tokens that spell \p Name, in order.
  llvm::ArrayRef<unsigned> mentionsOf(StringRef Name) const;
  using TokenTest = bool (*)(const Tokens &, unsigned);
  /// Those \p Within that pass \p Test. Each is tested once, so every check of
  /// a long function may ask.
  llvm::ArrayRef<unsigned> mentionsOf(StringRef Name, Span Within,
                                      TokenTest Test) const;
  /// The tokens in this file that expand \p Macro.
  std::vector<unsigned> usesOf(const Define &Macro) const;
  /// No other file can expand \p Macro, and no macro of this one does.
  bool seesAllUsesOf(const Define &Macro) const;

  /// Whether \p Range and a semicolon make a whole statement.
  bool isStatement(Span Range) const;

  /// The tokens at which \p Check takes effect: its own, or its macro's uses.
  std::vector<unsigned> placesOf(const Site &Check) const;
  /// Whether the text \p Between may declare \p Name in a scope that is still
  /// open at its end. That covers inactive branches and code with errors.
  bool mayRedeclare(StringRef Name, Span Between) const;
  /// Whether every build that compiles the token \p Inner compiles \p Other
  /// too.
  bool isBuiltWith(unsigned Other, unsigned Inner) const;
  /// The offset after the last declaration that tells about a token.
  unsigned endOfContext(unsigned TokenIndex) const;
  /// From the start of its head to its closing brace.
  ByteRange bytesOf(const Scope &Function) const {
    return {Source[Function.Head.Begin].Bytes.Begin, Function.End};
  }
  /// Where the functions lie whose bodies give the facts about \p Check.
  ByteRange bodiesNeededFor(const Call &Check) const;

  std::string Path;
  bool IsGenerated;
  Tokens Source;
  Directives Preprocessing;
  Outline Nesting;
  std::vector<std::unique_ptr<Call>> Calls;
  /// Each registration of an operator, kernel or pass, from its name on.
  std::vector<Span> Registrations;
  /// The comments that name clang-format.
  std::vector<ByteRange> FormatComments;

  /// Made by `readingOf`, when it is first asked.
  mutable std::shared_ptr<const claim::Readings> Claims;
  /// What the model has found of the checks that their messages dispute.
  model::Edges Edges;

  /// How the files beside it spell the error namespace, if that was asked.
  std::string NamespaceNearby;
  StatusMacro Status;
  /// Its formats are known to heed a precision, as in `%.9g`.
  bool HeedsPrecision = false;
  /// The error types that exist; empty if their header was not seen.
  std::vector<std::string> ErrorTypes;
  /// The project's own rules, for types that exist.
  std::vector<TypeRule> TypeRules;
  /// What the YAML files of its tree declare, if it has any.
  const OperatorCatalog *Operators = nullptr;
  /// Its .clang-format; null leaves new code unformatted.
  const clang::format::FormatStyle *Style = nullptr;

private:
  /// Made when it is first asked for.
  mutable llvm::DenseMap<StringRef, llvm::SmallVector<unsigned, 2>> Mentions;
  mutable std::unordered_map<TokenTest, llvm::StringMap<std::vector<unsigned>>>
      Passing;
};

} // namespace paddle_tidy

#endif
