#include "matchers/search/Script.h"
#include "matchers/syntax/FileKinds.h"
#include "matchers/syntax/Outline.h"
#include "tool/gate/Parts.h"
#include "tool/report/ModelWords.h"
#include "tool/report/Report.h"
#include "tool/support/Escapes.h"
#include "tool/support/Lines.h"
#include "tool/support/Paths.h"

namespace paddle_tidy {

/// JSON cannot hold a replacement in another encoding, so such a fix has none.
static void printEdits(llvm::json::OStream &Json, llvm::ArrayRef<Edit> Edits) {
  const bool IsText = llvm::all_of(
      Edits, [](const Edit &Each) { return llvm::json::isUTF8(Each.Text); });
  Json.attributeArray("edits", [&] {
    for (const Edit &Each : IsText ? Edits : llvm::ArrayRef<Edit>())
      Json.object([&] {
        Json.attribute("offset", Each.Bytes.Begin);
        Json.attribute("length", Each.Bytes.End - Each.Bytes.Begin);
        Json.attribute("text", Each.Text);
      });
  });
}

/// One for each finding. It is empty outside any function.
static std::vector<std::string> functionsOf(const CheckedFile &File) {
  std::vector<std::string> Names;
  if (isPython(File.Path)) {
    const gate::NamedRanges Functions = gate::pythonFunctionsOf(File.Text);
    for (const Finding &Found : File.Result.Findings) {
      const auto Holder =
          llvm::partition_point(Functions, [&](const auto &Each) {
            return Each.second.End <= Found.Bytes.Begin;
          });
      const bool IsInside = Holder != Functions.end() &&
                            Holder->second.contains(Found.Bytes.Begin);
      Names.emplace_back(IsInside ? StringRef(Holder->first).rsplit('.').second
                                  : "");
    }
    return Names;
  }
  const Tokens Source(File.Text);
  const Directives Preprocessing(Source);
  const Outline Nesting(Source, Preprocessing);
  for (const Finding &Found : File.Result.Findings) {
    const Scope *Function =
        Nesting.function(Source.firstAfter(Found.Bytes.Begin) - 1);
    Names.emplace_back(Function ? functionName(Source, *Function) : "");
  }
  return Names;
}

static void printFinding(llvm::json::OStream &Json, StringRef Path,
                         const Lines &Text, const Finding &Found,
                         StringRef Function) {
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
  Json.attribute("function", Function.empty()
                                 ? llvm::json::Value(nullptr)
                                 : llvm::json::Value(utf8(Function)));
  Json.attribute("fix", nameOf(Found.Remedy.kind()));
  printEdits(Json, Found.Remedy.edits());
  if (!Found.Remedy.options().empty())
    Json.attributeArray("repairs", [&] {
      for (const Option &Each : Found.Remedy.options())
        Json.object([&] {
          Json.attribute("outcome", utf8(Each.Outcome));
          printEdits(Json, Each.Edits);
        });
    });
  if (!Found.Operator.empty()) {
    Json.attribute("operator", utf8(Found.Operator));
    Json.attributeObject("witness", [&] {
      Json.attribute("backend", Found.Witness.Backend);
      const std::string Script = model::scriptOf(Found.Witness);
      Json.attribute("python", Script.empty() ? llvm::json::Value(nullptr)
                                              : llvm::json::Value(Script));
      Json.attributeBegin("arguments");
      Json.rawValue(Found.Witness.Arguments);
      Json.attributeEnd();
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
        const std::vector<std::string> Functions = functionsOf(File);
        for (size_t I = 0; I < Functions.size(); ++I)
          Json.object([&] {
            printFinding(Json, Path, Text, File.Result.Findings[I],
                         Functions[I]);
          });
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
