#include "checks/Registry.h"
#include "checks/engine/CodeCheck.h"
#include "checks/engine/MissingGuards.h"
#include "matchers/ast/PaddleMatchers.h"
#include "matchers/calls/Condition.h"
#include "matchers/syntax/FileKinds.h"
#include "rewriters/Guard.h"
#include <fmt/format.h>

namespace paddle_tidy {

using namespace ast;

static constexpr unsigned LongestHelper = 250;

/// What follows each `/` or `%` in \p Body, if it has a variable.
static std::vector<Span> divisorsIn(const Tokens &Source, Span Body) {
  std::vector<Span> Found;
  for (unsigned I = Body.Begin; I < Body.End; ++I) {
    if (!llvm::is_contained(
            {tok::slash, tok::percent, tok::slashequal, tok::percentequal},
            Source[I].Kind))
      continue;
    unsigned End = I + 1;
    do
      End = Source.skip(End, Body.End);
    while (End < Body.End && (Source.isName(End) ||
                              llvm::is_contained({"(", "[", ".", "->", "::"},
                                                 Source.spelling(End)) ||
                              Source.is(End - 1, "static_cast")));
    if (Source.anyOf({I + 1, End},
                     [&](unsigned J) { return isVariableAt(Source, J); }))
      Found.push_back({I + 1, End});
  }
  return Found;
}

/// Whether \p Function has a parameter \p Name of the usual template type.
static bool takesAnyType(const Tokens &Source, const Scope &Function,
                         StringRef Name) {
  return Source.anyOf(Function.Head, [&](unsigned I) {
    return Source.is(I, Name) &&
           Source.is(I - 1 - Source.is(I - 1, tok::amp), "T");
  });
}

static bool comesFromDimension(const Derivation &Value) {
  return llvm::any_of(std::array{"dims", "numel", "shape"},
                      [&](const char *Word) { return Value.hasName(Word); });
}

/// A small function on the host that divides by its own parameter.
static bool isDividingHelper(const WrittenFile &File, const Scope &Function) {
  const Tokens &Source = File.Source;
  const Span Body = bodyOf(Source, Function);
  return Function.What == Scope::Kind::Function &&
         Body.size() < LongestHelper && !mayBeOperatorEntry(File, Function) &&
         !Function.Device &&
         llvm::any_of(
             divisorsIn(Source, Body),
             [&](Span Divisor) {
               return Divisor.size() == 1 &&
                      takesNumber(Source, Function,
                                  Source.spelling(Divisor.Begin));
             });
}

static bool callsFunction(const WrittenFile &File, const Scope &Caller,
                          const Scope &Callee) {
  const StringRef Name = functionName(File.Source, Callee);
  return Caller.What == Scope::Kind::Function &&
         mayBeOperatorEntry(File, Caller) &&
         File.Source.anyOf(bodyOf(File.Source, Caller),
                           [&](unsigned I) { return File.Source.is(I, Name); });
}

/// Operators in other files hand their strides to such a helper.
static bool computesOutputSize(const WrittenFile &File, const Scope &Helper) {
  return isHeader(File.Path) &&
         functionName(File.Source, Helper).ends_with("OutputSize");
}

namespace {
class UncheckedDivisorCheck : public CodeCheck {
public:
  UncheckedDivisorCheck(StringRef Name, clang::tidy::ClangTidyContext *Context)
      : CodeCheck(Name, Context), Dimensions(readFlag("Dimensions")) {}

  Level highest() const override { return Level::Warning; }

  void storeOptions(clang::tidy::ClangTidyOptions::OptionMap &Map) override {
    CodeCheck::storeOptions(Map);
    Options.store(Map, "Dimensions", Dimensions ? "true" : "false");
  }

  bool mayConcern(StringRef Text) const override {
    return holdsAny(Text, {" / ", " % ", "/=", "%="}) &&
           holdsAny(Text, {"Tensor", "Context", "OutputSize"});
  }

