#include "tool/report/CodeScanning.h"

#include "tool/support/Errors.h"
#include "tool/support/Escapes.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Compression.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/Regex.h"
#include <fmt/format.h>

namespace paddle_tidy {

using llvm::StringRef;

/// A line's hash is a polynomial of the 100 UTF-16 units from its start, less
/// the blanks, and then the count of the lines so far with that value.
std::vector<std::string> lineHashes(StringRef Text) {
  constexpr size_t Window = 100;
  constexpr uint64_t Radix = 37;
  constexpr llvm::UTF16 EndOfFile = 0xFFFF;
  llvm::SmallVector<llvm::UTF16, 0> Wide;
  llvm::convertUTF8ToUTF16String(utf8(Text), Wide);
  std::vector<llvm::UTF16> Units;
  std::vector<size_t> Starts{0};
  llvm::UTF16 Previous = 0;
  for (const llvm::UTF16 Unit : Wide) {
    const bool EndsPair = std::exchange(Previous, Unit) == '\r' && Unit == '\n';
    if (EndsPair || Unit == ' ' || Unit == '\t')
      continue;
    Units.push_back(Unit == '\r' ? '\n' : Unit);
    if (Units.back() == '\n')
      Starts.push_back(Units.size());
  }
  Units.push_back(EndOfFile);
  Units.resize(Units.size() + Window);

  std::vector<std::string> Hashes;
  llvm::StringMap<unsigned> Seen;
  for (const size_t Start : Starts) {
    uint64_t Sum = 0;
    for (const llvm::UTF16 Unit : llvm::ArrayRef(Units).slice(Start, Window))
      Sum = (Sum * Radix) + Unit;
    const std::string Hash = llvm::utohexstr(Sum, /*LowerCase=*/true);
    Hashes.push_back(Hash + ":" + std::to_string(++Seen[Hash]));
  }
  return Hashes;
}

std::string withoutRelativeLinks(StringRef Page) {
  // Narrow enough to spare `table[key](x)` in an example.
  const llvm::Regex Link(
      R"(\[([^][]+)\]\(([[:alnum:]_./-]+\.md|[[:alnum:]_./-]*#[[:alnum:]_-]+)\))");
  std::string Text = Page.str();
  while (Link.match(Text))
    Text = Link.sub("\\1", Text);
  return Text;
}

void warnOfLimits(size_t Results, StringRef Log) {
  constexpr size_t MostShown = 5000;
  constexpr size_t MostTaken = 25000;
  constexpr size_t MostBytes = 10'000'000;
  const auto Warn = [](const std::string &Problem) {
    printWarning("GitHub's code scanning " + Problem +
                 "; name fewer paths or checks, or upload each --shard under "
                 "a category of its own");
  };
  if (Results > MostTaken)
    Warn(fmt::format("refuses more than {} results, and this log has {}",
                     MostTaken, Results));
  else if (Results > MostShown)
    Warn(fmt::format("shows only {} of these {} results", MostShown, Results));
  if (Log.size() <= MostBytes || !llvm::compression::zlib::isAvailable())
    return;
  llvm::SmallVector<uint8_t, 0> Packed;
  llvm::compression::zlib::compress(llvm::arrayRefFromStringRef(Log), Packed);
  if (Packed.size() > MostBytes)
    Warn("refuses a log that compresses to more than 10 MB, as this one does");
}

} // namespace paddle_tidy
