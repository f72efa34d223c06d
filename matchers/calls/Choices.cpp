#include "matchers/calls/Choices.h"

#include "matchers/calls/Condition.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

bool looksConstant(const Tokens &Source, const Term &Written) {
  const Term &Value = Written.withoutParentheses();
  if (Value.is(Term::Form::Cast))
    return looksConstant(Source, Value.Parts.front());
  if (Value.Facts.Constant)
    return !Value.is(ValueKind::Null) && !Value.is(ValueKind::Bool);
  Span Name = Value.Range;
  if (Name.size() > 2 && Source.is(Name.End - 2, tok::l_paren) &&
      Source.is(Name.last(), tok::r_paren))
    Name.End -= 2;
  for (unsigned I = Name.Begin; I < Name.End; I = Source.skip(I, Name.End))
    if (!Source.isName(I) && !Source.is(I, tok::coloncolon) &&
        !Source.is(I, tok::less))
      return false;
  const StringRef Word = Source.spelling(Name.last());
  return Source.is(Name.last() - 1, tok::coloncolon) ||
         (Word.size() > 1 &&
          (Word.upper() == Word || (Word[0] == 'k' && llvm::isUpper(Word[1]))));
}

/// The `v` of `v == A || v == B`.
static std::optional<Span> valueMatchedBy(const Tokens &Source,
                                          const Term &Written) {
  const Term &Test = Written.withoutParentheses();
  if (Test.is(Term::Form::Or)) {
    const auto Left = valueMatchedBy(Source, Test.Parts.front());
    const auto Right = valueMatchedBy(Source, Test.Parts.back());
    return Left && Right && Source.sameSpelling(*Left, *Right) ? Left
                                                               : std::nullopt;
  }
  const std::optional<Comparison> Sides = comparisonIn(Source, Test);
  if (!Sides || Sides->Kind != Relation::Equal)
    return std::nullopt;
  if (looksConstant(Source, *Sides->Right))
    return Sides->Left->withoutParentheses().Range;
  if (looksConstant(Source, *Sides->Left))
    return Sides->Right->withoutParentheses().Range;
  return std::nullopt;
}

namespace {
/// Reads backwards from a throw, past the directives in between.
class ChoiceFinder {
public:
  ChoiceFinder(const WrittenFile &File, const CheckCall &Check)
      : File(File), Source(File.Source), Throw(Check.Range.Begin),
        Line(File.Preprocessing.lineAt(Throw)),
        First(Check.InDefine ? Check.InDefine->Body.Begin : 0) {}

  std::optional<Choice> find() const {
    unsigned Before = previous(Throw);
    if (Source.is(Before, tok::l_brace))
      Before = previous(Before);
    // An attribute, such as [[unlikely]].
    if (Source.is(Before, tok::r_square))
      Before = previous(openerOf(Before));
    if (Source.is(Before, "else"))
      return inChain(Before);
    if (Source.is(Before, tok::colon) && Source.is(Before - 1, "default"))
      return inSwitch(Before - 1);
    return Source.is(Before, tok::r_paren) ? underTest(openerOf(Before))
                                           : std::nullopt;
  }

private:
  /// Source.size() if there is none.
  unsigned previous(unsigned I) const {
    while (I > First && I < Source.size() &&
           File.Preprocessing.lineAt(I - 1) != Line)
      --I;
    return I > First && I < Source.size() ? I - 1 : Source.size();
  }

  bool isCloser(unsigned I) const {
    return Source.is(I, tok::r_paren) || Source.is(I, tok::r_square) ||
           Source.is(I, tok::r_brace);
  }

  unsigned openerOf(unsigned I) const {
    for (int Depth = 0; I < Source.size(); I = previous(I)) {
      Depth += isCloser(I) - Source.isOpener(I);
      if (Depth == 0)
        break;
    }
    return I;
  }

  /// The first token of the simple statement or label that ends in \p Last.
  unsigned startOfStatement(unsigned Last) const {
    for (unsigned I = openerOf(Last);; I = openerOf(previous(I)))
      if (llvm::is_contained({"", ";", "{", "}", ":"},
                             Source.spelling(previous(I))))
        return I;
  }

  /// What stands between the parentheses that open at \p Open, after any
  /// initializer.
  Term conditionAt(unsigned Open) const {
    Span Inner{Open + 1, Source.skip(Open, Source.size()) - 1};
    for (unsigned I = Inner.Begin; I < Inner.End; I = Source.skip(I, Inner.End))
      if (Source.is(I, tok::semi))
        Inner.Begin = I + 1;
    return parseTerm(Source, Inner);
  }

  /// The parenthesis of the `if` that \p Else belongs to, unless its branch is
  /// more than a block or a simple statement.
  std::optional<unsigned> headOf(unsigned Else) const {
    for (unsigned I = previous(Else); I < Source.size(); I = previous(I)) {
      if (I != previous(Else) &&
          llvm::is_contained({";", "{", "}", "else"}, Source.spelling(I)))
        break;
      I = openerOf(I);
      if (Source.is(I, tok::l_paren) &&
          (Source.is(I - 1, "if") || Source.is(I - 1, "constexpr")))
        return I;
    }
    return std::nullopt;
  }

