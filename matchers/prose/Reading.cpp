#include "matchers/prose/Reading.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy::claim {

using llvm::StringRef;

static void addAtoms(const Atom &Whole, std::vector<Atom> &All) {
  const Code &Node = *Whole.Node;
  if (Node.is("!"))
    return addAtoms({&Node.Parts.front(), !Whole.Wanted, Whole.IsRequired},
                    All);
  if (!Node.is("&&") && !Node.is("||"))
    return All.push_back(Whole);
  const bool NeedsAll = Node.is("&&") == Whole.Wanted || Node.Parts.size() == 1;
  for (const Code &Part : Node.Parts)
    addAtoms({&Part, Whole.Wanted, Whole.IsRequired && NeedsAll}, All);
}

std::vector<Atom> atomsOf(const Code &Condition) {
  std::vector<Atom> All;
  addAtoms({&Condition, true, true}, All);
  return All;
}

std::optional<double> numberOf(const Code &Value) {
  double Number = 0;
  return Value.is(Code::Form::Number) &&
                 !StringRef(Value.Name).getAsDouble(Number)
             ? std::optional(Number)
             : std::nullopt;
}

std::optional<Test> testOf(const Atom &Part) {
  const Code &Node = *Part.Node;
  const std::optional<Relation> Kind = Node.is(Code::Form::Operation)
                                           ? relationForOperator(Node.Name)
                                           : std::nullopt;
  if (!Kind)
    return std::nullopt;
  const Test Written{&Node.Parts.front(), Part.Wanted ? *Kind : negated(*Kind),
                     &Node.Parts.back(), Part};
  const bool IsFixed =
      numberOf(*Written.Left) || Written.Left->is(Code::Form::Null);
  return IsFixed ? Written.mirrored() : Written;
}

bool contains(const Code &Whole, const Code &Part) {
  return Whole == Part || llvm::any_of(Whole.Parts, [&](const Code &Inner) {
           return contains(Inner, Part);
         });
}

bool matchesWith(const Code &Left, const Code &Right, const Code &Old,
                 const Code &New) {
  if (Left == Old && Right == New)
    return true;
  return Left.What == Right.What && Left.Name == Right.Name &&
         std::equal(Left.Parts.begin(), Left.Parts.end(), Right.Parts.begin(),
                    Right.Parts.end(), [&](const Code &One, const Code &Other) {
                      return matchesWith(One, Other, Old, New);
                    });
}

bool haveSameForm(const Code &Left, const Code &Right) {
  const bool IsFree = Left.is(Code::Form::Variable) ||
                      Left.is(Code::Form::Member) ||
                      Left.is(Code::Form::Text) || Left.is(Code::Form::Number);
  return Left.What == Right.What && (IsFree || Left.Name == Right.Name) &&
         std::equal(Left.Parts.begin(), Left.Parts.end(), Right.Parts.begin(),
                    Right.Parts.end(), haveSameForm);
}

const Subject *Filling::sole() const {
  const auto IsOwn = [](const Subject &Each) { return !Each.IsIndex; };
  return llvm::count_if(Subjects, IsOwn) == 1 ? &*llvm::find_if(Subjects, IsOwn)
                                              : nullptr;
}

Reading::Reading(const Readings &File, const Routine &Function,
                 const SubjectFinder &Finder, const Claim &Of)
    : File(File), Function(Function), Finder(Finder), Of(Of),
      Said(Of.Message.Text) {
  if (Of.What == Claim::Kind::Text)
    return;
  Atoms = atomsOf(Of.Condition);
  Tested = subjectsOf(Of.Condition);
  for (const Shown &Each : Of.Message.Values)
    Fillings.push_back({Each, Said.indexAt(Each.At), subjectsOf(Each.Value)});
}

const Filling *Reading::fillingAt(unsigned Index) const {
  const auto Found = llvm::partition_point(
      Fillings, [&](const Filling &Each) { return Each.Index < Index; });
  return Found != Fillings.end() && Found->Index == Index ? &*Found : nullptr;
}

Kin Reading::kinToTested(const Subject &Other) const {
  Kin Closest = Kin::None;
  for (const Subject &Each : Tested)
    Closest = std::min(Closest, kinOf(Each, Other));
  return Closest;
}

std::vector<Span> Reading::placesOf(const Subject &Thing, Span Within) const {
  std::vector<Span> Places;
  for (const std::string &Name : Thing.Names)
    for (const Span Place : Said.placesOf(Name, Within))
      if (llvm::none_of(Places, [&](Span Known) {
            return Known.Begin < Place.End && Place.Begin < Known.End;
          }))
        Places.push_back(Place);
  return Places;
}

