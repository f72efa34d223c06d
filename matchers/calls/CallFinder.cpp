#include "matchers/calls/CallFinder.h"

#include "matchers/calls/Libraries.h"
#include "matchers/syntax/Names.h"
#include "matchers/syntax/TextSearch.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy {

/// The macros that raise a format and its values, and how many arguments come
/// before those.
static constexpr std::pair<llvm::StringLiteral, unsigned> FormatMacros[] = {
    {"PADDLE_FATAL", 0},
    {"IR_THROW", 0},
    {"PADDLE_THROW_BAD_ALLOC", 0},
    {"COMMON_THROW", 0},
    {"CINN_THROW", 0},
    {"IR_ENFORCE", 1},
    {"PADDLE_WARN_NOT_NULL", 1}};

static bool reportsByItself(StringRef Name) {
  if (Name.consume_front("TORCH_CHECK_"))
    return lists("EQ NE GT GE LT LE", Name);
  return Name == "PADDLE_RETRY_CUDA_SUCCESS" ||
         (Name.consume_front("PADDLE_ENFORCE") &&
          (Name.ends_with("_SUCCESS") || Name == "_XDNN_NOT_NULL" ||
           (Name.starts_with("_LE_") && Name.ends_with("_MAX"))));
}

bool mayHold(Construct What, StringRef Text, const WrapperMacros &Wrappers) {
  const auto Has = [&](StringRef Word) { return holdsAny(Text, {Word}); };
  switch (What) {
  case Construct::Check:
    return Has("PADDLE_ENFORCE") || Has("PADDLE_THROW") ||
           Has("OP_INOUT_CHECK") || llvm::any_of(Wrappers.keys(), Has);
  case Construct::Stream:
    return Has("PD_CHECK") || Has("PD_THROW") || Has("TORCH_") ||
           Has("C10_THROW_ERROR") || llvm::any_of(Wrappers.keys(), Has);
  case Construct::SelfReporting:
    return Has("PADDLE_ENFORCE") || Has("PADDLE_RETRY") || Has("TORCH_CHECK_");
  case Construct::Status:
    return llvm::any_of(std::array{"cuda", "cublas", "cudnn", "curand", "nccl",
                                   "hip", "xpu", "gpu", "dynload",
                                   "cub::", "GPU(", "x_context", "bkcl_"},
                        Has);
  case Construct::Error:
    return Has("errors::") || Has("errors ::") || Has("::errors");
  case Construct::Format:
    return Has("Sprintf") || Has("string::Printf") ||
           llvm::any_of(llvm::make_first_range(FormatMacros), Has);
  case Construct::Glog:
    return Has("CHECK") || Has("FATAL");
  case Construct::Expression:
    break;
  }
  return false;
}

static unsigned operandCount(Macro Kind) {
  if (isComparison(Kind))
    return 2;
  return Kind == Macro::Throw ? 0 : 1;
}

/// Splits off the operands as the preprocessor does, where only parentheses
/// protect a comma. Returns the other arguments.
static Span readOperands(const Tokens &Source, unsigned Name, Call &Found,
                         unsigned Count = 0) {
  auto *Test = Found.as<ConditionCall>();
  if (Test)
    Count = operandCount(Test->Kind);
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
        Operands.size() < Count) {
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
    return {};
  }
  Found.Range.End = I + 1;
  if (!Found.Unreadable.empty())
    return {};

  const auto IsPack = [&](Span Operand) {
    return Found.isVariadicParameter(Source, Operand.last());
  };
  if (llvm::any_of(Operands, IsPack))
    Found.Unreadable = "its arguments come from the caller of a variadic macro";
  else if (Operands.size() < Count ||
           llvm::any_of(Operands, [](Span Part) { return Part.empty(); }))
    Found.Unreadable = "an operand is missing";
  if (!Found.Unreadable.empty())
    return {};
  if (Test)
    for (const Span Operand : Operands)
      Test->Operands.push_back(parseTerm(Source, Operand));
  return {Begin, I};
}

namespace {

class CallFinder {
public:
  CallFinder(const Tokens &Source, const Directives &Preprocessing,
             const WrapperMacros &Wrappers)
      : Source(Source), Preprocessing(Preprocessing), Wrappers(Wrappers) {}

  std::vector<std::unique_ptr<Call>> find() {
    for (unsigned I = 0; I < Source.size(); ++I) {
      if (!Source.isName(I))
        continue;
      if (Source.is(I + 1, tok::semi) && Source.is(I, "errors"))
        ImportsErrors |= Source.is(startOfName(I) - 1, "namespace") &&
                         isPaddleErrorHome(Source.spelling(I - 2));
      readStatus(I);
      if (Source.is(I + 1, tok::l_paren) &&
          (Preprocessing.defineAt(I) || !Preprocessing.lineAt(I)))
        std::ignore = readCheck(I) || readError(I) || readFormat(I) ||
                      readFormatMacro(I) || readSelfReporting(I) || readGlog(I);
    }
    return std::move(Calls);
  }

private:
  std::optional<Signature> checkNamed(StringRef Name) const {
    const auto Wrapper = Wrappers.find(Name);
    return Wrapper == Wrappers.end() ? signatureOf(Name) : Wrapper->second;
  }

