#ifndef PADDLE_TIDY_MATCHERS_OPERATORS_OPERATORUSERS_H
#define PADDLE_TIDY_MATCHERS_OPERATORS_OPERATORUSERS_H

#include "matchers/calls/WrittenFile.h"
#include <set>

namespace paddle_tidy {

/// What runs some code: an operator, or else a pass or a kernel.
struct User {
  /// "operator", "pass" and so on. Empty for a user that is not known.
  StringRef Noun;
  std::string Name;

  bool operator<(const User &Other) const {
    return std::tie(Noun, Name) < std::tie(Other.Noun, Other.Name);
  }
};

/// The class around a token, or else its function.
StringRef unitAround(const WrittenFile &File, unsigned TokenIndex);

/// The class around a token, if any.
StringRef classAround(const WrittenFile &File, unsigned TokenIndex);

/// The users of the code at \p Place, by the YAML files and by the
/// registrations and calls of this file.
std::set<User> usersOf(const WrittenFile &File, const Site &Place);

} // namespace paddle_tidy

#endif
