#include "rewriters/DeviceFormat.h"

#include "rewriters/FormatWriter.h"

namespace paddle_tidy {

/// int64_t is `long` on Linux and `long long` on Windows, hence the factors. A
/// cast would fail cpplint.
Conversion deviceConversion(const ValueFacts &Facts) {
  // Neither converts to a number by itself.
  if (Facts.Kind == ValueKind::ScopedEnum || Facts.Kind == ValueKind::Named)
    return {};
  if (Facts.Kind == ValueKind::Floating)
    return {"%g", ""};
  switch (Facts.Width) {
  case IntegerWidth::Int:
    return {"%d", ""};
  case IntegerWidth::UInt:
    return {"%u", ""};
  case IntegerWidth::Long:
    return {"%lld", "1LL"};
  case IntegerWidth::ULong:
    return {"%llu", "1ULL"};
  default:
    return {};
  }
}

std::string widened(const Conversion &Format, StringRef Code) {
  return Format.Factor.str() + " * " + asOperand(Code.str());
}

bool isDeviceConversion(const Placeholder &Spot) {
  return StringRef("cdiouxXpeEfgGaAs").contains(Spot.Letter) &&
         llvm::is_contained({"", "h", "l", "ll"}, Spot.Size);
}

bool misreads(const Placeholder &Spot, const Term &Value) {
  // No class, not even a float16, passes through the `...` as a number.
  if (!isDeviceConversion(Spot) ||
      llvm::is_contained(
          {ValueKind::String, ValueKind::Shape, ValueKind::SmartPointer},
          Value.Facts.Kind) ||
      (Value.is(ValueKind::Other) && Spot.Letter != 'p'))
    return true;
  const bool WantsInteger = StringRef("diuxXoc").contains(Spot.Letter);
  const bool WantsFloat = StringRef("feEgGaA").contains(Spot.Letter);
  if (Value.is(ValueKind::Floating))
    return !WantsFloat;
  if (Value.is(ValueKind::ScopedEnum) || Value.is(ValueKind::Named))
    return false;
  const IntegerWidth Width =
      Value.is(ValueKind::Bool) ? IntegerWidth::Int : Value.Facts.Width;
  if (Width == IntegerWidth::Unknown)
    return Value.is(ValueKind::StringLiteral) && (WantsInteger || WantsFloat);
  return !WantsInteger ||
         StringRef(Spot.Size).starts_with("l") != (Width >= IntegerWidth::Long);
}

} // namespace paddle_tidy
