#include "rewriters/Layout.h"

#include "clang/Format/Format.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

using clang::format::FormatStyle;

static bool isFormattingOff(const WrittenFile &File, unsigned Offset) {
  const auto After =
      llvm::partition_point(File.FormatComments, [&](ByteRange Each) {
        return Each.Begin <= Offset;
      });
  for (const ByteRange Comment :
       llvm::reverse(llvm::make_range(File.FormatComments.begin(), After))) {
    if (clang::format::isClangFormatOff(File.Source.slice(Comment)))
      return true;
    if (clang::format::isClangFormatOn(File.Source.slice(Comment)))
      break;
  }
  return false;
}

static unsigned widthOf(StringRef Text, const FormatStyle &Style) {
  unsigned Width = 0;
  for (const char Byte : Text)
    Width += Byte == '\t' && Style.TabWidth != 0
                 ? Style.TabWidth - (Width % Style.TabWidth)
                 : 1;
  return Width;
}

/// Each new line would repeat the margin, so a file on one line would grow with
/// the square of its size.
static bool startsFarRight(const Tokens &Source, unsigned Offset) {
  constexpr unsigned WidestMargin = 500;
  return Offset > WidestMargin &&
         !Source.slice({Offset - WidestMargin - 1, Offset}).contains('\n');
}

namespace {

/// Formats one call on its own: formatting a range of the file would also
/// touch the rest of the statement, and cost a parse of the file.
class CallFormatter {
public:
  CallFormatter(const WrittenFile &File, const Site &Check,
                StatementFormatter &Formatter)
      : Source(File.Source), Check(Check), Style(*File.Style),
        Formatter(Formatter), Whole(Source.bytes(Check.Range)) {
    const StringRef Text = Source.text();
    Prefix = Text.slice(Text.rfind('\n', Whole.Begin) + 1, Whole.Begin);
    Prefix.consume_front("\xEF\xBB\xBF");
    const size_t LineEnd =
        std::min(Text.find('\n', Whole.Begin), Text.rfind('\n', Text.size()));
    NewLine = Text.take_front(LineEnd).ends_with("\r") ? "\r\n" : "\n";
    if (Check.InDefine && Style.ColumnLimit > 2) {
      SpliceWidth = 2;
      const StringRef FirstLine = Text.slice(Whole.Begin, LineEnd).rtrim();
      SpliceColumn = Prefix.size() + FirstLine.size() - 1;
    }
  }

  void expect(StringRef Code) const {
    Formatter.expect(withoutSplices(Code), columnAfter(margin()));
  }

  Edit format(const std::string &Code) const {
    const auto LinesAfter =
        [&](StringRef Margin) -> llvm::ArrayRef<std::string> {
      return Formatter.format(withoutSplices(Code), columnAfter(Margin));
    };
    const StringRef Indent = Prefix.take_while(llvm::isSpace);
    std::string Margin = margin();
    const llvm::ArrayRef<std::string> Lines = LinesAfter(Margin);
    if (Lines.empty())
      return {Whole, Code};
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
    return {{Gap.Begin, Whole.End},
            NewLine + Margin + join(LinesAfter(Margin), Margin)};
  }

private:
  std::string margin() const {
    std::string Margin = Prefix.take_while(llvm::isSpace).str();
    Margin.resize(Prefix.size(), ' ');
    return Margin;
  }

  unsigned columnAfter(StringRef Margin) const {
    return widthOf(Margin, Style) + SpliceWidth;
  }

  std::string withoutSplices(StringRef Code) const {
    if (!Check.InDefine)
      return Code.str();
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
  const FormatStyle &Style;
  StatementFormatter &Formatter;
  ByteRange Whole;
  /// What precedes the call on its line.
  StringRef Prefix;
  std::string NewLine;
  size_t SpliceColumn = 0;
  /// What a line of a macro keeps free for its backslash.
  unsigned SpliceWidth = 0;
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
  StatementFormatter::Lines Lines;
  if (Style && !isFormattingOff(File, Begin))
    Lines =
        StatementFormatter(Style).format(Statement, widthOf(Indent, *Style));
  if (Lines.empty())
    Lines.emplace_back(Statement);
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

static bool mayBeFormatted(const WrittenFile &File, const Site &Check) {
  const Tokens &Source = File.Source;
  const unsigned Begin = Source.bytes(Check.Range).Begin;
  // A call in the middle of an expression has no margin of its own.
  const bool HasMargin = Check.is<CheckCall>() || File.isStatement(Check.Range);
  const bool HoldsStatements = Source.anyOf(
      Check.Range, [&](unsigned I) { return Source.is(I, tok::semi); });
  return File.Style && HasMargin && !HoldsStatements &&
         !startsFarRight(Source, Begin) && !isFormattingOff(File, Begin) &&
         !hasMultiLineToken(Source, Check.Range) &&
         !dependsOnLines(Source, Check);
}

CallLayout::CallLayout(const WrittenFile &File, const Site &Check,
                       llvm::ArrayRef<Edit> Edits,
                       StatementFormatter &Formatter)
    : File(File), Check(Check), Formatter(Formatter) {
  const ByteRange Whole = File.Source.bytes(Check.Range);
  for (const Edit &Each : Edits)
    (Each.Bytes.End <= Whole.Begin || Each.Bytes.End > Whole.End ? Outside
                                                                 : Own)
        .push_back(Each);
  IsFormatted = !Own.empty() && mayBeFormatted(File, Check);
  if (IsFormatted)
    CallFormatter(File, Check, Formatter)
        .expect(applyEdits(File.Source.text(), Whole, Own));
}

std::vector<Edit> CallLayout::edits(llvm::ArrayRef<ByteRange> Inner) const {
  const Tokens &Source = File.Source;
  const ByteRange Whole = Source.bytes(Check.Range);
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
  if (IsFormatted && Inner.empty() && !Stretches.empty())
    Stretches = {
        CallFormatter(File, Check, Formatter).format(Stretches.front().Text)};
  std::vector<Edit> All = Outside;
  llvm::append_range(All, Stretches);
  sortEdits(All);
  return All;
}

} // namespace paddle_tidy
