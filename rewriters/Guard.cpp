#include "rewriters/Guard.h"

#include "matchers/calls/ThrowContext.h"
#include "rewriters/ErrorType.h"
#include "rewriters/Layout.h"
#include "llvm/ADT/StringExtras.h"
#include <fmt/format.h>

namespace paddle_tidy {

bool usesOnlyStreams(const WrittenFile &File) {
  const auto Has = [&](Construct What) {
    return llvm::any_of(File.calls(), [&](const Call &Each) {
      return Each.What == What && !Each.InDefine;
    });
  };
  return !Has(Construct::Check) &&
         (Has(Construct::Stream) ||
          File.Source.text().contains("paddle/extension.h"));
}

std::string errorArguments(const WrittenFile &File, const Site &Place,
                           StringRef Type, StringRef Format,
                           llvm::ArrayRef<std::string> Shown) {
  if (!usesOnlyStreams(File))
    return fmt::format(R"({}::{}("{}"{}{}))", Place.ErrorNamespace, Type.str(),
                       Format.str(), Shown.empty() ? "" : ", ",
                       llvm::join(Shown, ", "));
  std::string Pieces;
  for (const std::string &Value : Shown) {
    const auto [Before, After] = Format.split("%s");
    Pieces += fmt::format(R"("{}", {}, )", Before.str(), Value);
    Format = After;
  }
  return Pieces + '"' + Format.str() + '"';
}

std::string guardStatement(const WrittenFile &File, const Site &Place,
                           StringRef Value, Relation Kind, StringRef Bound,
                           StringRef Format,
                           llvm::ArrayRef<std::string> Shown) {
  const std::string Error =
      errorArguments(File, Place, "InvalidArgument", Format, Shown);
  if (usesOnlyStreams(File) && Kind == Relation::Equal && Bound == "true")
    return fmt::format("PD_CHECK({}, {})", Value.str(), Error);
  if (!usesOnlyStreams(File))
    return fmt::format("{}({}, {}, {})", macroName(macroFor(Kind)).str(),
                       Value.str(), Bound.str(), Error);
  // Only a macro that copies its operands needs them to be of one sign.
  if (llvm::isDigit(Bound.front()))
    Bound.consume_back("UL");
  return fmt::format("PD_CHECK({} {} {}, {})", Value.str(),
                     operatorOf(Kind).str(), Bound.str(), Error);
}

std::string checksOf(const WrittenFile &File, const Site &Place,
                     llvm::ArrayRef<model::Remedy::Demand> Demands) {
  std::string Text;
  for (const auto &[Index, Each] : llvm::enumerate(Demands)) {
    if (!Each.Around.empty() &&
        (Index == 0 || Demands[Index - 1].Around != Each.Around))
      Text += Each.Around + " { ";
    Text += guardStatement(
                File, Place, Each.Left,
                relationForOperator(Each.Operator).value_or(Relation::Equal),
                Each.Right, Each.Format, Each.Shown) +
            "; ";
    if (!Each.Around.empty() && (Index + 1 == Demands.size() ||
                                 Demands[Index + 1].Around != Each.Around))
      Text += "} ";
  }
  return StringRef(Text).rtrim("; ").str();
}

std::string earlyReturn(StringRef Context, StringRef Type,
                        const model::Remedy::Output &Tested,
                        llvm::ArrayRef<model::Remedy::Output> Unallocated) {
  std::string Text =
      fmt::format("if ({}{}->numel() == 0) {{ ",
                  Tested.MayBeNull ? Tested.Name + " && " : "", Tested.Name);
  for (const model::Remedy::Output &Each : Unallocated)
    Text += fmt::format("{}.template Alloc<{}>({}); ", Context.str(),
                        Each.Type.empty() ? Type.str() : Each.Type, Each.Name);
  return Text + "return; }";
}

StringRef whyNoGuard(const WrittenFile &File, const Site &Place) {
  const bool Streams = usesOnlyStreams(File);
  if (const StringRef Why = whyCannotThrow(File, Place, /*HasMacro=*/Streams);
      !Why.empty())
    return Why;
  return !Streams && Place.ErrorNamespace.empty() ? StringRef(NoErrorNamespace)
                                                  : "";
}

Fix guardBefore(const WrittenFile &File, unsigned First, StringRef Statement,
                StringRef Risk) {
  const Tokens &Source = File.Source;
  Edit Guard = layOutGuard(File, First, Statement);
  const unsigned Previous = First > 0 ? Source[First - 1].Bytes.End : 0;
  // A comment stays with the line below it, as a NOLINTNEXTLINE must.
  for (const ByteRange Comment : llvm::reverse(Source.comments())) {
    const size_t LineStart = Source.text().rfind('\n', Comment.Begin) + 1;
    if (Comment.End > Guard.Bytes.Begin)
      continue;
    if (LineStart <= Previous ||
        Source.text().slice(Comment.End, Guard.Bytes.Begin).count('\n') > 1)
      break;
    Guard.Bytes.Begin = Guard.Bytes.End = LineStart;
  }
  return Fix::unsafe({Guard}, Risk);
}

/// Whether \p Body ends in a statement that begins with one of \p Words.
static bool endsWithAnyOf(const Tokens &Source, Span Body,
                          std::initializer_list<StringRef> Words) {
  unsigned I = Body.last();
  while (I > Body.Begin &&
         (Source.is(I, tok::r_brace) || Source.is(I, tok::semi)))
    --I;
  while (I > Body.Begin && !Source.is(I - 1, tok::semi) &&
         !llvm::is_contained(Words, Source.spelling(I)))
    --I;
  return llvm::is_contained(Words, Source.spelling(I));
}

Fix throwInLastBranch(const WrittenFile &File, const Site &Place, Span Whole,
                      StringRef Format, llvm::ArrayRef<std::string> Shown) {
  const Tokens &Source = File.Source;
  const bool IsSwitch = Source.is(Whole.Begin, "switch");
  if (Whole.empty() || !Source.is(Whole.last(), tok::r_brace) ||
      !Source[Whole.last()].StartsLine ||
      (IsSwitch && !endsWithAnyOf(Source, Whole, {"break", "return"})) ||
      // Another build may have more branches.
      Source.anyOf({Whole.Begin, Whole.End + 1}, [&](unsigned I) {
        return File.Preprocessing.lineAt(I) != nullptr;
      }))
    return Fix::withheld("a last branch cannot simply be added here");
  const std::string Throw = fmt::format(
      "{}({})", usesOnlyStreams(File) ? "PD_THROW" : "PADDLE_THROW",
      errorArguments(File, Place, "InvalidArgument", Format, Shown));
  // The new branch is indented as the last line of the one before it.
  unsigned Model = Whole.last() - 1;
  while (!Source[Model].StartsLine ||
         !llvm::is_contained({";", "{", ":"}, Source.spelling(Model - 1)) ||
         Source.is(Model, tok::r_brace))
    --Model;
  const ByteRange Close = Source[Whole.last()].Bytes;
  const auto LineStart =
      static_cast<unsigned>(Source.text().rfind('\n', Close.Begin) + 1);
  const std::string Margin = Source.slice({LineStart, Close.Begin}).str();
  const std::string Body = layOutGuard(File, Model, Throw).Text;
  const std::string Head = Margin + (IsSwitch ? "  default:" : "} else {") +
                           (StringRef(Body).ends_with("\r\n") ? "\r\n" : "\n");
  return Fix::unsafe({{{LineStart, Close.End}, Head + Body + Margin + "}"}},
                     "another type will be rejected")
      .withRecheck();
}

} // namespace paddle_tidy
