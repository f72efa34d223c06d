#include "tool/config/CommandLine.h"

#include "tool/support/Errors.h"
#include "llvm/ADT/StringSwitch.h"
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

static std::string isNamed(const std::string &Name) {
  return Name.empty() ? "the name is empty" : "";
}

static void addParseOptions(CLI::App &Action, Request &Asked) {
  Action
      .add_option("-p", Asked.BuildDirectory,
                  "The directory of compile_commands.json (default: infer "
                  "flags)")
      ->type_name("BUILD_DIR");
  Action.add_option("-j", Asked.Jobs, "Worker processes (default: every core)")
      ->check(CLI::Range(1, 4096).description(""))
      ->type_name("N");
  Action
      .add_option(
          "--timeout", Asked.Timeout,
          "Give up on the parse of a file after this long (default: 300)")
      ->check(CLI::Range(1, 86400).description(""))
      ->type_name("SECONDS");
  Action.add_flag("--system-headers", Asked.SystemHeaders,
                  "Parse with this machine's C and C++ headers, as -p does");
  Action.add_flag("--no-cache", Asked.NoCache,
                  "Neither read nor write the cache");
  Action.add_flag("--show-errors", Asked.ShowErrors,
                  "Print Clang's errors, which explain missing facts");
}

static CLI::App &addAction(CLI::App &Program, const std::string &Name,
                           const std::string &Purpose, Request &Asked,
                           Words &Typed) {
  CLI::App &Action = *Program.add_subcommand(Name, Purpose);
  if (Name != "gate" && Name != "server") {
    CLI::Option *Paths = Action.add_option(
        "PATH", Asked.Paths,
        Name == "reproduce"
            ? "Files and directories (default: the working directory)"
            : "Files, FILE:LINE, FILE:FIRST-LAST and directories (default: the "
              "working directory)");
    CLI::Option *Shard =
        Action
            .add_option("--shard", Typed.Shard, "Take part K of N of the files")
            ->type_name("K/N");
    if (Name == "check" || Name == "fix")
      Action
          .add_option("--stdin-filename", Asked.StdinPath,
                      "Read this file's text from stdin; fix prints the result")
          ->type_name("PATH")
          ->check(isNamed)
          ->excludes(Paths, Shard);
  }
  const std::vector<std::string> Formats =
      Name == "stats"
          ? std::vector<std::string>{"text", "json", "markdown", "html"}
          : std::vector<std::string>{"text", "json", "sarif", "github", "html"};
  Action
      .add_option("--checks", Asked.Checks,
                  "Checks to add or, with a leading -, to drop")
      ->type_name("GLOBS");
  Action
      .add_option_function<std::string>(
          "--level",
          [&Asked](const std::string &Word) {
            Asked.Lowest = levelNamed(Word);
          },
          "The lowest level to report and fix: error, warning or style "
          "(default: style)")
      ->check([](const std::string &Word) {
        return levelNamed(Word)
                   ? ""
                   : "'" + Word + "' is not error, warning or style";
      })
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast)
      ->type_name("LEVEL");
  if (Name != "reproduce" && Name != "server")
    Action.add_option("--output-format", Typed.Format, "Default: text")
        ->check(CLI::IsMember(Formats));
  addParseOptions(Action, Asked);
  Action.footer("Compiler flags may follow a lone --.\n"
                "Exit status: 0 clean, 1 findings remain, 2 could not run.");
  return Action;
}

static void addFixOptions(CLI::App &Fix, Request &Asked) {
  Fix.add_flag("--unsafe", Asked.Unsafe, "Apply the unsafe fixes too");
  CLI::Option *Verify = Fix.add_flag(
      "--verify", Asked.Verify,
      "Compile before and after, and withhold any fix that adds an error");
  CLI::Option *Diff = Fix.add_flag("--diff", Asked.Diff,
                                   "Print the fixes as a patch; write nothing");
  CLI::Option *Patches =
      Fix.add_option(
             "--patches", Asked.Patches,
             "Write the fixes as a series for git am; leave the tree alone")
          ->type_name("DIR")
          ->excludes(Diff)
          ->check([](const std::string &Name) {
            return Name.empty() ? "the directory's name is empty" : "";
          });
  CLI::Option *Stdin = Fix.get_option("--stdin-filename");
  Stdin->excludes(Patches, Verify);
  Fix.add_flag("-i,--interactive", Asked.Interactive,
               "Show each change, safe or not, and ask whether to make it")
      ->excludes(Diff, Patches, Verify, Stdin,
                 Fix.get_option("--output-format"));
  const auto AddLimit = [&](const char *Name, unsigned &Limit,
                            const char *Purpose) {
    Fix.add_option(Name, Limit, Purpose)
        ->type_name("N")
        ->needs(Patches)
        ->check(CLI::Range(1, INT_MAX).description(""));
  };
  AddLimit("--max-files", Asked.MaxFiles,
           "The most files in a patch (default: 19)");
  AddLimit("--max-lines", Asked.MaxLines,
           "The most lines that a patch adds (default: 999)");
}

