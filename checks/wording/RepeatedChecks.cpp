#include "checks/wording/RepeatedChecks.h"

#include "checks/wording/Slips.h"

namespace paddle_tidy {

/// Whether nothing but checks runs from \p Earlier to \p Check.
static bool followsAtOnce(const WrittenFile &File, const CheckCall &Earlier,
                          const CheckCall &Check) {
  const Tokens &Source = File.Source;
  unsigned At = Earlier.Range.Begin;
  while (At < Check.Range.Begin && signatureOf(Source.spelling(At)))
    At = Source.skip(At + 1, Source.size()) + 1;
  return At == Check.Range.Begin && File.isStatement(Earlier.Range) &&
         !llvm::is_contained({")", "else"},
                             Source.spelling(Earlier.Range.Begin - 1));
}

/// The words of the variables before \p Check that are not among \p Known.
static Words otherVariables(const WrittenFile &File, const CheckCall &Check,
                            const Words &Known) {
  Words Found;
  for (unsigned I = functionAround(File, Check.Range.Begin).Begin;
       I < Check.Range.Begin; ++I)
    if (isVariableAt(File.Source, I))
      Found.merge(wordsOnlyIn(File.Source, {I, I + 1}, Known));
  return Found;
}

std::optional<Fault> repeatIn(const WrittenFile &File, const CheckCall &Check,
                              llvm::ArrayRef<std::string> Said) {
  const Tokens &Source = File.Source;
  const Span Condition = conditionOf(Check);
  const std::vector<const CheckCall *> Others = neighboursOf(File, Check);
  const auto TestsAnother = [&](const CheckCall *Other) {
    return Other->Kind == Check.Kind &&
           haveSameForm(Source, conditionOf(*Other), Condition) &&
           !Source.sameSpelling(conditionOf(*Other), Condition);
  };
  for (const CheckCall *Other : Others) {
    if (Other->Kind != Check.Kind ||
        !Source.sameSpelling(conditionOf(*Other), Condition) ||
        !followsAtOnce(File, *Other, Check) || !Other->Error.Text)
      continue;
    const std::vector<std::string> Theirs = splitNames(*Other->Error.Text);
    Words Known = Derivation(File, Condition).Names;
    Known.insert(Theirs.begin(), Theirs.end());
    const std::string Clue = lineOf(Source, *Other) + " has the same condition";
    if (const StringRef Meant =
            firstMention(Said, otherVariables(File, Check, Known));
        !Meant.empty())
      return Fault{
          Level::Error,
          "the check repeats an earlier one, though its message speaks of '" +
              Meant.str() + "'",
          Condition.Begin, Fix::leftToAuthor(), Clue};
    if (Source.sameSpelling(Other->Range, Check.Range) &&
        llvm::any_of(Others, TestsAnother))
      return Fault{Level::Error,
                   "the check repeats an earlier one word for word, where its "
                   "neighbours each test another value",
                   Condition.Begin, Fix::leftToAuthor(), Clue};
  }
  return std::nullopt;
}

} // namespace paddle_tidy