  bool isWorthParsing(const WrittenFile &File,
                      const Scope &Function) const override {
    const Tokens &Source = File.Source;
    const auto &Scopes = File.Nesting.scopes();
    const std::vector<Span> Divisors =
        divisorsIn(Source, bodyOf(Source, Function));
    if (!File.OnceNonZero.empty() && !Divisors.empty())
      return true;
    if (isDividingHelper(File, Function))
      return computesOutputSize(File, Function) ||
             llvm::any_of(Scopes, [&](const Scope &Caller) {
               return callsFunction(File, Caller, Function);
             });
    const auto MayBeUsers = [&](Span Divisor) {
      const Derivation Value(File, Divisor);
      if (comesFromDimension(Value))
        return Dimensions;
      return Value.hasName("attr") || Value.hasName("attrs") ||
             llvm::any_of(Value.Roots, [&](StringRef Root) {
               return takesNumber(Source, Function, Root);
             });
    };
    return mayBeOperatorEntry(File, Function) &&
           (llvm::any_of(Divisors, MayBeUsers) ||
            llvm::any_of(Scopes, [&](const Scope &Helper) {
              return Helper.Head.End < Function.Head.Begin &&
                     isDividingHelper(File, Helper) &&
                     callsFunction(File, Function, Helper);
            }));
  }

  void registerMatchers(MatchFinder *Finder) override {
    Finder->addMatcher(divisionBy(expr().bind("divisor")), this);
    // A template may divide whole numbers.
    const auto MayBeInteger = anyOf(hasType(isInteger()), isTypeDependent());
    Finder->addMatcher(
        binaryOperation(hasAnyOperatorName("/", "%", "/=", "%="),
                        expr(isTypeDependent()), hasLHS(expr(MayBeInteger)),
                        hasRHS(expr(MayBeInteger).bind("divisor")))
            .bind("generic"),
        this);
    Finder->addMatcher(binaryOperation(hasAnyOperatorName("/", "%", "/=", "%="),
                                       hasRHS(expr().bind("any"))),
                       this);
  }

  void check(const MatchFinder::MatchResult &Result) override {
    if (const auto *Divisor = Result.Nodes.getNodeAs<Expr>("any"))
      return static_cast<void>(Parsed.insert(code().spanOf(*Divisor).Begin));

    checkFactor(*Result.Nodes.getNodeAs<Expr>("divisor"),
                Result.Nodes.getNodeAs<Expr>("generic") != nullptr);
  }

  /// A removed check says enough where the parse lacks the division, as in
  /// another build's code.
  std::vector<std::pair<Span, Fault>>
  judgeText(const WrittenFile &File, const Scope &Function) override {
    const Tokens &Source = File.Source;
    llvm::StringSet<> Seen;
    std::vector<std::pair<Span, Fault>> Found;
    for (const Span Divisor : divisorsIn(Source, bodyOf(Source, Function))) {
      const std::string Text = Source.oneLine(Divisor);
      const auto MayExcludeZero = [&](Span Condition) {
        const StringRef Macro = Source.spelling(Condition.Begin - 2);
        const bool IsUpperBound =
            Source.is(Condition.Begin, Text) &&
            (Macro.ends_with("_LE") || Macro.ends_with("_LT"));
        return !IsUpperBound && Source.anyOf(Condition, [&](unsigned I) {
          return Source.is(I, Text);
        });
      };
      if (llvm::is_contained(File.OnceNonZero, Text) &&
          Seen.insert(Text).second && !Parsed.contains(Divisor.Begin) &&
          (takesNumber(Source, Function, Text) ||
           takesAnyType(Source, Function, Text)) &&
          !hasConditionBefore(File, Divisor.Begin, MayExcludeZero))
        Found.emplace_back(
            Divisor,
            Fault{Level::Warning, describe(Text, ""), Divisor.Begin,
                  Fix::withheld("this code was not parsed; put the check back"),
                  "", /*RestsOnChange=*/true});
    }
    Parsed.clear();
    return Found;
  }

private:
  /// With no \p Origin, a removed check is what tells that it can be zero.
  static std::string describe(const std::string &Divisor, StringRef Origin) {
    return fmt::format(
        "the divisor '{}' {}: the process would die of a floating-point "
        "exception",
        Divisor,
        Origin.empty()
            ? "had a check that excluded 0, which this change removes"
            : "comes from " + Origin.split("[%").first.str() +
                  ", and nothing excludes 0");
  }

