#include "checks/engine/TranslationUnit.h"

#include "checks/engine/CatalogFinder.h"
#include "checks/engine/Dependents.h"
#include "checks/engine/StyleFinder.h"
#include "checks/engine/UnitSearch.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

static SlotFaults findSlotFaultsIn(const clang::SourceManager &Sources) {
  std::map<std::string, SlotSummary> Files;
  for (auto Entry = Sources.fileinfo_begin(); Entry != Sources.fileinfo_end();
       ++Entry)
    if (const auto Text = Entry->second->getBufferDataIfLoaded();
        Text && mayConcernSlots(*Text))
      Files[Entry->first.getName().str()] = summarizeSlots(Tokens(*Text));
  return indexSlots(Files, ".").Faults;
}

static Quotations findQuotationsIn(const clang::SourceManager &Sources) {
  Quotations Found;
  for (auto Entry = Sources.fileinfo_begin(); Entry != Sources.fileinfo_end();
       ++Entry)
    if (const auto Text = Entry->second->getBufferDataIfLoaded())
      Found[Entry->first.getName().str()] =
          quotationsIn(Entry->first.getName(), *Text);
  return Found;
}

std::vector<ReviewedFile> reviewTranslationUnit(const Reviewer &Review,
                                                clang::ASTContext &Context,
                                                clang::Preprocessor &Macros) {
  std::vector<ReviewedFile> Files;
  std::vector<FileToFix> ToFix;
  StyleFinder Styles;
  CatalogFinder Catalogs;
  bool HasWarned = false;
  const clang::SourceManager &Sources = Macros.getSourceManager();
  const SlotFaults Slots =
      Review.OfSlots ? findSlotFaultsIn(Sources) : SlotFaults();
  for (auto Entry = Sources.fileinfo_begin(); Entry != Sources.fileinfo_end();
       ++Entry) {
    const clang::FileEntryRef Header = Entry->first;
    const auto Text = Entry->second->getBufferDataIfLoaded();
    const auto Faults = Slots.find(Header.getName());
    const bool IsMain = &Header.getFileEntry() ==
                        Sources.getFileEntryForID(Sources.getMainFileID());
    if (!Text ||
        (!Review.mayConcern(*Text) && Faults == Slots.end() && !IsMain))
      continue;
    const clang::FileID Id = Sources.translateFile(Header);
    if (Id.isInvalid())
      continue;
    llvm::SmallString<256> Path(Header.getName());
    Sources.getFileManager().makeAbsolutePath(Path);
    WrittenFile File(Path, Tokens(*Text), Review.Dialect.Wrappers);

    const Parse Parsed{Context, Macros, &Header.getFileEntry(), IsMain};
    const auto Style = Styles.find(Path);
    if (!Style.Error.empty())
      llvm::errs() << "paddle-tidy: fixes are left unformatted: " << Style.Error
                   << '\n';

    File.Style = Style.Style;
    llvm::sys::path::remove_dots(Path, /*remove_dot_dot=*/true);
    const auto Catalog = Catalogs.find(Path, *Text);
    if (!Catalog.Error.empty() && !std::exchange(HasWarned, true))
      llvm::errs() << "paddle-tidy: operators are named without their YAML: "
                   << Catalog.Error << '\n';
    File.Operators = Catalog.Operators;
    const std::vector<PlacedBreach> Breaches =
        IsMain ? searchTranslationUnit(Review, File, Parsed)
               : std::vector<PlacedBreach>();
    const Doubts Open = Review.doubtsAbout(File, Breaches);
    Files.push_back(
        {Sources.getLocForStartOfFile(Id), Review.review(File, Open, &Parsed)});
    if (Faults != Slots.end())
      Review.reviewSlots(File, Faults->second, Files.back().Findings);
    if (hasSafeFix(Files.back().Findings))
      ToFix.push_back({Header.getName(), *Text, Files.back().Findings});
  }
  if (!ToFix.empty())
    spareDependents(ToFix, findQuotationsIn(Sources),
                    [](StringRef Path) { return Path.str(); });
  return Files;
}

} // namespace paddle_tidy
