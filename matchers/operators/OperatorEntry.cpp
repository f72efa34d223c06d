#include "matchers/operators/OperatorEntry.h"

#include "matchers/syntax/Names.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLParser.h"
#include <fmt/ranges.h>

namespace paddle_tidy {

using llvm::StringRef;
namespace yaml = llvm::yaml;
using Kind = OperatorEntry::Parameter::Kind;

/// The values of one entry as text, under keys such as `args` and
/// `kernel.func`.
using Fields = llvm::StringMap<std::string>;

static std::string textOf(yaml::Node *Value) {
  llvm::SmallString<64> Storage;
  if (const auto *Scalar = llvm::dyn_cast_if_present<yaml::ScalarNode>(Value))
    return Scalar->getValue(Storage).str();
  std::vector<std::string> Items;
  if (auto *List = llvm::dyn_cast_if_present<yaml::SequenceNode>(Value))
    for (yaml::Node &Each : *List)
      Items.push_back(textOf(&Each));
  return llvm::join(Items, ",");
}

/// Splits at the commas that no bracket encloses.
static std::vector<std::string> itemsOf(StringRef List) {
  std::vector<std::string> Items(1);
  int Depth = 0;
  for (const char Byte : List) {
    Depth += StringRef("({[").contains(Byte) - StringRef(")}]").contains(Byte);
    if (Byte == ',' && Depth == 0)
      Items.emplace_back();
    else
      Items.back() += Byte;
  }
  for (std::string &Each : Items)
    Each = StringRef(Each).trim().str();
  llvm::erase(Items, "");
  return Items;
}

static std::optional<Kind> kindOf(StringRef Type) {
  if (Type.consume_front("Scalar("))
    Type = Type.drop_back();
  const std::pair<StringRef, Kind> Table[] = {
      {"Tensor", Kind::Tensor},
      {"int int64_t int32_t size_t IntArray", Kind::Integer},
      {"float double Scalar", Kind::Real},
      {"bool", Kind::Bool},
      {"str", Kind::Text},
      {"DataType", Kind::DataType},
      {"DataLayout", Kind::Layout},
      {"Place", Kind::Place}};
  for (const auto &[Names, Which] : Table)
    if (lists(Names, Type))
      return Which;
  return std::nullopt;
}

/// From `int[] strides = {1, 1}`.
static void addParameter(StringRef Written, OperatorEntry &Entry) {
  const auto [Declared, Default] = Written.split('=');
  const auto [Spaced, Name] = Declared.trim().rsplit(' ');
  StringRef Type = Spaced.trim();
  OperatorEntry::Parameter New;
  New.Name = Name;
  New.Type = Type;
  New.Default = Default.trim();
  New.IsList = Type.consume_back("[]") || Type == "IntArray";
  const std::optional<Kind> Which = kindOf(Type);
  if (!Which || (New.IsList && *Which > Kind::Bool))
    Entry.StrangeType = Spaced.trim();
  New.What = Which.value_or(Kind::Integer);
  Entry.Parameters.push_back(std::move(New));
}

/// From `Tensor[](out){x.size()}`.
static OperatorEntry::Output outputOf(StringRef Written) {
  const auto [Declared, Count] = Written.split('{');
  const StringRef Name = Declared.split('(').second.split(')').first.trim();
  OperatorEntry::Output New;
  New.Name = Name.empty() ? "out" : Name;
  New.IsList = Declared.contains("[]");
  New.Count = Count.rsplit('}').first;
  return New;
}

static OperatorEntry::Stage stageOf(const Fields &Written,
                                    const std::string &Key) {
  OperatorEntry::Stage New;
  // `abs_coo{sparse_coo -> sparse_coo} abs_csr{...}` names two.
  const std::string All = Written.lookup(Key + ".func");
  for (StringRef List = All; !(List = List.ltrim(", \n")).empty();) {
    New.Functions.push_back(List.substr(0, List.find_first_of(", {\n")).str());
    List = List.substr(New.Functions.back().size()).ltrim();
    if (List.starts_with("{"))
      List = List.split('}').second;
  }
  if (Written.contains(Key + ".param"))
    New.Arguments = itemsOf(Written.lookup(Key + ".param"));
  return New;
}

/// From `qr (Tensor x, str mode = "r") -> Tensor(q), Tensor(r)`.
static void addForward(StringRef Written, OperatorEntry &Gradient) {
  const auto [Head, Outputs] = Written.rsplit("->");
  const auto [Name, Parameters] = Head.split('(');
  Gradient.Forward.Name = Name.trim();
  for (const StringRef Each : itemsOf(Parameters.rsplit(')').first))
    Gradient.Forward.Parameters.emplace_back(
        Each.split('=').first.trim().rsplit(' ').second);
  for (const std::string &Each : itemsOf(Outputs))
    Gradient.Forward.Outputs.push_back(outputOf(Each).Name);
}

static void interpret(const Fields &Written, OperatorEntry &Entry) {
  // Until late 2022 an operator was called an API.
  for (const StringRef Key : {"op", "backward_op", "api", "backward_api"})
    Entry.Name += Written.lookup(Key);
  Entry.IsStatic = StringRef(Entry.File).ends_with("static_ops.yaml") ||
                   (StringRef(Entry.File).ends_with("fused_ops.yaml") &&
                    Written.lookup("support_dygraph_mode") != "true");
  addForward(Written.lookup("forward"), Entry);
  const std::string Arguments = Written.lookup("args");
  for (const std::string &Each :
       itemsOf(StringRef(Arguments).split('(').second.rsplit(')').first))
    addParameter(Each, Entry);
  for (const std::string &Each : itemsOf(Written.lookup("output")))
    Entry.Outputs.push_back(outputOf(Each));
  const std::vector<std::string> Optional = itemsOf(Written.lookup("optional"));
  for (OperatorEntry::Parameter &Each : Entry.Parameters)
    Each.IsOptional = llvm::is_contained(Optional, Each.Name);
  for (OperatorEntry::Output &Each : Entry.Outputs) {
    Each.IsOptional = llvm::is_contained(Optional, Each.Name);
    Each.IsIntermediate =
        llvm::is_contained(itemsOf(Written.lookup("intermediate")), Each.Name);
    for (const std::string &Pair : itemsOf(Written.lookup("inplace")))
      if (const auto [From, To] = StringRef(Pair).trim("()").split("->");
          To.trim() == Each.Name)
        Each.InPlaceOf = From.trim();
  }
  Entry.InferMeta = stageOf(Written, "infer_meta");
  Entry.Kernel = stageOf(Written, "kernel");
  std::string TypedBy = Written.lookup("kernel.data_type");
  std::replace(TypedBy.begin(), TypedBy.end(), '>', ',');
  Entry.TypedBy = itemsOf(TypedBy);
}

std::optional<size_t> OperatorEntry::positionOf(StringRef Name) const {
  for (const auto &[Index, Each] : llvm::enumerate(Parameters))
    if (Each.Name == Name)
      return Index;
  return std::nullopt;
}

std::string OperatorEntry::signature() const {
  // Each field is bound by name, so that a new one cannot be forgotten.
  const auto &[Own, Origin, Static, Zeros, Taken, Made, Meta, Code, Typed,
               Strange, List, First, Second] = *this;
  std::string Text = fmt::format("{} {} {} {} {} {} {} {} {}", Own, Origin.Name,
                                 Origin.Parameters, Origin.Outputs, Static,
                                 Zeros, Typed, Strange, List);
  for (const Parameter &Each : Taken)
    Text += fmt::format("({} {} {} {})", Each.Type, Each.Name, Each.IsOptional,
                        Each.Default);
  for (const auto &[Output, IsList, IsOptional, IsHidden, Count, InPlace] :
       Made)
    Text += fmt::format("({} {} {} {} {} {})", Output, IsList, IsOptional,
                        IsHidden, Count, InPlace);
  for (const auto &[Functions, Arguments] : {Meta, Code})
    Text += fmt::format("{} {}", Functions,
                        Arguments.value_or(std::vector<std::string>{"*"}));
  return Text;
}

std::string readOperatorEntries(StringRef File, StringRef Yaml,
                                std::vector<OperatorEntry> &Found) {
  std::string Problem;
  llvm::SourceMgr Sources;
  Sources.setDiagHandler(
      [](const llvm::SMDiagnostic &Wrong, void *First) {
        if (auto &Text = *static_cast<std::string *>(First); Text.empty())
          Text = std::to_string(Wrong.getLineNo()) + ": " +
                 Wrong.getMessage().str();
      },
      &Problem);
  yaml::Stream Stream(Yaml, Sources);
  auto *Operators =
      llvm::dyn_cast_if_present<yaml::SequenceNode>(Stream.begin()->getRoot());
  if (!Operators)
    return Problem;
  for (yaml::Node &Each : *Operators) {
    auto *Keys = llvm::dyn_cast<yaml::MappingNode>(&Each);
    if (!Keys)
      continue;
    OperatorEntry Entry;
    Entry.File = File;
    Fields Written;
    for (yaml::KeyValueNode &Pair : *Keys) {
      const std::string Key = textOf(Pair.getKey());
      if (Pair.getKey() && (Entry.Line == 0 || Key == "output"))
        (Entry.Line == 0 ? Entry.Line : Entry.OutputLine) =
            Sources.FindLineNumber(Pair.getKey()->getSourceRange().Start);
      if (auto *Inner =
              llvm::dyn_cast_if_present<yaml::MappingNode>(Pair.getValue()))
        for (yaml::KeyValueNode &Part : *Inner) {
          const std::string Name = Key + "." + textOf(Part.getKey());
          Written[Name] = textOf(Part.getValue());
        }
      else
        Written[Key] = textOf(Pair.getValue());
    }
    interpret(Written, Entry);
    // The name goes into formats and into code.
    if (!Entry.Name.empty() && llvm::all_of(Entry.Name, [](char Byte) {
          return llvm::isAlnum(Byte) || Byte == '_';
        }))
      Found.push_back(std::move(Entry));
  }
  return Problem;
}

} // namespace paddle_tidy
