#include "matchers/calls/Quotations.h"

#include "matchers/calls/Call.h"
#include "matchers/syntax/FileKinds.h"
#include "matchers/syntax/Literals.h"
#include "matchers/syntax/Names.h"
#include "matchers/syntax/TextSearch.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace paddle_tidy {

using Use = Quotation::Use;

static constexpr llvm::StringLiteral Printers =
    "Sprintf critical debug error exception fprintf info log print printf skip "
    "skipIf skipTest skipUnless skipif warn warning write";
static constexpr llvm::StringLiteral Searchers =
    "HasSubstr StartsWith assertIn assertNotIn contains count find index rfind "
    "starts_with startswith strstr";
static constexpr llvm::StringLiteral RegexSearchers =
    "ContainsRegex assertRaisesRegex assertRaisesRegexp assertRegex match "
    "raises search";
/// What is made with these may be matched against a whole text.
static constexpr llvm::StringLiteral RegexMakers =
    "MatchesRegex compile fullmatch regex";
static constexpr llvm::StringLiteral EndSearchers =
    "EndsWith ends_with endswith removesuffix";

bool isManual(StringRef Path) {
  return Path.ends_with(".md") || Path.ends_with(".rst") ||
         Path.ends_with(".txt");
}

bool isExpectedOutput(StringRef Path) {
  const StringRef Kind = Path.rsplit('.').second;
  return lists("ambr expected golden snap", Kind) ||
         (lists("json out txt yaml yml", Kind) && Path.contains("/test") &&
          !Path.ends_with("/CMakeLists.txt"));
}

static bool isSentence(StringRef Text) {
  return Text.trim().contains(' ') || !llvm::isASCII(Text);
}

/// The text that \p Pattern matches, with a Hole for all that is not literal.
static std::string textOfRegex(StringRef Pattern) {
  std::string Text;
  for (size_t I = 0; I < Pattern.size(); ++I) {
    const char Byte = Pattern[I];
    if (Byte == '\\' && I + 1 < Pattern.size()) {
      ++I;
      Text += llvm::isAlnum(Pattern[I]) ? Hole : Pattern[I];
    } else if (StringRef("*+?{").contains(Byte) && !Text.empty()) {
      Text.back() = Hole;
      I = Byte == '{' ? std::min(Pattern.find('}', I), Pattern.size()) : I;
    } else if (const StringRef Group = Pattern.substr(I).split(')').first;
               Byte == '(' && Group.contains('|')) {
      Text += Hole;
      I += Group.size();
    } else if (Byte == '[' || Byte == '|') {
      Text += Hole;
      I = Byte == '[' ? std::min(Pattern.find(']', I), Pattern.size()) : I;
    } else if (!StringRef("^$()").contains(Byte)) {
      Text += Byte;
    }
  }
  return Text;
}

/// What the examples in \p Text are expected to print.
static void addDoctests(StringRef Text, unsigned Line,
                        std::vector<Quotation> &Found) {
  bool IsInExample = false;
  for (const StringRef Row : llvm::split(Text, '\n')) {
    const StringRef Words = Row.trim();
    IsInExample = Words.starts_with(">>>") || (IsInExample && !Words.empty());
    const bool IsOutput =
        IsInExample && !Words.starts_with(">>>") && !Words.starts_with("... ");
    if (IsOutput && isSentence(Words))
      Found.push_back(
          {llvm::join(llvm::split(Words, "..."), StringRef(&Hole, 1)),
           Use::Whole, Line});
    else if (IsOutput && Words.ends_with("Error"))
      Found.push_back({Words.str(), Use::BareClass, Line});
    ++Line;
  }
}