  void checkFactor(const Expr &Written, bool IsGeneric) {
    const Expr &Value = *Written.IgnoreParenCasts();
    if (const auto *Product = dyn_cast<BinaryOperator>(&Value)) {
      if (Product->getOpcode() == BO_Mul) {
        checkFactor(*Product->getLHS(), IsGeneric);
        checkFactor(*Product->getRHS(), IsGeneric);
      }
      return;
    }
    const WrittenFile &File = code().File;
    const Expression *Place =
        constantOf(&Value, code().Parsed.Context) ||
                !(IsGeneric || Value.getType()->isIntegerType())
            ? nullptr
            : code().locate(Value, Value);
    if (!Place || isInMessage(File, Place->Range.Begin))
      return;
    const std::string Text = code().codeOf(Value);
    const std::string Origin =
        IsGeneric ? ""
        : isDividingHelper(File, *File.Nesting.function(Place->Range.Begin))
            ? originInCaller(Value)
            : originOf(Value, *Place);
    const bool HadGuard = hadGuard(Value, *Place);
    if ((Origin.empty() && !HadGuard) ||
        mayBeGuarded(code().Known, Value, *Place, HadGuard) ||
        isCheckedLate(Value, *Place) || !isFirstFor(Text))
      return;
    const StringRef Label = Origin.empty() ? Text : Origin;
    const std::string Name = Label.find_first_of("%\"\\") == StringRef::npos
                                 ? Label.str()
                                 : "the divisor";
    const std::string Guard = guardStatement(
        File, *Place, Text, Macro::NotEqual, "0",
        fmt::format(
            "Cannot divide by {}, which must not be 0, but received %s.", Name),
        {Text});
    report(*Place, {Level::Warning, describe(Text, Origin), Place->Range.Begin,
                    guardSubject(File, *Place, Guard, "it adds a check"), "",
                    /*RestsOnChange=*/Origin.empty()});
  }

  /// Its author has thought that it can be zero, wherever it comes from.
  bool hadGuard(const Expr &Value, const Site &Place) const {
    const auto WasChecked = [&](const Expr *Candidate) {
      return Candidate &&
             llvm::is_contained(code().File.OnceNonZero,
                                code().codeOf(*Candidate->IgnoreParenCasts()));
    };
    const auto *Local =
        dyn_cast_if_present<VarDecl>(Value.getReferencedDeclOfCallee());
    if (!WasChecked(&Value) && !(Local && WasChecked(Local->getInit())))
      return false;
    const TracedValue Traced = code().trace(Value, Place);
    return Traced.What != TracedValue::Kind::Attribute ||
           !isTestedByInferMeta(code().File, Place, slotOf(Traced));
  }

  /// The input or attribute that \p Value comes from, unless it is tested
  /// before the operator runs.
  std::string originOf(const Expr &Value, const Site &Place) const {
    const TracedValue Traced = code().trace(Value, Place);
    if (Traced.What == TracedValue::Kind::Attribute)
      return mayBeTestedEarlier(code().File, Place, slotOf(Traced)) ? ""
             : Traced.Index || StringRef(Traced.Name).contains('%')
                 ? StringRef(Traced.Name).split('[').first.str()
                 : Traced.Name;
    const Derivation From(code().File, Place.Range);
    const auto HandlesEmpty = [&](Span Condition) {
      const Derivation Tested(code().File, Condition);
      return Tested.hasName("numel") &&
             code().File.Source.anyOf(Condition, [&](unsigned I) {
               return code().File.Source.is(I, "0") ||
                      code().File.Source.is(I, "!");
             });
    };
    if (!Dimensions || !comesFromDimension(From) ||
        Traced.What == TracedValue::Kind::Rank ||
        hasConditionBefore(code().File, Place.Range.Begin, HandlesEmpty))
      return "";
    return Traced.Name.empty() || Traced.Index ? "a tensor's shape"
                                               : Traced.Name;
  }

