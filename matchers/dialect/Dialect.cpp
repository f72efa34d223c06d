#include "matchers/dialect/Dialect.h"

#include "matchers/ast/OwnIncludes.h"
#include "matchers/calls/Condition.h"

#include "matchers/dialect/Wrappers.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/Preprocessor.h"

namespace paddle_tidy {

static const clang::MacroInfo *findMacro(const Parse *Parsed, StringRef Name) {
  return Parsed ? Parsed->Macros.getMacroInfo(
                      Parsed->Macros.getIdentifierInfo(Name))
                : nullptr;
}

static clang::FileID headerOf(const clang::MacroInfo &Macro,
                              const Parse &Parsed) {
  return Parsed.Macros.getSourceManager().getFileID(Macro.getDefinitionLoc());
}

/// The status macro is defined only in a CUDA build, so its header is read as
/// text too.
static StatusMacro findStatusMacro(const WrittenFile &File, const Parse *Parsed,
                                   StringRef Configured) {
  StringRef Header = "";
  if (const auto *Enforce = findMacro(Parsed, macroName(Macro::Enforce)))
    Header = Parsed->Macros.getSourceManager().getBufferData(
        headerOf(*Enforce, *Parsed));
  const Directives InHeader{Tokens(Header)};
  llvm::SmallVector<StringRef, 2> Names{"PADDLE_ENFORCE_GPU_SUCCESS",
                                        "PADDLE_ENFORCE_CUDA_SUCCESS"};
  if (!Configured.empty())
    Names = {Configured};
  for (const StringRef Name : Names) {
    if (const clang::MacroInfo *Macro = findMacro(Parsed, Name))
      return {Name.str(), Macro->isVariadic(),
              Parsed->Macros.getSourceManager().getBufferData(
                  headerOf(*Macro, *Parsed))};
    if (const Define *Macro = InHeader.find(Name))
      return {Name.str(), Macro->Variadic, Header};
  }
  for (const StringRef Name : Names)
    if (File.Source.anyOf({0, File.Source.size()},
                          [&](unsigned I) { return File.Source.is(I, Name); }))
      return {Name.str(), false};
  return {Configured.str(), false};
}

/// The qualifier of the error type in a macro's body; an empty first name
/// stands for a leading `::`.
static llvm::SmallVector<StringRef> qualifierIn(const clang::MacroInfo &Macro) {
  llvm::SmallVector<StringRef> Names;
  bool AfterName = false;
  for (const clang::Token &Part : Macro.tokens()) {
    const clang::IdentifierInfo *Name = Part.getIdentifierInfo();
    if (Name && Name->getName() == "NotFound")
      return Names;
    if (Name)
      Names.push_back(Name->getName());
    else if (!Part.is(tok::coloncolon))
      Names.clear();
    else if (!AfterName)
      Names.assign(1, "");
    AfterName = Name != nullptr;
  }
  return {};
}

/// A header's includer may supply the macro to this parse but not to others.
static bool hasInOutMacro(const WrittenFile &File, const Parse *Parsed) {
  if (llvm::any_of(File.calls(), [](const Call &Each) {
        return Each.Error.Reads == Message::Grammar::SlotLabels;
      }))
    return true;
  const auto *InOut = findMacro(Parsed, macroName(Macro::InOut));
  const auto *Equal = findMacro(Parsed, macroName(Macro::Equal));
  return InOut && Equal &&
         (Parsed->StartsAtFile ||
          headerOf(*InOut, *Parsed) == headerOf(*Equal, *Parsed));
}

static bool isForeignMacro(const Parse *Parsed, StringRef Name) {
  const clang::MacroInfo *Macro = findMacro(Parsed, Name);
  return Macro && !Parsed->Macros.getSourceManager()
                       .getBufferData(headerOf(*Macro, *Parsed))
                       .contains("define LOG(");
}

/// Whether every build of \p Place compiles a check, or includes their header.
static bool showsMacros(const WrittenFile &File, const Site &Place) {
  const Tokens &Source = File.Source;
  return llvm::any_of(
             File.calls(),
             [&](const Call &Other) {
               return Other.What == Construct::Check && !Other.InDefine &&
                      File.isBuiltWith(Other.Range.Begin, Place.Range.Begin);
             }) ||
         llvm::any_of(File.Preprocessing.all(), [&](const Directive &Line) {
           const StringRef Text = Source.slice(Source.bytes(Line.Line));
           return Line.Keyword == "include" && Text.contains("paddle/") &&
                  Text.contains("/enforce.h") &&
                  File.isBuiltWith(Line.Line.Begin, Place.Range.Begin);
         });
}

/// The stand-in for Paddle's headers gives types. What those are called, and
/// which macros there are, differs between the versions that it stands for.
static const Parse *unlessStandIn(const Parse *Parsed) {
  return findMacro(Parsed, "PADDLE_TIDY_STANDS_IN") ? nullptr : Parsed;
}

static std::optional<ErrorNamespace> errorNamespaceIn(const Parse *Parsed) {
  std::optional<ErrorNamespace> Errors;
  if (Parsed && !Errors.emplace(Parsed->Context).exists())
    Errors.reset();
  return Errors;
}

DialectReader::DialectReader(WrittenFile &File, const Parse *Whole,
                             const DialectOptions &Options)
    : File(File), Whole(Whole), Parsed(unlessStandIn(Whole)), Options(Options),
      Errors(errorNamespaceIn(Parsed)),
      Names(File, Errors ? &*Errors : nullptr),
      HasInOut(hasInOutMacro(File, Parsed)) {
  if (llvm::any_of(File.calls(), [&](const Call &Each) {
        return Each.is<StatusCall>() ||
               (Each.is<CheckCall>() &&
                checksCudaStatus(File.Source, *Each.as<CheckCall>()));
      }))
    File.Status = findStatusMacro(File, Parsed, Options.StatusMacro);
  // Every release that the stand-in stands for has tinyformat.
  File.HeedsPrecision =
      Parsed != Whole || findMacro(Parsed, "TINYFORMAT_ERROR");
  if (Errors && Options.ErrorNamespace.empty())
    File.ErrorTypes = Errors->types();

  for (const TypeRule &Rule : Options.TypeRules)
    if (File.ErrorTypes.empty() ||
        llvm::is_contained(File.ErrorTypes, Rule.Type))
      File.TypeRules.push_back(Rule);
}

void DialectReader::addTo(Site &Place) {
  Place.ErrorNamespace = Options.ErrorNamespace.empty()
                             ? Names.spell(Place)
                             : Names.adapt(Options.ErrorNamespace, Place);
  Place.NamespaceResolves = Names.resolves(Place.ErrorNamespace, Place);
  llvm::SmallVector<StringRef> InOutQualifier;
  if (const auto *InOut = findMacro(Parsed, macroName(Macro::InOut)))
    InOutQualifier = qualifierIn(*InOut);
  Place.CanUseInOut =
      HasInOut && (InOutQualifier.empty() ||
                   Names.resolves(InOutQualifier, Place) != Answer::No);

  const StringRef Name = File.Source.spelling(Place.Range.Begin);
  if (auto *Streamed = Place.as<StreamCall>()) {
    Streamed->IsFalseWrapper = !mayStream(Name, Whole);
    Streamed->IsForeign = takesFormat(Name, Whole) && !Streamed->IsWrapper;
  } else if (auto *Check = Place.as<CheckCall>(); Check && Check->IsWrapper) {
    Check->IsFalseWrapper = !mayWrap(Name, Check->Kind, Whole);
  }
  if (auto *Glog = Place.as<GlogCall>())
    Glog->IsForeign = isForeignMacro(Whole, Name);
  if (auto *Error = Place.as<ErrorCall>())
    Error->IsForeign = Names.isRival(*Error);

  if (Place.What != Construct::Check && !IncludesMacros)
    IncludesMacros = findMacro(Parsed, macroName(Macro::Equal)) &&
                     seesOnlyOwnIncludes(File, *Parsed);
  Place.CanUseMacros = Place.What == Construct::Check || *IncludesMacros ||
                       showsMacros(File, Place);
}

} // namespace paddle_tidy
