#ifndef PADDLE_TIDY_CHECKS_ENGINE_CODECONTEXT_H
#define PADDLE_TIDY_CHECKS_ENGINE_CODECONTEXT_H

#include "checks/engine/MissingGuards.h"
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

  /// \p Node as a site to report, for the value \p Subject. Null if the
  /// function's text does not spell both.
  const Expression *locate(const clang::Stmt &Node,
                           const clang::Stmt &Subject) {
    Expression &Place = Places.emplace_back();
    Place.Range = spanOf(Node);
    Place.Subject = spanOf(Subject);
    if (Place.Range.empty() || Place.Subject.empty())
      return nullptr;
    File.addSurroundings(Place);
    Facts.addTo(Place);
    Names.addTo(Place);
    return &Place;
  }

  /// The input or attribute that \p Value is, or is measured from.
  TracedValue trace(const clang::Expr &Value, const Site &Place) const {
    return withCustomSlot(File, Place, Facts.trace(Value, Place));
  }

  const clang::FunctionDecl *functionOf(const Scope &Text) const {
    return Facts.expansions().functionNamedIn(File.Source.bytes(Text.Head));
  }

  /// What is known in another function of the file.
  Guards knownIn(const clang::FunctionDecl &Other) const {
    return {File, Parsed, Facts.expansions(), Other};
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
