#include "matchers/calls/Derivation.h"

#include "matchers/calls/Flows.h"
#include "llvm/ADT/StringSet.h"

namespace paddle_tidy {

bool isVariableAt(const Tokens &Source, unsigned I) {
  const bool IsMember =
      (Source.is(I - 1, tok::period) || Source.is(I - 1, tok::arrow)) &&
      !Source.is(I - 2, "this");
  return Source.isName(I) && !IsMember && !Source.is(I - 1, tok::coloncolon) &&
         !Source.is(I + 1, tok::coloncolon) &&
         !Source.is(I + 1, tok::l_paren) &&
         (!Source.is(I + 1, tok::less) ||
          Source.skip(I + 1, Source.size()) <= I + 2) &&
         !llvm::is_contained({"int", "int32_t", "int64_t", "size_t", "unsigned",
                              "float", "double", "bool", "const", "auto",
                              "this", "template", "true", "false", "nullptr",
                              "NULL", "T", "static_cast"},
                             Source.spelling(I));
}

Span functionAround(const WrittenFile &File, unsigned TokenIndex) {
  const Scope *Function = File.Nesting.function(TokenIndex);
  return Function
             ? Span{Function->Head.Begin, bodyOf(File.Source, *Function).End}
             : Span();
}

Span assignedJustBefore(const Tokens &Source, Span Value, unsigned Next) {
  if (!Source.is(Next - 1, tok::semi))
    return {};
  unsigned Sign = Next - 2;
  // The arguments of a call may be in braces.
  for (int Depth = 0; Sign < Next && !Source.is(Sign, tok::hash); --Sign) {
    Depth += Source.is(Sign, tok::r_paren) - Source.is(Sign, tok::l_paren);
    if (Depth <= 0 &&
        llvm::is_contained({"=", ";", "{", "}"}, Source.spelling(Sign)))
      break;
  }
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

namespace {
class Deriver {
public:
  Deriver(const Tokens &Source, Span Before, Derivation &Result)
      : Source(Source), Before(Before), Result(Result) {}

  /// Returns whether \p Value has any root.
  bool add(Span Value) {
    bool HasRoot = false;
    for (unsigned I = Value.Begin; I < Value.End; ++I) {
      const StringRef Word = Source.spelling(I);
      if ((Source.isName(I) || Source.isString(I)) &&
          Result.Spellings.emplace(Word).second)
        for (std::string &Part : splitNames(Word))
          Result.Names.insert(std::move(Part));
      // Two elements or fields, or the results for two keys, are different
      // values.
      const unsigned After = Source.skip(I, Value.End);
      const bool IsField =
          Source.isName(I) &&
          (Source.is(I - 1, tok::period) || Source.is(I - 1, tok::arrow)) &&
          !Source.is(I - 2, "this") && !Source.is(I + 1, tok::l_paren) &&
          !Source.is(I + 1, tok::less) && Word != "template";
      const bool Selects = Source.isString(I) || IsField ||
                           (Source.is(I, tok::l_square) &&
                            (After != I + 3 || !Source.isName(I + 1))) ||
                           (Source.is(I, tok::l_paren) && After == I + 3 &&
                            Source.is(I + 1, tok::numeric_constant) &&
                            I > Value.Begin && Source.isName(I - 1));
      if (Selects)
        Result.Roots.insert(Source.isString(I) || After < I + 3
                                ? Word.str()
                                : Source.oneLine({I + 1, After - 1}));
      else if (isVariableAt(Source, I))
        addVariable(Word);
      HasRoot |= Selects || isVariableAt(Source, I);
    }
    return HasRoot;
  }

private:
  void addVariable(StringRef Name) {
    if (!Seen.insert(Name).second)
      return;
    bool IsDerived = false;
    bool IsParameter = false;
    bool InBody = false;
    for (unsigned I = Before.Begin; I < Before.End; ++I) {
      InBody |= Source.is(I, tok::l_brace);
      if (!Source.is(I, Name) || Source.is(I - 1, tok::period) ||
          Source.is(I - 1, tok::arrow))
        continue;
      IsParameter |= !InBody;
      IsDerived |= add(valueGivenAt(Source, I, Before.End));
    }
    if (!IsDerived || IsParameter)
      Result.Roots.emplace(Name);
  }

  const Tokens &Source;
  const Span Before;
  Derivation &Result;
  llvm::StringSet<> Seen;
};
} // namespace

Derivation::Derivation(const WrittenFile &File, Span Value) {
  const Span Function = functionAround(File, Value.Begin);
  Deriver(File.Source, {Function.Begin, std::min(Function.End, Value.Begin)},
          *this)
      .add(Value);
}

bool mayBeAdjusted(const WrittenFile &File, unsigned Use) {
  const Tokens &Source = File.Source;
  bool IsDeclared = false;
  bool IsParameter = false;
  for (unsigned I = functionAround(File, Use).Begin; I < Use; ++I) {
    if (!Source.is(I, Source.spelling(Use)) || !isVariableAt(Source, I))
      continue;
    const StringRef Next = Source.spelling(I + 1);
    // A counter, or a variable that is yet to get its value, is the function's
    // own.
    if (!IsDeclared && (Next == ";" || Source.is(I + 2, tok::numeric_constant)))
      return false;
    // A local that is given another value is still the function's own.
    const bool IsReset =
        Next == "=" && !Source.isName(I - 1) &&
        (IsParameter ||
         Source.anyOf(valueGivenAt(Source, I, Use), [&](unsigned At) {
           return Source.is(At, Source.spelling(Use));
         }));
    if (IsDeclared && (lists("+= -= *= /= %= >>= <<=", Next) || IsReset))
      return true;
    IsParameter |= !IsDeclared && (Next == "," || Next == ")");
    IsDeclared = true;
  }
  return false;
}

} // namespace paddle_tidy
