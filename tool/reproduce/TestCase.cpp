#include "tool/reproduce/TestCase.h"

#include "matchers/syntax/Names.h"
#include "tool/support/Escapes.h"
#include "tool/support/Paths.h"
#include "llvm/Support/FormatVariadic.h"
#include <fmt/format.h>

namespace paddle_tidy {

using Answer = model::Reproducer::Answer;

static bool isWordByte(char Byte) { return llvm::isAlnum(Byte) || Byte == '_'; }

std::string stemOf(const TestCase &Test) {
  constexpr size_t LongestOperator = 100;
  StringRef Kind = Test.Found->Check;
  Kind.consume_front("paddle-");
  Kind.consume_front("unchecked-");
  std::string Stem = "test_" + Test.Found->Operator.substr(0, LongestOperator) +
                     "_" + Kind.str();
  for (char &Byte : Stem)
    Byte = isWordByte(Byte) ? llvm::toLower(Byte) : '_';
  return Stem;
}

/// Only a line break ends a comment, and `plain` leaves none.
static std::string comment(StringRef Text) {
  constexpr size_t Width = 80;
  const std::string Harmless = plain(utf8(Text));
  std::string Done;
  std::string Line = "#";
  for (const StringRef Word : llvm::split(Harmless, ' ')) {
    if (Line.size() + 1 + Word.size() > Width && Line.back() != '#')
      Done += std::exchange(Line, "#    ") + "\n";
    Line += " " + Word.str();
  }
  return Done + Line + "\n";
}

static std::string descriptionOf(const TestCase &Test) {
  const Finding &Found = *Test.Found;
  std::string Text = comment(
      fmt::format("{}:{}:{}: {} [{}]", displayPath(Test.File->Path),
                  Test.At.Line, Test.At.Column, Found.Message, Found.Check));
  for (const Note &Each : Found.Trail)
    Text += comment(Each.Path.empty()
                        ? Each.Message
                        : fmt::format("{}:{}: {}", displayPath(Each.Path),
                                      Each.Line, Each.Message));
  return Text;
}

static std::string indented(StringRef Lines, size_t Levels) {
  std::string Text;
  for (const StringRef Line : llvm::split(Lines, '\n'))
    if (!Line.empty())
      Text += std::string(4 * Levels, ' ') + Line.str() + "\n";
  return Text;
}

static std::string callOf(const TestCase &Test) {
  if (!Test.PublicCall.empty())
    return Test.PublicCall;
  const model::Reproducer &Call = Test.Found->Witness;
  const bool IsName =
      llvm::all_of(Call.Callee, isWordByte) &&
      !llvm::isDigit(Call.Callee.front()) &&
      !lists("False None True and as assert async await break class continue "
             "def del elif else except finally for from global if import in is "
             "lambda nonlocal not or pass raise return try while with yield",
             Call.Callee);
  // JSON's escapes are Python's too.
  const std::string Callee =
      IsName ? "paddle._C_ops." + Call.Callee
             : llvm::formatv("getattr(paddle._C_ops, {0})",
                             llvm::json::Value(utf8(Call.Callee)))
                   .str();
  return Callee + "(" + llvm::join(Call.Variables, ", ") + ")";
}

static std::string methodOf(const TestCase &Test) {
  const model::Reproducer &Call = Test.Found->Witness;
  std::string Action =
      (Call.After.empty() ? "" : "out = ") + callOf(Test) + "\n" + Call.After;
  // A device reports a fault only when it is waited for.
  if (Call.Backend != "cpu")
    Action += "paddle.device.synchronize()\n";
  const std::string Arguments = indented(Call.Before, 2);
  if (Call.Expected == Answer::Success)
    return "    def test_succeeds(self):\n"
           "        # The input is valid, so it must not be refused.\n" +
           Arguments + indented(Action, 2);
  if (Call.Expected == Answer::Refusal)
    return "    def test_is_refused(self):\n" + Arguments +
           "        with self.assertRaises(REFUSALS):\n" + indented(Action, 3);
  return "    def test_survives(self):\n"
         "        # An empty tensor may be supported or refused.\n" +
         Arguments + "        try:\n" + indented(Action, 3) +
         "        except REFUSALS:\n            pass\n";
}

/// Not every exception: a missing operator or a lack of memory is no guard.
static std::string refusalsOf(const model::Reproducer &Call) {
  if (Call.Expected == Answer::Success)
    return "";
  // A failure of the device itself arrives as an OSError.
  return fmt::format("\n# What a failed check raises.\nREFUSALS = (ValueError, "
                     "IndexError, TypeError, RuntimeError, AssertionError{})\n",
                     Call.Backend == "cpu" ? ", OSError" : "");
}

static std::string skipsOf(const model::Reproducer &Call) {
  std::string Text;
  if (Call.Backend != "cpu")
    Text = fmt::format(R"(@unittest.skipUnless(
    paddle.is_compiled_with_{0}()
    and paddle.base.core.get_{0}_device_count() > 0,
    "needs a device: {1}",
)
)",
                       Call.Backend == "gpu" ? "cuda" : "xpu", Call.Backend);
  if (Call.IsLarge)
    Text += fmt::format(R"(@unittest.skipUnless(
    os.environ.get("{0}"),
    "needs more memory: set {0}=1 to run it",
)
)",
                        LargeTestsVariable.str());
  return Text;
}

std::string sourceOf(const TestCase &Test) {
  const model::Reproducer &Call = Test.Found->Witness;
  return fmt::format(
      R"({description}
{os}import unittest
import zlib  # noqa: F401 (before Paddle 2.6, whose own copy crashes Python's)

{numpy}import paddle
{module}{refusals}

{skips}class {name}(unittest.TestCase):
    def setUp(self):
        paddle.disable_static()
        paddle.set_device("{backend}")

{method}

if __name__ == "__main__":
    unittest.main()
)",
      fmt::arg("description", descriptionOf(Test)),
      fmt::arg("os", Call.IsLarge ? "import os\n" : ""),
      fmt::arg("numpy", StringRef(Call.Before).contains("np.")
                            ? "import numpy as np\n\n"
                            : ""),
      fmt::arg("module",
               Test.Module.empty() ? "" : "import " + Test.Module + "\n"),
      fmt::arg("refusals", refusalsOf(Call)), fmt::arg("skips", skipsOf(Call)),
      fmt::arg("name", llvm::convertToCamelFromSnakeCase(stemOf(Test), true)),
      fmt::arg("backend", Call.Backend), fmt::arg("method", methodOf(Test)));
}

} // namespace paddle_tidy
