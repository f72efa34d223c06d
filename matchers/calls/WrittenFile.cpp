#include "matchers/calls/WrittenFile.h"

#include "matchers/calls/CallFinder.h"
#include "matchers/calls/Choices.h"
#include "matchers/calls/SystemCalls.h"
#include "matchers/syntax/FileKinds.h"
#include "matchers/syntax/TextSearch.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy {

static bool isDeviceCode(const WrittenFile &File, unsigned TokenIndex) {
  const unsigned Offset = File.Source[TokenIndex].Bytes.Begin;
  return File.Nesting.isDevice(TokenIndex) ||
         llvm::any_of(File.Preprocessing.branches(), [&](const Branch &Arm) {
           return Arm.DevicePassOnly && Arm.Bytes.contains(Offset);
         });
}

static Processor processorOf(const WrittenFile &File, const Site &Found) {
  const unsigned Name = Found.Range.Begin;
  // It throws, which only the host can.
  if (Found.is<StreamCall>())
    return Processor::Host;
  if (isDeviceCode(File, Name))
    return Processor::Device;
  // Only a plain check of text can stand in a kernel at all.
  const auto *Check = Found.as<CheckCall>();
  if (!Found.InDefine || !Check || Check->Kind != Macro::Enforce ||
      !Check->Error.ErrorType.empty())
    return Processor::Host;
  if (llvm::any_of(File.usesOf(*Found.InDefine),
                   [&](unsigned Use) { return isDeviceCode(File, Use); }))
    return Processor::Device;
  if (!isCudaReachable(File.Path) || File.seesAllUsesOf(*Found.InDefine))
    return Processor::Host;
  // A function that the body defines has shown its qualifiers, unless a
  // parameter supplies them.
  const Scope *Function = File.Nesting.function(Name);
  if (Function && Function->Head.size() > 3 &&
      !llvm::is_contained({"if", "else", "for", "while", "switch"},
                          File.Source.spelling(Function->Head.Begin)) &&
      !Found.usesParameter(File.Source,
                           {Function->Head.Begin, Function->Head.Begin + 1}))
    return Processor::Host;
  return Processor::Unknown;
}

static Span registrationAt(const Tokens &Source, unsigned Macro) {
  if (!Source.is(Macro + 1, tok::l_paren) || !Source.isName(Macro + 2))
    return {};
  const StringRef Name = Source.spelling(Macro);
  // A custom operator's functions follow in a chain of calls.
  if (Name.starts_with("PD_BUILD_") && Name.ends_with("_OP")) {
    unsigned End = Macro;
    while (End < Source.size() && !Source.is(End, tok::semi))
      ++End;
    return {Macro + 2, End};
  }
  const bool Registers =
      Name.starts_with("REGISTER_") ||
      (Name.starts_with("PD_REGISTER_") && Name.contains("KERNEL"));
  return Registers && Source.is(Macro + 3, tok::comma)
             ? Span{Macro + 2, Source.skip(Macro + 1, Source.size()) - 1}
             : Span();
}

WrittenFile::WrittenFile(StringRef Path, Tokens Lexed,
                         const WrapperMacros &Wrappers)
    : Path(Path), IsGenerated(isGenerated(Path, Lexed.text())),
      Source(std::move(Lexed)), Preprocessing(Source),
      Nesting(Source, Preprocessing) {
  for (unsigned I = 0; I < Source.size(); ++I)
    if (const Span Found = registrationAt(Source, I); !Found.empty())
      Registrations.push_back(Found);
  if (holdsAny(Source.text(), {"clang-format"}))
    llvm::copy_if(Source.comments(), std::back_inserter(FormatComments),
                  [&](ByteRange Each) {
                    return Source.slice(Each).contains("clang-format");
                  });
  Calls = findCalls(Source, Preprocessing, Wrappers);
  llvm::stable_sort(Calls, [](const auto &Left, const auto &Right) {
    return Left->Range.Begin < Right->Range.Begin;
  });
  for (Call &Found : calls()) {
    addSurroundings(Found);
    if (auto *Check = Found.as<CheckCall>()) {
      Check->Ends = choiceEndedBy(*this, *Check);
      Check->Stored = storedSystemCall(Source, *Check);
    }
    Found.HasListMacro =
        llvm::any_of(Found.Error.Values, [&](const Term &Value) {
          const Define *Macro =
              Preprocessing.find(Source.spelling(Value.Range.Begin));
          return Macro && Source.splitAtCommas(Macro->Body).size() > 1;
        });
  }
}

