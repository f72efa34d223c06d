#include "matchers/operators/OperatorCatalog.h"

#include "matchers/calls/Condition.h"
#include "matchers/calls/Derivation.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"

namespace paddle_tidy {

using llvm::StringRef;
namespace yaml = llvm::yaml;

static std::string textOf(yaml::Node *Value) {
  llvm::SmallString<64> Storage;
  const auto *Scalar = llvm::dyn_cast_if_present<yaml::ScalarNode>(Value);
  return Scalar ? Scalar->getValue(Storage).str() : "";
}

static void
forEachKey(yaml::Node *Map,
           llvm::function_ref<void(StringRef, yaml::Node *)> Visit) {
  if (auto *Entries = llvm::dyn_cast_if_present<yaml::MappingNode>(Map))
    for (yaml::KeyValueNode &Each : *Entries) {
      const std::string Key = textOf(Each.getKey());
      Visit(Key, Each.getValue());
    }
}

/// `abs_coo{sparse_coo -> sparse_coo}, abs_csr{...}` names two.
static void addFunctions(StringRef List, std::vector<std::string> &Functions) {
  while (!(List = List.ltrim(", \n")).empty()) {
    Functions.push_back(List.substr(0, List.find_first_of(", {\n")).str());
    List = List.substr(Functions.back().size()).ltrim();
    if (List.starts_with("{"))
      List = List.split('}').second;
  }
}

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
  std::string Problem;
  llvm::SourceMgr Sources;
  Sources.setDiagHandler(
      [](const llvm::SMDiagnostic &Wrong, void *First) {
        if (auto &Text = *static_cast<std::string *>(First); Text.empty())
          Text = std::to_string(Wrong.getLineNo()) + ": " +
                 Wrong.getMessage().str();
      },
      &Problem);
  const StringRef Family = Name.split('_').first;
  const std::string Prefix =
      Family == "sparse" || Family == "strings" ? Family.str() + "." : "";
  yaml::Stream Stream(Yaml, Sources);
  if (auto *Operators = llvm::dyn_cast_if_present<yaml::SequenceNode>(
          Stream.begin()->getRoot()))
    for (yaml::Node &Each : *Operators) {
      std::string Operator;
      std::vector<std::string> Functions;
      forEachKey(&Each, [&](StringRef Key, yaml::Node *Value) {
        // An underscore marks the variant that works in place.
        if (Key == "op" || Key == "backward_op")
          Operator = StringRef(textOf(Value)).rtrim('_');
        else if (Key == "infer_meta" || Key == "kernel")
          forEachKey(Value, [&](StringRef Inner, yaml::Node *List) {
            if (Inner == "func")
              addFunctions(textOf(List), Functions);
          });
      });
      // The name goes into a format.
      if (!Operator.empty() && llvm::all_of(Operator, [](char Byte) {
            return llvm::isAlnum(Byte) || Byte == '_';
          }))
        for (const std::string &Function : Functions)
          UsersOf[Function].insert(Prefix + Operator);
    }
  return Problem;
}

} // namespace paddle_tidy
