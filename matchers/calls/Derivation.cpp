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

static bool isGivenValue(const Tokens &Source, unsigned I) {
  return isNoMember(Source, I) &&
         !valueGivenAt(Source, I, Source.size()).empty();
}

namespace {
class Deriver {
public:
  Deriver(const WrittenFile &File, Span Before, Derivation &Result)
      : File(File), Source(File.Source), Before(Before),
        Head{Before.Begin, Before.Begin}, Result(Result) {
    while (Head.End < Before.End && !Source.is(Head.End, tok::l_brace))
      ++Head.End;
  }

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
    for (const unsigned I : File.mentionsOf(Name, Before, isGivenValue))
      IsDerived |= add(valueGivenAt(Source, I, Before.End));
    if (!IsDerived || !File.mentionsOf(Name, Head, isNoMember).empty())
      Result.Roots.emplace(Name);
  }

  const WrittenFile &File;
  const Tokens &Source;
  const Span Before;
  Span Head;
  Derivation &Result;
  llvm::StringSet<> Seen;
};
} // namespace

Derivation::Derivation(const WrittenFile &File, Span Value) {
  const Span Function = functionAround(File, Value.Begin);
  Deriver(File, {Function.Begin, std::min(Function.End, Value.Begin)}, *this)
      .add(Value);
}

static bool isAssignedAt(const Tokens &Source, unsigned I) {
  return isVariableAt(Source, I) &&
         lists("= += -= *= /= %= >>= <<=", Source.spelling(I + 1));
}

bool mayBeAdjusted(const WrittenFile &File, unsigned Use) {
  const Tokens &Source = File.Source;
  const StringRef Name = Source.spelling(Use);
  const llvm::ArrayRef<unsigned> Earlier = File.mentionsOf(
      Name, {functionAround(File, Use).Begin, Use}, isVariableAt);
  if (Earlier.empty())
    return false;
  const unsigned Declared = Earlier.front();
  // A counter, or a variable that is yet to get its value, is the function's
  // own.
  if (Source.is(Declared + 1, tok::semi) ||
      Source.is(Declared + 2, tok::numeric_constant))
    return false;
  const bool IsParameter = lists(", )", Source.spelling(Declared + 1));
  return llvm::any_of(
      File.mentionsOf(Name, {Declared + 1, Use}, isAssignedAt),
      [&](unsigned I) {
        // A local that is given another value is still the function's own.
        return !Source.is(I + 1, tok::equal) ||
               (!Source.isName(I - 1) &&
                (IsParameter ||
                 Source.anyOf(valueGivenAt(Source, I, Use), [&](unsigned At) {
                   return Source.is(At, Name);
                 })));
      });
}

} // namespace paddle_tidy
