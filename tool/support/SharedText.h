#ifndef PADDLE_TIDY_TOOL_SUPPORT_SHAREDTEXT_H
#define PADDLE_TIDY_TOOL_SUPPORT_SHAREDTEXT_H

#include "llvm/ADT/StringRef.h"
#include <memory>
#include <string>

namespace paddle_tidy {

/// A text that keeps its bytes alive, and whose copies share them.
class SharedText : public llvm::StringRef {
public:
  SharedText() : StringRef("") {}
  /// \p Owner holds the bytes of \p Text.
  SharedText(StringRef Text, std::shared_ptr<const void> Owner)
      : StringRef(Text), Owner(std::move(Owner)) {}
  SharedText(std::string Text)
      : SharedText(std::make_shared<const std::string>(std::move(Text))) {}
  // A move would leave a text with no owner.
  SharedText(const SharedText &) = default;
  SharedText &operator=(const SharedText &) = default;

private:
  explicit SharedText(const std::shared_ptr<const std::string> &Text)
      : SharedText(*Text, Text) {}

  std::shared_ptr<const void> Owner;
};

} // namespace paddle_tidy

#endif