  /// The same for a parameter of a helper, by the first call with no guard.
  std::string originInCaller(const Expr &Value) const {
    const auto *Parameter =
        dyn_cast_if_present<ParmVarDecl>(Value.getReferencedDeclOfCallee());
    const WrittenFile &File = code().File;
    if (!Parameter)
      return "";
    const Scope &Helper = *File.Nesting.function(code().spanOf(Value).Begin);
    const StringRef Name = functionName(File.Source, Helper);
    for (const Scope &Text : File.Nesting.scopes()) {
      const FunctionDecl *Caller =
          callsFunction(File, Text, Helper) ? code().functionOf(Text) : nullptr;
      if (!Caller || !Caller->getBody())
        continue;
      Guards Known = code().knownIn(*Caller);
      for (const BoundNodes &Found :
           match(findAll(callExpr(callsAnyOf(Name)).bind("call")),
                 *Caller->getBody(), code().Parsed.Context)) {
        const WrittenCall Site(*Found.getNodeAs<Expr>("call"));
        if (Parameter->getFunctionScopeIndex() >= Site.Arguments.size())
          continue;
        const Expr &Argument =
            *Site.Arguments[Parameter->getFunctionScopeIndex()];
        if (const Expression *Place = code().locate(Argument, Argument))
          if (std::string Origin = originOf(Argument, *Place);
              !Origin.empty() && !mayBeGuarded(Known, Argument, *Place))
            return Origin;
      }
    }
    return computesOutputSize(File, Helper)
               ? "the operator's " + Parameter->getNameAsString()
               : "";
  }

  /// \p HadGuard: the other checks stood beside one against zero, so they do
  /// not do its work.
  bool mayBeGuarded(Guards &Known, const Expr &Value, const Site &Place,
                    bool HadGuard = false) const {
    const Tokens &Source = code().File.Source;
    // The 1 that a product starts from says nothing of its end.
    const bool IsProduct =
        Place.Range.size() == 1 &&
        Source.anyOf({functionAround(code().File, Place.Range.Begin).Begin,
                      Place.Range.Begin},
                     [&](unsigned I) {
                       return Source.is(I + 1, tok::starequal) &&
                              Source.is(I, Source.spelling(Place.Range.Begin));
                     });
    const auto MayExcludeZero = [&](const Guard &Test, const Expr &Subject) {
      // That a sum has some value says nothing of one term.
      if (const auto *Sum = dyn_cast<BinaryOperator>(Test.Value);
          !Known.isSame(*Test.Value, Subject))
        return Known.findIn(*Test.Value, Subject) &&
               (!Sum || !Sum->isAdditiveOp() || Test.Relation != Macro::Equal);
      const bool IsKnownBound =
          !Test.Bound || constantOf(Test.Bound, code().Parsed.Context);
      // An assignment is offered as a guard too.
      if (Test.Value == &Subject)
        return !IsProduct && !HadGuard && IsKnownBound &&
               Known.excludesZero(Test);
      return IsKnownBound ? Known.excludesZero(Test)
                          : Test.Relation < Macro::Less &&
                                (!HadGuard || Test.Relation >= Macro::Greater);
    };
    if (Known.isGuarded(Value, MayExcludeZero) != Answer::No)
      return true;
    // A loop may have tested each element of a list.
    const TracedValue Traced = code().trace(Value, Place);
    return Traced.What == TracedValue::Kind::Attribute &&
           StringRef(Traced.Owner).ends_with("]") &&
           hasConditionBefore(code().File, Place.Range.Begin,
                              [&](Span Condition) {
                                const Derivation Tested(code().File, Condition);
                                return !Tested.hasName("size") &&
                                       Tested.Roots.count(slotOf(Traced)) != 0;
                              });
  }

  /// That is for paddle-late-check to report.
  bool isCheckedLate(const Expr &Value, const Site &Place) const {
    Guards &Known = code().Known;
    return llvm::any_of(
        checksIn(code().File,
                 {Place.Range.End,
                  functionAround(code().File, Place.Range.Begin).End}),
        [&](const CheckCall *Check) {
          return code().File.Nesting.around(Check->Range.Begin) ==
                     code().File.Nesting.around(Place.Range.Begin) &&
                 Known.operandThatGuards(
                     *Check, Value,
                     [&](const Guard &Test, const Expr &Subject) {
                       return Known.isSame(*Test.Value, Subject) &&
                              Known.excludesZero(Test);
                     });
        });
  }

  const bool Dimensions;
  /// The first tokens of the function's divisors that the parse has.
  llvm::DenseSet<unsigned> Parsed;
};
} // namespace

DEFINE_CHECK_FACTORY(UncheckedDivisorCheck)

} // namespace paddle_tidy
