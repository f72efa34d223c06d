#include "checks/engine/CallCheck.h"
#include "checks/engine/Registry.h"
#include "checks/wording/ShownValues.h"
#include "checks/wording/Slips.h"
#include "matchers/calls/ComparedValues.h"
#include "matchers/calls/Condition.h"
#include "rewriters/FormatWriter.h"
#include "llvm/ADT/StringExtras.h"
#include <fmt/format.h>

namespace paddle_tidy {

/// The values of each comparison in \p Parts, which \p Compares says are one's
/// sides. A message has no reason to print a flag or a pointer.
static void collectSides(llvm::ArrayRef<Term> Parts, bool Compares,
                         std::vector<const Term *> &Sides) {
  Compares &= llvm::none_of(Parts, [](const Term &Part) {
    return llvm::is_contained({ValueKind::Null, ValueKind::Bool,
                               ValueKind::Pointer, ValueKind::Iterator},
                              Part.Facts.Kind);
  });
  for (const Term &Part : Parts)
    if (const Term &Value = Part.withoutCasts(); Value.isLogical())
      collectSides(Value.Parts, Value.is(Term::Form::Comparison), Sides);
    else if (Compares && !Value.Facts.Constant)
      Sides.push_back(&Value);
}

/// Whether the tokens \p Whole hold those of \p Part, other than as a member.
static bool spells(const Tokens &Source, Span Whole, Span Part) {
  return Source.anyOf(Whole, [&](unsigned I) {
    return I + Part.size() <= Whole.End &&
           Source.sameSpelling({I, I + Part.size()}, Part) &&
           !Source.is(I - 1, tok::period) && !Source.is(I - 1, tok::arrow);
  });
}

namespace {
class WrongValueFinder {
public:
  WrongValueFinder(const WrittenFile &File, const CheckCall &Check,
                   const Wording &Said)
      : File(File), Source(File.Source), Check(Check), Said(Said),
        Shown(shownValuesOf(Said)) {
    collectSides(Check.Operands, isComparison(Check.Kind), Sides);
    for (const Term *Side : Sides)
      if (llvm::none_of(Shown, [&](const ShownValue &Each) {
            return shows(*Each.Value, *Side);
          }))
        Unshown.push_back(Side);
  }

  std::optional<Fault> find() const {
    for (const ShownValue &Each : Shown) {
      if (Each.Value->Facts.Constant || Each.Value->Range.empty())
        continue;
      const bool IsCompared =
          spells(Source, conditionOf(Check), Each.Value->Range);
      if (std::optional<Fault> Found =
              IsCompared ? inRepeat(Each) : inSibling(Each))
        return Found;
      if (std::optional<Fault> Found =
              IsCompared ? inLabel(Each) : std::nullopt)
        return Found;
    }
    return std::nullopt;
  }

private:
  std::string code(const Term &Value) const {
    return Source.oneLine(Value.Range);
  }

  /// Whether \p Value spells \p Side, or the start of its arithmetic.
  bool shows(const Term &Value, const Term &Side) const {
    return spells(Source, Value.Range, Side.Range) ||
           (Side.is(Term::Form::Arithmetic) &&
            Source.sameSpelling(Value.Range,
                                Side.Parts.front().withoutCasts().Range));
  }

  /// Whether \p Origin has this condition, with \p Theirs in the place of \p
  /// Ours.
  bool isSameTestOf(const CheckCall &Origin, const Term &Theirs,
                    const Term &Ours) const {
    return llvm::join(
               llvm::split(Source.oneLine(conditionOf(Origin)), code(Theirs)),
               code(Ours)) == Source.oneLine(conditionOf(Check));
  }

  /// A loop's counter says where the check failed, whatever it compares.
  bool isCounter(const Term &Value) const {
    return Value.Range.size() == 1 &&
           Source.anyOf({functionAround(File, Value.Range.Begin).Begin,
                         Check.Range.Begin},
                        [&](unsigned I) {
                          return Source.is(I, "for") &&
                                 Source.is(I + 4, tok::equal) &&
                                 Source.is(I + 3, code(Value));
                        });
  }

  /// Whether the label of \p Each has a word of \p Meant that \p Other lacks.
  bool labels(const ShownValue &Each, const Term &Meant,
              const Term &Other) const {
    return !firstMention(Each.Label, wordsOnlyIn(Source, Meant.Range,
                                                 wordsIn(Source, Other.Range)))
                .empty();
  }

