#include "matchers/prose/Lexicon.h"

#include "matchers/syntax/Tokens.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Regex.h"
#include <fmt/format.h>

namespace paddle_tidy {

using llvm::StringRef;

static constexpr llvm::StringLiteral TurnWords = "but however whereas";
/// With the misspellings that are common.
static constexpr llvm::StringLiteral ReceiveWords =
    "received receive receives recieved recieve recevied recived got";
/// These say so only in a report.
static constexpr llvm::StringLiteral ReportWords =
    "get gets found given actual actually current currently";

static constexpr std::pair<Sense, llvm::StringLiteral> Entries[] = {
    {Sense::Must, "must should shall"},
    {Sense::MustNot, "cannot can't shouldn't mustn't"},
    {Sense::NeedsTo, "expected need needs required has have supposed ought"},
    {Sense::Expects, "expect expects expected require requires required"},
    {Sense::Holds, "have has contain contains include"},
    {Sense::Greater, "greater great grater larger large bigger more higher"},
    {Sense::Less, "less smaller lower fewer"},
    {Sense::Above, "above exceed"},
    {Sense::Below, "below"},
    {Sense::Equal, "equal equals same identical"},
    {Sense::Different, "different"},
    {Sense::Null, "null nullptr none"},
    {Sense::Dimension, "d dim dims dimension dimensions dimensional"},
    {Sense::Qualifies, "or * + / ^ ~ x times less more greater larger smaller "
                       "to except unless plus minus multiplied divided twice "
                       "half"},
    {Sense::FollowsNumber, "u ul but and when if in for now here level input "
                           "inputs output outputs tensor tensors element "
                           "elements received got"},

    {Sense::Turn, TurnWords},
    {Sense::Received, ReceiveWords},
    {Sense::Received, ReportWords},
    {Sense::Faulty, "invalid unknown unexpected unsupported illegal"},
    {Sense::Circumstance, "when if while since because unless with for in to "
                          "as like from after before under by on at than"},
    {Sense::Aside, "when if while since because unless with without"},
    {Sense::Predicate, "must should shall cannot can't can shouldn't mustn't "
                       "needs need only is are has have does doesn't do isn't "
                       "was expects got not"},
    {Sense::Filler, "is was are it its 's the a an of now we input inputs "
                    "output attr has with equals equal to tensor value here "
                    "argument arg parameter param attribute variable"},
    {Sense::Ordinal, "first second third fourth last"},
    {Sense::Contrast, "and vs versus v s != == < > <= >= , x"},

    {Sense::Shape, "shape dims sizes ddim"},
    {Sense::Count, "size len length"},
    {Sense::Rank, "rank ndim ndims ndimension dimensions"},
    {Sense::Aspect, "dtype type name place layout numel dim dimension data "
                    "class product vectorize str repr abs int float list "
                    "tuple device number num"},
    {Sense::Commonplace,
     "size dim dimension shape rank ndim numel num number len length tensor "
     "data ptr var vec vector type dtype t is has of the an in input ctx "
     "context value name attr list to and for not tmp get self cur op"},
    {Sense::Identifier, "name names type types key keys path idx index id ids "
                        "i j k api op"},
    {Sense::TextMethod, "startswith endswith starts_with ends_with split "
                        "replace strip join format compare astype"},

    {Sense::Grammar,
     "a an and are as at be because been between but by can cannot does "
     "expected for found from got has have if in is it must no not now of on "
     "only or please received same should than that the this to was when "
     "where which while will with"},
    {Sense::Opener, "because but expected must please received should than "
                    "that the when which"},
    {Sense::BeginsWords, "a an as at by in no on"},
    {Sense::EndsWords, "a an as at in on or"},
    {Sense::Prefix, "un re pre non sub dis mis de multi auto"},
    {Sense::Ending, "able al ance ation ations ization b d ed ence er ers es "
                    "est gb ible ing ion ions ity ive ize kb ly mb ment ments "
                    "ms nd ness rd s sion sions st th tion tions x"},
    {Sense::Compound,
     "another because become before behind belong below beside between cannot "
     "command forget format forward however incompatible inconsistent "
     "incorrect index input inputs inside instead into invalid maybe notable "
     "nothing output software therefore together toward whenever whereas "
     "within without"},
};

Senses::Senses(StringRef Word) {
  static const llvm::StringMap<uint64_t> Table = [] {
    llvm::StringMap<uint64_t> Made;
    for (const auto &[Meant, List] : Entries)
      for (const StringRef Each : llvm::split(List, ' '))
        Made[Each] |= uint64_t(1) << static_cast<int>(Meant);
    return Made;
  }();
  Bits = Table.lookup(Word);
}

std::optional<int> smallNumber(StringRef Word) {
  static constexpr StringRef Numbers[] = {"zero",  "one",  "two", "three",
                                          "four",  "five", "six", "seven",
                                          "eight", "nine"};
  const StringRef *Found = llvm::find(Numbers, Word);
  return Found == std::end(Numbers) ? std::nullopt
                                    : std::optional<int>(Found - Numbers);
}

namespace {
struct RelationWords {
  StringRef Phrase;
  StringRef ToZero;
  StringRef Chinese;
};
} // namespace

/// In the order of Relation.
static constexpr RelationWords OfRelations[] = {
    {"equal to", "", "等于"},
    {"different from", "non-zero", "不等于"},
    {"greater than", "positive", "大于"},
    {"at least", "non-negative", "大于等于"},
    {"less than", "negative", "小于"},
    {"at most", "non-positive", "小于等于"}};

static const RelationWords &wordsFor(Relation Kind) {
  return OfRelations[static_cast<size_t>(Kind)];
}

StringRef signWordFor(Relation Kind) { return wordsFor(Kind).ToZero; }
StringRef phraseFor(Relation Kind) { return wordsFor(Kind).Phrase; }
StringRef chinesePhraseFor(Relation Kind) { return wordsFor(Kind).Chinese; }

std::optional<Relation> relationToZero(StringRef Word) {
  const bool IsDenied = Word.consume_front("non");
  if (Word == "zero" && IsDenied)
    return Relation::NotEqual;
  for (const Relation Each : {Relation::Greater, Relation::Less})
    if (Word == signWordFor(Each))
      return IsDenied ? negated(Each) : Each;
  return std::nullopt;
}

StringRef typeCalled(StringRef Word) {
  static constexpr std::pair<StringRef, StringRef> Types[] = {
      {"bool", "boolean"}, {"dict", "dictionary"}, {"float", "float"},
      {"int", "integer"},  {"list", "list"},       {"set", "set"},
      {"str", "string"},   {"tuple", "tuple"}};
  for (const auto &[Type, InFull] : Types)
    if (Word == Type || Word == InFull)
      return Type;
  return "";
}

/// Chinese puts these words in the order that English does, so that one grammar
/// reads both. Each row begins with the English.
static constexpr llvm::StringLiteral Translations[] = {
    "must 必须 须 应该 应当 应 需要 需 只能",
    "cannot 不能 不可以 不可 不得 不应 不应该 不允许",
    "be 为 是",
    "not 不",
    "== 等于",
    "!= 不等于",
    "> 大于 超过 高于 多于",
    ">= 大于等于 大于或等于 不小于 不低于 不少于 至少 至少为 至少是",
    "< 小于 低于 少于",
    "<= 小于等于 小于或等于 不大于 不超过 不高于 最多 最多为 至多",
    "positive 正数 正整数",
    "negative 负数",
    "nonnegative 非负 非负数 非负整数",
    "equal 相等 相同 一致",
    "null 空指针",
    "d 维",
    "or 或 或者",
    "and 且 并且 和 与",
    "times 倍 的倍数 的整数倍",
    "but 但 但是 然而 而",
    "received 得到 得到了 收到 接收到 实际 当前",
    "when 当 如果 若",
    "'s 的",
    "length 长度",
    "shape 形状",
    "dimension 维度",
    "zero 零",
    "one 一",
    "two 二 两",
    "three 三",
    "four 四",
    "five 五",
    ", ， 、",
    ". 。 ！",
    ": ：",
    "; ；",
    "( （",
    ") ）"};

std::optional<Translation> translateStart(StringRef Text) {
  std::optional<Translation> Longest;
  for (const StringRef Row : Translations) {
    const auto [English, Words] = Row.split(' ');
    for (const StringRef Each : llvm::split(Words, ' '))
      if (Text.starts_with(Each) &&
          (!Longest || Each.size() > Longest->Chinese.size()))
        Longest = {Each, English};
  }
  return Longest;
}

/// The first of the three bytes of a character or a sign.
static bool beginsChinese(char Byte) {
  return (Byte >= '\xE3' && Byte <= '\xE9') || Byte == '\xEF';
}

size_t lengthInLetters(StringRef Text) {
  return countCharacters(Text) + 2 * llvm::count_if(Text, beginsChinese);
}

bool endsInChinese(StringRef Text) {
  return Text.size() >= 3 && beginsChinese(Text[Text.size() - 3]) &&
         llvm::json::isUTF8(Text);
}

static std::string anyOf(StringRef List) {
  return "(" + llvm::join(llvm::split(List, ' '), "|") + ")";
}

const std::string &turnPattern() {
  static const std::string Pattern =
      fmt::format("(^|[^a-z_])({}|{})([^a-z_]|$)|但|得到|收到",
                  anyOf(TurnWords), anyOf(ReceiveWords));
  return Pattern;
}

const std::string &announcementPattern() {
  static const std::string Pattern = fmt::format(
      // "..., but got", "but we found:"
      "({clause}((we|you|it|now|only) )*({receive}|{report}) *[:=]?"
      // "expected 2 got", "bad size received:"
      "|{start}(got *:?|{receive} *:)"
      // "but the received shape is", "got type:"
      "|{clause}(the |we )?({receive}|actual)( [a-z0-9_'`()]+){{1,4}}"
      "( (is|are|was) *:?| *[:=])"
      "|{start}but( now)? (it is|it was|it's|is|was) *:?"
      "|：)$",
      fmt::arg("start", "(^|[^a-z_])"),
      fmt::arg("clause",
               "(^|[,.;:!(]|(^|[^a-z_])(while|" + anyOf(TurnWords) + ")) *"),
      fmt::arg("receive", anyOf(ReceiveWords)),
      fmt::arg("report", anyOf(ReportWords)));
  return Pattern;
}

const std::string &outcomePattern() {
  static const std::string Pattern =
      "((^|[.!] )(failed to|unable to|could not|can ?not "
      "(find|get|open))[^.!,]*"
      "|^(got|unknown|unexpected|unrecognized) [^.!,:]*"
      "|(not support|unsupported|illegal|invalid|!=)[^.!,:]*"
      "|[.!] please (check|try|consider)[^.!,]*"
      "| (failed|reached|exceeded))[ .!\n]*$";
  return Pattern;
}

const std::string &demandPattern() {
  static const std::string Pattern =
      "must|should|shall|only|expect|need|requir|ha(s|ve) to|can ?not|can't"
      "|必须|应|需|不能|只";
  return Pattern;
}

namespace {
/// LLVM's patterns are slow, and a message is asked about once for each level.
class Pattern {
public:
  explicit Pattern(const std::string &(*Source)()) noexcept
      : Compiled(Source(), llvm::Regex::IgnoreCase) {}

  bool match(StringRef Text) {
    const auto [Entry, IsNew] = Known.try_emplace(Text);
    if (IsNew)
      Entry->second = Compiled.match(Text);
    return Entry->second;
  }

private:
  llvm::Regex Compiled;
  llvm::StringMap<bool> Known;
};
} // namespace

// At the start, as each worker would otherwise compile them for itself.
static Pattern Outcome(outcomePattern);
static Pattern Turn(turnPattern);
static Pattern Announcement(announcementPattern);

bool endsInOutcome(StringRef Text) {
  const size_t LastStop = Text.rtrim(" .!\n").find_last_of(".!");
  return Outcome.match(LastStop == StringRef::npos ? Text
                                                   : Text.substr(LastStop));
}

bool hasTurn(StringRef Text) { return Turn.match(Text); }

bool announcesValue(StringRef Text) {
  constexpr size_t LongestEnding = 200;
  Text = Text.rtrim().take_back(LongestEnding);
  // That spares most messages the slow pattern.
  return !Text.ends_with(".") && Announcement.match(Text);
}

} // namespace paddle_tidy
