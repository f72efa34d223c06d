#include "matchers/link/Entries.h"

#include "matchers/link/Signatures.h"
#include "matchers/operators/Registrations.h"
#include "matchers/syntax/FileKinds.h"
#include "matchers/syntax/Names.h"
#include "matchers/syntax/TextSearch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/raw_ostream.h"

namespace paddle_tidy::model {

/// Empty for a backend that the model does not run.
static StringRef deviceOf(StringRef Backend) {
  if (lists("GPU GPUDNN KPS", Backend))
    return "gpu";
  return Backend == "CPU" ? "cpu" : Backend == "XPU" ? "xpu" : "";
}

StringRef Entry::backend() const {
  return lastKernels().empty() ? Device
                               : deviceOf(lastKernels().front().Backend.text());
}

/// Sparse tensors and the like have kernels of the same names.
static bool isOfDenseTensors(const Registration &Kernel) {
  return !holdsAny(Kernel.Function->Text.text(),
                   {"::sparse::", "::sr::", "::strings::"});
}

std::vector<Registration> kernelsOf(const Program &Linked,
                                    const OperatorEntry &Declared,
                                    StringRef Backend) {
  std::vector<Registration> Found;
  if (Declared.Kernel.Functions.empty())
    return Found;
  // Python's calls take a kernel that makes a view, where there is one.
  for (const StringRef Layout : {"STRIDED", "ALL_LAYOUT"})
    for (const Registration &Each : Linked.kernels())
      if (Each.Name.text() == Declared.Kernel.Functions.front() &&
          (Each.Backend.text() == Backend ||
           deviceOf(Each.Backend.text()) == Backend) &&
          Each.Layout.text() == Layout && isOfDenseTensors(Each))
        Found.push_back(Each);
  return Found;
}

void admitKernels(Entry &Start, llvm::ArrayRef<WrittenRegistration> Written) {
  if (!Start.lastKernels().empty()) {
    Start.HasViewRival =
        Start.lastKernels().front().Layout.text() != "STRIDED" &&
        llvm::any_of(Written, [](const WrittenRegistration &Each) {
          return Each.Layout == "STRIDED";
        });
    return;
  }
  const WrittenRegistration *Best = nullptr;
  for (const WrittenRegistration &Each : Written)
    if (const StringRef Device = deviceOf(Each.Backend);
        !Device.empty() && Each.Layout == "ALL_LAYOUT" &&
        (!Best || Device < deviceOf(Best->Backend)))
      Best = &Each;
  if (!Best)
    return;
  Start.Device = deviceOf(Best->Backend);
  static constexpr std::pair<StringRef, DataType> Spellings[] = {
      {"float>", DataType::Complex64}, {"float", DataType::Float32},
      {"double", DataType::Float64},   {"bool", DataType::Bool},
      {"int", DataType::Int32},        {"int32_t", DataType::Int32},
      {"int64_t", DataType::Int64},    {"int16_t", DataType::Int16},
      {"int8_t", DataType::Int8},      {"uint8_t", DataType::UInt8},
      {"float16", DataType::Float16}};
  for (const StringRef Type : Best->Types)
    for (const auto &[Spelling, Which] : Spellings)
      if (Type.substr(Type.find_last_of(":<") + 1) == Spelling)
        Start.Types.push_back(Which);
}

Entry onBackend(const Program &Linked, Entry Start, StringRef Backend) {
  Start.Kernels = kernelsOf(Linked, Start.Declared, Backend);
  if (Start.Gradient)
    Start.GradientKernels = kernelsOf(Linked, *Start.Gradient, Backend);
  return Start;
}

Definitions inferMetaOf(const Program &Linked, const OperatorEntry &Declared) {
  if (Declared.InferMeta.Functions.empty())
    return {};
  const std::string &Name = Declared.InferMeta.Functions.front();
  const Symbol From(Declared.File);
  Definitions Found = Linked.global(Symbol("phi::" + Name), From);
  if (Found.empty()) {
    Found = Linked.global(Symbol(Name), From);
    llvm::erase_if(Found, [&](const Definition *Each) {
      return Each->Name.text() != Name;
    });
  }
  return Found;
}

Definitions startsOf(const Program &Linked, const OperatorEntry &Declared,
                     llvm::ArrayRef<Registration> Kernels) {
  Definitions All = inferMetaOf(Linked, Declared);
  for (const Registration &Each : Kernels)
    All.push_back(Each.In);
  return All;
}

std::vector<Mention> namesNeededBy(const Program &Linked,
                                   llvm::ArrayRef<Entry> Entries) {
  Definitions Starts;
  for (const Entry &Each : Entries) {
    llvm::append_range(Starts, startsOf(Linked, Each.Declared, Each.Kernels));
    if (Each.Gradient)
      llvm::append_range(
          Starts, startsOf(Linked, *Each.Gradient, Each.GradientKernels));
  }
  llvm::DenseSet<const void *> Listed;
  std::vector<Mention> Needed;
  for (const Definition *User : Linked.reachedFrom(Starts))
    for (const Mention &Each : User->Mentions)
      if (Listed.insert((Each.isFlag() ? Each.Name : Each.File).key()).second)
        Needed.push_back(Each);
  return Needed;
}

bool mayHoldEntries(StringRef Text) {
  // The kernels of the older operators are classes, which are not run.
  return llvm::any_of(
             textsAfter(Text, "PD_REGISTER_"),
             [](StringRef Rest) { return !Rest.starts_with("STRUCT_"); }) ||
         holdsAny(Text, {"InferMeta(", "PD_KERNEL("});
}

/// A tensor is optional if the YAML or the kernel says so.
static OperatorEntry withOptionals(OperatorEntry Declared,
                                   const Definitions &Kernel) {
  if (Kernel.size() == 1 && Kernel.front()->What == Definition::Kind::Function)
    for (const auto &Taken : parametersOf(*Kernel.front(), /*IsKernel=*/true))
      if (const std::optional<size_t> Position =
              Declared.positionOf(Taken.Name))
        Declared.Parameters[*Position].IsOptional |= Taken.IsOptional;
  return Declared;
}

/// With one tensor to choose from, there is no choice.
static OperatorEntry withChoices(OperatorEntry Forward,
                                 const OperatorEntry &Gradient) {
  using Parameter = OperatorEntry::Parameter;
  std::vector<Parameter> Wanted;
  std::vector<Parameter> Used;
  const auto Choice = [](const auto &Of, Parameter::Choice What,
                         size_t Position) {
    return Parameter{Of.Name,
                     Of.IsList ? "bool[]" : "bool",
                     Parameter::Kind::Bool,
                     false,
                     false,
                     "true",
                     What,
                     Position};
  };
  bool HasList = false;
  for (const auto &[Position, Name] :
       llvm::enumerate(Gradient.Forward.Parameters))
    for (const OperatorEntry::Output &Each : Gradient.Outputs)
      if (Each.Name == Name + "_grad") {
        Wanted.push_back(Choice(Forward.Parameters[Position],
                                Parameter::Choice::Wanted, Position));
        HasList |= Each.IsList;
      }
  if (Wanted.size() > 1 || HasList)
    llvm::append_range(Forward.Parameters, Wanted);
  HasList = false;
  for (const auto &[Position, Name] : llvm::enumerate(Gradient.Forward.Outputs))
    if (const OperatorEntry::Output &Made = Forward.Outputs[Position];
        Gradient.positionOf(Name + "_grad") && !Made.IsIntermediate) {
      Used.push_back(Choice(Made, Parameter::Choice::Used, Position));
      HasList |= Made.IsList;
    }
  if (Used.size() > 1 || HasList)
    llvm::append_range(Forward.Parameters, Used);
  return Forward;
}

namespace {
class EntryFinder {
public:
  EntryFinder(const Program &Linked, const Unit &Source,
              const OperatorCatalog *Catalog)
      : Linked(Linked), Source(Source), Catalog(Catalog) {
    if (Catalog)
      for (const auto *List : {&Catalog->Forward, &Catalog->Gradients})
        llvm::append_range(Listed, llvm::make_pointer_range(*List));
  }

