#include "tool/report/ModelWords.h"

#include "tool/support/Paths.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy::model {

namespace json = llvm::json;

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
    {Event::Kind::StrayException, "stray-exception",
     "the C++ library throws, and Paddle does not catch that"},
    {Event::Kind::EmptyLaunch, "empty-launch", "a launch has no threads"},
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
  return displayPath(Where.File.text()) + ":" + std::to_string(Where.At.Line);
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
                     {"line", Each.At.Line}});
  return json::Object{{"kind", entryOf(Happened.What).Key},
                      {"message", describe(Happened)},
                      {"way", std::move(Way)}};
}

json::Value toJson(const OperatorEntry &Entry, const Input &Given,
                   const Outcome &Result) {
  static constexpr const char *Verdicts[] = {"accepted", "refused", "dead",
                                             "undefined", "unknown"};
  json::Object Made{{"arguments", argumentsJson(Entry, Given)},
                    {"verdict", Verdicts[static_cast<int>(Result.verdict())]}};
  if (const std::optional<Event> &Cause = Result.cause())
    Made["cause"] = toJson(*Cause);
  json::Array Shapes;
  for (const auto &Output : Result.Shapes) {
    json::Array Each;
    for (const std::optional<Numbers> &Shape : Output)
      Each.push_back(Shape ? json::Value(json::Array(std::vector<int64_t>(
                                 Shape->begin(), Shape->end())))
                           : nullptr);
    Shapes.push_back(std::move(Each));
  }
  if (Result.verdict() == Outcome::Verdict::Accepted)
    Made["shapes"] = std::move(Shapes);
  return Made;
}

} // namespace paddle_tidy::model
