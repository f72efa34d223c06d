#include "tool/model/ModelEncoding.h"

#include "tool/support/Encoding.h"

namespace paddle_tidy::model {

static void encode(Encoder &Out, Spot At) {
  for (const unsigned Number : {At.Line, At.Column, At.First, At.Last})
    Out.number(Number);
}

static Spot decodeSpot(Decoder &In) {
  // Braces evaluate in order.
  return {In.number(), In.number(), In.number(), In.number()};
}

static void encode(Encoder &Out, const Node &Code) {
  const auto Bits = static_cast<uint64_t>(Code.Number);
  for (const size_t Number :
       {static_cast<size_t>(Code.What), size_t{Code.Flags}, Bits >> 32,
        Bits & UINT32_MAX, Code.Parts.size()})
    Out.number(Number);
  encode(Out, Code.At);
  Out.text(Code.Text.text());
  for (const Node &Part : Code.Parts)
    encode(Out, Part);
}

static Node decodeNode(Decoder &In) {
  Node Code;
  Code.What = static_cast<Op>(In.number());
  Code.Flags = In.number();
  const uint64_t High = In.number();
  Code.Number = static_cast<int64_t>(High << 32 | In.number());
  const size_t Count = In.number();
  Code.At = decodeSpot(In);
  Code.Text = Symbol(In.text());
  while (Code.Parts.size() < Count && !In.failed())
    Code.Parts.push_back(decodeNode(In));
  return Code;
}

std::string encodeUnit(const Unit &Lowered) {
  Encoder Out;
  Out.number(Lowered.size());
  for (const Definition &Each : Lowered) {
    Out.number(static_cast<size_t>(Each.What));
    Out.text(Each.Name.text());
    encode(Out, Each.Owner);
    encode(Out, Each.Code);
    Out.number(Each.Slots);
    Out.text(Each.File.text());
    Out.number(Each.IsPrivateToFile);
    Out.number(Each.Mentions.size());
    for (const Mention &Used : Each.Mentions) {
      Out.text(Used.Name.text());
      Out.text(Used.File.text());
    }
  }
  return std::move(Out.Bytes);
}

std::optional<Unit> decodeUnit(StringRef Bytes) {
  Decoder In(Bytes);
  Unit Lowered;
  for (const size_t Count = In.number();
       Lowered.size() < Count && !In.failed();) {
    Definition &New = Lowered.emplace_back();
    New.What = static_cast<Definition::Kind>(In.number());
    New.Name = Symbol(In.text());
    New.Owner = decodeNode(In);
    New.Code = decodeNode(In);
    New.Slots = In.number();
    New.File = Symbol(In.text());
    New.IsPrivateToFile = In.number() != 0;
    for (const size_t Used = In.number();
         New.Mentions.size() < Used && !In.failed();)
      New.Mentions.push_back({Symbol(In.text()), Symbol(In.text())});
  }
  return In.failed() ? std::nullopt : std::optional(std::move(Lowered));
}

void encode(Encoder &Out, const Breach &Found) {
  Out.number(static_cast<size_t>(Found.What));
  Out.text(Found.Operator);
  Out.number(Found.Way.size());
  for (const Breach::Step &Each : Found.Way) {
    Out.text(Each.File);
    encode(Out, Each.At);
    Out.text(Each.Function);
    Out.number(Each.IsShared);
  }
  encode(Out, Found.Operand);
  Out.text(Found.From.Name);
  for (const size_t Number : std::initializer_list<size_t>{
           Found.From.IsTensor, Found.From.IsList,
           static_cast<size_t>(Found.From.Part), Found.From.Index,
           static_cast<unsigned>(Found.Index), Found.Blamed.size()})
    Out.number(Number);
  for (const unsigned Position : Found.Blamed)
    Out.number(Position);
  Out.text(Found.Witness);
  Out.text(Found.Arguments);
}

static Breach decodeBreach(Decoder &In) {
  Breach Found;
  Found.What = static_cast<Need>(In.number());
  Found.Operator = In.text();
  for (unsigned Left = In.number(); Left > 0 && !In.failed(); --Left)
    Found.Way.push_back(
        {In.text().str(), decodeSpot(In), In.text().str(), In.number() != 0});
  Found.Operand = decodeSpot(In);
  Found.From = {In.text().str(), In.number() != 0, In.number() != 0,
                static_cast<Path::Part>(In.number()), In.number()};
  Found.Index = In.number();
  for (unsigned Left = In.number(); Left > 0 && !In.failed(); --Left)
    Found.Blamed.push_back(In.number());
  Found.Witness = In.text();
  Found.Arguments = In.text();
  return Found;
}

std::string encodeResult(const SourceResult &Found) {
  Encoder Out;
  Out.number(Found.Operators.size());
  for (const std::string &Name : Found.Operators)
    Out.text(Name);
  Out.number(Found.Losses.size());
  for (const Loss &Each : Found.Losses) {
    Out.text(Each.Operator);
    Out.text(Each.File);
    Out.number(Each.Line);
  }
  for (const Breach &Each : Found.Breaches)
    encode(Out, Each);
  return std::move(Out.Bytes);
}

std::optional<SourceResult> decodeResult(StringRef Bytes) {
  Decoder In(Bytes);
  SourceResult Found;
  for (unsigned Left = In.number(); Left > 0 && !In.failed(); --Left)
    Found.Operators.push_back(In.text().str());
  for (unsigned Left = In.number(); Left > 0 && !In.failed(); --Left)
    Found.Losses.push_back({In.text().str(), In.text().str(), In.number()});
  while (!In.atEnd())
    Found.Breaches.push_back(decodeBreach(In));
  return In.failed() ? std::nullopt : std::optional(std::move(Found));
}

} // namespace paddle_tidy::model