  /// The definitions of the macros themselves are no checks.
  bool isInOwnDefinition(unsigned Name) const {
    const Define *InDefine = Preprocessing.defineAt(Name);
    return InDefine && checkNamed(InDefine->Name);
  }

  template <typename T, typename... Arguments>
  T &add(unsigned Name, Arguments... Given) {
    Call &Found = *Calls.emplace_back(std::make_unique<T>(Given...));
    Found.Range = {Name, Name + 1};
    Found.InDefine = Preprocessing.defineAt(Name);
    return static_cast<T &>(Found);
  }

  bool readCheck(unsigned Name) {
    const StringRef Word = Source.spelling(Name);
    const std::optional<Signature> Takes = checkNamed(Word);
    if (!Takes || isInOwnDefinition(Name))
      return false;
    CheckCall &Found = Takes->Streams ? add<StreamCall>(Name, Takes->Kind)
                                      : add<CheckCall>(Name, Takes->Kind);
    const std::optional<Signature> Own = signatureOf(Word);
    Found.IsWrapper =
        !Own || Own->Kind != Takes->Kind || Own->Streams != Takes->Streams;
    Span Rest = readOperands(Source, Name, Found);
    if (Takes->IsTypeAndText && Source.is(Rest.Begin + 1, tok::comma))
      Rest.Begin += 2;
    Found.Error = Takes->Streams ? parseStreamArguments(Source, Rest)
                                 : parseMessage(Source, Rest);
    if (Takes->Kind == Macro::InOut)
      Found.Error.Reads = Message::Grammar::SlotLabels;
    if (!Found.Error.ErrorType.empty())
      MessageTypes.insert(Found.Error.Qualifier.End);
    return true;
  }

  /// The first token of the qualified name that ends in \p Name.
  unsigned startOfName(unsigned Name) const {
    while (Source.is(Name - 1, tok::coloncolon)) {
      const bool IsScope =
          Source.isName(Name - 2) &&
          !llvm::is_contained({"return", "else", "throw", "do", "namespace"},
                              Source.spelling(Name - 2)) &&
          Preprocessing.lineAt(Name - 2) == Preprocessing.lineAt(Name) &&
          Preprocessing.defineAt(Name - 2) == Preprocessing.defineAt(Name);
      if (!IsScope)
        return Name - 1;
      Name -= 2;
    }
    return Name;
  }

  bool isMemberOrDeclaration(unsigned Begin) const {
    const unsigned Before = Begin - 1;
    return Source.is(Before, tok::period) || Source.is(Before, tok::arrow) ||
           llvm::is_contained({"string", "void", "ErrorSummary"},
                              Source.spelling(Before));
  }

  /// TensorFlow and others have an `errors::InvalidArgument` that joins its
  /// arguments.
  bool namesPaddleError(Span Qualifier) const {
    const unsigned Name = Qualifier.End;
    if (Qualifier.empty())
      return ImportsErrors && isErrorTypeName(Source.spelling(Name));
    if (!Source.is(Name - 2, "errors"))
      return false;
    if (Qualifier.size() >= 4)
      return isPaddleErrorHome(Source.spelling(Name - 4));
    return isPaddleCode();
  }

  /// By its code, as a comment may mention anything.
  bool isPaddleCode() const {
    if (!NamesPaddle)
      NamesPaddle = Source.anyOf({0, Source.size()}, [&](unsigned I) {
        const StringRef Word = Source.spelling(I);
        const bool IsScope =
            Source.is(I + 1, tok::coloncolon) || Source.is(I - 1, "namespace");
        return (IsScope &&
                llvm::is_contained({"paddle", "phi", "pten"}, Word)) ||
               Word.starts_with("PADDLE_") ||
               (Source.is(I - 1, "include") && Word.starts_with("\"paddle/")) ||
               (Source.is(I - 2, "include") && Word == "paddle");
      });
    return *NamesPaddle;
  }

  bool readError(unsigned Name) {
    const unsigned Begin = startOfName(Name);
    if (MessageTypes.contains(Name) || !namesPaddleError({Begin, Name}) ||
        isMemberOrDeclaration(Begin))
      return false;
    Call &Found = add<ErrorCall>(Name);
    Found.Error =
        parseFormatArguments(Source, readOperands(Source, Name, Found));
    Found.Range.Begin = Begin;
    Found.Error.Range = Found.Range;
    Found.Error.ErrorType = Source.spelling(Name);
    Found.Error.Qualifier = {Begin, Name};
    return true;
  }

