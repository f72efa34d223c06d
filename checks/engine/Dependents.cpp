#include "checks/engine/Dependents.h"

#include "checks/engine/CompiledModules.h"
#include "matchers/syntax/FileKinds.h"
#include "matchers/syntax/Literals.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include <cstring>

namespace paddle_tidy {

using Use = Quotation::Use;

/// Two texts that share less are taken to be alike by chance.
static constexpr size_t ShortestQuote = 8;
/// A message is found by this many of its last bytes, however short it is.
static constexpr size_t EndingSize = 3;

namespace {
/// A message that has a safe fix.
struct Change {
  const FileToFix *File;
  /// The findings of its call.
  llvm::MutableArrayRef<Finding> Findings;
  /// Its text, with a Hole for each value. It is in lower case, as a test may
  /// compare it so.
  std::string Old;

  StringRef code() const {
    return File->Text.slice(Findings.front().Bytes.Begin,
                            Findings.front().Bytes.End);
  }

  /// Whether a literal still says \p Text after the fix, and \p Alone, nothing
  /// else.
  bool keeps(StringRef Text, bool Alone) const {
    const auto *Made = llvm::find_if(Findings, [](const Finding &Each) {
      return Each.Remedy.kind() == FixKind::Safe && !Each.Remedy.isPostponed();
    });
    if (Made == Findings.end())
      return true;
    const std::vector<Edit> &Edits = Made->Remedy.edits();
    const std::string New =
        applyEdits(File->Text,
                   {std::min(Made->Bytes.Begin, Edits.front().Bytes.Begin),
                    std::max(Made->Bytes.End, Edits.back().Bytes.End)},
                   Edits);
    const bool IsPython = isPython(File->Path);
    return llvm::any_of(lexemesOf(New, IsPython), [&](const Lexeme &Each) {
      const std::string Said =
          Each.IsString
              ? StringRef(withHoles(textOfLiterals(Each.Spelling, IsPython)))
                    .lower()
              : "";
      return Alone ? Said == Text : StringRef(Said).contains(Text);
    });
  }

  void withhold(const llvm::Twine &Risk) const {
    for (Finding &Each : Findings)
      Each.Remedy = Each.Remedy.withRisk(Risk);
  }
};

/// A byte of a message.
struct Spot {
  const Change *In;
  size_t At;
};
} // namespace

static bool isCode(const Change &Message) {
  const StringRef Text = StringRef(Message.Old).trim();
  return llvm::isASCII(Text) && llvm::count_if(Text, llvm::isAlnum) > 1 &&
         llvm::none_of(Text, llvm::isSpace) &&
         !StringRef(".!?:").contains(Text.back());
}

static bool isJson(const Change &Message) {
  const StringRef Text = StringRef(Message.Old).trim();
  const StringRef Inside = Text.ltrim("{[ \n");
  return Inside.size() < Text.size() && Inside.starts_with("\"") &&
         (Text.ends_with("}") || Text.ends_with("]"));
}

/// Whether \p Text has all that stands between the holes of \p Pattern, in
/// order.
static bool holds(StringRef Text, StringRef Pattern) {
  return llvm::all_of(llvm::split(Pattern, Hole), [&](StringRef Piece) {
    const size_t At = Text.find(Piece);
    Text = Text.substr(At + Piece.size());
    return At != StringRef::npos;
  });
}

/// Whether \p Pattern, whose pieces may each be short, matches the end of
/// \p Text.
static bool endsLike(StringRef Text, StringRef Pattern) {
  const StringRef Last = Pattern.substr(Pattern.rfind(Hole) + 1);
  const size_t Letters = llvm::count_if(Pattern, llvm::isAlnum);
  return Letters > (Last.empty() ? ShortestQuote : EndingSize) &&
         Text.ends_with(Last) && holds(Text, Pattern);
}

/// Whether \p Quote, laid on a message so that its byte \p At meets \p Place,
/// matches the message before the fix and not after it.
static bool dependsOn(const Quotation &Quote, size_t At, Spot Place) {
  const StringRef Old = Place.In->Old;
  const StringRef Text = Quote.Text;
  const auto IsEdge = [](StringRef Of, size_t I) {
    return I >= Of.size() || Of[I] == Hole;
  };
  size_t Begin = Place.At;
  for (; !IsEdge(Old, Begin - 1) && !IsEdge(Text, At - 1); --Begin, --At)
    if (Old[Begin - 1] != Text[At - 1])
      return false;
  size_t End = Begin;
  for (; !IsEdge(Old, End) && !IsEdge(Text, At); ++End, ++At)
    if (Old[End] != Text[At])
      return false;

  const StringRef Shared = Old.slice(Begin, End);
  const bool IsAll = Shared.size() == Old.size();
  if (Shared.size() < ShortestQuote && (!IsAll || At != Text.size()))
    return false;
  // Only what is known to be a search may both have values and be a part.
  if (Quote.How == Use::Whole && !holds(Text, Old) &&
      (!holds(Old, Text) || Shared.count(' ') < 2))
    return false;
  const bool ReachesEnd = IsEdge(Old, End) && Old.substr(End).count(' ') < 2;
  const bool GoesOn = !IsEdge(Text, At);
  if (ReachesEnd &&
      (Quote.How == Use::Ending ||
       (Quote.How == Use::Whole &&
        (IsEdge(Old, Begin - 1) || Text.starts_with(Hole))) ||
       (IsAll && GoesOn)) &&
      (!GoesOn || End != Old.size() || !llvm::isAlnum(Text[At])))
    return true;
  // It quotes a placeholder that was never filled.
  if (GoesOn && End < Old.size() && (Text[At] == '%' || Text[At] == '{'))
    return true;
  return !Place.In->keeps(Shared, /*Alone=*/false);
}

bool hasSafeFix(llvm::ArrayRef<Finding> Findings) {
  return llvm::any_of(Findings, [](const Finding &Each) {
    return Each.Remedy.kind() == FixKind::Safe;
  });
}

static std::vector<Change> changesIn(llvm::ArrayRef<FileToFix> Files) {
  std::vector<Change> Changes;
  for (const FileToFix &File : Files)
    for (llvm::MutableArrayRef<Finding> Rest = File.Findings; !Rest.empty();) {
      const size_t Count =
          Rest.take_while([&](const Finding &Each) {
                return Each.Bytes.Begin == Rest.front().Bytes.Begin;
              })
              .size();
      if (hasSafeFix(Rest.take_front(Count)))
        Changes.push_back({&File, Rest.take_front(Count),
                           StringRef(withHoles(Rest.front().Said)).lower()});
      Rest = Rest.drop_front(Count);
    }
  return Changes;
}

namespace {
/// Finds the messages that a quotation may be part of, or may hold.
class ChangeIndex {
public:
  explicit ChangeIndex(llvm::ArrayRef<Change> Changes) : Changes(Changes) {
    for (const Change &Each : Changes) {
      const StringRef Old = Each.Old;
      for (size_t At = 0; At + ShortestQuote <= Old.size(); ++At)
        ByPart[keyOf(Old.substr(At, ShortestQuote))].push_back({&Each, At});
      for (const StringRef Piece : llvm::split(Old, Hole))
        if (const StringRef Ending = Piece.take_back(
                Piece.size() < ShortestQuote ? EndingSize : ShortestQuote);
            Piece.size() >= ShortestQuote || Piece == Old)
          ByEnding[keyOf(Ending)].push_back(
              {&Each, static_cast<size_t>(Ending.begin() - Old.begin())});
    }
  }

