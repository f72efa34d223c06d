#include "matchers/lower/Lowering.h"

#include "clang/Lex/Preprocessor.h"

namespace paddle_tidy::model {

void ParsedTokens::watch(clang::Preprocessor &Macros) {
  Macros.setTokenWatcher([this](const clang::Token &Next) {
    if (Next.isAnnotation())
      return;
    if (!Next.is(clang::tok::semi))
      InOrder.push_back(
          {Next.getLocation(), Next.getIdentifierInfo()
                                   ? Next.getIdentifierInfo()->getName()
                                   : ""});
    ReadWith.try_emplace(Next.getLocation(), InOrder.size());
  });
}

llvm::ArrayRef<ParsedTokens::Token>
ParsedTokens::between(clang::SourceLocation First,
                      clang::SourceLocation Last) const {
  const unsigned Begin = ReadWith.lookup(First);
  const unsigned End = ReadWith.lookup(Last);
  if (Begin == 0 || End <= Begin + 1)
    return {};
  return llvm::ArrayRef(InOrder).slice(Begin, End - 1 - Begin);
}

llvm::ArrayRef<ParsedTokens::Token>
ParsedTokens::within(clang::SourceRange Whole) const {
  const unsigned Begin = ReadWith.lookup(Whole.getBegin());
  const unsigned End = ReadWith.lookup(Whole.getEnd());
  if (Begin == 0 || End < Begin)
    return {};
  return llvm::ArrayRef(InOrder).slice(Begin - 1, End + 1 - Begin);
}

} // namespace paddle_tidy::model
