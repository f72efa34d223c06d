#ifndef PADDLE_TIDY_MATCHERS_MODEL_SYMBOL_H
#define PADDLE_TIDY_MATCHERS_MODEL_SYMBOL_H

#include "llvm/ADT/StringMap.h"

namespace paddle_tidy::model {

using llvm::StringRef;

/// A text that is kept once, so that a run compares and hashes only a pointer.
class Symbol {
  struct Nothing {};

public:
  Symbol() = default;
  explicit Symbol(StringRef Text) noexcept {
    static llvm::StringMap<Nothing> Pool;
    if (!Text.empty())
      Entry = &*Pool.try_emplace(Text).first;
  }
  explicit Symbol(const char *Text) noexcept : Symbol(StringRef(Text)) {}

  StringRef text() const { return Entry ? Entry->getKey() : ""; }
  bool empty() const { return Entry == nullptr; }
  const void *key() const { return Entry; }
  /// `sum` of `phi::funcs::sum`.
  StringRef unqualified() const {
    const size_t At = text().rfind("::");
    return At == StringRef::npos ? text() : text().substr(At + 2);
  }

  bool operator==(Symbol Other) const { return Entry == Other.Entry; }
  bool operator!=(Symbol Other) const { return Entry != Other.Entry; }

private:
  const llvm::StringMapEntry<Nothing> *Entry = nullptr;
};

} // namespace paddle_tidy::model

#endif
