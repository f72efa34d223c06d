#include "checks/engine/CallCheck.h"
#include "checks/engine/Registry.h"
#include "checks/wording/RepeatedChecks.h"
#include "checks/wording/ShownValues.h"
#include "checks/wording/Slips.h"
#include "checks/wording/StatusLabels.h"
#include "matchers/operators/OperatorCatalog.h"
#include "matchers/operators/OperatorName.h"
#include "matchers/operators/OperatorUsers.h"
#include "rewriters/FormatWriter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <fmt/format.h>

namespace paddle_tidy {

/// What a message is about stands among its first few words.
static constexpr size_t LatestSubject = 6;

namespace {
class WrongNameFinder {
public:
  WrongNameFinder(const WrittenFile &File, const CheckCall &Check,
                  const Literal &Format)
      : File(File), Source(File.Source), Check(Check), Format(Format),
        Text(Format.Text), Said(splitNames(Text)) {}

  std::optional<Fault> find() const {
    if (std::optional<Fault> Found = inOperator())
      return Found;
    if (Check.Operands.empty())
      return std::nullopt;
    if (std::optional<Fault> Found = repeatIn(File, Check, Said))
      return Found;
    for (const auto Rule :
         {&WrongNameFinder::inKey, &WrongNameFinder::inVariable,
          &WrongNameFinder::inCopy, &WrongNameFinder::inSubject})
      if (std::optional<Fault> Found = (this->*Rule)())
        return Found;
    return std::nullopt;
  }

private:
  /// \p Wrong is a part of Text.
  Fix rename(StringRef Wrong, const std::string &Right) const {
    const auto At = static_cast<unsigned>(Wrong.begin() - Text.begin());
    std::vector<Edit> Edits = editLiteral(
        Source, Format,
        Edit{{At, At + static_cast<unsigned>(Wrong.size())}, Right});
    return Edits.empty() || !llvm::all_of(Right, isNameByte)
               ? Fix::leftToAuthor()
               : Fix::unsafe(std::move(Edits), ConditionMayBeWrong)
                     .withRecheck();
  }

  Fault misnames(StringRef Wrong, StringRef Tested, Fix Mend,
                 std::string Evidence) const {
    return {Level::Error,
            fmt::format("the message names '{}' where the check tests '{}'",
                        Wrong.str(), Tested.str()),
            Check.Error.Arguments.Begin, std::move(Mend), std::move(Evidence)};
  }

  /// Whether three in four words of the message are among \p Model.
  bool isLike(llvm::ArrayRef<std::string> Model) const {
    const size_t Shared = llvm::count_if(Said, [&](const std::string &Word) {
      return llvm::is_contained(Model, Word);
    });
    return 4 * Shared >= 3 * Said.size();
  }

  bool isParameter(StringRef Name) const {
    const Scope *Function = File.Nesting.function(Check.Range.Begin);
    return Function && Source.anyOf(Function->Head, [&](unsigned I) {
      return Source.is(I, Name);
    });
  }

  /// Whether the operator \p Other may run \p Unit, or \p Unit its code.
  bool mayShareCode(StringRef Unit, const std::set<User> &Users,
                    StringRef Other) const {
    const auto IsOthers = [&](StringRef Name) {
      return StringRef(squeezeName(Name)).contains(Other);
    };
    const Span Function = functionAround(File, Check.Range.Begin);
    // An InferMeta function bears its operator's name, with or without the
    // YAML.
    return Users.size() != 1 || IsOthers(Users.begin()->Name) ||
           (Users.begin()->Noun.empty() && !Unit.ends_with("InferMeta")) ||
           Source.anyOf({0, Source.size()}, [&](unsigned I) {
             return Source.isName(I) &&
                    (Function.contains(I)
                         ? IsOthers(Source.spelling(I))
                         : Source.is(I, Unit) && IsOthers(unitAround(File, I)));
           });
  }

