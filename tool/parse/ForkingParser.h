#ifndef PADDLE_TIDY_TOOL_PARSE_FORKINGPARSER_H
#define PADDLE_TIDY_TOOL_PARSE_FORKINGPARSER_H

#include "matchers/ast/Parse.h"
#include "tool/parse/Frontend.h"
#include "tool/parse/ParseTree.h"
#include "tool/support/Workers.h"
#include "clang/Basic/Diagnostic.h"
#include "llvm/ADT/MapVector.h"

namespace clang {
class Decl;
} // namespace clang

namespace paddle_tidy {

/// What a parse of a tree is for.
class ParseGoal : public clang::DiagnosticConsumer {
public:
  /// Each job is read to its end, and its templates are instantiated.
  virtual bool compiles() const = 0;
  /// \p Job is set once the process is its leaf, and \p Offset if the function
  /// stands in its target.
  virtual bool needsBodyOf(const clang::Decl &Function, const ParseJob *Job,
                           std::optional<unsigned> Offset) = 0;
  /// In the process of each leaf, before and after it reads its root.
  virtual void prepare(clang::Preprocessor & /*Macros*/) {}
  virtual void conclude(const ParseJob &Job, const Parse &Parsed) = 0;
};

/// The jobs that have the same flags.
using JobGroups = llvm::MapVector<const clang::CompilerInvocation *,
                                  std::vector<const ParseJob *>>;

/// Parses each group in \p Pool, forking where its preambles part.
void parseGroups(const JobGroups &Groups, const Overlay &Texts, Workers &Pool,
                 ParseGoal &Goal, llvm::function_ref<void()> OnTick);

} // namespace paddle_tidy

#endif
