#include "tool/CommandLine.h"

#include "tool/Errors.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/Threading.h"
#include <CLI/CLI.hpp>

namespace paddle_tidy {

namespace {
/// Options as typed, before they become part of a Request.
struct Words {
  std::string Format = "text";
  std::string Shard = "1/1";
};
} // namespace

static void addSharedOptions(CLI::App &Action, Request &Asked, Words &Typed) {
  Action.add_option("PATH", Asked.Paths,
                    "Files and directories (default: the working directory)");
  Action
      .add_option("--checks", Asked.Checks,
                  "Checks to add or, with a leading -, to drop")
      ->type_name("GLOBS");
  Action.add_option("--output-format", Typed.Format, "Default: text")
      ->check(CLI::IsMember({"text", "json"}));
  Action
      .add_option("-p", Asked.BuildDirectory,
                  "The directory of compile_commands.json (default: infer "
                  "flags)")
      ->type_name("BUILD_DIR");
  Action.add_option("-j", Asked.Jobs, "Worker processes (default: every core)")
      ->check(CLI::Range(1, 4096).description(""))
      ->type_name("N");
  Action.add_option("--shard", Typed.Shard, "Take part K of N of the files")
      ->type_name("K/N");
  Action.add_flag("--no-cache", Asked.NoCache,
                  "Neither read nor write the cache");
  Action.add_flag("--show-errors", Asked.ShowErrors,
                  "Print Clang's errors, which explain missing facts");
  Action.footer("Compiler flags may follow a lone --.\n"
                "Exit status: 0 clean, 1 findings remain, 2 could not run.");
}

std::variant<Request, int> parseCommandLine(int Count, char **Arguments) {
  Request Asked;
  Words Typed;
  Asked.Jobs = llvm::hardware_concurrency().compute_thread_count();
  char **const End = Arguments + Count;
  char **const Dashes = std::find(Arguments, End, llvm::StringRef("--"));
  if (Dashes != End)
    Asked.CompilerFlags.assign(Dashes + 1, End);

  CLI::App Program("Finds and fixes faults in PaddlePaddle's error checks.",
                   "paddle-tidy");
  Program.set_version_flag("--version", "paddle-tidy " PADDLE_TIDY_VERSION
                                        " (LLVM " LLVM_VERSION_STRING ")");
  Program.require_subcommand(0, 1);
  addSharedOptions(*Program.add_subcommand("check", "Report findings"), Asked,
                   Typed);
  CLI::App &Fix = *Program.add_subcommand("fix", "Apply the safe fixes");
  addSharedOptions(Fix, Asked, Typed);
  Fix.add_flag("--unsafe", Asked.Unsafe, "Apply the unsafe fixes too");
  Fix.add_flag("--diff", Asked.Diff,
               "Print the fixes as a patch; write nothing");
  CLI::App &Explain = *Program.add_subcommand(
      "explain", "List the checks, or print one check's page");
  Explain.add_option("CHECK", Asked.Topic, "The name of a check");

  try {
    Program.parse(static_cast<int>(Dashes - Arguments), Arguments);
  } catch (const CLI::Success &Answer) {
    return Program.exit(Answer);
  } catch (const CLI::ParseError &Wrong) {
    printError(failure(llvm::Twine(Wrong.what()) + "; see paddle-tidy --help"));
    return Failed;
  }
  if (Program.get_subcommands().empty()) {
    llvm::errs() << Program.help();
    return Failed;
  }
  const auto [Part, Whole] = llvm::StringRef(Typed.Shard).split('/');
  if (Part.getAsInteger(10, Asked.Shard) ||
      Whole.getAsInteger(10, Asked.Shards) || Asked.Shard == 0 ||
      Asked.Shard > Asked.Shards) {
    printError(
        failure("--shard: '" + Typed.Shard + "' is not K/N with 1 <= K <= N"));
    return Failed;
  }
  if (Fix.parsed())
    Asked.What = Command::Fix;
  if (Explain.parsed())
    Asked.What = Command::Explain;
  if (Typed.Format == "json")
    Asked.Format = OutputFormat::Json;
  if (Asked.Paths.empty())
    Asked.Paths = {"."};
  return Asked;
}

} // namespace paddle_tidy