  /// "AdamOp" in LambInferMeta.
  std::optional<Fault> inOperator() const {
    StringRef Own = unitAround(File, Check.Range.Begin);
    const StringRef Unit = Own;
    if (!(Own.consume_back("InferMeta") || Own.consume_back("Kernel") ||
          Own.consume_back("Op")) ||
        Own.empty())
      return std::nullopt;
    for (const StringRef Name : namesIn(Text)) {
      StringRef Stem = Name;
      if (!(Stem.consume_back("Op") || Stem.consume_back("InferMeta") ||
            Stem.consume_back("Kernel")) ||
          Stem.size() < 3 || !llvm::isUpper(Stem.front()))
        continue;
      const std::string Other = squeezeName(Stem);
      const std::string Ours = squeezeName(Own);
      if (StringRef(Ours).contains(Other) || abbreviates(Ours, Other) ||
          StringRef(Other).contains(Ours) ||
          StringRef(squeezeName(Text)).contains(Ours) ||
          StringRef(squeezeName(llvm::sys::path::filename(File.Path)))
              .contains(Other))
        continue;
      const bool IsOperator =
          Source.anyOf({0, Source.size()},
                       [&](unsigned I) {
                         return Source.is(I, (Stem + "InferMeta").str()) ||
                                (Source.is(I - 1, "class") &&
                                 Source.is(I, (Stem + "Op").str()));
                       }) ||
          (File.Operators &&
           llvm::any_of(File.Operators->UsersOf, [&](const auto &Each) {
             return squeezeName(Each.first) == Other;
           }));
      const std::set<User> Users = usersOf(File, Check);
      if (IsOperator && !mayShareCode(Unit, Users, Other))
        return Fault{
            Level::Error,
            fmt::format("the message names '{}' in {}", Name.str(), Unit.str()),
            Check.Error.Arguments.Begin, rename(Stem, Own.str()),
            Users.begin()->Noun.empty()
                ? "'" + Stem.str() + "' has code of its own"
                : fmt::format("only the {} {} runs this code",
                              Users.begin()->Noun.str(), Users.begin()->Name)};
    }
    return std::nullopt;
  }

  /// `attrs.find("axis")` under "'value' is expected."
  std::optional<Fault> inKey() const {
    const Span Condition = conditionOf(Check);
    std::vector<std::string> Keys;
    for (unsigned I = Condition.Begin; I < Condition.End; ++I)
      if (Source.isString(I) && Source.is(I - 1, tok::l_paren) &&
          Source.is(I + 1, tok::r_paren))
        Keys.push_back(literalText(Source, {I, I + 1}).value_or(""));
    if (Keys.size() != 1 || Keys.front().empty() || Check.Kind == Macro::InOut)
      return std::nullopt;
    const std::string &Key = Keys.front();
    const std::vector<std::string> KeyWords = splitNames(Key);
    if (llvm::all_of(KeyWords,
                     [&](const std::string &Word) {
                       return mayMention(Said, {Word});
                     }) ||
        StringRef(squeezeName(Text)).contains(squeezeName(Key)))
      return std::nullopt;
    const Derivation Tested(File, Condition);
    for (const StringRef Name : namesIn(Text)) {
      if (!isMarked(Text, Name))
        continue;
      // Only the first such name is what the message is about.
      const bool IsTested =
          llvm::all_of(splitNames(Name), [&](const std::string &Word) {
            return Tested.Names.count(Word) != 0;
          });
      const std::string Quoted = ("(\"" + Name + "\")").str();
      if (IsTested || !Source.text().contains(Quoted))
        break;
      const size_t At = Source.text()
                            .take_front(Source[Check.Range.Begin].Bytes.Begin)
                            .rfind(Quoted);
      return misnames(
          Name, Key, rename(Name, Key),
          fmt::format("'{}' is the key of line {}", Name.str(),
                      1 + Source.text()
                              .take_front(At == StringRef::npos
                                              ? Source.text().find(Quoted)
                                              : At)
                              .count('\n')));
    }
    return std::nullopt;
  }

  /// `block_` under "op_ must not be null."
  std::optional<Fault> inVariable() const {
    const Span Tested = Check.Operands.front().Range;
    const std::vector<StringRef> Names = namesIn(Text);
    if (Tested.size() != 1 || !isVariableAt(Source, Tested.Begin) ||
        Names.empty() ||
        (Check.Operands.size() > 1 && !Check.Operands.back().Facts.Constant))
      return std::nullopt;
    const StringRef Own = Source.spelling(Tested.Begin);
    const StringRef Subject =
        Names[Names.size() > 1 && Names.front().equals_insensitive("the")];
    if (!Subject.contains('_') || llvm::is_contained(Names, Own) ||
        Subject.rtrim('_') == Own.rtrim('_') ||
        Subject.ends_with("_") != Own.ends_with("_") ||
        Source.anyOf(Check.Error.Arguments,
                     [&](unsigned I) { return Source.is(I, Subject); }))
      return std::nullopt;
    const Derivation Made(File, Tested);
    if (llvm::all_of(splitNames(Subject), [&](const std::string &Word) {
          return Made.Names.count(Word) != 0;
        }))
      return std::nullopt;
    const Span Visible = Subject.ends_with("_")
                             ? Span{0, Source.size()}
                             : functionAround(File, Tested.Begin);
    for (const Call &Other : File.calls())
      if (Visible.contains(Other.Range.Begin) && !Other.operands().empty() &&
          Other.operands().front().Range.size() == 1 &&
          Source.is(Other.operands().front().Range.Begin, Subject))
        return misnames(Subject, Own, rename(Subject, Own.str()),
                        "'" + Subject.str() + "' is tested in " +
                            lineOf(Source, Other));
    return std::nullopt;
  }

