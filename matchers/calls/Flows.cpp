#include "matchers/calls/Flows.h"

#include "matchers/calls/CodeReader.h"
#include "matchers/syntax/Names.h"

namespace paddle_tidy {

using claim::Code;

/// What stands between the parentheses of the `if` that ends in \p Close.
static Span conditionEndingAt(const Tokens &Source, unsigned Close) {
  if (!Source.is(Close, tok::r_paren))
    return {};
  unsigned Open = Close;
  for (int Depth = 1; Depth > 0;) {
    if (Open == 0)
      return {};
    --Open;
    if (Source.is(Open, tok::semi) || Source.is(Open, tok::hash))
      return {};
    Depth += Source.is(Open, tok::r_paren) - Source.is(Open, tok::l_paren);
  }
  return Source.is(Open - 1, "if") ? Span{Open + 1, Close} : Span();
}

Span testBefore(const WrittenFile &File, unsigned First) {
  const Tokens &Source = File.Source;
  return conditionEndingAt(Source,
                           First - 1 - Source.is(First - 1, tok::l_brace));
}

std::vector<Code> branchesAround(const WrittenFile &File, unsigned TokenIndex) {
  constexpr size_t MostBranches = 4;
  std::vector<Code> Tests;
  for (const Scope *Block : File.Nesting.around(TokenIndex))
    if (const Span Test = conditionEndingAt(File.Source, Block->Head.last());
        !Test.empty() && Tests.size() < MostBranches)
      Tests.push_back(claim::readCode(File.Source, Test));
  return Tests;
}

/// The statement of \p Check, with the `if` that it throws under.
static Span statementOf(const Tokens &Source, const Call &Check) {
  const auto *Throw = Check.as<ConditionCall>();
  const Term *Test = Throw ? Throw->guard() : nullptr;
  Span Whole{Test ? Test->Range.Begin - 2 : Check.Range.Begin,
             Check.Range.End + 1};
  if (Test && Source.is(Check.Range.Begin - 1, tok::l_brace))
    Whole.End = Source.skip(Check.Range.Begin - 1, Source.size());
  return Whole;
}

bool onlyAssignsBetween(const Tokens &Source, const Call &First,
                        const Call &Second) {
  const Span Earlier = statementOf(Source, First);
  const Span Later = statementOf(Source, Second);
  if (!lists("; { }", Source.spelling(Earlier.Begin - 1)) ||
      !lists("; }", Source.spelling(Earlier.last())) ||
      Earlier.End > Later.Begin)
    return false;
  bool Assigns = false;
  for (unsigned I = Earlier.End; I < Later.Begin;
       I = Source.skip(I, Later.Begin)) {
    if (lists("{ } # : else", Source.spelling(I)) ||
        (Source.is(I, tok::semi) && !std::exchange(Assigns, false)))
      return false;
    Assigns |= Source.is(I, tok::equal);
  }
  return Earlier.End == Later.Begin || Source.is(Later.Begin - 1, tok::semi);
}

Span valueGivenAt(const Tokens &Source, unsigned I, unsigned Limit) {
  unsigned Next = I + 1;
  if (Source.is(Next, tok::l_square))
    Next = Source.skip(Next, Limit);
  if (Source.is(Next, tok::period) &&
      (Source.spelling(Next + 1).ends_with("_back") ||
       lists("insert emplace assign", Source.spelling(Next + 1))))
    return {Next + 2, Source.skip(Next + 2, Limit)};
  const bool IsDeclared =
      (Source.isName(I - 1) && !lists("return case else if new throw template",
                                      Source.spelling(I - 1))) ||
      Source.is(I - 1, tok::greater) || Source.is(I - 1, tok::amp) ||
      (Source.is(I - 1, tok::star) && Source.is(Next, tok::colon));
  if (IsDeclared && Next == I + 1 &&
      (Source.is(Next, tok::l_paren) || Source.is(Next, tok::l_brace)))
    return {Next, Source.skip(Next, Limit)};
  if (!Source.is(Next, tok::equal) && !Source.is(Next, tok::plusequal) &&
      !Source.is(Next, tok::minusequal) && !Source.is(Next, tok::starequal) &&
      !Source.is(Next, tok::slashequal) &&
      !(IsDeclared && Source.is(Next, tok::colon)))
    return {};
  unsigned End = Next + 1;
  while (End < Limit && !llvm::is_contained(
                            {tok::semi, tok::comma, tok::r_paren, tok::r_brace},
                            Source[End].Kind))
    End = Source.skip(End, Limit);
  return {Next + 1, End};
}

static bool hasVariable(const Code &Value) {
  return Value.is(Code::Form::Variable) ||
         llvm::any_of(Value.Parts, hasVariable);
}

static std::vector<std::string> parametersOf(const Tokens &Source, Span Head) {
  std::vector<std::string> Names;
  for (unsigned I = Head.Begin; I < Head.End; ++I)
    if (Source.isName(I) && lists(", ) = UNUSED", Source.spelling(I + 1)) &&
        !Source.is(I, "UNUSED") &&
        !lists("( , :: < typename class", Source.spelling(I - 1)))
      Names.push_back(Source.spelling(I).str());
  return Names;
}

claim::Routine routineOf(const WrittenFile &File, const Scope &Function) {
  const Tokens &Source = File.Source;
  const Span Body = bodyOf(Source, Function);
  claim::Routine Made{parametersOf(Source, Function.Head)};
  // The parentheses that are open.
  std::vector<unsigned> Open;
  for (unsigned I = Body.Begin; I < Body.End; ++I) {
    if (Source.is(I, tok::l_paren))
      Open.push_back(I);
    else if (Source.is(I, tok::r_paren) && !Open.empty())
      Open.pop_back();
    if (!Source.isName(I) || Source.is(I - 1, tok::period) ||
        (Source.is(I - 1, tok::arrow) && !Source.is(I - 2, "this")))
      continue;
    const auto Add = [&](Code Value) {
      Made.Flows.push_back(
          {Source.spelling(I).str(), std::move(Value), Source[I].Bytes.Begin});
    };
    if (Source.is(I + 1, tok::semi) &&
        (Source.is(I - 1, tok::greater) ||
         (Source.isName(I - 1) && !Source.is(I - 1, "return"))))
      Add({Code::Form::List});
    if (Source.is(I + 1, tok::plusplus) && Source.is(I + 2, tok::semi))
      Add({Code::Form::Operation,
           "+",
           {{Code::Form::Variable, Source.spelling(I).str()},
            {Code::Form::Number, "1"}}});
    // In `Split(x, &rows)`, the other arguments go into it.
    const bool IsFilled = Source.is(I - 1, tok::amp) && !Open.empty() &&
                          Source.is(I - 2, tok::comma);
    const Span Given =
        IsFilled ? Span{Open.back(), Source.skip(Open.back(), Body.End)}
                 : valueGivenAt(Source, I, Body.End);
    // A lambda or a table is no value that a message shows.
    constexpr unsigned LongestValue = 200;
    if (Given.empty() || Given.size() > LongestValue)
      continue;
    Code Value = claim::readCode(Source, Given);
    if (Source.is(Given.Begin - 1, tok::colon))
      Value = {Code::Form::Element, "", {std::move(Value), Code()}};
    else if (!Source.is(Given.Begin - 1, tok::equal))
      Value = {Code::Form::List, "", {std::move(Value)}};
    if (!hasVariable(Value) && !Value.is(Code::Form::Function) &&
        lists("; { }", Source.spelling(I - 1)))
      Value = {Code::Form::List, "", branchesAround(File, I)};
    Add(std::move(Value));
  }
  return Made;
}

} // namespace paddle_tidy
