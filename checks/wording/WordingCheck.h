#ifndef PADDLE_TIDY_CHECKS_WORDING_WORDINGCHECK_H
#define PADDLE_TIDY_CHECKS_WORDING_WORDINGCHECK_H

#include "checks/engine/CallCheck.h"
#include "checks/wording/Slip.h"
#include "matchers/calls/Claims.h"

namespace paddle_tidy {

/// Reports for C++ what the rules of one topic find.
template <claim::Topic What> class WordingCheck : public CallCheck<Call> {
public:
  using CallCheck::CallCheck;

  bool reads(Construct Kind) const override {
    return hasOwnMessage(Kind) || Kind == Construct::SelfReporting;
  }
  bool needsFacts() const override { return false; }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Written) const override {
    const claim::Reading *Claim = readingOf(File, Written);
    if (!Claim)
      return std::nullopt;
    const auto Settled = File.Edges.find(Claim->Of.Bytes.Begin);
    std::optional<claim::Slip> Wrong = claim::judge(
        What, *Claim,
        Settled == File.Edges.end() ? model::Edge::Unknown : Settled->second);
    if (!Wrong)
      return std::nullopt;
    const unsigned Offset =
        Wrong->Offset != 0 ? Wrong->Offset : Claim->Of.Message.offset();
    return Fault{Wrong->Severity, std::move(Wrong->Message),
                 Offset == claim::Sentence::NotSpelled
                     ? Written.Range.Begin
                     : File.Source.firstAfter(Offset) - 1,
                 std::move(Wrong->Mend), std::move(Wrong->Clue)};
  }
};

} // namespace paddle_tidy

#endif