  void addInferMetas() {
    llvm::DenseSet<StringRef> Defined;
    for (const Definition &Each : Source)
      Defined.insert(Each.Name.unqualified());
    const auto MayBeHere = [&](StringRef Name) {
      return Defined.contains(Name.substr(Name.rfind(':') + 1));
    };
    for (const OperatorEntry &Each : llvm::make_pointee_range(Listed))
      if (llvm::any_of(Each.InferMeta.Functions, MayBeHere) &&
          llvm::any_of(inferMetaOf(Linked, Each),
                       [&](const Definition *Function) {
                         return Function->File == Source.front().File;
                       }) &&
          isNew(Each, Each.InferMeta.Functions.front()))
        add(Each, {}, {});
    for (const Definition &Each : Source)
      if (const StringRef Name = Each.Name.unqualified();
          Name.ends_with("InferMeta") && !Name.contains("Grad") &&
          isUnlisted(Name) &&
          isUnlisted(Each.Name.text().split("phi::").second))
        addUnlisted(Name, Each, {});
  }

  void addKernels() {
    for (const Registration &Each : Linked.kernels()) {
      OperatorEntry Bare;
      Bare.Kernel.Functions = {Each.Name.text().str()};
      const std::vector<Registration> Kernels =
          kernelsOf(Linked, Bare, Each.Backend.text());
      if (Kernels.empty() || Kernels.front().In != Each.In ||
          Each.In->File != Source.front().File ||
          deviceOf(Each.Backend.text()).empty())
        continue;
      const Definitions Function =
          Linked.global(Each.Function->Text, Each.In->File);
      for (const OperatorEntry &Declared : llvm::make_pointee_range(Listed))
        if (!Declared.Kernel.Functions.empty() &&
            Declared.Kernel.Functions.front() == Each.Name.text() &&
            isNew(Declared, Each.Backend.text()))
          add(Declared, Kernels, Function);
      if (isUnlisted(Each.Name.text()) && !Each.Name.text().contains("_grad") &&
          !Function.empty())
        addUnlisted(Each.Name.text(), *Function.front(), Kernels);
    }
  }

