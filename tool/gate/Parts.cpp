#include "tool/gate/Parts.h"

#include "checks/engine/Suppressions.h"
#include "matchers/syntax/Declarations.h"
#include "matchers/syntax/FileKinds.h"
#include "tool/support/Limits.h"

namespace paddle_tidy::gate {

static NamedRanges declarationsOf(StringRef Text) {
  NamedRanges Found;
  const Tokens Source(Text);
  if (!lineNestedTooDeep(Source))
    for (const Declaration &Each : declarationsIn(Source))
      Found.emplace_back((Each.Owners.empty() ? "" : Each.Owners.back().str()) +
                             "::" + llvm::join(Each.Names, ",") +
                             llvm::join(Each.Stems, ","),
                         Source.bytes(Each.Text));
  // A #define inside a function comes before it.
  llvm::stable_sort(Found, [](const auto &Left, const auto &Right) {
    return Left.second.Begin < Right.second.Begin;
  });
  return Found;
}

NamedRanges pythonFunctionsOf(StringRef Text) {
  NamedRanges Found;
  std::vector<std::pair<size_t, StringRef>> Classes;
  constexpr size_t Outside = ~size_t(0);
  size_t FunctionIndent = Outside;
  bool InString = false;
  for (const StringRef Line : llvm::split(Text, '\n')) {
    StringRef Code = Line.ltrim();
    const size_t Indent = Line.size() - Code.size();
    const auto Begin = static_cast<unsigned>(Line.begin() - Text.begin());
    const bool GoesOn =
        InString || Code.empty() || StringRef("#)]}").contains(Code.front());
    InString ^= (Line.count(R"(""")") + Line.count("'''")) % 2 == 1;
    if (!GoesOn && Indent <= FunctionIndent) {
      FunctionIndent = Outside;
      while (!Classes.empty() && Classes.back().first >= Indent)
        Classes.pop_back();
      Code.consume_front("async ");
      if (Code.consume_front("class ")) {
        Classes.emplace_back(Indent, Code.take_while(isWordByte));
      } else if (Code.consume_front("def ")) {
        FunctionIndent = Indent;
        Found.emplace_back(llvm::join(llvm::make_second_range(Classes), ".") +
                               "." + Code.take_while(isWordByte).str(),
                           ByteRange{Begin, Begin});
      }
    }
    if (FunctionIndent != Outside)
      Found.back().second.End = Begin + Line.size();
  }
  return Found;
}

std::vector<Part> partsOf(StringRef Path, StringRef Text) {
  std::vector<Part> Parts{{Path, "", {}}};
  unsigned Read = 0;
  const auto ReadRest = [&](size_t End) {
    llvm::append_range(Parts.front().Words, wordsOf(Text.slice(Read, End)));
    Parts.front().Suppressions += countSuppressions(Text.slice(Read, End));
  };
  for (auto &[Name, Bytes] :
       isPython(Path) ? pythonFunctionsOf(Text) : declarationsOf(Text)) {
    if (Bytes.Begin < Read)
      continue;
    ReadRest(Bytes.Begin);
    // A comment at the end of its last line counts too.
    const StringRef Lines = Text.slice(Read, Text.find('\n', Bytes.End));
    Parts.push_back({Path, std::move(Name),
                     wordsOf(Text.slice(Bytes.Begin, Bytes.End)),
                     countSuppressions(Lines)});
    Read = Bytes.End;
  }
  ReadRest(Text.size());
  return Parts;
}

} // namespace paddle_tidy::gate