static void addReproduceOptions(CLI::App &Reproduce, Request &Asked) {
  Reproduce
      .add_option("--output", Asked.TestDirectory, "Where to write the tests")
      ->type_name("DIR")
      ->required()
      ->check(isNamed);
  CLI::Option *Python =
      Reproduce
          .add_option("--python", Asked.TestPython,
                      "Run each test with this Python and its Paddle")
          ->type_name("PYTHON")
          ->check(isNamed);
  Reproduce
      .add_option("--test-timeout", Asked.TestSeconds,
                  "End a test after this long (default: 60)")
      ->type_name("SECONDS")
      ->needs(Python)
      ->check(CLI::Range(1, 86400).description(""));
  Reproduce
      .add_option("--test-memory", Asked.TestGiB,
                  "The address space of a test (default: 8)")
      ->type_name("GIB")
      ->needs(Python)
      ->check(CLI::Range(1, 65536).description(""));
  Reproduce.footer("Compiler flags may follow a lone --.\n"
                   "Exit status: 0 nothing found, 1 found, 2 could not run.\n"
                   "With --python: 0 no test failed, 1 some did.");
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
  addAction(Program, "check", "Report findings", Asked, Typed);
  CLI::App &Fix =
      addAction(Program, "fix", "Apply the safe fixes", Asked, Typed);
  addFixOptions(Fix, Asked);
  CLI::App &Gate =
      addAction(Program, "gate", "Report only the findings that a change adds",
                Asked, Typed);
  CLI::App &Against = *Gate.add_option_group("The change")->require_option(1);
  Against
      .add_option("--base", Asked.Bases,
                  "The working tree against its merge base with each REV")
      ->allow_extra_args(false)
      ->type_name("REV");
  Against.add_flag(
      "--staged", Asked.Staged,
      "The index against HEAD; under pre-commit, what that asks for");
  Gate.add_flag(
      "--whole-tree", Asked.WholeTree,
      "Check every file on both sides: slower, with the same verdict");
  CLI::Option *GateFix =
      Gate.add_flag("--fix", Asked.Fixes, "Fix the calls with new findings");
  Gate.add_flag("--unsafe", Asked.Unsafe, "Apply the unsafe fixes too")
      ->needs(GateFix);
  CLI::App &Stats = addAction(
      Program, "stats", "Count calls by directory and by check", Asked, Typed);
  Stats
      .add_option("--depth", Asked.Depth, "Levels of directories (default: 1)")
      ->type_name("N");
  Stats.add_flag("--by-file", Asked.ByFile, "A row for each file")
      ->excludes("--depth");
  Stats.add_flag("--by-operator", Asked.ByOperator, "A row for each operator")
      ->excludes("--depth", "--by-file");
  Stats.footer("Compiler flags may follow a lone --.\nExit status: 0 counted, "
               "2 could not run.");
  CLI::App &Explain = *Program.add_subcommand(
      "explain", "List the checks, or print one check's page");
  Explain.add_option("CHECK", Asked.Topic, "The name of a check");

  CLI::App &Operator = *Program.add_subcommand(
      "operator", "Run the source of Paddle's operators on tiny inputs");
  Operator.add_option("NAME", Asked.Operators,
                      "Operators of the YAML (default: a line for each)");
  Operator.add_option("--output-format", Typed.Format, "Default: text")
      ->check(CLI::IsMember({"text", "json"}));
  addParseOptions(Operator, Asked);
  Operator.footer(
      "Run it in a checkout of Paddle. Compiler flags may follow a lone --.\n"
      "Exit status: 0 searched, 2 could not run.");
  addReproduceOptions(
      addAction(Program, "reproduce",
                "Write a test for each input that breaks an operator", Asked,
                Typed),
      Asked);
  addAction(Program, "server", "Serve an editor, as a language server on stdio",
            Asked, Typed)
      .footer("Compiler flags may follow a lone --.");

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
  Asked.What =
      llvm::StringSwitch<Command>(Program.get_subcommands().front()->get_name())
          .Case("fix", Command::Fix)
          .Case("gate", Command::Gate)
          .Case("stats", Command::Stats)
          .Case("explain", Command::Explain)
          .Case("operator", Command::Operator)
          .Case("reproduce", Command::Reproduce)
          .Case("server", Command::Server)
          .Default(Command::Check);
  Asked.Fixes |= Asked.What == Command::Fix;
  Asked.Format = llvm::StringSwitch<OutputFormat>(Typed.Format)
                     .Case("json", OutputFormat::Json)
                     .Case("sarif", OutputFormat::Sarif)
                     .Case("github", OutputFormat::Github)
                     .Case("html", OutputFormat::Html)
                     .Case("markdown", OutputFormat::Markdown)
                     .Default(OutputFormat::Text);
  if (Asked.Diff && Asked.Format != OutputFormat::Text &&
      Asked.Format != OutputFormat::Json &&
      Asked.Format != OutputFormat::Html) {
    printError(
        failure("--diff goes with the formats text, json and html only"));
    return Failed;
  }
  if (Asked.printsFixedText() && Asked.Format != OutputFormat::Text) {
    printError(failure("fix --stdin-filename prints the fixed text, so it has "
                       "no other format without --diff"));
    return Failed;
  }
  if (Asked.Paths.empty())
    Asked.Paths = {"."};
  return Asked;
}

} // namespace paddle_tidy