  void addCustomOperators(StringRef Text) {
    if (!holdsAny(Text, {"PD_BUILD_"}))
      return;
    for (const WrittenRegistration &Each : registrationsIn(Text))
      for (const Definition &Function : Source)
        if (Each.IsCustom && !Each.IsGradient &&
            Function.Name.unqualified() == Symbol(Each.Function).unqualified())
          addUnlisted(Each.Name, Function, {}, /*IsCustom=*/true);
  }

  /// A function that no YAML names, and that another entry calls, is a helper.
  /// The checks of its callers come first.
  void dropHelpers() {
    if (Unlisted.empty())
      return;
    llvm::DenseSet<const Definition *> Called;
    for (const Entry &Each : Found) {
      const Definitions Own = functionsOf(Each);
      for (const Definition *Used : Linked.reachedFrom(Own))
        if (!llvm::is_contained(Own, Used))
          Called.insert(Used);
    }
    llvm::erase_if(Found, [&](const Entry &Each) {
      return llvm::any_of(functionsOf(Each), [&](const Definition *Own) {
        return Unlisted.contains(Own) && Called.contains(Own);
      });
    });
  }

  std::vector<Entry> Found;

private:
  /// Those of its last stage.
  Definitions functionsOf(const Entry &Start) const {
    const std::vector<Registration> &Kernels = Start.lastKernels();
    return Kernels.empty() ? inferMetaOf(Linked, Start.last())
                           : Linked.global(Kernels.front().Function->Text,
                                           Kernels.front().In->File);
  }

  void add(const OperatorEntry &Last, std::vector<Registration> Kernels,
           const Definitions &Function) {
    if (Last.Forward.Name.empty()) {
      Found.push_back({withOptionals(Last, Function), std::move(Kernels)});
      return;
    }
    // A gradient of a gradient has no forward operator of its own.
    const auto Forward =
        llvm::find_if(Catalog->Forward, [&](const OperatorEntry &Each) {
          return Each.Name == Last.Forward.Name;
        });
    if (Forward == Catalog->Forward.end() ||
        Forward->Parameters.size() != Last.Forward.Parameters.size() ||
        Forward->Outputs.size() != Last.Forward.Outputs.size())
      return;
    Entry New{withChoices(*Forward, Last), {}, &Last, std::move(Kernels)};
    New.Kernels = kernelsOf(Linked, *Forward, New.backend());
    Found.push_back(std::move(New));
  }

