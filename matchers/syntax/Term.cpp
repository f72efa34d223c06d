#include "matchers/syntax/Term.h"

#include "matchers/syntax/Numbers.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

namespace paddle_tidy {

void ValueFacts::intersect(const ValueFacts &Other) {
  if (Kind != Other.Kind)
    Kind = ValueKind::Unknown;
  if (Width != Other.Width)
    Width = IntegerWidth::Unknown;
  if (Source != Other.Source)
    Source = Origin::Unknown;
  if (Initializer != Other.Initializer)
    Initializer.clear();
  Pure &= Other.Pure;
  Constant &= Other.Constant;
  Local &= Other.Local;
  SinglePrecision &= Other.SinglePrecision;
  LeavesErrno &= Other.LeavesErrno;
  Separable &= Other.Separable;
  Character |= Other.Character;
  MayLackAddress |= Other.MayLackAddress;
  Streams &= Other.Streams;
  PrintsAsAddress &= Other.PrintsAsAddress;
  MayBeStatus |= Other.MayBeStatus;
  Harmless &= Other.Harmless;
}

const Term &Term::withoutCasts() const {
  return is(Form::Parentheses) || is(Form::Cast) ? Parts.front().withoutCasts()
                                                 : *this;
}

const Term &Term::withoutParentheses() const {
  return is(Form::Parentheses) ? Parts.front().withoutParentheses() : *this;
}

namespace {
/// Binary operators, loosest first.
enum class Binding : std::uint8_t {
  Opaque,
  Or,
  And,
  Bitwise,
  Equality,
  Relational,
  Shift,
  Additive,
  Multiplicative,
  None
};
} // namespace

static bool endsOperand(const Tokens &Source, unsigned I) {
  return Source.isName(I) || tok::isLiteral(Source[I].Kind) ||
         llvm::is_contained({tok::r_paren, tok::r_square, tok::r_brace,
                             tok::greater, tok::plusplus, tok::minusminus},
                            Source[I].Kind);
}

static Binding bindingOf(StringRef Sign) {
  static const llvm::StringMap<Binding> Table = [] {
    // In the order of Binding.
    constexpr const char *Signs[] = {", ? = += -= *= /= %= |= &= ^= <<= >>=",
                                     "|| or",
                                     "&& and",
                                     "| ^ & bitor xor bitand",
                                     "== !=",
                                     "< <= > >=",
                                     "<=> << >>",
                                     "+ -",
                                     "* / %"};
    llvm::StringMap<Binding> Made;
    for (const auto [Level, Row] : llvm::enumerate(Signs))
      for (const StringRef Each : llvm::split(Row, ' '))
        Made[Each] = static_cast<Binding>(Level);
    return Made;
  }();
  const auto Found = Table.find(Sign);
  return Found == Table.end() ? Binding::None : Found->second;
}

static Binding bindingAt(const Tokens &Source, unsigned I, Span Range) {
  const Binding Found = bindingOf(Source.spelling(I));
  if (I == Range.Begin || I == Range.last() || Source.is(I - 1, "operator"))
    return Binding::None;
  if ((Found == Binding::Bitwise || Found > Binding::Shift) &&
      !endsOperand(Source, I - 1))
    return Binding::None;
  return Found;
}

static ValueFacts literalFacts(const Tokens &Source, Span Range) {
  ValueFacts Facts;
  if (Range.size() == 2 && Source.is(Range.Begin, tok::minus))
    ++Range.Begin;
  const StringRef Word = Source.spelling(Range.Begin);
  if (!Source.anyOf(Range, [&](unsigned I) { return !Source.isString(I); }))
    Facts.Kind = ValueKind::StringLiteral;
  else if (Range.size() != 1)
    return Facts;
  else if (Word == "true" || Word == "false")
    Facts.Kind = ValueKind::Bool;
  else if (Word == "nullptr" || Word == "NULL")
    Facts.Kind = ValueKind::Null;
  else if (const std::optional<Number> Literal = numberAt(Source, Range))
    Facts.Kind = Literal->IsFloating ? ValueKind::Floating : ValueKind::Integer;
  else if (Source.is(Range.Begin, tok::char_constant))
    Facts.Kind = ValueKind::Integer;
  Facts.Character = Source.is(Range.Begin, tok::char_constant);
  Facts.Pure = Facts.Constant = Facts.Kind != ValueKind::Unknown;
  return Facts;
}

static bool isIntegerTypeName(StringRef Word) {
  return Word == "int" || Word == "unsigned" || Word == "long" ||
         Word == "size_t" || (Word.contains("int") && Word.ends_with("_t"));
}

/// The operand of `static_cast<T>(x)`, `(size_t)x` or `size_t(x)`, if any.
static Span castOperand(const Tokens &Source, Span Range) {
  const unsigned First = Range.Begin;
  if (Source.is(First, tok::l_paren) && Source.is(First + 2, tok::r_paren) &&
      isIntegerTypeName(Source.spelling(First + 1)))
    return {First + 3, Range.End};
  if (calleeOf(Source, Range) != First)
    return {};
  if (Source.is(First, "static_cast"))
    return {Source.skip(First + 1, Range.End) + 1, Range.last()};
  if (isIntegerTypeName(Source.spelling(First)))
    return {First + 2, Range.last()};
  return {};
}

static Term parseTerm(const Tokens &Source, Span Range, unsigned DepthLeft) {
  Term Result;
  Result.Range = Range;
  if (Range.empty() || DepthLeft == 0)
    return Result;
  const auto Into = [&](Term::Form What, std::initializer_list<Span> Parts) {
    Result.What = What;
    for (const Span Part : Parts)
      Result.Parts.push_back(parseTerm(Source, Part, DepthLeft - 1));
    return std::move(Result);
  };

  Binding Loosest = Binding::None;
  for (unsigned I = Range.Begin, Next = 0; I < Range.End; I = Next) {
    Next = Source.skip(I, Range.End);
    const Binding Here =
        Next == I + 1 ? bindingAt(Source, I, Range) : Binding::None;
    if (Here != Binding::None && Here <= Loosest) {
      Loosest = Here;
      Result.Operator = I;
    }
  }
  const Span Left{Range.Begin, Result.Operator};
  const Span Right{Result.Operator + 1, Range.End};
  switch (Loosest) {
  case Binding::Or:
    return Into(Term::Form::Or, {Left, Right});
  case Binding::And:
    return Into(Term::Form::And, {Left, Right});
  case Binding::Equality:
  case Binding::Relational:
    return Into(Term::Form::Comparison, {Left, Right});
  case Binding::Additive:
  case Binding::Multiplicative:
    return Into(Term::Form::Arithmetic, {Left, Right});
  case Binding::None:
    break;
  default:
    return Result;
  }

  Result.Operator = Range.Begin;
  if (Range.size() > 1 && Source.is(Range.Begin, tok::exclaim))
    return Into(Term::Form::Not, {{Range.Begin + 1, Range.End}});
  if (Range.size() > 2 && Source.is(Range.Begin, tok::l_paren) &&
      Source.skip(Range.Begin, Range.End) == Range.End)
    return Into(Term::Form::Parentheses, {{Range.Begin + 1, Range.last()}});
  if (const Span Operand = castOperand(Source, Range); !Operand.empty())
    return Into(Term::Form::Cast, {Operand});
  Result.Facts = literalFacts(Source, Range);
  return Result;
}

Term parseTerm(const Tokens &Source, Span Range) {
  // Deeper parts stay leaves, which only makes their fix plainer.
  constexpr unsigned DeepestPart = 128;
  return parseTerm(Source, Range, DeepestPart);
}

unsigned calleeOf(const Tokens &Source, Span Range) {
  unsigned Name = Range.End;
  for (unsigned I = Range.Begin, Next = 0; I < Range.End; I = Next) {
    Next = Source.skip(I, Range.End);
    if (Source.isName(I)) {
      Name = I;
    } else if (Source.isOpener(I)) {
      if (Next == Range.End && Source.is(I, tok::l_paren))
        return Name;
      Name = Range.End;
    } else if (Next == I + 1 && !Source.is(I, tok::coloncolon) &&
               !Source.is(I, tok::period) && !Source.is(I, tok::arrow)) {
      break;
    }
  }
  return Range.End;
}

} // namespace paddle_tidy
