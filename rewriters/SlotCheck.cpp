#include "rewriters/SlotCheck.h"

#include "matchers/operators/OperatorName.h"
#include "matchers/syntax/Names.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/Path.h"
#include <fmt/format.h>

namespace paddle_tidy {

/// The words that messages use to say "it is missing" and nothing else.
static bool isFiller(StringRef Word) {
  static const llvm::StringSet<> Fillers = {
      "a",       "an",      "are",         "argument", "be",     "can",
      "cannot",  "does",    "empty",       "exist",    "exists", "find",
      "for",     "found",   "grad",        "gradient", "has",    "have",
      "in",      "input",   "initialized", "inputs",   "is",     "miss",
      "missing", "multi",   "must",        "need",     "needs",  "no",
      "not",     "null",    "nullptr",     "of",       "op",     "operator",
      "output",  "outputs", "provided",    "required", "s",      "set",
      "should",  "shouldn", "t",           "tensor",   "the",    "variable",
      "doesn",   "to"};
  return Fillers.contains(Word) ||
         (Word.size() > 4 && Word.edit_distance("should") <= 2);
}

static bool looksLikeName(StringRef Word) {
  return Word.contains('_') || llvm::any_of(Word.drop_front(), [](char Byte) {
           return llvm::isUpper(Byte) || llvm::isDigit(Byte);
         });
}

/// Whether \p Text holds a word that is neither filler nor a name. \p Names
/// runs together what the slot and the operator are called.
static bool explainsMore(StringRef Text, StringRef Names) {
  if (!llvm::isASCII(Text))
    return true;
  // HasInput is false only for an absent slot, whatever this phrase suggests.
  Text.consume_front("Assert only one ");

  std::string Previous;
  unsigned Sentences = 0;
  for (StringRef Rest = Text;;) {
    const StringRef Gap = Rest.take_until(isNameByte);
    const StringRef Word = Rest.substr(Gap.size()).take_while(isNameByte);
    Rest = Rest.substr(Gap.size() + Word.size());
    if (Word.empty())
      return false;
    Sentences += Gap.contains(". ");
    const std::string Lower = Word.lower();
    const bool IsLabel = Gap.ends_with("(") || Rest.starts_with("(") ||
                         Previous == "of" || Previous == "input" ||
                         Previous == "output";
    const bool IsName =
        Names.contains(squeezeName(Word)) || looksLikeName(Word) ||
        (IsLabel &&
         (Previous == "of" || llvm::isUpper(Word[0]) || Gap.ends_with("(")));
    if (Sentences > 0 || (!isFiller(Lower) && !IsName))
      return true;
    Previous = Lower;
  }
}

/// The slot's name as a macro argument, or nothing if it cannot be repeated.
static std::string nameArgument(const Tokens &Source, const SlotQuery &Slot) {
  const auto IsPlain = [](char Byte) {
    return llvm::isPrint(Byte) && Byte != '"' && Byte != '\\';
  };
  if (Slot.Name && llvm::all_of(*Slot.Name, IsPlain))
    return '"' + *Slot.Name + '"';
  const unsigned Callee = calleeOf(Source, Slot.Argument);
  Span Variable = Slot.Argument;
  if (Callee != Variable.End && Source.is(Callee, "GradVarName"))
    Variable = {Callee + 2, Variable.last()};
  const bool IsVariable = !Source.anyOf(Variable, [&](unsigned I) {
    return !Source.isName(I) && !Source.is(I, tok::coloncolon);
  });
  return IsVariable ? Source.oneLine(Slot.Argument) : "";
}

/// A gradient may be labelled `X@GRAD`, `X@Grad`, `X_grad` or `Grad(X)`.
static bool namesSameSlot(StringRef Label, StringRef Name) {
  if (!Name.consume_back("@GRAD"))
    return Label == Name;
  const std::string Letters = squeezeName(Label);
  return Letters == squeezeName(Name) + "grad" ||
         Letters == "grad" + squeezeName(Name);
}

/// Whether the message names a slot, and not the one that is tested.
static bool namesAnotherSlot(const Tokens &Source, const Message &Error,
                             const SlotQuery &Slot) {
  const std::string Tested = squeezeName(Slot.Name.value_or(""));
  const auto IsOther = [&](StringRef Label) {
    return Slot.Name && !Label.contains('%') && !Label.empty() &&
           squeezeName(Label) != Tested && !namesSameSlot(Label, *Slot.Name);
  };
  const std::string Text = Error.Text.value_or("");
  for (const StringRef Word : namesIn(Text)) {
    const StringRef Role = Word.rtrim('s');
    StringRef After(Word.end());
    After = After.ltrim();
    if ((Role.equals_insensitive("input") ||
         Role.equals_insensitive("output")) &&
        After.consume_front("(") &&
        (!Role.equals_insensitive(Slot.Role) ||
         IsOther(After.split(')').first)))
      return true;
  }
  return llvm::any_of(Error.Values, [&](const Term &Value) {
    return IsOther(slotName(Source, Value.Range).value_or(""));
  });
}

static std::string whyMessageStays(const WrittenFile &File,
                                   const CheckCall &Check,
                                   const SlotQuery &Slot, StringRef Operator) {
  const Tokens &Source = File.Source;
  const Message &Error = Check.Error;
  if (Error.isAbsent())
    return "";
  const bool PrintsMore = llvm::any_of(Error.Values, [&](const Term &Value) {
    return !slotName(Source, Value.Range) &&
           !Source.sameSpelling(Value.Range, Slot.Argument);
  });
  if (!Error.Text || PrintsMore)
    return "its message holds values that OP_INOUT_CHECK would drop";
  const std::string Names =
      squeezeName(Source.oneLine(Slot.Argument) + Operator.str() +
                  llvm::sys::path::stem(File.Path).str());
  if (explainsMore(*Error.Text, Names))
    return "its message explains more than the absence";
  if (namesAnotherSlot(Source, Error, Slot))
    return "its message names another slot, and the condition may be the side "
           "that is wrong";
  return "";
}

Fix convertSlotCheck(const WrittenFile &File, const CheckCall &Check,
                     const SlotQuery &Slot) {
  const Tokens &Source = File.Source;
  const std::string Operator = enclosingOperator(File, Check);
  const std::string Name = nameArgument(Source, Slot);
  const ByteRange Before{Source[Check.Range.Begin + 2].Bytes.Begin,
                         Source.bytes(Slot.Range).Begin};
  const ByteRange After{Source.bytes(Slot.Range).End,
                        Source[Check.closingParenthesis()].Bytes.Begin};
  std::string Declined = whyMessageStays(File, Check, Slot, Operator);
  if (!Declined.empty())
    return Fix::withheld(Declined);
  if (Check.IsWrapper)
    return Fix::withheld("the call is to a wrapper macro");
  if (!Check.CanUseInOut)
    return Fix::withheld("OP_INOUT_CHECK is not known to compile here");
  if (Operator.empty())
    return Fix::withheld("it stands in no operator's class");
  if (Name.empty() || Check.ExpandsToComma)
    return Fix::withheld("the slot's name is computed");
  if (Source.hasComment(Before) || Source.hasComment(After))
    return Fix::withheld("a comment in the call would be lost");
  return Fix::safe(
      {{Source[Check.Range.Begin].Bytes, macroName(Macro::InOut).str()},
       {Before, ""},
       {After,
        fmt::format(R"(, "{}", {}, "{}")", Slot.Role.str(), Name, Operator)}});
}

std::vector<Edit> alignSlotLabels(const Tokens &Source, const CheckCall &Check,
                                  const SlotQuery &Slot) {
  std::vector<Edit> Edits;
  const Message &Labels = Check.Error;
  if (Labels.Values.size() != 2)
    return Edits;
  if (Labels.Text &&
      !StringRef(*Labels.Text).starts_with_insensitive(Slot.Role))
    Edits.push_back(
        {Source.bytes(Labels.Format.Range), '"' + Slot.Role.str() + '"'});
  const Span Label = Labels.Values.front().Range;
  const std::optional<std::string> Name = slotName(Source, Label);
  if (Name && Slot.Name && !namesSameSlot(*Name, *Slot.Name))
    if (std::string Wanted = nameArgument(Source, Slot); !Wanted.empty())
      Edits.push_back({Source.bytes(Label), std::move(Wanted)});
  return Edits;
}

} // namespace paddle_tidy
