#include "matchers/operators/SlotIndex.h"

#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

static std::string placeOf(const DeclaredSlots::Place &Where, StringRef Root) {
  StringRef Path = Where.Path;
  Path.consume_front(Root.rtrim('/').str() + "/");
  return Path.str() + ":" + std::to_string(Where.Line);
}

static std::string helpFor(const SlotMention &Use, const OperatorSlots &Slots,
                           StringRef Type, StringRef Root) {
  const std::string Wanted = StringRef(Use.Name).lower();
  const auto Distance = [&](StringRef Name) {
    return StringRef(Name.lower()).edit_distance(Wanted);
  };
  std::vector<StringRef> Names;
  for (const auto &[Name, Where] : Slots[size_t(Use.Role)].ByName)
    if (Where.Line != 0)
      Names.emplace_back(Name);
  // In the order of SlotRole.
  static constexpr const char *Plurals[] = {"inputs", "outputs", "attributes"};
  std::string Help = Type.str() + " has " + (Names.empty() ? "no " : "the ") +
                     Plurals[size_t(Use.Role)] + (Names.empty() ? "" : " ") +
                     llvm::join(Names, ", ");
  for (const auto &[Role, Other] : llvm::enumerate(Slots))
    if (const auto Found = Other.ByName.find(Use.Name);
        Found != Other.ByName.end())
      return Help + "; " + slotLabel(SlotRole(Role), Use.Name) +
             " is declared at " + placeOf(Found->second, Root);
  if (Names.empty())
    return Help;
  const StringRef Nearest =
      *llvm::min_element(Names, [&](StringRef Left, StringRef Right) {
        return Distance(Left) < Distance(Right);
      });
  return Help + "; the nearest is " + Nearest.str() + ", declared at " +
         placeOf(Slots[size_t(Use.Role)].ByName.at(Nearest.str()), Root);
}

/// \p Slots are those of the first of \p Types.
static SlotFault undeclared(const SlotMention &Use,
                            const std::set<std::string> &Types,
                            const OperatorSlots &Slots,
                            const std::string &Where, StringRef Root) {
  const std::string Label = slotLabel(Use.Role, Use.Name);
  return {Use.Token, Label + " is not declared by " + llvm::join(Types, " or "),
          helpFor(Use, Slots, *Types.begin(), Root), Where + Label};
}

std::optional<SlotFault> SlotIndex::judge(const SlotMention &Use,
                                          const std::string &Type,
                                          StringRef Root) const {
  const auto Found = Operators.find(Type);
  if (Found == Operators.end() ||
      Found->second[size_t(Use.Role)].admits(Use.Name))
    return std::nullopt;
  return undeclared(Use, {Type}, Found->second, Type, Root);
}

SlotIndex indexSlots(const std::map<std::string, SlotSummary> &Files,
                     StringRef Root) {
  OperatorTable Table(Files);
  SlotIndex Index;
  for (const auto &[Path, File] : Files) {
    std::vector<SlotFault> Found;
    const auto Judge = [&](const SlotMention &Use,
                           const std::set<std::string> &Types,
                           const std::string &Where) {
      if (Types.empty() ||
          (Use.Role == SlotRole::Attr && Table.mayBeSetByPass(Use.Name)) ||
          llvm::any_of(Types, [&](const std::string &Type) {
            return Table.slotsOf(Type)[size_t(Use.Role)].admits(Use.Name);
          }))
        return;
      Found.push_back(
          undeclared(Use, Types, Table.slotsOf(*Types.begin()), Where, Root));
    };
    for (const CodeUnit &Unit : File.Units) {
      const std::set<std::string> Types = Unit.Used.empty() || Unit.Name.empty()
                                              ? std::set<std::string>()
                                              : Table.operatorsOf(Unit.Name);
      for (const SlotMention &Use : Unit.Used)
        Judge(Use, Types, Unit.Name);
    }
    for (const OperatorCreation &Made : File.Creations) {
      // Dygraph makes an operator with no slots, and passes them when it runs.
      if (Made.Given.empty())
        continue;
      for (const SlotMention &Use : Made.Given)
        Judge(Use, {Made.Type}, Made.Type);
      for (const SlotRole Role : {SlotRole::Input, SlotRole::Output}) {
        for (const auto &[Name, Where] :
             Table.slotsOf(Made.Type)[size_t(Role)].ByName) {
          const auto Gives = [&, Wanted = Name](const SlotMention &Use) {
            return Use.Role == Role && Use.Name == Wanted;
          };
          if (Made.IsComplete[size_t(Role)] && Where.IsRequired &&
              llvm::none_of(Made.Given, Gives))
            Found.push_back({Made.Token,
                             Made.Type + " is created without its required " +
                                 slotLabel(Role, Name),
                             "it is declared at " + placeOf(Where, Root),
                             Made.Type + " lacks " + slotLabel(Role, Name)});
        }
      }
    }
    llvm::stable_sort(Found, [](const SlotFault &Left, const SlotFault &Right) {
      return Left.Token < Right.Token;
    });
    if (!Found.empty())
      Index.Faults[Path] = std::move(Found);
  }
  for (const std::string &Type : Table.types()) {
    const auto &[Inputs, Outputs, Attributes] = Table.slotsOf(Type);
    if (!Inputs.IsOpen || !Outputs.IsOpen)
      Index.Operators[Type] = {Inputs, Outputs, {{}, /*IsOpen=*/true}};
  }
  return Index;
}

} // namespace paddle_tidy
