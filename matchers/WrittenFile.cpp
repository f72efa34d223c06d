#include "matchers/WrittenFile.h"

#include "matchers/FileKinds.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy {

bool mayHoldChecks(StringRef Text, const WrapperMacros &Wrappers) {
  return Text.contains("PADDLE_ENFORCE") || Text.contains("PADDLE_THROW") ||
         Text.contains("OP_INOUT_CHECK") ||
         llvm::any_of(Wrappers, [&](const auto &Wrapper) {
           return Text.contains(Wrapper.getKey());
         });
}

static unsigned operandCount(Macro Kind) {
  if (isComparison(Kind))
    return 2;
  return Kind == Macro::Throw ? 0 : 1;
}

/// Splits as the preprocessor does, where only parentheses protect a comma.
static void readArguments(const WrittenFile &File, Call &Found) {
  const Tokens &Source = File.Source;
  const unsigned Name = Found.Range.Begin;
  const unsigned Limit =
      Found.InDefine ? Found.InDefine->Body.End : Source.size();
  std::vector<Span> Operands;
  unsigned Begin = Name + 2;
  unsigned Depth = 0;
  unsigned I = Begin;
  for (; I < Limit; ++I) {
    if (Source[I].StartsLine && Source.is(I, tok::hash))
      Found.Unreadable = "a preprocessor directive stands inside the call";
    const bool Closes = Depth == 0 && Source.is(I, tok::r_paren);
    if ((Closes || (Depth == 0 && Source.is(I, tok::comma))) &&
        Operands.size() < operandCount(Found.Kind)) {
      Operands.push_back({Begin, I});
      Begin = Closes ? I : I + 1;
    }
    if (Closes)
      break;
    Depth += Source.is(I, tok::l_paren);
    Depth -= Source.is(I, tok::r_paren);
  }
  if (I == Limit) {
    Found.Unreadable = "its parenthesis never closes";
    return;
  }
  Found.Range.End = I + 1;
  if (!Found.Unreadable.empty())
    return;

  const auto IsPack = [&](Span Operand) {
    return Found.isVariadicParameter(Source, Operand.last());
  };
  if (llvm::any_of(Operands, IsPack))
    Found.Unreadable = "its arguments come from the caller of a variadic macro";
  else if (Operands.size() < operandCount(Found.Kind) ||
           llvm::any_of(Operands, [](Span Part) { return Part.empty(); }))
    Found.Unreadable = "an operand is missing";
  if (!Found.Unreadable.empty())
    return;
  for (const Span Operand : Operands)
    Found.Operands.push_back(parseTerm(Source, Operand));
  Found.Error = parseMessage(Source, {Begin, I});
}

static bool isDeviceCode(const WrittenFile &File, unsigned TokenIndex) {
  const unsigned Offset = File.Source[TokenIndex].Bytes.Begin;
  return File.Nesting.isDevice(TokenIndex) ||
         llvm::any_of(File.Preprocessing.branches(), [&](const Branch &Arm) {
           return Arm.DevicePassOnly && Arm.Bytes.contains(Offset);
         });
}

static Side sideOf(const WrittenFile &File, const Call &Found) {
  const unsigned Name = Found.Range.Begin;
  if (isDeviceCode(File, Name))
    return Side::Device;
  // Only a plain check of text can stand in a kernel at all.
  if (!Found.InDefine || Found.Kind != Macro::Enforce ||
      !Found.Error.ErrorType.empty())
    return Side::Host;
  if (llvm::any_of(File.usesOf(*Found.InDefine),
                   [&](unsigned Use) { return isDeviceCode(File, Use); }))
    return Side::Device;
  if (!isCudaReachable(File.Path) || File.seesAllUsesOf(*Found.InDefine))
    return Side::Host;
  // A function that the body defines has shown its qualifiers, unless a
  // parameter supplies them.
  const Scope *Function = File.Nesting.function(Name);
  if (Function && Function->Head.size() > 3 &&
      !llvm::is_contained({"if", "else", "for", "while", "switch"},
                          File.Source.spelling(Function->Head.Begin)) &&
      !Found.usesParameter(File.Source,
                           {Function->Head.Begin, Function->Head.Begin + 1}))
    return Side::Host;
  return Side::Unknown;
}

