#include "tool/analysis/UnusedSuppressions.h"

#include "checks/engine/Fingerprint.h"
#include "checks/engine/Suppressions.h"
#include "clang-tidy/GlobList.h"
#include "matchers/link/Entries.h"
#include "matchers/syntax/FileKinds.h"
#include "matchers/syntax/TextSearch.h"
#include "tool/analysis/NoLintWarnings.h"
#include "tool/analysis/SuppressionMarks.h"
#include "tool/support/Lines.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

namespace {
/// The suppressions of one file.
class MarkedFile {
public:
  /// \p All has every check.
  MarkedFile(CheckedFile &File, std::vector<SuppressionMark> Written,
             StringRef Check, const Reviewer &All)
      : File(File), Check(Check), Numbered(File.Text),
        Marks(std::move(Written)) {
    const bool IsSearched =
        isPython(File.Path) ||
        (!isHeader(File.Path) && model::mayHoldEntries(File.Text));
    // The findings of these depend on other files, or stand in them.
    std::vector<StringRef> Unjudged{All.OfSlots->name()};
    for (const BreachRule *Each : All.OfBreaches)
      if (!IsSearched)
        Unjudged.push_back(Each->rule().name());
    for (const SuppressionMark &Mark : Marks)
      for (const StringRef Name : Mark.Names) {
        const clang::tidy::GlobList Glob(Name);
        const auto Covers = [&](StringRef Each) { return Glob.contains(Each); };
        if (Name.starts_with("paddle-") && Name != Check &&
            !Mark.closesBlock() && !isExcused(Mark) && namesCheck(Name) &&
            llvm::none_of(Unjudged, Covers))
          Unused.insert({Name.begin(), Name});
      }
  }

  /// Its text with blanks for the marks, so that no offset moves.
  std::string disarmed() const {
    std::string Text = File.Text.str();
    for (const SuppressionMark &Each : Marks)
      Text.replace(offsetOf(Each.Whole), Each.Whole.size(), Each.Whole.size(),
                   ' ');
    return Text;
  }

  /// To the last comment for \p Silenced that is not below \p Offset, and to
  /// the blocks around it.
  void credit(StringRef Silenced, unsigned Offset) {
    const char *Last = nullptr;
    std::vector<const char *> Blocks;
    for (const SuppressionMark &Mark : Marks)
      for (const StringRef Name : Mark.Names) {
        if (lineOf(Mark) > Numbered.lineOf(Offset) ||
            !clang::tidy::GlobList(Name).contains(Silenced))
          continue;
        if (Mark.opensBlock())
          Blocks.push_back(Name.begin());
        else if (!Mark.closesBlock())
          Last = Name.begin();
        else if (!Blocks.empty())
          Blocks.pop_back();
      }
    for (const char *Each : Blocks)
      Unused.erase(Each);
    if (Blocks.empty())
      Unused.erase(Last);
  }

  void report() {
    for (const SuppressionMark &Mark : Marks) {
      std::vector<StringRef> Names = Mark.Names;
      llvm::erase_if(Names, [&](StringRef Each) {
        return Unused.count(Each.begin()) == 0;
      });
      if (Names.empty())
        continue;
      const std::optional<Edit> Cut = withoutNames(File.Text, Mark, Names);
      const unsigned Begin = offsetOf(Mark.Whole);
      const std::string List = llvm::join(Names, ", ");
      File.Result.Findings.push_back(
          {Check.str(),
           {Begin, Begin + static_cast<unsigned>(Mark.Whole.size())},
           "the comment silences no finding of " + List,
           offsetOf(Names.front()),
           Level::Warning,
           identify(List, Check),
           Cut ? Fix::unsafe(
                     {*Cut},
                     "another build of the file may have such a finding")
               : Fix::withheld("the comment has other words, or a partner that "
                               "must go too"),
           Evidence::TreeIndex});
    }
  }

  CheckedFile &File;
  /// The names that nothing has been credited to, by their place.
  std::map<const char *, StringRef> Unused;

private:
  unsigned offsetOf(StringRef Part) const {
    return Part.begin() - File.Text.data();
  }
  unsigned lineOf(const SuppressionMark &Mark) const {
    return Numbered.lineOf(offsetOf(Mark.Whole));
  }

  bool isExcused(const SuppressionMark &Mark) const {
    return llvm::any_of(Marks, [&](const SuppressionMark &Other) {
      return lineOf(Mark) - lineOf(Other) <= 1 &&
             llvm::is_contained(Other.Names, Check);
    });
  }

