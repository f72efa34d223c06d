#include "checks/engine/Fingerprint.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace paddle_tidy {

static std::string hashOf(StringRef Text) {
  return llvm::utohexstr(llvm::xxh3_64bits(Text), /*LowerCase=*/true, 16);
}

/// The tokens of \p Range. A literal reads the same in one piece or several.
static std::string wordsOf(const Tokens &Source, Span Range) {
  std::string Words;
  for (unsigned I = Range.Begin; I < Range.End; ++I)
    Words += literalText(Source, {I, I + 1})
                 .value_or((Source.spelling(I) + " ").str());
  return Words;
}

static std::string normalComparison(const Tokens &Source, StringRef Operator,
                                    const Term &Left, const Term &Right,
                                    bool Holds);

/// One spelling for all the forms that a move between macros gives a test.
static std::string normalTest(const Tokens &Source, const Term &Written,
                              bool Holds) {
  const Term &Test = Written.withoutParentheses();
  if (Test.is(Term::Form::Not))
    return normalTest(Source, Test.Parts.front(), !Holds);
  if (Test.is(Term::Form::Cast) && Source.is(Test.Range.Begin + 2, "bool"))
    return normalTest(Source, Test.Parts.front(), Holds);
  if (Test.is(Term::Form::Comparison))
    return normalComparison(Source, Source.spelling(Test.Operator),
                            Test.Parts.front(), Test.Parts.back(), Holds);
  const std::string Words = wordsOf(Source, Test.Range);
  return Holds && Words == "false " ? "" : (Holds ? "" : "not ") + Words;
}

static std::string normalComparison(const Tokens &Source, StringRef Operator,
                                    const Term &Left, const Term &Right,
                                    bool Holds) {
  const std::string Sides[] = {
      wordsOf(Source, Left.withoutParentheses().Range),
      wordsOf(Source, Right.withoutParentheses().Range)};
  for (const unsigned Side : {1, 0}) {
    const StringRef Constant = StringRef(Sides[Side]).rtrim();
    if ((Operator == "==" || Operator == "!=") &&
        llvm::is_contained({"true", "false", "0", "nullptr", "NULL"}, Constant))
      return normalTest(Source, Side == 1 ? Left : Right,
                        Holds == ((Operator == "==") == (Constant == "true")));
  }
  return (Holds ? "" : "not ") + Sides[0] + Operator.str() + " " + Sides[1];
}

/// The message without what a fix may have added to it.
static std::string authorsWords(const Tokens &Source, const Call &Check) {
  if (!Check.Error.Text)
    return wordsOf(Source, Check.Error.Format.Range);
  const StringRef Text = StringRef(*Check.Error.Text)
                             .rsplit("Also received")
                             .first.rsplit("But received")
                             .first.rtrim(". \n");
  const bool IsGenerated = Text.starts_with("Expected ") &&
                           Text.contains(" to ") && !Text.contains('%');
  return IsGenerated ? "" : Text.str();
}

/// Read anew, so that it is the same with and without facts.
static std::string normalCondition(const Tokens &Source, const Call &Written) {
  if (Written.operands().empty())
    return "";
  const ConditionCall &Check = *Written.as<ConditionCall>();
  const Term First = parseTerm(Source, Check.Operands.front().Range);
  const std::optional<Relation> Kind = relationOf(Check.Kind);
  if (!Kind)
    return normalTest(Source, First, true);
  return normalComparison(Source, operatorOf(*Kind), First,
                          parseTerm(Source, Check.Operands.back().Range), true);
}

static Identity identityOf(StringRef Condition, const llvm::Twine &Essence) {
  return {hashOf(Condition), hashOf(Essence.str())};
}

Identity identify(const WrittenFile &File, const Site &Place, StringRef Check,
                  const Fault &Wrong) {
  const Tokens &Source = File.Source;
  const Span Range = Place.Range;
  if (!Wrong.Operand.empty()) {
    const Tokens Value(Wrong.Operand);
    return identityOf(
        normalTest(Value, parseTerm(Value, {0, Value.size()}), true),
        Check + " ");
  }
  if (const auto *Code = Place.as<Expression>()) {
    const bool SaysMore = Range.contains(Code->Subject.Begin) &&
                          Range.size() > Code->Subject.size();
    return identityOf(
        normalTest(Source, parseTerm(Source, Code->Subject), true),
        Check + " " + (SaysMore ? wordsOf(Source, Range) : ""));
  }
  const Call &Written = *Place.as<Call>();
  const Repair *Wanted = std::get_if<Repair>(&Wrong.Mend);
  std::string Words;
  if (!Written.Unreadable.empty() || Written.is<StatusCall>() ||
      Written.Error.Reads == Message::Grammar::SlotLabels)
    Words = wordsOf(Source, Range);
  else if (!Wanted || *Wanted == Repair::AddType ||
           *Wanted == Repair::WriteMessage)
    Words = authorsWords(Source, Written);
  return identityOf(normalCondition(Source, Written), Check + " " + Words);
}

Identity identify(const SlotFault &Undeclared, StringRef Check) {
  return identityOf("", Check + " " + Undeclared.Identity);
}

Identity identify(StringRef Name, StringRef Check) {
  return identityOf("", Check + " " + Name);
}

} // namespace paddle_tidy
