#include "matchers/prose/Prose.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

namespace paddle_tidy::claim {

using llvm::StringRef;

std::optional<double> Word::number() const {
  if (isName() || IsChinese)
    return smallNumber(Text);
  double Value = 0;
  return Text.empty() || StringRef(Text).getAsDouble(Value)
             ? std::nullopt
             : std::optional(Value);
}

std::vector<std::string> partsOf(StringRef Name) {
  constexpr size_t ShortestPlural = 3;
  std::vector<std::string> Parts = splitNames(Name);
  for (std::string &Each : Parts)
    if (const StringRef Part = Each;
        Part.size() >= ShortestPlural && Part.ends_with("s") &&
        !Part.ends_with("ss") && !Part.ends_with("is") &&
        !means(Part, Sense::Grammar))
      Each.resize(Each.size() - (Part.ends_with("xes") ? 2 : 1));
  return Parts;
}

std::vector<std::string> telling(StringRef Name) {
  std::vector<std::string> Parts = partsOf(Name);
  const auto IsCommonplace = [](StringRef Part) {
    return means(Part, Sense::Commonplace);
  };
  if (!llvm::all_of(Parts, IsCommonplace))
    llvm::erase_if(Parts, IsCommonplace);
  return Parts;
}

/// "-1.5e-3", or 0 if \p Rest begins with no number.
static size_t lengthOfNumber(StringRef Rest, bool FollowsOperand) {
  const auto DigitsAt = [&](size_t At) {
    return Rest.substr(At).take_while(llvm::isDigit).size();
  };
  size_t Size = Rest.front() == '-' && !FollowsOperand;
  if (DigitsAt(Size) == 0)
    return 0;
  Size += DigitsAt(Size);
  for (const StringRef Joint : {".", "e-", "e"})
    if (Rest.substr(Size).starts_with(Joint) && DigitsAt(Size + Joint.size()))
      Size += Joint.size() + DigitsAt(Size + Joint.size());
  return Size;
}

static size_t lengthOfName(StringRef Rest) {
  // `X@GRAD` is one name, and so is `0x10`.
  if (!llvm::isAlpha(Rest.front()) && Rest.front() != '_' &&
      !Rest.starts_with("0x"))
    return 0;
  const StringRef Name = Rest.take_while(
      [](char Byte) { return isNameByte(Byte) || Byte == '@'; });
  const bool IsDenial =
      Name.ends_with("n") && Rest.substr(Name.size()).starts_with("'t");
  return Name.size() + (IsDenial ? 2 : 0);
}

static size_t lengthOfSign(StringRef Rest, bool FollowsOperand) {
  const bool IsPossessive = FollowsOperand && Rest.starts_with("'s") &&
                            (Rest.size() == 2 || !isNameByte(Rest[2]));
  if (IsPossessive || (StringRef("<>=!").contains(Rest.front()) &&
                       Rest.substr(1).starts_with("=")))
    return 2;
  if (Rest.starts_with("->") || Rest.starts_with("::"))
    return 2;
  return std::min<size_t>(llvm::getNumBytesForUTF8(Rest.front()), Rest.size());
}

static Word wordAt(StringRef Text, unsigned At) {
  const StringRef Rest = Text.substr(At);
  const bool FollowsOperand =
      At > 0 && (isNameByte(Text[At - 1]) || Text[At - 1] == ')');
  Word New;
  size_t Size = lengthOfName(Rest);
  if (Size > 0)
    New.Parts = telling(Rest.take_front(Size));
  else
    Size = lengthOfNumber(Rest, FollowsOperand);
  if (Size == 0)
    Size = lengthOfSign(Rest, FollowsOperand);
  New.Text = Rest.take_front(Size).lower();
  New.IsChinese = !llvm::isASCII(Rest.front());
  if (const auto Known = New.IsChinese ? translateStart(Rest) : std::nullopt) {
    New.Text = Known->English;
    Size = Known->Chinese.size();
  }
  New.Chars = {At, static_cast<unsigned>(At + Size)};
  New.Meant = Senses(New.Text);
  return New;
}

Prose::Prose(StringRef Text) : Text(Text) {
  int Depth = 0;
  for (unsigned At = 0; At < Text.size();) {
    if (llvm::isSpace(Text[At])) {
      ++At;
      continue;
    }
    const Word &New = List.emplace_back(wordAt(Text, At));
    Depth += New.is("(") || New.is("[") || New.is("{");
    Depth -= Depth > 0 && (New.is(")") || New.is("]") || New.is("}"));
    InBrackets.push_back(Depth > 0);
    At = New.Chars.End;
  }
  const auto End = static_cast<unsigned>(Text.size());
  List.push_back({"", {End, End}});
}

unsigned Prose::indexAt(unsigned At) const {
  return llvm::partition_point(
             List, [&](const Word &Each) { return Each.Chars.End <= At; }) -
         List.begin();
}

bool Prose::isAttached(unsigned Index) const {
  return Index > 0 && Index < size() &&
         List[Index - 1].Chars.End == List[Index].Chars.Begin;
}

bool Prose::anyOf(Span Range,
                  llvm::function_ref<bool(const Word &)> Test) const {
  for (unsigned I = Range.Begin; I < std::min(Range.End, size()); ++I)
    if (Test(List[I]))
      return true;
  return false;
}

bool Prose::endsClause(unsigned Index) const {
  if (Index >= size())
    return true;
  const Word &Here = List[Index];
  // As in `x.shape`.
  if (Here.is(".") && isAttached(Index + 1) && !Here.IsChinese)
    return llvm::isUpper(written({Index + 1, Index + 2}).front());
  return Here.means(Sense::Turn) || Here.is(".") || Here.is(";") ||
         Here.is("!") || (Here.is(",") && !InBrackets[Index]) ||
         (Here.is(":") && (*this)[Index + 1].isName());
}

Span Prose::clauseAround(unsigned Index) const {
  Span Clause{Index, Index};
  while (Clause.Begin > 0 && !endsClause(Clause.Begin - 1))
    --Clause.Begin;
  while (!endsClause(Clause.End))
    ++Clause.End;
  return Clause;
}

bool Prose::isArticle(unsigned Index) const {
  const Word &Next = (*this)[Index + 1];
  return List[Index].is("a") && !endsClause(Index + 1) &&
         !isAttached(Index + 1) && !Next.means(Sense::Predicate) &&
         !Next.is("and") && !relationForOperator(Next.Text) && !Next.is("=");
}

/// As in "{} x {}" and "N x 1".
bool Prose::isTimesSign(unsigned Index) const {
  const auto IsFactor = [&](unsigned At) {
    return (*this)[At].isHole() || (*this)[At].number() ||
           (At < size() && written({At, At + 1}).size() == 1 &&
            List[At].isName());
  };
  return List[Index].is("x") && IsFactor(Index - 1) && IsFactor(Index + 1);
}

std::vector<Span> Prose::placesOf(StringRef Name, Span Within) const {
  const std::string Sought = llvm::join(telling(Name), "");
  std::vector<Span> Places;
  for (unsigned I = Within.Begin; I < std::min(Within.End, size()); ++I) {
    if (!List[I].isName() || isArticle(I) || isTimesSign(I) ||
        ((*this)[I - 1].is("-") && isAttached(I)))
      continue;
    StringRef Rest = Sought;
    unsigned End = I;
    while (!Rest.empty() && (*this)[End].isName() &&
           llvm::all_of(List[End].Parts, [&](StringRef Part) {
             return Rest.consume_front(Part);
           })) {
      ++End;
      if (Rest.empty())
        Places.push_back({I, End});
    }
  }
  return Places;
}

static bool mayStandFor(StringRef Said, StringRef Part) {
  constexpr size_t ShortestStem = 3;
  if (Said == Part)
    return true;
  if (means(Said, Sense::Grammar, Sense::Received, Sense::Equal) ||
      (llvm::isDigit(Said.back()) && llvm::isDigit(Part.back())))
    return false;
  if (Part.size() >= ShortestStem && Said.contains(Part))
    return true;
  // `w` may be the weight, but `d` is not meant by each "dimension".
  if (means(Said, Sense::Commonplace))
    return false;
  return abbreviates(Part, Said) ||
         (Said.size() >= ShortestStem &&
          (abbreviates(Said, Part) || Part.contains(Said)));
}

bool Prose::alludesTo(const Words &Parts, Span Within) const {
  for (unsigned I = Within.Begin; I < std::min(Within.End, size()); ++I)
    for (const std::string &Said : List[I].Parts)
      if (!isArticle(I) && llvm::any_of(Parts, [&](StringRef Part) {
            return mayStandFor(Said, Part);
          }))
        return true;
  return false;
}

bool Prose::isCode(Span Name) const {
  const StringRef Spelled = written(Name);
  const Word &Before = (*this)[Name.Begin - 1];
  const Word &After = (*this)[Name.End];
  const auto IsOneOf = [](const Word &Sign, StringRef Signs) {
    return !Sign.Text.empty() && Signs.contains(Sign.Text.front());
  };
  return (IsOneOf(Before, "'\"`([") && IsOneOf(After, "'\"`)]")) ||
         Spelled.contains('_') || After.is("->") ||
         (Name.size() == 1 && llvm::isLower(Spelled.front()) &&
          llvm::any_of(Spelled, llvm::isUpper)) ||
         (After.is(".") && !endsClause(Name.End));
}

} // namespace paddle_tidy::claim
