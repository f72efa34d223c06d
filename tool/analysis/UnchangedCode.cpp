#include "tool/analysis/UnchangedCode.h"

#include "tool/support/Encoding.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringSet.h"
#include <set>

namespace paddle_tidy {

namespace {
struct Function {
  const Scope *Text;
  /// Of its bytes, with the comments around it, and of its place in the frame.
  std::string Digest;
};

/// A file as its outermost functions, and the rest.
struct Parts {
  explicit Parts(const WrittenFile &File);

  std::vector<Function> Functions;
  std::vector<StringRef> Frame;
  std::set<std::string> Includes;
};
} // namespace

Parts::Parts(const WrittenFile &File) {
  const Tokens &Source = File.Source;
  unsigned Next = 0;
  const auto AddFrame = [&](unsigned End) {
    for (; Next < End; ++Next)
      if (const Directive *Line = File.Preprocessing.lineAt(Next);
          Line && Line->Keyword == "include")
        Includes.insert(Source.oneLine(Line->Line));
      else
        Frame.push_back(Source.spelling(Next));
  };
  for (const Scope &Each : File.Nesting.scopes()) {
    if (Each.What != Scope::Kind::Function || Each.Head.Begin < Next ||
        File.Preprocessing.lineAt(Each.Head.End))
      continue;
    AddFrame(Each.Head.Begin);
    // No name tells who uses an operator, so its head must stay.
    if (functionName(Source, Each).empty())
      Frame.push_back(Source.slice(Source.bytes(Each.Head)));
    const StringRef Bytes =
        Source.text().slice(Next == 0 ? 0 : Source[Next - 1].Bytes.End,
                            Source.text().find('\n', Each.End));
    Functions.push_back(
        {&Each, digestOf(std::to_string(Frame.size()) + " " + Bytes.str())});
    Next = bodyOf(Source, Each).End;
  }
  AddFrame(Source.size());
}

static Span tokensOf(const WrittenFile &File, const Function &Each) {
  return {Each.Text->Head.Begin, bodyOf(File.Source, *Each.Text).End};
}

std::vector<std::string> findUnchangedFunctions(const WrittenFile &Old,
                                                const WrittenFile &New) {
  const Parts Before(Old);
  const Parts After(New);
  if (Before.Frame != After.Frame ||
      !std::includes(After.Includes.begin(), After.Includes.end(),
                     Before.Includes.begin(), Before.Includes.end()) ||
      Old.Source.text().contains("NOLINTBEGIN") ||
      New.Source.text().contains("NOLINTBEGIN"))
    return {};
  llvm::StringMap<int> Surplus;
  for (const Function &Each : Before.Functions)
    --Surplus[Each.Digest];
  for (const Function &Each : After.Functions)
    ++Surplus[Each.Digest];

  // A helper and its callers judge one another, as do the users of a slot's
  // name. A macro may be defined in a body.
  llvm::StringSet<> Changed;
  llvm::StringSet<> UsedByChanged;
  for (const auto &[File, Side] :
       {std::pair(&Old, &Before), std::pair(&New, &After)}) {
    for (const Function &Each : Side->Functions) {
      if (Surplus[Each.Digest] == 0)
        continue;
      Changed.insert(functionName(File->Source, *Each.Text));
      const Span Text = tokensOf(*File, Each);
      for (unsigned I = Text.Begin; I < Text.End; ++I) {
        if (I >= Each.Text->Head.End)
          UsedByChanged.insert(File->Source.spelling(I));
        if (File->Source.is(I - 1, "define") ||
            (File->Source.isString(I) &&
             !File->Source.spelling(I).contains(' ')))
          Changed.insert(File->Source.spelling(I));
      }
    }
  }
  std::vector<std::string> Unchanged;
  for (const Function &Each : After.Functions)
    if (Surplus[Each.Digest] == 0 &&
        !UsedByChanged.contains(functionName(New.Source, *Each.Text)) &&
        !New.Source.anyOf(bodyOf(New.Source, *Each.Text), [&](unsigned I) {
          return Changed.contains(New.Source.spelling(I));
        }))
      Unchanged.push_back(Each.Digest);
  llvm::sort(Unchanged);
  return Unchanged;
}

void dropUnchanged(const WrittenFile &File,
                   llvm::ArrayRef<std::string> Unchanged, Doubts &Open) {
  if (Unchanged.empty())
    return;
  llvm::DenseSet<const Scope *> Spared;
  for (const Function &Each : Parts(File).Functions)
    if (llvm::binary_search(Unchanged, Each.Digest))
      Spared.insert(Each.Text);
  llvm::erase_if(Open.Calls, [&](const auto &Doubted) {
    return !Doubted.first->InDefine &&
           Spared.contains(File.Nesting.function(Doubted.first->Range.Begin));
  });
  // A check of code may read the others, and a breach may come from any file.
  if (Open.Breaches.empty() &&
      llvm::all_of(Open.Functions, [&](const auto &Doubted) {
        return Spared.contains(Doubted.first);
      }))
    Open.Functions.clear();
}

} // namespace paddle_tidy
