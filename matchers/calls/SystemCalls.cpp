#include "matchers/calls/SystemCalls.h"

#include "matchers/calls/Condition.h"
#include "matchers/calls/Derivation.h"
#include "matchers/syntax/Numbers.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

static constexpr llvm::StringLiteral GivePointers =
    "fopen fdopen popen opendir";
static constexpr llvm::StringLiteral GiveZero =
    "bind chdir chmod close connect fclose fflush fstat fsync ftruncate "
    "getsockname listen lstat mkdir mlock mprotect msync munlock munmap pipe "
    "rmdir setenv setsockopt shm_unlink sigaction stat unlink";
static constexpr llvm::StringLiteral GiveNumbers =
    "accept dup dup2 fcntl fork lseek mkstemp open read recv send shm_open "
    "socket write";
/// They may fail without setting errno.
static constexpr llvm::StringLiteral GiveOthers =
    "fread fwrite getaddrinfo pclose posix_memalign system waitpid";

/// Whether \p Test of its result is false only if \p Function has failed.
static bool rejectsOnlyFailure(StringRef Function, const Tokens &Source,
                               const Comparison &Test) {
  if (!Test.Right)
    return lists(GivePointers, Function);
  const Relation Passes = Test.Kind;
  const Span Bound = Test.Right->Range;
  if (Function == "mmap")
    return Passes == Relation::NotEqual && Source.is(Bound.Begin, "MAP_FAILED");
  if (lists(GivePointers, Function))
    return Passes == Relation::NotEqual &&
           lists("nullptr NULL", Source.oneLine(Bound));
  const bool SucceedsWithZero = lists(GiveZero, Function);
  if (Passes == Relation::Equal)
    return SucceedsWithZero && isNumber(Source, Bound, 0);
  return (SucceedsWithZero || lists(GiveNumbers, Function)) &&
         (Passes == Relation::GreaterEqual
              ? isNumber(Source, Bound, 0)
              : (Passes == Relation::NotEqual || Passes == Relation::Greater) &&
                    isNumber(Source, Bound, -1));
}

/// A value that is tested alone has no right side.
static std::optional<Comparison> testOf(const Tokens &Source,
                                        const ConditionCall &Check) {
  if (Check.Operands.empty() || Check.InDefine ||
      Check.RunsOn != Processor::Host)
    return std::nullopt;
  const std::optional<Comparison> Test = comparisonOf(Source, Check);
  const Term *First = &Check.Operands.front();
  return Test || Check.Operands.size() != 1
             ? Test
             : Comparison{Relation::NotEqual, First, nullptr};
}

static StringRef judgedFunction(const Tokens &Source, const Comparison &Test,
                                Span Call) {
  const unsigned Callee = calleeOf(Source, Call);
  const StringRef Name = Source.spelling(Callee);
  if (Callee == Call.End || !rejectsOnlyFailure(Name, Source, Test))
    return "";
  // The sockets of Windows leave errno alone.
  return lists("accept bind connect getsockname listen recv send setsockopt "
               "socket",
               Name) &&
                 Source.text().contains("WIN32")
             ? ""
             : Name;
}

std::optional<Term> storedSystemCall(const Tokens &Source,
                                     const ConditionCall &Check) {
  const std::optional<Comparison> Test = testOf(Source, Check);
  if (!Test)
    return std::nullopt;
  const Span Call = assignedJustBefore(
      Source, Test->Left->withoutParentheses().Range, Check.Range.Begin);
  if (judgedFunction(Source, *Test, Call).empty())
    return std::nullopt;
  return parseTerm(Source, Call);
}

bool mayTestSystemCall(const Tokens &Source, const ConditionCall &Check) {
  const std::optional<Comparison> Test = testOf(Source, Check);
  return Check.Stored ||
         (Test &&
          !judgedFunction(Source, *Test, Test->Left->withoutParentheses().Range)
               .empty());
}

StringRef failedSystemCall(const Tokens &Source, const ConditionCall &Check) {
  const std::optional<Comparison> Test = testOf(Source, Check);
  if (!Test)
    return "";
  const Term &Call =
      Check.Stored ? *Check.Stored : Test->Left->withoutParentheses();
  return Call.Facts.LeavesErrno ? judgedFunction(Source, *Test, Call.Range)
                                : "";
}

bool testsResultOfSystem(const Tokens &Source, const ConditionCall &Check) {
  const std::optional<Comparison> Test = testOf(Source, Check);
  if (!Test)
    return false;
  const Span Tested = Test->Left->withoutParentheses().Range;
  return llvm::any_of(
      std::array{Tested, assignedJustBefore(Source, Tested, Check.Range.Begin)},
      [&](Span Call) {
        const unsigned Callee = calleeOf(Source, Call);
        const bool IsGlobal = !Call.empty() && Callee <= Call.Begin + 1;
        return IsGlobal &&
               llvm::any_of(
                   std::array{GivePointers, GiveZero, GiveNumbers, GiveOthers},
                   [&](StringRef List) {
                     return lists(List, Source.spelling(Callee));
                   });
      });
}

bool showsSystemError(const Tokens &Source, const Message &Error) {
  return Source.anyOf(Error.Range, [&](unsigned I) {
    return Source.isName(I) && Source.spelling(I).contains_insensitive("err") &&
           I >= Error.Arguments.Begin;
  });
}

} // namespace paddle_tidy
