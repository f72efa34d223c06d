#include "tool/fix/Verifier.h"

#include "matchers/syntax/Directives.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/fix/Compiler.h"
#include "tool/fix/Includers.h"
#include "tool/support/Errors.h"
#include "tool/support/Escapes.h"
#include "tool/support/Paths.h"
#include "tool/support/ProgressBar.h"
#include "tool/support/Workers.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/Regex.h"

namespace paddle_tidy {

namespace {

/// One call's fix, on trial.
struct Suspect {
  const Revision *File = nullptr;
  CallFix Fix;
  bool IsApplied = true;
  /// The error that it was found to add, if any.
  std::string Error;
  /// Its first and last line in the text that is being compiled.
  unsigned FirstLine = 0;
  unsigned LastLine = 0;
};

/// A message may name a lambda by its place, which a fix above it moves.
std::string withoutLines(StringRef Message) {
  static const llvm::Regex Place(":[0-9]+:[0-9]+");
  std::string Plain = Message.str();
  while (Place.match(Plain))
    Plain = Place.sub("", Plain);
  return Plain;
}

/// What one compile said.
struct Verdict {
  /// For each kind of error, its number and its text.
  std::map<std::string, std::pair<unsigned, std::string>> Errors;
  /// Why it did not read all of the source, or nothing.
  std::string Stopped;
  /// The fixes whose own calls have an error.
  llvm::DenseSet<const Suspect *> Erring;

  std::string firstErrorBeyond(const Verdict &Old) const {
    for (const auto &[Key, Found] : Errors)
      if (const auto Known = Old.Errors.find(Key);
          Known == Old.Errors.end() || Known->second.first < Found.first)
        return Found.second;
    return "";
  }
};

class Verifier {
public:
  Verifier(const Request &Asked, Compiler &Tool,
           llvm::ArrayRef<Revision> Revisions)
      : Asked(Asked), Tool(Tool) {
    for (const Revision &File : Revisions)
      // The Python checks have parsed each of their fixes.
      if (!isPython(File.Before->Path))
        for (CallFix &Fix : File.byCall())
          ByPath[File.Before->Path].push_back(
              {&File, std::move(Fix), true, "", 0, 0});
  }

  llvm::Expected<Verification> run() {
    std::vector<std::string> Sources = sourcesToCompile(
        llvm::to_vector_of<std::string>(llvm::make_first_range(ByPath)),
        Tool.sources());
    for (const std::string &Source : Sources)
      if (llvm::Error Wrong = Tool.prepare(Source))
        return Wrong;
    const size_t Wanted = Sources.size();
    llvm::erase_if(Sources, [&](StringRef Source) {
      const std::string Why = Tool.whyIdleOn(Source);
      if (!Why.empty())
        printWarning("could not verify " + displayPath(Source) + ": " + Why +
                     "; leave out -p to verify with Clang");
      return !Why.empty();
    });
    std::vector<Verdict> After;
    if (llvm::Error Wrong = compile(Sources).moveInto(After))
      return Wrong;
    // A source with no error has none that is new.
    std::vector<std::string> Failing;
    for (const auto &[Source, Said] : llvm::zip(Sources, After))
      if (!Said.Errors.empty())
        Failing.push_back(Source);
    llvm::erase_if(After,
                   [](const Verdict &Said) { return Said.Errors.empty(); });
    for (auto &Entry : ByPath)
      for (Suspect &Each : Entry.second)
        Each.IsApplied = false;
    std::vector<Verdict> Before;
    if (llvm::Error Wrong = compile(Failing).moveInto(Before))
      return Wrong;
    size_t Unverified = Wanted - Sources.size();
    for (const auto &[Source, Old, New] : llvm::zip(Failing, Before, After)) {
      if (!New.firstErrorBeyond(Old).empty())
        if (llvm::Error Wrong = convictAll(Source, Old, New))
          return Wrong;
      if (!Old.Stopped.empty())
        printWarning("could not verify " + displayPath(Source) +
                     ", which fails before any fix: " + plain(Old.Stopped));
      Unverified += !Old.Stopped.empty();
    }
    llvm::errs() << "Verified " << Wanted - Unverified << " of " << Wanted
                 << " sources; "
                 << llvm::count_if(Before,
                                   [](const Verdict &Said) {
                                     return !Said.Errors.empty();
                                   })
                 << " had errors before.\n";
    if (const size_t Conditional = countConditionalFixes())
      llvm::errs() << "Fixes inside an #if, which these flags may leave out: "
                   << Conditional << ".\n";

    std::map<const Finding *, std::string> Breaking;
    for (const auto &Entry : ByPath)
      for (const Suspect &Each : Entry.second)
        for (const Finding *Found : Each.Fix.Mended)
          if (!Each.Error.empty())
            Breaking[Found] = Each.Error;
    return Verification{std::move(Breaking), Unverified};
  }

private:
  size_t countConditionalFixes() const {
    size_t Count = 0;
    for (const auto &[Path, Suspects] : ByPath) {
      const Tokens Source(Suspects.front().File->Before->Text);
      const Directives Lines(Source);
      // An include guard is the first thing in its file.
      const auto Arms =
          llvm::ArrayRef(Lines.branches())
              .drop_front(Source.is(1, "ifndef") && Source.is(4, "define"));
      Count += llvm::count_if(Suspects, [&](const Suspect &Each) {
        return llvm::any_of(Arms, [&](const Branch &Arm) {
          return Arm.Bytes.contains(Each.Fix.Bytes.Begin);
        });
      });
    }
    return Count;
  }

