#include "checks/PaddleCheck.h"
#include "checks/Registry.h"
#include "matchers/Condition.h"

namespace paddle_tidy {

static bool needsType(const Tokens &Source, const Call &Check) {
  return Check.Kind != Macro::InOut && Check.RunsOn != Side::Device &&
         !checksCudaStatus(Source, Check);
}

/// For a call whose arguments cannot be told apart.
static bool showsUntypedText(const Tokens &Source, const Call &Check) {
  return Source.anyOf(Check.Range, [&](unsigned I) {
    return Source.isString(I);
  }) && !Source.anyOf(Check.Range, [&](unsigned I) {
    return Source.is(I, "errors");
  });
}

namespace {

class UntypedErrorCheck : public PaddleCheck {
public:
  using PaddleCheck::PaddleCheck;

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Check) const override {
    const Tokens &Source = File.Source;
    if (!needsType(Source, Check))
      return std::nullopt;
    const bool Readable = Check.Unreadable.empty();
    if (Readable ? Check.Error.isTyped(Source) != Fact::No
                 : !showsUntypedText(Source, Check))
      return std::nullopt;
    return Fault{"the error has no type", Repair::AddType,
                 Readable ? Check.Error.Range.Begin : Check.Range.Begin};
  }

  bool suspects(const WrittenFile &File, const Call &Check) const override {
    return needsType(File.Source, Check) &&
           Check.Error.isTyped(File.Source) == Fact::Unknown;
  }
};

} // namespace

std::unique_ptr<PaddleCheck>
makeUntypedErrorCheck(StringRef Name, clang::tidy::ClangTidyContext *Context) {
  return std::make_unique<UntypedErrorCheck>(Name, Context);
}

} // namespace paddle_tidy
