#include "matchers/operators/SlotSummary.h"

#include "matchers/calls/Condition.h"
#include "matchers/operators/SlotUse.h"
#include "matchers/syntax/TextSearch.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include <set>

namespace paddle_tidy {

bool mayConcernSlots(StringRef Text) {
  return holdsAny(Text, {"REGISTER_OP", "ExecutionContext", "InferShapeContext",
                         "OpProtoAndCheckerMaker", "AddInput", "GradOp",
                         "OperatorBase", "CreateOp", "SetAttr"});
}

std::string SlotSummary::signature() const {
  std::string Text;
  const auto Add = [&](llvm::ArrayRef<SlotMention> Slots) {
    for (const SlotMention &Slot : Slots)
      Text += SlotRoleNames[size_t(Slot.Role)].str() + Slot.Name +
              (Slot.IsOptional ? "?" : ":") + Slot.Operator + " ";
    Text += ";";
  };
  for (const CodeUnit &Unit : Units) {
    if (Unit.Declared.empty() && Unit.Used.empty())
      continue;
    Text += Unit.Name + ":" + llvm::join(Unit.Bases, ",");
    Add(Unit.Declared);
    Add(Unit.Used);
  }
  for (const OperatorRegistration &Each : Registrations)
    if (!Each.Type.empty())
      Text += Each.Type + ":" + llvm::join(Each.Classes, ",") + ";";
  for (const OperatorCreation &Each : Creations) {
    Text += Each.Type;
    Add(Each.Given);
  }
  return Text;
}

namespace {

class Summarizer {
public:
  explicit Summarizer(const Tokens &Source)
      : Source(Source), Preprocessing(Source), Nesting(Source, Preprocessing) {}

  SlotSummary read() {
    for (unsigned I = 0; I < Source.size(); ++I) {
      if (!Source.isName(I) || !llvm::isUpper(Source.spelling(I).front()))
        continue;
      if (Preprocessing.lineAt(I)) {
        if (Preprocessing.defineAt(I))
          Hidden.insert(Source.spelling(I));
      } else if (const Scope *Function = Nesting.function(I)) {
        readInFunction(I, *Function);
      } else {
        I = readOutside(I);
      }
    }
    for (const Scope &Each : Nesting.scopes())
      if (Each.What == Scope::Kind::Class && !Each.Names.empty() &&
          !Preprocessing.lineAt(Each.Head.End))
        readBases(Each);
    for (CodeUnit &Unit : Result.Units) {
      llvm::sort(Unit.Mentions);
      Unit.Mentions.erase(llvm::unique(Unit.Mentions), Unit.Mentions.end());
      llvm::erase_if(Unit.Used, [&](const SlotMention &Use) {
        return Use.Role == SlotRole::Attr && Probed.contains(Use.Name);
      });
    }
    OperatorRegistration &Unknown = Result.Registrations.emplace_back();
    for (const StringRef Name : Hidden)
      Unknown.Classes.emplace_back(Name);
    return std::move(Result);
  }

private:
  CodeUnit &unitNamed(StringRef Name) {
    const auto [Entry, IsNew] =
        UnitIndexes.try_emplace(Name, Result.Units.size());
    if (IsNew)
      Result.Units.emplace_back().Name = Name;
    return Result.Units[Entry->second];
  }

  /// The outermost class around a token, or else its function.
  StringRef unitAt(unsigned I) const {
    const auto Around = Nesting.around(I);
    for (const Scope *Outer : llvm::reverse(Around)) {
      if (Outer->What == Scope::Kind::Namespace)
        continue;
      if (!Outer->Names.empty() && llvm::isUpper(Outer->Names.back().front()))
        return Outer->Names.back();
      return functionName(Source, *Outer);
    }
    return "";
  }

  void readBases(const Scope &Class) {
    bool InList = false;
    for (unsigned I = Class.Head.Begin; I < Class.Head.End; ++I) {
      InList |= Source.is(I, tok::colon);
      if (InList && Source.isName(I) &&
          llvm::isUpper(Source.spelling(I).front()))
        unitNamed(Class.Names.back()).Bases.emplace_back(Source.spelling(I));
    }
  }

