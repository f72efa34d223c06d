#include "matchers/link/Program.h"

#include "matchers/syntax/FileKinds.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy::model {

static const Symbol RegisterName("paddleTidyRegister");

Symbol Program::replaced(Symbol Name) const {
  const StringRef Space = Name.text().split("::").first;
  const bool IsOfPaddle = Space == "phi" || Space == "common" ||
                          Space == "paddle" || Space == Name.text();
  const auto Found = Replacements.find(Name.unqualified());
  return IsOfPaddle && Found != Replacements.end() ? Found->second : Name;
}

bool Program::isReplaced(Symbol Name) const {
  return replaced(Name) != Name ||
         Replacements.lookup(Name.unqualified()) == Name;
}

void Program::replaceClasses(Node &Code) const {
  if (Code.is(Op::NamedType))
    Code.Text = replaced(Code.Text);
  for (Node &Part : Code.Parts)
    replaceClasses(Part);
}

Program::Program(Unit Library) {
  for (Definition &Each : Library)
    Each.IsOfLibrary = true;
  for (const Definition &Each :
       *Units.emplace_back(std::make_shared<Unit>(std::move(Library)))) {
    // An alias makes one class of several.
    const bool IsAlias =
        Each.What == Definition::Kind::Constant && Each.Code.is(Op::NamedType);
    if (Each.Name.text().starts_with("paddle::"))
      Replacements[Each.Name.unqualified()] =
          IsAlias ? Each.Code.Text : Each.Name;
    index(Each);
  }
}

SharedUnit Program::adapt(Unit Lowered) const {
  llvm::erase_if(Lowered, [&](const Definition &Each) {
    return isReplaced(Each.Owner.is(Op::Nothing) ? Each.Name : Each.Owner.Text);
  });
  for (Definition &Each : Lowered) {
    replaceClasses(Each.Owner);
    replaceClasses(Each.Code);
    llvm::erase_if(Each.Mentions,
                   [&](const Mention &Used) { return isReplaced(Used.Name); });
  }
  return std::make_shared<Unit>(std::move(Lowered));
}

void Program::add(const SharedUnit &Adapted) {
  for (const Definition &Each : *Units.emplace_back(Adapted))
    index(Each);
}

/// The stand-in for the registry makes of each registration a function with the
/// one call `Registry::add<Types...>(Name, Backend, Layout, Function)`.
static const Node *registeringCall(const Definition &Any) {
  if (Any.What != Definition::Kind::Function ||
      Any.Name.unqualified() != RegisterName.text())
    return nullptr;
  const Node *Call = &Any.Code.body();
  while (Call->is(Op::Block) && Call->Parts.size() == 1)
    Call = &Call->Parts.front();
  return Call->is(Op::Call) && Call->Parts.size() == 5 &&
                 (*Call)[0].is(Op::Scoped)
             ? Call
             : nullptr;
}

Definition definitionOf(const WrittenRegistration &Written, Symbol File,
                        Spot At) {
  const auto Make = [&](Op What, StringRef Text, std::vector<Node> Parts = {}) {
    return Node{What, 0, At, Symbol(Text), 0, std::move(Parts)};
  };
  Node Add = Make(Op::Scoped, "add", {Node()});
  for (StringRef Each : Written.Types) {
    Each.consume_back("_t");
    Add.Parts.push_back(Make(Op::NamedType, Each == "int" ? "int32" : Each));
  }
  Definition New;
  New.Name = RegisterName;
  New.File = File;
  New.Code = Make(Op::Function, "",
                  {{},
                   {},
                   {},
                   Make(Op::Call, "",
                        {Add, Make(Op::String, Written.Name),
                         Make(Op::String, Written.Backend),
                         Make(Op::String, Written.Layout),
                         Make(Op::Name, Written.Function)})});
  return New;
}

void Program::index(const Definition &New) {
  if (const Node *Call = registeringCall(New)) {
    Kernels.push_back({(*Call)[1].Text, (*Call)[2].Text, (*Call)[3].Text,
                       &(*Call)[4], (*Call)[0].from(1), &New});
  } else if (New.What == Definition::Kind::Class) {
    Classes[New.Owner.Text.key()].push_back(&New);
  } else if (New.Owner.is(Op::Nothing)) {
    Globals[New.Name.unqualified()].push_back(&New);
  } else {
    Members[{New.Owner.Text.key(), New.Name.key()}].push_back(&New);
    AllMembers[New.Owner.Text.key()].push_back(&New);
  }
}

Definitions Program::global(Symbol Name, Symbol From) const {
  Name = replaced(Name);
  Definitions Found = Globals.lookup(Name.unqualified());
  // Argument-dependent lookup leaves a name without its namespace.
  const bool IsQualified = Name.text().contains("::");
  llvm::erase_if(Found, [&](const Definition *Each) {
    return (IsQualified && Each->Name != Name) ||
           (Each->IsPrivateToFile && Each->File != From &&
            !isHeader(Each->File.text()));
  });
  // Of two that fit alike, the first is taken.
  std::stable_partition(
      Found.begin(), Found.end(),
      [&](const Definition *Each) { return Each->File == From; });
  return Found;
}

template <typename Map, typename Key>
static llvm::ArrayRef<typename Map::mapped_type::value_type>
listed(const Map &In, Key Sought) {
  const auto Found = In.find(Sought);
  if (Found == In.end())
    return {};
  return Found->second;
}

llvm::ArrayRef<const Definition *> Program::classes(Symbol Name) const {
  return listed(Classes, Name.key());
}

llvm::ArrayRef<const Definition *> Program::members(Symbol Class,
                                                    Symbol Name) const {
  return listed(Members, std::pair(Class.key(), Name.key()));
}

bool Program::anyCode(bool (*Test)(const Node &)) const {
  return llvm::any_of(Units, [&](const SharedUnit &File) {
    return llvm::any_of(
        *File, [&](const Definition &Each) { return Test(Each.Code); });
  });
}

llvm::SetVector<const Definition *>
Program::reachedFrom(llvm::ArrayRef<const Definition *> Entries) const {
  llvm::SetVector<const Definition *> Reached(Entries.begin(), Entries.end());
  for (size_t Next = 0; Next < Reached.size(); ++Next) {
    const Definition &User = *Reached[Next];
    for (const Mention &Each : User.Mentions) {
      const Definitions Named = global(Each.Name, User.File);
      for (const llvm::ArrayRef<const Definition *> More :
           {llvm::ArrayRef(Named), classes(Each.Name),
            listed(AllMembers, Each.Name.key())})
        for (const Definition *Used : More)
          if (!Used->IsOfLibrary)
            Reached.insert(Used);
    }
  }
  return Reached;
}

} // namespace paddle_tidy::model