  StringRef Check;
  Lines Numbered;
  std::vector<SuppressionMark> Marks;
};
} // namespace

void UnusedSuppressions::add(StringRef Path, StringRef Text,
                             const Settings &InForce) {
  const Rule *Judge = InForce.Review.OfSuppressions;
  if (!Judge || !Judge->isWanted() || !holdsAny(Text, {"paddle-"}) ||
      countSuppressions(Text) == 0 || isGenerated(Path, Text))
    return;
  Check = Judge->name();
  Files.push_back({Path.str(),
                   Text.str(),
                   isPython(Path) ? InForce.PythonChecks : InForce.Checks,
                   {}});
}

/// The file, the check and the offset of each place at which a comment could
/// silence something.
using Places = std::set<std::tuple<std::string, std::string, unsigned>>;

static llvm::Expected<Places> placesIn(const Request &Trial,
                                       const Snapshot &Tree) {
  llvm::Expected<Analysis> Done = analyze(Trial, Tree);
  if (!Done)
    return Done.takeError();
  Places All;
  for (const CheckedFile &File : Done->Files)
    for (const Finding &Found : File.Result.Findings) {
      if (Found.Causes.empty())
        All.emplace(File.Path, Found.Check,
                    isPython(File.Path) ? Found.Bytes.End - 1
                                        : Found.Bytes.Begin);
      for (const Finding::Cause &Each : Found.Causes) {
        All.emplace(File.Path, Found.Check, Each.Stands);
        All.emplace(Each.File, Found.Check, Each.Use.Begin);
      }
    }
  return All;
}

static void merge(CheckedFile From, std::vector<CheckedFile> &Into) {
  auto Same = llvm::find_if(
      Into, [&](const CheckedFile &Each) { return Each.Path == From.Path; });
  const std::vector<Finding> Found = std::exchange(From.Result.Findings, {});
  FileResult &Result =
      (Same == Into.end() ? Into.emplace_back(std::move(From)) : *Same).Result;
  llvm::append_range(Result.Findings, Found);
  Result.countSettled(Found.size());
  sortByPlace(Result.Findings);
}

llvm::Error UnusedSuppressions::run(const Request &Asked, const Overlay &Texts,
                                    ResultCache *Cache, Analysis &Done) {
  // A finding that cannot be sought is not known to be absent.
  if (Files.empty() || Done.Incomplete || Asked.Model != ModelUse::Everything)
    return llvm::Error::success();
  SettingsFinder All("paddle-*");
  const Reviewer &Rules = llvm::cantFail(All.find(""))->Review;

  std::map<std::string, MarkedFile> Marked;
  NamedByUser Named;
  Snapshot Bare{{}, Texts, {}};
  std::set<StringRef> Wanted;
  std::vector<std::vector<SuppressionMark>> Written;
  if (llvm::Error Wrong =
          suppressionMarksIn(Files, Asked, Cache).moveInto(Written))
    return Wrong;
  for (const auto [Each, Marks] : llvm::zip(Files, Written)) {
    const MarkedFile &New =
        Marked.try_emplace(Each.Path, Each, std::move(Marks), Check, Rules)
            .first->second;
    if (New.Unused.empty())
      continue;
    Wanted.insert(llvm::make_second_range(New.Unused).begin(),
                  llvm::make_second_range(New.Unused).end());
    Named.Paths.insert(Each.Path);
    Bare.Paths.push_back(Each.Path);
    Bare.Texts[Each.Path] = New.disarmed();
  }
  if (Wanted.empty())
    return llvm::Error::success();
  Bare.Purpose = std::move(Named);
  // Another run may ask for other checks, or for a lower level.
  Request Trial = Asked;
  Trial.Checks = "-*," + llvm::join(Wanted, ",") + ",-" + Check.str();
  Trial.Lowest = Level::Style;
  Trial.Shard = Trial.Shards = 1;
  llvm::Expected<Places> Without = placesIn(Trial, Bare);
  if (!Without)
    return Without.takeError();
  Bare.Texts = Texts;
  llvm::Expected<Places> With = placesIn(Trial, Bare);
  if (!With)
    return With.takeError();
  for (const auto &Each : *Without)
    if (const auto &[Path, Silenced, Offset] = Each;
        With->count(Each) == 0 && Marked.count(Path) != 0)
      Marked.at(Path).credit(Silenced, Offset);
  for (MarkedFile &Each : llvm::make_second_range(Marked))
    if (!Each.Unused.empty()) {
      Each.report();
      merge(Each.File, Done.Files);
    }
  return llvm::Error::success();
}

} // namespace paddle_tidy
