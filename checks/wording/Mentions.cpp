#include "checks/wording/Mentions.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy::claim {

using llvm::StringRef;

bool isPadding(const Word &Each) {
  return Each.isName()
             ? Each.means(Sense::Filler, Sense::Shape, Sense::Count,
                          Sense::Rank, Sense::Aspect, Sense::Dimension) &&
                   !Each.means(Sense::Predicate)
             : !Each.IsChinese || Each.is("'s");
}

bool isPlaceholder(const Prose &Said, Span Name) {
  return Said[Name.Begin - 1].is("{") && Said.isAttached(Name.Begin);
}

bool isAccused(const Reading &Claim, Span Name) {
  const Prose &Said = Claim.Said;
  const Span Clause = Said.clauseAround(Name.Begin);
  if (Claim.Of.What == Claim::Kind::Label)
    return Name.size() == Said.size();
  // The first demand is the one that failed.
  if (Said.anyOf({0, Name.Begin}, [](const Word &Each) {
        return Each.means(Sense::Must, Sense::MustNot);
      }))
    return false;
  unsigned Before = Name.Begin;
  while (Before > Clause.Begin &&
         (isPadding(Said[Before - 1]) || Said[Before - 1].is("for")))
    --Before;
  if (Said[Before - 1].means(Sense::Faulty, Sense::Expects))
    return true;
  // In "the TensorRT engine", the word is no name.
  const bool IsCode = Said.isCode(Name);
  const auto IsOtherNoun = [](const Word &Each) {
    return !isPadding(Each) && !Each.is("and") && !Each.means(Sense::Ordinal);
  };
  if ((!IsCode && Said.anyOf({Clause.Begin, Name.Begin}, IsOtherNoun)) ||
      Said.anyOf({Clause.Begin, Name.Begin}, [](const Word &Each) {
        return Each.means(Sense::Circumstance, Sense::Predicate);
      }))
    return false;
  bool IsHead = true;
  for (unsigned I = Name.End; I < Clause.End; ++I) {
    const Word &Next = Said[I];
    // "x is 3" states a fact, where "x is not 3" complains.
    if (Next.is("is") || Next.is("are") || Next.is("was"))
      return Said[I + 1].means(Sense::Faulty, Sense::NeedsTo, Sense::Null) ||
             lists("not missing wrong empty false true out less greater",
                   Said[I + 1].Text);
    if (Next.means(Sense::Predicate))
      return IsCode || !lists("has have expects", Next.Text) ||
             Said[I + 1].is("to");
    IsHead &=
        !Next.means(Sense::Circumstance) && !Next.is("of") && !Next.is("and");
    if (IsHead && (!IsCode || Next.IsChinese) && !isPadding(Next))
      break;
  }
  return false;
}

bool isInComplaint(const Prose &Said, Span Name) {
  const Span Clause = Said.clauseAround(Name.Begin);
  return !Said.anyOf({0, Clause.Begin}, [](const Word &Each) {
    return Each.means(Sense::Must, Sense::MustNot);
  }) && !Said.anyOf({Clause.Begin, Name.Begin}, [](const Word &Each) {
    return Each.means(Sense::Circumstance) || Each.is("only");
  });
}

bool isInAside(const Prose &Said, Span Name) {
  return Said.anyOf({Said.clauseAround(Name.Begin).Begin, Name.Begin},
                    [](const Word &Each) { return Each.means(Sense::Aside); });
}

bool isHead(const Prose &Said, Span Name) {
  return !Said.anyOf({Said.clauseAround(Name.Begin).Begin, Name.Begin},
                     [](const Word &Each) {
                       return !isPadding(Each) && !Each.means(Sense::Expects);
                     });
}

bool opens(const Prose &Said, Span Name) {
  return !Said.anyOf({0, Name.Begin}, [](const Word &Each) {
    return Each.is(".") || Each.IsChinese;
  });
}

bool isOwner(const Prose &Said, Span Name) {
  const Span Before{Said.clauseAround(Name.Begin).Begin, Name.Begin};
  unsigned Last = Name.Begin - 1;
  while (Before.contains(Last) && lists("( input", Said[Last].Text))
    --Last;
  // "of x and y" has two.
  if (Said[Last].is("&") ||
      (Said[Last].is("and") && !Said.anyOf(Before, std::mem_fn(&Word::isHole))))
    return Said.anyOf(Before, [](const Word &Each) { return Each.is("of"); });
  return Said[Name.Begin - 1].is("of") && !isPadding(Said[Name.Begin - 2]);
}

