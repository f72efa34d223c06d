#include "checks/PaddleCheck.h"
#include "checks/Registry.h"
#include "matchers/Contradiction.h"
#include "rewriters/FormatWriter.h"

namespace paddle_tidy {

namespace {

class ContradictoryMessageCheck : public PaddleCheck {
public:
  using PaddleCheck::PaddleCheck;

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Check) const override {
    const std::optional<Contradiction> Found =
        contradictionIn(File.Source, Check);
    if (!Found)
      return std::nullopt;
    return Fault{Found->Description, Repair::Own,
                 Check.Error.Format.Range.Begin};
  }

  Proposal propose(const WrittenFile &File, const Call &Check) const override {
    const Tokens &Source = File.Source;
    const Contradiction Found =
        contradictionIn(Source, Check).value_or(Contradiction());
    Proposal Result{{},
                    "",
                    "the message is made to agree with the check, but the "
                    "check may be the side that is wrong"};
    if (Found.First) {
      const ByteRange First = Source.bytes(Found.First->Range);
      const ByteRange Second = Source.bytes(Found.Second->Range);
      Result.Edits = {{First, Source.slice(Second).str()},
                      {Second, Source.slice(First).str()}};
    } else if (!Found.Agreeing.empty()) {
      Result.Edits = editLiteral(Source, Check.Error.Format.Range,
                                 {{Found.Chars, Found.Agreeing}});
    }
    return Result.Edits.empty() ? PaddleCheck::propose(File, Check) : Result;
  }
};

} // namespace

std::unique_ptr<PaddleCheck>
makeContradictoryMessageCheck(StringRef Name,
                              clang::tidy::ClangTidyContext *Context) {
  return std::make_unique<ContradictoryMessageCheck>(Name, Context);
}

} // namespace paddle_tidy
