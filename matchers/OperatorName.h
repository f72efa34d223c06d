#ifndef PADDLE_TIDY_MATCHERS_OPERATORNAME_H
#define PADDLE_TIDY_MATCHERS_OPERATORNAME_H

#include "matchers/WrittenFile.h"

namespace paddle_tidy {

/// The operator that a call belongs to: the type that its class is registered
/// as in this file, or else the class's name without "Op". Empty outside a
/// class.
std::string enclosingOperator(const WrittenFile &File, const Call &Check);

} // namespace paddle_tidy

#endif
