#ifndef PADDLE_TIDY_CHECKS_ENGINE_BREACHCHECK_H
#define PADDLE_TIDY_CHECKS_ENGINE_BREACHCHECK_H

#include "checks/engine/CodeContext.h"
#include "checks/engine/PaddleCheck.h"

namespace paddle_tidy {

/// A check of what an operation needs. The model finds the inputs that break
/// it; the check words the finding and the guard.
class BreachCheck : public PaddleCheck, public Rule, public BreachRule {
public:
  using PaddleCheck::PaddleCheck;

private:
  StringRef name() const final { return getID(); }
  Level lowest() const final { return Lowest; }
  const Rule &rule() const final { return *this; }
  void enrol(Reviewer &Review) final { Review.OfBreaches.push_back(this); }
};

} // namespace paddle_tidy

#endif
