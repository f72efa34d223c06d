#ifndef PADDLE_TIDY_TOOL_CONFIG_COMPILEFLAGS_H
#define PADDLE_TIDY_TOOL_CONFIG_COMPILEFLAGS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace paddle_tidy {

/// A flag of gcc, Clang or nvcc with its value, or any other word of a command.
struct Flag {
  enum class Role : std::uint8_t {
    Other,
    Directory,
    ForcedInclude,
    Value,
    OptionsFile,
    /// Its values are flags that nvcc puts before its own.
    ForHost,
    /// Its values are flags that the driver puts after its own.
    ForFrontend,
    /// It takes a value, which no parse needs.
    Irrelevant
  };

  Role What = Role::Other;
  llvm::StringRef Name;
  llvm::StringRef ForClang;
  std::vector<std::string> Values;
  /// As it was written.
  std::vector<std::string> Words;
};

/// Whether the program of \p Command, or the one that it launches, has
/// \p Compiler in its name.
bool runs(llvm::ArrayRef<std::string> Command, llvm::StringRef Compiler);

/// Groups \p Words into flags, with the options files in \p Directory spelled
/// out. For nvcc, each value is a list.
std::vector<Flag> readFlags(llvm::ArrayRef<std::string> Words,
                            llvm::StringRef Directory, bool IsNvcc);

/// The flags that decide how a file parses, with absolute paths.
struct CompileFlags {
  std::vector<std::string> Arguments;

  /// Adds what matters to a parse in \p Command, which runs in \p Directory.
  void addCommand(llvm::ArrayRef<std::string> Command,
                  llvm::StringRef Directory);
  /// Adds all the flags that the user gave.
  void addGiven(llvm::ArrayRef<std::string> Words);

private:
  void add(llvm::ArrayRef<Flag> Flags, llvm::StringRef Directory, bool IsGiven);
  void addValue(const Flag &Of, llvm::StringRef Value,
                llvm::StringRef Directory, bool IsGiven);
};

} // namespace paddle_tidy

#endif
