#ifndef PADDLE_TIDY_REWRITERS_FORMATREPAIR_H
#define PADDLE_TIDY_REWRITERS_FORMATREPAIR_H

#include "matchers/calls/Call.h"
#include "rewriters/Fix.h"

namespace paddle_tidy {

/// Mends a format where its author's intent is plain. No argument is ever
/// dropped or added: that could leave a variable unused, or evaluate more.
class FormatRepairer {
public:
  FormatRepairer(const Tokens &Source, const Call &Site)
      : Source(Source), Site(Site), Error(Site.Error), Values(Error.Values),
        Text(Error.Text.value_or("")), Format(parseFormat(Text)) {}

  Fix moveArgumentsInside() const;
  Fix dropParentheses() const;
  Fix printAsValue() const;
  /// Reads each stray % as `%d` typed backwards, as a percent sign, or as a
  /// placeholder without its letter: whichever fits the arguments.
  Fix mendPercents() const;
  Fix fillBraces() const;
  /// `％d`, as a Chinese keyboard types it.
  Fix narrowPercents() const;
  /// Gives a place to the arguments that the format has none for.
  Fix placeExtraValues() const;
  Fix matchDeviceTypes() const;

private:
  /// As the "!= 5" of a stray literal, beside a check for 4.
  bool hasOtherBound(const Term &Value) const;
  using Edits = std::vector<Edit>;

  /// Fills each \p Gap, such as `{}`, with a placeholder.
  Edits fill(StringRef Gap, bool KeepsBrackets) const;
  Edits joinLiterals() const;
  /// `"size ", n, " is odd"`, written as if the arguments were joined.
  Edits foldIntoFormat() const;
  /// The values that the check compares follow a finished sentence.
  Edits nameValues() const;
  /// None unless the text then has a placeholder for each argument.
  Edits changeText(const Edits &Changes) const;
  /// The first of \p Choices that has edits. They add placeholders.
  Fix firstOf(std::initializer_list<Edits> Choices) const;

  const Tokens &Source;
  const Call &Site;
  const Message &Error;
  const std::vector<Term> &Values;
  std::string Text;
  FormatString Format;
};

} // namespace paddle_tidy

#endif
