#include "checks/engine/CallCheck.h"
#include "checks/engine/Registry.h"
#include "matchers/calls/ThrowContext.h"

namespace paddle_tidy {

/// A statement may still give its value to `({ ... })` or to a macro's caller.
static bool isDiscarded(const WrittenFile &File, const ErrorCall &Error) {
  const auto Around = File.Nesting.around(Error.Range.Begin);
  const bool EndsExpression =
      !Around.empty() &&
      File.Source.is(Around.front()->Head.End - 1, tok::l_paren) &&
      File.Source.is(Error.Range.End + 1, tok::r_brace);
  return File.isStatement(Error.Range) && !EndsExpression &&
         (!Error.InDefine || Error.InDefine->Body.Begin != Error.Range.Begin);
}

/// `auto error = errors::X(...);`, and the function never names it again.
static bool initializesUnusedLocal(const WrittenFile &File,
                                   const ErrorCall &Error) {
  const Tokens &Source = File.Source;
  const unsigned Name = Error.Range.Begin - 2;
  const Scope *Function = File.Nesting.function(Error.Range.Begin);
  if (!Function || Error.InDefine || !Source.is(Name + 1, tok::equal) ||
      !Source.is(Error.Range.End, tok::semi) ||
      !(Source.is(Name - 1, "auto") || Source.is(Name - 1, "ErrorSummary")))
    return false;
  // A macro may use it unseen.
  return !Source.anyOf(
      {Error.Range.End, Source.skip(Function->Head.End, Source.size())},
      [&](unsigned I) {
        return Source.is(I, Source.spelling(Name)) ||
               File.Preprocessing.find(Source.spelling(I));
      });
}

namespace {

class UnthrownErrorCheck : public CallCheck<ErrorCall> {
public:
  using CallCheck::CallCheck;

  std::optional<Fault> inspect(const WrittenFile &File,
                               const ErrorCall &Error) const override {
    if (isDiscarded(File, Error))
      return Fault{Level::Error, "the error is built but never thrown",
                   Error.Range.Begin, mend(File, Error)};
    if (initializesUnusedLocal(File, Error))
      return Fault{Level::Error, "the error is stored but never thrown",
                   Error.Range.Begin,
                   Fix::withheld("only the author knows where to throw it")};
    return std::nullopt;
  }

private:
  static Fix mend(const WrittenFile &File, const ErrorCall &Error) {

    if (const StringRef Why = whyCannotThrow(File, Error); !Why.empty())
      return Fix::withheld(Why);
    const ByteRange First = File.Source[Error.Range.Begin].Bytes;
    const unsigned End = File.Source.bytes(Error.Range).End;
    return Fix::unsafe({{First, (macroName(Macro::Throw) + "(" +
                                 File.Source.slice(First))
                                    .str()},
                        {{End, End}, ")"}},
                       "code that ran on until now will stop with an exception")
        .withRecheck();
  }
};

} // namespace

DEFINE_CHECK_FACTORY(UnthrownErrorCheck)

} // namespace paddle_tidy
