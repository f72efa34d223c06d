#include "matchers/operators/OperatorTable.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

namespace paddle_tidy {

/// Every operator has these, from its maker's base or from the framework.
static constexpr llvm::StringLiteral CommonAttributes[] = {
    "op_role", "op_role_var", "op_namescope", "op_callstack", "op_device"};

/// The framework's own bases declare nothing that a name could be checked by.
static bool isFrameworkBase(StringRef Class) {
  return llvm::is_contained(
      {"OpProtoAndCheckerMaker", "SingleGradOpMaker", "GradOpDescMakerBase",
       "GradOpBaseMakerBase", "DefaultGradOpMaker", "EmptyGradOpMaker",
       "OperatorWithKernel", "OperatorBase", "OpKernel", "OpDesc", "OpBase"},
      Class);
}

static std::string typeMadeFor(StringRef Made, StringRef Forward) {
  return Made.consume_front("*") ? Forward.str() + Made.str() : Made.str();
}

OperatorTable::OperatorTable(const std::map<std::string, SlotSummary> &Files) {
  for (const auto &[Path, File] : Files)
    for (const CodeUnit &Part : File.Units)
      Units[Part.Name].Parts.emplace_back(Path, &Part);
  for (const auto &Entry : Units)
    for (const auto &[Path, Part] : Entry.second.Parts)
      for (const SlotMention &Slot : Part->Declared)
        if (Slot.Role == SlotRole::Attr && !Slot.Operator.empty() &&
            !Slot.Name.empty())
          SetByPasses[Slot.Operator].insert(Slot.Name);
  for (const auto &[Path, File] : Files) {
    for (const CodeUnit &Part : File.Units)
      for (const std::string &Name :
           llvm::concat<const std::string>(Part.Bases, Part.Mentions))
        if (const auto Named = Units.find(Name);
            Named != Units.end() && Name != Part.Name)
          Named->second.Users.emplace_back(Part.Name);
    for (const OperatorRegistration &Each : File.Registrations) {
      for (const std::string &Class : Each.Classes) {
        ClassesOf[Each.Type].insert(Class);
        if (const auto Named = Units.find(Class); Named != Units.end())
          Named->second.Types.insert(Each.Type);
      }
    }
  }
  for (const auto &[Forward, Classes] : ClassesOf)
    for (const StringRef Class : Classes)
      visitDeclarations(Class, [&, Type = Forward](StringRef /*Path*/,
                                                   const SlotMention &Slot) {
        MadeBy[typeMadeFor(Slot.Operator, Type)].emplace(Type);
      });
}

std::set<StringRef> OperatorTable::visitDeclarations(StringRef Class,
                                                     Visitor Visit) const {
  std::set<StringRef> Undefined;
  llvm::SetVector<StringRef> Family;
  Family.insert(Class);
  for (size_t I = 0; I < Family.size(); ++I) {
    const auto Found = Units.find(Family[I]);
    if (Found == Units.end() || isFrameworkBase(Family[I])) {
      Undefined.insert(Family[I]);
      continue;
    }
    for (const auto &[Path, Part] : Found->second.Parts) {
      for (const SlotMention &Slot : Part->Declared)
        Visit(Path, Slot);
      Family.insert(Part->Bases.begin(), Part->Bases.end());
    }
  }
  return Undefined;
}

static void declare(OperatorSlots &Slots, StringRef Path,
                    const SlotMention &Slot, bool IsRequired) {
  DeclaredSlots &Role = Slots[size_t(Slot.Role)];
  Role.IsOpen |= Slot.Name.empty();
  if (!Slot.Name.empty())
    Role.ByName
        .try_emplace(Slot.Name,
                     DeclaredSlots::Place{Path.str(), Slot.Line, IsRequired})
        .first->second.IsRequired &= IsRequired;
}

bool OperatorTable::addFromMakers(const std::string &Type,
                                  OperatorSlots &Slots) {
  bool HasMaker = false;
  for (const StringRef Class : ClassesOf.lookup(Type)) {
    const std::set<StringRef> Roots =
        visitDeclarations(Class, [&](StringRef Path, const SlotMention &Slot) {
          if (Slot.Operator.empty())
            declare(Slots, Path, Slot, !Slot.IsOptional);
        });
    HasMaker |= Roots.count("OpProtoAndCheckerMaker") != 0;
    // A maker, or a base of one, that the tree does not show.
    for (DeclaredSlots &Role : Slots)
      Role.IsOpen |= llvm::any_of(Roots, [](StringRef Root) {
        return Root.ends_with("Maker") && !isFrameworkBase(Root);
      });
  }
  return HasMaker;
}

void OperatorTable::addDefaultGradient(const std::string &Forward,
                                       OperatorSlots &Slots) {
  const auto &[Inputs, Outputs, Attributes] = slotsOf(Forward);
  const auto Add = [&](SlotRole Role, const DeclaredSlots &From,
                       StringRef Suffix) {
    Slots[size_t(Role)].IsOpen |= From.IsOpen;
    for (const auto &[Name, Where] : From.ByName)
      declare(Slots, Where.Path, {Role, Name + Suffix.str(), "", 0, Where.Line},
              false);
  };
  Add(SlotRole::Input, Inputs, "");
  Add(SlotRole::Input, Outputs, "");
  Add(SlotRole::Input, Outputs, "@GRAD");
  Add(SlotRole::Output, Inputs, "@GRAD");
  Add(SlotRole::Attr, Attributes, "");
}

bool OperatorTable::addFromGradMakers(const std::string &Type,
                                      OperatorSlots &Slots) {
  bool IsMade = false;
  if (StringRef Forward = Type;
      Forward.consume_back("_grad") &&
      ClassesOf.lookup(Forward).count("DefaultGradOpMaker") != 0) {
    addDefaultGradient(Forward.str(), Slots);
    IsMade = true;
  }
  for (const std::string &Forward : MadeBy.lookup(Type)) {
    IsMade = true;
    for (const StringRef Class : ClassesOf.lookup(Forward)) {
      visitDeclarations(Class, [&](StringRef Path, const SlotMention &Slot) {
        if (Slot.Operator != "?" && typeMadeFor(Slot.Operator, Forward) != Type)
          return;
        if (Slot.Name != "*") {
          declare(Slots, Path, Slot, false);
          return;
        }
        const DeclaredSlots Inherited = slotsOf(Forward).back();
        Slots.back().ByName.insert(Inherited.ByName.begin(),
                                   Inherited.ByName.end());
        Slots.back().IsOpen |= Inherited.IsOpen;
      });
    }
  }
  return IsMade;
}

const OperatorSlots &OperatorTable::slotsOf(const std::string &Type) {
  const auto [Entry, IsNew] = Known.try_emplace(Type);
  if (!IsNew)
    return Entry->second;
  // So it stays for an operator that is its own gradient's.
  for (DeclaredSlots &Role : Entry->second)
    Role.IsOpen = true;
  OperatorSlots Slots;
  if (Type.empty() ||
      (!addFromMakers(Type, Slots) && !addFromGradMakers(Type, Slots)))
    return Entry->second;
  for (const StringRef Name : CommonAttributes)
    Slots.back().ByName.try_emplace(Name.str());
  for (const StringRef Name : SetByPasses.lookup(Type))
    Slots.back().ByName.try_emplace(Name.str());
  return Entry->second = std::move(Slots);
}

std::vector<std::string> OperatorTable::types() const {
  return {ClassesOf.keys().begin(), ClassesOf.keys().end()};
}

bool OperatorTable::mayBeSetByPass(StringRef Attribute) const {
  const auto OfAnyType = SetByPasses.find("?");
  return OfAnyType != SetByPasses.end() &&
         OfAnyType->second.count(Attribute) != 0;
}

std::set<std::string> OperatorTable::operatorsOf(StringRef Name) const {
  std::set<std::string> Types;
  llvm::SetVector<StringRef> Reached;
  Reached.insert(Name);
  for (size_t I = 0; I < Reached.size(); ++I) {
    const Unit &Here = Units.find(Reached[I])->second;
    // Nothing shows who runs it.
    if (Here.Types.count("") != 0 || (Here.Types.empty() && Here.Users.empty()))
      return {};
    Types.insert(Here.Types.begin(), Here.Types.end());
    Reached.insert(Here.Users.begin(), Here.Users.end());
  }
  return Types;
}

} // namespace paddle_tidy
