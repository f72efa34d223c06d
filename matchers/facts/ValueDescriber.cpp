#include "matchers/facts/ValueDescriber.h"

#include "matchers/ast/Expansions.h"
#include "matchers/ast/Observers.h"
#include "matchers/ast/OwnIncludes.h"
#include "matchers/calls/ComparedValues.h"
#include "matchers/facts/SlotAccess.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Lex/Lexer.h"
#include "clang/Lex/Preprocessor.h"

using namespace clang;

namespace paddle_tidy {

static StringRef calleeName(const Expr &Value) {
  const auto *Access = dyn_cast<CallExpr>(&Value);
  const FunctionDecl *Callee = Access ? Access->getDirectCallee() : nullptr;
  return Callee && Callee->getIdentifier() ? Callee->getName() : "";
}

/// Made of parameters, initialized locals and the sizes of those: no pointer is
/// followed, and nothing is indexed or divided.
static bool isHarmless(const Expr &Written) {
  const Expr &Value = withoutCopies(Written);
  if (const auto *Use = dyn_cast<DeclRefExpr>(&Value)) {
    const auto *Variable = dyn_cast<VarDecl>(Use->getDecl());
    // The skipped test may be what makes a reference valid.
    return Variable &&
           (isa<ParmVarDecl>(Variable) ||
            (Variable->hasInit() && !Variable->getType()->isReferenceType()));
  }
  if (const auto *Cast = dyn_cast<CastExpr>(&Value))
    return Cast->getType()->isArithmeticType() &&
           isHarmless(*Cast->getSubExpr());
  const auto *Access = dyn_cast<CXXMemberCallExpr>(&Value);
  if (!Access || calleeName(Value) != "size" || Access->getNumArgs() != 0)
    return false;
  const CXXRecordDecl *Class = Access->getRecordDecl();
  const Expr &Object = *Access->getImplicitObjectArgument();
  return (Class->isInStdNamespace() || Class->getName() == "DDim") &&
         !Object.getType()->isPointerType() && isHarmless(Object);
}

static bool declaresDataTypeNames(ASTContext &Context) {
  const DeclContext *In = Context.getTranslationUnitDecl();
  for (const StringRef Name : {"paddle", "framework"})
    In = In ? In->lookup(&Context.Idents.get(Name)).find_first<NamespaceDecl>()
            : nullptr;
  return In && In->lookup(&Context.Idents.get("DataTypeToString"))
                   .find_first<FunctionDecl>();
}

/// protoc's function for the names of an enum, which takes any value.
static std::string protoNamesOf(const EnumDecl &Enum, ASTContext &Context) {
  const std::string Suffix = "_Name";
  const bool IsDeclared =
      Context.getSourceManager()
          .getFilename(Enum.getLocation())
          .ends_with(".pb.h") &&
      !Enum.getDeclContext()
           ->lookup(&Context.Idents.get(Enum.getNameAsString() + Suffix))
           .empty();
  return IsDeclared ? "::" + Enum.getQualifiedNameAsString() + Suffix : "";
}

namespace {

/// Finds the values that explain one operand.
class RelatedValueFinder {
public:
  RelatedValueFinder(const Site &Check, LocalChanges &Locals,
                     ValueTracer &Tracer, ASTContext &Context,
                     VariesByBuild Varies)
      : Check(Check), Locals(Locals), Tracer(Tracer), Context(Context),
        Varies(Varies) {}

  /// \p Value on one line; nothing if a macro spells a part of it.
  std::string codeOf(const Expr &Value) const {
    const std::string Text =
        Lexer::getSourceText(
            CharSourceRange::getTokenRange(Value.getSourceRange()),
            Context.getSourceManager(), Context.getLangOpts())
            .str();
    const Tokens Code(Text);
    return Code.oneLine({0, Code.size()});
  }

  RelatedValue shapeOf(const TracedValue &Found) const {
    if (!Found.Measured)
      return {};
    const Expr &Object = *Found.Measured;
    RelatedValue Shape = relatedValue(Object, Found.MeasuredEarlier);
    if (Shape.Code.empty() || (Found.MeasuredEarlier && Found.Index))
      return {};
    if (isTensor(Object.getType())) {
      // `x->numel()` on an optional names the optional, not the pointer.
      if (!isa<DeclRefExpr, MemberExpr, CXXMemberCallExpr>(Object) &&
          !isSubscript(Object))
        return {};
      Shape = {Shape.Code +
                   (Object.getType()->isPointerType() ? "->dims()" : ".dims()"),
               "", kindOfShapeIn(Object), false};
    }
    if (!Found.Owner.empty() && !Found.OwnerIsIndexed)
      Shape.Name = "the shape of " + Found.Owner;
    return Shape.Kind == ValueKind::Shape ? Shape : RelatedValue();
  }

