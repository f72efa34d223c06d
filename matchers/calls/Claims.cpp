#include "matchers/calls/Claims.h"

#include "matchers/calls/CodeReader.h"
#include "matchers/calls/Flows.h"
#include "matchers/prose/Cuts.h"
#include "matchers/syntax/Literals.h"

namespace paddle_tidy {

using namespace claim;

/// Adds the literals \p Range, with a seam before each.
static void addLiterals(const Tokens &Source, Span Range, Sentence &Said,
                        std::optional<unsigned> &OpenEnd) {
  for (unsigned I = Range.Begin; I < Range.End; ++I) {
    const Literal Piece =
        decodeLiterals(Source, {I, I + 1}).value_or(Literal());
    if (Piece.Text.empty())
      continue;
    if (OpenEnd)
      Said.Seams.push_back({static_cast<unsigned>(Said.Text.size()), *OpenEnd});
    Said.Text += Piece.Text;
    llvm::append_range(Said.Offsets, Piece.Offsets);
    const bool IsPlain = Source.spelling(I).starts_with("\"") &&
                         Piece.Offsets.back() != Literal::NotSpelled;
    OpenEnd = IsPlain ? std::optional(Source[I].Bytes.End - 1) : std::nullopt;
  }
}

static Shown shownOf(const Tokens &Source, const Term &Value, size_t At) {
  return {readCode(Source, Value.Range), static_cast<unsigned>(At)};
}

static Sentence sentenceOf(const Tokens &Source, const Call &Written) {
  const Message &Error = Written.Error;
  Sentence Said;
  std::optional<unsigned> OpenEnd;
  if (!Error.Text || Error.Reads == Message::Grammar::SlotLabels)
    return Said;
  if (Error.Reads == Message::Grammar::Stream) {
    for (const Term &Piece : Error.Values) {
      if (literalText(Source, Piece.Range)) {
        addLiterals(Source, Piece.Range, Said, OpenEnd);
        continue;
      }
      Said.Values.push_back(shownOf(Source, Piece, Said.Text.size()));
      Said.Text += Hole;
      Said.Offsets.push_back(Sentence::NotSpelled);
      OpenEnd.reset();
    }
  } else {
    addLiterals(Source, Error.Format.Range, Said, OpenEnd);
    std::vector<Cut> Cuts;
    for (const Placeholder &Spot : parseFormat(Said.Text).Placeholders) {
      Cuts.push_back({Spot.Chars, Hole});
      if (Spot.Argument < Error.Values.size())
        Cuts.back().Value = shownOf(Source, Error.Values[Spot.Argument], 0);
    }
    Said = withCuts(Said, std::move(Cuts));
  }
  if (!Error.isBalanced() || Written.hasUncountedValues(Source))
    Said.Values.clear();
  return Said;
}

static Code conditionOf(const Tokens &Source, const CheckCall &Check) {
  Code First = readCode(Source, Check.Operands.front().Range);
  if (Check.Kind == Macro::NotNull)
    return compare(std::move(First), "!=", {Code::Form::Null}, {});
  const std::optional<Relation> Kind = relationOf(Check.Kind);
  if (!Kind)
    return First;
  const unsigned EndOfName = Source[Check.Range.Begin].Bytes.End;
  return compare(std::move(First), operatorOf(*Kind),
                 readCode(Source, Check.Operands.back().Range),
                 Check.IsWrapper ? ByteRange()
                                 : ByteRange{EndOfName - 2, EndOfName});
}

/// `PADDLE_ENFORCE_XDNN_SUCCESS(r, "label")`
static std::optional<Claim> labelOf(const Tokens &Source, const Call &Check) {
  const std::vector<Span> Arguments =
      Source.splitAtCommas({Check.Range.Begin + 2, Check.Range.last()});
  if (Arguments.size() != 2 ||
      Source.spelling(Check.Range.Begin).starts_with("TORCH_") ||
      !literalText(Source, Arguments.back()))
    return std::nullopt;
  Claim Made{Claim::Kind::Label, Source.bytes(Check.Range),
             readCode(Source, Arguments.front())};
  std::optional<unsigned> OpenEnd;
  addLiterals(Source, Arguments.back(), Made.Message, OpenEnd);
  return Made;
}

static std::optional<Claim> claimOf(const WrittenFile &File,
                                    const Call &Written) {
  const Tokens &Source = File.Source;
  if (!Written.Unreadable.empty())
    return std::nullopt;
  if (Written.is<SelfReportingCall>())
    return labelOf(Source, Written);
  // Any other text may be a key or a path.
  if (!hasOwnMessage(Written.What) ||
      (Written.is<FormatCall>() && !Written.as<FormatCall>()->IsError))
    return std::nullopt;
  Claim Made{Claim::Kind::Text, Source.bytes(Written.Range)};
  Made.Message = sentenceOf(Source, Written);
  Made.Around = branchesAround(File, Written.Range.Begin);
  const auto *Check = Written.as<CheckCall>();
  if (Check && !Check->Operands.empty()) {
    Made.What = Claim::Kind::Check;
    Made.Condition = conditionOf(Source, *Check);
  } else if (const Span Test =
                 Check ? testBefore(File, Check->Range.Begin) : Span();
             !Test.empty()) {
    Made.What = Claim::Kind::Check;
    Made.Condition = {Code::Form::Operation, "!", {readCode(Source, Test)}};
    llvm::erase(Made.Around, Made.Condition.Parts.front());
  }
  return Made;
}

/// Whether control never gets past the semicolon that follows \p Written.
static bool alwaysThrows(const WrittenFile &File, const Call &Written) {
  const auto *Check = Written.as<CheckCall>();
  return Check && Check->Kind == Macro::Throw && !Check->IsWrapper &&
         File.Source.is(Check->Range.End, tok::semi) &&
         lists("; { }", File.Source.spelling(Check->Range.Begin - 1));
}

static std::vector<Routine> routinesIn(const WrittenFile &File) {
  std::vector<Routine> All;
  const Scope *Current = nullptr;
  const Call *Previous = nullptr;
  unsigned AfterThrow = 0;
  for (const Call &Written : File.calls()) {
    std::optional<Claim> Made = claimOf(File, Written);
    if (!Made)
      continue;
    Made->FollowsThrow = AfterThrow != 0 && Written.Range.Begin == AfterThrow;
    if (alwaysThrows(File, Written))
      AfterThrow = Written.Range.End + 1;
    // A macro's parameters may stand for anything.
    const Scope *Function =
        Written.InDefine ? nullptr : File.Nesting.function(Written.Range.Begin);
    if (!Function || Function != Current) {
      All.push_back(Function ? routineOf(File, *Function) : Routine());
      Current = Function;
      Previous = nullptr;
    }
    if (Made->What != Claim::Kind::Text) {
      Made->FollowsAtOnce =
          Previous && onlyAssignsBetween(File.Source, *Previous, Written);
      Previous = &Written;
    }
    All.back().Claims.push_back(std::move(*Made));
  }
  return All;
}

const Reading *readingOf(const WrittenFile &File, const Call &Written) {
  if (!File.Claims)
    File.Claims =
        std::make_shared<Readings>(File.Source.text(), routinesIn(File));
  return File.Claims->at(File.Source[Written.Range.Begin].Bytes.Begin);
}

} // namespace paddle_tidy
