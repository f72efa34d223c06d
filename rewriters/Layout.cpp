#include "rewriters/Layout.h"

#include "matchers/LlvmVersions.h"
#include "clang/Basic/OperatorPrecedence.h"
#include "clang/Format/Format.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include <bitset>
#include <cmath>

namespace paddle_tidy {

using clang::format::FormatStyle;

static bool isFormattingOff(const Tokens &Source, unsigned Offset) {
  bool Off = false;
  for (const ByteRange Comment : Source.comments()) {
    if (Comment.Begin > Offset)
      break;
    if (clang::format::isClangFormatOff(Source.slice(Comment)))
      Off = true;
    else if (clang::format::isClangFormatOn(Source.slice(Comment)))
      Off = false;
  }
  return Off;
}

static unsigned widthOf(StringRef Text, const FormatStyle &Style) {
  unsigned Width = 0;
  for (const char Byte : Text)
    Width += Byte == '\t' && Style.TabWidth != 0
                 ? Style.TabWidth - (Width % Style.TabWidth)
                 : 1;
  return Width;
}

/// clang-format tries the ways to break a statement. Their number doubles with
/// each bracket, list and level of precedence around a token, so this is the
/// bytes of \p Range, each weighed by that number.
static double searchSpace(const Tokens &Code, Span Range) {
  const std::vector<Span> Items = Code.splitAtCommas(Range);
  double Total = 0;
  for (const Span Item : Items) {
    double Own = 0;
    std::bitset<clang::prec::PointerToMember + 1> Levels;
    // Unlike other operators, these nest with no bracket.
    int Open = 0;
    int MostOpen = 0;
    for (unsigned I = Item.Begin, Next = 0; I < Item.End; I = Next) {
      Next = Code.skip(I, Item.End);
      Own += Code.spelling(I).size();
      if (Next > I + 1) {
        Own += 2 * searchSpace(Code, {I + 1, Next - 1});
        continue;
      }
      const clang::prec::Level Level =
          clang::getBinOpPrecedence(Code[I].Kind, true, true);
      Levels[Level] = Level != clang::prec::Unknown;
      Open += Level == clang::prec::Assignment;
      Open += 2 * (Code.is(I, tok::question) - Code.is(I, tok::colon));
      MostOpen = std::max(MostOpen, Open);
    }
    Total += std::ldexp(Own, static_cast<int>(Levels.count()) + MostOpen);
  }
  return Items.size() > 1 ? 2 * Total : Total;
}

/// Past these bounds, clang-format can take seconds and gigabytes. Paddle's
/// largest calls have 1,400 bytes and 250 tokens.
static bool isCheapToFormat(const std::string &Statement) {
  constexpr size_t MostBytes = 16 << 10;
  constexpr unsigned MostTokens = 1000;
  constexpr double LargestSearch = 1 << 22;
  if (Statement.size() > MostBytes)
    return false;
  const Tokens Code(Statement);
  return Code.size() <= MostTokens &&
         searchSpace(Code, {0, Code.size()}) <= LargestSearch;
}

/// Each new line would repeat the margin, so a file on one line would grow with
/// the square of its size.
static bool startsFarRight(const Tokens &Source, unsigned Offset) {
  constexpr unsigned WidestMargin = 500;
  return Offset > WidestMargin &&
         !Source.slice({Offset - WidestMargin - 1, Offset}).contains('\n');
}

/// Formats \p Code as a statement that starts in \p Column.
static llvm::SmallVector<std::string>
formatStatement(StringRef Code, unsigned Column, FormatStyle Style) {
  constexpr unsigned NarrowestLimit = 24;
  if (Style.ColumnLimit != 0)
    Style.ColumnLimit = std::max(Style.ColumnLimit, Column + NarrowestLimit) -
                        Column + Style.IndentWidth;
  Style.UseTab = FormatStyle::UT_Never;
  Style.LineEnding = FormatStyle::LE_LF;
  Style.DerivePointerAlignment = false;
  compat::keepComments(Style);
  Style.QualifierAlignment = FormatStyle::QAS_Leave;
  // Each of these costs a pass, and none has anything to do in a call.
  Style.FixNamespaceComments = false;
  Style.SortUsingDeclarations = FormatStyle::SUD_Never;
  Style.RawStringFormats.clear();
  // Outside a block, `F(a * b)` would be taken for a declaration.
  Style.AllowShortBlocksOnASingleLine = FormatStyle::SBS_Never;
  const std::string Statement =
      "{\n" + Code.str() + (Code.ends_with("}") ? "" : ";") + "\n}";
  // In another encoding, a break could fall inside a character.
  const Tokens Words(Statement);
  Style.BreakStringLiterals &= llvm::json::isUTF8(Code) ||
                               !Words.anyOf({0, Words.size()}, [&](unsigned I) {
                                 return !llvm::isASCII(Words.spelling(I));
                               });
  const auto Changes = clang::format::reformat(
      Style, Statement, {clang::tooling::Range(0, Statement.size())});
  const std::string Formatted =
      llvm::cantFail(clang::tooling::applyAllReplacements(Statement, Changes));
  llvm::SmallVector<std::string> Lines;
  const StringRef Inside =
      StringRef(Formatted).split('\n').second.rsplit('\n').first;
  const size_t Indent = Inside.find_first_not_of(' ');
  for (const StringRef Line : llvm::split(Inside.rtrim("; \n"), '\n'))
    Lines.emplace_back(
        Line.substr(std::min(Indent, Line.find_first_not_of(' '))).rtrim('\r'));
  return Lines;
}

namespace {

/// Formats one call on its own: formatting a range of the file would also
/// touch the rest of the statement, and cost a parse of the file.
class CallFormatter {
public:
  CallFormatter(const WrittenFile &File, const Site &Check,
                const FormatStyle &FileStyle)
      : Source(File.Source), Check(Check), Style(FileStyle),
        Whole(Source.bytes(Check.Range)) {
    const StringRef Text = Source.text();
    Prefix = Text.slice(Text.rfind('\n', Whole.Begin) + 1, Whole.Begin);
    Prefix.consume_front("\xEF\xBB\xBF");
    const size_t LineEnd =
        std::min(Text.find('\n', Whole.Begin), Text.rfind('\n', Text.size()));
    NewLine = Text.take_front(LineEnd).ends_with("\r") ? "\r\n" : "\n";
    if (Check.InDefine && Style.ColumnLimit > 2) {
      Style.ColumnLimit -= 2;
      const StringRef FirstLine = Text.slice(Whole.Begin, LineEnd).rtrim();
      SpliceColumn = Prefix.size() + FirstLine.size() - 1;
    }
  }

