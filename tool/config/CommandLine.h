#ifndef PADDLE_TIDY_TOOL_CONFIG_COMMANDLINE_H
#define PADDLE_TIDY_TOOL_CONFIG_COMMANDLINE_H

#include "checks/engine/Level.h"
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace paddle_tidy {

enum class Command : std::uint8_t {
  Check,
  Fix,
  Gate,
  Stats,
  Explain,
  Operator,
  Reproduce,
  Server
};
enum class OutputFormat : std::uint8_t {
  Text,
  Json,
  Sarif,
  Github,
  Markdown,
  Html
};

/// What the model of operators is run for.
enum class ModelUse : std::uint8_t { Nothing, Disputes, Everything };

/// What the user asked for.
struct Request {
  Command What = Command::Check;
  std::vector<std::string> Paths;
  /// The file whose text comes from stdin.
  std::string StdinPath;
  std::string Checks;
  ModelUse Model = ModelUse::Everything;
  /// Takes the place of the setting Level.
  std::optional<Level> Lowest;
  OutputFormat Format = OutputFormat::Text;
  std::string BuildDirectory;
  std::vector<std::string> CompilerFlags;
  unsigned Jobs = 1;
  /// The seconds that a worker may spend on one file.
  unsigned Timeout = 300;
  /// This run takes part Shard, counted from one, of Shards.
  unsigned Shard = 1;
  unsigned Shards = 1;
  bool NoCache = false;
  /// Parse with the machine's C and C++ headers, also without a compile
  /// database.
  bool SystemHeaders = false;
  bool ShowErrors = false;
  bool Unsafe = false;
  bool Interactive = false;
  bool Diff = false;
  bool Verify = false;
  /// Where to write the fixes as patches, and the most that one may hold.
  std::string Patches;
  unsigned MaxFiles = 19;
  unsigned MaxLines = 999;
  /// Apply the fixes: always for `fix`, on request for `gate`.
  bool Fixes = false;
  std::vector<std::string> Bases;
  bool Staged = false;
  /// The gate checks every file on both sides.
  bool WholeTree = false;
  /// How many levels of directories `stats` shows.
  unsigned Depth = 1;
  bool ByFile = false;
  bool ByOperator = false;
  /// The operators to follow; none stands for all.
  std::vector<std::string> Operators;
  /// For `reproduce`: where the tests go, what runs them, and the limits of
  /// one.
  std::string TestDirectory;
  std::string TestPython;
  unsigned TestSeconds = 60;
  unsigned TestGiB = 8;
  /// The check to explain.
  std::string Topic;

  bool printsFixedText() const { return Fixes && !Diff && !StdinPath.empty(); }
};

/// The request, or the exit status after printing help or an error.
std::variant<Request, int> parseCommandLine(int Count, char **Arguments);

} // namespace paddle_tidy

#endif
