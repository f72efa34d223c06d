#include "tool/parse/OtherBuilds.h"

#include <set>

namespace paddle_tidy {

using Macros = std::map<std::string, bool, std::less<>>;

namespace {
/// One arm of an #if, with what decides whether it is compiled.
struct Arm {
  /// Empty for #else.
  Term Condition;
  bool IsNegated = false;
  /// The arm around it, and the one before it in the same #if.
  std::optional<size_t> Outer;
  std::optional<size_t> Previous;
};

class BuildChooser {
public:
  BuildChooser(const WrittenFile &File, Macros Given)
      : Source(File.Source), Defined(std::move(Given)) {
    std::optional<size_t> Open;
    auto Next = File.Calls.begin();
    for (const Directive &Line : File.Preprocessing.all()) {
      for (; Next != File.Calls.end() && (*Next)->Range.Begin < Line.Line.Begin;
           ++Next)
        if (Open && File.bodiesNeededFor(**Next).End != 0)
          WithChecks.insert(*Open);
      std::optional<size_t> Previous;
      if (Open && (Line.Keyword.starts_with("el") || Line.Keyword == "endif"))
        Previous = std::exchange(Open, Arms[*Open].Outer);
      if (!Line.Keyword.starts_with("el") && !Line.Keyword.starts_with("if"))
        continue;
      Arms.push_back({parseTerm(Source, {Line.Line.Begin + 2, Line.Line.End}),
                      Line.Keyword.ends_with("ndef"), Open, Previous});
      Open = Arms.size() - 1;
    }
  }

  std::vector<std::string> choose() {
    const Macros Given = Defined;
    for (const size_t Wanted : WithChecks) {
      if (mayBeCompiled(Wanted, Defined))
        continue;
      Macros Trial = Defined;
      for (std::optional<size_t> At = Wanted; At; At = Arms[*At].Outer)
        if (!Arms[*At].IsNegated)
          satisfy(Arms[*At].Condition, Trial);
      if (llvm::all_of(WithChecks, [&](size_t Each) {
            return mayBeCompiled(Each, Trial) ||
                   (Each != Wanted && !mayBeCompiled(Each, Defined));
          }))
        Defined = std::move(Trial);
    }
    std::vector<std::string> Added;
    for (const std::string &Name : llvm::make_first_range(Defined))
      if (Given.count(Name) == 0)
        Added.push_back(Name);
    return Added;
  }

private:
  /// The X of `defined(X)` or `X`, if it is a macro of Paddle's builds.
  StringRef macroTestedBy(const Term &Test) const {
    const Span Range = Test.Range;
    const StringRef Name =
        Source.spelling(Range.last() - Source.is(Range.last(), tok::r_paren));
    return Test.is(Term::Form::Leaf) && !Range.empty() &&
                   (Range.size() == 1 || Source.is(Range.Begin, "defined")) &&
                   (Name.starts_with("PADDLE_WITH_") ||
                    Name.starts_with("CINN_WITH_"))
               ? Name
               : "";
  }

  /// Nothing if that depends on anything else, such as a version.
  std::optional<bool> evaluate(const Term &Written, const Macros &With) const {
    const Term &Test = Written.withoutParentheses();
    if (const StringRef Name = macroTestedBy(Test); !Name.empty()) {
      const auto Found = With.find(Name);
      return Found != With.end() && Found->second;
    }
    if (!Test.isLogical() || Test.is(Term::Form::Comparison))
      return std::nullopt;
    const std::optional<bool> Left = evaluate(Test.Parts.front(), With);
    if (Test.is(Term::Form::Not))
      return Left ? std::optional(!*Left) : std::nullopt;
    const std::optional<bool> Right = evaluate(Test.Parts.back(), With);
    const bool Decides = Test.is(Term::Form::Or);
    if (Left == Decides || Right == Decides)
      return Decides;
    return Left && Right ? Left : std::nullopt;
  }

  bool mayBeCompiled(size_t Index, const Macros &With) const {
    const Arm &Own = Arms[Index];
    for (std::optional<size_t> At = Own.Previous; At; At = Arms[*At].Previous)
      if (evaluate(Arms[*At].Condition, With) == !Arms[*At].IsNegated)
        return false;
    return evaluate(Own.Condition, With) != Own.IsNegated &&
           (!Own.Outer || mayBeCompiled(*Own.Outer, With));
  }

  /// Defines what \p Written needs, and for `||` what its first side needs.
  void satisfy(const Term &Written, Macros &With) const {
    const Term &Test = Written.withoutParentheses();
    if (evaluate(Test, With) != false)
      return;
    if (const StringRef Name = macroTestedBy(Test); !Name.empty()) {
      // No build has both.
      if (Name != "PADDLE_WITH_HIP" || With.count("PADDLE_WITH_CUDA") == 0)
        With.emplace(Name, true);
    } else if (!Test.is(Term::Form::Not)) {
      satisfy(Test.Parts.front(), With);
      if (evaluate(Test, With) == false)
        satisfy(Test.Parts.back(), With);
    }
  }

  const Tokens &Source;
  Macros Defined;
  std::vector<Arm> Arms;
  /// The arms that directly hold a call with a use for facts.
  std::set<size_t> WithChecks;
};
} // namespace

std::vector<std::string> macrosForMoreChecks(const WrittenFile &File,
                                             Macros Given) {
  if (!File.Source.text().contains("_WITH_"))
    return {};
  return BuildChooser(File, std::move(Given)).choose();
}

} // namespace paddle_tidy