  /// Returns the last token that it has read.
  unsigned readOutside(unsigned I) {
    const StringRef Word = Source.spelling(I);
    if (const StringRef Unit = unitAt(I); !Unit.empty()) {
      unitNamed(Unit).Mentions.emplace_back(Word);
      return I;
    }
    const bool IsAlias =
        Source.is(I - 1, "using") && Source.is(I + 1, tok::equal);
    const bool IsMacro = Source.is(I + 1, tok::l_paren) &&
                         Word.upper() == Word && Word.contains('_');
    if (!IsAlias && !IsMacro)
      return I;
    unsigned End = IsMacro ? Source.skip(I + 1, Source.size()) : I;
    while (IsAlias && End < Source.size() && !Source.is(End, tok::semi))
      ++End;
    std::vector<std::string> Names;
    for (unsigned J = I + 2; J < End; ++J)
      if (Source.isName(J) && llvm::isUpper(Source.spelling(J).front()))
        Names.emplace_back(Source.spelling(J));
    const bool IsKnown =
        Word == "REGISTER_OPERATOR" || Word == "REGISTER_OP_WITHOUT_GRADIENT" ||
        (Word.starts_with("REGISTER_OP_") && Word.contains("KERNEL"));
    if (IsAlias)
      llvm::append_range(unitNamed(Word).Bases, Names);
    else
      Result.Registrations.push_back(
          {IsKnown ? Source.spelling(I + 2).str() : "", std::move(Names)});
    return End - 1;
  }

  SlotMention mention(SlotRole Role, Span Name) {
    const unsigned Offset = Source[Name.Begin].Bytes.Begin;
    // Names come in the order of the text.
    Line += Source.text().slice(Counted, Offset).count('\n');
    Counted = std::max(Counted, Offset);
    return {Role, slotName(Source, Name).value_or(""), "", Name.Begin, Line};
  }

  bool hasTemplateParameter(Span Head, StringRef Name) const {
    if (!Source.is(Head.Begin, "template"))
      return false;
    for (unsigned I = Head.Begin; I < Head.End && !Source.is(I, tok::greater);
         ++I)
      if (Source.isName(I) && Source.is(I, Name) &&
          (Source.is(I + 1, tok::comma) || Source.is(I + 1, tok::greater)))
        return true;
    return false;
  }

  /// Whether an `if` on a template's argument decides which operators get here.
  bool dependsOnTemplate(unsigned Use) const {
    const auto Around = Nesting.around(Use);
    const auto IsParameter = [&](unsigned Name) {
      return llvm::any_of(Around, [&](const Scope *Outer) {
        return hasTemplateParameter(Outer->Head, Source.spelling(Name));
      });
    };
    return llvm::any_of(Around, [&](const Scope *Outer) {
      const Span Head = Outer->Head;
      return (Source.is(Head.Begin, "if") || Source.is(Head.Begin + 1, "if")) &&
             Source.anyOf(Head, [&](unsigned I) {
               return IsParameter(I) && !Source.is(I - 1, tok::less);
             });
    });
  }

  void readInFunction(unsigned I, const Scope &Function) {
    const StringRef Word = Source.spelling(I);
    if (&Function != Current) {
      Current = &Function;
      CurrentUnit = unitAt(I);
      TypeOf.clear();
    }
    CodeUnit &Unit = unitNamed(CurrentUnit);
    const bool IsMember =
        Source.is(I - 1, tok::period) || Source.is(I - 1, tok::arrow);
    if (!IsMember)
      Unit.Mentions.emplace_back(Word);
    if (const auto Used = slotsUsedAt(Source, I, Function);
        !Used.empty() && !dependsOnTemplate(I))
      llvm::append_range(Unit.Used, Used);
    const bool MayDeclare = Word.starts_with("Add") ||
                            Word.starts_with("Set") || Word == "HasAttr" ||
                            Word == "CreateOp";
    const std::vector<Span> Arguments =
        MayDeclare ? argumentsAt(Source, I) : std::vector<Span>();
    if (Arguments.empty()) {
      // A macro in a maker may declare anything.
      if (functionName(Source, Function) == "Make" &&
          Source.is(I + 1, tok::l_paren) && Word.upper() == Word &&
          !Word.starts_with("PADDLE_"))
        for (const SlotRole Role :
             {SlotRole::Input, SlotRole::Output, SlotRole::Attr})
          Unit.Declared.push_back({Role, "", ""});
      return;
    }
    const StringRef Object = IsMember ? Source.spelling(I - 2) : "";
    const auto *Role = llvm::find(
        SlotRoleNames, Word.ends_with("Attr") ? "Attr" : Word.drop_front(3));
    if (Word == "HasAttr") {
      Probed.insert(slotName(Source, Arguments[0]).value_or(""));
    } else if (Word == "CreateOp") {
      readCreation(Arguments);
    } else if (Word == "SetType") {
      TypeOf[Object] = typeIn(Arguments[0]);
    } else if (Word == "SetAttrMap" && IsMember) {
      const bool Forwards = Source.is(calleeOf(Source, Arguments[0]), "Attrs");
      Unit.Declared.push_back(
          {SlotRole::Attr, Forwards ? "*" : "", typeOf(Object)});
    } else if (Role != std::end(SlotRoleNames)) {
      // The free `SetAttr(desc, "name", value)` has its name second.
      SlotMention Slot =
          mention(SlotRole(Role - SlotRoleNames),
                  Arguments[Word == "SetAttr" && Arguments.size() == 3]);
      Slot.Operator = Word.starts_with("Set") ? typeOf(Object) : "";
      for (unsigned J = I; J < Source.size() && !Source.is(J, tok::semi);
           J = Source.skip(J, Source.size()))
        Slot.IsOptional |= Source.is(J, "AsDispensable");
      Unit.Declared.push_back(std::move(Slot));
    }
  }

