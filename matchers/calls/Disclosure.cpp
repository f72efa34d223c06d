#include "matchers/calls/Disclosure.h"

#include "matchers/calls/Condition.h"
#include "matchers/calls/Derivation.h"
#include "matchers/syntax/FormatString.h"
#include "matchers/syntax/Names.h"
#include "matchers/syntax/Numbers.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

static constexpr llvm::StringLiteral SecretStems =
    "passw passphrase passcode secret credential apikey privkey authenticat "
    "authoriz authoris crypt";
static constexpr llvm::StringLiteral SecretWords =
    "auth bearer cookie cvc cvv denied hmac iban jwt licence license login "
    "nonce oauth otp pin pw pwd salary salt ssn totp";
/// Before one of these nouns, which alone mean other things in Paddle.
static constexpr llvm::StringLiteral SecretQualifiers =
    "access activation admin aes api backup confirmation correct csrf expected "
    "hf invite master private product recovery refresh reset rsa security "
    "session signing sms stored unlock verification";
static constexpr llvm::StringLiteral QualifiedNouns = "code exponent key token";
/// Text that is named so, or is taken from such a value, is the user's own.
static constexpr llvm::StringLiteral PrivateNouns =
    "account address answer body broker buf buffer conn connection content "
    "customer database db digest dsn email endpoint env environ family file "
    "getenv header host items line magic message msg owner patient payload "
    "person phone prompt proxy query question remote request sentence server "
    "signature storage text token uri url user username";
/// Text whose name ends so is one of a few choices.
static constexpr llvm::StringLiteral OptionNouns =
    "act activation algo algorithm approximate arch backend device direction "
    "dtype fmt format kind layout method mode norm op operator order padding "
    "place policy precision reduction role strategy style type";
static constexpr llvm::StringLiteral IdentifierNouns = "name slot varname";

static constexpr llvm::StringLiteral MayBeSecret = "may be a secret";
static constexpr llvm::StringLiteral MayBeData =
    "is text that may be the user's data";

/// With or without the `s` of a plural.
static bool listsNoun(StringRef List, StringRef Word) {
  return lists(List, Word) || (Word.consume_back("s") && lists(List, Word));
}

bool speaksOfSecret(StringRef Text) {
  const std::vector<std::string> All = splitNames(Text);
  for (const auto &[Index, Spelled] : llvm::enumerate(All)) {
    const StringRef Word = StringRef(Spelled).rtrim("0123456789");
    const StringRef Next =
        Index + 1 < All.size() ? StringRef(All[Index + 1]) : "";
    if (llvm::any_of(llvm::split(SecretStems, ' '),
                     [&](StringRef Stem) { return Word.contains(Stem); }) ||
        (listsNoun(SecretWords, Word) && Next != "memory") ||
        (lists(SecretQualifiers, Word) && listsNoun(QualifiedNouns, Next)))
      return true;
  }
  return false;
}

/// What \p Check tests, and all that is named on the way there.
static std::vector<Derivation> originsOf(const WrittenFile &File,
                                         const ConditionCall &Check) {
  std::vector<Derivation> Origins;
  Origins.reserve(Check.Operands.size() + 1);
  for (const Term &Operand : Check.Operands)
    Origins.emplace_back(File, Operand.Range);
  if (Check.Ends)
    Origins.emplace_back(File, Check.Ends->Subject.Range);
  return Origins;
}

bool guardsSecret(const WrittenFile &File, const ConditionCall &Check) {
  const Scope *Function = File.Nesting.function(Check.Range.Begin);
  return speaksOfSecret(Check.Error.Text.value_or("")) ||
         (Function && speaksOfSecret(functionName(File.Source, *Function))) ||
         llvm::any_of(Check.ScopePath, speaksOfSecret) ||
         llvm::any_of(originsOf(File, Check), [](const Derivation &Each) {
           return llvm::any_of(Each.Spellings, speaksOfSecret);
         });
}

/// Calls \p Visit with each comparison among the tests in \p Part.
static void forComparisonsIn(const Tokens &Source, const Term &Part,
                             llvm::function_ref<void(Comparison)> Visit) {
  if (const std::optional<Comparison> Test = comparisonIn(Source, Part))
    Visit(*Test);
  for (const Term &Inner : Part.withoutParentheses().Parts)
    forComparisonsIn(Source, Inner, Visit);
}

