#include "matchers/Dialect.h"

#include "matchers/Condition.h"
#include "matchers/NamespaceLookup.h"
#include "clang/AST/ASTContext.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace paddle_tidy {

using Reach = ErrorNamespace::Reach;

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
      return {Name.str(), Macro->isVariadic()};
    if (const Define *Macro = InHeader.find(Name))
      return {Name.str(), Macro->Variadic};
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

namespace {

/// Spells the error namespace for the calls of one file.
class Speller {
public:
  Speller(const WrittenFile &File, const ErrorNamespace *Errors)
      : File(File), Source(File.Source), Errors(Errors) {
    for (unsigned I = 1; I < Source.size(); ++I) {
      if (Source.is(I - 1, "using") && Source.is(I, "namespace") &&
          !Source.is(I + 1, "std") && File.Nesting.function(I))
        HasLocalImport = true;
      else if (declaresScopeName(I))
        Redeclared.insert(Source.spelling(I));
    }
    for (const Call &Check : File.Calls) {
      const Span Qualifier = Check.Error.Qualifier;
      if (Qualifier.size() < 2 || Check.InDefine)
        continue;
      std::string Spelling =
          Source.oneLine({Qualifier.Begin, Qualifier.last()});
      llvm::erase(Spelling, ' ');
      InUse[namespacesAround(Check)].push_back(std::move(Spelling));
    }
  }

  std::string spell(const Call &Check) const {
    const std::vector<std::string> &Neighbours = neighbours(Check);
    if (!Errors)
      return Neighbours.empty() || Check.InDefine ? "" : Neighbours.front();
    const llvm::ArrayRef<StringRef> Path = Errors->path();
    for (size_t Length = 2; Length <= Path.size(); ++Length) {
      const std::string Spelling = llvm::join(Path.take_back(Length), "::");
      const Reach Found = reach(Path.take_back(Length), Check);
      if (Found == Reach::Near ||
          (Found == Reach::Global && llvm::is_contained(Neighbours, Spelling)))
        return Spelling;
    }
    return "::" + llvm::join(Path, "::");
  }

  Reach reach(llvm::ArrayRef<StringRef> Spelling, const Call &Check) const {
    const bool MayBeHidden = Check.InDefine || HasLocalImport ||
                             Redeclared.contains(Spelling.front());
    if (MayBeHidden && !Spelling.front().empty())
      return Reach::Misses;
    return Errors->reach(Spelling, Check.ScopePath);
  }

private:
  /// Local aliases and inactive branches declare names that lookup misses.
  bool declaresScopeName(unsigned I) const {
    if (!Source.isName(I))
      return false;
    const StringRef Before = Source.spelling(I - 1);
    if (Before == "namespace" || Before == "using")
      return Source.is(I + 1, tok::equal);
    return (Before == "struct" || Before == "class" || Before == "typename") &&
           !Source.is(I + 1, tok::coloncolon);
  }

  std::string namespacesAround(const Call &Check) const {
    std::string Key;
    for (const Scope *Around : File.Nesting.around(Check.Range.Begin))
      if (Around->What == Scope::Kind::Namespace && !Around->Names.empty())
        Key += llvm::join(Around->Names, ":") + " ";
    return Key;
  }

  const std::vector<std::string> &neighbours(const Call &Check) const {
    static const std::vector<std::string> None;
    const auto Found = InUse.find(namespacesAround(Check));
    return Found == InUse.end() ? None : Found->second;
  }

  const WrittenFile &File;
  const Tokens &Source;
  const ErrorNamespace *Errors;
  bool HasLocalImport = false;
  llvm::StringSet<> Redeclared;
  /// The spellings that typed checks use, by the namespaces around them.
  llvm::StringMap<std::vector<std::string>> InUse;
};

} // namespace

/// A header's includer may supply the macro to this parse but not to others.
static bool hasInOutMacro(const WrittenFile &File, const Parse *Parsed) {
  if (llvm::any_of(File.Calls,
                   [](const Call &Each) { return Each.Kind == Macro::InOut; }))
    return true;
  const auto *InOut = findMacro(Parsed, macroName(Macro::InOut));
  const auto *Equal = findMacro(Parsed, macroName(Macro::Equal));
  return InOut && Equal &&
         (Parsed->StartsAtFile ||
          headerOf(*InOut, *Parsed) == headerOf(*Equal, *Parsed));
}

void addDialect(WrittenFile &File, const Parse *Parsed,
                const DialectOptions &Options) {
  if (llvm::any_of(File.Calls, [&](const Call &Check) {
        return checksCudaStatus(File.Source, Check);
      }))
    File.Status = findStatusMacro(File, Parsed, Options.StatusMacro);

  std::optional<ErrorNamespace> Errors;
  if (Parsed && !Errors.emplace(Parsed->Context).exists())
    Errors.reset();
  if (Errors && Options.ErrorNamespace.empty())
    File.ErrorTypes = Errors->types();

  const Speller Names(File, Errors ? &*Errors : nullptr);
  const bool HasInOut = hasInOutMacro(File, Parsed);
  llvm::SmallVector<StringRef> InOutQualifier;
  if (const auto *InOut = findMacro(Parsed, macroName(Macro::InOut)))
    InOutQualifier = qualifierIn(*InOut);
  for (Call &Check : File.Calls) {
    Check.ErrorNamespace = Options.ErrorNamespace.empty()
                               ? Names.spell(Check)
                               : Options.ErrorNamespace;
    Check.CanUseInOut =
        HasInOut && (!Errors || InOutQualifier.empty() ||
                     Names.reach(InOutQualifier, Check) != Reach::Misses);
  }
}

} // namespace paddle_tidy
