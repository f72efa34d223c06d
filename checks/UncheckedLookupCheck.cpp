#include "checks/PaddleCheck.h"
#include "checks/Registry.h"
#include "matchers/Condition.h"
#include "matchers/Lookups.h"
#include "matchers/OperatorName.h"
#include "rewriters/Guard.h"
#include <fmt/format.h>

namespace paddle_tidy {

static std::string roleIn(const Tokens &Source, const Call &Read) {
  return Source.spelling(Read.Operands.front().Range.last()).contains("Input")
             ? "Input"
             : "Output";
}

static Proposal guardSlot(const WrittenFile &File, const Call &Read) {
  const Tokens &Source = File.Source;
  const std::string Operator = enclosingOperator(File, Read);
  if (!Read.CanUseInOut || Operator.empty())
    return Proposal::declined("OP_INOUT_CHECK is not known to compile here");
  const Span Accessor = Read.Operands.front().Range;
  const Span Name = Read.Operands.back().Range;
  const StringRef Method = Source.spelling(Accessor.last());
  // An operator itself can only be asked about several variables at once.
  const bool IsPlural = !Method.ends_with("putDim");
  return guardBefore(
      File, Read, Accessor.Begin,
      fmt::format(R"(OP_INOUT_CHECK({0}Has{1}{2}({3}), "{1}", "{4}", "{5}"))",
                  Source.oneLine({Accessor.Begin, Accessor.last()}),
                  roleIn(Source, Read), IsPlural ? "s" : "",
                  Source.oneLine(Name), slotName(Source, Name).value_or(""),
                  Operator),
      "an operator that runs without this slot today will be rejected");
}

static Proposal guardPointer(const WrittenFile &File, const Call &Lookup) {
  const Tokens &Source = File.Source;
  const Span Tested = Lookup.Operands.front().Range;
  const Span Name = Lookup.Operands.back().Range;
  if (Source.anyOf(Lookup.Range, [&](unsigned I) {
        return llvm::is_contained({"++", "--", "%"}, Source.spelling(I));
      }))
    return Proposal::declined("the lookup cannot be repeated in a check");
  if (llvm::any_of(File.Nesting.around(Tested.Begin), [&](const Scope *Around) {
        return Around->Head.Begin > Lookup.Range.Begin &&
               isLambda(Source, *Around);
      }))
    return Proposal::declined(
        "the name may not be captured where the result is used");
  return guardBefore(
      File, Lookup, Tested.Begin,
      fmt::format(
          R"(PADDLE_ENFORCE_NOT_NULL({}, {}::NotFound("The variable %s is not found.", {})))",
          Source.oneLine(Tested), Lookup.ErrorNamespace, Source.oneLine(Name)),
      "it adds a check, and evaluates the name again");
}

namespace {

class UncheckedLookupCheck : public PaddleCheck {
public:
  using PaddleCheck::PaddleCheck;

  bool reads(Construct What) const override {
    return What == Construct::Lookup;
  }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Lookup) const override {
    const Tokens &Source = File.Source;
    const Span Name = Lookup.Operands.back().Range;
    if (Lookup.Kind == Macro::InOut)
      return Fault{roleIn(Source, Lookup) + "(" +
                       slotName(Source, Name).value_or("") +
                       ") is used with no check that it is set",
                   Repair::Own, Name.Begin};
    return Fault{
        "the result of the lookup is dereferenced with no check for null",
        Repair::Own, firstUseOf(Lookup)};
  }

  Proposal propose(const WrittenFile &File, const Call &Lookup) const override {
    return Lookup.Kind == Macro::InOut ? guardSlot(File, Lookup)
                                       : guardPointer(File, Lookup);
  }
};

} // namespace

std::unique_ptr<PaddleCheck>
makeUncheckedLookupCheck(StringRef Name,
                         clang::tidy::ClangTidyContext *Context) {
  return std::make_unique<UncheckedLookupCheck>(Name, Context);
}

} // namespace paddle_tidy
