#include "checks/engine/CallCheck.h"
#include "checks/engine/Registry.h"
#include "matchers/calls/Derivation.h"
#include "matchers/calls/Libraries.h"
#include "matchers/calls/ThrowContext.h"
#include "matchers/syntax/FileKinds.h"
#include "rewriters/Layout.h"
#include <fmt/format.h>

namespace paddle_tidy {

/// Whether `name = ` at \p I begins a statement, with or without a type.
static bool isPlainAssignment(const WrittenFile &File, unsigned I) {
  const Tokens &Source = File.Source;
  const unsigned Before = I - 1 -
                          (Source.isName(I - 1) && !Source.is(I - 1, "else") &&
                           !File.Preprocessing.lineAt(I - 1));
  return Source.is(I + 1, tok::equal) &&
         (llvm::is_contained({";", "{", "}", ":"}, Source.spelling(Before)) ||
          File.Preprocessing.lineAt(Before));
}

/// Why nothing reads the local that \p Library is assigned to, or nothing.
static StringRef whyUnread(const WrittenFile &File, const StatusCall &Library) {
  const Tokens &Source = File.Source;
  const unsigned Variable = Library.Range.Begin - 2;
  const StringRef Name = Source.spelling(Variable);
  const Span Function = functionAround(File, Variable);
  const auto IsMention = [&](unsigned I) {
    return Source.is(I, Name) && !Source.is(I - 1, tok::period) &&
           !Source.is(I - 1, tok::arrow);
  };
  const auto IsDeclaration = [&](unsigned I) {
    return IsMention(I) && Source.isName(I - 1) && !Source.is(I - 1, "else") &&
           !Source.is(I - 1, "return") && !File.Preprocessing.lineAt(I - 1);
  };
  unsigned Declared = Variable;
  const auto Blocks = File.Nesting.around(Variable);
  // One in a block that has ended declares another variable.
  while (Declared > Function.Begin &&
         (!IsDeclaration(Declared) || File.Nesting.around(Declared).empty() ||
          !llvm::is_contained(Blocks, File.Nesting.around(Declared).front())))
    --Declared;
  if (!Source.isName(Variable) || !isPlainAssignment(File, Variable) ||
      Function.empty() || Declared == Function.Begin ||
      !File.Nesting.function(Declared) ||
      llvm::any_of(File.Preprocessing.defines(), [&](const Define &Macro) {
        return Source.anyOf(Macro.Body, IsMention);
      }))
    return "";
  const unsigned End =
      bodyOf(Source, *File.Nesting.around(Declared).front()).End;
  for (unsigned I = Library.Range.End; I < End; ++I) {
    if (!IsMention(I))
      continue;
    if (!Source.is(I + 1, tok::equal))
      return "";
    const bool MayJump = Source.anyOf({Library.Range.End, I}, [&](unsigned J) {
      return llvm::is_contained({"break", "continue", "goto"},
                                Source.spelling(J));
    });
    if (isPlainAssignment(File, I) && !MayJump &&
        llvm::is_contained(Blocks, File.Nesting.around(I).front()) &&
        File.isBuiltWith(I, Variable))
      return "is overwritten before anything reads it";
    // The rest of that block reads the new value.
    if (const Scope *Branch = File.Nesting.around(I).front();
        !llvm::is_contained(Blocks, Branch) &&
        (isPlainAssignment(File, I) || IsDeclaration(I)))
      I = bodyOf(Source, *Branch).End;
  }
  // The next round of a loop may read it.
  const bool IsReadBefore =
      Source.anyOf({Declared + 1, Variable},
                   [&](unsigned I) {
                     return IsMention(I) && !Source.is(I + 1, tok::equal);
                   }) &&
      llvm::any_of(Blocks, [&](const Scope *Around) {
        return Around->Head.Begin > Declared &&
               Source.anyOf(Around->Head, [&](unsigned I) {
                 return Source.is(I, "while") ||
                        (Source.is(I, "for") &&
                         Source.anyOf(Around->Head, IsMention));
               });
      });
  return IsReadBefore ? "" : "is stored, but nothing reads it";
}

static bool releasesResource(StringRef Function) {
  return llvm::any_of(
      std::array{"destroy", "free", "release", "unmap", "dealloc"},
      [&](StringRef Word) { return Function.contains_insensitive(Word); });
}

/// Whether the function goes on to test for null a variable whose address \p
/// Library takes.
static bool isJudgedByResult(const WrittenFile &File,
                             const StatusCall &Library) {
  const Tokens &Source = File.Source;
  const auto IsTested = [&](unsigned I) {
    return (lists("== !=", Source.spelling(I + 1)) &&
            lists("nullptr NULL", Source.spelling(I + 2))) ||
           Source.is(I - 1, tok::exclaim) ||
           (Source.is(I - 2, "if") && Source.is(I + 1, tok::r_paren));
  };
  return Source.anyOf(Library.Range, [&](unsigned Address) {
    // It is `buffer` in `&this->buffer`.
    unsigned Name = Address + 1;
    while (Source.is(Name + 1, tok::arrow) || Source.is(Name + 1, tok::period))
      Name += 2;
    return Source.is(Address, tok::amp) &&
           Source.anyOf({Library.Range.End, functionAround(File, Address).End},
                        [&](unsigned I) {
                          return Source.is(I, Source.spelling(Name)) &&
                                 IsTested(I);
                        });
  });
}

/// Whether a later statement reads or clears the status that the runtime
/// keeps.
static bool isAskedForLater(const WrittenFile &File,
                            const StatusCall &Library) {
  const Tokens &Source = File.Source;
  const auto Blocks = File.Nesting.around(Library.Callee);
  return statusTypeAt(Source, Library.Callee) == "cudaError_t" &&
         Source.anyOf(
             {Library.Range.End, functionAround(File, Library.Callee).End},
             [&](unsigned I) {
               const StringRef Word = Source.spelling(I);
               return (Word.ends_with("GetLastError") ||
                       Word.ends_with("PeekAtLastError")) &&
                      llvm::is_contained(Blocks,
                                         File.Nesting.around(I).front());
             });
}

/// Whether every build of \p Library defines \p Macro for its type of status.
static bool hasMacroFor(const WrittenFile &File, const StatusCall &Library,
                        StringRef Macro, bool IsUsedHere) {
  const Tokens &Source = File.Source;
  const StringRef Type = statusTypeAt(Source, Library.Callee);
  const bool IsUsedAlike = llvm::any_of(File.calls(), [&](const Call &Other) {
    return Source.is(Other.Range.Begin, Macro) &&
           File.isBuiltWith(Other.Range.Begin, Library.Range.Begin) &&
           Source.anyOf(Other.Range, [&](unsigned I) {
             return statusTypeAt(Source, I) == Type;
           });
  });
  if (IsUsedAlike ||
      libraryCalledAt(Source, Library.Callee) != DeviceLibrary::Gpu)
    return IsUsedAlike;
  // XPU has a runtime with CUDA's names, but not its macro.
  const bool IsForGpu =
      IsUsedHere ||
      (isCuda(File.Path) && !StringRef(File.Path).ends_with(".kps") &&
       !Source.text().contains("xpu/"));
  return IsForGpu && !Macro.empty() &&
         (Type == "cudaError_t" || File.Status.Header.contains(Type));
}

/// Checks the status of \p Library, or else the variable \p Stored after it.
static Fix checkStatus(const WrittenFile &File, const StatusCall &Library,
                       StringRef Stored) {
  const Tokens &Source = File.Source;
  const DeviceLibrary Kind = libraryCalledAt(Source, Library.Callee);
  const std::string Macro = Kind == DeviceLibrary::Gpu ? File.Status.Name
                            : Kind == DeviceLibrary::XpuRuntime
                                ? "PADDLE_ENFORCE_XPU_SUCCESS"
                                : "PADDLE_ENFORCE_XDNN_SUCCESS";
  const bool IsUsedHere = llvm::any_of(File.calls(), [&](const Call &Other) {
    return Source.is(Other.Range.Begin, Macro) &&
           File.isBuiltWith(Other.Range.Begin, Library.Range.Begin);
  });
  if (const StringRef Why =
          whyCannotThrow(File, Library, /*HasMacro=*/IsUsedHere);
      !Why.empty())
    return Fix::withheld(Why);
  if (isCalledWhereNothingThrows(File, Library))
    return Fix::withheld(
        "a destructor or other code that must not throw calls this function");
  const Scope *Function = File.Nesting.function(Library.Callee);
  if (releasesResource(libraryFunctionAt(Source, Library.Callee)) ||
      (Function && releasesResource(functionName(Source, *Function))))
    return Fix::withheld(
        "it releases a resource, so a destructor may be running it");
  if (!hasMacroFor(File, Library, Macro, IsUsedHere))
    return Fix::withheld(
        "the macro for this status is not known to be defined here");
  const std::string Label =
      Kind == DeviceLibrary::XpuOperators
          ? ", \"" + libraryFunctionAt(Source, Library.Callee) + "\""
      : File.Status.TakesMessage && Kind == DeviceLibrary::Gpu
          ? fmt::format(R"(, {}::External("{} failed."))",
                        Library.ErrorNamespace,
                        libraryFunctionAt(Source, Library.Callee))
          : "";
  const unsigned End = Source.bytes(Library.Range).End;
  const bool HasComma = Source.anyOutsideParentheses(
      Library.Range, [&](unsigned I) { return Source.is(I, tok::comma); });
  const ByteRange First = Source[Library.Range.Begin].Bytes;
  std::vector<Edit> Edits{
      {First, Macro + (HasComma ? "((" : "(") + Source.slice(First).str()},
      {{End, End}, (HasComma ? ")" : "") + Label + ")"}};
  if (!Stored.empty()) {
    if (!Source[Library.Range.End + 1].StartsLine ||
        Source.hasComment({End, Source[Library.Range.End + 1].Bytes.Begin}) ||
        File.Preprocessing.lineAt(Library.Range.End + 1))
      return Fix::withheld("a check cannot stand just after this call");
    const unsigned Variable = Library.Range.Begin - 2;
    const unsigned Statement =
        Source[Variable].StartsLine ? Variable : Variable - 1;
    if (!Source[Statement].StartsLine)
      return Fix::withheld("a check cannot stand just after this call");
    // It is indented as the call's own statement is.
    Edit After =
        layOutGuard(File, Statement, Macro + "(" + Stored.str() + Label + ")");
    After.Bytes.Begin = After.Bytes.End = Source.text().find('\n', End) + 1;
    Edits = {After};
  }
  return Fix::unsafe(
      std::move(Edits),
      "code that ran on after a failure will stop with an exception");
}

namespace {
class UncheckedStatusCheck : public CallCheck<StatusCall> {
public:
  using CallCheck::CallCheck;

