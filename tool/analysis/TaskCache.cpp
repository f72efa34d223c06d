#include "tool/analysis/TaskCache.h"

#include "tool/model/BreachEncoding.h"
#include "tool/support/Encoding.h"

namespace paddle_tidy {

/// Under the key of a text, this takes the place of a result.
static constexpr llvm::StringLiteral NeedsParse = "parse";

static Encoder inputsOf(const Task &Each, StringRef Content) {
  Encoder Inputs;
  for (const StringRef Part : std::initializer_list<StringRef>{
           Each.Path, Content, Each.Setup->Fingerprint,
           Each.InForce->Fingerprint, Each.Style.Fingerprint,
           Each.Catalog.Fingerprint})
    Inputs.text(Part);
  const char *Hashed = nullptr;
  for (const PlacedBreach &Found : Each.Breaches) {
    encode(Inputs, Found.Cause);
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
  return Inputs;
}

void TaskCache::recallByText(Task &Unread) {
  std::string Key = Store.keyFor(inputsOf(Unread, Unread.TextDigest).Bytes);
  std::string Stored = Store.load(Key).value_or("");
  if (Stored == NeedsParse)
    return recallParsed(Unread);
  Unread.take(std::move(Stored));
  if (!Unread.Result)
    Unread.TextKey = std::move(Key);
}

void TaskCache::recallByParse(Task &Doubted) {
  if (!Doubted.TextKey.empty())
    Store.store(std::exchange(Doubted.TextKey, ""), NeedsParse);
  if (Doubted.CacheKey.empty())
    recallParsed(Doubted);
}

void TaskCache::recallParsed(Task &Sought) {
  const StringRef Included = Sought.Setup->Includes->digest(Sought.root());
  if (Included.empty())
    return;
  Encoder Inputs = inputsOf(Sought, Included);
  Inputs.text(Sought.namespaceNearby());
  std::string Key = Store.keyFor(Inputs.Bytes);
  Sought.take(Store.load(Key).value_or(""));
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