  bool readFormat(unsigned Name) {
    const StringRef Word = Source.spelling(Name);
    const bool InString =
        Source.is(Name - 1, tok::coloncolon) && Source.is(Name - 2, "string");
    const bool IsBare = !Source.is(Name - 1, tok::coloncolon);
    if (!(Word == "Sprintf" && (InString || IsBare)) &&
        !(Word == "Printf" && InString))
      return false;
    const unsigned Begin = startOfName(Name);
    if (isMemberOrDeclaration(Begin))
      return false;
    Call &Found = add<FormatCall>(Name);
    Found.Error =
        parseFormatArguments(Source, readOperands(Source, Name, Found));
    Found.Range.Begin = Begin;
    return true;
  }

  bool readFormatMacro(unsigned Name) {
    const auto *Known = llvm::find_if(FormatMacros, [&](const auto &Each) {
      return Source.is(Name, Each.first);
    });
    if (Known == std::end(FormatMacros) || isMemberOrDeclaration(Name))
      return false;
    auto &Found = add<FormatCall>(Name);
    Found.IsError = true;
    const Span Rest = readOperands(Source, Name, Found, Known->second);
    // An error type among them is a call of its own.
    if (parseMessage(Source, Rest).ErrorType.empty())
      Found.Error = parseFormatArguments(Source, Rest);
    return true;
  }

  bool readSelfReporting(unsigned Name) {
    if (!reportsByItself(Source.spelling(Name)) || isInOwnDefinition(Name))
      return false;
    readOperands(Source, Name, add<SelfReportingCall>(Name));
    return true;
  }

  void readStatus(unsigned Name) {
    if (libraryCalledAt(Source, Name) == DeviceLibrary::None ||
        Preprocessing.lineAt(Name))
      return;
    const unsigned Begin = startOfName(Name);
    const unsigned End =
        Source.skip(argumentsOfCallAt(Source, Name), Source.size());
    if (!Source.is(End, tok::semi) ||
        Source.anyOf({Begin, End}, [&](unsigned I) {
          return Preprocessing.lineAt(I) != nullptr;
        }))
      return;
    auto &Found = add<StatusCall>(Name);
    Found.Range = {Begin, End};
    Found.Callee = Name;
  }

  std::optional<Macro> glogKindAt(unsigned Name) const {
    StringRef Word = Source.spelling(Name);
    if (Word == "LOG" && Source.is(Name + 2, "FATAL"))
      return Macro::Throw;
    if (Word == "CHECK_NOTNULL")
      return Macro::NotNull;
    if (!Word.consume_front("CHECK") || Word == "_NOT_NULL")
      return std::nullopt;
    return macroNamed("PADDLE_ENFORCE" + Word.str());
  }

  bool readGlog(unsigned Name) {
    const std::optional<Macro> Kind = glogKindAt(Name);
    if (!Kind || Preprocessing.find(Source.spelling(Name)))
      return false;
    Call &Found = add<GlogCall>(Name, *Kind);
    if (!readOperands(Source, Name, Found).empty() && *Kind != Macro::Throw) {
      Calls.pop_back();
      return false;
    }
    const unsigned Limit =
        Found.InDefine ? Found.InDefine->Body.End : Source.size();
    const unsigned Chain = Found.Range.End;
    unsigned End = Chain;
    if (Source.is(Chain, tok::lessless))
      while (End < Limit && !llvm::is_contained({tok::semi, tok::comma,
                                                 tok::r_paren, tok::r_brace},
                                                Source[End].Kind))
        End = Source.skip(End, Limit);
    if (Source.anyOf({Chain, End}, [&](unsigned I) {
          return Source[I].StartsLine && Source.is(I, tok::hash);
        }))
      Found.Unreadable = "a preprocessor directive stands inside the call";
    Found.Range.End = End;
    Found.Error = parseStreamChain(Source, {Chain, End});
    return true;
  }

  const Tokens &Source;
  const Directives &Preprocessing;
  const WrapperMacros &Wrappers;
  std::vector<std::unique_ptr<Call>> Calls;
  /// The tokens that name the error type of a check.
  llvm::DenseSet<unsigned> MessageTypes;
  /// A using-directive for the error types has been passed.
  bool ImportsErrors = false;
  mutable std::optional<bool> NamesPaddle;
};

} // namespace

std::vector<std::unique_ptr<Call>> findCalls(const Tokens &Source,
                                             const Directives &Preprocessing,
                                             const WrapperMacros &Wrappers) {
  return CallFinder(Source, Preprocessing, Wrappers).find();
}

} // namespace paddle_tidy
