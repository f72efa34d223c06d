#include "matchers/operators/OperatorCatalog.h"

#include "matchers/calls/Condition.h"
#include "matchers/calls/Derivation.h"
#include "matchers/operators/OperatorEntry.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

using llvm::StringRef;

/// Whether a condition of the function \p Wanted in \p Text is made from \p
/// Sought.
static bool tests(const std::string &Text, StringRef Wanted, StringRef Sought) {
  const WrittenFile File("", Tokens(Text), {});
  const Tokens &Source = File.Source;
  for (const Scope &Function : File.Nesting.scopes()) {
    if (Function.What != Scope::Kind::Function ||
        functionName(Source, Function) != Wanted)
      continue;
    const Span Body = bodyOf(Source, Function);
    for (unsigned I = Body.Begin; I < Body.End; ++I) {
      if (!Source.is(I + 1, tok::l_paren))
        continue;
      const StringRef Name = Source.spelling(I);
      // A helper may test whatever it is given.
      const bool IsHelper = Name.ends_with("InferMeta") ||
                            Name.starts_with("Check") ||
                            Name.ends_with("Size") || Name.ends_with("Check");
      if (!IsHelper && !Name.starts_with("PADDLE_ENFORCE"))
        continue;
      unsigned End = I + 2;
      for (const unsigned Close = Source.skip(I + 1, Body.End);
           End < Close && !Source.is(End, "errors");)
        ++End;
      const Derivation Condition(File, {I + 2, End});
      const auto [Key, Property] = Sought.split('.');
      if ((Property.empty() || IsHelper ||
           Condition.Names.count(Property.str()) != 0) &&
          llvm::any_of(Condition.Roots, [&,
                                         Key = Key](const std::string &Root) {
            const auto Position = positionOfParameter(Source, Function, Root);
            return Root == Key ||
                   (Position && std::to_string(*Position) == Key);
          }))
        return true;
    }
  }
  return false;
}

bool OperatorCatalog::mayTest(StringRef Operator, StringRef Name) const {
  StringRef Forward = Operator;
  while (Forward.consume_back("_grad") || Forward.consume_back("_double"))
    ;
  for (const auto &[Function, Users] : UsersOf) {
    if (Users.count(Operator.str()) + Users.count(Forward.str()) == 0)
      continue;
    const std::string Head = "void " + Function + "(";
    for (const StringRef Text : InferMetaSources)
      if (const size_t Begin = Text.find(Head);
          Begin != StringRef::npos &&
          tests(Text.substr(Begin).split("\n}").first.str() + "\n}", Function,
                Name))
        return true;
  }
  return false;
}

std::string OperatorCatalog::add(StringRef Name, StringRef Yaml) {
  std::vector<OperatorEntry> Entries;
  std::string Problem = readOperatorEntries(Name, Yaml, Entries);
  const StringRef Family = Name.split('_').first;
  const std::string Prefix =
      Family == "sparse" || Family == "strings" ? Family.str() + "." : "";
  for (const OperatorEntry &Each : Entries)
    for (const std::string &Function : llvm::concat<const std::string>(
             Each.InferMeta.Functions, Each.Kernel.Functions))
      // An underscore marks the variant that works in place.
      UsersOf[Function].insert(Prefix + StringRef(Each.Name).rtrim('_').str());
  return Problem;
}

} // namespace paddle_tidy