  Edit format(std::string Code) const {
    if (Check.InDefine)
      Code = withoutSplices(Code);
    const StringRef Indent = Prefix.take_while(llvm::isSpace);
    std::string Margin = Indent.str();
    Margin.resize(Prefix.size(), ' ');
    auto Lines = formatStatement(Code, widthOf(Margin, Style), Style);
    // The body of a one-line `if` or function moves to a line of its own once
    // it wraps.
    const unsigned Before = Check.Range.Begin - 1;
    const ByteRange Gap{Source[Before].Bytes.End, Whole.Begin};
    const bool StartsBody =
        llvm::is_contained({")", "else", ":", "{"}, Source.spelling(Before));
    if (Lines.size() == 1 || Indent.size() == Prefix.size() || !StartsBody ||
        Source.hasComment(Gap) || Check.InDefine)
      return {Whole, join(Lines, Margin)};
    Margin = Indent.str() + std::string(Style.IndentWidth, ' ');
    Lines = formatStatement(Code, widthOf(Margin, Style), Style);
    return {{Gap.Begin, Whole.End}, NewLine + Margin + join(Lines, Margin)};
  }

private:
  static std::string withoutSplices(StringRef Code) {
    std::string Joined;
    for (StringRef Line : llvm::split(Code, '\n')) {
      Line.consume_back("\r");
      Line.consume_back("\\");
      Joined += Line;
    }
    return Joined;
  }

  std::string join(llvm::ArrayRef<std::string> Lines, StringRef Margin) const {
    std::string Text;
    for (const std::string &Line : Lines.drop_back()) {
      Text += Line;
      if (Check.InDefine) {
        const size_t End = Margin.size() + Line.size();
        Text += std::string(std::max(SpliceColumn, End + 1) - End, ' ') + '\\';
      }
      Text += NewLine + Margin.str();
    }
    return Text + Lines.back();
  }