  /// A message that names what a neighbour of the same form tests, and nothing
  /// that sets this check apart.
  std::optional<Fault> inCopy() const {
    const Span Condition = conditionOf(Check);
    const Words Tested = wordsIn(Source, Condition);
    const Span Function = functionAround(File, Condition.Begin);
    std::vector<const CheckCall *> Others = neighboursOf(File, Check);
    for (const Call &Each : File.calls())
      if (Each.is<CheckCall>() && !Each.operands().empty() &&
          !Function.contains(Each.Range.Begin) &&
          Each.Error.Text == Check.Error.Text)
        Others.push_back(Each.as<CheckCall>());
    std::optional<Derivation> Made;
    for (const CheckCall *Other : Others) {
      const Span Theirs = conditionOf(*Other);
      if (!Other->Error.Text || !haveSameForm(Source, Theirs, Condition))
        continue;
      const Words Foreign = wordsOnlyIn(Source, Theirs, Tested);
      const Words Own = wordsOnlyIn(Source, Condition, wordsIn(Source, Theirs));
      const std::vector<std::string> Model = splitNames(*Other->Error.Text);
      const StringRef Wrong = firstMention(Said, Foreign);
      if (Wrong.empty() || Own.empty() || !llvm::is_contained(Model, Wrong) ||
          mayMention(Said, Own) || spellsAny(Condition, Own))
        continue;
      // Another function may have its own name for the same thing, unless this
      // one
      // has both.
      if (!Function.contains(Other->Range.Begin) && !isParameter(Wrong))
        continue;
      if (!Made)
        Made.emplace(File, Condition);
      // The user may know the value by the name that it was made from.
      const Derivation Neighbour(File, Theirs);
      Words Origins;
      for (const std::string &Word : Made->Names)
        if (Neighbour.Names.count(Word) == 0)
          Origins.insert(Word);
      if (Made->Names.count(Wrong) != 0 ||
          !firstMention(Said, Origins).empty() || Made->isRelatedTo(Neighbour))
        continue;
      const std::vector<StringRef> Names = namesIn(Text);
      const auto Whole = llvm::find_if(Names, [&](StringRef Name) {
        return llvm::is_contained(splitNames(Name), Wrong);
      });
      const bool IsSubject =
          static_cast<size_t>(Whole - Names.begin()) < LatestSubject &&
          Source.anyOf(
              Theirs, [&](unsigned I) { return Source.is(I, *Whole); });
      if (!isLike(Model) && !isMarked(Text, *Whole) && !IsSubject)
        continue;
      // The label of a value is paddle-wrong-value's.
      if ((llvm::count(Said, Wrong) == 1 ||
           !llvm::is_contained(wordsOfDemand(Text), Wrong)) &&
          wrongValueIn(File, Check))
        return std::nullopt;
      const bool IsOnly = Own.size() == 1 && Foreign.size() == 1 &&
                          llvm::count(Said, Wrong) == 1 &&
                          Whole->equals_insensitive(Wrong);
      std::string Right = *Own.begin();
      if (llvm::isUpper(Whole->front()))
        Right.front() = llvm::toUpper(Right.front());
      return misnames(*Whole, Source.oneLine(differingOperand(*Other)),
                      IsOnly ? rename(*Whole, Right) : Fix::leftToAuthor(),
                      (Model == Said ? "copied from "
                                     : "'" + Whole->str() + "' is tested in ") +
                          lineOf(Source, *Other));
    }
    return std::nullopt;
  }