WrittenFile::WrittenFile(StringRef Path, StringRef Text,
                         const WrapperMacros &Wrappers)
    : Path(Path), IsGenerated(isGenerated(Path, Text)), Source(Text),
      Preprocessing(Source), Nesting(Source, Preprocessing) {
  const auto KindOf = [&](StringRef Name) {
    const auto Wrapper = Wrappers.find(Name);
    return Wrapper == Wrappers.end() ? macroNamed(Name) : Wrapper->second;
  };
  for (unsigned I = 0; I < Source.size(); ++I) {
    if (!Source.isName(I) || !Source.is(I + 1, tok::l_paren))
      continue;
    if (Source.spelling(I).starts_with("REGISTER_") && Source.isName(I + 2) &&
        Source.is(I + 3, tok::comma))
      Registrations.push_back({I + 2, Source.skip(I + 1, Source.size()) - 1});
    const std::optional<Macro> Kind = KindOf(Source.spelling(I));
    if (!Kind)
      continue;
    Call Found;
    Found.InDefine = Preprocessing.defineAt(I);
    // The definitions of the macros themselves are no checks.
    if (Found.InDefine ? KindOf(Found.InDefine->Name).has_value()
                       : Preprocessing.lineAt(I) != nullptr)
      continue;
    Found.Kind = *Kind;
    Found.IsWrapper = macroName(*Kind) != Source.spelling(I);
    Found.Range = {I, I + 1};
    readArguments(*this, Found);
    Found.RunsOn = sideOf(*this, Found);
    const auto Around = Nesting.around(I);
    for (const Scope *Enclosing : llvm::reverse(Around))
      for (const StringRef Name : Enclosing->Names)
        Found.ScopePath.emplace_back(Name);
    Calls.push_back(std::move(Found));
  }
}

std::vector<unsigned> WrittenFile::usesOf(const Define &Macro) const {
  std::vector<unsigned> Uses;
  for (unsigned I = 0; I < Source.size(); ++I)
    if (Source.is(I, Macro.Name) &&
        (!Preprocessing.lineAt(I) || Preprocessing.defineAt(I)))
      Uses.push_back(I);
  return Uses;
}

std::vector<unsigned> WrittenFile::placesOf(const Call &Check) const {
  return Check.InDefine ? usesOf(*Check.InDefine)
                        : std::vector{Check.Range.Begin};
}

unsigned WrittenFile::endOfContext(const Call &Check) const {
  // A class's methods are parsed when the class ends.
  const Scope *Outermost = nullptr;
  for (const Scope *Around : Nesting.around(Check.Range.Begin))
    if (Around->What != Scope::Kind::Namespace)
      Outermost = Around;
  return Outermost && Outermost->What != Scope::Kind::Block && !Check.InDefine
             ? Outermost->End
             : ~0U;
}

ByteRange WrittenFile::bodiesNeededFor(const Call &Check) const {
  if (Check.Kind == Macro::Throw &&
      (Check.Error.isAbsent() || Check.Error.Text))
    return {};
  // A macro's uses may be pasted together, and a function may be a macro's
  // work, so where the text shows no function, any may be the one.
  const Scope *Function = Nesting.function(Check.Range.Begin);
  if (!Function || Check.InDefine)
    return {0, ~0U};
  return {Source[Function->Head.Begin].Bytes.Begin, Function->End};
}

bool WrittenFile::seesAllUsesOf(const Define &Macro) const {
  return (Macro.Undefined || !isHeader(Path)) &&
         llvm::none_of(usesOf(Macro), [&](unsigned Use) {
           return Preprocessing.defineAt(Use) != nullptr;
         });
}

} // namespace paddle_tidy
