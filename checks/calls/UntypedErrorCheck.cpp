#include "checks/engine/CallCheck.h"
#include "checks/engine/Registry.h"
#include "matchers/calls/Condition.h"

namespace paddle_tidy {

static bool needsType(const Tokens &Source, const CheckCall &Check) {
  return Check.Kind != Macro::InOut && Check.RunsOn != Processor::Device &&
         !checksCudaStatus(Source, Check);
}

/// For a call whose arguments cannot be told apart.
static bool showsUntypedText(const Tokens &Source, const CheckCall &Check) {
  return Source.anyOf(Check.Range, [&](unsigned I) {
    return Source.isString(I);
  }) && !Source.anyOf(Check.Range, [&](unsigned I) {
    return Source.is(I, "errors");
  });
}

namespace {

class UntypedErrorCheck : public CallCheck<CheckCall> {
public:
  using CallCheck::CallCheck;

  Level highest() const override { return Level::Warning; }

  bool reads(Construct What) const override { return What == Construct::Check; }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const CheckCall &Check) const override {
    const Tokens &Source = File.Source;
    if (!needsType(Source, Check))
      return std::nullopt;
    const bool Readable = Check.Unreadable.empty();
    if (Readable ? Check.Error.isTyped(Source) != Answer::No
                 : !showsUntypedText(Source, Check))
      return std::nullopt;
    return Fault{Level::Warning, "the error has no type",
                 Readable ? Check.Error.Range.Begin : Check.Range.Begin,
                 Repair::AddType};
  }

  bool suspects(const WrittenFile &File,
                const CheckCall &Check) const override {
    // A function may only be named like one of CUDA's.
    return checksCudaStatus(File.Source, Check) ||
           (needsType(File.Source, Check) &&
            Check.Error.isTyped(File.Source) == Answer::Unknown);
  }
};

} // namespace

DEFINE_CHECK_FACTORY(UntypedErrorCheck)

} // namespace paddle_tidy
