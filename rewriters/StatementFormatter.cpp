#include "rewriters/StatementFormatter.h"

#include "matchers/LlvmVersions.h"
#include "matchers/syntax/Tokens.h"
#include "clang/Basic/OperatorPrecedence.h"
#include "clang/Format/Format.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include <bitset>
#include <cmath>

namespace paddle_tidy {

using clang::format::FormatStyle;

/// It stands between the statements that are formatted together.
static constexpr llvm::StringLiteral Separator = "//";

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
static bool isCheapToFormat(const Tokens &Code) {
  constexpr size_t MostBytes = 16 << 10;
  constexpr unsigned MostTokens = 1000;
  constexpr double LargestSearch = 1 << 22;
  return Code.text().size() <= MostBytes && Code.size() <= MostTokens &&
         searchSpace(Code, {0, Code.size()}) <= LargestSearch;
}

/// clang-format guesses from all of its input the encoding, and whether `> >`
/// and `< ::` need their space. A comment or directive may steer it.
static bool mayShareStart(const Tokens &Code) {
  const StringRef Text = Code.text();
  return llvm::isASCII(Text) && !Text.contains(Separator) &&
         Code.comments().empty() &&
         !Code.anyOf({0, Code.size()}, [&](unsigned I) {
           return Code.is(I, tok::hash) || Code.is(I, tok::l_brace) ||
                  (Code.spelling(I).ends_with(">") &&
                   Code.spelling(I + 1).starts_with(">")) ||
                  (Code.is(I, tok::less) && Code.is(I + 1, tok::coloncolon));
         });
}

static FormatStyle styleFor(const std::string &Code, unsigned Column,
                            FormatStyle Style) {
  constexpr unsigned NarrowestLimit = 24;
  if (Style.ColumnLimit != 0)
    Style.ColumnLimit = std::max(Style.ColumnLimit, Column + NarrowestLimit) -
                        Column + Style.IndentWidth;
  Style.UseTab = FormatStyle::UT_Never;
  Style.LineEnding = FormatStyle::LE_LF;
  Style.DerivePointerAlignment = false;
  Style.ExperimentalAutoDetectBinPacking = false;
  compat::keepComments(Style);
  Style.QualifierAlignment = FormatStyle::QAS_Leave;
  // Each of these costs a pass, and none has anything to do in a call.
  Style.FixNamespaceComments = false;
  Style.SortUsingDeclarations = FormatStyle::SUD_Never;
  Style.RawStringFormats.clear();
  // Outside a block, `F(a * b)` would be taken for a declaration.
  Style.AllowShortBlocksOnASingleLine = FormatStyle::SBS_Never;
  // In another encoding, a break could fall inside a character.
  if (!llvm::json::isUTF8(Code)) {
    const Tokens Words(Code);
    Style.BreakStringLiterals &=
        !Words.anyOf({0, Words.size()}, [&](unsigned I) {
          return !llvm::isASCII(Words.spelling(I));
        });
  }
  return Style;
}

static StatementFormatter::Lines linesInside(StringRef Block) {
  StatementFormatter::Lines Lines;
  const StringRef Inside = Block.trim().split('\n').second.rsplit('\n').first;
  const size_t Indent = Inside.find_first_not_of(' ');
  for (const StringRef Line : llvm::split(Inside.rtrim("; \n"), '\n'))
    Lines.emplace_back(
        Line.substr(std::min(Indent, Line.find_first_not_of(' '))).rtrim('\r'));
  return Lines;
}

void StatementFormatter::formatTogether(llvm::ArrayRef<Statement *> All,
                                        unsigned Column) const {
  std::string Blocks;
  for (const Statement *Each : All) {
    if (!Blocks.empty())
      Blocks += ("\n" + Separator + "\n").str();
    Blocks += "{\n" + Each->first +
              (StringRef(Each->first).ends_with("}") ? "\n}" : ";\n}");
  }
  const auto Changes =
      clang::format::reformat(styleFor(Blocks, Column, *Style), Blocks,
                              {clang::tooling::Range(0, Blocks.size())});
  const std::string Formatted =
      llvm::cantFail(clang::tooling::applyAllReplacements(Blocks, Changes));
  llvm::SmallVector<StringRef> Parts;
  StringRef(Formatted).split(Parts, Separator,
                             static_cast<int>(All.size()) - 1);
  for (const auto [Each, Block] : llvm::zip(All, Parts))
    Each->second = linesInside(Block);
}

void StatementFormatter::expect(StringRef Code, unsigned Column) {
  InColumn &Own = ByColumn[Column];
  const auto [Entry, IsNew] = Own.Known.try_emplace(Code.str());
  if (!IsNew || !Style || Style->DisableFormat)
    return;
  const Tokens Words(Entry->first);
  if (!isCheapToFormat(Words))
    return;
  if (mayShareStart(Words))
    Own.Waiting.push_back(&*Entry);
  else
    formatTogether(&*Entry, Column);
}

const StatementFormatter::Lines &StatementFormatter::format(StringRef Code,
                                                            unsigned Column) {
  expect(Code, Column);
  InColumn &Own = ByColumn[Column];
  if (!Own.Waiting.empty())
    formatTogether(std::exchange(Own.Waiting, {}), Column);
  return Own.Known.find(Code)->second;
}

} // namespace paddle_tidy
