#include "checks/engine/MissingGuards.h"

#include "matchers/calls/Condition.h"
#include "matchers/operators/OperatorCatalog.h"
#include "matchers/operators/OperatorUsers.h"
#include "rewriters/Guard.h"

namespace paddle_tidy {

std::vector<const CheckCall *> checksIn(const WrittenFile &File, Span Code) {
  std::vector<const CheckCall *> Found;
  for (auto Next = llvm::partition_point(
           File.Calls,
           [&](const auto &Each) { return Each->Range.Begin < Code.Begin; });
       Next != File.Calls.end() && (*Next)->Range.Begin < Code.End; ++Next)
    if (const auto *Check = (*Next)->as<CheckCall>();
        Check && !Check->Operands.empty() && !Check->InDefine)
      Found.push_back(Check);
  return Found;
}

bool hasConditionBefore(const WrittenFile &File, unsigned Use,
                        llvm::function_ref<bool(Span)> Counts) {
  const Tokens &Source = File.Source;
  const Span Before{functionAround(File, Use).Begin, Use};
  return llvm::any_of(checksIn(File, Before),
                      [&](const CheckCall *Check) {
                        return Check->Range.End <= Use &&
                               Counts(conditionOf(*Check));
                      }) ||
         Source.anyOf(Before, [&](unsigned I) {
           const StringRef Word = Source.spelling(I);
           const bool Tests =
               llvm::is_contained({"if", "while", "switch", "assert"}, Word) ||
               (!Word.starts_with("PD_") &&
                (Word.contains_insensitive("check") ||
                 Word.contains("Validate")));
           return Tests && Source.is(I + 1, tok::l_paren) &&
                  Source.skip(I + 1, Source.size()) <= Use &&
                  Counts({I + 2, Source.skip(I + 1, Source.size()) - 1});
         });
}

bool isInMessage(const WrittenFile &File, unsigned Use) {
  return llvm::any_of(File.calls(), [&](const Call &Each) {
    const auto *Check = Each.as<CheckCall>();
    return Check && Use < Check->Range.End &&
           Use >= (Check->Operands.empty() ? Check->Range.Begin
                                           : conditionOf(*Check).End);
  });
}

StringRef slotOf(const TracedValue &Value) {
  const StringRef Owner = Value.Owner;
  return Owner.contains('(') ? Owner.split('(').second.split(')').first
                             : Owner.split('[').first;
}

/// In the older operators, a slot is known by its name in quotes.
static bool isTestedByOperatorClass(const WrittenFile &File, Span Function,
                                    StringRef Slot) {
  const Tokens &Source = File.Source;
  const std::string Quoted = '"' + Slot.str() + '"';
  // Its maker and InferShape may be in another file.
  return !Source.text().contains("AddAttr") ||
         Source.anyOf(
             {0, Source.size()},
             [&](unsigned I) {
               return Source.is(I, Quoted) && Source.is(I - 5, "AddAttr") &&
                      Source.anyOf({I, Source.skip(I - 1, Source.size()) + 8},
                                   [&](unsigned J) {
                                     return Source.spelling(J).contains(
                                                "GreaterThan") ||
                                            Source.is(J, "AddCustomChecker");
                                   });
             }) ||
         llvm::any_of(checksIn(File, {0, Function.Begin}),
                      [&](const CheckCall *Check) {
                        return Derivation(File, conditionOf(*Check))
                                   .Roots.count(Quoted) != 0;
                      });
}

bool mayBeTestedEarlier(const WrittenFile &File, const Site &Place,
                        StringRef Slot, StringRef Property) {
  const Scope *Text = File.Nesting.function(Place.Range.Begin);
  const StringRef Function = Text ? functionName(File.Source, *Text) : "";
  if (Function.contains("Grad") ||
      unitAround(File, Place.Range.Begin).contains("Grad"))
    return true;
  if (Function == "Compute" || Function == "InferShape")
    return isTestedByOperatorClass(
        File, functionAround(File, Place.Range.Begin), Slot);
  if (!File.Operators || Function.contains("InferMeta"))
    return false;
  const std::set<User> Users = usersOf(File, Place);
  return Users.empty() ||
         llvm::any_of(
             Users, [](const User &Each) { return Each.Noun != "operator"; }) ||
         isTestedByInferMeta(File, Place, Slot, Property);
}

bool isTestedByInferMeta(const WrittenFile &File, const Site &Place,
                         StringRef Slot, StringRef Property) {
  const Scope *Text = File.Nesting.function(Place.Range.Begin);
  if (!File.Operators || !Text ||
      functionName(File.Source, *Text).contains("InferMeta"))
    return false;
  const std::string Suffix = Property.empty() ? "" : "." + Property.str();
  // InferMeta may have another name for it, and takes no device context.
  const unsigned Position =
      positionOfParameter(File.Source, *Text, Slot).value_or(0);
  return llvm::any_of(usersOf(File, Place), [&](const User &Each) {
    return File.Operators->mayTest(Each.Name, Slot.str() + Suffix) ||
           (Position > 0 &&
            File.Operators->mayTest(Each.Name,
                                    std::to_string(Position - 1) + Suffix));
  });
}

bool mayBeOperatorEntry(const WrittenFile &File, const Scope &Text) {
  const Tokens &Source = File.Source;
  return !Text.Device && Source.anyOf(Text.Head, [&](unsigned I) {
    return Source.spelling(I).ends_with("Tensor") ||
           Source.is(I, "ExecutionContext") ||
           Source.is(I, "InferShapeContext");
  });
}

bool takesNumber(const Tokens &Source, const Scope &Function, StringRef Name) {
  return Source.anyOf(Function.Head, [&](unsigned I) {
    unsigned Type = I - 1;
    while (Source.is(I, Name) &&
           llvm::is_contained({"&", ">"}, Source.spelling(Type)))
      --Type;
    return Source.is(I, Name) &&
           llvm::is_contained({"int", "int32_t", "int64_t", "size_t",
                               "uint32_t", "IntArray", "Scalar"},
                              Source.spelling(Type));
  });
}

TracedValue withCustomSlot(const WrittenFile &File, const Site &Place,
                           TracedValue Value) {
  const Tokens &Source = File.Source;
  const Scope *Function = File.Nesting.function(Place.Range.Begin);
  if (!Function ||
      !Source.text().contains("PD_KERNEL(" +
                              functionName(Source, *Function).str() + ")"))
    return Value;
  if (!Value.Owner.empty() && !StringRef(Value.Owner).contains('(')) {
    const std::string Slot = "Input(" + Value.Owner + ")";
    Value.Name = StringRef(Value.Name)
                     .drop_back(Value.Name.empty() ? 0 : Value.Owner.size())
                     .str() +
                 Slot;
    Value.Owner = Slot;
  }
  const StringRef Name = Source.spelling(Place.Range.Begin);
  if (Place.Range.size() == 1 && takesNumber(Source, *Function, Name) &&
      !Source.anyOf(bodyOf(Source, *Function), [&](unsigned I) {
        return Source.is(I, Name) && Source.is(I + 1, tok::equal);
      })) {
    Value.What = TracedValue::Kind::Attribute;
    Value.Name = Value.Owner = "Attr(" + Name.str() + ")";
  }
  return Value;
}

Fix guardSubject(const WrittenFile &File, const Expression &Place,
                 StringRef Statement, StringRef Risk) {
  const Tokens &Source = File.Source;
  for (unsigned I = Place.Subject.Begin;
       I > 0 && !llvm::is_contained({";", "{", "}"}, Source.spelling(I)); --I)
    if (Source.is(I + 1, tok::equal) &&
        Source.anyOf(Place.Subject, [&](unsigned J) {
          return Source.is(J, Source.spelling(I));
        }))
      return Fix::withheld("the statement sets the value that it uses");
  if (Source.anyOf(Place.Subject, [&](unsigned I) {
        return Source.is(I, "++") || Source.is(I, "--");
      }))
    return Fix::withheld("the value cannot be repeated in a check");
  const Fix Guard =
      guardBefore(File, Place, Place.Subject.Begin, Statement, Risk);
  return Guard ? Guard.withRecheck() : Guard;
}

} // namespace paddle_tidy
