#include "checks/wording/StatusLabels.h"

#include "checks/wording/Slips.h"
#include "matchers/calls/Derivation.h"
#include <fmt/format.h>

namespace paddle_tidy {

/// The function whose result the statement before \p Check assigns to its
/// status, or nothing.
static StringRef calledFor(const Tokens &Source,
                           const SelfReportingCall &Check) {
  const unsigned Status = Check.Range.Begin + 2;
  const Span Call =
      assignedJustBefore(Source, {Status, Status + 1}, Check.Range.Begin);
  const unsigned Callee = calleeOf(Source, Call);
  return Callee != Call.End && Source.is(Callee - 1, tok::coloncolon)
             ? Source.spelling(Callee)
             : "";
}

/// The label of `PADDLE_ENFORCE_XDNN_SUCCESS(r, "label")`, without a namespace.
static StringRef labelOf(const Tokens &Source, const Call &Check) {
  const unsigned Label = Check.Range.Begin + 4;
  if (!Check.is<SelfReportingCall>() || Check.Range.size() != 6 ||
      !Source.is(Label, tok::string_literal) ||
      !Source.spelling(Check.Range.Begin).ends_with("_SUCCESS"))
    return "";
  const StringRef Text = Source.spelling(Label).trim('"').trim();
  return Text.substr(Text.rfind(':') + 1);
}

/// A label is often short for its call, so it is wrong only if it is the name
/// of another call of the file, or is qualified as a function's name is.
std::optional<Fault> wrongLabelIn(const WrittenFile &File,
                                  const SelfReportingCall &Check) {
  const Tokens &Source = File.Source;
  const StringRef Label = labelOf(Source, Check);
  const StringRef Callee = Label.empty() ? "" : calledFor(Source, Check);
  if (Callee.empty() || Callee.contains(Label) || Label.contains(Callee))
    return std::nullopt;
  const auto Model = llvm::find_if(File.calls(), [&](const Call &Other) {
    return labelOf(Source, Other) == Label &&
           calledFor(Source, *Other.as<SelfReportingCall>()) == Label;
  });
  const bool IsCopied = Model != File.calls().end();
  if (!IsCopied && !Source.spelling(Check.Range.Begin + 4).contains("::"))
    return std::nullopt;
  const auto At = static_cast<unsigned>(Label.begin() - Source.text().begin());
  return Fault{
      Level::Error,
      fmt::format("the label names '{}' where the status is that of '{}'",
                  Label.str(), Callee.str()),
      Check.Range.Begin + 4,
      Fix::unsafe(
          {{{At, At + static_cast<unsigned>(Label.size())}, Callee.str()}},
          ConditionMayBeWrong),
      IsCopied ? "copied from " + lineOf(Source, *Model) : ""};
}

} // namespace paddle_tidy
