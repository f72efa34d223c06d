#ifndef PADDLE_TIDY_CHECKS_ENGINE_CALLCHECK_H
#define PADDLE_TIDY_CHECKS_ENGINE_CALLCHECK_H

#include "checks/engine/PaddleCheck.h"

namespace paddle_tidy {

/// A check of the calls of type \p T, as written: in inactive branches and
/// macro bodies too.
template <typename T> class CallCheck : public PaddleCheck, public CallRule {
public:
  using PaddleCheck::PaddleCheck;

  /// Asked first about the text alone, and then again with the facts of the
  /// AST.
  virtual std::optional<Fault> inspect(const WrittenFile &File,
                                       const T &Written) const = 0;
  /// Whether facts might reveal a fault that the text alone does not.
  virtual bool suspects(const WrittenFile & /*File*/,
                        const T & /*Written*/) const {
    return false;
  }

  bool reads(Construct What) const override { return T::covers(What); }

private:
  StringRef name() const final { return getID(); }
  Level lowest() const final { return Lowest; }
  void enrol(Reviewer &Review) final { Review.OfCalls.push_back(this); }
  bool doubts(const WrittenFile &File, const Call &Written) const final {
    return suspects(File, *Written.as<T>()) || inspect(File, *Written.as<T>());
  }
  std::optional<Fault> judge(const WrittenFile &File,
                             const Call &Written) const final {
    return inspect(File, *Written.as<T>());
  }
};

} // namespace paddle_tidy

#endif
