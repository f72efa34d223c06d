#include "matchers/search/InputWords.h"

#include "llvm/ADT/StringExtras.h"
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace paddle_tidy::model {

namespace json = llvm::json;
using Kind = OperatorEntry::Parameter::Kind;

std::string listed(const Numbers &Items) {
  return fmt::format("[{}]", fmt::join(Items.begin(), Items.end(), ", "));
}

// With `formatv`, an older clang-tidy could not load the module to be told so.
std::string textOf(const json::Value &Any) {
  std::string Text;
  llvm::raw_string_ostream Out(Text);
  Out << Any;
  return Text;
}

/// What Python passes for one item of an attribute.
static json::Value itemJson(Kind What, double Item) {
  switch (What) {
  case Kind::Real:
    return Item;
  case Kind::Bool:
    return Item != 0;
  case Kind::DataType:
    return json::Object{{"dtype", Item == 0
                                      ? "undefined"
                                      : nameOf(static_cast<DataType>(Item))}};
  case Kind::Layout:
    return Item == 1 ? "NHWC" : "NCHW";
  default:
    return static_cast<int64_t>(Item);
  }
}

static json::Array listJson(Kind What, const Numbers &Items) {
  json::Array All;
  for (const double Each : Items)
    All.push_back(itemJson(What, Each));
  return All;
}

static json::Value argumentJson(const OperatorEntry::Parameter &Declared,
                                const Argument &Given) {
  if (Declared.What == Kind::Place)
    return json::Object{{"place", "cpu"}};
  if (Declared.What == Kind::Text)
    return json::fixUTF8(std::string(Given.Items.begin(), Given.Items.end()));
  json::Array All = listJson(Declared.What, Given.Items);
  for (const TensorInput &Each : Given.Tensors)
    All.push_back(
        json::Object{{"shape", listJson(Kind::Integer, Each.Shape)},
                     {"dtype", nameOf(Each.Type)},
                     {"contents", listJson(Kind::Real, Each.Contents)}});
  if (All.empty() && Declared.What == Kind::Tensor)
    return nullptr;
  return Declared.IsList ? json::Value(std::move(All)) : All.front();
}

static std::string describe(const OperatorEntry::Parameter &Declared,
                            const Argument &Given) {
  std::vector<std::string> Parts;
  Parts.reserve(Given.Tensors.size());
  for (const TensorInput &Each : Given.Tensors)
    Parts.push_back(fmt::format(
        "{}{} of {}", nameOf(Each.Type).str(), listed(Each.Shape),
        fmt::join(Each.Contents.begin(), Each.Contents.end(), " ")));
  switch (Declared.What) {
  case Kind::Tensor:
    if (Parts.empty())
      return "None";
    return Declared.IsList ? "(" + llvm::join(Parts, "; ") + ")"
                           : Parts.front();
  case Kind::Place:
    return "cpu";
  case Kind::DataType:
    return argumentJson(Declared, Given)
        .getAsObject()
        ->getString("dtype")
        ->str();
  case Kind::Integer:
  case Kind::Real:
    return Declared.IsList ? listed(Given.Items)
                           : fmt::format("{}", Given.Items.front());
  default:
    return textOf(argumentJson(Declared, Given));
  }
}

std::string describe(const OperatorEntry &Entry, const Input &Given,
                     ParameterSet Wanted) {
  std::vector<std::string> Parts;
  for (const auto &[Position, Declared, Each] :
       llvm::enumerate(Entry.Parameters, Given))
    if ((Wanted & Origin::bitOf(Position)) != 0 && Declared.What <= Kind::Place)
      Parts.push_back(Declared.Name + " = " + describe(Declared, Each));
  return llvm::join(Parts, ", ");
}

static std::string inWords(const OperatorEntry::Parameter &Declared,
                           const Argument &Given, const Argument &Usual) {
  using Choice = OperatorEntry::Parameter::Choice;
  const std::string &Name = Declared.Name;
  const std::string Which = Declared.Type == "bool" ? "" : "a tensor of ";
  if (Declared.Chooses == Choice::Wanted)
    return "no gradient asked for " + Which + Name;
  if (Declared.Chooses == Choice::Used)
    return "no gradient from " + Which + "the output " + Name;
  if (Declared.What != Kind::Tensor)
    return Name + " = " + describe(Declared, Given);
  if (Given.Tensors.empty())
    return "no " + Name;
  const TensorInput &First = Given.Tensors.front();
  std::vector<std::string> Shapes;
  Shapes.reserve(Given.Tensors.size());
  for (const TensorInput &Each : Given.Tensors)
    Shapes.push_back(listed(Each.Shape));
  std::string Words =
      fmt::format("{} of shape{} {}", Name, Shapes.size() > 1 ? "s" : "",
                  llvm::join(Shapes, " and "));
  if (!Usual.Tensors.empty() && First.Type != Usual.Tensors.front().Type)
    Words += " and type " + nameOf(First.Type).str();
  if (!Usual.Tensors.empty() &&
      First.Contents != Usual.Tensors.front().Contents)
    Words +=
        fmt::format(" that holds {}", fmt::join(First.Contents.begin(),
                                                First.Contents.end(), " "));
  return Words;
}

/// An option that has no default has no ordinary value either.
static bool choosesWay(const OperatorEntry::Parameter &Declared,
                       const Argument &Given) {
  return Declared.What == Kind::Text && Declared.Default.empty() &&
         !Given.Items.empty();
}

std::string witnessInWords(const OperatorEntry &Entry, const Input &Given,
                           const Input &Usual, size_t Blamed,
                           ParameterSet Involved) {
  /// JSON has them all.
  constexpr size_t MostNamed = 3;
  std::vector<std::string> Parts{
      inWords(Entry.Parameters[Blamed], Given[Blamed], Usual[Blamed])};
  for (const ParameterSet Among : {Involved, ~Involved})
    for (const auto &[Position, Declared, Each, Other] :
         llvm::enumerate(Entry.Parameters, Given, Usual))
      if (Position != Blamed && (Among & Origin::bitOf(Position)) != 0 &&
          (!(Each == Other) || choosesWay(Declared, Each)) &&
          Parts.size() < MostNamed)
        Parts.push_back(inWords(Declared, Each, Other));
  return llvm::join(Parts, " and ");
}

std::string flagsInWords(const OperatorEntry &Entry, const Input &Given,
                         const Input &Usual) {
  std::vector<std::string> Parts;
  for (const auto &[Declared, Each, Other] :
       llvm::zip(Entry.Parameters, Given, Usual))
    if ((Declared.What == Kind::Bool || Declared.What == Kind::Text) &&
        !Declared.IsList && !(Each == Other) &&
        Declared.Chooses == OperatorEntry::Parameter::Choice::None)
      Parts.push_back("Attr(" + Declared.Name + ") is " +
                      StringRef(describe(Declared, Each)).trim('"').str());
  return llvm::join(Parts, " and ");
}

json::Array argumentsJson(const OperatorEntry &Entry, const Input &Given) {
  json::Array All;
  for (const auto &[Declared, Each] : llvm::zip(Entry.Parameters, Given))
    All.push_back(Declared.What <= Kind::Place ? argumentJson(Declared, Each)
                                               : nullptr);
  return All;
}

} // namespace paddle_tidy::model
