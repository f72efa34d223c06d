#include "matchers/syntax/Directives.h"

#include "llvm/ADT/STLExtras.h"
#include <map>

namespace paddle_tidy {

static Define readDefine(const Tokens &Source, Span Line) {
  Define Macro;
  const unsigned Name = Line.Begin + 2;
  Macro.Name = Source.spelling(Name);
  unsigned Next = Name + 1;
  if (Source.is(Next, tok::l_paren) &&
      Source[Name].Bytes.End == Source[Next].Bytes.Begin) {
    const unsigned End = Source.skip(Next, Line.End);
    for (; Next < End; ++Next) {
      if (Source.isName(Next))
        Macro.Parameters.push_back(Source.spelling(Next));
      if (!Source.is(Next, tok::ellipsis))
        continue;
      Macro.Variadic = true;
      if (!Source.isName(Next - 1))
        Macro.Parameters.push_back("__VA_ARGS__");
    }
  }
  Macro.Body = {Next, Line.End};
  return Macro;
}

Directives::Directives(const Tokens &Source) {
  for (unsigned I = 0; I < Source.size(); ++I) {
    if (!Source[I].StartsLine || !Source.is(I, tok::hash))
      continue;
    Span Line{I, I + 1};
    while (!Source[Line.End].StartsLine)
      ++Line.End;
    const StringRef Keyword = Line.size() > 1 ? Source.spelling(I + 1) : "";
    Lines.push_back({Keyword, Line});
    if (Keyword == "define" && Line.size() > 2)
      Defines.push_back(readDefine(Source, Line));
    if (Keyword == "undef")
      for (Define &Macro : Defines)
        Macro.Undefined |= Source.is(I + 2, Macro.Name);
    I = Line.last();
  }
  readBranches(Source);
}

namespace {
struct PassTest {
  bool DeviceIfTrue = false;
  bool DeviceIfFalse = false;
};
} // namespace

static PassTest readPassTest(const Tokens &Source, const Directive &Test) {
  const auto Has = [&](StringRef Word) {
    return Source.anyOf(Test.Line,
                        [&](unsigned I) { return Source.is(I, Word); });
  };
  if (!Has("__CUDA_ARCH__") && !Has("__HIP_DEVICE_COMPILE__"))
    return {};
  if (Test.Keyword == "ifndef" || Source.is(Test.Line.Begin + 2, tok::exclaim))
    return {false, !Has("&&")};
  return {!Has("!"), false};
}

void Directives::readBranches(const Tokens &Source) {
  struct OpenBranch {
    size_t Index;
    bool RestIsDevice;
  };
  std::vector<OpenBranch> Open;
  // `#ifdef X` and a separate `#ifndef X` are alternatives too.
  std::map<std::pair<StringRef, bool>, std::vector<size_t>> ByTest;
  for (const Directive &Line : Lines) {
    const unsigned Offset = Source[Line.Line.Begin].Bytes.Begin;
    const bool Continues = Line.Keyword.starts_with("el");
    bool RestIsDevice = false;
    if ((Continues || Line.Keyword == "endif") && !Open.empty()) {
      Branch &Closed = Branches[Open.back().Index];
      Closed.Bytes.End = Offset;
      Closed.HasAlternative |= Continues;
      RestIsDevice = Open.back().RestIsDevice;
      Open.pop_back();
    }
    if (!Continues && !Line.Keyword.starts_with("if"))
      continue;
    const PassTest Test = readPassTest(Source, Line);
    const bool IsNegated = Line.Keyword == "ifndef" ||
                           Source.is(Line.Line.Begin + 2, tok::exclaim);
    ByTest[{Source.spelling(Line.Line.last() -
                            Source.is(Line.Line.last(), tok::r_paren)),
            IsNegated}]
        .push_back(Branches.size());
    Open.push_back({Branches.size(), RestIsDevice || Test.DeviceIfFalse});
    Branches.push_back(
        {{Offset, ~0U}, Continues, RestIsDevice || Test.DeviceIfTrue});
  }
  for (const auto &[Test, Arms] : ByTest)
    if (ByTest.count({Test.first, !Test.second}) != 0)
      for (const size_t Index : Arms)
        Branches[Index].HasAlternative = true;
}

const Directive *Directives::lineAt(unsigned TokenIndex) const {
  const auto Found = llvm::partition_point(
      Lines, [&](const Directive &D) { return D.Line.End <= TokenIndex; });
  return Found != Lines.end() && Found->Line.contains(TokenIndex) ? &*Found
                                                                  : nullptr;
}

const Define *Directives::defineAt(unsigned TokenIndex) const {
  const auto Found = llvm::partition_point(
      Defines, [&](const Define &D) { return D.Body.End <= TokenIndex; });
  return Found != Defines.end() && Found->Body.contains(TokenIndex) ? &*Found
                                                                    : nullptr;
}

const Define *Directives::find(StringRef Name) const {
  const auto Found =
      llvm::find_if(Defines, [&](const Define &D) { return D.Name == Name; });
  return Found == Defines.end() ? nullptr : &*Found;
}

} // namespace paddle_tidy
