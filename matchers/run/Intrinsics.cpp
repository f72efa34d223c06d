#include "matchers/run/Machine.h"

#include <cmath>

namespace paddle_tidy::model {

using Kind = Value::Kind;

namespace {
/// What `library/intrinsics.h` declares, and C++ cannot say.
enum class Intrinsic : std::uint8_t {
  Abort,
  ThrowStandard,
  ThrowOutOfRange,
  Forward,
  IsKnown,
  IsList,
  Forget,
  NewArray,
  Allocate,
  BytesAt,
  ItemBytes,
  TypeBytes,
  Product,
  DataTypeOf,
  UnsetSize,
  KeepMemory,
  JudgeExtents,
  Device,
  Floor,
  Ceil,
  Round,
  Sqrt,
  Pow,
};
} // namespace

static std::optional<Intrinsic> intrinsicNamed(Symbol Name) {
  static const auto Table = [] {
    const std::pair<StringRef, Intrinsic> Names[] = {
        {"std::abort", Intrinsic::Abort},
        {"std::exit", Intrinsic::Abort},
        {"throwStandard", Intrinsic::ThrowStandard},
        {"throwOutOfRange", Intrinsic::ThrowOutOfRange},
        {"std::move", Intrinsic::Forward},
        {"std::forward", Intrinsic::Forward},
        {"std::__builtin_expect", Intrinsic::Forward},
        {"isKnown", Intrinsic::IsKnown},
        {"isList", Intrinsic::IsList},
        {"forget", Intrinsic::Forget},
        {"newArray", Intrinsic::NewArray},
        {"allocate", Intrinsic::Allocate},
        {"bytesAt", Intrinsic::BytesAt},
        {"itemBytes", Intrinsic::ItemBytes},
        {"typeBytes", Intrinsic::TypeBytes},
        {"productOf", Intrinsic::Product},
        {"dataTypeOf", Intrinsic::DataTypeOf},
        {"unsetSize", Intrinsic::UnsetSize},
        {"judgeExtents", Intrinsic::JudgeExtents},
        {"keepMemory", Intrinsic::KeepMemory},
        {"device", Intrinsic::Device},
        {"std::floor", Intrinsic::Floor},
        {"std::ceil", Intrinsic::Ceil},
        {"std::round", Intrinsic::Round},
        {"std::sqrt", Intrinsic::Sqrt},
        {"std::pow", Intrinsic::Pow}};
    llvm::DenseMap<const void *, Intrinsic> ByName;
    for (const auto &[Text, Which] : Names)
      ByName[Symbol(Text).key()] = Which;
    return ByName;
  }();
  const auto Found = Table.find(Name.key());
  return Found == Table.end() ? std::nullopt : std::optional(Found->second);
}

static double computed(Intrinsic Which, double First, double Second) {
  switch (Which) {
  case Intrinsic::Floor:
    return std::floor(First);
  case Intrinsic::Ceil:
    return std::ceil(First);
  case Intrinsic::Round:
    return std::round(First);
  case Intrinsic::Sqrt:
    return std::sqrt(First);
  default:
    return std::pow(First, Second);
  }
}

/// Zero if it is not known.
int64_t Machine::bytesOf(const Type *Of) {
  static const Symbol Complex("paddle::complex");
  if (Of && Of == Types.itemOf(DataType::Float16))
    return 2;
  if (Of && Of->Name == Complex)
    return 2 * bytesOf(Of->Arguments.front());
  return Of && Of->isNumber() ? Of->Number : 0;
}

Value Machine::productOf(const Value &Shape) {
  if (!isList(Shape) || Shape.Held->IsForgotten)
    return Value::of(Kind::Unknown, Types.Long);
  const Block &Extents = *Shape.Held;
  Value All =
      integer(Extents.Size != -1, Types.Long, Extents.SizeFrom.joined({}));
  for (int64_t Index = 0; Index < Extents.Size; ++Index)
    All = onNumbers(Operator::Multiply, All,
                    load(Value::referenceTo(Shape.Held, Index)));
  return All;
}

std::optional<Value> Machine::intrinsic(Symbol Name,
                                        llvm::ArrayRef<const Type *> Explicit,
                                        llvm::ArrayRef<Value> Arguments) {
  /// Real memory of this many items would take long to fill, or could not be
  /// had.
  constexpr int64_t MostAllocated = int64_t{1} << 26;
  const std::optional<Intrinsic> Which = intrinsicNamed(Name);
  if (!Which || (*Which == Intrinsic::Forward && Arguments.size() > 2))
    return std::nullopt;
  if (*Which == Intrinsic::Forward)
    return Arguments.empty() ? Value() : Arguments[0];
  const Value First = Arguments.empty() ? Value() : load(Arguments.front());
  const Value Last = Arguments.empty() ? Value() : load(Arguments.back());
  const Type *Given = Explicit.empty() ? nullptr : Explicit[0];
  const auto Count = [&](int64_t Number, bool IsKnown) {
    return IsKnown ? integer(Number, Types.Long)
                   : Value::of(Kind::Unknown, Types.Long);
  };
  switch (*Which) {
  case Intrinsic::Abort:
    report(Event::Kind::Abort);
    return Value();
  case Intrinsic::ThrowStandard:
  case Intrinsic::ThrowOutOfRange:
    report(Event::Kind::StrayException,
           First.From.joined(Last.From).Parameters);
    if (Result.End)
      Result.End->IsInList = *Which == Intrinsic::ThrowOutOfRange;
    return Value();
  case Intrinsic::IsKnown:
    return integer(First.isKnown() && (!First.is(Kind::Pointer) ||
                                       First.Number != Value::Anywhere),
                   Types.Bool);
  case Intrinsic::IsList:
    return integer(isList(First) && !First.Held->IsForgotten, Types.Bool);
  case Intrinsic::Forget:
    forgetThrough(First);
    return Value();
  case Intrinsic::Allocate:
    Given = First.is(Kind::Integer)
                ? Types.itemOf(static_cast<DataType>(First.Number))
                : nullptr;
    [[fallthrough]];
  case Intrinsic::NewArray: {
    if (Last.is(Kind::Integer) && Last.Number > MostAllocated && !Run.IsLarge)
      report(Event::Kind::TooLarge, Last.From.Parameters);
    if (!Last.is(Kind::Integer))
      return Value();
    const Value New = buffer(Given, Last.Number);
    New.Held->SizeFrom = Last.From.joined({});
    return New;
  }
  case Intrinsic::BytesAt:
    return First.is(Kind::Pointer) && First.Held &&
                   bytesOf(First.Held->Item) != 0
               ? Count(First.Held->Size * bytesOf(First.Held->Item), true)
               : Count(0, First.is(Kind::Pointer) && !First.Held);
  case Intrinsic::ItemBytes: {
    const int64_t Bytes =
        First.is(Kind::Pointer) && First.Held
            ? bytesOf(First.Held->Item ? First.Held->Item
                                       : load(dereference(First)).Of)
            : 0;
    return Count(Bytes, Bytes != 0);
  }
  case Intrinsic::TypeBytes: {
    // By the numbers of DataType, from UNDEFINED to BFLOAT16.
    static constexpr std::array<int64_t, 17> Bytes{0, 1, 1, 1, 2,  2,  4, 4, 8,
                                                   8, 4, 8, 8, 16, 48, 2, 2};
    const bool IsListed = First.is(Kind::Integer) &&
                          static_cast<uint64_t>(First.Number) < Bytes.size();
    return Count(IsListed ? Bytes[First.Number] : 0, IsListed);
  }
  case Intrinsic::Product:
    return productOf(First);
  case Intrinsic::DataTypeOf:
    return Types.dataTypeOf(Given) == DataType::Undefined
               ? Value::of(Kind::Unknown, Types.Int)
               : integer(static_cast<int64_t>(Types.dataTypeOf(Given)),
                         Types.Int);
  case Intrinsic::Device:
    return integer(Run.Device, Types.Int);
  case Intrinsic::JudgeExtents:
    judgeExtents(First);
    return Value();
  case Intrinsic::KeepMemory:
    if (isList(First))
      First.Held->StartsAtNull = false;
    return Value();
  case Intrinsic::UnsetSize:
    if (isList(First))
      First.Held->Size = -1;
    return Value();
  default:
    if (!First.isNumber() || !Last.isNumber())
      return Value::of(Kind::Foreign, nullptr);
    Value New =
        Value::of(Kind::Real, Types.Double, First.From.joined(Last.From));
    New.Real = computed(*Which, First.asReal(), Last.asReal());
    return First.is(Kind::Real) && Last.Of == First.Of
               ? convertedNumber(New, *First.Of)
               : New;
  }
}

std::optional<Value> Machine::listMethod(const Value &List, Symbol Name,
                                         llvm::ArrayRef<Value> Arguments) {
  static const Symbol Length("length");
  static const Symbol Begin("begin");
  static const Symbol SetLength("setLength");
  Block &Items = *List.Held;
  if (Name == Length)
    return Items.IsForgotten ? Value::of(Kind::Unknown, Types.Long)
                             : integer(Items.Size, Types.Long, Items.SizeFrom);
  if (Name == Begin)
    return decayed(List);
  if (Name != SetLength || Arguments.empty())
    return std::nullopt;
  resize(Items, load(Arguments[0]));
  return Value();
}

} // namespace paddle_tidy::model