  bool mayLabel(const ShownValue &Each, const Term &Meant,
                const Term &Other) const {
    return mayMention(Each.Label, wordsOnlyIn(Source, Meant.Range,
                                              wordsIn(Source, Other.Range)));
  }

  /// Whether some other value of the message may be \p Side by another name.
  bool isShownOtherwise(const Term &Side, const ShownValue &Except) const {
    const Derivation Compared(File, Side.Range);
    return llvm::any_of(Shown, [&](const ShownValue &Each) {
      return &Each != &Except && !Each.Value->Facts.Constant &&
             !spells(Source, conditionOf(Check), Each.Value->Range) &&
             Derivation(File, Each.Value->Range).Roots == Compared.Roots;
    });
  }

  /// "a is %s, b is %s" with a twice.
  std::optional<Fault> inRepeat(const ShownValue &Each) const {
    const auto Twin = llvm::find_if(Shown, [&](const ShownValue &Other) {
      return &Other != &Each &&
             Source.sameSpelling(Other.Value->Range, Each.Value->Range);
    });
    if (Twin == Shown.end() || llvm::none_of(Sides, [&](const Term *Side) {
          return Source.sameSpelling(Side->Range, Each.Value->Range);
        }))
      return std::nullopt;
    for (const Term *Side : Unshown)
      if (!isShownOtherwise(*Side, Each) &&
          !mayLabel(Each, *Each.Value, *Side) &&
          (labels(Each, *Side, *Each.Value) ||
           (&*Twin < &Each && Each.Label.size() < 3 && Twin->IsReceived &&
            haveSameForm(Source, Side->Range, Each.Value->Range) &&
            Shown.size() == 2)))
        return replace(Each, *Side,
                       "the message prints '" + code(*Each.Value) + "' twice");
    const unsigned Last = Each.Value->Range.End - 3;
    if (Source.is(Last, "size") &&
        Source.spelling(Last - 1 - (Source.is(Last - 2, tok::r_paren) ? 3 : 1))
            .contains("dims") &&
        llvm::is_contained(Each.Label, "shape") &&
        StringRef(Said.Format.Text)
            .substr(Each.Clause.End - 1)
            .starts_with("[%s]") &&
        llvm::none_of(Each.Label, [](StringRef Word) {
          return Word.starts_with("dim") || Word == "size" || Word == "rank";
        }))
      return Fault{
          Level::Error,
          "the message prints the rank '" + code(*Each.Value) + "' as a shape",
          Each.Value->Range.Begin,
          Fix::unsafe({{Source.bytes({Last - 1, Each.Value->Range.End}), ""}},
                      "the shape's type may not print")
              .withRecheck(),
          "the message prints it twice"};
    return std::nullopt;
  }

  /// The check beside this one whose condition has \p Value, and whose message
  /// prints it.
  const CheckCall *originOf(const Term &Value) const {
    for (const CheckCall *Other : neighboursOf(File, Check))
      if (spells(Source, conditionOf(*Other), Value.Range) &&
          (Value.is(Term::Form::Arithmetic) ||
           spells(Source, Other->Error.Arguments, Value.Range)))
        return Other;
    return nullptr;
  }

  /// Whether the two are elements of one list at different constant places.
  bool differInIndex(const Term &Left, const Term &Right) const {
    return haveSameForm(Source, Left.Range, Right.Range) &&
           !Source.sameSpelling(Left.Range, Right.Range) &&
           !Source.anyOf(Left.Range, [&](unsigned I) {
             return !Source.is(I - Left.Range.Begin + Right.Range.Begin,
                               Source.spelling(I)) &&
                    !(Source.is(I, tok::numeric_constant) &&
                      Source.isOpener(I - 1));
           });
  }

  /// `dims.size()` beside `dims[0]`, but not `dims` itself.
  bool isOtherPartOf(const Term &Value, const Term &Side) const {
    return Value.Range.size() > 3 && Side.Range.size() > 3 &&
           Value.is(Term::Form::Leaf) && Side.is(Term::Form::Leaf) &&
           Source.is(Value.Range.Begin, Source.spelling(Side.Range.Begin)) &&
           !spells(Source, Side.Range, Value.Range) &&
           Source.is(Value.Range.End - 3, "size") !=
               Source.is(Side.Range.End - 3, "size") &&
           Source.is(Value.Range.last(), tok::r_square) !=
               Source.is(Side.Range.last(), tok::r_square);
  }

