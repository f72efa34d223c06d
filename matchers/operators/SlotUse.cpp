#include "matchers/operators/SlotUse.h"

#include "matchers/calls/Condition.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy {

std::vector<Span> argumentsAt(const Tokens &Source, unsigned Callee) {
  const unsigned Open = Source.is(Callee + 1, tok::less)
                            ? Source.skip(Callee + 1, Source.size())
                            : Callee + 1;
  if (!Source.is(Open, tok::l_paren))
    return {};
  return Source.splitAtCommas({Open + 1, Source.skip(Open, Source.size()) - 1});
}

static std::optional<SlotRole> roleOf(StringRef Method) {
  if (Method == "Attr" || Method == "GetAttr")
    return SlotRole::Attr;
  if (Method == "GetLoDLevel" || Method == "ShareLoD" || Method == "ShareDim" ||
      Method == "ShareAllLoD")
    return SlotRole::Input;
  if (Method == "SetLoDLevel")
    return SlotRole::Output;
  const bool Sets = Method.consume_front("Set");
  for (const StringRef Verb : {"Has", "Get", "Multi"})
    Method.consume_front(Verb);
  const bool IsInput = Method.consume_front("Input");
  if (!IsInput && !Method.consume_front("Output"))
    return std::nullopt;
  Method.consume_front("s");
  const bool IsKnown =
      Sets ? Method == "Dim"
           : llvm::is_contained({"", "Dim", "Var", "VarType", "VarPtrs", "Name",
                                 "Names", "Size", "Grad"},
                                Method);
  if (!IsKnown)
    return std::nullopt;
  return IsInput ? SlotRole::Input : SlotRole::Output;
}

/// Whether the object before the member at \p Member is `this`, or a parameter
/// that holds the operator's context.
static bool isOwnObject(const Tokens &Source, unsigned Member,
                        const Scope &Function) {
  Member -= Source.is(Member - 1, "template");
  if (!Source.is(Member - 1, tok::period) && !Source.is(Member - 1, tok::arrow))
    return !Source.is(Member - 1, tok::coloncolon) &&
           (!Source.isName(Member - 1) || Source.is(Member - 1, "return"));
  const StringRef Object = Source.spelling(Member - 2);
  return Object == "this" || Source.anyOf(Function.Head, [&](unsigned I) {
    return Source.is(I + 2, Object) &&
           llvm::is_contained(
               {"ExecutionContext", "InferShapeContext", "InferVarTypeContext"},
               Source.spelling(I));
  });
}

std::vector<SlotMention> slotsUsedAt(const Tokens &Source, unsigned Callee,
                                     const Scope &Function) {
  const StringRef Method = Source.spelling(Callee);
  std::optional<SlotRole> Role = roleOf(Method);
  unsigned Member = Callee;
  const bool TakesContext = Method == "IndicateVarDataType";
  if (TakesContext)
    Role = SlotRole::Input;
  // `Attrs().Get<T>("name")`
  if (const unsigned Reader = Callee - 4 - Source.is(Callee - 1, "template");
      Method == "Get" && Source.is(Reader, "Attrs")) {
    Role = SlotRole::Attr;
    Member = Reader;
  }
  if (!Role || (!TakesContext && !isOwnObject(Source, Member, Function)))
    return {};
  const std::vector<Span> Arguments = argumentsAt(Source, Callee);
  std::vector<SlotMention> Used;
  const auto Add = [&](SlotRole As, size_t Index) {
    if (Index < Arguments.size())
      if (std::optional<std::string> Name = slotName(Source, Arguments[Index]))
        Used.push_back({As, std::move(*Name), "", Arguments[Index].Begin});
  };
  Add(*Role, TakesContext ? 1 : 0);
  if (Method.starts_with("Share"))
    Add(SlotRole::Output, 1);
  return Used;
}

} // namespace paddle_tidy
