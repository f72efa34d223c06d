#ifndef PADDLE_TIDY_MATCHERS_SYNTAX_NAMES_H
#define PADDLE_TIDY_MATCHERS_SYNTAX_NAMES_H

#include "llvm/ADT/StringRef.h"
#include <set>
#include <string>
#include <vector>

namespace paddle_tidy {

using Words = std::set<std::string, std::less<>>;

bool isNameByte(char Byte);

/// Each run of letters, digits and underscores in \p Text.
std::vector<llvm::StringRef> namesIn(llvm::StringRef Text);

/// The words of any text or name in lower case, in order: `MasterParam_out2`
/// gives master, param and out2.
std::vector<std::string> splitNames(llvm::StringRef Text);

/// Whether \p Word is one of \p List, whose words are parted by spaces.
bool lists(llvm::StringRef List, llvm::StringRef Word);

/// Whether \p Short is \p Long, or could stand for it, as idx does for index.
bool abbreviates(llvm::StringRef Short, llvm::StringRef Long);

} // namespace paddle_tidy

#endif
