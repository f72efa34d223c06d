#include "matchers/search/Script.h"
#include "tool/report/ModelWords.h"
#include "tool/report/Report.h"
#include "tool/support/Escapes.h"
#include "tool/support/Lines.h"
#include "tool/support/Paths.h"

namespace paddle_tidy {

static void printFinding(llvm::json::OStream &Json, StringRef Path,
                         const Lines &Text, const Finding &Found) {
  const auto Place = [&](unsigned Offset) {
    const Position At = Text.positionOf(Offset);
    Json.attribute("line", At.Line);
    Json.attribute("column", At.Column);
  };
  Json.attribute("check", Found.Check);
  Json.attribute("level", nameOf(Found.Severity));
  Json.attribute("path", Path);
  Place(Found.Bytes.Begin);
  Json.attribute("end_line", Text.positionOf(Found.Bytes.End - 1).Line);
  Json.attribute("message", utf8(Found.Message));
  Json.attribute("fix", nameOf(Found.Remedy.kind()));
  if (!Found.Remedy.options().empty())
    Json.attributeArray("repairs", [&] {
      for (const Option &Each : Found.Remedy.options())
        Json.object([&] {
          Json.attribute("outcome", utf8(Each.Outcome));
          Json.attributeArray("edits", [&] {
            for (const Edit &One : Each.Edits)
              Json.value(llvm::json::Object{
                  {"offset", One.Bytes.Begin},
                  {"length", One.Bytes.End - One.Bytes.Begin},
                  {"text", utf8(One.Text)}});
          });
        });
    });
  if (!Found.Operator.empty()) {
    Json.attribute("operator", utf8(Found.Operator));
    Json.attributeObject("witness", [&] {
      Json.attribute("backend", Found.Witness.Backend);
      const std::string Script = model::scriptOf(Found.Witness);
      Json.attribute("python", Script.empty() ? llvm::json::Value(nullptr)
                                              : llvm::json::Value(Script));
    });
  }
  Json.attributeArray("notes", [&] {
    for (const Note &Each : Found.notes())
      Json.object([&] {
        if (Each.Path.empty()) {
          Json.attribute("path", Path);
          Place(Found.FaultOffset);
        } else {
          Json.attribute("path", utf8(displayPath(Each.Path)));
          Json.attribute("line", Each.Line);
          Json.attribute("column", Each.Column);
        }
        Json.attribute("message", utf8(Each.Message));
      });
  });
}

void printJson(llvm::raw_ostream &Out, const Analysis &Done,
               const std::optional<FixTotals> &Fixed) {
  const Totals Counts(Done.Files);
  llvm::json::OStream Json(Out, 2);
  Json.object([&] {
    Json.attributeArray("findings", [&] {
      for (const CheckedFile &File : Done.Files) {
        if (File.Result.Findings.empty())
          continue;
        const Lines Text(File.Text);
        const std::string Path = utf8(displayPath(File.Path));
        for (const Finding &Found : File.Result.Findings)
          Json.object([&] { printFinding(Json, Path, Text, Found); });
      }
    });
    Json.attributeObject("summary", [&] {
      Json.attribute("calls", Counts.Calls);
      Json.attribute("calls_with_full_facts", Counts.CallsWithFacts);
      Json.attribute("calls_read_as_text",
                     Counts.Calls - Counts.CallsWithFacts);
      Json.attributeObject("levels", [&] {
        for (const Level Each : AllLevels)
          Json.attribute(nameOf(Each), Counts.of(Each).Findings);
      });
      Json.attribute("operators_run", Done.Operators);
      Json.attributeArray("operators_not_followed", [&] {
        for (const model::Loss &Each : Done.Losses)
          Json.object([&] {
            Json.attribute("operator", utf8(Each.Operator));
            Json.attribute("path", utf8(displayPath(joinPath(workingDirectory(),
                                                             Each.File))));
            Json.attribute("line", Each.Line);
            Json.attribute("reason",
                           utf8(model::describe(model::Event{
                               Each.Why, {}, model::Symbol(Each.Subject)})));
          });
      });
      if (!Done.Compared.empty())
        Json.attribute("compared", utf8(Done.Compared));
      if (Fixed && Fixed->Unverified)
        Json.attribute("sources_not_verified", *Fixed->Unverified);
      if (Fixed && Fixed->Series)
        Json.attribute("patches", *Fixed->Series);
      if (Fixed && Fixed->writes()) {
        Json.attribute("findings_fixed", Fixed->Findings);
        Json.attribute("files_changed", Fixed->Edits.size());
      }
    });
    if (Fixed && Fixed->Patch)
      Json.attribute("diff", utf8(*Fixed->Patch));
  });
  Out << '\n';
}

} // namespace paddle_tidy
