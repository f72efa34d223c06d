#include "checks/engine/Registry.h"
#include "tool/report/CodeScanning.h"
#include "tool/report/Report.h"
#include "tool/support/Encoding.h"
#include "tool/support/Escapes.h"
#include "tool/support/Lines.h"
#include "tool/support/Paths.h"
#include "tool/support/Resources.h"
#include "llvm/ADT/StringMap.h"

namespace paddle_tidy {

using llvm::json::Array;
using llvm::json::Object;

/// In SARIF, brackets make links and braces make placeholders.
static Object message(StringRef Text) {
  std::string Escaped;
  for (const char Byte : backslashed(utf8(Text), "\\[]"))
    Escaped.append(Byte == '{' || Byte == '}' ? 2 : 1, Byte);
  return Object{{"text", Escaped}};
}

static Array rules() {
  Array Rules;
  for (const CheckEntry &Entry : AllChecks) {
    const std::string Page = withoutRelativeLinks(checkPage(Entry.Name));
    const std::string Summary = withoutRelativeLinks(checkSummary(Entry.Name));
    Rules.push_back(
        Object{{"id", Entry.Name},
               {"shortDescription", Object{{"text", Summary}}},
               {"fullDescription", Object{{"text", Summary}}},
               {"help", Object{{"text", Page}, {"markdown", Page}}},
               {"defaultConfiguration",
                Object{{"enabled", Entry.OnByDefault}, {"level", "warning"}}}});
  }
  return Rules;
}

static std::string uriOf(StringRef Path) {
  return percentEncoded(displayPath(Path), [](char Byte) {
    return !llvm::isAlnum(Byte) && !StringRef("/._-~").contains(Byte);
  });
}

/// It has no column, as ours count bytes and SARIF's do not.
static Object locationOf(const Note &Said) {
  return Object{{"physicalLocation",
                 Object{{"artifactLocation", Object{{"uri", uriOf(Said.Path)}}},
                        {"region", Object{{"startLine", Said.Line}}}}}};
}

namespace {

class FileResults {
public:
  explicit FileResults(const CheckedFile &File)
      : File(File), Text(File.Text), LineHashes(lineHashes(File.Text)),
        Uri(uriOf(File.Path)) {}

  Object result(const Finding &Found) {
    // Equal faults of one file are told apart by their order.
    const std::string Fault = Found.Hashes.fingerprint();
    const std::string Fingerprint =
        digestOf(Fault + Uri + std::to_string(Seen[Fault]++));
    Array Related;
    for (const Note &Each : Found.notes()) {
      Object Location = Each.Path.empty()
                            ? location({Found.FaultOffset, Found.FaultOffset})
                            : locationOf(Each);
      Location["id"] = Related.size();
      Location["message"] = message(Each.Message);
      Related.push_back(std::move(Location));
    }
    Object Result{{"ruleId", Found.Check},
                  {"level", Found.Severity == Level::Style
                                ? "note"
                                : nameOf(Found.Severity)},
                  {"message", message(Found.Message)},
                  {"locations", Array{location(Found.Bytes)}},
                  {"relatedLocations", std::move(Related)},
                  {"partialFingerprints",
                   Object{{"paddleTidy/v1", Fingerprint},
                          {"primaryLocationLineHash",
                           LineHashes[Text.lineOf(Found.Bytes.Begin)]}}}};
    Array Fixes;
    addFix(Fixes, editsToShow(File.Result.Findings, Found),
           Found.Remedy.kind() == FixKind::Safe
               ? "A safe fix for this call."
               : "An unsafe fix for this call.");
    for (const Option &Each : Found.Remedy.options())
      addFix(Fixes, Each.Edits, "One repair: " + Each.Outcome + ".");
    if (!Fixes.empty())
      Result["fixes"] = std::move(Fixes);
    return Result;
  }

private:
  void addFix(Array &Fixes, llvm::ArrayRef<Edit> Edits,
              const std::string &Description) const {
    Array Replacements;
    for (const Edit &Each : Edits) {
      // JSON cannot hold a replacement in another encoding.
      if (!llvm::json::isUTF8(Each.Text))
        return;
      Replacements.push_back(
          Object{{"deletedRegion", region(Each.Bytes)},
                 {"insertedContent", Object{{"text", Each.Text}}}});
    }
    if (!Replacements.empty())
      Fixes.push_back(
          Object{{"description", message(Description)},
                 {"artifactChanges",
                  Array{Object{{"artifactLocation", Object{{"uri", Uri}}},
                               {"replacements", std::move(Replacements)}}}}});
  }

  Object location(ByteRange Bytes) const {
    return Object{
        {"physicalLocation", Object{{"artifactLocation", Object{{"uri", Uri}}},
                                    {"region", region(Bytes)}}}};
  }

  Object region(ByteRange Bytes) const {
    return Object{{"startLine", Text.positionOf(Bytes.Begin).Line},
                  {"startColumn", column(Bytes.Begin)},
                  {"endLine", Text.positionOf(Bytes.End).Line},
                  {"endColumn", column(Bytes.End)}};
  }

  size_t column(unsigned Offset) const {
    StringRef Before = File.Text.slice(Text.start(Text.lineOf(Offset)), Offset);
    Before.consume_front("\xEF\xBB\xBF");
    return 1 + countCharacters(Before);
  }

  const CheckedFile &File;
  Lines Text;
  std::vector<std::string> LineHashes;
  std::string Uri;
  llvm::StringMap<unsigned> Seen;
};

} // namespace

void printSarif(llvm::raw_ostream &Out, const Analysis &Done) {
  Array Results;
  for (const CheckedFile &File : Done.Files) {
    if (File.Result.Findings.empty())
      continue;
    FileResults InFile(File);
    for (const Finding &Found : File.Result.Findings)
      Results.push_back(InFile.result(Found));
  }
  const size_t Count = Results.size();
  Object Run{
      {"tool", Object{{"driver", Object{{"name", "paddle-tidy"},
                                        {"version", PADDLE_TIDY_VERSION},
                                        {"rules", rules()}}}}},
      {"invocations", Array{Object{{"executionSuccessful", !Done.Incomplete}}}},
      {"columnKind", "unicodeCodePoints"},
      {"results", std::move(Results)}};
  Array Runs;
  Runs.push_back(std::move(Run));
  Object Log{{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/"
                         "errata01/os/schemas/sarif-schema-2.1.0.json"},
             {"version", "2.1.0"}};
  Log["runs"] = std::move(Runs);
  std::string Text;
  llvm::raw_string_ostream Stream(Text);
  llvm::json::OStream(Stream, 2).value(std::move(Log));
  Out << Text << '\n';
  Out.flush();
  warnOfLimits(Count, Text);
}

} // namespace paddle_tidy
