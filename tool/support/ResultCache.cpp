#include "tool/support/ResultCache.h"

#include "tool/support/AtomicWrite.h"
#include "tool/support/Encoding.h"
#include "tool/support/Errors.h"
#include "tool/support/Paths.h"
#include "clang/Basic/Version.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Object/BuildID.h"
#include "llvm/Object/ObjectFile.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

std::optional<ResultCache> ResultCache::open() {
  llvm::SmallString<256> Root;
  const auto Self = llvm::expectedToOptional(
      llvm::object::ObjectFile::createObjectFile("/proc/self/exe"));
  if (!Self || !llvm::sys::path::cache_directory(Root))
    return std::nullopt;
  // By the XDG rules, an empty or relative value counts as unset.
  if (!llvm::sys::path::is_absolute(Root)) {
    if (!llvm::sys::path::home_directory(Root))
      return std::nullopt;
    llvm::sys::path::append(Root, ".cache");
  }
  return ResultCache(joinPath(Root, "paddle-tidy"),
                     llvm::toHex(llvm::object::getBuildID(Self->getBinary())) +
                         clang::getClangFullVersion());
}

std::string ResultCache::keyFor(StringRef Inputs) const {
  return digestOf(Program + digestOf(Inputs));
}

/// LLVM's pruner touches no other names.
std::string ResultCache::pathOf(StringRef Key) const {
  return (Directory + "/llvmcache-" + Key).str();
}

static std::string checksumOf(StringRef Key, StringRef Bytes) {
  return digestOf(Key.str() + digestOf(Bytes));
}

std::optional<SharedText> ResultCache::load(StringRef Key) const {
  const std::string Path = pathOf(Key);
  // Opening a pipe would wait for ever.
  if (!llvm::sys::fs::is_regular_file(Path))
    return std::nullopt;
  TextFile Entry = readText(Path);
  if (!Entry.Buffer)
    return std::nullopt;
  const auto [Checksum, Bytes] = Entry.Buffer->getBuffer().split('\n');
  if (Checksum != checksumOf(Key, Bytes))
    return std::nullopt;
  return SharedText(Bytes, std::move(Entry.Buffer));
}

void ResultCache::store(StringRef Key, StringRef Bytes) {
  if (HasFailed)
    return;
  llvm::Error Wrong =
      llvm::errorCodeToError(llvm::sys::fs::create_directories(Directory));
  // The write is a rename, so runs that share the cache see whole entries.
  if (!Wrong)
    Wrong = writeAtomically(pathOf(Key),
                            checksumOf(Key, Bytes) + '\n' + Bytes.str());
  HasStored |= !Wrong;
  if (Wrong) {
    HasFailed = true;
    printWarning("cannot write the cache in " + Directory + ": " +
                 llvm::toString(std::move(Wrong)));
  }
}

void ResultCache::prune() const {
  if (!HasStored)
    return;
  llvm::CachePruningPolicy Policy;
  Policy.Interval = std::chrono::seconds(0);
  Policy.Expiration = std::chrono::hours(30 * 24);
  Policy.MaxSizeBytes = 256 << 20;
  Policy.MaxSizeFiles = 50'000;
  llvm::pruneCache(Directory, Policy);
}

} // namespace paddle_tidy
