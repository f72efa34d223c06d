#ifndef PADDLE_TIDY_MATCHERS_MODEL_SYMBOL_H
#define PADDLE_TIDY_MATCHERS_MODEL_SYMBOL_H

#include "llvm/ADT/StringMap.h"

namespace paddle_tidy::model {

using llvm::StringRef;

/// A text that is kept once, so that a run compares and hashes only a pointer.
class Symbol {
  struct Parts {
    size_t Unqualified = 0;
    bool IsOperator = false;
  };

public:
  Symbol() = default;
  explicit Symbol(StringRef Text) noexcept {
    static llvm::StringMap<Parts> Pool;
    if (Text.empty())
      return;
    const auto [Kept, IsNew] = Pool.try_emplace(Text);
    Entry = &*Kept;
    if (const size_t At = IsNew ? Text.rfind("::") : StringRef::npos;
        At != StringRef::npos)
      Kept->second.Unqualified = At + 2;
    if (IsNew)
      Kept->second.IsOperator = unqualified().starts_with("operator");
  }
  explicit Symbol(const char *Text) noexcept : Symbol(StringRef(Text)) {}

  StringRef text() const { return Entry ? Entry->getKey() : ""; }
  bool empty() const { return Entry == nullptr; }
  const void *key() const { return Entry; }
  /// `sum` of `phi::funcs::sum`.
  StringRef unqualified() const {
    return Entry ? text().substr(Entry->second.Unqualified) : "";
  }
  bool isOperator() const { return Entry && Entry->second.IsOperator; }

  bool operator==(Symbol Other) const { return Entry == Other.Entry; }
  bool operator!=(Symbol Other) const { return Entry != Other.Entry; }

private:
  const llvm::StringMapEntry<Parts> *Entry = nullptr;
};

} // namespace paddle_tidy::model

#endif
