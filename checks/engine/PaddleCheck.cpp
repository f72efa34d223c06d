#include "checks/engine/PaddleCheck.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/YAMLParser.h"

namespace paddle_tidy {

static bool isName(StringRef Text, StringRef AlsoAllowed = "") {
  return !Text.empty() && llvm::all_of(Text, [&](char Byte) {
    return llvm::isAlnum(Byte) || Byte == '_' || AlsoAllowed.contains(Byte);
  });
}

PaddleCheck::PaddleCheck(StringRef Name, clang::tidy::ClangTidyContext *Context)
    : ClangTidyCheck(Name, Context),
      WrapperList(Options.getLocalOrGlobal("WrapperMacros", "")),
      RuleList(Options.getLocalOrGlobal("ErrorTypeRules", "")) {
  // That makes them known to --verify-config.
  for (const StringRef Option : ProgramOptions)
    std::ignore = Options.getLocalOrGlobal(Option, "");
  const auto ReadName = [&](StringRef Option, StringRef AlsoAllowed) {
    const StringRef Value =
        Options.getLocalOrGlobal(Option, "").trim().rtrim(AlsoAllowed);
    if (Value.empty() || isName(Value, AlsoAllowed))
      return Value.str();
    configurationDiag("invalid value '%0' for option '%1'; expected a name")
        << Value << Option;
    return std::string();
  };
  Dialect.ErrorNamespace = ReadName("ErrorNamespace", ":");
  Dialect.StatusMacro = ReadName("StatusMacro", "");
  const StringRef Asked = Options.getLocalOrGlobal("Level", nameOf(Lowest));
  if (const std::optional<Level> Named = levelNamed(Asked))
    Lowest = *Named;
  else
    configurationDiag("invalid value '%0' for option 'Level'; expected error, "
                      "warning or style")
        << Asked;
  for (const StringRef Entry : llvm::split(WrapperList, ';')) {
    const auto [Wrapper, Wrapped] = Entry.split('=');
    const std::optional<Signature> Kind = signatureOf(Wrapped.trim());
    if (Kind && isName(Wrapper.trim()))
      Dialect.Wrappers[Wrapper.trim()] = *Kind;
    else if (!Entry.trim().empty())
      configurationDiag("invalid entry '%0' in option 'WrapperMacros'; "
                        "expected one like MY_CHECK_EQ=PADDLE_ENFORCE_EQ")
          << Entry.trim();
  }
  for (const StringRef Line : llvm::split(RuleList, '\n')) {
    std::string Problem;
    if (std::optional<TypeRule> Rule = TypeRule::parse(Line, Problem))
      Dialect.TypeRules.push_back(std::move(*Rule));
    else if (!Line.trim().empty())
      configurationDiag("invalid rule '%0' in option 'ErrorTypeRules': %1")
          << Line.trim() << Problem;
  }
}

Reviewer PaddleCheck::reviewerFor(std::vector<PaddleCheck *> Checks,
                                  MalformationTest WhyMalformed) {
  llvm::sort(Checks, [](const PaddleCheck *Left, const PaddleCheck *Right) {
    return Left->getID() < Right->getID();
  });
  Reviewer Review;
  Review.WhyMalformed = WhyMalformed;
  // One dialect serves all checks, whichever of them it was set for.
  DialectOptions &Joint = Review.Dialect;
  for (PaddleCheck *Each : Checks) {
    Each->enrol(Review);
    const DialectOptions &Own = Each->Dialect;
    if (!Own.ErrorNamespace.empty())
      Joint.ErrorNamespace = Own.ErrorNamespace;
    if (!Own.StatusMacro.empty())
      Joint.StatusMacro = Own.StatusMacro;
    if (!Own.TypeRules.empty())
      Joint.TypeRules = Own.TypeRules;
    for (const auto &[Name, Kind] : Own.Wrappers)
      Joint.Wrappers[Name] = Kind;
  }
  return Review;
}

bool PaddleCheck::readFlag(StringRef Option) const {
  const StringRef Value = Options.get(Option, "false");
  if (const std::optional<bool> Word = llvm::yaml::parseBool(Value))
    return *Word;
  long long Number = 0;
  if (Value.getAsInteger(10, Number))
    configurationDiag(
        "invalid configuration value '%0' for option '%1.%2'; expected a bool")
        << Value << getID() << Option;
  return Number != 0;
}

void PaddleCheck::storeOptions(clang::tidy::ClangTidyOptions::OptionMap &Map) {
  Options.store(Map, "ErrorNamespace", Dialect.ErrorNamespace);
  Options.store(Map, "Level", nameOf(Lowest));
  Options.store(Map, "StatusMacro", Dialect.StatusMacro);
  Options.store(Map, "WrapperMacros", WrapperList);
  Options.store(Map, "ErrorTypeRules", RuleList);
}

} // namespace paddle_tidy
