#include "matchers/operators/OperatorName.h"

#include "matchers/operators/OperatorUsers.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

/// Whether the token \p I stands in the head of a class that has another name.
static bool isInHeadOfOther(const WrittenFile &File, unsigned I) {
  const std::vector<Scope> &All = File.Nesting.scopes();
  for (auto Next = llvm::partition_point(
           All, [&](const Scope &Each) { return Each.Head.End <= I; });
       Next != All.end() && Next->Head.Begin <= I; ++Next)
    if (Next->What == Scope::Kind::Class &&
        !llvm::is_contained(Next->Names, File.Source.spelling(I)))
      return true;
  return false;
}

/// The one operator type that \p Class serves, or nothing.
static StringRef registeredType(const WrittenFile &File, StringRef Class) {
  const Tokens &Source = File.Source;
  StringRef Type;
  for (const unsigned I : File.mentionsOf(Class)) {
    // A base class serves the operators of its subclasses too.
    if (isInHeadOfOther(File, I))
      return "";
    const auto After = llvm::partition_point(
        File.Registrations, [&](Span Each) { return Each.Begin <= I; });
    if (After == File.Registrations.begin() || After[-1].End <= I)
      continue;
    const Span Registration = After[-1];
    const StringRef Macro = Source.spelling(Registration.Begin - 2);
    if (!Macro.contains("_OP") && !Macro.contains("_KERNEL"))
      continue;
    const StringRef Registered = Source.spelling(Registration.Begin);
    if (File.Preprocessing.defineAt(Registration.Begin) ||
        (!Type.empty() && Type != Registered))
      return "";
    Type = Registered;
  }
  return Type;
}

static std::string withoutRoleWords(StringRef Class) {
  std::string Name;
  for (StringRef Rest = Class; !Rest.empty();) {
    const StringRef Word =
        Rest.take_front(1 + Rest.drop_front().take_while(llvm::isLower).size());
    if (Rest.consume_front("InferShape") ||
        Rest.consume_front("ShapeInference"))
      continue;
    if (Word != "Op" && Word != "Operator" && Word != "Kernel")
      Name += Word;
    Rest = Rest.drop_front(Word.size());
  }
  return Name.empty() ? Class.str() : Name;
}

std::string enclosingOperator(const WrittenFile &File, const Site &Check) {
  const StringRef Class = classAround(File, Check.Range.Begin);
  // In a macro, the class's name may be pasted together from parameters.
  if (Class.empty() || Check.InDefine)
    return "";
  const StringRef Type = registeredType(File, Class);
  return Type.empty() ? withoutRoleWords(Class) : Type.str();
}

OperatorLabel operatorLabelOf(const WrittenFile &File, const Call &Check) {
  if (Check.InDefine || Check.RunsOn != Processor::Host)
    return {};
  const StringRef Name = unitAround(File, Check.Range.Begin);
  const std::string Stem = withoutRoleWords(Name.rsplit("InferMeta").first);
  const bool IsInOperators = llvm::is_contained(Check.ScopePath, "operators");
  if (const StringRef Type =
          IsInOperators
              ? registeredType(File, classAround(File, Check.Range.Begin))
              : "";
      !Type.empty())
    return {"operator " + Type.str(), Stem};
  std::set<User> Users = usersOf(File, Check);
  const bool HasOthers = Users.erase(User()) != 0;
  if (Users.size() == 1 && !HasOthers)
    return {Users.begin()->Noun.str() + " " + Users.begin()->Name,
            Users.begin()->Name};
  // The name of a helper, or of what several operators share, is worth giving
  // only where the author gave nothing.
  const bool IsHelper = Stem == Name || !Name.starts_with(Stem);
  const bool IsInFramework =
      Check.Error.isBlank() &&
      llvm::any_of(std::array{"framework", "inference", "imperative", "memory"},
                   [&](StringRef Space) {
                     return llvm::is_contained(Check.ScopePath, Space);
                   });
  if (!(IsInOperators || IsInFramework ||
        llvm::is_contained(Check.ScopePath, "phi")) ||
      ((IsHelper || Users.size() > 1) && !Check.Error.isBlank()))
    return {};
  return {Name.str(), Stem};
}

std::string squeezeName(StringRef Text) {
  std::string Result;
  for (const char Byte : Text)
    if (llvm::isAlnum(Byte))
      Result += llvm::toLower(Byte);
  return Result;
}

} // namespace paddle_tidy
