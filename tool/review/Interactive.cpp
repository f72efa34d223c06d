#include "tool/review/Interactive.h"

#include "tool/fix/Diff.h"
#include "tool/fix/Suppression.h"
#include "tool/report/Report.h"
#include "llvm/ADT/StringMap.h"
#include <fmt/format.h>
#include <iostream>

namespace paddle_tidy {

namespace {

/// A change, or a choice of two, and the findings that it mends.
struct Offer {
  std::vector<const Finding *> Findings;
  std::vector<Option> Choices;

  const Finding &first() const { return *Findings.front(); }
  bool isOpenChoice() const { return !first().Remedy; }
  std::vector<StringRef> checks() const {
    std::vector<StringRef> Names;
    for (const Finding *Each : Findings)
      if (!llvm::is_contained(Names, Each->Check))
        Names.emplace_back(Each->Check);
    return Names;
  }
};

/// A file, as the accepted changes leave it.
class Draft {
public:
  explicit Draft(const CheckedFile &Checked)
      : Checked(Checked), OnDisk{Checked.Path, Checked.Text, {}, {}} {}

  bool isInTheWayOf(llvm::ArrayRef<Edit> Edits) const {
    return llvm::any_of(Edits, [&](const Edit &Each) {
      return !llvm::is_contained(Taken, Each) && overlapsAny(Each.Bytes, Taken);
    });
  }

  llvm::Error accept(llvm::ArrayRef<Edit> Edits) {
    // Several fixes may need one import.
    for (const Edit &Each : Edits)
      if (!llvm::is_contained(Taken, Each))
        Taken.push_back(Each);
    sortEdits(Taken);
    std::string Text = applyEdits(
        Checked.Text, {0, static_cast<unsigned>(Checked.Text.size())}, Taken);
    if (llvm::Error Wrong = replaceFile(OnDisk, Text))
      return Wrong;
    OnDisk.Text = std::move(Text);
    return llvm::Error::success();
  }

  /// Where a byte of the checked text is now. A changed one goes to its edit.
  unsigned placeOf(unsigned Offset) const {
    unsigned Now = Offset;
    for (const Edit &Each : Taken)
      if (Each.Bytes.End <= Offset)
        Now += Each.Text.size() - (Each.Bytes.End - Each.Bytes.Begin);
      else if (Each.Bytes.Begin < Offset)
        Now -= Offset - Each.Bytes.Begin;
    return Now;
  }

  void print(Finding Found) const {
    Found.Bytes.Begin = placeOf(Found.Bytes.Begin);
    Found.FaultOffset = placeOf(Found.FaultOffset);
    printFinding(llvm::outs(), OnDisk.Path, Lines(OnDisk.Text), Found);
  }

  /// As a patch of the present text, without what an edit merely writes again.
  std::string patchOf(llvm::ArrayRef<Edit> Edits) const {
    std::vector<Edit> Narrow;
    for (const Edit &Each : Edits) {
      StringRef Old = Checked.Text.slice(Each.Bytes.Begin, Each.Bytes.End);
      StringRef New = Each.Text;
      unsigned Begin = placeOf(Each.Bytes.Begin);
      for (; !Old.empty() && New.consume_front(Old.take_front()); ++Begin)
        Old = Old.drop_front();
      while (!Old.empty() && New.consume_back(Old.take_back()))
        Old = Old.drop_back();
      if (!llvm::is_contained(Taken, Each))
        Narrow.push_back(
            {{Begin, Begin + static_cast<unsigned>(Old.size())}, New.str()});
    }
    return unifiedDiff("", OnDisk.Text, Narrow);
  }

