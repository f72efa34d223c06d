#include "matchers/prose/Demands.h"

#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy::claim {

using llvm::StringRef;

namespace {

/// Reads "must [not] [be] <relation> <object>" from one word on.
class DemandReader {
public:
  DemandReader(const Prose &Said, unsigned Start)
      : Said(Said), Start(Start), Next(Start) {}

  void addTo(std::vector<Demand> &All) {
    if (!readVerb())
      return;
    New.Subject = {Said.clauseAround(Start).Begin,
                   std::max(Start, EndOfSubject)};
    New.HasDistantNegation = IsDenied;
    if (readInterval(All))
      return;
    New.Phrase.Begin = Next;
    const bool IsDeniedHere = take({"not", "no"});
    take({"strictly"});
    if (!readSign() && !readComparison())
      return;
    if (IsDenied != IsDeniedHere)
      New.Kind = negated(New.Kind);
    New.HasDistantNegation |= IsDeniedHere && New.What == Demand::Form::Sign;
    All.push_back(New);
    // "... at least 0 and less than n"
    for (Next = New.Object.End; !IsDenied && take({"and"});
         Next = New.Object.End) {
      New = {Demand::Form::Plain, Relation::Equal, New.Subject, {Next, Next}};
      HasVerb = Holds = false;
      if (!readComparison())
        break;
      All.push_back(New);
    }
  }

private:
  bool take(std::initializer_list<StringRef> Choices) {
    const bool Found = llvm::is_contained(Choices, Said[Next].Text);
    Next += Found;
    return Found;
  }
  bool take(Sense Meant) {
    const bool Found = Said[Next].means(Meant);
    Next += Found;
    return Found;
  }

  bool readVerb() {
    // As in "is not expected to be".
    if (Said[Start - 1].is("not") ||
        StringRef(Said[Start - 1].Text).ends_with("n't"))
      return false;
    IsDenied = take(Sense::MustNot);
    if (Said[Next].is("can") && Said[Next + 1].is("not")) {
      ++Next;
    } else if ((Said[Next].means(Sense::NeedsTo) && Said[Next + 1].is("to")) ||
               (Said[Next].is("can") && Said[Next + 1].is("only"))) {
      Next += 2;
    } else if (Said[Next].means(Sense::Expects) && Said[Next + 1].isName()) {
      // "Expected n > 0" and "expected n to be 2".
      EndOfSubject = Next += 2;
      if (!relationForOperator(Said[Next].Text) && !take({"to"}))
        return false;
    } else if (!IsDenied && !take(Sense::Must)) {
      return false;
    }
    IsDenied |= take({"not", "never"});
    HasVerb = take({"be"});
    Holds = !HasVerb && take(Sense::Holds);
    return true;
  }

  bool readInterval(std::vector<Demand> &All) const {
    unsigned Open = Next;
    while (llvm::is_contained(
        {"in", "within", "the", "range", "interval", "of"}, Said[Open].Text))
      ++Open;
    const StringRef Opening = Said[Open].Text;
    const StringRef Closing = Said[Open + 4].Text;
    // `range(0, n)` is Python's.
    if (IsDenied || Open == Next || (Opening == "(" && Said.isAttached(Open)) ||
        (Opening != "[" && Opening != "(") || !Said[Open + 2].is(",") ||
        (Closing != "]" && Closing != ")"))
      return false;
    Demand End = New;
    End.What = Demand::Form::Interval;
    End.Phrase = {Next, Open + 5};
    End.GoesOn = goesOnAt(Open + 5);
    for (const auto &[Kind, At] :
         {std::pair(Opening == "[" ? Relation::GreaterEqual : Relation::Greater,
                    Open + 1),
          std::pair(Closing == "]" ? Relation::LessEqual : Relation::Less,
                    Open + 3)}) {
      End.Kind = Kind;
      End.Object = {At, At + 1};
      End.Number = Said[At].number();
      All.push_back(End);
    }
    return true;
  }

  bool readSign() {
    const unsigned Begin = Next + (Said[Next].is("a") || Said[Next].is("an"));
    const bool IsSplit = Said[Begin].is("non");
    const unsigned Last = Begin + (IsSplit ? 1 + Said[Begin + 1].is("-") : 0);
    const std::optional<Relation> Kind =
        relationToZero((IsSplit ? "non" : "") + Said[Last].Text);
    if (!Kind)
      return false;
    New.What = Demand::Form::Sign;
    New.Kind = *Kind;
    New.Phrase = New.Object = {Begin, Last + 1};
    New.Number = 0;
    unsigned Stop = Last;
    while (!Said.endsClause(Stop) || Said[Stop].is(","))
      ++Stop;
    New.GoesOn = Said.anyOf({Last, Stop}, [](const Word &Each) {
      return Each.is("or") || Each.is("except") || Each.is("unless");
    });
    return true;
  }

  bool takeEqual() {
    Next += Said[Next].is("the") && Said[Next + 1].is("same");
    if (!take(Sense::Equal))
      return false;
    take({"to", "with", "as", "than", "then"});
    return true;
  }