  const Tokens &Source;
  const Site &Check;
  FormatStyle Style;
  ByteRange Whole;
  /// What precedes the call on its line.
  StringRef Prefix;
  std::string NewLine;
  size_t SpliceColumn = 0;
};

} // namespace

/// Indenting the lines of a call would change a token or comment that spans
/// several.
static bool hasMultiLineToken(const Tokens &Source, Span Range) {
  const ByteRange Whole = Source.bytes(Range);
  const auto FirstFrom = [&](unsigned Offset) {
    return llvm::partition_point(Source.comments(), [&](ByteRange Comment) {
      return Comment.Begin < Offset;
    });
  };
  const auto Comments =
      llvm::make_range(FirstFrom(Whole.Begin), FirstFrom(Whole.End));
  return Source.anyOf(Range, [&](unsigned I) {
    return Source.spelling(I).contains('\n');
  }) || llvm::any_of(Comments, [&](ByteRange Comment) {
           return Source.slice(Comment).contains('\n');
         });
}

/// Whether new line breaks could part a NOLINT from the call that it covers.
static bool dependsOnLines(const Tokens &Source, const Site &Check) {
  const unsigned Begin = Source.bytes(Check.Range).Begin;
  const StringRef Before = Source.text().take_front(Begin);
  const StringRef Above = Before.rsplit('\n').first;
  return Source.text().substr(Begin).split('\n').first.contains("NOLINT") ||
         (!Source[Check.Range.Begin].StartsLine &&
          Above.substr(Above.rfind('\n') + 1).contains("NOLINTNEXTLINE"));
}

Edit layOutGuard(const WrittenFile &File, unsigned Guarded,
                 StringRef Statement) {
  const FormatStyle *Style = File.Style;
  const StringRef Text = File.Source.text();
  const unsigned Begin = File.Source[Guarded].Bytes.Begin;
  const unsigned LineStart = Text.rfind('\n', Begin) + 1;
  const std::string Indent =
      Text.slice(LineStart, Begin).take_while(llvm::isSpace).str();
  const std::string NewLine =
      Text.take_front(LineStart).ends_with("\r\n") ? "\r\n" : "\n";
  llvm::SmallVector<std::string> Lines{Statement.str()};
  if (Style && !Style->DisableFormat && !isFormattingOff(File.Source, Begin) &&
      isCheapToFormat(Lines.front()))
    Lines = formatStatement(Statement, widthOf(Indent, *Style), *Style);
  return {{LineStart, LineStart},
          Indent + llvm::join(Lines, NewLine + Indent) +
              (Statement.ends_with("}") ? "" : ";") + NewLine};
}

Edit layOutStatement(const WrittenFile &File, Span Statement, Edit Inside) {
  const Tokens &Source = File.Source;
  if (Statement.empty() || !Source[Statement.Begin].StartsLine ||
      !Source.is(Statement.last(), tok::semi))
    return Inside;
  const ByteRange Whole = Source.bytes(Statement);
  const std::string New = applyEdits(Source.text(), Whole, Inside);
  if (StringRef(New).contains('\n'))
    return Inside;
  const Edit Lines =
      layOutGuard(File, Statement.Begin, StringRef(New).drop_back());
  return {Whole, StringRef(Lines.Text).trim().str()};
}

std::vector<Edit> layOut(const WrittenFile &File, const Site &Check,
                         llvm::ArrayRef<Edit> Edits,
                         llvm::ArrayRef<ByteRange> Inner) {
  const FormatStyle *Style = File.Style;
  const Tokens &Source = File.Source;
  const ByteRange Whole = Source.bytes(Check.Range);
  std::vector<Edit> Outside;
  std::vector<Edit> Own;
  for (const Edit &Each : Edits)
    (Each.Bytes.End <= Whole.Begin || Each.Bytes.End > Whole.End ? Outside
                                                                 : Own)
        .push_back(Each);
  std::vector<Edit> Stretches;
  unsigned Next = Whole.Begin;
  const auto AddStretch = [&](unsigned End) {
    std::string Text = applyEdits(Source.text(), {Next, End}, Own);
    if (Text != Source.slice({Next, End}))
      Stretches.push_back({{Next, End}, std::move(Text)});
  };
  for (const ByteRange Other : Inner) {
    AddStretch(Other.Begin);
    Next = Other.End;
  }
  AddStretch(Whole.End);
  // A call in the middle of an expression has no margin of its own.
  const bool HasMargin = Check.is<CheckCall>() || File.isStatement(Check.Range);
  const bool HoldsStatements = Source.anyOf(
      Check.Range, [&](unsigned I) { return Source.is(I, tok::semi); });
  const bool StaysAsItIs =
      !Inner.empty() || !HasMargin || HoldsStatements || Stretches.empty() ||
      !Style || Style->DisableFormat || startsFarRight(Source, Whole.Begin) ||
      !isCheapToFormat(Stretches.front().Text) ||
      isFormattingOff(Source, Whole.Begin) ||
      hasMultiLineToken(Source, Check.Range) || dependsOnLines(Source, Check);
  if (!StaysAsItIs)
    Stretches = {
        CallFormatter(File, Check, *Style).format(Stretches.front().Text)};
  llvm::append_range(Outside, Stretches);
  sortEdits(Outside);
  return Outside;
}

} // namespace paddle_tidy