  const CheckedFile &Checked;

private:
  CheckedFile OnDisk;
  std::vector<Edit> Taken;
};

} // namespace

/// An unsafe fix holds the safe one of its call, so it is offered first.
static std::vector<Offer> offersIn(const CheckedFile &File) {
  std::vector<const Finding *> Sorted;
  llvm::append_range(Sorted, llvm::make_pointer_range(File.Result.Findings));
  const auto RankOf = [](const Finding *Each) {
    return std::pair(Each->Bytes.Begin, Each->Remedy.kind() == FixKind::Safe);
  };
  llvm::stable_sort(Sorted, [&](const Finding *Left, const Finding *Right) {
    return RankOf(Left) < RankOf(Right);
  });
  std::vector<Offer> Offers;
  for (const Finding *Found : Sorted) {
    const Fix &Remedy = Found->Remedy;
    if (Remedy.edits().empty()) {
      if (!Remedy.options().empty())
        Offers.push_back({{Found}, Remedy.options()});
    } else if (!Offers.empty() &&
               Offers.back().first().Remedy.edits() == Remedy.edits()) {
      Offers.back().Findings.push_back(Found);
    } else {
      Offers.push_back({{Found}, {{"", Remedy.edits()}}});
    }
  }
  return Offers;
}

static void printHunks(const std::string &Patch) {
  const StringRef Hunks = StringRef(Patch).substr(Patch.find("\n@@") + 1);
  for (const StringRef Line : llvm::split(Hunks.rtrim('\n'), '\n')) {
    const auto Colour = Line.starts_with("+")   ? llvm::raw_ostream::GREEN
                        : Line.starts_with("-") ? llvm::raw_ostream::RED
                                                : llvm::raw_ostream::RESET;
    llvm::WithColor(llvm::outs(), Colour) << logText(Line) << '\n';
  }
}

/// The first letter of one of \p Words. The end of the input is "quit".
static char ask(StringRef Question, llvm::ArrayRef<StringRef> Words) {
  std::string Menu;
  for (const StringRef Word : Words)
    Menu += fmt::format("{}[{}]{}", Menu.empty() ? "" : ", ", Word.front(),
                        Word.drop_front().str());
  for (std::string Line;;) {
    llvm::outs() << Question << ' ' << Menu << ": ";
    llvm::outs().flush();
    if (!std::getline(std::cin, Line)) {
      llvm::outs() << '\n';
      return 'q';
    }
    const StringRef Typed = StringRef(Line).trim();
    for (const StringRef Word : Words)
      if (!Typed.empty() && Word.starts_with_insensitive(Typed))
        return Word.front();
    llvm::outs() << "Answer with one of the letters in brackets.\n";
  }
}

namespace {
class Session {
public:
  llvm::Error review(const CheckedFile &File) {
    Draft Text(File);
    unsigned WhollyMended = ~0U;
    for (const Offer &Next : offersIn(File)) {
      const unsigned Call = Next.first().Bytes.Begin;
      if (Call == WhollyMended && Next.first().Remedy.kind() == FixKind::Safe) {
        Mended += Next.Findings.size();
        continue;
      }
      if (llvm::any_of(Next.Choices, [&](const Option &Each) {
            return Text.isInTheWayOf(Each.Edits);
          })) {
        ++Waiting;
        continue;
      }
      const std::optional<Edit> Comment =
          suppressionAt(File, Call, Next.checks());
      const char Answer = answerTo(Next, Text, Comment.has_value());
      HasQuit |= Answer == 'q';
      if (Answer == 'n' || Answer == 'q')
        continue;
      if (llvm::Error Wrong = Text.accept(
              Answer == 's' && Comment
                  ? llvm::ArrayRef(*Comment)
                  : llvm::ArrayRef(Next.Choices[Answer == 'o'].Edits)))
        return Wrong;
      (Answer == 's' ? Suppressed : Mended) += Next.Findings.size();
      if (Answer != 's' && Next.first().Remedy.kind() == FixKind::Unsafe &&
          Next.first().Causes.empty())
        WhollyMended = Call;
    }
    return llvm::Error::success();
  }

  size_t Mended = 0;
  size_t Suppressed = 0;
  /// The changes that an accepted one was in the way of.
  size_t Waiting = 0;

private:
  char answerTo(const Offer &Next, const Draft &Text, bool CanSuppress) {
    // "All" after a safe fix accepts no unsafe one.
    const auto IsAccepted = [&](const Finding *Each) {
      return Each->Remedy &&
             Accepted.lookup(Each->Check) >= Each->Remedy.kind();
    };
    if (llvm::all_of(Next.Findings, IsAccepted))
      return 'y';
    if (HasQuit)
      return 'q';
    llvm::outs() << '\n';
    // A finding with no fix may tell which repair is the right one.
    for (const Finding &Each : Text.Checked.Result.Findings)
      if (Each.Bytes.Begin == Next.first().Bytes.Begin &&
          (!Each.Remedy || llvm::is_contained(Next.Findings, &Each)))
        Text.print(Each);
    for (const auto &[Index, Each] : llvm::enumerate(Next.Choices)) {
      if (Next.isOpenChoice())
        llvm::outs() << (Index == 0 ? "With yes, " : "With the other repair, ")
                     << logText(Each.Outcome) << ":\n";
      printHunks(Text.patchOf(Each.Edits));
    }
    std::vector<StringRef> Words{"yes", "no"};
    if (Next.Choices.size() > 1)
      Words.emplace_back("other repair");
    if (CanSuppress)
      Words.emplace_back("suppress");
    if (!Next.isOpenChoice())
      Words.emplace_back("all of this check");
    Words.emplace_back("quit");
    const FixKind Kind = Next.first().Remedy.kind();
    const char Answer = ask(Next.isOpenChoice()     ? "Apply an unsafe repair?"
                            : Kind == FixKind::Safe ? "Apply this fix?"
                                                    : "Apply this unsafe fix?",
                            Words);
    if (Answer == 'a')
      for (const StringRef Check : Next.checks())
        Accepted[Check] = std::max(Accepted[Check], Kind);
    return Answer;
  }

  /// What "all" has accepted is still done after "quit".
  llvm::StringMap<FixKind> Accepted;
  bool HasQuit = false;
};
} // namespace

ExitStatus fixInteractively(const Analysis &Done) {
  Session Talk;
  bool HasFailed = Done.Incomplete;
  for (const CheckedFile &File : Done.Files) {
    if (llvm::Error Wrong = Talk.review(File)) {
      printError(failure("cannot write " + displayPath(File.Path) + ": " +
                         llvm::toString(std::move(Wrong))));
      HasFailed = true;
    }
  }
  llvm::outs().flush();
  Done.PassedOver.print(llvm::errs());
  const size_t Left =
      Totals(Done.Files).Findings - Talk.Mended - Talk.Suppressed;
  llvm::errs() << fmt::format("Fixed {}, suppressed {}; {} left.", Talk.Mended,
                              Talk.Suppressed, Left);
  if (Talk.Waiting > 0)
    llvm::errs() << fmt::format(
        " Another run offers {} more, in code that has changed.", Talk.Waiting);
  if (Left > 0)
    llvm::errs()
        << " The command check lists what is left, also those with no fix.";
  llvm::errs() << '\n';
  if (HasFailed)
    return Failed;
  return Left > 0 ? FindingsRemain : Clean;
}

} // namespace paddle_tidy