  /// Several lists may declare one operator, and Python calls the first.
  bool isNew(const OperatorEntry &Declared, StringRef Stage) {
    return Seen.insert(Declared.Name + " " + Stage.str()).second;
  }

  bool isUnlisted(StringRef Function) const {
    return !Catalog || Catalog->UsersOf.count(Function) == 0;
  }

  void addUnlisted(StringRef Name, const Definition &Function,
                   std::vector<Registration> Kernels, bool IsCustom = false) {
    if (Function.What != Definition::Kind::Function ||
        !Function.Owner.is(Op::Nothing))
      return;
    OperatorEntry New;
    New.Name = Name;
    New.File = Function.File.text();
    New.Line = Function.Code.At.Line;
    New.Parameters = parametersOf(Function, /*IsKernel=*/!Kernels.empty());
    (Kernels.empty() ? New.InferMeta : New.Kernel).Functions = {
        Function.Name.text().str()};
    // A kernel is registered for the types of its first tensor.
    for (const OperatorEntry::Parameter &Each : New.Parameters)
      if (Each.What == OperatorEntry::Parameter::Kind::Tensor)
        New.TypedBy.push_back(Each.Name);
    Found.push_back(
        {std::move(New), std::move(Kernels), nullptr, {}, IsCustom});
    Found.back().HasUnknownCallers =
        Catalog && Catalog->HasOlderOperators && !Found.back().Kernels.empty();
    if (isCuda(Function.File.text()))
      Found.back().Device = "gpu";
    Unlisted.insert(&Function);
  }

  const Program &Linked;
  const Unit &Source;
  const OperatorCatalog *Catalog;
  std::vector<const OperatorEntry *> Listed;
  llvm::StringSet<> Seen;
  llvm::DenseSet<const Definition *> Unlisted;
};
} // namespace

std::vector<Entry> entriesIn(const Program &Linked, const Unit &Source,
                             StringRef Text, const OperatorCatalog *Catalog) {
  if (Source.empty())
    return {};
  EntryFinder Finder(Linked, Source, Catalog);
  Finder.addInferMetas();
  Finder.addKernels();
  Finder.addCustomOperators(Text);
  Finder.dropHelpers();
  return std::move(Finder.Found);
}

Symbol countFunction(const OperatorEntry &Declared, size_t Output) {
  return Symbol("counts::" + Declared.Name + "_" + std::to_string(Output));
}

std::string sourceOfCounts(llvm::ArrayRef<OperatorEntry> Entries) {
  std::string Source;
  llvm::raw_string_ostream Out(Source);
  llvm::StringSet<> Seen;
  for (const OperatorEntry &Entry : Entries) {
    if (!Seen.insert(Entry.Name).second)
      continue;
    std::vector<std::string> Parameters;
    Parameters.reserve(Entry.Parameters.size());
    for (const OperatorEntry::Parameter &Each : Entry.Parameters)
      Parameters.push_back("auto &" + Each.Name);
    for (const auto &[Index, Each] : llvm::enumerate(Entry.Outputs)) {
      // A brace in it could swallow the functions that follow.
      if (!Each.IsList ||
          StringRef(Each.Count).find_first_of("{}#\"'\n") != StringRef::npos)
        continue;
      Out << "#line " << Entry.OutputLine << " \"";
      Out.write_escaped(Entry.File) << "\"\n";
      Out << "namespace counts { long "
          << countFunction(Entry, Index).unqualified() << "("
          << llvm::join(Parameters, ", ")
          << ") { const long count = " << Each.Count
          << "; if (count < 0) throwStandard(count); return count; } }\n";
    }
  }
  return Source;
}

} // namespace paddle_tidy::model