  /// Withholds fixes one by one until \p Source has no error beyond \p Old.
  /// Each is found by halving, so no other is withheld with it.
  llvm::Error convictAll(const std::string &Source, const Verdict &Old,
                         const Verdict &New) {
    std::vector<Suspect *> Open;
    for (auto &[Path, Suspects] : ByPath)
      for (Suspect &Each : Suspects)
        if (Each.Error.empty() && (Path == Source || isHeader(Path)))
          Open.push_back(&Each);
    // These are tried first and one by one, which takes fewer compiles.
    const auto IsLikely = [&](const Suspect *Each) {
      return New.Erring.contains(Each) && !Old.Erring.contains(Each);
    };
    std::stable_partition(Open.begin(), Open.end(), IsLikely);
    const auto ErrorWithFirst =
        [&](size_t Count) -> llvm::Expected<std::string> {
      for (const auto &[Index, Each] : llvm::enumerate(Open))
        Each->IsApplied = Index < Count;
      auto Said = compile({Source});
      if (!Said)
        return Said.takeError();
      return Said->front().firstErrorBeyond(Old);
    };
    for (size_t Good = 0; Good < Open.size();) {
      std::string Error;
      size_t Bad = IsLikely(Open[Good]) ? Good + 1 : Open.size();
      if (llvm::Error Wrong = ErrorWithFirst(Bad).moveInto(Error))
        return Wrong;
      if (Error.empty()) {
        Good = Bad;
        continue;
      }
      while (Good + 1 < Bad) {
        const size_t Middle = Good + ((Bad - Good) / 2);
        std::string Here;
        if (llvm::Error Wrong = ErrorWithFirst(Middle).moveInto(Here))
          return Wrong;
        (Here.empty() ? Good : Bad) = Middle;
        if (!Here.empty())
          Error = Here;
      }
      Open[Good]->Error = Error;
      Open[Good]->IsApplied = false;
      Open.erase(Open.begin() + static_cast<std::ptrdiff_t>(Good));
    }
    return llvm::Error::success();
  }

  /// The texts with the fixes that are applied, whose lines it notes.
  Overlay texts() {
    Overlay Texts;
    for (auto &[Path, Suspects] : ByPath) {
      const StringRef Old = Suspects.front().File->Before->Text;
      std::string &Text = Texts[Path];
      unsigned Next = 0;
      unsigned Line = 1;
      const auto Append = [&](StringRef More) {
        Text += More;
        return Line += More.count('\n');
      };
      for (Suspect &Each : Suspects) {
        const ByteRange Bytes = Each.Fix.Bytes;
        Each.FirstLine = Append(Old.slice(Next, Bytes.Begin));
        Each.LastLine = Append(applyEdits(
            Old, Bytes,
            llvm::ArrayRef(Each.Fix.Edits)
                .take_front(Each.IsApplied ? Each.Fix.Edits.size() : 0)));
        Next = Bytes.End;
      }
      Text += Old.substr(Next);
    }
    return Texts;
  }

  /// A call that does not compile gives other errors in another form, so all
  /// the errors within one call count as one.
  void record(Verdict &Into, const CompileError &Found) const {
    const Suspect *Within = nullptr;
    if (const auto Entry = ByPath.find(Found.Path); Entry != ByPath.end())
      for (const Suspect &Each : Entry->second)
        if (Each.FirstLine <= Found.Line && Found.Line <= Each.LastLine)
          Within = &Each;
    auto &[Count, Text] =
        Into.Errors[Found.Path + ":" +
                    (Within ? std::to_string(Within->Fix.Bytes.Begin)
                            : withoutLines(Found.Message))];
    if (Count == 0)
      Text = Found.Message;
    Count = Within ? 1 : Count + 1;
    if (Within)
      Into.Erring.insert(Within);
    if (Found.IsFatal)
      Into.Stopped = Found.Message;
  }

  llvm::Expected<std::vector<Verdict>>
  compile(llvm::ArrayRef<std::string> Sources) {
    if (llvm::Error Wrong = Tool.setTexts(texts()))
      return Wrong;
    // A whole compile takes longer than a parse for facts.
    constexpr unsigned Patience = 4;
    std::unique_ptr<Workers> Pool;
    if (llvm::Error Wrong =
            Workers::create(Asked.Jobs, Patience * Asked.Timeout)
                .moveInto(Pool))
      return Wrong;
    ProgressBar Progress(Sources.size());
    const auto Tick = [&] { Progress.show(Pool->submitted()); };
    const std::vector<unsigned> Passes = Tool.compile(
        Sources, *Pool,
        Progress.isVisible() ? llvm::function_ref<void()>(Tick) : nullptr);
    std::map<size_t, std::string> Results = Pool->collect();
    std::vector<Verdict> Verdicts(Sources.size());
    for (const auto &[Index, Said] : llvm::enumerate(Verdicts))
      for (size_t Pass = 0; Pass < Passes[Index]; ++Pass)
        for (const CompileError &Found :
             decodeErrors(Results[(Pass * Sources.size()) + Index]))
          record(Said, Found);
    return Verdicts;
  }

  const Request &Asked;
  Compiler &Tool;
  std::map<std::string, std::vector<Suspect>> ByPath;
};

} // namespace

llvm::Expected<Verification> verify(const Request &Asked,
                                    llvm::ArrayRef<Revision> Revisions) {
  if (llvm::all_of(Revisions, [](const Revision &File) {
        return isPython(File.Before->Path);
      }))
    return Verification{};
  auto Tool = Asked.BuildDirectory.empty() ? makeBuiltInCompiler(Asked)
                                           : makeDatabaseCompiler(Asked);
  if (!Tool)
    return Tool.takeError();
  return Verifier(Asked, **Tool, Revisions).run();
}

} // namespace paddle_tidy