void WrittenFile::addSurroundings(Site &Place) const {
  Place.RunsOn = processorOf(*this, Place);
  const auto Around = Nesting.around(Place.Range.Begin);
  for (const Scope *Enclosing : llvm::reverse(Around))
    for (const StringRef Name : Enclosing->Names)
      Place.ScopePath.emplace_back(Name);
}

bool WrittenFile::isStatement(Span Range) const {
  const Directive *const Line = Preprocessing.lineAt(Range.Begin);
  const Define *const Macro = Preprocessing.defineAt(Range.Begin);
  const unsigned First = Macro ? Macro->Body.Begin : 0;
  const auto Previous = [&](unsigned I) {
    while (I > First && Preprocessing.lineAt(I - 1) != Line)
      --I;
    return I > First ? I - 1 : Source.size();
  };
  if (!Source.is(Range.End, tok::semi) ||
      Preprocessing.lineAt(Range.End) != Line)
    return false;
  const auto IsBoundary = [&](unsigned I) {
    return llvm::is_contained({"", ";", "{", "}", "else", "do"},
                              Source.spelling(I));
  };
  unsigned Before = Previous(Range.Begin);
  // A label, not the second half of `?:`.
  if (Source.is(Before, tok::colon)) {
    while (!IsBoundary(Before) && !Source.is(Before, tok::question))
      Before = Previous(Before);
    return IsBoundary(Before);
  }
  if (!Source.is(Before, tok::r_paren))
    return IsBoundary(Before);
  int Depth = 0;
  do {
    Depth += Source.is(Before, tok::r_paren) - Source.is(Before, tok::l_paren);
    Before = Previous(Before);
  } while (Depth > 0 && Before != Source.size());
  // Parentheses that follow no name are a cast.
  return Source.isName(Before) && !IsBoundary(Before) &&
         !Source.is(Before, "return");
}

std::vector<const CheckCall *> WrittenFile::checksIn(Span Code) const {
  std::vector<const CheckCall *> Found;
  for (auto Next = llvm::partition_point(
           Calls,
           [&](const auto &Each) { return Each->Range.Begin < Code.Begin; });
       Next != Calls.end() && (*Next)->Range.Begin < Code.End; ++Next)
    if (const auto *Check = (*Next)->as<CheckCall>();
        Check && !Check->Operands.empty() && !Check->InDefine)
      Found.push_back(Check);
  return Found;
}

bool isNoMember(const Tokens &Source, unsigned I) {
  return !Source.is(I - 1, tok::period) && !Source.is(I - 1, tok::arrow);
}

llvm::ArrayRef<unsigned> WrittenFile::mentionsOf(StringRef Name) const {
  if (Mentions.empty())
    for (unsigned I = 0; I < Source.size(); ++I)
      if (Source.isName(I))
        Mentions[Source.spelling(I)].push_back(I);
  const auto Found = Mentions.find(Name);
  return Found == Mentions.end() ? llvm::ArrayRef<unsigned>()
                                 : llvm::ArrayRef(Found->second);
}

llvm::ArrayRef<unsigned> WrittenFile::mentionsOf(StringRef Name, Span Within,
                                                 TokenTest Test) const {
  const auto [Entry, IsNew] = Passing[Test].try_emplace(Name);
  if (IsNew)
    llvm::copy_if(mentionsOf(Name), std::back_inserter(Entry->second),
                  [&](unsigned I) { return Test(Source, I); });
  const llvm::ArrayRef<unsigned> All = Entry->second;
  const unsigned *First = llvm::lower_bound(All, Within.Begin);
  return {First, std::lower_bound(First, All.end(), Within.End)};
}

