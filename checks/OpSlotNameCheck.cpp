#include "checks/PaddleCheck.h"
#include "checks/Registry.h"
#include "matchers/SlotIndex.h"

namespace paddle_tidy {

namespace {

class OpSlotNameCheck : public PaddleCheck {
public:
  using PaddleCheck::PaddleCheck;

  bool reads(Construct What) const override { return What == Construct::Slot; }

  std::optional<Fault> inspect(const WrittenFile & /*File*/,
                               const Call &Name) const override {
    return Fault{Name.Undeclared->Message, Repair::Own, Name.Range.Begin};
  }

  Proposal propose(const WrittenFile & /*File*/,
                   const Call &Name) const override {
    return Proposal::declined(Name.Undeclared->Help);
  }
};

} // namespace

std::unique_ptr<PaddleCheck>
makeOpSlotNameCheck(StringRef Name, clang::tidy::ClangTidyContext *Context) {
  return std::make_unique<OpSlotNameCheck>(Name, Context);
}

} // namespace paddle_tidy
