#include "checks/Registry.h"
#include "checks/engine/CodeCheck.h"
#include "checks/engine/MissingGuards.h"
#include "matchers/ast/PaddleMatchers.h"
#include "matchers/calls/Derivation.h"
#include "rewriters/Guard.h"
#include <fmt/format.h>

namespace paddle_tidy {

using namespace ast;

/// The highest dimension of the same shape that is read whenever \p First is,
/// at \p Place.
static int64_t lastDimensionRead(const WrittenFile &File,
                                 const Expression &Place, int64_t First) {
  const Tokens &Source = File.Source;
  const Scope *Block = File.Nesting.around(Place.Range.Begin).front();
  int64_t Last = First;
  for (unsigned I = Place.Range.End; I < bodyOf(Source, *Block).End; ++I) {
    const unsigned After = I + Place.Subject.size();
    const bool IsShape = Source.sameSpelling({I, After}, Place.Subject) &&
                         isVariableAt(Source, I);
    if (llvm::is_contained({"if", "for", "while", "switch", "case", "return",
                            "?", "&&", "||", "#", "{"},
                           Source.spelling(I)) ||
        (IsShape && Source.is(After, tok::equal)))
      break;
    if (int64_t Index = 0;
        IsShape && Source.is(After, tok::l_square) &&
        Source.is(After + 2, tok::r_square) &&
        !Source.spelling(After + 1).getAsInteger(10, Index) &&
        !isInMessage(File, I))
      Last = std::max(Last, Index);
  }
  return Last;
}

namespace {
class UncheckedRankCheck : public CodeCheck {
public:
  using CodeCheck::CodeCheck;

  Level highest() const override { return Level::Warning; }

  bool mayConcern(StringRef Text) const override {
    return holdsAny(Text, {"dims()", "shape()", "GetInputDim"});
  }

  bool isWorthParsing(const WrittenFile &File,
                      const Scope &Function) const override {
    const Tokens &Source = File.Source;
    return mayBeOperatorEntry(File, Function) &&
           Source.anyOf(bodyOf(Source, Function), [&](unsigned I) {
             return Source.is(I, tok::l_square) &&
                    Source.is(I + 1, tok::numeric_constant);
           });
  }

  void registerMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(expr(subscript()).bind("use"), this);
  }

  void check(const MatchFinder::MatchResult &Result) override {
    const auto Node = [&](StringRef Id) {
      return Result.Nodes.getNodeAs<Expr>(Id);
    };
    const WrittenFile &File = code().File;
    const std::optional<int64_t> Position =
        constantOf(Node("index"), code().Parsed.Context);
    const Expression *Place =
        Position >= 0 ? code().locate(*Node("use"), *Node("list")) : nullptr;
    if (!Place || isInMessage(File, Place->Range.Begin))
      return;
    const TracedValue Shape = code().trace(*Node("list"), *Place);
    if (Shape.What != TracedValue::Kind::Shape ||
        !StringRef(Shape.Owner).starts_with("Input(") ||
        !StringRef(Shape.Owner).ends_with(")"))
      return;
    const Derivation Indexed(File, Place->Subject);
    // It may be compared with another shape as a whole.
    const auto TestsRank = [&](Span Condition) {
      const Derivation Tested(File, Condition);
      return Indexed.sharesRootWith(Tested) &&
             (Tested.hasName("size") || Tested.hasName("rank") ||
              (!File.Source.anyOf(Condition,
                                  [&](unsigned I) {
                                    return File.Source.is(I, tok::l_square);
                                  }) &&
               Tested.Roots.count("0") + Tested.Roots.count("1") == 0 &&
               !Tested.hasName("dtype")));
    };
    // A test further down is for paddle-late-check to judge.
    if (hasConditionBefore(
            File, functionAround(File, Place->Range.Begin).last(), TestsRank) ||
        mayBeTestedEarlier(File, *Place, slotOf(Shape), "size") ||
        !isFirstFor(Shape.Owner))
      return;
    const std::string List = code().codeOf(*Node("list"));
    // A std::vector cannot be printed.
    const bool IsPrintable = !match(expr(hasType(hasUnqualifiedDesugaredType(
                                        recordType(hasDeclaration(shape()))))),
                                    *Node("list"), code().Parsed.Context)
                                  .empty();
    const int64_t Last = lastDimensionRead(File, *Place, *Position);
    const std::string Guard = guardStatement(
        File, *Place, List + ".size()", Macro::Greater,
        std::to_string(Last) + (IsPrintable ? "" : "UL"),
        fmt::format("The rank of {} must be at least {}, but {}.", Shape.Owner,
                    Last + 1,
                    IsPrintable ? "its shape is [%s]" : "received %s"),
        {IsPrintable ? List : List + ".size()"});
    report(
        *Place,
        {Level::Warning,
         fmt::format("dimension {} of {} is read, and nothing tests its rank: "
                     "a tensor with fewer dimensions gives an arbitrary size",
                     *Position, Shape.Owner),
         Place->Range.Begin,
         guardSubject(File, *Place, Guard,
                      "it rejects a tensor whose missing dimension was read "
                      "but not needed")});
  }
};
} // namespace

DEFINE_CHECK_FACTORY(UncheckedRankCheck)

} // namespace paddle_tidy
