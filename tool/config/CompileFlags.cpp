#include "tool/config/CompileFlags.h"

#include "matchers/syntax/FileKinds.h"
#include "tool/support/Paths.h"
#include "tool/support/WarnOnce.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/StringSaver.h"

namespace paddle_tidy {

namespace fs = llvm::sys::fs;
using Role = Flag::Role;

namespace {
/// A flag that takes a value, and how Clang spells it.
struct ValueFlag {
  llvm::StringLiteral Name;
  llvm::StringLiteral ForClang;
  Role What;
};
} // namespace

// A name must come before any name that is a prefix of it.
static constexpr ValueFlag ValueFlags[] = {
    {"--include-path", "-I", Role::Directory},
    {"--include-directory-after", "-idirafter", Role::Directory},
    {"--include-directory", "-I", Role::Directory},
    {"--system-include", "-isystem", Role::Directory},
    {"--pre-include", "-include", Role::ForcedInclude},
    {"--define-macro", "-D", Role::Value},
    {"--undefine-macro", "-U", Role::Value},
    {"--options-file", "", Role::OptionsFile},
    {"--compiler-options", "", Role::ForHost},
    {"--compiler-bindir", "", Role::Irrelevant},
    {"--generate-code", "", Role::Irrelevant},
    {"--gpu-architecture", "", Role::Irrelevant},
    {"--stdlib", "-stdlib=", Role::Value},
    {"--std", "-std=", Role::Value},
    {"--sysroot", "--sysroot=", Role::Value},
    {"-optf", "", Role::OptionsFile},
    {"@", "", Role::OptionsFile},
    {"-include-pch", "", Role::Irrelevant},
    {"-include", "-include", Role::ForcedInclude},
    {"-imacros", "-imacros", Role::ForcedInclude},
    {"-isystem", "-isystem", Role::Directory},
    {"-iquote", "-iquote", Role::Directory},
    {"-idirafter", "-idirafter", Role::Directory},
    {"-stdlib", "-stdlib=", Role::Value},
    {"-std", "-std=", Role::Value},
    {"-Xcompiler", "", Role::ForHost},
    {"-Xclang", "", Role::ForFrontend},
    {"-Xpreprocessor", "", Role::ForFrontend},
    {"-Wp,", "", Role::ForFrontend},
    {"-Xassembler", "", Role::Irrelevant},
    {"-Xcudafe", "", Role::Irrelevant},
    {"-Xfatbin", "", Role::Irrelevant},
    {"-Xlinker", "", Role::Irrelevant},
    {"-Xnvlink", "", Role::Irrelevant},
    {"-Xptxas", "", Role::Irrelevant},
    {"-arch", "", Role::Irrelevant},
    {"-ccbin", "", Role::Irrelevant},
    {"-gencode", "", Role::Irrelevant},
    {"-I", "-I", Role::Directory},
    {"-D", "-D", Role::Value},
    {"-U", "-U", Role::Value},
    // The file's name decides its language.
    {"-x", "", Role::Irrelevant}};

static bool mattersToParse(StringRef Word) {
  return Word.starts_with("-nostdinc") || Word.starts_with("--target=") ||
         Word.starts_with("-mavx") || Word.starts_with("-msse") ||
         Word == "-funsigned-char" || Word == "-fms-extensions";
}

static void appendWords(std::vector<std::string> &Words, StringRef Text) {
  llvm::BumpPtrAllocator Memory;
  llvm::StringSaver Saver(Memory);
  llvm::SmallVector<const char *> Found;
  llvm::cl::TokenizeGNUCommandLine(Text, Saver, Found);
  Words.insert(Words.end(), Found.begin(), Found.end());
}

/// As nvcc does: at each comma that no backslash or double quote protects.
static std::vector<std::string> splitList(StringRef List) {
  std::vector<std::string> Items(1);
  bool IsQuoted = false;
  while (!List.empty()) {
    if (List.consume_front("\\,")) {
      Items.back() += ',';
    } else if (!IsQuoted && List.consume_front(",")) {
      Items.emplace_back();
    } else {
      IsQuoted ^= List.front() == '"';
      Items.back() += List.front();
      List = List.drop_front();
    }
  }
  llvm::erase(Items, "");
  return Items;
}

static std::vector<std::string> valuesOf(const ValueFlag &Known,
                                         StringRef Value, bool IsNvcc) {
  if (Known.What != Role::ForHost)
    return IsNvcc || Known.Name == "-Wp," ? splitList(Value)
                                          : std::vector{Value.str()};
  std::vector<std::string> Words;
  for (const std::string &Item : splitList(Value))
    appendWords(Words, Item);
  return Words;
}

bool runs(llvm::ArrayRef<std::string> Command, StringRef Compiler) {
  return llvm::any_of(Command.take_while([](StringRef Word) {
    return !Word.starts_with("-") && !Word.starts_with("@") && !isCode(Word);
  }),
                      [&](StringRef Word) {
                        return llvm::sys::path::filename(Word).contains(
                            Compiler);
                      });
}

std::vector<Flag> readFlags(llvm::ArrayRef<std::string> Given,
                            StringRef Directory, bool IsNvcc) {
  std::vector<std::string> Words = Given;
  std::vector<Flag> Flags;
  // Options files may name each other.
  unsigned FilesLeft = 64;
  for (size_t I = 0; I < Words.size(); ++I) {
    Flag New{Role::Other, "", "", {}, {Words[I]}};
    StringRef Value = Words[I];
    if (const auto *Known =
            llvm::find_if(ValueFlags,
                          [&](const ValueFlag &Each) {
                            return Value.consume_front(Each.Name);
                          });
        Known != std::end(ValueFlags)) {
      if (!Value.consume_front("=") && Value.empty() && I + 1 < Words.size()) {
        Value = Words[++I];
        New.Words.emplace_back(Value);
      }
      New = {Known->What, Known->Name, Known->ForClang,
             valuesOf(*Known, Value, IsNvcc), New.Words};
    }
    if (New.What != Role::OptionsFile) {
      Flags.push_back(std::move(New));
      continue;
    }
    std::vector<std::string> More;
    for (const std::string &Name : New.Values) {
      const std::string Path = joinPath(Directory, Name);
      const TextFile Options = readText(Path);
      if (!Options.Buffer)
        warnOnce(Options.Problem);
      else if (FilesLeft == 0)
        warnOnce("left out " + displayPath(Path) + ": too many options files");
      else
        appendWords(More, Options.Buffer->getBuffer());
      FilesLeft -= FilesLeft > 0;
    }
    Words.insert(Words.begin() + static_cast<std::ptrdiff_t>(I) + 1,
                 More.begin(), More.end());
  }
  return Flags;
}

void CompileFlags::addValue(const Flag &Of, StringRef Value,
                            StringRef Directory, bool IsGiven) {
  const std::string Path = joinPath(Directory, Value);
  if (Of.What == Role::ForcedInclude) {
    llvm::append_values(Arguments, Of.ForClang.str(),
                        fs::exists(Path) ? Path : Value.str());
  } else if (Of.What == Role::Value) {
    // A command that was borrowed from a file in C names a standard of C.
    if (IsGiven || Of.ForClang != "-std=" || Value.contains("++"))
      Arguments.push_back(
          (Of.ForClang + (Of.Name == "--sysroot" ? Path : Value)).str());
  } else if (!IsGiven || fs::exists(Path)) {
    Arguments.push_back(Of.ForClang.str() + Path);
  } else if (Value.contains(',')) {
    for (const StringRef Item : llvm::split(Value, ','))
      addValue(Of, Item, Directory, IsGiven);
  } else {
    warnOnce("the include directory " + displayPath(Path) + " does not exist");
    Arguments.push_back(Of.ForClang.str() + Path);
  }
}

void CompileFlags::add(llvm::ArrayRef<Flag> Flags, StringRef Directory,
                       bool IsGiven) {
  const auto AddForwarded = [&](Role What) {
    std::vector<std::string> Words;
    for (const Flag &Each : Flags)
      if (Each.What == What)
        llvm::append_range(Words, Each.Values);
    if (!Words.empty())
      add(readFlags(Words, Directory, /*IsNvcc=*/false), Directory, false);
  };
  AddForwarded(Role::ForHost);
  for (const Flag &Each : Flags) {
    if (!Each.ForClang.empty())
      for (const std::string &Value : Each.Values)
        addValue(Each, Value, Directory, IsGiven);
    else if (IsGiven
                 ? Each.What == Role::Other || Each.What == Role::ForFrontend
                 : mattersToParse(Each.Words.front()))
      llvm::append_range(Arguments, Each.Words);
  }
  if (!IsGiven)
    AddForwarded(Role::ForFrontend);
}

void CompileFlags::addCommand(llvm::ArrayRef<std::string> Command,
                              StringRef Directory) {
  add(readFlags(Command, Directory, runs(Command, "nvcc")), Directory, false);
}

void CompileFlags::addGiven(llvm::ArrayRef<std::string> Words) {
  const std::string &Here = workingDirectory();
  add(readFlags(Words, Here, /*IsNvcc=*/false), Here, true);
}

} // namespace paddle_tidy