  std::optional<Choice> underTest(unsigned Head) const {
    if (!Source.is(Head - 1, "if") || !File.isBuiltWith(Head, Throw))
      return std::nullopt;
    Choice Found{conditionAt(Head)};
    const Span Test = Found.Subject.Range;
    if (Test.empty() || Source.anyOf(Test, [&](unsigned I) {
          return File.Preprocessing.lineAt(I) != Line;
        }))
      return std::nullopt;
    Found.MayDiffer = isRedeclared(Test);
    Found.IsTest = true;
    return Found;
  }

  std::optional<Choice> inChain(unsigned Else) const {
    std::optional<Span> Last;
    Span Subject;
    unsigned Literals = 0;
    while (Source.is(Else, "else")) {
      const std::optional<unsigned> Head = headOf(Else);
      const std::optional<Span> Matched =
          Head ? valueMatchedBy(Source, conditionAt(*Head)) : std::nullopt;
      if (!Matched || (Last && !Source.sameSpelling(*Last, *Matched)))
        return std::nullopt;
      Last = Matched;
      const Span Test = conditionAt(*Head).Range;
      for (unsigned I = Test.Begin; I < Test.End; ++I)
        Literals += Source.isString(I) && !Source.isOpener(I - 1);
      if (Subject.empty() && File.isBuiltWith(*Head, Throw))
        Subject = *Matched;
      Else = previous(*Head - 1 - Source.is(*Head - 1, "constexpr"));
    }
    // The order of two texts says nothing of either.
    const unsigned Callee = calleeOf(Source, Subject);
    if (Subject.empty() ||
        (Callee != Subject.End && (Source.is(Callee, "compare") ||
                                   Source.spelling(Callee).ends_with("cmp"))))
      return std::nullopt;
    return Choice{parseTerm(Source, Subject), isRedeclared(Subject), Literals};
  }

  /// Whether control cannot get past the statement that ends in \p Last.
  bool jumpsAway(unsigned Last) const {
    if (Source.is(Last, tok::r_brace))
      return llvm::is_contained({":", ";", "{", "}"},
                                Source.spelling(previous(openerOf(Last)))) &&
             jumpsAway(previous(Last));
    if (!Source.is(Last, tok::semi))
      return false;
    // `return {out};`
    if (Source.is(Last - 1, tok::r_brace) &&
        Source.is(openerOf(Last - 1) - 1, "return"))
      return true;
    return llvm::is_contained(
        {"break", "return", "continue", "throw", "PADDLE_THROW", "PD_THROW"},
        Source.spelling(startOfStatement(Last)));
  }

  std::optional<Choice> inSwitch(unsigned Default) const {
    const auto Around = File.Nesting.around(Default);
    const unsigned Brace = Around.empty() ? 0 : Around.front()->Head.End;
    const unsigned Head = openerOf(previous(Brace));
    if (!Source.is(Head - 1, "switch") || !File.isBuiltWith(Head, Throw))
      return std::nullopt;
    Choice Found{conditionAt(Head).withoutParentheses()};
    const Span Subject = Found.Subject.Range;
    if (Subject.empty())
      return std::nullopt;
    unsigned Before = previous(Default);
    while (Source.is(Before, tok::colon))
      Before = previous(startOfStatement(Before));
    const bool MayFallThrough =
        Before != Brace &&
        !(jumpsAway(Before) && File.isBuiltWith(Before, Throw));
    // A goto gets here without the subject having been evaluated.
    const bool HasLabel = Source.anyOf({Brace, Default}, [&](unsigned I) {
      return Source.isName(I) && Source.is(I + 1, tok::colon) &&
             !Source.is(I, "default") &&
             llvm::is_contained({";", "{", "}", ":"},
                                Source.spelling(previous(I)));
    });
    Found.MayDiffer = MayFallThrough || HasLabel || isRedeclared(Subject);
    return Found;
  }

  bool isRedeclared(Span Subject) const {
    return Source.anyOf(Subject, [&](unsigned I) {
      return Source.isName(I) &&
             File.mayRedeclare(Source.spelling(I), {Subject.End, Throw});
    });
  }

  const WrittenFile &File;
  const Tokens &Source;
  const unsigned Throw;
  /// The #define that holds the throw, and the first token that is part of it.
  const Directive *const Line;
  const unsigned First;
};
} // namespace

std::optional<Choice> choiceEndedBy(const WrittenFile &File,
                                    const CheckCall &Check) {
  const bool AlwaysThrows =
      Check.Kind == Macro::Throw ||
      (Check.Kind == Macro::Enforce && !Check.Operands.empty() &&
       File.Source.oneLine(Check.Operands.front().Range) == "false");
  return AlwaysThrows && Check.Unreadable.empty()
             ? ChoiceFinder(File, Check).find()
             : std::nullopt;
}

} // namespace paddle_tidy