  std::optional<Fault> inSibling(const ShownValue &Each) const {
    const Term &Value = *Each.Value;
    if (Unshown.empty() || isCounter(Value))
      return std::nullopt;
    const Derivation Printed(File, Value.Range);
    const bool IsRelated = llvm::any_of(Sides, [&](const Term *Side) {
      return Printed.isRelatedTo(Derivation(File, Side->Range)) &&
             !differInIndex(Value, *Side);
    });
    const CheckCall *Origin = originOf(Value);
    const std::string Copied =
        Origin ? "copied from " + lineOf(Source, *Origin) : "";
    for (const Term *Side : Unshown) {
      if (isShownOtherwise(*Side, Each))
        continue;
      const bool IsAlike = haveSameForm(Source, Value.Range, Side->Range);
      const bool NamesPrinted = mayLabel(Each, Value, *Side);
      const bool NamesSide = labels(Each, *Side, Value) && !NamesPrinted;
      const StringRef Clause =
          StringRef(Said.Format.Text).slice(Each.Clause.Begin, Each.Clause.End);
      if (Side->Range.size() > 2 && IsAlike &&
          Clause.rtrim(" =:").ends_with(code(*Side)) && Each.IsReceived &&
          Printed.Roots.count(Source.spelling(Value.Range.Begin)) != 0)
        return replace(Each, *Side,
                       "the message itself calls it '" + code(*Side) + "'");
      // Two values may have one source and still be told apart by the words.
      const std::vector<std::string> All = splitNames(Said.Format.Text);
      const auto Mentions = [&](const Term &One, const Term &Other) {
        return !firstMention(All, wordsOnlyIn(Source, One.Range,
                                              wordsIn(Source, Other.Range)))
                    .empty();
      };
      if (Origin && Each.IsReceived && isSameTestOf(*Origin, Value, *Side) &&
          Mentions(*Side, Value) && !Mentions(Value, *Side))
        return replace(Each, *Side, Copied);
      if (Origin && isOtherPartOf(Value, *Side) && Unshown.size() == 1 &&
          Shown.size() <= Sides.size() &&
          !llvm::is_contained(Each.Label, "shape"))
        return replace(Each, *Side, Copied);
      if (IsRelated)
        continue;
      if (differInIndex(Value, *Side) && Each.IsReceived)
        return replace(Each, *Side,
                       Origin ? Copied : "the two differ only in the index");
      if (NamesSide && (Origin || (IsAlike && Each.IsReceived)) &&
          (IsAlike || Each.IsReceived))
        return replace(Each, *Side,
                       Origin ? Copied : "its label names what is compared");
      // A message that shows nothing of its own check, and labels the value as
      // it likes.
      const bool IsOnly = Unshown.size() == Sides.size() &&
                          llvm::count_if(Shown, [](const ShownValue &Other) {
                            return !Other.Value->Facts.Constant;
                          }) == 1;
      if (Origin && IsAlike &&
          (NamesPrinted ? IsOnly && Each.IsReceived
                        : Each.IsReceived || Value.Range.size() > 1))
        return replace(Each, *Side, Copied, NamesPrinted);
      // A long list of values may well have a neighbour's among them.
      if (Origin && Shown.size() <= Sides.size() + 3 &&
          (Each.IsReceived || NamesSide || Sides.size() > 1 ||
           (IsOnly && !Each.Label.empty() && Each.Label.back() == "size")) &&
          !NamesPrinted && (Unshown.size() == 1 || NamesSide) &&
          !llvm::is_contained({ValueKind::String, ValueKind::CString},
                              Value.Facts.Kind))
        return replace(Each, *Side, Copied);
    }
    return std::nullopt;
  }

