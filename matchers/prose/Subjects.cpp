#include "matchers/prose/Subjects.h"

#include "matchers/prose/Prose.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy::claim {

using llvm::StringRef;
using Form = Code::Form;
using Role = Step::Role;

/// `self._size` and `size_` are both the size.
static std::string bare(StringRef Name) {
  return (Name.trim('_').empty() ? Name : Name.trim('_')).str();
}

/// The "X" of `Input("X")`, and with more words of `GradVarName("X")`.
static std::string keyOf(const Code &Value) {
  if (Value.is(Form::Function) && Value.Parts.size() == 1)
    if (const std::string Inner = keyOf(Value.Parts.front()); !Inner.empty())
      return llvm::join(telling(Inner + "_" + Value.Name), "_");
  const bool IsName = Value.is(Form::Text) && !Value.Name.empty() &&
                      !llvm::isDigit(Value.Name.front()) &&
                      llvm::all_of(Value.Name, [](char Byte) {
                        return isNameByte(Byte) || Byte == '@';
                      });
  return IsName ? Value.Name : "";
}

/// Spells each property in one way. False if \p Name is no known one.
static bool addProperty(StringRef Name, Path &Steps) {
  const Senses Meant(StringRef(bare(Name)).lower());
  if (Meant.has(Sense::Shape, Sense::Rank))
    Steps.push_back({Role::Describes, "shape"});
  if (Meant.has(Sense::Count, Sense::Rank))
    Steps.push_back({Role::Count, ""});
  if (Meant.has(Sense::Aspect))
    Steps.push_back({Role::Describes, bare(Name)});
  return Meant.has(Sense::Shape, Sense::Rank, Sense::Count, Sense::Aspect);
}

namespace {
/// Lists the subjects of some code as it is written.
class Collector {
public:
  void add(const Code &Value, bool IsIndex = false) {
    if (std::optional<Subject> Own = chainOf(Value, IsIndex)) {
      Own->Whole = &Value;
      Own->IsIndex = IsIndex;
      Found.push_back(std::move(*Own));
    }
  }

  std::vector<Subject> Found;

private:
  static Subject select(std::optional<Subject> From, const Code &Node,
                        std::string Name) {
    Subject Part = std::move(From).value_or(Subject());
    Part.Node = &Node;
    Part.Written.push_back({Role::Selects, std::move(Name)});
    return Part;
  }

  void addAll(llvm::ArrayRef<Code> Values, bool IsIndex) {
    for (const Code &Each : Values)
      add(Each, IsIndex);
  }

  /// An element, or a call of a method, with \p Given between its brackets.
  std::optional<Subject> partOf(const Code &Value, llvm::ArrayRef<Code> Given,
                                bool IsIndex) {
    std::optional<Subject> Whole = chainOf(Value.Parts.front(), IsIndex);
    const bool IsElement = Value.is(Form::Element) || Value.Name == "at";
    if (std::string Key = Given.empty() ? "" : keyOf(Given.front());
        !Key.empty() && !means(Value.Name, Sense::TextMethod))
      return select(std::move(Whole), Value, std::move(Key));
    addAll(Given, IsIndex || IsElement);
    // The end of a table tells nothing of it.
    if (!Whole || lists("end cend", Value.Name))
      return std::nullopt;
    Path &Steps = Whole->Written;
    const bool IsFixed = Given.size() == 1 && Given.front().is(Form::Number);
    if (IsElement && Given.size() == 1 && Given.front().is("-")) {
      Steps.push_back({Role::Item, ""});
      return Whole;
    }
    // PyTorch's `x.size(1)` is an item of the shape.
    if (IsFixed && means(Value.Name, Sense::Count))
      addProperty("shape", Steps);
    else if (IsElement ? !IsFixed : !addProperty(Value.Name, Steps))
      Steps.push_back({Role::Describes, Value.Name});
    if (IsFixed)
      Steps.push_back({Role::Item, Given.front().Name});
    return Whole;
  }

  std::optional<Subject> resultOf(const Code &Call, bool IsIndex) {
    const llvm::ArrayRef<Code> Given = Call.Parts;
    if (Given.size() == 1 && !keyOf(Given.front()).empty())
      return select(std::nullopt, Call, keyOf(Given.front()));
    // `hasattr(config, "rate")` and `Find(nodes, "conv", "bias")`
    const auto IsKey = [](const Code &Each) { return !keyOf(Each).empty(); };
    if (Given.size() >= 2 && llvm::all_of(Given.drop_front(), IsKey))
      return select(chainOf(Given.front(), IsIndex), Call, keyOf(Given.back()));
    if (Given.size() != 1) {
      addAll(Given, IsIndex);
      return std::nullopt;
    }
    std::optional<Subject> Whole = chainOf(Given.front(), IsIndex);
    if (Whole && !addProperty(Call.Name, Whole->Written))
      Whole->Written.push_back({Role::Describes, Call.Name});
    return Whole;
  }

