#include "matchers/calls/CodeReader.h"

#include "matchers/syntax/FormatString.h"
#include "matchers/syntax/Numbers.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy::claim {

using Form = Code::Form;

/// `kFast`, `CUDNN_DATA_HALF` and `true`, but not `N` or `FLAGS_use_cache`.
static bool looksConstant(StringRef Name) {
  constexpr size_t LongestInitials = 3;
  return Name == "true" || Name == "false" ||
         (Name.size() > 2 && Name[0] == 'k' && llvm::isUpper(Name[1])) ||
         (Name.size() > LongestInitials && Name.upper() == Name);
}

static Code node(Form What, StringRef Name, Code First) {
  Code Made{What, Name.str()};
  Made.Parts.push_back(std::move(First));
  return Made;
}

Code compare(Code Left, StringRef Sign, Code Right, ByteRange SignBytes) {
  if ((Sign == "==" || Sign == "!=") && Right.is(Form::Constant) &&
      (Right.Name == "true" || Right.Name == "false"))
    return (Sign == "==") == (Right.Name == "true")
               ? Left
               : node(Form::Operation, "!", std::move(Left));
  Code Test = node(Form::Operation, Sign, std::move(Left));
  Test.Parts.push_back(std::move(Right));
  Test.Sign = SignBytes;
  return Test;
}

namespace {
class CodeReader {
public:
  explicit CodeReader(const Tokens &Source) : Source(Source) {}

  Code read(Span Range) {
    // Deeper parts have no subject.
    constexpr unsigned Deepest = 32;
    if (Range.empty() || Depth == Deepest)
      return {};
    ++Depth;
    Code Made = read(parseTerm(Source, Range));
    --Depth;
    return Made;
  }

private:
  Code read(const Term &Written) {
    const Term &Value = Written.withoutCasts();
    if (Value.is(Term::Form::Leaf))
      return readLeaf(Value.Range);
    const StringRef Sign = Source.spelling(Value.Operator);
    Code Made = read(Value.Parts.front());
    if (Value.is(Term::Form::Not))
      Made = node(Form::Operation, "!", std::move(Made));
    else if (Value.is(Term::Form::And) || Value.is(Term::Form::Or))
      Made = compare(std::move(Made), Value.is(Term::Form::And) ? "&&" : "||",
                     read(Value.Parts.back()), {});
    else
      Made = compare(std::move(Made), Sign, read(Value.Parts.back()),
                     Source[Value.Operator].Bytes);
    if (Made.Bytes.End == 0)
      Made.Bytes = Source.bytes(Value.Range);
    return Made;
  }

  /// One operand, or several under operators that no rule reads.
  Code readLeaf(Span Range) {
    const ByteRange Bytes = Source.bytes(Range);
    if (const std::optional<Number> Literal = numberAt(Source, Range))
      return {Form::Number,
              Literal->Whole
                  ? std::to_string(*Literal->Whole)
                  : StringRef(Source.oneLine(Range)).rtrim("fFlL").str(),
              {},
              Bytes};
    if (std::optional<std::string> Text = literalText(Source, Range))
      return {Form::Text, std::move(*Text), {}, Bytes};
    // A cast in the manner of C.
    if (const unsigned After = Source.skip(Range.Begin, Range.End);
        Source.is(Range.Begin, tok::l_paren) && After < Range.End &&
        Source.isName(After))
      return read({After, Range.End});
    Code Whole{Form::Operation, "", {}, Bytes};
    for (unsigned I = Range.Begin; I < Range.End;) {
      if (Source.isName(I) || Source.isOpener(I))
        Whole.Parts.push_back(readChain(I, Range.End));
      // `*p` and `&x` speak of p and x.
      else if (const unsigned At = I++;
               At != Range.Begin ||
               !StringRef("*&::").contains(Source.spelling(At)))
        Whole.Name += Source.spelling(I - 1);
    }
    if (Whole.Parts.size() == 1 && Whole.Name.empty())
      return std::move(Whole.Parts.front());
    // The name must not read as an operator with another count of operands.
    Whole.Name.insert(0, "~");
    return Whole;
  }

  /// Adds what stands in the brackets at \p I, and steps past them.
  void readArguments(unsigned &I, unsigned Limit, Code &Call) {
    const unsigned End = Source.skip(I, Limit);
    for (const Span Each : Source.splitAtCommas({I + 1, End - 1}))
      Call.Parts.push_back(read(Each));
    I = End;
  }

  /// Steps past a name and its template arguments.
  StringRef readName(unsigned &I, unsigned Limit) const {
    I += Source.is(I, "template");
    const StringRef Name = Source.spelling(I++);
    if (I < Limit && Source.is(I, tok::less) && Source.skip(I, Limit) > I + 1)
      I = Source.skip(I, Limit);
    return Name;
  }

  Code readPrimary(unsigned &I, unsigned Limit) {
    Code Made{Form::List};
    if (Source.isOpener(I)) {
      const bool IsGroup = Source.is(I, tok::l_paren);
      readArguments(I, Limit, Made);
      return IsGroup && Made.Parts.size() == 1 ? std::move(Made.Parts.front())
                                               : std::move(Made);
    }
    if (Source.is(I, "this") && Source.is(I + 1, tok::arrow) && I + 2 < Limit)
      I += 2;
    Made.Name = readName(I, Limit);
    bool IsQualified = false;
    while (I + 1 < Limit && Source.is(I, tok::coloncolon)) {
      Made.Name = readName(++I, Limit);
      IsQualified = true;
    }
    if (I < Limit &&
        (Source.is(I, tok::l_paren) || Source.is(I, tok::l_brace))) {
      Made.What = Form::Function;
      readArguments(I, Limit, Made);
    } else if (Made.Name == "nullptr" || Made.Name == "NULL") {
      Made = {Form::Null};
    } else {
      Made.What = IsQualified || looksConstant(Made.Name) ? Form::Constant
                                                          : Form::Variable;
    }
    return Made;
  }

  /// `a::f<T>(x).y[0]->z()`
  Code readChain(unsigned &I, unsigned Limit) {
    constexpr unsigned Longest = 32;
    const unsigned Begin = I;
    Code Made = readPrimary(I, Limit);
    for (unsigned Links = 0;; ++Links) {
      Made.Bytes = Source.bytes({Begin, std::min(I, Limit)});
      if (I + 1 >= Limit || Links == Longest)
        return Made;
      if (Source.is(I, tok::period) || Source.is(I, tok::arrow)) {
        Made = node(Form::Member, readName(++I, Limit), std::move(Made));
        if (I < Limit && Source.is(I, tok::l_paren)) {
          Made.What = Form::Method;
          readArguments(I, Limit, Made);
        }
      } else if (Source.is(I, tok::l_square)) {
        Made = node(Form::Element, "", std::move(Made));
        readArguments(I, Limit, Made);
      } else {
        return Made;
      }
    }
  }

  const Tokens &Source;
  unsigned Depth = 0;
};
} // namespace

Code readCode(const Tokens &Source, Span Range) {
  return CodeReader(Source).read(Range);
}

} // namespace paddle_tidy::claim
