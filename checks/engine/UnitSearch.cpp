#include "checks/engine/UnitSearch.h"

#include "matchers/lower/Lowering.h"
#include "matchers/run/Library.h"
#include "matchers/search/Breaches.h"
#include "matchers/search/Disputes.h"
#include "matchers/syntax/FileKinds.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/SourceManager.h"
#include "llvm/ADT/StringSet.h"

namespace paddle_tidy {

using namespace model;

/// The real macros hide a registration from the AST, so it is read as written.
static void addRegistrations(Unit &Lowered, StringRef Text, Symbol File,
                             const clang::SourceManager &Sources) {
  for (const WrittenRegistration &Each : registrationsIn(Text)) {
    if (Each.Backend.empty())
      continue;
    const unsigned Line = Text.take_front(Each.Offset).count('\n') + 1;
    Definition &New = Lowered.emplace_back(
        definitionOf(Each, File, {Line, 1, Each.Offset, Each.Offset}));
    const Symbol Function(Each.Function);
    for (auto Entry = Sources.fileinfo_begin(); Entry != Sources.fileinfo_end();
         ++Entry)
      if (Entry->second->getBufferDataIfLoaded().value_or("").contains(
              Function.unqualified()))
        New.Mentions.push_back({Function, Symbol(Entry->first.getName())});
  }
}

std::vector<PlacedBreach> searchTranslationUnit(const Reviewer &Review,
                                                WrittenFile &Main,
                                                const Parse &Parsed) {
  const StringRef Text = Main.Source.text();
  std::vector<Dispute> Disputes;
  if (const CallRule *Asker = Review.disputer())
    Disputes = Asker->disputesIn(Main);
  // An error may have dropped a guard from the AST without a trace.
  if ((!Review.scope() && Disputes.empty()) || !mayHoldEntries(Text) ||
      Parsed.Context.getDiagnostics().hasUncompilableErrorOccurred())
    return {};
  const clang::SourceManager &Sources = Parsed.Context.getSourceManager();
  const auto FileNamed = [&](StringRef Name) {
    return Sources.getFileManager().getOptionalFileRef(Name);
  };
  const Symbol MainName(
      Sources.getFileEntryRefForID(Sources.getMainFileID())->getName());
  Program Linked = startProgram(Main.Operators);
  Unit Lowered = lowerFile(Parsed.Context, *Parsed.File, {});
  addRegistrations(Lowered, Text, MainName, Sources);
  const SharedUnit Source = Linked.adapt(std::move(Lowered));
  Linked.add(Source);

  llvm::StringSet<> Known{MainName.text()};
  std::vector<Entry> Entries;
  for (size_t Before = 0; Before != Known.size();) {
    Before = Known.size();
    Entries = entriesIn(Linked, *Source, Text, Main.Operators);
    for (const auto &[Used, Name] : namesNeededBy(Linked, Entries))
      if (const auto File = FileNamed(Name.text());
          File && Known.insert(Name.text()).second)
        Linked.add(
            Linked.adapt(lowerFile(Parsed.Context, File->getFileEntry(), {})));
  }

  for (Dispute &Each : Disputes) {
    Each.File = MainName.text();
    Main.Edges[Each.Check] = settle(Linked, Entries, Each);
  }
  std::vector<PlacedBreach> Placed;
  if (!Review.scope())
    return Placed;
  for (Breach &Each : findBreaches(Linked, Entries, *Review.scope()).Breaches) {
    const auto OfUse = FileNamed(Each.Way.back().File);
    if (!OfUse || !isCode(Each.Way.back().File))
      continue;
    Placed.emplace_back(
        std::move(Each), Sources.getBufferData(Sources.translateFile(*OfUse)),
        [&](StringRef Path) { return Path == MainName.text(); });
    if (Placed.back().step().File != MainName.text())
      Placed.pop_back();
  }
  return Placed;
}

} // namespace paddle_tidy
