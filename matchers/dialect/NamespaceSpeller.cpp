#include "matchers/dialect/NamespaceSpeller.h"

#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

using Reach = ErrorNamespace::Reach;

std::string rootedNamespaceIn(StringRef Text) {
  for (const StringRef Home : ErrorHomes)
    if (Text.contains((Home + "::errors::").str()))
      return ((Home == "platform" ? "::paddle::" : "::") + Home + "::errors")
          .str();
  return "";
}

static llvm::SmallVector<StringRef> namesIn(StringRef Spelling) {
  return llvm::to_vector(llvm::split(Spelling, "::"));
}

/// Lower for a newer spelling.
static size_t ageOf(StringRef Spelling) {
  return llvm::find_if(
             ErrorHomes,
             [&](StringRef Home) { return Spelling.contains(Home); }) -
         ErrorHomes;
}

NamespaceSpeller::NamespaceSpeller(const WrittenFile &File,
                                   const ErrorNamespace *Errors)
    : File(File), Source(File.Source), Errors(Errors) {
  for (unsigned I = 1; I < Source.size(); ++I) {
    if (Source.is(I - 1, "using") && Source.is(I, "namespace") &&
        !Source.is(I + 1, "std") && File.Nesting.function(I))
      HasLocalImport = true;
    else if (declaresScopeName(I))
      Redeclared.insert(Source.spelling(I));
  }
  for (const Call &Check : File.calls()) {
    const Span Qualifier = Check.Error.Qualifier;
    if (Qualifier.size() < 2 || Check.InDefine)
      continue;
    std::string Spelling = Source.oneLine({Qualifier.Begin, Qualifier.last()});
    llvm::erase(Spelling, ' ');
    std::vector<std::string> &Known = InUse[namespacesAround(Check)];
    if (!llvm::is_contained(Known, Spelling))
      Known.push_back(std::move(Spelling));
  }
}

std::string NamespaceSpeller::spell(const Site &Check) const {
  if (Errors) {
    const llvm::ArrayRef<StringRef> Path = Errors->path();
    for (size_t Length = 2; Length <= Path.size(); ++Length)
      if (isSureOf(Path.take_back(Length), Check))
        return llvm::join(Path.take_back(Length), "::");
    return "::" + llvm::join(Path, "::");
  }
  const llvm::ArrayRef<std::string> Neighbours = neighbours(Check);
  if (!Neighbours.empty() && !Check.InDefine)
    return *llvm::min_element(Neighbours, [](StringRef Left, StringRef Right) {
      return ageOf(Left) < ageOf(Right);
    });
  if (!Rooted)
    Rooted = rootedNamespaceIn(Source.text());
  return Rooted->empty() ? File.NamespaceNearby : *Rooted;
}

std::string NamespaceSpeller::adapt(StringRef Configured,
                                    const Site &Check) const {
  const llvm::SmallVector<StringRef> Names = namesIn(Configured);
  if (!(isPaddleErrorHome(Names.front()) || Names.front() == "paddle") ||
      isSureOf(Names, Check))
    return Configured.str();
  if (!Errors) {
    const bool MayBeHidden =
        Check.InDefine || llvm::is_contained(Check.ScopePath, "cinn");
    return (Names.front() == "common" && MayBeHidden ? "::" : "") +
           Configured.str();
  }
  for (const char *const Root : {"::", "::paddle::"})
    if (resolves(Root + Configured.str(), Check) == Answer::Yes)
      return Root + Configured.str();
  return Configured.str();
}

Answer NamespaceSpeller::resolves(llvm::ArrayRef<StringRef> Spelling,
                                  const Site &Check) const {
  if (!Errors)
    return Answer::Unknown;
  return reach(Spelling, Check) >= Reach::Near ? Answer::Yes : Answer::No;
}

Answer NamespaceSpeller::resolves(StringRef Spelling, const Site &Check) const {
  return resolves(namesIn(Spelling), Check);
}

bool NamespaceSpeller::isRival(const ErrorCall &Site) const {
  const Span Qualifier = Site.Error.Qualifier;
  if (Qualifier.size() < 2)
    return false;
  std::string Spelling = Source.oneLine({Qualifier.Begin, Qualifier.last()});
  llvm::erase(Spelling, ' ');
  return reach(namesIn(Spelling), Site) == Reach::Rival;
}

Reach NamespaceSpeller::reach(llvm::ArrayRef<StringRef> Spelling,
                              const Site &Check) const {
  const bool MayBeHidden =
      Check.InDefine || HasLocalImport || Redeclared.contains(Spelling.front());
  if (!Errors || (MayBeHidden && !Spelling.front().empty()))
    return Reach::Misses;
  return Errors->reach(Spelling, Check.ScopePath);
}

/// Whether no declaration that this parse missed can hide \p Spelling. Paddle's
/// own macros count on that inside `paddle` and `phi`.
bool NamespaceSpeller::isSureOf(llvm::ArrayRef<StringRef> Spelling,
                                const Site &Check) const {
  const Reach Found = reach(Spelling, Check);
  if (Found != Reach::Global)
    return Found == Reach::Near;
  const StringRef Outermost = Check.ScopePath.front();
  return Outermost == "paddle" || Outermost == "phi" ||
         llvm::is_contained(neighbours(Check), llvm::join(Spelling, "::"));
}

/// Local aliases and inactive branches declare names that lookup misses.
bool NamespaceSpeller::declaresScopeName(unsigned I) const {
  if (!Source.isName(I))
    return false;
  const StringRef Before = Source.spelling(I - 1);
  if (Before == "namespace" || Before == "using")
    return Source.is(I + 1, tok::equal);
  return (Before == "struct" || Before == "class" || Before == "typename") &&
         !Source.is(I + 1, tok::coloncolon);
}

std::string NamespaceSpeller::namespacesAround(const Site &Check) const {
  std::string Key;
  for (const Scope *Around : File.Nesting.around(Check.Range.Begin))
    if (Around->What == Scope::Kind::Namespace && !Around->Names.empty())
      Key += llvm::join(Around->Names, ":") + " ";
  return Key;
}

llvm::ArrayRef<std::string>
NamespaceSpeller::neighbours(const Site &Check) const {
  const auto Found = InUse.find(namespacesAround(Check));
  if (Found == InUse.end())
    return {};
  return Found->second;
}

} // namespace paddle_tidy