  /// "depth(%d)" before the height, where a neighbour has it before the depth.
  std::optional<Fault> inLabel(const ShownValue &Each) const {
    const Term &Value = *Each.Value;
    constexpr size_t NearestWords = 3;
    const auto Label =
        llvm::ArrayRef(Each.Label)
            .take_back(Each.IsReceived ? Each.Label.size() : NearestWords);
    if (llvm::none_of(Sides, [&](const Term *Side) {
          return Source.sameSpelling(Side->Range, Value.Range);
        }))
      return std::nullopt;
    for (const CheckCall *Other : neighboursOf(File, Check)) {
      const std::optional<Wording> Theirs = wordingOf(Source, Other->Error);
      for (const ShownValue &Model :
           Theirs ? shownValuesOf(*Theirs) : std::vector<ShownValue>()) {
        if (!spells(Source, conditionOf(*Other), Model.Value->Range))
          continue;
        const Words Foreign = wordsOnlyIn(Source, Model.Value->Range,
                                          wordsIn(Source, conditionOf(Check)));
        const Words Own = wordsOnlyIn(Source, Value.Range,
                                      wordsIn(Source, Model.Value->Range));
        const StringRef Wrong = firstMention(Label, Foreign);
        if (Wrong.empty() || Own.empty() ||
            firstMention(Model.Label, Foreign) != Wrong ||
            mayMention(Each.Label, Own))
          continue;
        const Derivation Made(File, Value.Range);
        if (Made.Names.count(Wrong) != 0 ||
            (Each.IsReceived &&
             llvm::is_contained(wordsOfDemand(Said.Format.Text), Wrong) &&
             !mayMention(wordsOfDemand(Said.Format.Text), Own)) ||
            Made.isRelatedTo(Derivation(File, Model.Value->Range)))
          continue;
        return Fault{Level::Error,
                     fmt::format("the message labels '{}' as '{}'", code(Value),
                                 Wrong.str()),
                     Value.Range.Begin, relabel(Each, Wrong, Own),
                     "copied from " + lineOf(Source, *Other)};
      }
    }
    return std::nullopt;
  }

  Fix relabel(const ShownValue &Each, StringRef Wrong, const Words &Own) const {
    const StringRef Clause =
        StringRef(Said.Format.Text).slice(Each.Clause.Begin, Each.Clause.End);
    const auto At = static_cast<unsigned>(Each.Clause.Begin +
                                          Clause.rfind_insensitive(Wrong));
    std::string Right = *Own.begin();
    if (llvm::isUpper(Said.Format.Text[At]))
      Right.front() = llvm::toUpper(Right.front());
    std::vector<Edit> Edits = editLiteral(
        Source, Said.Format,
        Edit{{At, At + static_cast<unsigned>(Wrong.size())}, Right});
    return Own.size() == 1 && !Edits.empty()
               ? Fix::unsafe(std::move(Edits), ConditionMayBeWrong)
                     .withRecheck()
               : Fix::leftToAuthor();
  }

  Fault replace(const ShownValue &Each, const Term &Meant,
                const std::string &Evidence, bool IsLabelledToo = false) const {
    const Term &Wrong = *Each.Value;
    // Where a shape was printed, the shape of the dimension is meant.
    const RelatedValue &Shape = Meant.Facts.Described.Shape;
    const bool WantsShape = Wrong.is(ValueKind::Shape) && !Shape.Code.empty();
    const std::vector<Edit> Edits{
        {Source.bytes(Wrong.Range), WantsShape ? Shape.Code : code(Meant)}};
    const bool HasRival = llvm::any_of(Unshown, [&](const Term *Side) {
      return !Source.sameSpelling(Side->Range, Meant.Range) &&
             !labels(Each, Meant, *Side) && !differInIndex(Wrong, Meant) &&
             haveSameForm(Source, Side->Range, Meant.Range);
    });
    const Fix Made = IsLabelledToo || HasRival
                         ? Fix::leftToAuthor()
                         : Fix::unsafe(Edits, ConditionMayBeWrong);
    return {Level::Error,
            fmt::format("the message prints '{}' where the check compares '{}'",
                        code(Wrong), code(Meant)),
            Wrong.Range.Begin, Made.withRecheck(), Evidence};
  }

  const WrittenFile &File;
  const Tokens &Source;
  const CheckCall &Check;
  const Wording &Said;
  std::vector<ShownValue> Shown;
  std::vector<const Term *> Sides;
  /// The sides that the message does not spell.
  std::vector<const Term *> Unshown;
};

class WrongValueCheck : public CallCheck<CheckCall> {
public:
  using CallCheck::CallCheck;

  std::optional<Fault> inspect(const WrittenFile &File,
                               const CheckCall &Check) const override {
    return wrongValueIn(File, Check);
  }
};
} // namespace

std::optional<Fault> wrongValueIn(const WrittenFile &File,
                                  const CheckCall &Check) {
  if (Check.Operands.empty() || Check.Error.Values.empty() || Check.InDefine ||
      Check.hasUncountedValues(File.Source))
    return std::nullopt;
  const std::optional<Wording> Said = wordingOf(File.Source, Check.Error);
  if (!Said)
    return std::nullopt;
  return WrongValueFinder(File, Check, *Said).find();
}

DEFINE_CHECK_FACTORY(WrongValueCheck)

} // namespace paddle_tidy
