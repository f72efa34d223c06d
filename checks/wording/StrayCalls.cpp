#include "checks/wording/Rules.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <fmt/format.h>

namespace paddle_tidy::claim {

using Form = Code::Form;

/// The function whose result the check tests against a constant, or nothing.
static StringRef calleeOf(const Reading &Claim) {
  if (Claim.Atoms.size() != 1)
    return "";
  const Code *Status = Claim.Atoms.front().Node;
  if (const std::optional<Test> Asked = testOf(Claim.Atoms.front())) {
    const auto IsFixed = [](const Code *Side) {
      return Side->What >= Form::Number;
    };
    if (IsFixed(Asked->Left) == IsFixed(Asked->Right))
      return "";
    Status = IsFixed(Asked->Left) ? Asked->Right : Asked->Left;
  }
  if (Status->is(Form::Variable)) {
    // An earlier result may come from another branch, unless a check has seen
    // it.
    const auto Given = Claim.Finder.flowsInto(StringRef(Status->Name).trim('_'),
                                              Claim.Of.Bytes.Begin);
    if (Given.empty() ||
        Claim.File.Text
            .slice(Given.back()->Value.Bytes.End, Claim.Of.Bytes.Begin)
            .contains('}'))
      return "";
    Status = &Given.back()->Value;
  }
  constexpr size_t ShortestName = 3;
  return Status->is(Form::Function) && Status->Name.size() >= ShortestName &&
                 !means(Status->Name, Sense::Aspect, Sense::Count)
             ? StringRef(Status->Name)
             : "";
}

/// The failure of a kernel's step is one of that kernel.
static bool isRegistered(const Readings &File, StringRef Name) {
  const std::vector<StringRef> Names = namesIn(File.Text);
  return std::adjacent_find(
             Names.begin(), Names.end(), [&](StringRef Macro, StringRef First) {
               return First == Name && Macro.contains("REGISTER_");
             }) != Names.end();
}

/// A label is often short for its call, so a name is wrong only if it is that
/// of another call of the file, or is qualified as a function's name is.
std::optional<Slip> strayCall(const Reading &Claim) {
  const Prose &Said = Claim.Said;
  const StringRef Callee = calleeOf(Claim);
  const bool IsLabel = Claim.Of.What == Claim::Kind::Label;
  const std::string Own = llvm::join(splitNames(Callee), "");
  if (Callee.empty() ||
      StringRef(llvm::join(splitNames(Claim.Of.Message.Text), ""))
          .contains(Own))
    return std::nullopt;
  for (unsigned I = 0; I < Said.size(); ++I) {
    const StringRef Name = Said.written({I, I + 1});
    const bool IsWhole =
        IsLabel && I + 1 == Said.size() && (I == 0 || Said[I - 1].is("::"));
    // In a sentence, a plain word is no name.
    if (!Said[I].isName() ||
        StringRef(Own).contains(llvm::join(splitNames(Name), "")) ||
        (!IsWhole && splitNames(Name).size() <= 1 && !Said[I - 1].is("::")))
      continue;
    const llvm::ArrayRef<const Reading *> Others = Claim.File.naming(Said[I]);
    const auto *Original = llvm::find_if(
        Others, [&](const Reading *Other) { return calleeOf(*Other) == Name; });
    if (Original == Others.end() && (!IsWhole || I == 0))
      continue;
    if (!Said[I - 1].is("::") && isRegistered(Claim.File, Name))
      continue;
    return Slip{
        Ground::OtherCall,
        fmt::format("the {} names '{}' where the status is that of '{}'",
                    IsLabel ? "label" : "message", Name.str(), Callee.str()),
        mendMessage(reword(Claim, {I, I + 1}, Callee)),
        Original == Others.end() ? "" : "copied from " + (*Original)->line()};
  }
  return std::nullopt;
}

} // namespace paddle_tidy::claim
