#include "rewriters/Printability.h"

#include "matchers/calls/Choices.h"
#include "matchers/calls/Condition.h"
#include "matchers/calls/Disclosure.h"

namespace paddle_tidy {

bool mayAct(const Tokens &Source, const Term &Argument) {
  return !Argument.Facts.Pure && Source.anyOf(Argument.Range, [&](unsigned I) {
    return !Source.isName(I) &&
           !llvm::is_contained({"::", ".", "->"}, Source.spelling(I));
  });
}

/// Whether another part of the condition may have changed \p Value.
static bool mayBeChanged(const Tokens &Source, const Term &Value,
                         const Term &Part) {
  if (&Part == &Value || !mayAct(Source, Part))
    return false;
  if (!Part.Parts.empty())
    return llvm::any_of(Part.Parts, [&](const Term &Inner) {
      return mayBeChanged(Source, Value, Inner);
    });
  const StringRef Name = Source.spelling(Value.Range.Begin);
  return !Value.Facts.Local || Source.anyOf(Part.Range, [&](unsigned I) {
    return Source.is(I, Name);
  });
}

bool heedsPrecision(const WrittenFile &File, const Site &Check) {
  return Check.RunsOn == Processor::Device ||
         (File.HeedsPrecision && !Check.is<StreamCall>());
}

StringRef whyUnprintable(const WrittenFile &File, const ConditionCall &Check,
                         const ComparedValue &Compared,
                         const Conversion &Format, size_t Taken) {
  const Tokens &Source = File.Source;
  const Term &Value = *Compared.Value;
  if (!Compared.AlwaysEvaluated && !Value.Facts.Harmless)
    return "is not always evaluated";
  if (Check.RunsOn == Processor::Device &&
      Check.Error.Values.size() + Taken >= MostDeviceValues)
    return "would be one value too many for printf in device code";
  if (Value.is(ValueKind::Unknown))
    return "has a type that is not known here";
  if (Format.Placeholder.empty() ||
      (Check.is<StreamCall>() && Value.Facts.isCharacterInPlaces()))
    return "has a type that is not known to print";
  if (!Value.Facts.Pure)
    return "may have an effect if it is evaluated again";
  if (Check.Ends && Check.Ends->MayDiffer)
    return "may have changed since the choice was made";
  if (llvm::any_of(Check.tested(), [&](const Term &Operand) {
        return mayBeChanged(Source, Value, Operand);
      }))
    return "may be changed by the rest of the condition";
  if (llvm::any_of(Check.Error.Values, [&](const Term &Shown) {
        return mayAct(Source, Shown) && mayBeChanged(Source, Value, Shown);
      }))
    return "may be changed by another argument of the message";
  if (!heedsPrecision(File, Check) && needsAllDigits(Source, Check, Value))
    return "would be rounded to six digits, and might then look right";
  return whyPrivate(File, Check, Value);
}

bool mayPrintEnum(const WrittenFile &File, const Site &Check) {
  return llvm::any_of(File.placesOf(Check), [&](unsigned At) {
    const Scope *Function = File.Nesting.function(At);
    return Function && File.Source.anyOf(Function->Head, [&](unsigned I) {
      const StringRef Word = File.Source.spelling(I);
      return Word == "ostream" ||
             (File.Source.is(I + 1, tok::l_paren) &&
              (Word.ends_with("String") || Word.ends_with("Str")));
    });
  });
}

} // namespace paddle_tidy