bool Reading::alludesTo(const Subject &Thing, Span Within,
                        const Subject *Rival) const {
  Words Own;
  for (const std::string &Name : Thing.Names)
    for (std::string &Part : telling(Name))
      Own.insert(std::move(Part));
  for (const std::string &Name :
       Rival ? llvm::ArrayRef(Rival->Names) : llvm::ArrayRef<std::string>())
    for (const std::string &Part : telling(Name))
      Own.erase(Part);
  return Said.alludesTo(Own, Within);
}

bool Reading::isTwinOf(const Reading &Other, const Subject &Own,
                       const Subject &Theirs) const {
  return matchesWith(Of.Condition, Other.Of.Condition, *Own.Node, *Theirs.Node);
}

std::vector<const Reading *> Reading::neighbours() const {
  // That bounds the work in a generated function.
  constexpr size_t Farthest = 12;
  std::vector<const Reading *> Found;
  for (size_t Distance = 1; Siblings && Distance <= Farthest; ++Distance)
    for (const size_t At : {Position - Distance, Position + Distance})
      if (At < Siblings->size())
        Found.push_back((*Siblings)[At]);
  return Found;
}

std::string Reading::line() const {
  return "line " + std::to_string(File.lineOf(Of.Bytes.Begin));
}

/// A few are enough, and bound the work in a generated file.
static void keep(std::vector<const Reading *> &Kept, const Reading &New) {
  constexpr size_t MostKept = 12;
  if (Kept.size() < MostKept && (Kept.empty() || Kept.back() != &New))
    Kept.push_back(&New);
}

Readings::Readings(StringRef Text, std::vector<Routine> Given)
    : Text(Text), Functions(std::move(Given)) {
  for (const Routine &Function : Functions) {
    const SubjectFinder &Finder = Finders.emplace_back(Function);
    std::vector<const Reading *> &Siblings = Checks.emplace_back();
    for (const Claim &Each : Function.Claims) {
      Reading &New = All.emplace_back(*this, Function, Finder, Each);
      ByOffset[Each.Bytes.Begin] = &New;
      if (Each.What == Claim::Kind::Text)
        continue;
      New.Siblings = &Siblings;
      New.Position = Siblings.size();
      Siblings.push_back(&New);
      keep(ByMessage[Each.Message.Text], New);
    }
  }
}

llvm::ArrayRef<const Reading *> Readings::naming(const Word &Name) const {
  if (ByName.empty())
    for (const Reading &Each : All)
      for (unsigned I = 0; I < Each.Said.size() && Each.Siblings; ++I)
        keep(ByName[Each.Said[I].Text], Each);
  return ByName[Name.Text];
}

llvm::ArrayRef<const Reading *> Readings::saying(StringRef Message) const {
  const auto Found = ByMessage.find(Message);
  return Found == ByMessage.end() ? llvm::ArrayRef<const Reading *>()
                                  : llvm::ArrayRef(Found->second);
}

unsigned Readings::countOf(StringRef Word) const {
  if (Vocabulary.empty())
    for (const StringRef Name : namesIn(Text)) {
      const std::string Lower = Name.lower();
      ++Vocabulary[Lower];
      if (Name.contains('_'))
        for (const StringRef Part : llvm::split(Lower, '_'))
          ++Vocabulary[Part];
    }
  return Vocabulary.lookup(Word.lower());
}

unsigned Readings::lineOf(unsigned Offset) const {
  if (LineEnds.empty())
    for (unsigned At = 0; At <= Text.size(); ++At)
      if (At == Text.size() || Text[At] == '\n' ||
          (Text[At] == '\r' && !Text.substr(At).starts_with("\r\n")))
        LineEnds.push_back(At);
  return 1 + (llvm::lower_bound(LineEnds, Offset) - LineEnds.begin());
}

std::string Readings::spell(const Code &Value) const {
  std::string Line;
  for (StringRef Each :
       llvm::split(Text.slice(Value.Bytes.Begin, Value.Bytes.End), '\n')) {
    Each = Each.trim().rtrim("\\ ");
    const bool IsTight = Line.empty() || Each.empty() ||
                         StringRef("([.").contains(Line.back()) ||
                         StringRef(")].").contains(Each.front());
    Line += (IsTight ? "" : " ") + Each.str();
  }
  return Line;
}

} // namespace paddle_tidy::claim
