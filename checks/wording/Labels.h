#ifndef PADDLE_TIDY_CHECKS_WORDING_LABELS_H
#define PADDLE_TIDY_CHECKS_WORDING_LABELS_H

#include "checks/wording/Ties.h"

/// A name that stands before a value is judged against that value alone.
namespace paddle_tidy::claim {

/// The tested thing whose value follows \p Stray, if any.
const Subject *labelledBy(const Mention &Stray);
/// Whether \p Stray is its label, and cannot mean it.
bool mislabels(const Mention &Stray, const Subject &Labelled);

} // namespace paddle_tidy::claim

#endif
