#include "tool/FileResult.h"

#include "tool/Encoding.h"

namespace paddle_tidy {

std::string FileResult::encode() const {
  Encoder Out;
  Out.number(Calls);
  Out.number(CallsInDoubt);
  Out.number(CallsWithFacts);
  for (const Finding &Found : Findings) {
    Out.text(Found.Check);
    Out.number(Found.Bytes.Begin);
    Out.number(Found.Bytes.End);
    Out.text(Found.Message);
    Out.text(Found.Fingerprint);
    Out.text(Found.Wording);
    Out.text(Found.Function);
    Out.text(Found.Preceding);
    Out.number(static_cast<size_t>(Found.Fix));
    Out.number(Found.Deferred);
    Out.number(Found.Unsettles);
    Out.number(Found.NeedsIndex);
    Out.number(Found.Notes.size());
    for (const Note &Each : Found.Notes) {
      Out.number(Each.Offset);
      Out.text(Each.Text);
    }
    Out.number(Found.Edits.size());
    for (const Edit &Each : Found.Edits) {
      Out.number(Each.Bytes.Begin);
      Out.number(Each.Bytes.End);
      Out.text(Each.Text);
    }
  }
  return std::move(Out.Bytes);
}

Finding decodeFinding(Decoder &In) {
  Finding Found;
  Found.Check = In.text();
  Found.Bytes = {In.number(), In.number()};
  Found.Message = In.text();
  Found.Fingerprint = In.text();
  Found.Wording = In.text();
  Found.Function = In.text();
  Found.Preceding = In.text();
  Found.Fix = static_cast<FixKind>(In.number());
  Found.Deferred = In.number() != 0;
  Found.Unsettles = In.number() != 0;
  Found.NeedsIndex = In.number() != 0;
  for (unsigned Left = In.number(); Left > 0 && !In.failed(); --Left)
    Found.Notes.push_back({In.number(), In.text().str()});
  for (unsigned Left = In.number(); Left > 0 && !In.failed(); --Left)
    Found.Edits.push_back({{In.number(), In.number()}, In.text().str()});
  return Found;
}

std::optional<FileResult> FileResult::decode(StringRef Bytes) {
  Decoder In(Bytes);
  FileResult Result{{}, In.number(), In.number(), In.number()};
  while (!In.atEnd())
    Result.Findings.push_back(decodeFinding(In));
  return In.failed() ? std::nullopt : std::optional(std::move(Result));
}

} // namespace paddle_tidy