  RelatedValue detailOf(const Expr &Value) const {
    const Expr *Initializer = Tracer.initializerOf(Value);
    const Expr &Source = withoutCopies(Initializer ? *Initializer : Value);
    const StringRef Name = calleeName(Source);
    const bool AsksForPlace =
        Name.starts_with("is_") && Name.ends_with("_place");
    const bool FindsVariable = Name.starts_with("Find") && Name.contains("Var");
    // A place prints by name, and its type does not.
    if (const auto *Method = dyn_cast<CXXMemberCallExpr>(&Source);
        Method && Name == "GetType" && !Initializer) {
      RelatedValue Place = relatedValue(
          *Method->getImplicitObjectArgument()->IgnoreUnlessSpelledInSource(),
          false);
      Place.Name = "the place";
      return Place.Kind == ValueKind::Named ? Place : RelatedValue();
    }
    if (const auto *Method = dyn_cast<CXXMemberCallExpr>(&Source);
        Method && isDeviceQuery(Name) && !Initializer)
      return placeOf(*Method);
    const auto *Access = dyn_cast<CallExpr>(&Source);
    if (!Access || Access->getNumArgs() != 1 ||
        !(AsksForPlace || FindsVariable ||
          llvm::is_contained(
              {"find", "count", "contains", "Has", "HasVar", "HasAttr"}, Name)))
      return {};
    const Expr &Argument = *Access->getArg(0)->IgnoreUnlessSpelledInSource();
    const TracedValue Found = Tracer.follow(Argument);
    // What a local reference names may have changed or gone since.
    const auto *Use = dyn_cast<DeclRefExpr>(&Argument);
    const bool IsOwnCopy =
        Use && (isa<ParmVarDecl>(Use->getDecl()) ||
                !Use->getDecl()->getType()->isReferenceType());
    if (Initializer && !IsOwnCopy &&
        Found.What != TracedValue::Kind::VariableName)
      return {};
    RelatedValue Detail = relatedValue(Argument, Initializer != nullptr);
    if (!Found.Name.empty() && !Found.Index)
      Detail.Name = Found.Name;
    else if (AsksForPlace)
      Detail.Name = "the place";
    else if (FindsVariable)
      Detail.Name = "the variable's name";
    else
      std::tie(Detail.Name, Detail.IsKey) = std::pair("the key", true);
    return Detail;
  }

  /// The innermost object with a name of its own that \p Value reads from.
  RelatedValue holderOf(const Expr &Value) const {
    const Expr *Part = Value.IgnoreUnlessSpelledInSource();
    if (isSubscript(*Part))
      return holderOf(*cast<CallExpr>(Part)->getArg(0));
    if (const auto *Method = dyn_cast<CXXMemberCallExpr>(Part))
      Part = Method->getCallee();
    const auto *Member = dyn_cast<MemberExpr>(Part);
    if (!Member || Member->isImplicitAccess())
      return {};
    const Expr *Object = Member->getBase()->IgnoreImpCasts();
    const QualType Type = Object->getType();
    if (const auto *Arrow = dyn_cast<CXXOperatorCallExpr>(Object);
        Arrow && Arrow->getOperator() == OO_Arrow)
      Object = Arrow->getArg(0)->IgnoreImpCasts();
    const auto [Noun, Getter] =
        namerOf(Member->isArrow() ? Type->getPointeeCXXRecordDecl()
                                  : Type->getAsCXXRecordDecl());
    const std::string Code =
        Getter.empty() ||
                !isa<DeclRefExpr, MemberExpr, CXXMemberCallExpr>(Object)
            ? ""
            : relatedValue(*Object, false).Code;
    if (Code.empty())
      return holderOf(*Object);
    // The check may be about that very name.
    if (Member->getMemberDecl()->getNameAsString() == Getter)
      return {};
    return {Code + (Member->isArrow() ? "->" : ".") + Getter.str() + "()",
            Noun.str(), ValueKind::String};
  }

private:
  /// The place of the tensor, which \p Query has just read.
  RelatedValue placeOf(const CXXMemberCallExpr &Query) const {
    const auto *Member = dyn_cast<MemberExpr>(Query.getCallee());
    const auto *Getter = Query.getRecordDecl()
                             ->lookup(&Context.Idents.get("place"))
                             .find_first<CXXMethodDecl>();
    if (!Member || Member->isImplicitAccess() || !Getter ||
        !isKnownObserver(*Getter) || !factsOf(Query, Context, Varies).Pure)
      return {};
    const std::string Call = codeOf(Query);
    const StringRef Object = StringRef(Call).rsplit("is_").first;
    if (!Object.ends_with(".") && !Object.ends_with("->"))
      return {};
    return {Object.str() + "place()",
            Object.find_first_of("\"%\\") == StringRef::npos
                ? "the place of " + Object.rtrim(".->").str()
                : "the place",
            kindOfType(Getter->getReturnType().getNonReferenceType(), Context)};
  }