  /// The subject that \p Value is read from. Any others are added.
  std::optional<Subject> chainOf(const Code &Value, bool IsIndex) {
    const llvm::ArrayRef<Code> Parts = Value.Parts;
    switch (Value.What) {
    case Form::Variable:
      return select(std::nullopt, Value, bare(Value.Name));
    case Form::Member: {
      std::optional<Subject> Whole = chainOf(Parts.front(), IsIndex);
      if (!Whole || addProperty(Value.Name, Whole->Written))
        return Whole;
      return select(std::move(Whole), Value, bare(Value.Name));
    }
    case Form::Method:
    case Form::Element:
      return partOf(Value, Parts.drop_front(), IsIndex);
    case Form::Function:
      return resultOf(Value, IsIndex);
    default:
      if ((Value.is("in") || Value.is("not in")) && !keyOf(Parts[0]).empty())
        return select(chainOf(Parts[1], IsIndex), Parts[0], keyOf(Parts[0]));
      addAll(Parts, IsIndex);
      return std::nullopt;
    }
  }
};
} // namespace

static std::vector<Subject> writtenSubjectsOf(const Code &Value) {
  Collector All;
  All.add(Value);
  return std::move(All.Found);
}

static Path::const_iterator lastThingOf(const Path &Steps) {
  return std::find_if(
             Steps.rbegin(), Steps.rend(),
             [](const Step &Each) { return Each.What == Role::Selects; })
             .base() -
         1;
}

Path Subject::facet() const {
  const Path &Steps = Sources.size() == 1 ? Sources.front() : Written;
  return {lastThingOf(Steps) + 1, Steps.end()};
}

const Code &rootOf(const Code &Value) {
  const Code *Root = &Value;
  while (!Root->Parts.empty())
    Root = &Root->Parts.front();
  return *Root;
}

bool isKey(const Subject &Thing) {
  return !Thing.Node->is(Form::Variable) && !Thing.Node->is(Form::Member);
}

SubjectFinder::SubjectFinder(const Routine &Function) {
  for (const std::string &Name : Function.Parameters)
    Parameters.insert(bare(Name));
  for (const Flow &Each : Function.Flows)
    Flows[bare(Each.Target)].push_back(&Each);
}

llvm::ArrayRef<const Flow *> SubjectFinder::flowsInto(StringRef Variable,
                                                      unsigned Offset) const {
  const auto Found = Flows.find(Variable);
  if (Found == Flows.end())
    return {};
  const llvm::ArrayRef<const Flow *> All = Found->second;
  return {All.begin(), llvm::partition_point(All, [&](const Flow *Each) {
            return Each->Offset < Offset;
          })};
}

/// \p IsRead says that nothing but \p From has gone into the subject so far.
void SubjectFinder::trace(const Path &From, unsigned Offset, unsigned Depth,
                          bool IsRead, Subject &Traced) const {
  // Beyond these, everything comes from everything.
  constexpr unsigned Deepest = 5;
  constexpr size_t MostFlows = 4;
  constexpr size_t MostSources = 24;
  for (const Step &Each : From)
    if (Each.What == Role::Selects || Each.What == Role::Describes)
      for (std::string &Part : partsOf(Each.Text))
        Traced.Origins.insert(std::move(Part));
  if (const std::string &Name = lastThingOf(From)->Text;
      IsRead && !llvm::is_contained(Traced.Names, Name))
    Traced.Names.push_back(Name);
  const StringRef Variable = From.front().Text;
  Traced.Variables.emplace(Variable);
  bool IsDerived = false;
  for (const Flow *Each : flowsInto(Variable, Offset).take_back(MostFlows)) {
    if (Depth == Deepest || Traced.Sources.size() >= MostSources)
      break;
    std::vector<Subject> Used = writtenSubjectsOf(Each->Value);
    llvm::erase_if(Used, std::mem_fn(&Subject::IsIndex));
    for (Subject &One : Used) {
      if (One.Whole != &Each->Value)
        One.Written.push_back({Role::Describes, ""});
      llvm::append_range(One.Written, llvm::drop_begin(From));
      trace(One.Written, Each->Offset, Depth + 1, IsRead && Used.size() == 1,
            Traced);
      IsDerived = true;
    }
  }
  Traced.IsOpaque |= !IsDerived && !Parameters.contains(Variable) &&
                     !flowsInto(Variable, Offset).empty();
  if ((!IsDerived || Parameters.contains(Variable)) &&
      !llvm::is_contained(Traced.Sources, From))
    Traced.Sources.push_back(From);
}