  std::optional<Relation> readRelation() {
    if (take({"==", "!=", ">", ">=", "<", "<="}))
      return relationForOperator(Said[Next - 1].Text);
    if (take({"at"})) {
      if (take({"least"}))
        return Relation::GreaterEqual;
      return take({"most"}) ? std::optional(Relation::LessEqual) : std::nullopt;
    }
    if (take(Sense::Above))
      return Relation::Greater;
    if (take(Sense::Below))
      return Relation::Less;
    if (take(Sense::Different)) {
      take({"from", "to", "with"});
      return Relation::NotEqual;
    }
    bool OrEqual = takeEqual();
    if (OrEqual && !take({"or"}))
      return Relation::Equal;
    const bool IsGreater = take(Sense::Greater);
    if (!IsGreater && !take(Sense::Less))
      return std::nullopt;
    const bool HasThan = take({"than", "then"});
    take({"or", "and", "/"});
    OrEqual |= takeEqual();
    if (!HasThan && !OrEqual)
      return std::nullopt;
    if (IsGreater)
      return OrEqual ? Relation::GreaterEqual : Relation::Greater;
    return OrEqual ? Relation::LessEqual : Relation::Less;
  }

  bool readMultiple() {
    const unsigned Head = Next + Said[Next].is("a");
    const bool IsMultiple =
        (Said[Head].is("divisible") && Said[Head + 1].is("by")) ||
        (Said[Head].is("multiple") && Said[Head + 1].is("of"));
    if (IsMultiple) {
      New.What = Demand::Form::Multiple;
      Next = Head + 2;
    }
    return IsMultiple;
  }

  bool readComparison() {
    const unsigned Bare = Next;
    const std::optional<Relation> Kind = readRelation();
    if (!Kind) {
      Next = Bare;
      readMultiple();
    }
    New.Kind = Kind.value_or(Relation::Equal);
    New.Phrase.End = Next;
    if (Kind && isEquality(*Kind) && Said.endsClause(Next)) {
      New.What = Demand::Form::Mutual;
      return true;
    }
    readObject();
    return Kind || HasVerb || (Holds && New.What == Demand::Form::Rank);
  }

  void readObject() {
    const bool HasArticle = take({"a", "an"});
    const bool IsQuoted = take({"'", "\"", "`"});
    New.Object = {Next, Next + 1};
    const unsigned Unit = Next + 1 + Said[Next + 1].is("-");
    const bool IsRank = Said[Unit].means(Sense::Dimension);
    const bool IsFactor =
        (Said[Next + 1].is("*") || Said[Next + 1].is("times")) &&
        Said[Next + 2].isName();
    if (Said[Next].means(Sense::Null))
      New.What = Demand::Form::Null;
    else if (Said[Next].number() && !IsFactor && (IsRank || !HasArticle))
      New.Number = Said[Next].number();
    else
      New.Object.End = endOfObject();
    if (New.Number && IsRank && New.What == Demand::Form::Plain) {
      New.What = Demand::Form::Rank;
      // "a 2-D tensor or a vector"
      const Span Rest{Unit, Said.clauseAround(Unit).End};
      New.GoesOn =
          goesOnAt(Rest.End) || goesOnAt(Unit + 1) ||
          Said.anyOf(Rest, [](const Word &Each) { return Each.is("or"); });
    } else {
      New.GoesOn = goesOnAt(New.Object.End + (IsQuoted && New.Number));
    }
  }

  unsigned endOfObject() const {
    unsigned End = Next;
    while (!Said.endsClause(End) && !Said[End].is("and") &&
           (End == Next || !Said[End].means(Sense::Received)))
      ++End;
    return End - Said[End - 1].is("(");
  }

  bool goesOnAt(unsigned Index) const {
    const Word &Here = Said[Index];
    const Word &After = Said[Index + 1];
    if (Here.is(",") || Here.is("-"))
      return After.number() || After.isHole() || After.is("or") ||
             After.is("except") || After.is("unless") ||
             (Here.is("-") && !Said.isAttached(Index + 1));
    return Here.means(Sense::Qualifies) || Here.is("[") || Here.number();
  }

  const Prose &Said;
  const unsigned Start;
  unsigned Next;
  unsigned EndOfSubject = 0;
  bool IsDenied = false;
  bool HasVerb = false;
  /// Its verb is "have".
  bool Holds = false;
  Demand New;
};

} // namespace

std::vector<Demand> demandsIn(const Prose &Said) {
  std::vector<Demand> All;
  // "Expected a < b to be false" denies all that it seems to demand.
  for (unsigned I = 0; I < Said.size(); ++I)
    if (Said[I].is("be") && Said[I + 1].is("false") && Said[I - 1].is("to"))
      return All;
  for (unsigned I = 0; I < Said.size(); ++I) {
    const size_t Before = All.size();
    DemandReader(Said, I).addTo(All);
    if (All.size() > Before)
      I = std::max(I, All.back().Phrase.End - 1);
  }
  return All;
}

} // namespace paddle_tidy::claim
