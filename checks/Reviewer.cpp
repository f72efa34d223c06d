#include "checks/Reviewer.h"

#include "checks/CallReview.h"
#include "matchers/CallFinder.h"
#include "matchers/Lookups.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy {

Reviewer::Reviewer(std::vector<const Rule *> Enabled)
    : Rules(std::move(Enabled)) {
  llvm::sort(Rules, [](const Rule *Left, const Rule *Right) {
    return Left->name() < Right->name();
  });
  // One dialect serves all checks, whichever of them it was set for.
  for (const Rule *Each : Rules) {
    const DialectOptions &Own = Each->dialect();
    if (!Own.ErrorNamespace.empty())
      Dialect.ErrorNamespace = Own.ErrorNamespace;
    if (!Own.StatusMacro.empty())
      Dialect.StatusMacro = Own.StatusMacro;
    if (!Own.TypeRules.empty())
      Dialect.TypeRules = Own.TypeRules;
    for (const auto &[Name, Kind] : Own.Wrappers)
      Dialect.Wrappers[Name] = Kind;
  }
}

bool Reviewer::mayConcern(StringRef Text) const {
  return llvm::any_of(
      std::array{Construct::Check, Construct::Error, Construct::Format,
                 Construct::Glog, Construct::Lookup},
      [&](Construct What) {
        return reads(What) && mayHold(What, Text, Dialect.Wrappers);
      });
}

bool Reviewer::reads(Construct What) const {
  return llvm::any_of(Rules,
                      [&](const Rule *Each) { return Each->reads(What); });
}

void Reviewer::addCalls(WrittenFile &File,
                        llvm::ArrayRef<SlotFault> Faults) const {
  std::vector<Call> More = reads(Construct::Lookup) ? findUncheckedLookups(File)
                                                    : std::vector<Call>();
  for (const SlotFault &Wrong : Faults) {
    Call &Name = More.emplace_back();
    Name.What = Construct::Slot;
    Name.Kind = Macro::Throw;
    Name.Range = {Wrong.Token, Wrong.Token + 1};
    Name.Error.Text = Wrong.Identity;
    Name.Undeclared = &Wrong;
  }
  if (!More.empty())
    File.addCalls(std::move(More));
}

bool Reviewer::isInDoubt(const WrittenFile &File, const Call &Check) const {
  return llvm::any_of(Rules, [&](const Rule *Each) {
    return Each->reads(Check.What) &&
           (Each->inspect(File, Check) || Each->suspects(File, Check));
  });
}

std::vector<Finding>
Reviewer::review(WrittenFile &File, const Parse *Parsed,
                 const clang::format::FormatStyle *Style) const {
  // Decided on the text alone, so that both front ends look at the same calls.
  std::vector<Call *> InDoubt;
  for (Call &Check : File.Calls)
    if (isInDoubt(File, Check))
      InDoubt.push_back(&Check);
  if (InDoubt.empty())
    return {};
  if (Parsed)
    addFacts(File, InDoubt, *Parsed);
  addDialect(File, Parsed, Dialect);

  Suppressions Silenced(File.Source.text());
  std::vector<Finding> Findings;
  // Last call first, so that a call knows the edits of those inside it.
  for (const Call *Check : llvm::reverse(InDoubt)) {
    CallReview Review(File, *Check);
    for (const Rule *Each : Rules)
      if (Each->reads(Check->What) && !Check->IsForeign)
        Review.ask(*Each, Silenced);
    std::vector<Finding> Own = Review.conclude(Findings, Style);
    llvm::append_range(Findings, llvm::reverse(Own));
  }
  std::reverse(Findings.begin(), Findings.end());
  return Findings;
}

} // namespace paddle_tidy
