#include "checks/Reviewer.h"

#include "checks/Fingerprint.h"
#include "checks/Suppressions.h"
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
    for (const auto &[Name, Kind] : Own.Wrappers)
      Dialect.Wrappers[Name] = Kind;
  }
}

bool Reviewer::isInDoubt(const WrittenFile &File, const Call &Check) const {
  return llvm::any_of(Rules, [&](const Rule *Each) {
    return Each->inspect(File, Check) || Each->suspects(File, Check);
  });
}

static Finding describe(const Tokens &Source, const Call &Check, StringRef Name,
                        const Fault &Wrong, const Plan &Planned) {
  Finding Found;
  Found.Check = Name;
  Found.Bytes = Source.bytes(Check.Range);
  Found.Message = Wrong.Message;
  const Outcome &Result = Planned.Outcomes.at(Wrong.Mend);
  const unsigned At = Source[Wrong.At].Bytes.Begin;
  if (!Result.Done) {
    Found.Notes.push_back({At, "no fix: " + Result.Explanation});
    return Found;
  }
  if (!Result.Explanation.empty())
    Found.Notes.push_back({At, Result.Explanation});
  Found.Fix = Planned.Risk.empty() ? FixKind::Safe : FixKind::Unsafe;
  if (Found.Fix == FixKind::Unsafe)
    Found.Notes.push_back({At, "the fix is unsafe: " + Planned.Risk});
  return Found;
}

/// Whether new line breaks could part a NOLINT from the call that it covers.
static bool dependsOnLines(const Tokens &Source, const Call &Check) {
  const unsigned Begin = Source.bytes(Check.Range).Begin;
  const StringRef Before = Source.text().take_front(Begin);
  const StringRef Above = Before.rsplit('\n').first;
  return Source.text().substr(Begin).split('\n').first.contains("NOLINT") ||
         (!Source[Check.Range.Begin].StartsLine &&
          Above.substr(Above.rfind('\n') + 1).contains("NOLINTNEXTLINE"));
}

std::vector<Finding>
Reviewer::review(WrittenFile &File, const Parse *Parsed,
                 const clang::format::FormatStyle *Style) const {
  // Decided on the text alone, so that both front ends look at the same calls.
  std::vector<const Call *> InDoubt;
  for (const Call &Check : File.Calls)
    if (isInDoubt(File, Check))
      InDoubt.push_back(&Check);
  if (InDoubt.empty())
    return {};
  if (Parsed)
    addFacts(File, *Parsed);
  addDialect(File, Parsed, Dialect);

  const Tokens &Source = File.Source;
  Suppressions Silenced(Source.text());
  std::vector<Finding> Findings;
  for (const Call *Check : InDoubt) {
    std::vector<std::pair<StringRef, Fault>> Faults;
    std::set<Repair> Wanted;
    std::set<Repair> Forbidden;
    for (const Rule *Each : Rules) {
      std::optional<Fault> Wrong = Each->inspect(File, *Check);
      if (!Wrong)
        continue;
      if (Silenced.covers(Each->name(), Source.bytes(Check->Range).Begin)) {
        Forbidden.insert(Wrong->Mend);
        continue;
      }
      Wanted.insert(Wrong->Mend);
      Faults.emplace_back(Each->name(), std::move(*Wrong));
    }
    if (Faults.empty())
      continue;
    const Plan Planned = planRepairs(File, *Check, Wanted, Forbidden);
    std::vector<Edit> Edits =
        layOut(File, *Check, Planned.Edits,
               dependsOnLines(Source, *Check) ? nullptr : Style);
    for (const auto &[Name, Wrong] : Faults) {
      Findings.push_back(describe(Source, *Check, Name, Wrong, Planned));
      identify(Findings.back(), File, *Check, Wrong);
      if (Findings.back().Fix != FixKind::None)
        Findings.back().Edits = std::exchange(Edits, {});
    }
  }
  return Findings;
}

} // namespace paddle_tidy
