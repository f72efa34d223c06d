#include "tool/analysis/FileResult.h"

#include "tool/model/BreachEncoding.h"

namespace paddle_tidy {

static void encodeEdits(Encoder &Out, llvm::ArrayRef<Edit> Edits) {
  Out.number(Edits.size());
  for (const Edit &Each : Edits) {
    Out.number(Each.Bytes.Begin);
    Out.number(Each.Bytes.End);
    Out.text(Each.Text);
  }
}

void encodeFinding(Encoder &Out, const Finding &Found) {
  Out.text(Found.Check);
  Out.number(Found.Bytes.Begin);
  Out.number(Found.Bytes.End);
  Out.text(Found.Message);
  Out.number(Found.FaultOffset);
  Out.number(static_cast<size_t>(Found.Severity));
  Out.text(Found.Hashes.Condition);
  Out.text(Found.Hashes.Essence);
  const Fix &Remedy = Found.Remedy;
  Out.number(static_cast<size_t>(Remedy.kind()));
  Out.text(Remedy.reason());
  Out.text(Remedy.remark());
  Out.number(Remedy.needsRecheck());
  encodeEdits(Out, Remedy.edits());
  Out.number(Remedy.options().size());
  for (const Option &Each : Remedy.options()) {
    Out.text(Each.Outcome);
    encodeEdits(Out, Each.Edits);
  }
  Out.text(Found.Clue);
  Out.text(Found.Said);
}

std::string FileResult::encode() const {
  Encoder Out;
  Out.number(Calls);
  Out.number(CallsInDoubt);
  Out.number(CallsWithFacts);
  Out.number(FunctionsUnread);
  for (const Finding &Found : Findings) {
    encodeFinding(Out, Found);
    Out.number(Found.Trail.size());
    for (const Note &Each : Found.Trail) {
      Out.text(Each.Message);
      Out.text(Each.Path);
      Out.number(Each.Line);
      Out.number(Each.Column);
    }
    Out.text(Found.Operator);
    model::encode(Out, Found.Witness);
    Out.number(Found.Causes.size());
    for (const auto &[Operator, Argument, Source, File, Use, Stands] :
         Found.Causes) {
      for (const std::string &Text : {Operator, Argument, Source, File})
        Out.text(Text);
      Out.number(Use.Begin);
      Out.number(Use.End);
      Out.number(Stands);
    }
  }
  return std::move(Out.Bytes);
}

static std::vector<Edit> decodeEdits(Decoder &In) {
  std::vector<Edit> Edits;
  for (unsigned Left = In.number(); Left > 0 && !In.failed(); --Left)
    Edits.push_back({{In.number(), In.number()}, In.text().str()});
  return Edits;
}

static Fix decodeFix(Decoder &In) {
  const auto Kind = static_cast<FixKind>(In.number());
  const StringRef Reason = In.text();
  const StringRef Remark = In.text();
  const bool NeedsRecheck = In.number() != 0;
  std::vector<Edit> Edits = decodeEdits(In);
  std::array<Option, 2> Options;
  const size_t Offered = std::min<size_t>(In.number(), Options.size());
  for (size_t I = 0; I < Offered; ++I)
    Options[I] = {In.text().str(), decodeEdits(In)};
  if (Offered > 0)
    return Fix::either(std::move(Options[0]), std::move(Options[1]));
  if (Kind == FixKind::None)
    return Fix::withheld(Reason);
  const Fix Made =
      (Kind == FixKind::Safe ? Fix::safe(std::move(Edits))
                             : Fix::unsafe(std::move(Edits), Reason))
          .withRemark(Remark);
  return NeedsRecheck ? Made.withRecheck() : Made;
}

Finding decodeFinding(Decoder &In) {
  const auto Text = [&] { return In.text().str(); };
  // Braces evaluate in order.
  return {Text(),
          {In.number(), In.number()},
          Text(),
          In.number(),
          static_cast<Level>(In.number()),
          {Text(), Text()},
          decodeFix(In),
          Evidence::File,
          Text(),
          Text()};
}

std::optional<FileResult> FileResult::decode(StringRef Bytes) {
  Decoder In(Bytes);
  FileResult Result{{}, In.number(), In.number(), In.number(), In.number()};
  while (!In.atEnd()) {
    Finding &Found = Result.Findings.emplace_back(decodeFinding(In));
    for (unsigned Left = In.number(); Left > 0 && !In.failed(); --Left)
      Found.Trail.push_back(
          {In.text().str(), In.text().str(), In.number(), In.number()});
    Found.Operator = In.text();
    Found.Witness = model::decodeReproducer(In);
    for (unsigned Left = In.number(); Left > 0 && !In.failed(); --Left)
      Found.Causes.push_back({In.text().str(),
                              In.text().str(),
                              In.text().str(),
                              In.text().str(),
                              {In.number(), In.number()},
                              In.number()});
  }
  return In.failed() ? std::nullopt : std::optional(std::move(Result));
}

} // namespace paddle_tidy