namespace {
class QuotationFinder {
public:
  QuotationFinder(StringRef Text, bool IsPython)
      : All(lexemesOf(Text, IsPython)), Counted(Text.begin()),
        IsPython(IsPython),
        ReadsErrors(holdsAny(Text, {"what()", "EXPECT_", "ASSERT_",
                                    "assertRaises", "raises(", "Error as ",
                                    "Exception as ", ") as e"})),
        HasCompiler(IsPython && holdsAny(Text, {"jit.script", "import numba",
                                                "from numba"})) {}

  std::vector<Quotation> find() {
    if (HasCompiler)
      Found.push_back({"", Use::Compiler, 1});
    for (size_t I = 0; I < All.size(); ++I)
      if (All[I].IsString)
        addLiteral(I);
      else
        pass(I);
    return std::move(Found);
  }

private:
  /// An open bracket, or the statement around them all.
  struct Frame {
    StringRef Callee;
    unsigned Argument = 0;
  };

  StringRef spelling(size_t I) const {
    return I < All.size() ? All[I].Spelling : ";";
  }

  unsigned lineOf(StringRef Spelling) {
    Line += std::count(std::exchange(Counted, Spelling.begin()),
                       Spelling.begin(), '\n');
    return Line;
  }

  void pass(size_t I) {
    const StringRef Word = All[I].Spelling;
    const StringRef Before = spelling(I - 1);
    if (Word == "(" || Word == "[" || Word == "{") {
      // Other brackets only group the arguments of the call around them.
      const bool IsCall =
          Word == "(" && isNameByte(Before.front()) && !All[I - 1].IsString;
      Open.push_back(IsCall ? Frame{Before} : Open.back());
      Groups.push_back(!IsCall);
    } else if ((Word == ")" || Word == "]" || Word == "}") && !Groups.empty()) {
      Open.pop_back();
      Groups.pop_back();
    } else if (Word == ",") {
      Open.back().Argument += Groups.empty() || !Groups.back();
    } else if (Word == ";") {
      Open.back() = {};
    } else if (Groups.empty() &&
               (Word == "raise" || Word == "assert" ||
                ((Word == "import" || Word == "from") && Before == ";"))) {
      Open.back() = {Word};
    } else if (IsPython && isNameByte(Word.front()) &&
               (Open.front().Callee == "import" ||
                Open.front().Callee == "from")) {
      if (Imported.insert(Word).second)
        Found.push_back({Word.str(), Use::Import, lineOf(Word)});
    } else if (HasCompiler && (Word.ends_with("jit") || Word == "script") &&
               spelling(I + 1) == "(" && !isDecorator(I)) {
      Found.push_back({"", Use::CompilerCall, lineOf(Word)});
    }
  }

  bool isDecorator(size_t I) const {
    while (spelling(I - 1) == ".")
      I -= 2;
    return spelling(I - 1) == "@";
  }

  /// Whether the literal at \p I is itself a message, which depends on none.
  bool isWritten(size_t I) const {
    const auto [Callee, Argument] = Open.back();
    if (Open.front().Callee == "raise" || spelling(I - 1) == "<<" ||
        (spelling(I - 2) == "msg" && Callee.starts_with("assert")) ||
        (Open.front().Callee == "assert" && Open.front().Argument > 0))
      return true;
    if (const std::optional<Signature> Check = signatureOf(Callee))
      return Check->Kind == Macro::Throw ||
             Argument > (isComparison(Check->Kind) ? 1 : 0);
    return lists(Printers, Callee) || isErrorTypeName(Callee) ||
           Callee.ends_with("Error") ||
           lists("invalid_argument logic_error out_of_range runtime_error",
                 Callee) ||
           Callee.ends_with("Exception") ||
           (!Callee.starts_with("EXPECT_") && !Callee.starts_with("ASSERT_") &&
            (Callee.ends_with("_THROW") ||
             (Argument > 0 &&
              (Callee.ends_with("ENFORCE") || Callee.ends_with("_CHECK")))));
  }

  bool isJoined(size_t I) const {
    return lists("+ #", spelling(I - 1)) || lists("+ #", spelling(I + 1));
  }

