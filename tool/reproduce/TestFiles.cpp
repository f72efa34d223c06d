#include "tool/reproduce/TestFiles.h"

#include "tool/support/AtomicWrite.h"
#include "tool/support/Encoding.h"
#include "tool/support/Errors.h"
#include "tool/support/Paths.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <set>

namespace paddle_tidy {

namespace fs = llvm::sys::fs;

static constexpr llvm::StringLiteral Mark =
    "# Written by paddle-tidy reproduce: ";
static constexpr size_t HashDigits = 16;

/// It stays the same when the code moves, or another finding is mended.
static std::string identityOf(const TestCase &Test) {
  const model::Reproducer &Call = Test.Found->Witness;
  return digestOf(stemOf(Test) + Call.Backend + Call.Before + Call.After)
      .substr(0, HashDigits);
}

/// The second line is bare, since Python would read an encoding from it.
static std::string marked(StringRef Identity, StringRef Source) {
  return (Mark + Identity + " " + digestOf(Source).substr(0, HashDigits) +
          "\n#\n" + Source)
      .str();
}

/// Empty unless the file is just as this command wrote it.
static std::string identityIn(const std::string &Path) {
  if (fs::get_file_type(Path, /*Follow=*/false) != fs::file_type::regular_file)
    return "";
  const TextFile File = readSource(Path);
  const StringRef Text = File.Buffer ? File.Buffer->getBuffer() : "";
  const StringRef Identity = Text.substr(Mark.size(), HashDigits);
  return Text == marked(Identity, Text.split("\n#\n").second) ? Identity.str()
                                                              : "";
}

llvm::Error writeTests(StringRef Directory,
                       llvm::MutableArrayRef<TestCase> Tests) {
  if (Tests.empty())
    return llvm::Error::success();
  std::error_code Problem = fs::create_directories(Directory);
  std::set<std::string> Taken;
  if (!Problem)
    for (fs::directory_iterator Each(Directory, Problem, false), End;
         !Problem && Each != End; Each.increment(Problem))
      Taken.insert(llvm::sys::path::filename(Each->path()).str());
  if (Problem)
    return failure("cannot use the directory " + displayPath(Directory) + ": " +
                   Problem.message());
  std::multimap<std::string, std::string> Own;
  for (const std::string &Name : Taken)
    if (StringRef(Name).starts_with("test_") &&
        StringRef(Name).ends_with(".py"))
      Own.emplace(identityIn(joinPath(Directory, Name)), Name);

  for (TestCase &Test : Tests) {
    const std::string Identity = identityOf(Test);
    std::string Name = stemOf(Test) + ".py";
    if (const auto Earlier = Own.lower_bound(Identity);
        Earlier != Own.end() && Earlier->first == Identity)
      Name = Own.extract(Earlier).mapped();
    else
      for (unsigned Number = 2; !Taken.insert(Name).second; ++Number)
        Name = stemOf(Test) + "_" + std::to_string(Number) + ".py";
    Test.Path = joinPath(Directory, Name);
    if (llvm::Error Wrong =
            writeAtomically(Test.Path, marked(Identity, sourceOf(Test))))
      return failure("cannot write " + displayPath(Test.Path) + ": " +
                     llvm::toString(std::move(Wrong)));
  }
  return llvm::Error::success();
}

} // namespace paddle_tidy
