#include "matchers/run/TypeTable.h"

#include "llvm/Support/MathExtras.h"
#include <cmath>

namespace paddle_tidy::model {

TypeTable::TypeTable() {
  for (const int Bytes : {1, 2, 4, 8}) {
    number("int" + std::to_string(Bytes * 8), Type::Kind::Signed, Bytes);
    number("uint" + std::to_string(Bytes * 8), Type::Kind::Unsigned, Bytes);
  }
  number("float", Type::Kind::Floating, 4);
  Double = number("double", Type::Kind::Floating, 8);
  Bool = number("bool", Type::Kind::Bool, 1);
  Char = named(Symbol("int8"));
  Int = named(Symbol("int32"));
  Long = named(Symbol("int64"));
  Size = named(Symbol("uint64"));
  Braces = named(Symbol("List"), {nullptr});
  String = named(Symbol("std::basic_string"), {Char});
}

const Type *TypeTable::number(StringRef Name, Type::Kind What, int64_t Bytes) {
  const Symbol Kept(Name);
  return Named[{nullptr, Kept.key()}] =
             &All.emplace_back(Type{What, Kept, {}, Bytes, {}});
}

const Type *TypeTable::named(Symbol Name,
                             llvm::ArrayRef<const Type *> Arguments) {
  Type *Found = nullptr;
  for (size_t Taken = 0; Taken <= Arguments.size(); ++Taken) {
    Type *&Next =
        Named[{Found, Taken == 0 ? Name.key() : Arguments[Taken - 1]}];
    if (!Next) {
      Next = &All.emplace_back();
      Next->What = Name.empty() ? Type::Kind::Pointer : Type::Kind::Class;
      Next->Name = Name;
      llvm::append_range(Next->Arguments, Arguments.take_front(Taken));
    }
    Found = Next;
  }
  return Found;
}

const Type *TypeTable::pointerTo(const Type *Pointee) {
  const Type *&Kept = Pointee ? Pointee->Pointer : Untyped;
  if (!Kept)
    Kept = named(Symbol(), {Pointee});
  return Kept;
}

const Type *TypeTable::constant(int64_t Number) {
  Type &Kept = Constants[Number];
  Kept.What = Type::Kind::Constant;
  Kept.Number = Number;
  return &Kept;
}

const Type *TypeTable::itemOf(DataType Which) {
  const auto [Entry, IsNew] = Items.try_emplace(static_cast<unsigned>(Which));
  if (IsNew)
    Entry->second = newItem(Which);
  return Entry->second;
}

const Type *TypeTable::newItem(DataType Which) {
  const Type *Float = named(Symbol("float"));
  switch (Which) {
  case DataType::Float32:
    return Float;
  case DataType::Float64:
    return Double;
  case DataType::Float16:
    return named(Symbol("paddle::float16"));
  case DataType::Complex64:
    return named(Symbol("paddle::complex"), {Float});
  default:
    return nameOf(Which).empty() ? nullptr : named(Symbol(nameOf(Which)));
  }
}

DataType TypeTable::dataTypeOf(const Type *Item) {
  for (const NamedDataType &Each : DataTypes)
    if (itemOf(Each.Which) == Item)
      return Each.Which;
  return DataType::Undefined;
}

const Type *TypeTable::common(const Type &Left, const Type &Right) const {
  const auto Rank = [](const Type &Of) {
    return std::tuple(Of.is(Type::Kind::Floating), Of.Number,
                      Of.is(Type::Kind::Unsigned));
  };
  const Type &Wider = Rank(Left) < Rank(Right) ? Right : Left;
  return Wider.Number < Int->Number ? Int : &Wider;
}

Value convertedNumber(const Value &Number, const Type &To) {
  if (Number.Of == &To)
    return Number;
  Value New = Value::of(Value::Kind::Integer, &To, Number.From, Number.Number);
  const unsigned Bits = To.Number * 8;
  if (To.is(Type::Kind::Floating)) {
    New.What = Value::Kind::Real;
    New.Real =
        Bits == 32 ? static_cast<float>(Number.asReal()) : Number.asReal();
    return New;
  }
  if (To.is(Type::Kind::Bool)) {
    New.Number = Number.asReal() != 0;
    return New;
  }
  if (Number.is(Value::Kind::Real)) {
    // Where C++ leaves the result open, x86 gives the lowest number.
    const unsigned Width = To.is(Type::Kind::Signed) && Bits <= 32 ? 32 : 64;
    const bool Fits =
        std::abs(Number.Real) < std::ldexp(1.0, static_cast<int>(Width) - 1);
    New.Number =
        Fits ? static_cast<int64_t>(Number.Real) : llvm::minIntN(Width);
  }
  New.Number = To.is(Type::Kind::Signed) ? llvm::SignExtend64(New.Number, Bits)
                                         : New.Number & llvm::maxUIntN(Bits);
  return New;
}

} // namespace paddle_tidy::model
