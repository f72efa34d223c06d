#include "matchers/operators/OperatorUsers.h"

#include "matchers/operators/OperatorCatalog.h"
#include "matchers/operators/OperatorName.h"
#include "matchers/syntax/FileKinds.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace paddle_tidy {

StringRef classAround(const WrittenFile &File, unsigned TokenIndex) {
  for (const Scope *Around : File.Nesting.around(TokenIndex)) {
    if (Around->What == Scope::Kind::Namespace || Around->Names.empty())
      continue;
    // In `void a::b::F()`, only the spelling tells a class from a namespace.
    const StringRef Name = Around->Names.back();
    if (Around->What == Scope::Kind::Class || llvm::isUpper(Name.front()))
      return Name;
  }
  return "";
}

StringRef unitAround(const WrittenFile &File, unsigned TokenIndex) {
  const StringRef Class = classAround(File, TokenIndex);
  const Scope *Function = File.Nesting.function(TokenIndex);
  return Class.empty() && Function ? functionName(File.Source, *Function)
                                   : Class;
}

namespace {
class UserFinder {
public:
  UserFinder(const WrittenFile &File, const Site &Place)
      : File(File), Source(File.Source),
        IsSparse(llvm::is_contained(Place.ScopePath, "sparse")) {}

  void addUsersOf(StringRef Unit) {
    if (!Seen.insert(Unit).second)
      return;
    bool IsUsed = !Unit.empty() &&
                  (addListed(((IsSparse ? "sparse::" : "") + Unit).str()) ||
                   addByConvention(Unit));
    // Any file may call the helpers of a header.
    const bool SeesCallers = IsUsed || !isHeader(File.Path);
    for (const unsigned I : File.mentionsOf(Unit))
      IsUsed |= addMention(I, Unit);
    if (!IsUsed || !SeesCallers)
      Found.emplace();
  }

  std::set<User> Found;

private:
  bool addListed(StringRef Function) {
    if (!File.Operators)
      return false;
    const auto Entry = File.Operators->UsersOf.find(Function);
    if (Entry == File.Operators->UsersOf.end())
      return false;
    for (const std::string &Operator : Entry->second)
      Found.insert({"operator", Operator});
    return true;
  }

  /// A header's `RoiPoolKernel` is registered elsewhere, as `roi_pool`.
  bool addByConvention(StringRef Unit) {
    if (!File.Operators || IsSparse || !isHeader(File.Path) ||
        !Unit.consume_back("Kernel"))
      return false;
    const std::string Letters = squeezeName(Unit);
    return llvm::any_of(File.Operators->UsersOf, [&](const auto &Each) {
      return squeezeName(Each.first) == Letters && addListed(Each.first);
    });
  }

  void addRegistered(Span Registration) {
    const StringRef Macro = Source.spelling(Registration.Begin - 2);
    const std::string Name = Source.spelling(Registration.Begin).str();
    if (Macro.starts_with("PD_BUILD_"))
      Found.insert({"operator", Name +
                                    (Macro.contains("DOUBLE") ? "_grad" : "") +
                                    (Macro.contains("GRAD") ? "_grad" : "")});
    else if (Macro.ends_with("_PASS"))
      Found.insert({"pass", Name});
    else if (Macro.ends_with("_CONVERTER"))
      Found.insert({"converter", Name});
    else if (Macro.starts_with("REGISTER_"))
      Found.insert(Macro.contains("_OP") ? User{"operator", Name} : User());
    else if (!addListed(Name))
      Found.insert({File.Operators ? "kernel" : "operator", Name});
  }

  /// Whether the name at \p I is a use of \p Unit, and not its declaration.
  bool addMention(unsigned I, StringRef Unit) {
    if (File.Preprocessing.defineAt(I)) {
      Found.emplace();
      return true;
    }
    for (const Span Registration : File.Registrations)
      if (Registration.contains(I) && I != Registration.Begin) {
        addRegistered(Registration);
        return true;
      }
    const StringRef Caller = unitAround(File, I);
    if (Caller == Unit)
      return false;
    if (!Caller.empty()) {
      addUsersOf(Caller);
      return true;
    }
    const bool Declares =
        Source.is(I + 1, tok::l_paren) || Source.is(I + 1, tok::coloncolon) ||
        Source.is(I - 1, "class") || Source.is(I - 1, "struct");
    if (!Declares)
      Found.emplace();
    return !Declares;
  }

  const WrittenFile &File;
  const Tokens &Source;
  const bool IsSparse;
  llvm::StringSet<> Seen;
};
} // namespace

std::set<User> usersOf(const WrittenFile &File, const Site &Place) {
  UserFinder Finder(File, Place);
  Finder.addUsersOf(unitAround(File, Place.Range.Begin));
  return std::move(Finder.Found);
}

} // namespace paddle_tidy