  void forDependencies(StringRef Path, const Quotation &Written,
                       llvm::function_ref<void(const Change &)> Visit) const {
    if (Written.How == Use::BareClass)
      for (const Change &Each : Changes)
        if (isNamedBy(Path, Written, Each))
          Visit(Each);
    if (Written.How >= Use::BareClass)
      return;
    const Quotation Quote{StringRef(Written.Text).lower(), Written.How,
                          Written.Line};
    const StringRef Text = Quote.Text;
    if (Quote.How == Use::Ending)
      for (const Change &Each : Changes)
        if (endsLike(Each.Old, Text))
          Visit(Each);
    const auto Try = [&](const SpotsByText &Spots, size_t At, size_t Size) {
      if (const auto Found = Spots.find(keyOf(Text.substr(At, Size)));
          Found != Spots.end())
        for (const Spot Place : Found->second)
          if (dependsOn(Quote, At, Place))
            Visit(*Place.In);
    };
    for (size_t At = 0; At < Text.size(); ++At) {
      if (At == 0 || Text[At - 1] == Hole)
        Try(ByPart, At, ShortestQuote);
      Try(ByEnding, At,
          At + EndingSize == Text.size() ? EndingSize : ShortestQuote);
    }
  }

private:
  /// The bytes of a short text, and their count.
  using Key = std::pair<uint64_t, unsigned>;
  using SpotsByText = llvm::DenseMap<Key, llvm::SmallVector<Spot, 1>>;

  static Key keyOf(StringRef Text) {
    static_assert(ShortestQuote <= sizeof(uint64_t));
    uint64_t Packed = 0;
    std::memcpy(&Packed, Text.data(), Text.size());
    return {Packed, Text.size()};
  }

  static bool isNamedBy(StringRef Path, const Quotation &Quote,
                        const Change &Message) {
    const StringRef Own = Message.File->Path;
    return isPython(Own) && Message.Old.empty() &&
           (Own == Path || isManual(Path)) &&
           Message.code().contains(Quote.Text == "AssertionError" ? "assert"
                                                                  : Quote.Text);
  }

  llvm::ArrayRef<Change> Changes;
  SpotsByText ByPart;
  SpotsByText ByEnding;
};
} // namespace

void spareDependents(llvm::ArrayRef<FileToFix> Files, const Quotations &Quoted,
                     llvm::function_ref<std::string(StringRef)> Display) {
  const std::vector<Change> Changes = changesIn(Files);
  for (const Change &Each : Changes)
    if ((isCode(Each) || isJson(Each)) && !Each.keeps(Each.Old, /*Alone=*/true))
      Each.withhold("the message is a code or JSON, which a program may read");
  const ChangeIndex Index(Changes);
  for (const auto &InFile : Quoted)
    for (const Quotation &Quote : InFile.second)
      Index.forDependencies(InFile.first, Quote, [&](const Change &Message) {
        // Other fixes move the lines of the message's own file.
        Message.withhold(
            (InFile.first == Message.File->Path
                 ? "this file"
                 : Display(InFile.first) + ":" + std::to_string(Quote.Line)) +
            " matches the message as it is");
      });
  if (llvm::none_of(Files,
                    [](const FileToFix &Each) { return isPython(Each.Path); }))
    return;
  const CompiledModules Compiled(Quoted);
  for (const Change &Each : Changes)
    if (const auto Import = Compiled.importOf(Each.File->Path))
      Each.withhold(Display(Import->first) + ":" + llvm::Twine(Import->second) +
                    " imports this module, which may then be compiled");
}

} // namespace paddle_tidy
