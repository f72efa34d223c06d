#include "checks/engine/Registry.h"
#include "matchers/search/Script.h"
#include "tool/fix/Revision.h"
#include "tool/report/Report.h"
#include "tool/support/Escapes.h"
#include "tool/support/Lines.h"
#include "tool/support/Paths.h"
#include "tool/support/Process.h"
#include "tool/support/Resources.h"
#include "llvm/Support/Path.h"

namespace paddle_tidy {

/// The whole lines of \p Range, after those of \p Edits that lie in them.
static std::string excerpt(StringRef Text, const Lines &Index, ByteRange Range,
                           llvm::ArrayRef<Edit> Edits) {
  // A generated line can be endless.
  constexpr unsigned MostContext = 200;
  const unsigned Begin =
      std::max(Index.start(Index.lineOf(Range.Begin)) + MostContext,
               Range.Begin) -
      MostContext;
  const unsigned End = std::min(Index.start(Index.lineOf(Range.End - 1) + 1),
                                Range.End + MostContext);
  return utf8(StringRef(applyEdits(Text, {Begin, End}, Edits)).rtrim("\r\n"));
}

/// \p Applied are the edits that `fix` made to the file.
static void printCall(llvm::json::OStream &Json, const CheckedFile &File,
                      const Lines &Index, llvm::ArrayRef<Finding> Findings,
                      llvm::ArrayRef<Edit> Applied, bool Unsafe) {
  ByteRange Bytes = Findings.front().Bytes;
  Json.attribute("line", Index.positionOf(Bytes.Begin).Line);
  const auto *First = llvm::partition_point(
      Applied, [&](const Edit &Each) { return Each.Bytes.End <= Bytes.Begin; });
  std::vector<Edit> Edits(
      First, std::find_if(First, Applied.end(), [&](const Edit &Each) {
        return Each.Bytes.Begin >= Bytes.End;
      }));
  const bool IsApplied = !Edits.empty();
  for (const Finding &Found : Findings)
    if (!IsApplied)
      llvm::append_range(Edits, editsToShow(Findings, Found));
  for (const Edit &Each : Edits)
    Bytes = {std::min(Bytes.Begin, Each.Bytes.Begin),
             std::max(Bytes.End, Each.Bytes.End)};
  Json.attribute("before", excerpt(File.Text, Index, Bytes, {}));
  if (!Edits.empty())
    Json.attribute("after", excerpt(File.Text, Index, Bytes, Edits));
  Json.attributeArray("findings", [&] {
    for (const Finding &Found : Findings)
      Json.object([&] {
        Json.attribute("check", Found.Check);
        Json.attribute("level", nameOf(Found.Severity));
        Json.attribute("message", utf8(Found.Message));
        Json.attribute("fix", IsApplied && isApplied(Found, Unsafe)
                                  ? "done"
                                  : nameOf(Found.Remedy.kind()));
        if (!Found.Operator.empty())
          Json.attributeObject("witness", [&] {
            Json.attribute("operator", utf8(Found.Operator));
            Json.attribute("backend", Found.Witness.Backend);
            Json.attribute("python", model::scriptOf(Found.Witness));
            Json.attribute("arguments", Found.Witness.Arguments);
            Json.attribute("steps", Found.Trail.size());
          });
        Json.attributeArray("notes", [&] {
          for (const Note &Each : Found.notes())
            Json.value(utf8((Each.Path.empty() ? "" : placeOf(Each) + ": ") +
                            Each.Message));
        });
      });
  });
}

static void printFile(llvm::json::OStream &Json, const CheckedFile &File,
                      llvm::ArrayRef<Edit> Applied, bool Unsafe) {
  Json.attribute("path", utf8(displayPath(File.Path)));
  Json.attribute("total", File.Result.Calls);
  const Lines Index(File.Text);
  Json.attributeArray("calls", [&] {
    for (llvm::ArrayRef<Finding> Rest = File.Result.Findings; !Rest.empty();) {
      const auto Own = Rest.take_while([&](const Finding &Found) {
        return Found.Bytes.Begin == Rest.front().Bytes.Begin;
      });
      Json.object([&] { printCall(Json, File, Index, Own, Applied, Unsafe); });
      Rest = Rest.drop_front(Own.size());
    }
  });
}

/// Which version of the tree was checked. Empty outside a checkout.
static std::string versionOf(const Analysis &Done) {
  if (!Done.Compared.empty())
    return "Compared " + Done.Compared + ".";
  const std::string Directory =
      Done.Files.empty()
          ? workingDirectory()
          : llvm::sys::path::parent_path(Done.Files.front().Path).str();
  const std::string Commit =
      askGit(Directory, {"rev-parse", "--verify", "--quiet", "HEAD"});
  if (Commit.empty())
    return "";
  const bool IsEdited =
      !askGit(Directory, {"--no-optional-locks", "status", "--porcelain",
                          "--untracked-files=no"})
           .empty();
  return "At commit " + Commit +
         (IsEdited ? ", with changes that are not committed." : ".");
}

void printHtml(llvm::raw_ostream &Out, const Request &Asked,
               const Analysis &Done, const std::optional<FixTotals> &Fixed) {
  std::string Data;
  llvm::raw_string_ostream Stream(Data);
  llvm::json::OStream Json(Stream);
  Json.object([&] {
    Json.attribute("written", Fixed && Fixed->writes());
    Json.attribute("version", utf8(versionOf(Done)));
    Json.attributeObject("checks", [&] {
      for (const CheckEntry &Entry : AllChecks)
        Json.attribute(Entry.Name, checkSummary(Entry.Name));
    });
    Json.attributeArray("files", [&] {
      for (const CheckedFile &File : Fixed ? Fixed->Before : Done.Files) {
        llvm::ArrayRef<Edit> Applied;
        if (Fixed && Fixed->Edits.count(File.Path) != 0)
          Applied = Fixed->Edits.at(File.Path);
        if (File.Result.Calls > 0)
          Json.object([&] { printFile(Json, File, Applied, Asked.Unsafe); });
      }
    });
  });
  // With no `<` in it, the data cannot end its element. The page's script shows
  // it as text only.
  const std::string Inert = llvm::join(llvm::split(Data, '<'), "\\u003c");
  StringRef Page = resource("report.html");
  for (const auto &[Mark, Text] :
       {std::pair<StringRef, StringRef>{"@STYLE@", resource("report.css")},
        {"@DATA@", Inert},
        {"@SCRIPT@", resource("report.js")}}) {
    const auto [Before, After] = Page.split(Mark);
    Out << Before << Text;
    Page = After;
  }
  Out << Page;
}

} // namespace paddle_tidy
