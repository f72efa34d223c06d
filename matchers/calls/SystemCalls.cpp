#include "matchers/calls/SystemCalls.h"

#include "matchers/calls/Condition.h"
#include "matchers/syntax/Numbers.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

static bool lists(StringRef Names, StringRef Name) {
  return llvm::is_contained(llvm::split(Names, ' '), Name);
}

/// Whether "result Passes Bound" is false only if \p Function has failed.
static bool rejectsOnlyFailure(StringRef Function, const Tokens &Source,
                               Macro Passes, Span Bound) {
  if (Function == "mmap")
    return Passes == Macro::NotEqual && Source.is(Bound.Begin, "MAP_FAILED");
  if (lists("fopen fdopen popen opendir", Function))
    return Passes == Macro::NotNull ||
           (Passes == Macro::NotEqual &&
            lists("nullptr NULL", Source.oneLine(Bound)));
  const bool SucceedsWithZero = lists(
      "bind chdir chmod close connect fclose fflush fstat fsync ftruncate "
      "getsockname listen lstat mkdir mlock mprotect msync munlock munmap pipe "
      "rmdir setenv setsockopt shm_unlink sigaction stat unlink",
      Function);
  if (Passes == Macro::Equal)
    return SucceedsWithZero && isNumber(Source, Bound, 0);
  return (SucceedsWithZero || lists("accept dup dup2 fcntl fork lseek mkstemp "
                                    "open read recv send shm_open socket write",
                                    Function)) &&
         (Passes == Macro::GreaterEqual
              ? isNumber(Source, Bound, 0)
              : (Passes == Macro::NotEqual || Passes == Macro::Greater) &&
                    isNumber(Source, Bound, -1));
}

/// The right side of `Value = ...;`, if that statement always runs just before
/// the token \p Next.
static Span assignedJustBefore(const Tokens &Source, Span Value,
                               unsigned Next) {
  if (!Source.is(Next - 1, tok::semi))
    return {};
  unsigned Sign = Next - 2;
  while (Sign < Next &&
         !llvm::is_contained({"=", ";", "{", "}", "#"}, Source.spelling(Sign)))
    --Sign;
  const unsigned Begin = Sign - Value.size();
  const bool IsUnconditional =
      Source.isName(Begin - 1)
          ? !Source.is(Begin - 1, "else") &&
                Source[Begin - 1].Bytes.End + 1 >= Source[Begin].Bytes.Begin
          : llvm::is_contained({";", "{", "}", "*"},
                               Source.spelling(Begin - 1));
  return Source.is(Sign, tok::equal) && IsUnconditional &&
                 Source.sameSpelling({Begin, Sign}, Value)
             ? Span{Sign + 1, Next - 1}
             : Span();
}

/// Whether the name at \p Callee may be another function than the system's, or
/// one of Windows, whose sockets leave errno alone.
static bool mayBeAnother(const WrittenFile &File, Span Call, unsigned Callee) {
  const Tokens &Source = File.Source;
  const StringRef Name = Source.spelling(Callee);
  const std::string Qualifier =
      Callee == Call.Begin ? "" : Source.oneLine({Call.Begin, Callee});
  if (!llvm::is_contained({"", "::", "std::"}, Qualifier) ||
      File.Preprocessing.find(Name) ||
      (Source.text().contains("WIN32") &&
       lists(
           "accept bind connect getsockname listen recv send setsockopt socket",
           Name)))
    return true;
  const bool IsInMethod =
      llvm::any_of(File.Nesting.around(Callee), [](const Scope *Around) {
        return Around->What != Scope::Kind::Namespace && !Around->Names.empty();
      });
  const bool IsDeclaredHere = Source.anyOf({0, Source.size()}, [&](unsigned I) {
    return Source.is(I, Name) && Source.is(I + 1, tok::l_paren) &&
           !File.Nesting.function(I);
  });
  return Qualifier.empty() &&
         (IsDeclaredHere ||
          (IsInMethod && lists("accept bind close connect listen open read "
                               "recv send stat write",
                               Name)));
}

StringRef failedSystemCall(const WrittenFile &File,
                           const ConditionCall &Check) {
  const Tokens &Source = File.Source;
  if (Check.Operands.empty() || Check.InDefine ||
      Check.RunsOn != Processor::Host)
    return "";
  const Term &First = Check.Operands.front();
  const Comparison Test =
      comparisonOf(Source, Check)
          .value_or(Comparison{Macro::NotNull, &First, &First});
  if (Test.Kind == Macro::NotNull && Check.Operands.size() != 1)
    return "";
  Span Call = Test.Left->withoutParentheses().Range;
  if (calleeOf(Source, Call) == Call.End)
    Call = assignedJustBefore(Source, Call, Check.Range.Begin);
  const unsigned Callee = calleeOf(Source, Call);
  return Callee != Call.End &&
                 rejectsOnlyFailure(Source.spelling(Callee), Source, Test.Kind,
                                    Test.Right->Range) &&
                 !mayBeAnother(File, Call, Callee)
             ? Source.spelling(Callee)
             : "";
}

bool showsSystemError(const Tokens &Source, const Message &Error) {
  return Source.anyOf(Error.Range, [&](unsigned I) {
    return Source.isName(I) && Source.spelling(I).contains_insensitive("err") &&
           I >= Error.Arguments.Begin;
  });
}

} // namespace paddle_tidy
