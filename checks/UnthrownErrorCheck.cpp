#include "checks/PaddleCheck.h"
#include "checks/Registry.h"
#include "matchers/ThrowContext.h"

namespace paddle_tidy {

/// A statement may still give its value to `({ ... })` or to a macro's caller.
static bool isDiscarded(const WrittenFile &File, const Call &Error) {
  const auto Around = File.Nesting.around(Error.Range.Begin);
  const bool EndsExpression =
      !Around.empty() &&
      File.Source.is(Around.front()->Head.End - 1, tok::l_paren) &&
      File.Source.is(Error.Range.End + 1, tok::r_brace);
  return File.isStatement(Error.Range) && !EndsExpression &&
         (!Error.InDefine || Error.InDefine->Body.Begin != Error.Range.Begin);
}

/// `auto error = errors::X(...);`, and the function never names it again.
static bool initializesUnusedLocal(const WrittenFile &File, const Call &Error) {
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

class UnthrownErrorCheck : public PaddleCheck {
public:
  using PaddleCheck::PaddleCheck;

  bool reads(Construct What) const override { return What == Construct::Error; }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Error) const override {
    if (isDiscarded(File, Error))
      return Fault{"the error is built but never thrown", Repair::Own,
                   Error.Range.Begin, /*Unsettles=*/true};
    if (initializesUnusedLocal(File, Error))
      return Fault{"the error is stored but never thrown", Repair::Own,
                   Error.Range.Begin};
    return std::nullopt;
  }

  Proposal propose(const WrittenFile &File, const Call &Error) const override {
    if (!isDiscarded(File, Error))
      return Proposal::declined("only the author knows where to throw it");
    if (const StringRef Why = whyCannotThrow(File, Error); !Why.empty())
      return Proposal::declined(Why);
    const auto [Begin, End] = File.Source.bytes(Error.Range);
    return {{{{Begin, Begin}, macroName(Macro::Throw).str() + "("},
             {{End, End}, ")"}},
            "",
            "code that ran on until now will stop with an exception"};
  }
};

} // namespace

std::unique_ptr<PaddleCheck>
makeUnthrownErrorCheck(StringRef Name, clang::tidy::ClangTidyContext *Context) {
  return std::make_unique<UnthrownErrorCheck>(Name, Context);
}

} // namespace paddle_tidy
