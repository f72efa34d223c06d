#include "matchers/ast/Observers.h"
#include "matchers/ast/PaddleMatchers.h"
#include "matchers/syntax/Names.h"

using namespace clang;

namespace paddle_tidy {

namespace {
/// Each of the classes has each of the methods, if at all, as an observer.
struct Family {
  llvm::StringLiteral Classes;
  llvm::StringLiteral Methods;
};
} // namespace

static constexpr llvm::StringLiteral Sequences =
    "vector array deque list basic_string basic_string_view initializer_list "
    "bitset span";
static constexpr llvm::StringLiteral Tables =
    "map multimap set multiset unordered_map unordered_multimap unordered_set "
    "unordered_multiset";
static constexpr llvm::StringLiteral Iterators =
    "__normal_iterator _Rb_tree_iterator _Rb_tree_const_iterator "
    "_Node_iterator _Node_const_iterator _Node_iterator_base _List_iterator "
    "_List_const_iterator _Deque_iterator __wrap_iter";

static constexpr Family OfLibrary[] = {
    {Sequences, "size length empty capacity at front back data c_str begin end "
                "rbegin rend cbegin cend find rfind compare substr operator[]"},
    // Not a map's subscript, which inserts.
    {Tables, "size empty begin end cbegin cend at find count contains"},
    {Iterators, "operator* operator->"},
    {"unique_ptr shared_ptr __shared_ptr __shared_ptr_access optional",
     "get value has_value operator* operator-> operator(bool)"},
    {"type_index type_info", "name hash_code operator== operator!="},
    {"queue stack", "size empty"}};

static constexpr llvm::StringLiteral PaddleSequences =
    "DDim Dim Array Vector CPUVector MixVector InlinedVector small_vector "
    "small_vector_base small_vector_template_common IntArrayBase ArrayRef";
/// Making, copying and comparing these does nothing else.
static constexpr llvm::StringLiteral PaddleValues =
    "Place CPUPlace GPUPlace GPUPinnedPlace XPUPlace float16 bfloat16";

static constexpr Family OfPaddle[] = {
    {PaddleSequences, "size empty at front back data begin end operator[] "
                      "operator== operator!= GetData FromTensor"},
    {"Tensor LoDTensor DenseTensor MetaTensor TensorBase SelectedRows "
     "SparseCooTensor SparseCsrTensor StringTensor TensorArray DistTensor "
     "DistMetaTensor",
     "dims numel type dtype layout place format lod strides meta offset shape "
     "size name initialized IsInitialized defined NumLevels NumElements "
     "memory_size capacity height rows value values indices nnz "
     "non_zero_elements non_zero_indices non_zero_crows non_zero_cols is_dense "
     "is_selected_rows local_dims dist_attr sparse_dim operator(bool) "
     "is_contiguous is_initialized is_dense_tensor is_cpu is_gpu is_xpu "
     "is_custom_device dim sizes stride scalar_type is_cuda"},
    {"ArrayAttribute", "size empty"},
    {"InferShapeContext ExecutionContext OperatorBase AttrReader",
     "Attr Attrs Get Input Inputs InputVar InputName InputNames InputSize "
     "MultiInput MultiInputVar Outputs OutputVar OutputName OutputNames "
     "OutputSize MultiOutputVar HasAttr HasInput HasInputs HasOutput "
     "HasOutputs GetInputDim GetInputsDim GetInputsVarType GetOutputsVarType "
     "GetLoDLevel GetPlace IsRuntime Type"},
    {"OpDesc VarDesc BlockDesc ProgramDesc",
     "Name Type Input Inputs InputArgumentNames Output Outputs "
     "OutputArgumentNames HasAttr HasVar GetShape GetType GetDataType "
     "GetLoDLevel Persistable OpSize Size ID Block"},
    {"Node", "Name"},
    {"Scope Variable", "FindVar FindLocalVar Get IsType IsInitialized Type"},
    {"Place DeviceContext",
     "GetType GetDeviceId GetPlace operator== operator!="},
    {"ScalarBase", "to dtype FromTensor"},
    {"optional",
     "get get_ptr is_initialized operator* operator-> operator(bool)"},
    {"Operation OpBase Block Region Value",
     "name num_operands num_results num_regions num_successors size args_size "
     "empty use_count"},
    {"OperatorBase", "Output"},
    {"ShapeOrDataDimExprs ShapeOrData", "shape data"},
    {"TensorDistAttr OperationDistAttribute ProcessMesh",
     "dims_mapping num_operands num_results process_mesh shape ndim size "
     "dim_size"}};

static constexpr llvm::StringLiteral PaddleFunctions =
    "product arity slice_ddim make_ddim vectorize flatten_to_1d flatten_to_2d "
    "contain_unknown_dim GradVarName SizeOfType SizeOf is_cpu_place "
    "is_gpu_place is_xpu_place is_cuda_pinned_place is_same_place";
static constexpr llvm::StringLiteral LibraryFunctions =
    "min max abs pow sqrt fabs ceil floor operator== operator!=";

static std::string listedName(const NamedDecl &Declared) {
  const auto *Conversion = dyn_cast<CXXConversionDecl>(&Declared);
  return Conversion && Conversion->getConversionType()->isBooleanType()
             ? "operator(bool)"
             : Declared.getNameAsString();
}

static bool isLibrarys(const Decl &Declared) {
  const DeclContext *In = Declared.getDeclContext()->getRedeclContext();
  while (!In->isTranslationUnit() &&
         !In->getParent()->getRedeclContext()->isTranslationUnit())
    In = In->getParent();
  const auto *Outermost = dyn_cast<NamespaceDecl>(In);
  return (In->isTranslationUnit() ||
          (Outermost && lists("std __gnu_cxx", Outermost->getName()))) &&
         Declared.getASTContext().getSourceManager().isInSystemHeader(
             Declared.getLocation());
}

static llvm::SmallVector<QualType> typeArgumentsOf(const CXXRecordDecl &Class) {
  llvm::SmallVector<QualType> Types;
  if (const auto *Instance = dyn_cast<ClassTemplateSpecializationDecl>(&Class))
    for (const TemplateArgument &Argument :
         Instance->getTemplateArgs().asArray())
      if (Argument.getKind() == TemplateArgument::Type)
        Types.push_back(Argument.getAsType());
  return Types;
}

/// An enum may have operators of its own, and a pointer to a function is
/// called.
static bool comparesPlainly(QualType Type) {
  Type = Type.getNonReferenceType();
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  return isPlainValue(Type) && !Type->isEnumeralType() &&
         !Type->isFunctionPointerType() &&
         (!Class || llvm::all_of(typeArgumentsOf(*Class), comparesPlainly));
}

bool isPlainValue(QualType Type) {
  Type = Type.getNonReferenceType();
  const CXXRecordDecl *Class = Type->getAsCXXRecordDecl();
  if (!Class)
    return !Type->isDependentType();
  const std::string Name = Class->getNameAsString();
  const bool IsKnown =
      ast::isPaddles(*Class)
          ? lists(PaddleSequences, Name) || lists(PaddleValues, Name)
          : isLibrarys(*Class) &&
                (lists(Sequences, Name) ||
                 lists("allocator char_traits less hash equal_to pair", Name));
  return IsKnown && llvm::all_of(typeArgumentsOf(*Class), isPlainValue);
}

static bool isObserverOfLibrary(const FunctionDecl &Function,
                                const std::string &Name) {
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  if (!Method)
    return lists(LibraryFunctions, Name) &&
           llvm::all_of(Function.parameters(), [](const ParmVarDecl *Input) {
             const TagDecl *Class =
                 Input->getType().getNonReferenceType()->getAsTagDecl();
             return comparesPlainly(Input->getType()) ||
                    (Class &&
                     (lists(Iterators, Class->getName()) ||
                      lists("unique_ptr shared_ptr", Class->getName())));
           });
  const StringRef Class = Method->getParent()->getName();
  // A search runs the key's hash and comparison. What it maps to is only handed
  // on.
  if (lists(Tables, Class) && Method->getNumParams() > 0)
    for (const auto &[Index, Type] :
         llvm::enumerate(typeArgumentsOf(*Method->getParent()))) {
      const TagDecl *Argument = Type->getAsTagDecl();
      const bool IsMapped = Index == 1 && Class.contains("map");
      const bool IsAllocator = Argument && Argument->getName() == "allocator";
      if (!comparesPlainly(Type) && !IsMapped && !IsAllocator)
        return false;
    }
  return llvm::any_of(OfLibrary, [&](const Family &Each) {
    return lists(Each.Classes, Class) && lists(Each.Methods, Name);
  });
}

static bool isPlainComparison(const FunctionDecl &Function) {
  return llvm::is_contained({OO_EqualEqual, OO_ExclaimEqual, OO_Less,
                             OO_LessEqual, OO_Greater, OO_GreaterEqual},
                            Function.getOverloadedOperator()) &&
         llvm::all_of(Function.parameters(), [](const ParmVarDecl *Input) {
           return comparesPlainly(Input->getType());
         });
}

bool isKnownObserver(const FunctionDecl &Function) {
  const std::string Name = listedName(Function);
  if (isLibrarys(Function))
    return isObserverOfLibrary(Function, Name);
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  if (!Method)
    return ast::isPaddles(Function) &&
           (lists(PaddleFunctions, Name) || isPlainComparison(Function));
  const CXXRecordDecl &Class = *Method->getParent();
  // protoc writes nothing but getters as const methods of a message.
  if (llvm::any_of(Class.bases(), [](const CXXBaseSpecifier &Base) {
        const TagDecl *Named = Base.getType()->getAsTagDecl();
        return Named && StringRef(Named->getQualifiedNameAsString())
                            .starts_with("google::protobuf::Message");
      }))
    return Method->isConst() && Method->getIdentifier();
  return ast::isPaddles(Class) &&
         (Method->isConst() || lists(PaddleSequences, Class.getName())) &&
         llvm::any_of(OfPaddle, [&](const Family &Each) {
           return lists(Each.Classes, Class.getName()) &&
                  lists(Each.Methods, Name);
         });
}

} // namespace paddle_tidy