  Level highest() const override { return Level::Warning; }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const StatusCall &Library) const override {
    const Tokens &Source = File.Source;
    const bool IsStored = Source.is(Library.Range.Begin - 1, tok::equal);
    const StringRef Why = IsStored ? whyUnread(File, Library)
                          : File.isStatement(Library.Range) &&
                                  File.Nesting.function(Library.Callee)
                              ? "is discarded"
                              : "";
    if (Why.empty() || isAskedForLater(File, Library) ||
        isJudgedByResult(File, Library))
      return std::nullopt;
    // A destructor can do nothing about a release that fails.
    const bool IsHopeless =
        releasesResource(libraryFunctionAt(Source, Library.Callee)) &&
        whyCannotThrow(File, Library, /*HasMacro=*/true) == InDestructor;
    return Fault{
        IsHopeless ? Level::Style : Level::Warning,
        fmt::format("the status of '{}' {}, so a failure shows later or gives "
                    "a wrong result",
                    libraryFunctionAt(Source, Library.Callee), Why.str()),
        Library.Callee,
        checkStatus(File, Library,
                    IsStored ? Source.spelling(Library.Range.Begin - 2) : "")};
  }
};
} // namespace

DEFINE_CHECK_FACTORY(UncheckedStatusCheck)

} // namespace paddle_tidy
