#include "checks/engine/CodeContext.h"

#include "matchers/flow/Reach.h"
#include "clang/AST/Expr.h"

namespace paddle_tidy {

const clang::Expr *CodeContext::expressionAt(Span Text) const {
  const clang::Expr *Found = nullptr;
  if (Function.getBody())
    holdsPart(*Function.getBody(), [&](const clang::Stmt &Part) {
      if (const auto *Value = clang::dyn_cast<clang::Expr>(&Part))
        if (const Span Own = spanOf(Part);
            Own.Begin == Text.Begin && Own.End == Text.End)
          Found = Value->IgnoreUnlessSpelledInSource();
      return Found != nullptr;
    });
  return Found;
}

const Expression &CodeContext::locate(Span Range, Span Subject) {
  Expression &Place = Places.emplace_back();
  Place.Range = Range;
  Place.Subject = Subject;
  File.addSurroundings(Place);
  Facts.addTo(Place);
  Names.addTo(Place);
  return Place;
}

const Expression *CodeContext::locate(const clang::Stmt &Node,
                                      const clang::Stmt &Subject) {
  const Span Range = spanOf(Node);
  const Span Value = spanOf(Subject);
  return Range.empty() || Value.empty() ? nullptr : &locate(Range, Value);
}

const CheckCall &CodeContext::withFacts(const CheckCall &Check) {
  // The reviewer owns the file, and adds facts only where they are asked for.
  auto &Own = const_cast<CheckCall &>(Check);
  Facts.addTo(Own);
  Names.addTo(Own);
  return Own;
}

} // namespace paddle_tidy
