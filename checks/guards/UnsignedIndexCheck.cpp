#include "checks/Registry.h"
#include "checks/engine/CallCheck.h"
#include "matchers/calls/Condition.h"
#include "matchers/syntax/Numbers.h"
#include "rewriters/ErrorType.h"
#include "rewriters/FormatWriter.h"
#include "rewriters/Guard.h"
#include <fmt/format.h>

namespace paddle_tidy {

/// Whether the function compares \p Value with 0 or -1 before \p Check.
static bool isTestedForSign(const WrittenFile &File, const CheckCall &Check,
                            Span Value) {
  const Tokens &Source = File.Source;
  const Scope *Function = File.Nesting.function(Check.Range.Begin);
  const auto IsBound = [&](unsigned I) {
    return isNumber(Source, {I, I + 1}, 0) || isNumber(Source, {I, I + 1}, 1);
  };
  const auto Orders = [&](unsigned Sign, unsigned Left) {
    if (!Source.is(Sign, tok::comma))
      return llvm::is_contained({"<", "<=", ">", ">="}, Source.spelling(Sign));
    // `_NE(n, 0)` tells no more than `n != 0` does.
    const StringRef Callee = Source.spelling(Left - 2);
    return !Callee.ends_with("_EQ") && !Callee.ends_with("_NE");
  };
  return Source.anyOf(
      {Function ? Function->Head.End : 0, Check.Range.Begin}, [&](unsigned I) {
        const unsigned After = I + Value.size();
        return Source.sameSpelling({I, After}, Value) &&
               ((Orders(After, I) &&
                 IsBound(After + 1 + Source.is(After + 1, tok::minus))) ||
                (Orders(I - 1, I - 2) && IsBound(I - 2)));
      });
}

/// The cast in `static_cast<size_t>(x) < bound`, if nothing has tested x's
/// sign.
static const Term *uncheckedCast(const WrittenFile &File,
                                 const CheckCall &Check) {
  const Tokens &Source = File.Source;
  const std::optional<Comparison> Test = comparisonOf(Source, Check);
  if (!Test || Test->Kind <= Macro::NotEqual || Check.RunsOn != Processor::Host)
    return nullptr;
  const Term &Index = (Test->Kind >= Macro::Less ? Test->Left : Test->Right)
                          ->withoutParentheses();
  if (!Index.is(Term::Form::Cast))
    return nullptr;
  const Span Value = Index.Parts.front().withoutParentheses().Range;
  const bool NamesUnsigned =
      Source.anyOf({Index.Range.Begin, Value.Begin}, [&](unsigned I) {
        return Source.is(I, "size_t") || Source.is(I, "unsigned") ||
               Source.spelling(I).starts_with("uint");
      });
  const bool IsCount =
      llvm::is_contained({"size", "numel"},
                         Source.spelling(calleeOf(Source, Value))) &&
      calleeOf(Source, Value) != Value.End;
  return NamesUnsigned && !IsCount && !isTestedForSign(File, Check, Value)
             ? &Index
             : nullptr;
}

/// A counter that starts at a literal does not turn negative.
static bool mayBeNegative(const Term &Written) {
  const Term &Value = Written.withoutParentheses();
  const StringRef Initializer = Value.Facts.Initializer;
  return Value.is(ValueKind::Integer) && isSigned(Value) &&
         !Value.Facts.Constant && !Initializer.ends_with("size()") &&
         (Initializer.empty() ||
          !isdigit(static_cast<unsigned char>(Initializer.front())));
}

namespace {

class UnsignedIndexCheck : public CallCheck<CheckCall> {
public:
  using CallCheck::CallCheck;

  Level highest() const override { return Level::Warning; }

  bool reads(Construct What) const override { return What == Construct::Check; }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const CheckCall &Check) const override {
    const Term *Cast = uncheckedCast(File, Check);
    if (!Cast || !Cast->is(ValueKind::Integer) || isSigned(*Cast) ||
        !mayBeNegative(Cast->Parts.front()))
      return std::nullopt;
    return Fault{
        Level::Warning,
        "a negative '" + File.Source.oneLine(Cast->Parts.front().Range) +
            "' is reported as a huge number, since it is cast to unsigned",
        Cast->Range.Begin,
        mend(File, Check, Cast->Parts.front().withoutParentheses())
            .withRecheck()};
  }

  bool suspects(const WrittenFile &File,
                const CheckCall &Check) const override {
    return uncheckedCast(File, Check);
  }

private:
  static Fix mend(const WrittenFile &File, const CheckCall &Check,
                  const Term &Value) {
    if (!Value.Facts.Pure)
      return Fix::withheld(
          "the value may have an effect if it is evaluated again");
    const std::string Code = File.Source.oneLine(Value.Range);
    const ValueDescription &Described = Value.Facts.Described;
    const StringRef Type = Check.Error.ErrorType.empty()
                               ? chooseErrorType(File, Check).Name
                               : Check.Error.ErrorType;
    return guardBefore(
        File, Check, Check.Range.Begin,
        fmt::format(
            R"(PADDLE_ENFORCE_GE({0}, 0, {1}::{2}("Expected {3} to be at least 0. But received %d.", {0})))",
            Code, Check.ErrorNamespace, Type.str(),
            Described.Name.empty() || !Described.Index.empty()
                ? quoteInFormat(Code)
                : Described.Name),
        "a negative value gets another message than before");
  }
};

} // namespace

DEFINE_CHECK_FACTORY(UnsignedIndexCheck)

} // namespace paddle_tidy
