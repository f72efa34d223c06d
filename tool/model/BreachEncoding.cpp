// Each structure lists its fields once, for writing and for reading.
#include "tool/model/BreachEncoding.h"

#include <cstring>

namespace paddle_tidy::model {

static auto fieldsOf(Spot &At) {
  return std::tie(At.Line, At.Column, At.First, At.Last);
}
static auto fieldsOf(TensorInput &Each) {
  return std::tie(Each.Shape, Each.Type, Each.Contents);
}
static auto fieldsOf(Argument &Each) {
  return std::tie(Each.Tensors, Each.Items);
}
static auto fieldsOf(Replay &Each) {
  return std::tie(Each.Operator, Each.Types, Each.Given, Each.Base,
                  Each.Position, Each.IsLarge);
}
static auto fieldsOf(Reproducer &Call) {
  return std::tie(Call.Callee, Call.Backend, Call.Before, Call.Variables,
                  Call.After, Call.Expected, Call.IsLarge, Call.Arguments,
                  Call.ForModel);
}
static auto fieldsOf(Remedy::Demand &Each) {
  return std::tie(Each.Around, Each.Left, Each.Operator, Each.Right,
                  Each.Format, Each.Shown);
}
static auto fieldsOf(Remedy::Output &Each) {
  return std::tie(Each.Name, Each.Type, Each.MayBeNull);
}
static auto fieldsOf(Remedy &Guard) {
  return std::tie(Guard.Demands, Guard.Empty, Guard.IsInputValid,
                  Guard.IsPositive, Guard.Obstacle, Guard.File, Guard.Before);
}
static auto fieldsOf(Breach::Step &Each) {
  return std::tie(Each.File, Each.At, Each.Function, Each.IsShared);
}
static auto fieldsOf(Breach::Source &From) {
  return std::tie(From.Name, From.IsTensor, From.IsList, From.Part, From.Index,
                  From.IsUnwanted, From.IsUnused);
}
static auto fieldsOf(Breach &Found) {
  return std::tie(Found.What, Found.Operator, Found.Way, Found.Operand,
                  Found.From, Found.Index, Found.Effect, Found.IsFatal,
                  Found.IsOnDevice, Found.Witness, Found.Circumstance,
                  Found.Call, Found.Guard, Found.RefusedAt, Found.LateReturn,
                  Found.Blamed, Found.Arguments);
}
static auto fieldsOf(Dispute &Each) {
  return std::tie(Each.File, Each.Check, Each.Comparison.Begin,
                  Each.Comparison.End, Each.Operator, Each.Passing);
}
static auto fieldsOf(Loss &Each) {
  return std::tie(Each.Operator, Each.File, Each.Line, Each.Why, Each.Subject);
}
static auto fieldsOf(SourceResult &Found) {
  return std::tie(Found.Breaches, Found.Operators, Found.Losses, Found.Answers,
                  Found.Unsettled);
}

static void transfer(Encoder &Out, const std::string &Text) { Out.text(Text); }
static void transfer(Decoder &In, std::string &Text) { Text = In.text(); }
static void transfer(Encoder &Out, const unsigned &Number) {
  Out.number(Number);
}
static void transfer(Decoder &In, unsigned &Number) { Number = In.number(); }
static void transfer(Encoder &Out, const Numbers &List) {
  Out.text({reinterpret_cast<const char *>(List.data()), List.size_in_bytes()});
}
static void transfer(Decoder &In, Numbers &List) {
  const StringRef Bytes = In.text();
  List.resize(Bytes.size() / sizeof(double));
  std::memcpy(List.data(), Bytes.data(), List.size_in_bytes());
}
static bool hasFailed(const Encoder & /*Out*/) { return false; }
static bool hasFailed(const Decoder &In) { return In.failed(); }

template <typename Stream, typename Item>
static void transferAny(Stream &Bytes, std::vector<Item> &List);

template <typename Stream, typename Whole>
static void transferAny(Stream &Bytes, Whole &Any) {
  if constexpr (llvm::is_one_of<Whole, std::string, Numbers>()) {
    transfer(Bytes, Any);
  } else if constexpr (std::is_class_v<Whole>) {
    std::apply([&](auto &...Each) { (transferAny(Bytes, Each), ...); },
               fieldsOf(Any));
  } else {
    auto Number = static_cast<unsigned>(Any);
    transfer(Bytes, Number);
    if constexpr (std::is_same_v<Stream, Decoder>)
      Any = static_cast<Whole>(Number);
  }
}

template <typename Stream, typename Item>
static void transferAny(Stream &Bytes, std::vector<Item> &List) {
  unsigned Size = List.size();
  transfer(Bytes, Size);
  // The bytes that remain bound a damaged size.
  if constexpr (std::is_same_v<Stream, Decoder>)
    List.reserve(std::min<size_t>(Size, Bytes.rest().size()));
  for (unsigned Index = 0; Index < Size && !hasFailed(Bytes); ++Index)
    transferAny(Bytes, Index < List.size() ? List[Index] : List.emplace_back());
}

/// The lists of fields serve reading too, but an Encoder changes none.
template <typename Whole> static void write(Encoder &Out, const Whole &Any) {
  transferAny(Out, const_cast<Whole &>(Any));
}

void encode(Encoder &Out, const Breach &Found) { write(Out, Found); }
void encode(Encoder &Out, const Reproducer &Call) { write(Out, Call); }
void encode(Encoder &Out, const Replay &Witness) { write(Out, Witness); }

Reproducer decodeReproducer(Decoder &In) {
  Reproducer Call;
  transferAny(In, Call);
  return Call;
}

std::string encodeDisputes(std::vector<Dispute> All) {
  Encoder Out;
  transferAny(Out, All);
  return std::move(Out.Bytes);
}

std::vector<Dispute> decodeDisputes(StringRef Bytes) {
  Decoder In(Bytes);
  std::vector<Dispute> All;
  transferAny(In, All);
  return All;
}

std::string encodeResult(SourceResult Found) {
  Encoder Out;
  transferAny(Out, Found);
  return std::move(Out.Bytes);
}

std::optional<SourceResult> decodeResult(StringRef Bytes) {
  Decoder In(Bytes);
  SourceResult Found;
  transferAny(In, Found);
  return In.failed() ? std::nullopt : std::optional(std::move(Found));
}

} // namespace paddle_tidy::model
