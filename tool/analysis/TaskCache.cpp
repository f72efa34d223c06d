#include "tool/analysis/TaskCache.h"

#include "tool/model/BreachEncoding.h"
#include "tool/support/Encoding.h"

namespace paddle_tidy {

/// Under the key of a text, this takes the place of a result.
static constexpr llvm::StringLiteral NeedsParse = "parse";

/// All that its result depends on, but for its text and what that includes.
static std::string circumstancesOf(const Task &Each) {
  Encoder Inputs;
  for (const StringRef Part : std::initializer_list<StringRef>{
           Each.Path, Each.Setup->Fingerprint, Each.InForce->Fingerprint,
           Each.Style.Fingerprint, Each.Catalog.Fingerprint})
    Inputs.text(Part);
  Encoder Cause;
  const char *Hashed = nullptr;
  for (const PlacedBreach &Found : Each.Breaches) {
    // One by one, as together they can take megabytes.
    Cause.Bytes.clear();
    encode(Cause, Found.Cause);
    Inputs.text(digestOf(Cause.Bytes));
    Inputs.number(Found.Step);
    // Neighbours mostly break in one file.
    if (std::exchange(Hashed, Found.TextOfUse.data()) != Found.TextOfUse.data())
      Inputs.text(digestOf(Found.TextOfUse));
  }
  for (const auto [Begin, End] : Each.Changed) {
    Inputs.number(Begin);
    Inputs.number(End);
  }
  Inputs.text("edges");
  for (const auto &[Check, Answer] : Each.Edges) {
    Inputs.number(Check);
    Inputs.number(static_cast<size_t>(Answer));
  }
  return digestOf(Inputs.Bytes);
}

void TaskCache::recallByText(Task &Unread) {
  const std::string Circumstances = circumstancesOf(Unread);
  std::string Key = Store.keyFor(Circumstances + Unread.TextDigest.str());
  const SharedText Stored = Store.load(Key).value_or(SharedText());
  if (Stored == NeedsParse)
    return recallParsed(Unread, Circumstances);
  Unread.take(Stored);
  if (!Unread.Result)
    Unread.TextKey = std::move(Key);
}

void TaskCache::recallByParse(Task &Doubted) {
  if (!Doubted.TextKey.empty())
    Store.store(std::exchange(Doubted.TextKey, ""), NeedsParse);
  if (Doubted.CacheKey.empty())
    recallParsed(Doubted, circumstancesOf(Doubted));
}

void TaskCache::recallParsed(Task &Sought, const std::string &Circumstances) {
  const StringRef Included = Sought.Setup->Includes->digest(Sought.root());
  if (Included.empty())
    return;
  std::string Key =
      Store.keyFor(Circumstances + Included.str() + Sought.namespaceNearby());
  Sought.take(Store.load(Key).value_or(SharedText()));
  if (!Sought.Result)
    Sought.CacheKey = std::move(Key);
}

void TaskCache::keep(llvm::ArrayRef<Task> Tasks) {
  for (const Task &Each : Tasks)
    if (const std::string &Key =
            Each.TextKey.empty() ? Each.CacheKey : Each.TextKey;
        !Key.empty() && Each.Result)
      Store.store(Key, Each.ToKeep);
}

} // namespace paddle_tidy
