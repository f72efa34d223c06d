#include "checks/PaddleCheck.h"
#include "checks/Registry.h"
#include "matchers/Malformed.h"

namespace paddle_tidy {

namespace {

class MalformedCheck : public PaddleCheck {
public:
  using PaddleCheck::PaddleCheck;

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Check) const override {
    const StringRef Why = whyMalformed(File, Check);
    if (Why.empty())
      return std::nullopt;
    return Fault{Why.str(), Repair::Own, Check.Range.Begin + 2};
  }

  bool suspects(const WrittenFile &File, const Call &Check) const override {
    return mayBeMalformed(File, Check);
  }
};

} // namespace

std::unique_ptr<PaddleCheck>
makeMalformedCheck(StringRef Name, clang::tidy::ClangTidyContext *Context) {
  return std::make_unique<MalformedCheck>(Name, Context);
}

} // namespace paddle_tidy
