#include "checks/PaddleCheck.h"
#include "checks/Registry.h"
#include "rewriters/GlogConversion.h"

namespace paddle_tidy {

namespace {

class GlogCheck : public PaddleCheck {
public:
  using PaddleCheck::PaddleCheck;

  bool reads(Construct What) const override { return What == Construct::Glog; }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Check) const override {
    const StringRef Name = Check.Kind == Macro::Throw
                               ? "LOG(FATAL)"
                               : File.Source.spelling(Check.Range.Begin);
    return Fault{
        Name.str() +
            " aborts the process, where a typed check would raise an error",
        Repair::Own, Check.Range.Begin, /*Unsettles=*/true};
  }

  Proposal propose(const WrittenFile &File, const Call &Check) const override {
    return convertGlogCheck(File, Check);
  }
};

} // namespace

std::unique_ptr<PaddleCheck>
makeGlogCheck(StringRef Name, clang::tidy::ClangTidyContext *Context) {
  return std::make_unique<GlogCheck>(Name, Context);
}

} // namespace paddle_tidy
