#include "checks/engine/BreachReview.h"

#include "checks/engine/CodeContext.h"
#include "checks/engine/RemedyFix.h"
#include "checks/engine/Suppressions.h"
#include "matchers/syntax/FileKinds.h"
#include <set>

namespace paddle_tidy {

/// Code that is an entry itself has its finding, and its callers need none.
static bool isReportedAtUse(const PlacedBreach &Found,
                            llvm::ArrayRef<PlacedBreach> All) {
  return !Found.isAtUse() && llvm::any_of(All, [&](const PlacedBreach &Other) {
    return Other.isAtUse() &&
           Other.Cause.Operand.First == Found.Cause.Operand.First &&
           Other.Cause.From.IsTensor == Found.Cause.From.IsTensor &&
           Other.step().File == Found.Cause.Way.back().File;
  });
}

std::array<const Scope *, 2>
BreachGroup::functionsIn(const WrittenFile &File) const {
  const auto Around = [&](const model::Breach::Step &Step) {
    return File.Nesting.function(spanOf(File.Source, Step.At).Begin);
  };
  const PlacedBreach &Found = *Members.front();
  const auto Stage =
      llvm::find_if(Found.Cause.Way, [](const model::Breach::Step &Each) {
        return !Each.Function.empty();
      });
  return {Around(Found.step()),
          Found.hasGuardHere() ? Around(*Stage) : nullptr};
}

std::vector<BreachGroup> groupBreaches(const WrittenFile &File,
                                       llvm::ArrayRef<PlacedBreach> All,
                                       RuleFinder RuleFor) {
  if (All.empty())
    return {};
  std::vector<const PlacedBreach *> InOrder;
  llvm::append_range(InOrder, llvm::make_pointer_range(All));
  // A witness that anyone can try, and that is sure to kill, says most.
  const auto Rank = [](const PlacedBreach *Each) {
    return std::pair(!Each->Cause.IsFatal, Each->Cause.Call.Backend);
  };
  llvm::stable_sort(InOrder, [&](const auto *Left, const auto *Right) {
    return Rank(Left) < Rank(Right);
  });
  Suppressions Silenced(File.Source.text());
  std::vector<BreachGroup> Groups;
  for (const PlacedBreach *Found : InOrder) {
    const BreachRule *Judge = RuleFor(*Found);
    if (!Judge || isReportedAtUse(*Found, All) ||
        Silenced.covers(Judge->rule().name(), Found->step().At.First) ||
        (!Found->isAtUse() &&
         Suppressions(Found->TextOfUse)
             .covers(Judge->rule().name(), Found->Cause.Operand.First)))
      continue;
    const auto Same = llvm::find_if(Groups, [&](const BreachGroup &Each) {
      return Each.Judge == Judge &&
             llvm::any_of(Each.Members, [&](const PlacedBreach *Member) {
               return Found->hasCauseOf(*Member);
             });
    });
    if (Same == Groups.end())
      Groups.push_back({Judge, {Found}});
    else
      Same->Members.push_back(Found);
  }
  llvm::stable_sort(Groups, [](const auto &Left, const auto &Right) {
    return Left.Members.front()->step().At.First <
           Right.Members.front()->step().At.First;
  });
  return Groups;
}

/// Where there is no fix, and \p Own has not said why.
static Fix withholding(const PlacedBreach &Found, const BreachRule &Judge,
                       Fix Own) {
  const model::Remedy &Guard = Found.Cause.Guard;
  if (!isCode(Found.Cause.Way.back().File))
    return Fix::withheld("the guard belongs in the YAML's expression, or in "
                         "the Python function that calls the operator");
  if (!Guard.Empty.empty())
    return Fix::withheld("the kernel, which is in another file, should return "
                         "early for an empty output");
  if (Guard.IsInputValid)
    return Fix::withheld("the input is valid, so the work on it should be "
                         "skipped once the outputs are made");
  if (!Guard.Demands.empty())
    return Fix::withheld(
        "the guard belongs in another file. " +
        StringRef(Guard.Demands.front().Format).split(',').first);
  const std::string Advice = Judge.advise(Found);
  return Advice.empty() ? std::move(Own) : Fix::withheld(Advice);
}

static std::vector<Note> trailOf(const BreachGroup &Group) {
  const PlacedBreach &Found = *Group.Members.front();
  std::vector<Note> Notes = Found.trail();
  std::set<std::pair<StringRef, unsigned>> Named;
  for (const PlacedBreach *Each : Group.Members)
    if (const model::Breach::Step &Use = Each->Cause.Way.back();
        Named.emplace(Use.File, Use.At.Line).second && Each != &Found)
      Notes.push_back({"it also breaks here, with " + Each->Cause.Witness,
                       Use.File, Use.At.Line, Use.At.Column});
  return Notes;
}

static std::vector<Finding::Cause> causesOf(const BreachGroup &Group) {
  std::vector<Finding::Cause> Causes;
  Causes.reserve(Group.Members.size());
  for (const PlacedBreach *Each : Group.Members) {
    const model::Breach &Cause = Each->Cause;
    Causes.push_back({Cause.Operator,
                      Cause.From.Name,
                      Cause.Way[1].File,
                      Cause.Way.back().File,
                      {Cause.Operand.First, Cause.Operand.Last + 1},
                      Each->step().At.First});
  }
  return Causes;
}

void judgeBreach(
    const WrittenFile &File, const BreachGroup &Group,
    std::array<CodeContext *, 2> Parsed, Expression &Bare,
    llvm::function_ref<void(const Site &, const Rule &, Fault)> Report) {
  const PlacedBreach &Found = *Group.Members.front();
  const BreachRule &Judge = *Group.Judge;
  const model::Breach &Cause = Found.Cause;
  const auto [Code, Stage] = Parsed;
  Bare.Range = Bare.Subject =
      spanOf(File.Source, Found.isAtUse() ? Cause.Operand : Found.step().At);
  if (Found.isAtUse() && Cause.What == model::Need::Length)
    Bare.Range = spanOf(File.Source, Found.step().At);
  File.addSurroundings(Bare);
  const Expression *Place = &Bare;
  std::optional<Fix> Mend = Fix::withheld(
      Found.isAtUse() ? "a macro or an error hides the code of this use"
                      : "other operators share the code of the use");
  if (const clang::Expr *Operand = Code && Found.isAtUse()
                                       ? Code->expressionAt(Bare.Subject)
                                       : nullptr) {
    Place = &Code->locate(Bare.Range, Bare.Subject);
    Mend = Judge.mend(Found, *Code, *Operand, *Place);
  }
  if (!Mend)
    return;
  if (Cause.What == model::Need::Presence &&
      llvm::any_of(Group.Members, [&](const PlacedBreach *Each) {
        return Each->Cause.From.Name != Cause.From.Name;
      }))
    Mend = Fix::withheld("which input is missing depends on the path here");
  // A guard at one use would leave the others.
  const bool HasOtherUses =
      llvm::any_of(Group.Members, [&](const PlacedBreach *Each) {
        return Each->Cause.Way.back().At.Line != Cause.Way.back().At.Line;
      });
  if ((!*Mend || HasOtherUses) && Found.hasGuardHere())
    Mend = Stage ? applyRemedy(*Stage, Cause.Guard)
                 : Fix::withheld("an error hides the code of the kernel");
  else if (!*Mend)
    Mend = withholding(Found, Judge, std::move(*Mend));
  Report(*Place, Judge.rule(),
         {Cause.IsFatal ? Level::Error : Level::Warning, Judge.describe(Found),
          Bare.Range.Begin, std::move(*Mend), "", trailOf(Group),
          Found.isAtUse() ? "" : Found.Operand, &Cause, causesOf(Group)});
}

} // namespace paddle_tidy
