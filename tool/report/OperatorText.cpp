#include "tool/report/OperatorText.h"

#include "matchers/calls/Condition.h"
#include "matchers/calls/WrittenFile.h"
#include "tool/report/ModelWords.h"
#include "tool/support/LogText.h"
#include "tool/support/Paths.h"

namespace paddle_tidy::model {

using Verdict = Outcome::Verdict;

/// For each place and kind of cause, the first trial with one of \p Wanted.
static std::vector<const Trial *>
distinct(const SearchResult &Found, std::initializer_list<Verdict> Wanted) {
  std::map<std::tuple<StringRef, unsigned, Event::Kind>, const Trial *> ByCause;
  for (const Trial &Each : Found.Trials) {
    if (!llvm::is_contained(Wanted, Each.Result.verdict()))
      continue;
    const Event &Cause = *Each.Result.cause();
    const Trial *&Kept = ByCause[{Cause.Way.back().File.text(),
                                  Cause.Way.back().At.Line, Cause.What}];
    if (!Kept || (Each.Base && !Kept->Base))
      Kept = &Each;
  }
  const auto All = llvm::make_second_range(ByCause);
  return {All.begin(), All.end()};
}

/// The condition of the check that starts at \p Where, as it is written.
static std::string demandAt(Place Where) {
  const TextFile Text = readSource(Where.File.text());
  if (!Text.Buffer)
    return "";
  const WrittenFile File(Where.File.text(), Tokens(Text.Buffer->getBuffer()),
                         {});
  const Tokens &Source = File.Source;
  for (const Call &Each : File.calls()) {
    const auto *Check = Each.as<CheckCall>();
    if (!Check ||
        Source.text().take_front(Source.bytes(Each.Range).Begin).count('\n') +
                1 !=
            Where.At.Line)
      continue;
    if (Check->Operands.empty())
      return "it throws: " + Check->Error.Text.value_or("");
    std::string First = Source.oneLine(Check->Operands.front().Range);
    const std::optional<Relation> Kind = relationOf(Check->Kind);
    if (!Kind)
      return Check->Kind == Macro::NotNull ? First + " != nullptr" : First;
    const std::string Second = Source.oneLine(Check->Operands.back().Range);
    if (Kind == Relation::Equal && Second == "true")
      return First;
    return llvm::join_items(" ", First, operatorOf(*Kind), Second);
  }
  return "";
}

namespace {
class Page {
public:
  void add(unsigned Depth, const llvm::Twine &Line) {
    Text += std::string(size_t{Depth} * 2, ' ') + logPath(Line.str()) + "\n";
  }

  void addFaults(StringRef Title, const OperatorEntry &Entry,
                 const SearchResult &Found,
                 std::initializer_list<Verdict> Wanted) {
    const std::vector<const Trial *> All = distinct(Found, Wanted);
    if (!All.empty())
      add(1, Title);
    for (const Trial *Each : All) {
      const Event &Cause = *Each->Result.cause();
      add(2, describe(Cause.Way.back()) + ": " + describe(Cause));
      add(3, "with " + describe(Entry, Each->Given));
      for (const Place &Step : llvm::drop_begin(llvm::reverse(Cause.Way)))
        add(3, "from " + describe(Step));
    }
  }

  std::string Text;
};
} // namespace

std::string operatorInFull(const OperatorEntry &Entry,
                           const SearchResult &Found) {
  Page Out;
  Out.add(0, Entry.Name);
  Out.add(1, "Its way:");
  Out.add(2, describe({Symbol(Entry.File), {Entry.Line}}) + ": the YAML");
  for (const Definition *Each : Found.Best.Result.Entered)
    Out.add(2, describe({Each->File, Each->Code.At}) + ": " +
                   (Each->Owner.is(Op::Nothing)
                        ? ""
                        : Each->Owner.Text.unqualified() + "::") +
                   Each->Name.unqualified());
  const std::vector<const Trial *> Refused =
      distinct(Found, {Verdict::Refused});
  bool IsFirst = true;
  for (const Trial *Each : Refused) {
    const Event &Cause = *Each->Result.End;
    if (Cause.What != Event::Kind::Check)
      continue;
    if (std::exchange(IsFirst, false))
      Out.add(1, "What its checks demand, of those that the search met:");
    const std::string Demand = demandAt(Cause.Way.back());
    Out.add(2, describe(Cause.Way.back()) + ": " +
                   (Demand.empty() ? describe(Cause) : Demand));
  }
  const Trial &Best = Found.Best;
  if (Best.Result.verdict() == Verdict::Accepted) {
    Out.add(1, "It accepts " + describe(Entry, Best.Given));
    Out.add(2, "and gives the shapes " + describeShapes(Best.Result));
  } else {
    Out.add(1, "No input is known to be accepted. The farthest got " +
                   describe(Entry, Best.Given));
    Out.add(2, describe(Best.Result.cause()->Way.back()) + ": " +
                   describe(*Best.Result.cause()));
  }
  Out.addFaults("The process dies:", Entry, Found, {Verdict::Dead});
  Out.addFaults("Memory is misused, perhaps unseen:", Entry, Found,
                {Verdict::Undefined});
  Out.addFaults("The model lost sight:", Entry, Found, {Verdict::Unknown});
  return Out.Text + "\n";
}

std::string operatorInBrief(const OperatorEntry &Entry,
                            const SearchResult &Found) {
  const std::optional<Event> &Cause = Found.Best.Result.cause();
  Page Out;
  if (!Cause)
    Out.add(0, Entry.Name + ": accepts " + describe(Entry, Found.Best.Given));
  else
    Out.add(0, Entry.Name +
                   (Found.Best.Result.LostSight ? ": lost at "
                                                : ": no input passes ") +
                   describe(Cause->Way.back()) + ": " + describe(*Cause));
  return Out.Text;
}

} // namespace paddle_tidy::model
