#include "tool/report/Stats.h"

#include "tool/report/OperatorShares.h"
#include "tool/support/LogText.h"
#include "tool/support/Paths.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/Locale.h"
#include "llvm/Support/Path.h"
#include <fmt/ranges.h>

namespace paddle_tidy {

namespace {

struct Count {
  size_t Total = 0;
  size_t Invalid = 0;
  /// Of findings, where the two above count calls.
  std::array<size_t, AllLevels.size()> ByLevel{};

  void add(const Share &More) {
    llvm::DenseSet<unsigned> Faulty;
    for (const Finding *Found : More.Findings) {
      Faulty.insert(Found->Bytes.Begin);
      ++ByLevel[static_cast<size_t>(Found->Severity)];
    }
    Total += More.Calls;
    Invalid += Faulty.size();
  }
  size_t valid() const { return Total - Invalid; }
  /// Rounded down, so that 100% means all.
  size_t validOf(size_t Whole) const {
    return Total == 0 ? 0 : valid() * Whole / Total;
  }
  std::string share() const {
    return Total == 0 ? "-" : fmt::format("{}%", validOf(100));
  }
};

using Rows =
    llvm::MapVector<std::string, Count, std::map<std::string, unsigned>>;

struct Stats {
  Count All;
  Rows ByGroup;
  Rows ByCheck;
};

/// What the rows of the first table are called, in text and in JSON.
struct Grouping {
  StringRef Title;
  StringRef List;
  StringRef Key;
};

} // namespace

static Grouping groupingOf(const Request &Asked) {
  if (Asked.ByOperator)
    return {"operator", "operators", "operator"};
  return Asked.ByFile ? Grouping{"file", "files", "path"}
                      : Grouping{"directory", "directories", "path"};
}

using llvm::sys::path::parent_path;

static StringRef commonDirectory(llvm::ArrayRef<CheckedFile> Files) {
  StringRef Common = Files.empty() ? "" : parent_path(Files.front().Path);
  for (const CheckedFile &File : Files)
    while (!isWithin(File.Path, Common))
      Common = parent_path(Common);
  return Common;
}

static Stats count(llvm::ArrayRef<CheckedFile> Files, const Request &Asked) {
  Stats Counts;
  CatalogFinder Catalogs;
  const size_t Deepest =
      commonDirectory(Files).rtrim('/').count('/') + Asked.Depth;
  for (const CheckedFile &File : Files) {
    if (File.Result.Calls == 0)
      continue;
    for (const StringRef Check : File.Checks)
      Counts.ByCheck[Check.str()].Total += File.Result.Calls;
    Share Whole{File.Result.Calls, {}};
    for (const Finding &Found : File.Result.Findings) {
      Whole.Findings.push_back(&Found);
      ++Counts.ByCheck[Found.Check].Invalid;
      ++Counts.ByCheck[Found.Check]
            .ByLevel[static_cast<size_t>(Found.Severity)];
    }
    Counts.All.add(Whole);
    if (Asked.ByOperator) {
      for (const auto &[Name, Own] : sharesOfOperators(File, Catalogs))
        Counts.ByGroup[Name.empty() ? "(other)" : Name].add(Own);
      continue;
    }
    StringRef Directory = parent_path(File.Path);
    while (Directory.count('/') > std::max<size_t>(Deepest, 1))
      Directory = parent_path(Directory);
    Counts.ByGroup[displayPath(Asked.ByFile ? StringRef(File.Path) : Directory)]
        .add(Whole);
  }
  // Of hundreds of operators, the worst are wanted first.
  const auto Order = [&](Rows &Table, bool ByGravity) {
    auto List = Table.takeVector();
    llvm::sort(List, [&](const auto &Left, const auto &Right) {
      return ByGravity && Left.second.ByLevel != Right.second.ByLevel
                 ? Left.second.ByLevel > Right.second.ByLevel
                 : Left.first < Right.first;
    });
    for (auto &Each : List)
      Table.insert(std::move(Each));
  };
  Order(Counts.ByGroup, Asked.ByOperator);
  Order(Counts.ByCheck, false);
  return Counts;
}

static void printJson(llvm::raw_ostream &Out, const Stats &Counts,
                      Grouping Groups) {
  llvm::json::OStream Json(Out, 2);
  const auto Numbers = [&](const Count &Row) {
    Json.attribute("total", Row.Total);
    Json.attribute("valid", Row.valid());
    Json.attribute("invalid", Row.Invalid);
    Json.attributeObject("levels", [&] {
      for (const Level Each : AllLevels)
        Json.attribute(nameOf(Each), Row.ByLevel[static_cast<size_t>(Each)]);
    });
  };
  const auto List = [&](StringRef Name, StringRef Key, const Rows &Table) {
    Json.attributeArray(Name, [&] {
      for (const auto &Row : Table)
        Json.object([&] {
          Json.attribute(Key, utf8(Row.first));
          Numbers(Row.second);
        });
    });
  };
  Json.object([&] {
    Numbers(Counts.All);
    List(Groups.List, Groups.Key, Counts.ByGroup);
    List("checks", "check", Counts.ByCheck);
  });
  Out << '\n';
}

/// A code span, in which no name can become a link, a mention or a tag.
static std::string markdownCode(StringRef Name) {
  const std::string Fence(Name.count('`') + 1, '`');
  const std::string Pad = Name.contains('`') ? " " : "";
  return Fence + Pad + backslashed(logText(Name), "|") + Pad + Fence;
}

static void printMarkdown(llvm::raw_ostream &Out, StringRef Title,
                          const Rows &Table, const Count *Sum) {
  Out << "| " << Title
      << " | total | valid | invalid | % valid | error | warning | style |\n"
      << "|---|---:|---:|---:|---:|---:|---:|---:|\n";
  const auto Print = [&](const std::string &Name, const Count &Row) {
    Out << fmt::format("| {} | {} | {} | {} | {} | {} |\n", Name, Row.Total,
                       Row.valid(), Row.Invalid, Row.share(),
                       fmt::join(Row.ByLevel, " | "));
  };
  for (const auto &[Name, Row] : Table)
    Print(markdownCode(Name), Row);
  if (Sum)
    Print("**all**", *Sum);
}

static size_t widthOf(StringRef Name) {
  const int Width = llvm::sys::locale::columnWidth(Name);
  return Width < 0 ? Name.size() : Width;
}

static void printTable(llvm::raw_ostream &Out, StringRef Title,
                       const Rows &Table, const Count *Sum) {
  constexpr size_t BarWidth = 20;
  size_t Width = Title.size();
  for (const auto &Row : Table)
    Width = std::max(Width, widthOf(logPath(Row.first)));
  Out << fmt::format("{:<{}}{:>8}{:>8}{:>9}{:>9}{:>9}{:>9}{:>9}\n", Title.str(),
                     Width, "total", "valid", "invalid", "% valid", "error",
                     "warning", "style");
  const auto Print = [&](const std::string &Name, const Count &Row) {
    Out << Name << std::string(Width - widthOf(Name), ' ')
        << fmt::format("{:>8}{:>8}{:>9}{:>9}{:>9}", Row.Total, Row.valid(),
                       Row.Invalid, Row.share(), fmt::join(Row.ByLevel, ""));
    if (Out.is_displayed())
      Out << fmt::format("  [{:.<{}}]", std::string(Row.validOf(BarWidth), '#'),
                         BarWidth);
    Out << '\n';
  };
  for (const auto &[Name, Row] : Table)
    Print(logPath(Name), Row);
  if (Sum)
    Print("all", *Sum);
}

void printStats(llvm::raw_ostream &Out, llvm::ArrayRef<CheckedFile> Files,
                const Request &Asked) {
  const Stats Counts = count(Files, Asked);
  if (Asked.Format == OutputFormat::Json) {
    printJson(Out, Counts, groupingOf(Asked));
    return;
  }
  const auto Print =
      Asked.Format == OutputFormat::Markdown ? printMarkdown : printTable;
  Print(Out, groupingOf(Asked).Title, Counts.ByGroup, &Counts.All);
  Out << '\n';
  Print(Out, "check", Counts.ByCheck, nullptr);
}

} // namespace paddle_tidy