  /// Whether the message has a variable of \p Code with any of \p Own, in any
  /// case.
  bool spellsAny(Span Code, const Words &Own) const {
    return Source.anyOf(Code, [&](unsigned I) {
      return !firstMention(splitNames(Source.spelling(I)), Own).empty() &&
             llvm::any_of(namesIn(Text), [&](StringRef Name) {
               return Name.equals_insensitive(Source.spelling(I));
             });
    });
  }

  /// The name that the first clause is about, if it is written as code is.
  StringRef subject() const {

    const std::vector<StringRef> Names = namesIn(Text);
    for (const StringRef Name :
         llvm::ArrayRef(Names).take_front(LatestSubject)) {
      if (llvm::is_contained({"when", "if", "for", "in", "with", "to", "must",
                              "should", "is", "only", "while", "as"},
                             Name.lower()))
        break;
      if (isMarked(Text, Name) || Name.trim('_').contains('_') ||
          isWrittenAsCode(Text, Name))
        return Name;
    }
    return "";
  }

  /// "Attr(pad) must be positive" over a test of the stride, where a neighbour
  /// of any form tests the pad.
  std::optional<Fault> inSubject() const {
    const StringRef Subject = subject();
    const Span Condition = conditionOf(Check);
    if (Subject.empty() || Source.anyOf(Check.Error.Arguments, [&](unsigned I) {
          return Source.isName(I) &&
                 Subject.equals_insensitive(Source.spelling(I));
        }))
      return std::nullopt;
    const std::vector<std::string> Parts = splitNames(Subject);
    const auto Covers = [&](const Words &Names) {
      return llvm::all_of(Parts, [&](const std::string &Part) {
        return Names.count(Part) != 0;
      });
    };
    const Derivation Made(File, Condition);
    const Words Own = wordsOnlyIn(Source, Check.Operands.front().Range,
                                  {Parts.begin(), Parts.end()});
    // The last letter of `scale_w` is no word of the message for short.
    const bool IsVariant =
        !firstMention(Parts, wordsIn(Source, Condition)).empty();
    const bool IsNamedToo =
        Own.empty() ||
        (IsVariant ? !firstMention(Said, Own).empty() : mayMention(Said, Own));
    if (Covers(Made.Names) || Made.Names.count(squeezeName(Subject)) != 0 ||
        IsNamedToo || spellsAny(Condition, Own) ||
        llvm::any_of(Own, [&](const std::string &Word) {
          return mayMention(Parts, {Word});
        }))
      return std::nullopt;
    for (const CheckCall *Other : neighboursOf(File, Check))
      // A slot's check counts by its condition, as a fix may drop its message.
      if ((requiredSlot(Source, *Other)
               ? llvm::is_contained(
                     namesIn(Source.oneLine(conditionOf(*Other))), Subject)
               : llvm::is_contained(namesIn(Other->Error.Text.value_or("")),
                                    Subject)) &&
          Covers(wordsIn(Source, conditionOf(*Other))))
        return misnames(Subject, Source.oneLine(Check.Operands.front().Range),
                        Fix::leftToAuthor(),
                        "'" + Subject.str() + "' is tested in " +
                            lineOf(Source, *Other));
    return std::nullopt;
  }

  Span differingOperand(const CheckCall &Other) const {
    const Span First = Check.Operands.front().Range;
    return Source.sameSpelling(First, Other.Operands.front().Range)
               ? Check.Operands.back().Range
               : First;
  }

  const WrittenFile &File;
  const Tokens &Source;
  const CheckCall &Check;
  const Literal &Format;
  StringRef Text;
  std::vector<std::string> Said;
};
} // namespace

std::optional<Fault> wrongNameIn(const WrittenFile &File,
                                 const CheckCall &Check) {
  const std::optional<Wording> Said =
      Check.InDefine ? std::nullopt : wordingOf(File.Source, Check.Error);
  return Said ? WrongNameFinder(File, Check, Said->Format).find()
              : std::nullopt;
}

namespace {
class WrongNameCheck : public CallCheck<Call> {
public:
  using CallCheck::CallCheck;

  bool reads(Construct What) const override {
    return CheckCall::covers(What) || What == Construct::SelfReporting;
  }

  std::optional<Fault> inspect(const WrittenFile &File,
                               const Call &Site) const override {
    const auto *Check = Site.as<CheckCall>();
    return Check ? wrongNameIn(File, *Check)
                 : wrongLabelIn(File, *Site.as<SelfReportingCall>());
  }
};
} // namespace

DEFINE_CHECK_FACTORY(WrongNameCheck)

} // namespace paddle_tidy