std::vector<Subject> SubjectFinder::subjectsOf(const Code &Value,
                                               unsigned Offset) const {
  std::vector<Subject> All = writtenSubjectsOf(Value);
  for (Subject &Each : All) {
    trace(Each.Written, Offset, 0, true, Each);
    const StringRef Variable = Each.Written.front().Text;
    // `axis_ = axis + rank` is a local.
    Each.IsParameter =
        Each.Node->is(Form::Variable) && Parameters.contains(Variable) &&
        (Each.Node->Name == Variable || flowsInto(Variable, Offset).empty());
    if (const auto Given = flowsInto(Variable, Offset);
        Given.size() == 1 && Each.Node->is(Form::Variable) && !Each.IsParameter)
      Each.Definition = &Given.front()->Value;
  }
  return All;
}

static Kin kinOf(const Path &Left, const Path &Right, bool AreSources) {
  const auto Selects = [](const Step &Each) {
    return Each.What == Role::Selects;
  };
  if (!(Left.front() == Right.front()))
    return Kin::None;
  for (const auto &[One, Other] :
       llvm::zip(llvm::make_filter_range(Left, Selects),
                 llvm::make_filter_range(Right, Selects)))
    if (!(One == Other))
      return Kin::Cousin;
  const auto [One, Other] =
      std::mismatch(Left.begin(), Left.end(), Right.begin(), Right.end());
  if (One == Left.end() || Other == Right.end())
    return Kin::Same;
  // `op->attribute("axis")` is no property of `op->operand(0)`.
  const auto IsOtherPart = [](const Step &Each) {
    return Each.What == Role::Describes && !Each.Text.empty() &&
           !means(Each.Text, Sense::Shape, Sense::Aspect);
  };
  if (AreSources && ((Selects(*One) && IsOtherPart(*Other)) ||
                     (Selects(*Other) && IsOtherPart(*One))))
    return Kin::Cousin;
  const auto IsMeasure = [](const Step &Each) {
    return Each.What == Role::Item || Each.What == Role::Count;
  };
  // `x[-1]` may be `x[2]`.
  const auto IsFromEnd = [](const Step &Each) {
    return Each.Text.empty() || Each.Text.front() == '-';
  };
  const bool MayCoincide = One->What == Other->What && One->Text != "0" &&
                           Other->Text != "0" &&
                           (IsFromEnd(*One) != IsFromEnd(*Other) ||
                            One->Text.empty() || Other->Text.empty());
  return IsMeasure(*One) && IsMeasure(*Other) && !MayCoincide ? Kin::Sibling
                                                              : Kin::Same;
}

/// Of the sources of \p Part, the one that is farthest from those of \p Whole.
static Kin coverOf(const Subject &Part, const Subject &Whole, Kin &Closest) {
  Kin Farthest = Kin::Same;
  for (const Path &One : Part.Sources) {
    Kin Best = Kin::None;
    for (const Path &Other : Whole.Sources)
      Best = std::min(Best, kinOf(One, Other, /*AreSources=*/true));
    Farthest = std::max(Farthest, Best);
    Closest = std::min(Closest, Best);
  }
  return Farthest;
}

Kin kinOf(const Subject &Left, const Subject &Right) {
  if (const Kin AsWritten =
          kinOf(Left.Written, Right.Written, /*AreSources=*/false);
      AsWritten != Kin::None)
    return AsWritten;
  Kin Closest = Kin::None;
  const Kin One = coverOf(Left, Right, Closest);
  const Kin Other = coverOf(Right, Left, Closest);
  // Two variables that were each computed from the same things are two things.
  const auto IsComputed = [](const Subject &Each) {
    return Each.Sources.size() > 1 ||
           Each.Sources.front().back().What == Role::Item ||
           llvm::is_contained(Each.Sources.front(), Step{Role::Describes, ""});
  };
  const bool AreApart =
      IsComputed(Left) && IsComputed(Right) && Left.Sources != Right.Sources;
  const bool AreTwins =
      Left.Sources == Right.Sources &&
      (Left.Sources.size() > 1 ||
       llvm::is_contained(Left.Sources.front(), Step{Role::Describes, ""}));
  if ((One == Kin::Same || Other == Kin::Same) &&
      (!(AreApart || AreTwins) || Left.comesFrom(Right) ||
       Right.comesFrom(Left)))
    return One == Other ? Kin::Same : Kin::Derived;
  if (One == Kin::Sibling && Other == Kin::Sibling)
    return Kin::Sibling;
  return Closest == Kin::None ? Kin::None : Kin::Cousin;
}

} // namespace paddle_tidy::claim
