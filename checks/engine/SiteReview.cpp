#include "checks/engine/SiteReview.h"
#include "checks/engine/Fingerprint.h"

namespace paddle_tidy {

void SiteReview::add(StringRef Check, Fault Wrong, Suppressions &Silenced) {
  const bool IsSilenced =
      Silenced.covers(Check, File.Source.bytes(Place.Range).Begin);
  if (const Repair *Wanted = std::get_if<Repair>(&Wrong.Mend))
    (IsSilenced ? Asked.Suppressed : Asked.Wanted).insert(*Wanted);
  if (IsSilenced)
    return;
  Asked.HasError |= Wrong.Severity == Level::Error;
  // One call may lead to several faults in other code.
  if (llvm::none_of(llvm::make_range(Faults.equal_range(Check)),
                    [&](const auto &Each) {
                      return Each.second.Operand == Wrong.Operand;
                    }))
    Faults.emplace(Check, std::move(Wrong));
}

/// The sorted ranges that the fixes of the calls inside \p Whole replace. A fix
/// that is in the way of \p Outer gives way until the next round.
static std::vector<ByteRange>
settleInnerFixes(ByteRange Whole, llvm::ArrayRef<Edit> Outer,
                 llvm::MutableArrayRef<Finding> Later) {
  std::vector<ByteRange> Ranges;
  for (Finding &Inner : llvm::reverse(Later)) {
    if (!Whole.contains(Inner.Bytes.Begin))
      break;
    if (overlapsAny(Inner.Bytes, Outer))
      Inner.Remedy = Inner.Remedy.postponed();
    for (const Edit &Each : Inner.Remedy.edits())
      if (Each.Bytes.Begin > Whole.Begin && Each.Bytes.End <= Whole.End)
        Ranges.push_back(Each.Bytes);
  }
  llvm::sort(Ranges, [](ByteRange Left, ByteRange Right) {
    return Left.Begin < Right.Begin;
  });
  // Several findings may hold one fix.
  Ranges.erase(llvm::unique(Ranges,
                            [](ByteRange Left, ByteRange Right) {
                              return Left.Begin == Right.Begin;
                            }),
               Ranges.end());
  return Ranges;
}

/// What the user reads when the call at \p Place fails.
static std::string textOf(const Tokens &Source, const Site &Place) {
  const auto *Written = Place.as<Call>();
  if (!Written)
    return "";
  if (Written->is<StreamCall>() && Written->Error.isAbsent() &&
      !Written->operands().empty())
    return "Expected " + Source.oneLine(Written->operands().front().Range) +
           ", but it's not satisfied.";
  return formatOf(Source, Written->Error);
}

void SiteReview::plan(MalformationTest WhyMalformed,
                      StatementFormatter &Formatter) {
  std::map<Repair, Fix> Planned;
  if (const auto *Check = Place.as<CheckCall>();
      Check && !Asked.Wanted.empty()) {
    Asked.Malformation = WhyMalformed(File, *Check);
    Planned = planRepairs(File, *Check, Asked);
  }
  const StringRef Untouchable = whyNoEdits(File, Place);
  const ByteRange Whole = File.Source.bytes(Place.Range);
  Findings.reserve(Faults.size());
  std::vector<Fix *> ByPriority;
  for (const auto &[Check, Wrong] : Faults) {
    const Repair *Wanted = std::get_if<Repair>(&Wrong.Mend);
    Fix Remedy =
        Fix::withheld(Untouchable.empty() ? "only a check macro has this repair"
                                          : Untouchable);
    if (Untouchable.empty() && (!Wanted || Planned.count(*Wanted) != 0))
      Remedy = Wanted ? Planned.at(*Wanted) : std::get<Fix>(Wrong.Mend);
    // OP_INOUT_CHECK does away with the message, and so with what is wrong in
    // it.
    if (const auto Conversion = Planned.find(Repair::UseInOutCheck);
        !Wanted && Conversion != Planned.end() &&
        Wrong.At >= Place.as<CheckCall>()->Error.Range.Begin &&
        overlapsAny(File.Source[Wrong.At].Bytes, Conversion->second.edits()))
      Remedy = Conversion->second;
    Findings.push_back(
        {Check.str(), Whole, Wrong.Message, File.Source[Wrong.At].Bytes.Begin,
         Wrong.Severity, identify(File, Place, Check, Wrong), std::move(Remedy),
         Evidence::File, Wrong.Clue, textOf(File.Source, Place), Wrong.Trail});
    if (Wrong.Cause) {
      Findings.back().Operator = Wrong.Cause->Operator;
      Findings.back().Witness = Wrong.Cause->Call;
      Findings.back().Causes = Wrong.Causes;
    }
    ByPriority.insert(Wanted ? ByPriority.begin() : ByPriority.end(),
                      &Findings.back().Remedy);
  }
  Joined = joinFixes(ByPriority);
  if (!Joined.empty())
    Layout.emplace(File, Place, Joined, Formatter);
}

std::vector<Finding>
SiteReview::conclude(llvm::MutableArrayRef<Finding> Later) {
  if (Layout) {
    const std::vector<Edit> LaidOut = Layout->edits(
        settleInnerFixes(File.Source.bytes(Place.Range), Joined, Later));
    for (Finding &Each : Findings)
      if (!Each.Remedy.isPostponed())
        Each.Remedy = Each.Remedy.withEdits(LaidOut);
  }
  return std::move(Findings);
}

} // namespace paddle_tidy
