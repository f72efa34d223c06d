#include "matchers/lower/Lowering.h"

#include "clang/Lex/Preprocessor.h"

namespace paddle_tidy::model {

void ParsedTokens::watch(clang::Preprocessor &Macros) {
  Macros.setTokenWatcher([this](const clang::Token &Next) {
    if (Next.isAnnotation())
      return;
    if (!Next.is(clang::tok::semi))
      InOrder.push_back(Next.getLocation());
    ReadWith.try_emplace(Next.getLocation(), InOrder.size());
  });
}

clang::SourceLocation
ParsedTokens::firstBetween(clang::SourceLocation First,
                           clang::SourceLocation Last) const {
  const unsigned Begin = ReadWith.lookup(First);
  return Begin != 0 && ReadWith.lookup(Last) > Begin + 1
             ? InOrder[Begin]
             : clang::SourceLocation();
}

} // namespace paddle_tidy::model
