#include "matchers/Lookups.h"

#include "matchers/Condition.h"
#include "matchers/SlotUse.h"
#include <set>

namespace paddle_tidy {

unsigned firstUseOf(const Call &Lookup) {
  return Lookup.Operands.front().Range.Begin;
}

namespace {

class LookupFinder {
public:
  explicit LookupFinder(const WrittenFile &File)
      : File(File), Source(File.Source) {}

  std::vector<Call> find() {
    for (unsigned I = 0; I < Source.size(); ++I) {
      if (!Source.isName(I) || !Source.is(I + 1, tok::l_paren) ||
          File.Preprocessing.lineAt(I))
        continue;
      const StringRef Word = Source.spelling(I);
      const bool Finds = llvm::is_contained(
          {"FindVar", "FindLocalVar", "FindVarRecursive"}, Word);
      const bool Reads =
          llvm::is_contained({"GetInputDim", "GetInputsDim", "SetOutputDim",
                              "SetOutputsDim", "Input", "Output"},
                             Word);
      const Scope *Function =
          Finds || Reads ? File.Nesting.function(I) : nullptr;
      if (Function && Finds)
        readLookup(I, *Function);
      else if (Function)
        readSlot(I, *Function);
    }
    return std::move(Found);
  }

private:
  /// From the start of `a->b().c` through the call's closing parenthesis.
  Span wholeCall(unsigned Callee) const {
    unsigned Begin = Callee;
    while (llvm::is_contained({tok::period, tok::arrow, tok::coloncolon},
                              Source[Begin - 1].Kind)) {
      Begin -= 2;
      for (int Depth = 0;
           Begin > 0 && (Depth > 0 || Source.is(Begin, tok::r_paren) ||
                         Source.is(Begin, tok::r_square));
           --Begin)
        Depth += (Source.is(Begin, tok::r_paren) ||
                  Source.is(Begin, tok::r_square)) -
                 Source.isOpener(Begin);
      if (!Source.isName(Begin))
        return {};
    }
    return {Begin, Source.skip(Callee + 1, Source.size())};
  }

  bool isDereferenced(Span Value) const {
    const unsigned Before = Value.Begin - 2;
    const bool Multiplies =
        (Source.isName(Before) && !Source.is(Before, "return")) ||
        Source.is(Before, tok::r_paren);
    return Source.is(Value.End, tok::arrow) ||
           (Source.is(Value.Begin - 1, tok::star) && !Multiplies);
  }

  void add(Span Range, Span Tested, Span Name, Macro Kind) {
    Call &Site = Found.emplace_back();
    Site.What = Construct::Lookup;
    Site.Kind = Kind;
    Site.Range = Range;
    Site.Operands = {parseTerm(Source, Tested), parseTerm(Source, Name)};
  }

  void readLookup(unsigned Callee, const Scope &Function) {
    const Span Whole = wholeCall(Callee);
    const Span Name{Callee + 2, Whole.last()};
    if (Whole.empty() || Name.empty())
      return;
    // The function has tested, used or created that name before.
    if (Source.anyOf({Function.Head.End, Whole.Begin}, [&](unsigned I) {
          return Source.spelling(I).contains("Var") &&
                 Source.is(I + 1, tok::l_paren) &&
                 Source.sameSpelling({I + 2, I + 3 + Name.size()},
                                     {Name.Begin, Whole.End});
        }))
      return;
    if (isDereferenced(Whole)) {
      add(Whole, Whole, Name, Macro::NotNull);
      return;
    }
    const unsigned Variable = Whole.Begin - 2;
    if (!Source.is(Variable + 1, tok::equal) ||
        !Source.is(Whole.End, tok::semi) || !Source.isName(Variable) ||
        !(Source.isName(Variable - 1) || Source.is(Variable - 1, tok::star)))
      return;
    const unsigned End = File.Nesting.around(Callee).front()->End;
    for (unsigned I = Whole.End;
         I < Source.size() && Source[I].Bytes.Begin < End; ++I) {
      if (!Source.is(I, Source.spelling(Variable)) ||
          Source.is(I - 1, tok::period) || Source.is(I - 1, tok::arrow))
        continue;
      if (isDereferenced({I, I + 1}))
        add(Whole, {I, I + 1}, Name, Macro::NotNull);
      return;
    }
  }

  void readSlot(unsigned Callee, const Scope &Function) {
    const bool Runs = functionName(Source, Function) == "RunImpl";
    const bool Infers = functionName(Source, Function) == "InferShape" ||
                        (functionName(Source, Function).empty() &&
                         Source.anyOf(Function.Head, [&](unsigned I) {
                           return Source.is(I, "InferShapeContext");
                         }));
    if (!(Source.spelling(Callee).ends_with("Dim") ? Infers : Runs))
      return;
    const std::vector<SlotMention> Slots =
        slotsUsedAt(Source, Callee, Function);
    if (Slots.empty())
      return;
    const SlotMention &Slot = Slots.front();
    const Span Name = argumentsAt(Source, Callee).front();
    const Span Whole = wholeCall(Callee);
    // What InferShape checks holds when the operator runs.
    const Span Earlier =
        Runs ? Span{0, Source.size()} : Span{Function.Head.End, Callee};
    const bool IsAsked = Source.anyOf(Earlier, [&](unsigned I) {
      const StringRef Word = Source.spelling(I);
      if (Word.starts_with("Has") &&
          Word.contains(SlotRoleNames[size_t(Slot.Role)]))
        return llvm::any_of(argumentsAt(Source, I), [&](Span Asked) {
          return slotName(Source, Asked).value_or(Slot.Name) == Slot.Name;
        });
      // A helper or macro that is given the context may ask.
      return !Runs && (File.Preprocessing.find(Word) ||
                       (Source.sameSpelling({I, I + 1},
                                            {Whole.Begin, Whole.Begin + 1}) &&
                        !Source.is(I + 1, tok::arrow)));
    });
    if (!IsAsked && !Whole.empty() &&
        Reported.emplace(&Function, Slot.Role, Slot.Name).second)
      add(Whole, {Whole.Begin, Callee + 1}, Name, Macro::InOut);
  }

  const WrittenFile &File;
  const Tokens &Source;
  std::vector<Call> Found;
  std::set<std::tuple<const Scope *, SlotRole, std::string>> Reported;
};

} // namespace

std::vector<Call> findUncheckedLookups(const WrittenFile &File) {
  return LookupFinder(File).find();
}

} // namespace paddle_tidy