  /// What an object of \p Class is called, and the observer that gives its
  /// name.
  std::pair<StringRef, StringRef> namerOf(const CXXRecordDecl *Class) const {
    static constexpr std::array<StringRef, 3> Named[] = {
        {"Node", "node", "Name"},
        {"VarDesc", "variable", "Name"},
        {"OpDesc", "operator", "Type"},
        {"OperatorBase", "operator", "Type"}};
    for (const auto &[Name, Noun, Getter] : Named) {
      const auto *Method =
          Class && Class->hasDefinition() && Class->getName() == Name
              ? Class->lookup(&Context.Idents.get(Getter))
                    .find_first<CXXMethodDecl>()
              : nullptr;
      if (Method && isKnownObserver(*Method) &&
          kindOfType(Method->getReturnType().getNonReferenceType(), Context) ==
              ValueKind::String)
        return {Noun, Getter};
    }
    return {};
  }

  static bool isSubscript(const Expr &Value) {
    const auto *Operator = dyn_cast<CXXOperatorCallExpr>(&Value);
    return Operator && Operator->getOperator() == OO_Subscript;
  }

  /// What `dims()` gives for \p Tensor.
  ValueKind kindOfShapeIn(const Expr &Tensor) const {
    const QualType Type = Tensor.getType();
    const CXXRecordDecl *Class =
        (Type->isPointerType() ? Type->getPointeeType() : Type)
            ->getAsCXXRecordDecl();
    while (Class && Class->hasDefinition()) {
      if (const auto *Dims = Class->lookup(&Context.Idents.get("dims"))
                                 .find_first<CXXMethodDecl>())
        return Dims->isConst()
                   ? kindOfType(Dims->getReturnType().getNonReferenceType(),
                                Context)
                   : ValueKind::Unknown;
      Class = Class->getNumBases() == 0
                  ? nullptr
                  : Class->bases_begin()->getType()->getAsCXXRecordDecl();
    }
    return ValueKind::Unknown;
  }

  /// Whether code from an initializer means the same at the check.
  bool carriesOver(const Stmt &Part) const {
    if (isa<CXXThisExpr>(Part))
      return !Locals.isInLambda(Check, 0);
    const auto *Use = dyn_cast<DeclRefExpr>(&Part);
    const auto *Variable = Use ? dyn_cast<VarDecl>(Use->getDecl()) : nullptr;
    if (Variable && !(Locals.isUnchanged(*Variable, Check) &&
                      Locals.isVisible(*Variable, Check)))
      return false;
    return llvm::all_of(Part.children(), [&](const Stmt *Inner) {
      return Inner && carriesOver(*Inner);
    });
  }

  /// A local's own value lasts. What it points to may be gone by the time of
  /// the check.
  bool isStillThere(const Expr &Value) const {
    const std::optional<unsigned> End =
        offsetInFile(Value.getEndLoc(), Locals.parse());
    const auto *Use = dyn_cast<DeclRefExpr>(&Value);
    const bool IsOwnValue = Use &&
                            !Use->getDecl()->getType()->isReferenceType() &&
                            !Use->getType()->isPointerType();
    return End && !Locals.followsPragma(*End, Check) &&
           (IsOwnValue || Locals.isQuietSince(*End, Check));
  }

  RelatedValue relatedValue(const Expr &Value, bool IsEarlier) const {
    const ValueFacts Facts = factsOf(Value, Context, Varies);
    if (!Facts.Pure || Facts.Constant ||
        (IsEarlier && !(carriesOver(Value) && isStillThere(Value))) ||
        Value.isImplicitCXXThis())
      return {};
    return {codeOf(Value), "", Facts.Kind, isHarmless(Value)};
  }

