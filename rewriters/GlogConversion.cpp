#include "rewriters/GlogConversion.h"

#include "matchers/calls/ComparedValues.h"
#include "matchers/calls/ThrowContext.h"
#include "matchers/prose/Lexicon.h"
#include "rewriters/ErrorType.h"
#include "rewriters/Expectation.h"
#include "rewriters/FormatWriter.h"
#include "rewriters/MacroMove.h"
#include "rewriters/ReceivedValues.h"

namespace paddle_tidy {

/// Whether the comparison macros can copy \p Side and show it in their hint.
static bool fitsComparisonMacro(const Tokens &Source, const Term &Side) {
  switch (Side.Facts.Kind) {
  case ValueKind::Unknown: {
    const unsigned Callee = calleeOf(Source, Side.Range);
    return Callee != Side.Range.End &&
           llvm::is_contained({"size", "length", "numel", "count"},
                              Source.spelling(Callee));
  }
  case ValueKind::Other:
    return Side.Facts.Streams;
  case ValueKind::Pointer:
    return Side.Facts.Pure;
  case ValueKind::CString:
  case ValueKind::Buffer:
  case ValueKind::SmartPointer:
  case ValueKind::Iterator:
    return false;
  default:
    return true;
  }
}

/// Whether an error type can take \p Value as an argument and print it.
static bool isPrintable(const Tokens &Source, const Term &Value) {
  switch (Value.Facts.Kind) {
  case ValueKind::Unknown: {
    const unsigned Callee = calleeOf(Source, Value.Range);
    return Source.is(Value.Range.Begin, tok::hash) ||
           (Callee != Value.Range.End &&
            llvm::is_contained({"size", "length", "numel", "c_str", "str",
                                "what", "to_string", "strerror", "Sprintf"},
                               Source.spelling(Callee)));
  }
  case ValueKind::Other:
  case ValueKind::ScopedEnum:
    return Value.Facts.Streams;
  case ValueKind::Error:
  case ValueKind::Iterator:
  case ValueKind::Null:
  case ValueKind::SmartPointer:
    return false;
  default:
    return true;
  }
}

namespace {

class GlogConverter {
public:
  GlogConverter(const WrittenFile &File, const GlogCall &Check)
      : File(File), Source(File.Source), Check(Check),
        Chain(Check.Error.Values) {
    while (!Chain.empty() && isLineEnd(Chain.back()))
      Chain = Chain.drop_back();
  }

  Fix convert() const {
    if (const std::string Why = whyWithheld(); !Why.empty())
      return Fix::withheld(Why);
    const ErrorType Type = chooseErrorType(File, Check);
    std::vector<Edit> Edits = changeMacro();
    Edits.push_back({tail(), (throwsAlways() ? "" : ", ") +
                                 Check.ErrorNamespace + "::" + Type.Name.str() +
                                 "(" + message() + "))"});
    return Fix::unsafe(std::move(Edits),
                       "the failure was an abort, and becomes an exception")
        .withRemark(Type.Name + ", because " + Type.Reason);
  }

private:
  bool isLineEnd(const Term &Operand) const {
    return Operand.Range.size() <= 3 && Source.is(Operand.Range.last(), "endl");
  }

  /// `i++` and `Next()`.
  bool mayAdvance(const Term &Operand) const {
    return !Operand.Facts.Pure && !Operand.is(ValueKind::Unknown) &&
           Source.anyOf(Operand.Range, [&](unsigned I) {
             const bool IsMember =
                 Source.is(I - 1, tok::period) || Source.is(I - 1, tok::arrow);
             const StringRef Word = Source.spelling(I);
             return Word == "++" || Word == "--" ||
                    Word.starts_with_insensitive("next") ||
                    Word.starts_with_insensitive("pop") ||
                    (!IsMember && Source.isName(I) &&
                     Source.is(I + 1, tok::l_paren) &&
                     Source.is(I + 2, tok::r_paren));
           });
  }

  bool throwsAlways() const {
    return Check.Kind == Macro::Throw ||
           (Check.Kind == Macro::Enforce &&
            Source.oneLine(Check.Operands.front().Range) == "false");
  }

  /// The bytes that the message replaces.
  ByteRange tail() const {
    const unsigned LastKept = throwsAlways()
                                  ? Check.Range.Begin + 1
                                  : Check.Operands.back().Range.last();
    return {Source[LastKept].Bytes.End, Source.bytes(Check.Range).End};
  }