/// What \p Check compares with \p Value, or with arithmetic that holds it.
static std::vector<const Term *>
boundsOf(const Tokens &Source, const ConditionCall &Check, const Term &Value) {
  std::vector<const Term *> Bounds;
  const auto Add = [&](Comparison Test) {
    for (const auto &[Side, Other] :
         {std::pair(Test.Left, Test.Right), std::pair(Test.Right, Test.Left)})
      if (Source.sameSpelling(Side->withoutCasts().Range, Value.Range))
        Bounds.push_back(&Other->withoutCasts());
      else if (Side->Range.contains(Value.Range.Begin) &&
               !Side->withoutCasts().isLogical())
        Bounds.push_back(Side);
  };
  if (const std::optional<Comparison> Test = comparedOperands(Check))
    Add(*Test);
  for (const Term &Operand : Check.tested())
    forComparisonsIn(Source, Operand, Add);
  return Bounds;
}

bool needsAllDigits(const Tokens &Source, const ConditionCall &Check,
                    const Term &Value) {
  return Value.is(ValueKind::Floating) &&
         llvm::any_of(boundsOf(Source, Check, Value), [&](const Term *Bound) {
           return !isNumber(Source, Bound->Range, 0);
         });
}

/// Whether \p Value is compared with several literals that are single words.
static bool hasChoices(const Tokens &Source, const ConditionCall &Check,
                       const Term &Value) {
  if (Check.matchedNoCase())
    return Check.Ends->Literals > 1;
  return llvm::count_if(boundsOf(Source, Check, Value), [&](const Term *Bound) {
           const std::string Text =
               literalText(Source, Bound->Range).value_or("");
           return !Text.empty() && !StringRef(Text).contains(' ');
         }) > 1;
}

/// The last word of the name by which \p Code goes: "names" for `op.names[i]`,
/// and "format" for `Attr<std::string>("data_format")`.
static std::string nounOf(const std::string &Code) {
  const Tokens Words(Code);
  std::string Noun;
  for (unsigned I = 0; I < Words.size(); I = Words.skip(I, Words.size())) {
    const bool IsKey = Words.isOpener(I) && Words.isString(I + 1) &&
                       !listsNoun(IdentifierNouns, Noun);
    if (!IsKey && (!Words.isName(I) ||
                   lists("at back front get str value", Words.spelling(I))))
      continue;
    const std::vector<std::string> Parts =
        splitNames(Words.spelling(I + IsKey));
    Noun = Parts.empty() ? "" : Parts.back();
  }
  return Noun;
}

static bool namesData(const Derivation &Value) {
  return llvm::any_of(Value.Names, [](StringRef Word) {
    return listsNoun(PrivateNouns, Word);
  });
}

/// `request.mode` is an option, but no piece of `url` becomes one by its name.
static bool isPieceOfData(const Derivation &Value) {
  return namesData(Value) && llvm::none_of(Value.Roots, [](StringRef Root) {
           const std::vector<std::string> Parts = splitNames(Root);
           return !Parts.empty() && listsNoun(OptionNouns, Parts.back());
         });
}

static StringRef whyTextIsPrivate(const WrittenFile &File,
                                  const ConditionCall &Check,
                                  const std::string &Code, bool IsChoice) {
  const std::string Noun = nounOf(Code);
  const std::vector<Derivation> Origins = originsOf(File, Check);
  if (listsNoun(OptionNouns, Noun))
    return llvm::any_of(Origins, isPieceOfData) ? MayBeData : "";
  return llvm::none_of(Origins, namesData) && Noun != "key" &&
                 (IsChoice || listsNoun(IdentifierNouns, Noun))
             ? ""
             : MayBeData;
}

StringRef whyPrivate(const WrittenFile &File, const ConditionCall &Check,
                     const Term &Value) {
  const Tokens &Source = File.Source;
  const unsigned Callee = calleeOf(Source, Value.Range);
  const bool IsLength = Callee + 3 == Value.Range.End &&
                        lists("size length numel", Source.spelling(Callee));
  if (Value.Facts.Constant || IsLength || Value.is(ValueKind::Shape) ||
      Value.is(ValueKind::Named))
    return "";
  if (guardsSecret(File, Check))
    return MayBeSecret;
  if (Value.is(ValueKind::String))
    return whyTextIsPrivate(File, Check, Source.oneLine(Value.Range),
                            hasChoices(Source, Check, Value));
  // A character of some text is a part of that text.
  const bool IsElement = Value.Facts.Character && Value.Range.size() > 1;
  return IsElement ? MayBeData : "";
}

StringRef whyPrivate(const WrittenFile &File, const ConditionCall &Check,
                     const RelatedValue &Beside) {
  if (Beside.Kind == ValueKind::Shape || Beside.Kind == ValueKind::Named)
    return "";
  if (guardsSecret(File, Check))
    return MayBeSecret;
  return Beside.Kind == ValueKind::String && Beside.IsKey
             ? whyTextIsPrivate(File, Check, Beside.Code, /*IsChoice=*/false)
             : "";
}

} // namespace paddle_tidy
