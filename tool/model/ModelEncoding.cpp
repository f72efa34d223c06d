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

} // namespace paddle_tidy::model