  const Site &Check;
  LocalChanges &Locals;
  ValueTracer &Tracer;
  ASTContext &Context;
  VariesByBuild Varies;
};

} // namespace

/// Whether each build of \p Check compiles a `dims()[i]`, `dims().size()` or
/// variable of that type, with no more headers than it has itself.
static bool looksIntoDims(const WrittenFile &File, const Site &Check) {
  const Tokens &Source = File.Source;
  unsigned End = Check.Range.End;
  while (End < Source.size() && !Source.is(End, "include"))
    ++End;
  return Source.anyOf({0, End}, [&](unsigned I) {
    const bool IsUse = Source.is(I, "dims")
                           ? Source.is(I + 1, tok::l_paren) &&
                                 (Source.is(I + 3, tok::l_square) ||
                                  Source.is(I + 3, tok::period))
                           : Source.is(I, "DDim") && Source.isName(I + 1);
    return IsUse && !File.Preprocessing.lineAt(I) &&
           File.isBuiltWith(I, Check.Range.Begin);
  });
}

static bool holdsConstant(const Expr &Value, ValueTracer &Tracer,
                          ASTContext &Context, VariesByBuild Varies) {
  // The limit also ends `int n = n;`.
  constexpr unsigned MostCopies = 8;
  const Expr *Source = &Value;
  for (unsigned Copies = 0; Copies < MostCopies; ++Copies) {
    Source = Tracer.initializerOf(*Source->IgnoreParenCasts());
    if (!Source || Source->containsErrors())
      return false;
    Source = Source->IgnoreUnlessSpelledInSource();
    if (const auto *Braces = dyn_cast<InitListExpr>(Source);
        Braces && Braces->getNumInits() == 1)
      Source = Braces->getInit(0)->IgnoreUnlessSpelledInSource();
    // A template's `T local(a, b)` has an initializer with no type.
    if (Source->getType().isNull() || Source->isTypeDependent())
      return false;
    if (factsOf(*Source, Context, Varies).Constant)
      return true;
  }
  return false;
}

void ValueDescriber::add(ValueFacts &Facts, const Expr &Value,
                         const Site &Check, VariesByBuild Varies) {
  if (Facts.Kind == ValueKind::Unknown || Facts.Constant || Check.InDefine)
    return;
  Facts.Harmless = isHarmless(Value);
  ValueTracer Tracer(File, Check, Locals);
  const RelatedValueFinder Beside(Check, Locals, Tracer, Parsed.Context,
                                  Varies);
  ValueDescription &Described = Facts.Described;
  Described.HoldsConstant =
      holdsConstant(Value, Tracer, Parsed.Context, Varies);
  Described.Detail = Beside.detailOf(Value);
  Described.Holder = Beside.holderOf(Value);
  if (const auto *Test = dyn_cast<CXXMemberCallExpr>(&Value);
      Test && (calleeName(Value) == "empty" || calleeName(Value) == "IsType")) {
    const TracedValue Object =
        Tracer.follow(*Test->getImplicitObjectArgument());
    Described.Name = Object.Index ? "" : Object.Name;
    return;
  }
  const TracedValue Found = Tracer.follow(Value);
  Described.Shape = Beside.shapeOf(Found);
  // In Paddle 2.6, `shape()` works where DDim is only declared.
  if (Found.Measured && isTensor(Found.Measured->getType()) &&
      Parsed.Macros.isMacroDefined("PADDLE_TIDY_STANDS_IN") &&
      !looksIntoDims(File, Check))
    Described.Shape = {};
  Described.IsCount = llvm::is_contained({TracedValue::Kind::Rank,
                                          TracedValue::Kind::VariableCount,
                                          TracedValue::Kind::Count},
                                         Found.What);
  Described.IsTotal = Found.What == TracedValue::Kind::ElementCount;
  Described.Index = Found.Index ? Beside.codeOf(*Found.Index) : "";
  if (!Found.Index || !Described.Index.empty())
    Described.Name = Found.Name;
  Described.WasSigned = Found.SignedBits != 0 && !Described.Name.empty();
  if (Described.WasSigned)
    Described.Converter =
        Found.SignedBits == 32 ? "static_cast<int>" : "static_cast<int64_t>";
  if (Facts.Kind == ValueKind::Enum)
    if (std::string Names = protoNamesOf(
            *cast<EnumDecl>(Value.getType()->getAsTagDecl()), Parsed.Context);
        !Names.empty())
      Described.Converter = std::move(Names);
  // The helper throws for any enumerator that is not a tensor's data type.
  if (Found.What == TracedValue::Kind::DataType &&
      Facts.Kind == ValueKind::Enum && Check.RunsOn == Processor::Host) {
    if (!NamesDataTypes)
      NamesDataTypes = declaresDataTypeNames(Parsed.Context) &&
                       seesOnlyOwnIncludes(File, Parsed);
    const bool InPaddle =
        !Check.ScopePath.empty() && Check.ScopePath.front() == "paddle";
    if (*NamesDataTypes)
      Described.Converter = InPaddle ? "framework::DataTypeToString"
                                     : "::paddle::framework::DataTypeToString";
  }
}

} // namespace paddle_tidy