bool isInList(const Prose &Said, Span Name) {
  const unsigned Comma = Name.Begin - 1;
  return (Said[Comma].is(",") &&
          (!Said.endsClause(Comma) || Said.isCode({Comma - 1, Comma}))) ||
         (Said[Name.End].is(",") && !Said.endsClause(Name.End));
}

bool isQuotedAs(const Reading &Claim, Span Name, const Subject &Tested) {
  const Prose &Said = Claim.Said;
  const Code &Whole = *Tested.Whole;
  const Word &Sign = Said[Name.End];
  const Word &Next = Said[Name.End + 1];
  const Prose Access(
      Claim.File.Text.slice(rootOf(Whole).Bytes.End, Whole.Bytes.End));
  // A key may have other quotes in the message.
  const bool HasSameIndex =
      Sign.is("[") &&
      (Next.isHole() ||
       (Access[2].isName() && Said[Name.End + 2].is(Access[2].Text)));
  if (Access.size() >= 2 && Said.isAttached(Name.End) &&
      Sign.is(Access[0].Text) && (Next.is(Access[1].Text) || HasSameIndex))
    return true;
  if (Whole.is(Code::Form::Function) && Said[Name.Begin - 1].is("(") &&
      Said[Name.Begin - 2].is(StringRef(Whole.Name).lower()))
    return true;
  const auto IsComparedAlike = [&](const Atom &Part) {
    const std::optional<Test> Asked = testOf(Part);
    if (!Asked)
      return Part.Node == &Whole && lists("true false", Next.Text);
    const std::string Bound = Claim.File.spell(*Asked->Right);
    return Asked->Left == &Whole &&
           (Next.number() ? Next.number() == numberOf(*Asked->Right)
                          : Next.is(Prose(Bound)[0].Text));
  };
  return (Sign.is("=") || relationForOperator(Sign.Text)) &&
         llvm::any_of(Claim.Atoms, IsComparedAlike);
}

/// \p Right in the manner of \p Spelled, which is how a message writes \p
/// Wrong.
static std::string inStyleOf(StringRef Spelled, StringRef Wrong,
                             StringRef Right) {
  if (Spelled.trim('_') == Wrong)
    return (Spelled.take_while([](char Byte) { return Byte == '_'; }) + Right +
            (Spelled.ends_with("_") ? "_" : ""))
        .str();
  // "Bias" stands for `bias_dims`, so "Scale" does for `scale_dims`.
  std::vector<std::string> Parts = splitNames(Right);
  if (splitNames(Spelled).size() < splitNames(Wrong).size())
    llvm::erase_if(Parts, [&](const std::string &Part) {
      return llvm::is_contained(splitNames(Wrong), Part) &&
             !llvm::is_contained(splitNames(Spelled), Part);
    });
  if (!llvm::isUpper(Spelled.front()))
    return llvm::join(Parts, Spelled.contains(' ') ? " " : "_");
  for (std::string &Part : Parts)
    Part.front() = llvm::toUpper(Part.front());
  return llvm::join(Parts, "");
}

std::string nameFor(const Prose &Said, Span Name, const Subject &Wrong,
                    const Subject &Mine) {
  const StringRef Spelled = Said.written(Name);
  // The last of the names is the one that the user knows, unless the value has
  // come by several ways.
  const bool IsKnownName = Spelled.trim('_') == Wrong.Names.back() ||
                           (Spelled.trim('_') != Wrong.name() &&
                            !Said.placesOf(Wrong.Names.back(), Name).empty());
  if (!IsKnownName)
    return inStyleOf(Spelled, Wrong.name(), Mine.name());
  if (Mine.Sources.size() <= 1)
    return inStyleOf(Spelled, Wrong.Names.back(), Mine.Names.back());
  // A local makes no name of a slot.
  return (Wrong.Names.size() == 1 || Mine.Names.size() == 1) &&
                 !llvm::isUpper(Spelled.front())
             ? inStyleOf(Spelled, Wrong.Names.back(), Mine.name())
             : "";
}

bool isQualified(const Prose &Said, Span Name) {
  return Said[Name.Begin - 1].is(".") && Said.isAttached(Name.Begin) &&
         Said[Name.Begin - 2].isName() && Said.isAttached(Name.Begin - 1) &&
         !Said[Name.Begin - 2].is("self");
}

bool isOperatorName(const Prose &Said, unsigned Index) {
  return Said[Index + 1].is("op") || Said[Index + 1].is("operator");
}

} // namespace paddle_tidy::claim
