#include "checks/engine/CodeCheck.h"
#include "checks/engine/Registry.h"
#include "checks/guards/Guarding.h"
#include "matchers/ast/PaddleMatchers.h"
#include "matchers/calls/Condition.h"
#include "rewriters/ErrorType.h"
#include "rewriters/FormatWriter.h"
#include <fmt/format.h>

namespace paddle_tidy {

using namespace ast;

/// The cast in `static_cast<size_t>(x) < bound`.
static const Term *castToUnsigned(const WrittenFile &File,
                                  const CheckCall &Check) {
  const Tokens &Source = File.Source;
  const std::optional<Comparison> Test = comparisonOf(Source, Check);
  if (!Test || isEquality(Test->Kind) || Check.RunsOn != Processor::Host)
    return nullptr;
  const Term &Index = (isUpperBound(Test->Kind) ? Test->Left : Test->Right)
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
  return NamesUnsigned && !IsCount ? &Index : nullptr;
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

class UnsignedIndexCheck : public CodeCheck {
public:
  using CodeCheck::CodeCheck;

  Level highest() const override { return Level::Warning; }

  bool mayConcern(StringRef Text) const override {
    return holdsAny(Text, {"PADDLE_ENFORCE"}) &&
           holdsAny(Text, {"size_t", "unsigned", "uint"});
  }

  bool isWorthParsing(const WrittenFile &File,
                      const Scope &Function) const override {
    return llvm::any_of(File.checksIn(bodyOf(File.Source, Function)),
                        [&](const CheckCall *Check) {
                          return !Check->is<StreamCall>() &&
                                 castToUnsigned(File, *Check);
                        });
  }

  void registerMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(translationUnitDecl(), this);
  }

  void check(const MatchFinder::MatchResult & /*Result*/) override {
    const WrittenFile &File = code().File;
    const Stmt *Body = code().Function.getBody();
    for (const CheckCall *Check :
         File.checksIn(Body ? code().spanOf(*Body) : Span()))
      if (!Check->is<StreamCall>() && castToUnsigned(File, *Check))
        inspect(code().withFacts(*Check));
  }

private:
  void inspect(const CheckCall &Check) {
    const Term *Cast = castToUnsigned(code().File, Check);
    if (!Cast || !Cast->is(ValueKind::Integer) || isSigned(*Cast) ||
        !mayBeNegative(Cast->Parts.front()))
      return;
    const Term &Signed = Cast->Parts.front().withoutParentheses();
    const Expr *Value = code().expressionAt(Signed.Range);
    // `n != 0` says nothing of the sign.
    const auto TestsSign = [&](const Guard &Test, const Expr &Subject) {
      const std::optional<int64_t> Bound =
          constantOf(Test.Bound, code().Parsed.Context);
      return isOrdering(Test.Kind) && Bound && std::abs(*Bound) <= 1 &&
             code().Known.isSame(*Test.Value, Subject);
    };
    if (Value && code().Known.isGuarded(*Value, TestsSign) == Answer::No)
      report(
          Check,
          {Level::Warning,
           "a negative '" +
               code().File.Source.oneLine(Cast->Parts.front().Range) +
               "' is reported as a huge number, since it is cast to unsigned",
           Cast->Range.Begin, mend(Check, Signed, *Value)});
  }

  Fix mend(const CheckCall &Check, const Term &Value, const Expr &Node) const {
    const WrittenFile &File = code().File;
    if (!Value.Facts.Pure)
      return Fix::withheld(
          "the value may have an effect if it is evaluated again");
    const std::string Code = File.Source.oneLine(Value.Range);
    const ValueDescription &Described = Value.Facts.Described;
    const StringRef Type = Check.Error.ErrorType.empty()
                               ? chooseErrorType(File, Check).Name
                               : Check.Error.ErrorType;
    return guardUse(
        code(), Node, Check,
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