  std::string whyWithheld() const {
    if (!Check.Unreadable.empty())
      return Check.Unreadable.str();
    if (!File.isStatement(Check.Range))
      return "its value is used, or its statement goes on elsewhere";
    if (const StringRef Why = whyCannotThrow(File, Check); !Why.empty())
      return Why.str();
    if (Check.ErrorNamespace.empty())
      return NoErrorNamespace.str();
    if (Source.hasComment(tail()))
      return "a comment in the call would be lost";
    if (Check.Kind == Macro::Throw && Chain.empty())
      return "there is no message, and no condition to write one from";
    if (llvm::count_if(Chain, [&](const Term &Operand) {
          return mayAdvance(Operand);
        }) > 1)
      return "the operands of '<<' run in order, and a call's arguments do not";
    for (const Term &Operand : Chain)
      if (!isLineEnd(Operand) &&
          (Operand.Range.empty() || !isPrintable(Source, Operand)))
        return "'" + Source.oneLine(Operand.Range) +
               "' is not known to print as an argument of a format";
    return "";
  }

  Edit rename(Macro Kind) const {
    return {Source[Check.Range.Begin].Bytes, macroName(Kind).str()};
  }

  std::vector<Edit> changeMacro() const {
    if (throwsAlways())
      return {rename(Macro::Throw)};
    if (Check.Kind == Macro::Enforce)
      return moveMacro(File, Check).edits();
    const auto [Begin, End] = Source.bytes(
        {Check.Operands.front().Range.Begin, Check.Operands.back().Range.End});
    if (Check.Kind == Macro::NotNull) {
      // _NOT_NULL pastes its operand into a format.
      if (!Source.slice({Begin, End}).contains('%') && !Check.InDefine)
        return {rename(Macro::NotNull)};
      return {rename(Macro::Equal),
              {{Begin, Begin}, "("},
              {{End, End}, ") != nullptr, true"}};
    }
    if (llvm::all_of(Check.Operands, [&](const Term &Side) {
          return fitsComparisonMacro(Source, Side);
        }))
      return {rename(Check.Kind)};
    return compareInPlace();
  }

  /// `_EQ(a == b, true)`, which copies and prints neither side.
  std::vector<Edit> compareInPlace() const {
    std::vector<Edit> Edits{rename(Macro::Equal)};
    for (const Term &Side : Check.Operands) {
      const auto [Begin, End] = Source.bytes(Side.Range);
      const bool IsTight =
          calleeOf(Source, Side.Range) != Side.Range.End ||
          Side.Range.size() == 1 ||
          !Source.anyOutsideParentheses(Side.Range, [&](unsigned I) {
            return !Source.isName(I) &&
                   !llvm::is_contained({"::", ".", "->", ")", "[", "]"},
                                       Source.spelling(I)) &&
                   !tok::isLiteral(Source[I].Kind);
          });
      if (!IsTight || Check.InDefine)
        llvm::append_values(Edits, Edit{{Begin, Begin}, "("},
                            Edit{{End, End}, ")"});
    }
    const unsigned Comma = Check.Operands.front().Range.End;
    Edits.push_back(
        {Source[Comma].Bytes, " " + operatorOf(*relationOf(Check.Kind)).str()});
    const unsigned End = tail().Begin;
    Edits.push_back({{End, End}, ", true"});
    return Edits;
  }

  std::string message() const {
    FormatWriter Writer(Source);
    const bool SaysEnough =
        lengthInLetters(Check.Error.Text.value_or("")) > LongestTooShort;
    if (!SaysEnough && (!throwsAlways() || Chain.empty()))
      Writer.addText(expectationOf(File, Check) + (Chain.empty() ? "" : " "));
    for (const Term &Operand : Chain) {
      if (isLineEnd(Operand))
        Writer.addText("\\n");
      else
        Writer.addOperand(Operand);
    }
    if (!printsComparedValue(Source, Check)) {
      const ReceivedValues Received =
          receivedValuesOf(File, Check, Chain.empty());
      if (!Received.Sentence.empty())
        Writer.addText(separatorAfter(Writer.text()).str() + Received.Sentence);
      for (const std::string &Argument : Received.Arguments)
        Writer.addArgument(Argument);
    }
    return '"' + Writer.text() + '"' + Writer.arguments();
  }

  const WrittenFile &File;
  const Tokens &Source;
  const GlogCall &Check;
  llvm::ArrayRef<Term> Chain;
};

} // namespace

Fix convertGlogCheck(const WrittenFile &File, const GlogCall &Check) {
  return GlogConverter(File, Check).convert();
}

} // namespace paddle_tidy