  bool isCompared(size_t I) const {
    const StringRef Callee = Open.back().Callee;
    // Python's `==` and `!=` are two lexemes each.
    return lists("== != = !", spelling(I + 1)) ||
           lists("== != case", spelling(I - 1)) ||
           (spelling(I - 1) == "=" && lists("= !", spelling(I - 2))) ||
           lists("compare strcmp", Callee) ||
           (Callee.contains("Equal") && !isJoined(I));
  }

  /// A file that reads errors may use it in any way, and another may name it.
  bool mayBeCompared(size_t I, StringRef Text) const {
    const bool IsArgument = !Groups.empty() && !Groups.back();
    return !isJoined(I) &&
           (ReadsErrors || (!IsArgument && !Text.contains('\n')));
  }

  void addLiteral(size_t I) {
    const StringRef Spelling = All[I].Spelling;
    if (IsPython && Spelling.contains(">>>"))
      return addDoctests(textOfLiterals(Spelling, IsPython), lineOf(Spelling),
                         Found);
    const StringRef Next = spelling(I + 1);
    const bool IsDocstring = spelling(I - 1) == ";" && Next == ";";
    // One word is a quotation only where it is asked to end an error.
    const bool MayBeEnding =
        ReadsErrors &&
        (Spelling.contains('$') || lists(EndSearchers, Open.back().Callee));
    if (!(isSentence(Spelling) || MayBeEnding) || IsDocstring ||
        (isWritten(I) && !isCompared(I)))
      return;
    std::string Text = textOfLiterals(Spelling, IsPython);
    if (Next == "%" || (Next == "." && spelling(I + 2) == "format"))
      Text = withHoles(Text);
    // A call such as `re.escape(...)` leaves the search to the one around it.
    const bool IsEscaped = Open.back().Callee == "escape";
    const StringRef Callee = Open[Open.size() - 1 - IsEscaped].Callee;
    const bool IsRegex =
        lists(RegexSearchers, Callee) || lists(RegexMakers, Callee);
    Use How = Use::Whole;
    if (lists(EndSearchers, Callee) ||
        lists("MatchesRegex fullmatch", Callee) ||
        StringRef(Text).ends_with("$") || StringRef(Text).ends_with("\\Z") ||
        (IsEscaped && spelling(I + 2) == "+"))
      How = Use::Ending;
    else if (Next == "in" || Next == "not" || lists(Searchers, Callee) ||
             lists(RegexSearchers, Callee))
      How = Use::Part;
    else if (!IsRegex && !isCompared(I) && !mayBeCompared(I, Text))
      return;
    if ((IsRegex && !IsEscaped) || StringRef(Text).ends_with("$"))
      Text = textOfRegex(Text);
    Found.push_back({std::move(Text), How, lineOf(Spelling)});
  }

  const std::vector<Lexeme> All;
  /// Line is the line of this byte.
  const char *Counted;
  unsigned Line = 1;
  const bool IsPython;
  const bool ReadsErrors;
  const bool HasCompiler;
  llvm::StringSet<> Imported;
  std::vector<Frame> Open{1};
  /// For each open bracket, whether it is no call's.
  std::vector<bool> Groups;
  std::vector<Quotation> Found;
};
} // namespace

std::vector<Quotation> quotationsIn(StringRef Path, StringRef Text) {
  if (!isManual(Path) && !isExpectedOutput(Path))
    return QuotationFinder(Text, isPython(Path)).find();
  std::vector<Quotation> Found;
  unsigned Line = 0;
  for (const StringRef Row :
       llvm::split(isExpectedOutput(Path) ? Text : "", '\n'))
    if (++Line; isSentence(Row))
      Found.push_back({Row.str(), Use::Whole, Line});
  if (Text.contains(">>>"))
    addDoctests(Text, 1, Found);
  return Found;
}

} // namespace paddle_tidy
