#include "tool/server/Diagnosis.h"

#include "tool/analysis/QuotedMessages.h"
#include "tool/fix/Preview.h"
#include "tool/fix/Revision.h"
#include "tool/fix/Suppression.h"
#include "tool/support/Escapes.h"
#include "tool/support/Lines.h"

namespace paddle_tidy::server {

using llvm::json::Array;
using llvm::json::Object;

static std::string uriOf(StringRef Path) {
  return "file://" + percentEncoded(Path, [](char Byte) {
           return !llvm::isAlnum(Byte) && !StringRef("/._-~").contains(Byte);
         });
}

namespace {
class Translator {
public:
  Translator(const CheckedFile &File, StringRef Uri)
      : File(File), Text(File.Text), Uri(Uri) {}

  Object diagnostic(const Finding &Found) const {
    Array Related;
    for (const Note &Each : Found.notes()) {
      // Another file's text is not at hand, so such a note has only its line.
      const Object LineStart{{"line", std::max(Each.Line, 1U) - 1},
                             {"character", 0}};
      Object Location =
          Each.Path.empty()
              ? Object{{"uri", Uri},
                       {"range", range({Found.FaultOffset, Found.FaultOffset})}}
              : Object{{"uri", uriOf(Each.Path)},
                       {"range", Object{{"start", Object(LineStart)},
                                        {"end", Object(LineStart)}}}};
      Related.push_back(Object{{"location", std::move(Location)},
                               {"message", utf8(Each.Message)}});
    }
    // The protocol numbers an error, a warning and information from 1.
    return Object{{"range", range(Found.Bytes)},
                  {"severity", 1 + static_cast<int>(Found.Severity)},
                  {"code", Found.Check},
                  {"source", "paddle-tidy"},
                  {"message", utf8(Found.Message)},
                  {"relatedInformation", std::move(Related)}};
  }

  Object action(const std::string &Title, StringRef Kind,
                llvm::ArrayRef<Edit> Edits) const {
    Array Changes;
    for (const Edit &Each : Edits)
      Changes.push_back(
          Object{{"range", range(Each.Bytes)}, {"newText", utf8(Each.Text)}});
    return Object{
        {"title", utf8(Title)},
        {"kind", Kind.str()},
        {"edit", Object{{"changes", Object{{Uri, std::move(Changes)}}}}}};
  }

  void addActions(const Finding &Found, Array &All) const {
    const auto Add = [&](const std::string &Title, llvm::ArrayRef<Edit> Edits,
                         bool IsPreferred) {
      Object New = action(Title, "quickfix", Edits);
      New["diagnostics"] = Array{diagnostic(Found)};
      New["isPreferred"] = IsPreferred;
      All.push_back(std::move(New));
    };
    const bool IsSafe = Found.Remedy.kind() == FixKind::Safe;
    if (!editsToShow(File.Result.Findings, Found).empty())
      Add((IsSafe ? "Fix " : "Fix (unsafe) ") + Found.Check,
          Found.Remedy.edits(), IsSafe);
    for (const Option &Each : Found.Remedy.options())
      Add("Repair (unsafe): " + Each.Outcome, Each.Edits, false);
    if (const std::optional<Edit> Comment =
            suppressionAt(File, Found.Bytes.Begin, StringRef(Found.Check)))
      Add("Suppress " + Found.Check + " here", *Comment, false);
  }

private:
  /// Its column counts the units of UTF-16.
  Object position(unsigned Offset) const {
    const bool IsPastLastLine =
        Offset == File.Text.size() && File.Text.back() == '\n';
    const unsigned Line = IsPastLastLine ? Text.size() : Text.lineOf(Offset);
    unsigned Column = 0;
    for (const unsigned char Byte : File.Text.slice(Text.start(Line), Offset))
      Column += ((Byte & 0xC0) != 0x80) + (Byte >= 0xF0);
    return Object{{"line", Line}, {"character", Column}};
  }

  Object range(ByteRange Bytes) const {
    return Object{{"start", position(Bytes.Begin)},
                  {"end", position(Bytes.End)}};
  }

  const CheckedFile &File;
  const Lines Text;
  const std::string Uri;
};
} // namespace

/// Nobody has named the file, so one that is excluded or generated is skipped.
static llvm::Expected<Analysis> analyzeBuffer(const Request &Asked,
                                              const Subject &Buffer) {
  return analyze(Asked, {{Buffer.Path}, Buffer.Texts, NamedByUser()});
}

llvm::Expected<Array> diagnose(const Request &Asked, const Subject &Buffer) {
  llvm::Expected<Analysis> Done = analyzeBuffer(Asked, Buffer);
  if (!Done)
    return Done.takeError();
  Array All;
  for (const CheckedFile &File : Done->Files) {
    const Translator Words(File, Buffer.Uri);
    for (const Finding &Found : File.Result.Findings)
      All.push_back(Words.diagnostic(Found));
  }
  return All;
}

llvm::Expected<Array> actionsFor(const Request &Asked, const Subject &Buffer) {
  llvm::Expected<Analysis> Done = analyzeBuffer(Asked, Buffer);
  if (!Done)
    return Done.takeError();
  spareQuotedMessages(Asked, *Done);
  // No safe fix needs the model.
  Request ForSafeFixes = Asked;
  ForSafeFixes.Model = ModelUse::Nothing;
  llvm::Expected<std::vector<Revision>> Whole = revise(ForSafeFixes, *Done);
  if (!Whole)
    return Whole.takeError();
  if (llvm::Error Wrong = completeFixes(Asked, *Done))
    return Wrong;
  Array All;
  for (const CheckedFile &File : Done->Files) {
    const Translator Words(File, Buffer.Uri);
    for (const Finding &Found : File.Result.Findings)
      Words.addActions(Found, All);
    for (const Revision &Fixed : *Whole)
      All.push_back(Words.action("Apply all safe fixes of paddle-tidy",
                                 "source.fixAll.paddle-tidy", Fixed.Edits));
  }
  return All;
}

} // namespace paddle_tidy::server
