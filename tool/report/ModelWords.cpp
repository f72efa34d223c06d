#include "tool/report/ModelWords.h"

#include "tool/support/Paths.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace paddle_tidy::model {

namespace json = llvm::json;
using Kind = OperatorEntry::Parameter::Kind;

static std::string listed(const Numbers &Items) {
  return fmt::format("[{}]", fmt::join(Items.begin(), Items.end(), ", "));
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
    return llvm::formatv("{0}", argumentJson(Declared, Given));
  }
}

std::string describe(const OperatorEntry &Entry, const Input &Given) {
  std::vector<std::string> Parts;
  for (const auto &[Declared, Each] : llvm::zip(Entry.Parameters, Given))
    Parts.push_back(Declared.Name + " = " + describe(Declared, Each));
  return llvm::join(Parts, ", ");
}

static constexpr struct {
  Event::Kind What;
  const char *Key;
  const char *Words;
} Events[] = {
    {Event::Kind::Check, "check", "a check refuses it"},
    {Event::Kind::LibraryCheck, "library-check",
     "a tensor, shape or container refuses it"},
    {Event::Kind::NoKernel, "no-kernel", "no kernel takes that data type"},
    {Event::Kind::ZeroDivisor, "zero-divisor", "an integer is divided by zero"},
    {Event::Kind::NullPointer, "null-pointer",
     "a null pointer, or the memory of something empty, is used"},
    {Event::Kind::FarAccess, "far-access", "memory far out of bounds is used"},
    {Event::Kind::Abort, "abort", "the process is aborted"},
    {Event::Kind::BadRead, "bad-read", "a read is out of bounds"},
    {Event::Kind::BadWrite, "bad-write", "a write is out of bounds"},
    {Event::Kind::Gap, "gap",
     "this code did not parse, or is of a kind that the model does not run"},
    {Event::Kind::UnknownCallee, "unknown-callee",
     "no definition is known for"},
    {Event::Kind::UnknownBranch, "unknown-branch",
     "whether this fails depends on a value that is not known"},
    {Event::Kind::UnknownShape, "unknown-shape",
     "the shape of an output is not known"},
    {Event::Kind::TooLarge, "too-large",
     "this needs more memory than the model grants"},
    {Event::Kind::TooLong, "too-long",
     "the run meets the cap on steps or on nested calls"}};

static const auto &entryOf(Event::Kind What) {
  return *llvm::find_if(Events,
                        [&](const auto &Each) { return Each.What == What; });
}

std::string describe(const Event &Happened) {
  const std::string Words = entryOf(Happened.What).Words;
  return Happened.What == Event::Kind::UnknownCallee
             ? Words + " '" + Happened.Subject.text().str() + "'"
             : Words;
}

std::string describe(Place Where) {
  return displayPath(Where.File.text()) + ":" + std::to_string(Where.Line);
}

std::string describeShapes(const Outcome &Result) {
  std::vector<std::string> Parts;
  for (const auto &Output : Result.Shapes)
    for (const std::optional<Numbers> &Shape : Output)
      Parts.push_back(Shape ? listed(*Shape) : "none");
  return llvm::join(Parts, ", ");
}

static json::Value toJson(const Event &Happened) {
  json::Array Way;
  for (const Place &Each : Happened.Way)
    Way.push_back(
        json::Object{{"path", json::fixUTF8(displayPath(Each.File.text()))},
                     {"line", Each.Line}});
  return json::Object{{"kind", entryOf(Happened.What).Key},
                      {"message", describe(Happened)},
                      {"way", std::move(Way)}};
}

json::Value toJson(const OperatorEntry &Entry, const Input &Given,
                   const Outcome &Result) {
  static constexpr const char *Verdicts[] = {"accepted", "refused", "dead",
                                             "undefined", "unknown"};
  json::Array Arguments;
  for (const auto &[Declared, Each] : llvm::zip(Entry.Parameters, Given))
    Arguments.push_back(argumentJson(Declared, Each));
  json::Object Made{{"arguments", std::move(Arguments)},
                    {"verdict", Verdicts[static_cast<int>(Result.verdict())]}};
  if (const std::optional<Event> &Cause = Result.cause())
    Made["cause"] = toJson(*Cause);
  json::Array Shapes;
  for (const auto &Output : Result.Shapes) {
    json::Array Each;
    for (const std::optional<Numbers> &Shape : Output)
      Each.push_back(Shape ? json::Value(listJson(Kind::Integer, *Shape))
                           : nullptr);
    Shapes.push_back(std::move(Each));
  }
  if (Result.verdict() == Outcome::Verdict::Accepted)
    Made["shapes"] = std::move(Shapes);
  return Made;
}

} // namespace paddle_tidy::model
