#include "checks/wording/StrayOperators.h"

#include "checks/wording/Mentions.h"
#include "checks/wording/Rules.h"
#include "matchers/calls/Claims.h"
#include "matchers/calls/Condition.h"
#include "matchers/calls/Derivation.h"
#include "matchers/operators/OperatorCatalog.h"
#include "matchers/operators/OperatorName.h"
#include "matchers/operators/OperatorUsers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <fmt/format.h>

namespace paddle_tidy {

/// `Adam` of `AdamOp`, or nothing.
static StringRef stemOf(StringRef Name) {
  return Name.consume_back("Op") || Name.consume_back("InferMeta") ||
                 Name.consume_back("Kernel")
             ? Name
             : "";
}

namespace {
class OperatorJudge {
public:
  OperatorJudge(const WrittenFile &File, const CheckCall &Check)
      : File(File), Source(File.Source), Check(Check),
        Unit(unitAround(File, Check.Range.Begin)), Own(stemOf(Unit)) {}

  /// Why \p Stem, in the message \p Text, cannot be the operator that runs the
  /// check, or nothing.
  std::string whyForeign(StringRef Stem, StringRef Text) const {
    const std::string Other = squeezeName(Stem);
    // A gradient may bear the name of its forward operator.
    const std::string Ours = squeezeName(Own.split("Grad").first);
    if (Own.empty() || Stem.size() < 3 || StringRef(Ours).contains(Other) ||
        abbreviates(Ours, Other) || StringRef(Other).contains(Ours) ||
        StringRef(squeezeName(Text)).contains(Ours) ||
        StringRef(squeezeName(llvm::sys::path::filename(File.Path)))
            .contains(Other) ||
        !isOperator(Other))
      return "";
    const std::set<User> Users = usersOf(File, Check);
    if (mayShareCode(Users, Other))
      return "";
    return Users.begin()->Noun.empty()
               ? "'" + Stem.str() + "' has code of its own"
               : fmt::format("only the {} {} runs this code",
                             Users.begin()->Noun.str(), Users.begin()->Name);
  }

  const WrittenFile &File;
  const Tokens &Source;
  const CheckCall &Check;
  const StringRef Unit;
  const StringRef Own;

private:
  bool isOperator(StringRef Squeezed) const {
    return Source.anyOf(
               {0, Source.size()},
               [&](unsigned I) {
                 const StringRef Name = Source.spelling(I);
                 return (Name.ends_with("InferMeta") ||
                         (Name.ends_with("Op") && Source.is(I - 1, "class"))) &&
                        squeezeName(stemOf(Name)) == Squeezed;
               }) ||
           (File.Operators &&
            llvm::any_of(File.Operators->UsersOf, [&](const auto &Each) {
              return squeezeName(Each.first) == Squeezed;
            }));
  }

  /// Whether the operator \p Other may run this code, or this code its own.
  bool mayShareCode(const std::set<User> &Users, StringRef Other) const {
    const auto IsOthers = [&](StringRef Name) {
      return StringRef(squeezeName(Name)).contains(Other);
    };
    const Span Function = functionAround(File, Check.Range.Begin);
    // An InferMeta function bears its operator's name, with or without the
    // YAML.
    return Users.size() != 1 || IsOthers(Users.begin()->Name) ||
           (Users.begin()->Noun.empty() && !Unit.ends_with("InferMeta")) ||
           Source.anyOf({0, Source.size()}, [&](unsigned I) {
             return Source.isName(I) &&
                    (Function.contains(I)
                         ? IsOthers(Source.spelling(I))
                         : Source.is(I, Unit) && IsOthers(unitAround(File, I)));
           });
  }
};
} // namespace

/// The last label of OP_INOUT_CHECK.
static std::optional<Fault> inSlotLabels(const OperatorJudge &Judge) {
  const Tokens &Source = Judge.Source;
  const std::vector<Term> &Labels = Judge.Check.Error.Values;
  const Span Label = Labels.size() == 2 ? Labels.back().Range : Span();
  const std::string Name = literalText(Source, Label).value_or("");
  const std::string Clue =
      Judge.whyForeign(stemOf(Name).empty() ? Name : stemOf(Name), Name);
  if (Clue.empty())
    return std::nullopt;
  return Fault{
      Level::Error,
      fmt::format("the message names '{}' in {}", Name, Judge.Unit.str()),
      Label.Begin,
      claim::mendMessage(
          {{Source.bytes(Label), "\"" + Judge.Own.str() + "\""}}),
      Clue};
}

std::optional<Fault> strayOperator(const WrittenFile &File,
                                   const Call &Written) {
  const auto *Check = Written.as<CheckCall>();
  const claim::Reading *Claim = readingOf(File, Written);
  if (!Check || !Claim || Check->InDefine)
    return std::nullopt;
  const OperatorJudge Judge(File, *Check);
  if (Check->Kind == Macro::InOut)
    return inSlotLabels(Judge);
  const claim::Prose &Said = Claim->Said;
  for (unsigned I = 0; I < Said.size() && !Judge.Own.empty(); ++I) {
    const StringRef Name = Said.written({I, I + 1});
    // "AdamOp", or "the Adam operator".
    const StringRef Stem = isOperatorName(Said, I) ? Name : stemOf(Name);
    if (Stem.empty() || !llvm::isUpper(Stem.front()))
      continue;
    const std::string Clue = Judge.whyForeign(Stem, Claim->Of.Message.Text);
    if (Clue.empty())
      continue;
    std::vector<Edit> Edits;
    for (unsigned Again = I; Again < Said.size(); ++Again)
      if (Said[Again].is(Said[I].Text))
        llvm::append_range(
            Edits, reword(*Claim, {Again, Again + 1},
                          (Judge.Own + Name.substr(Stem.size())).str()));
    // The right name would make a message that is wrong anyway look meant.
    return Fault{Level::Error,
                 fmt::format("the message names '{}' in {}", Name.str(),
                             Judge.Unit.str()),
                 Check->Error.Arguments.Begin,
                 claim::mendMessage(lies(*Claim) ? std::vector<Edit>() : Edits),
                 Clue};
  }
  return std::nullopt;
}

} // namespace paddle_tidy
