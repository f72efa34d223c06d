#ifndef PADDLE_TIDY_MATCHERS_OPERATORS_REGISTRATIONS_H
#define PADDLE_TIDY_MATCHERS_OPERATORS_REGISTRATIONS_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace paddle_tidy {

/// A `PD_REGISTER_KERNEL`, a `PD_BUILD_OP` or one of their kin, as written.
struct WrittenRegistration {
  std::string Name;
  /// It may be qualified.
  std::string Function;
  bool IsCustom = false;
  bool IsGradient = false;
  /// Empty if the macro does not say.
  std::string Backend;
  std::string Layout;
  std::vector<std::string> Types;
  /// Of the macro.
  unsigned Offset = 0;
};

/// Those in all branches of \p Text, which a null byte must follow.
std::vector<WrittenRegistration> registrationsIn(llvm::StringRef Text);

} // namespace paddle_tidy

#endif