std::vector<unsigned> WrittenFile::usesOf(const Define &Macro) const {
  std::vector<unsigned> Uses;
  for (const unsigned I : mentionsOf(Macro.Name))
    if (!Preprocessing.lineAt(I) || Preprocessing.defineAt(I))
      Uses.push_back(I);
  return Uses;
}

std::vector<unsigned> WrittenFile::placesOf(const Site &Check) const {
  return Check.InDefine ? usesOf(*Check.InDefine)
                        : std::vector{Check.Range.Begin};
}

static bool looksDeclared(const Tokens &Source, unsigned Name) {
  const StringRef Before = Source.spelling(Name - 1);
  const StringRef After = Source.spelling(Name + 1);
  if (Source.isName(Name - 1))
    return !llvm::is_contained(
        {"return", "case", "else", "do", "and", "or", "not"}, Before);
  if (Before != "," && Before != "[")
    return llvm::is_contained({">", ">>", "*", "&", "&&"}, Before) &&
           llvm::is_contained({"=", ";", "(", "{", ":", ",", ")"}, After);
  // A list of declarators or captures, or a structured binding.
  unsigned First = Name;
  while (Source.is(First - 1, tok::comma) && Source.isName(First - 2))
    First -= 2;
  if (Source.is(First - 1, tok::l_square) &&
      llvm::is_contained({"auto", "&", "&&"}, Source.spelling(First - 2)))
    return true;
  return After == "=" || After == ";" ||
         (First < Name && Source.isName(First - 1));
}

bool WrittenFile::mayRedeclare(StringRef Name, Span Between) const {
  const unsigned End = Source[Between.End].Bytes.Begin;
  return llvm::any_of(mentionsOf(Name, Between, looksDeclared),
                      [&](unsigned I) {
                        const auto Around = Nesting.around(I);
                        return Around.empty() || Around.front()->End > End;
                      });
}

bool WrittenFile::isBuiltWith(unsigned Other, unsigned Inner) const {
  return llvm::none_of(Preprocessing.branches(), [&](const Branch &Arm) {
    return Arm.Bytes.contains(Source[Other].Bytes.Begin) &&
           !Arm.Bytes.contains(Source[Inner].Bytes.Begin);
  });
}

unsigned WrittenFile::endOfContext(unsigned TokenIndex) const {
  // A class's methods are parsed when the class ends.
  const Scope *Outermost = nullptr;
  for (const Scope *Around : Nesting.around(TokenIndex))
    if (Around->What != Scope::Kind::Namespace)
      Outermost = Around;
  return Outermost && Outermost->What != Scope::Kind::Block &&
                 !Preprocessing.defineAt(TokenIndex)
             ? Outermost->End
             : ~0U;
}

ByteRange WrittenFile::bodiesNeededFor(const Call &Check) const {
  const bool EndsChoice = Check.is<CheckCall>() && Check.as<CheckCall>()->Ends;
  if (!EndsChoice && Check.operands().empty() && Check.Error.Values.empty() &&
      (Check.Error.isAbsent() || Check.Error.Text))
    return {};
  // A macro's uses may be pasted together, and a function may be a macro's
  // work, so where the text shows no function, any may be the one.
  const Scope *Function = Nesting.function(Check.Range.Begin);
  if (!Function || Check.InDefine)
    return {0, ~0U};
  return bytesOf(*Function);
}

bool WrittenFile::seesAllUsesOf(const Define &Macro) const {
  return (Macro.Undefined || !isHeader(Path)) &&
         llvm::none_of(usesOf(Macro), [&](unsigned Use) {
           return Preprocessing.defineAt(Use) != nullptr;
         });
}

} // namespace paddle_tidy