  /// `?` if it is computed.
  std::string typeIn(Span Argument) const {
    if (std::optional<std::string> Type = literalText(Source, Argument))
      return *Type;
    const std::optional<std::string> Suffix =
        literalText(Source, {Argument.last(), Argument.End});
    const bool IsForward = Source.anyOf(
        Argument, [&](unsigned I) { return Source.is(I, "ForwardOpType"); });
    return IsForward && Suffix ? "*" + *Suffix : "?";
  }

  /// The type may be set after the slots.
  std::string typeOf(StringRef Object) {
    const auto [Entry, IsNew] = TypeOf.try_emplace(Object, "?");
    const unsigned End =
        IsNew ? Source.skip(Current->Head.End, Source.size()) : 0;
    for (unsigned I = Current->Head.End; I < End && Entry->second == "?"; ++I)
      if (Source.is(I, "SetType") && Source.is(I - 2, Object))
        if (const std::vector<Span> Arguments = argumentsAt(Source, I);
            !Arguments.empty())
          Entry->second = typeIn(Arguments[0]);
    return Entry->second;
  }

  void readCreation(llvm::ArrayRef<Span> Arguments) {
    const std::optional<std::string> Type = literalText(Source, Arguments[0]);
    if (!Type || Arguments.size() < 4)
      return;
    OperatorCreation &Made = Result.Creations.emplace_back();
    Made.Type = *Type;
    Made.Token = Arguments[0].Begin;
    for (const SlotRole Role : {SlotRole::Input, SlotRole::Output}) {
      const Span List = Arguments[1 + size_t(Role)];
      bool &IsComplete = Made.IsComplete[size_t(Role)] =
          Source.is(List.Begin, tok::l_brace);
      for (const Span Pair :
           IsComplete ? Source.splitAtCommas({List.Begin + 1, List.last()})
                      : std::vector<Span>()) {
        if (Pair.empty())
          continue;
        const std::vector<Span> Parts =
            Source.splitAtCommas({Pair.Begin + 1, Pair.last()});
        const auto Name = Source.is(Pair.Begin, tok::l_brace) && !Parts.empty()
                              ? slotName(Source, Parts[0])
                              : std::nullopt;
        IsComplete &= Name.has_value();
        if (Name)
          Made.Given.push_back({Role, *Name, *Type, Parts[0].Begin});
      }
    }
  }

  const Tokens &Source;
  Directives Preprocessing;
  Outline Nesting;
  SlotSummary Result;
  llvm::StringMap<size_t> UnitIndexes;
  /// The names in macros, which may register them with any operator.
  std::set<StringRef> Hidden;
  /// The attributes that the file asks about, and so expects to be absent.
  llvm::StringSet<> Probed;
  const Scope *Current = nullptr;
  StringRef CurrentUnit;
  /// In the current function, the type that each description was given.
  llvm::StringMap<std::string> TypeOf;
  unsigned Counted = 0;
  unsigned Line = 1;
};

} // namespace

SlotSummary summarizeSlots(const Tokens &Source) {
  return Summarizer(Source).read();
}

} // namespace paddle_tidy
