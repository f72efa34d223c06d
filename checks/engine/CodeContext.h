#ifndef PADDLE_TIDY_CHECKS_ENGINE_CODECONTEXT_H
#define PADDLE_TIDY_CHECKS_ENGINE_CODECONTEXT_H

#include "checks/engine/Rule.h"
#include "matchers/dialect/Dialect.h"
#include "matchers/facts/CallFacts.h"
#include "matchers/flow/Guards.h"
#include <deque>
#include <functional>

namespace paddle_tidy {

/// One parsed function, as the checks of code see it.
class CodeContext {
public:
  using Reporter = std::function<void(const Site &, const Rule &, Fault)>;

  CodeContext(const WrittenFile &File, const Parse &Parsed,
              const clang::FunctionDecl &Function, FactFinder &Facts,
              DialectReader &Names, Reporter Report)
      : File(File), Parsed(Parsed), Function(Function),
        Known(File, Parsed, Facts.expansions(), Function),
        Report(std::move(Report)), Facts(Facts), Names(Names) {}

  /// The tokens that spell \p Node; none if the body of a macro spells a part.
  Span spanOf(const clang::Stmt &Node) const {
    return tokensOf(Node, File, Parsed);
  }

  /// The expression that the tokens \p Text spell, if any.
  const clang::Expr *expressionAt(Span Text) const;

  /// The tokens \p Range as a site to report, for the value \p Subject.
  const Expression &locate(Span Range, Span Subject);
  /// The same for nodes. Null if the function's text does not spell both.
  const Expression *locate(const clang::Stmt &Node, const clang::Stmt &Subject);
  /// \p Check with the facts about its operands and its dialect.
  const CheckCall &withFacts(const CheckCall &Check);

  /// The functions of the file whose bodies were asked for.
  auto parsedFunctions() const {
    return llvm::make_second_range(Facts.expansions().Functions);
  }

  std::string codeOf(const clang::Stmt &Node) const {
    const Span Text = spanOf(Node);
    return Text.empty() ? "" : File.Source.oneLine(Text);
  }

  const WrittenFile &File;
  const Parse &Parsed;
  const clang::FunctionDecl &Function;
  Guards Known;
  const Reporter Report;

private:
  FactFinder &Facts;
  DialectReader &Names;
  std::deque<Expression> Places;
};

} // namespace paddle_tidy

#endif
