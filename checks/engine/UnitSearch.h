#ifndef PADDLE_TIDY_CHECKS_ENGINE_UNITSEARCH_H
#define PADDLE_TIDY_CHECKS_ENGINE_UNITSEARCH_H

#include "checks/engine/Reviewer.h"
#include "matchers/ast/Parse.h"

namespace paddle_tidy {

/// The breaches of the operators that start in \p Main, the main file of a
/// translation unit, as far as that unit defines them. A kernel whose InferMeta
/// is in another one has none. It also settles the disputes of \p Main.
std::vector<PlacedBreach> searchTranslationUnit(const Reviewer &Review,
                                                WrittenFile &Main,
                                                const Parse &Parsed);

} // namespace paddle_tidy

#endif
