#include "rewriters/Fix.h"
#include "llvm/ADT/STLExtras.h"

namespace paddle_tidy {

Fix::Fix(FixKind Kind, std::vector<Edit> Given, std::string Reason)
    : Kind(Kind), Edits(std::move(Given)), Reason(std::move(Reason)) {
  sortEdits(Edits);
  if (std::adjacent_find(Edits.begin(), Edits.end(),
                         [](const Edit &First, const Edit &Next) {
                           return Next.Bytes.Begin < First.Bytes.End;
                         }) != Edits.end())
    *this = withheld("its edits would overlap");
}

Fix Fix::either(Option First, Option Second) {
  Fix Result = withheld("either the message or the check may be wrong");
  for (Option *Each : {&First, &Second}) {
    sortEdits(Each->Edits);
    if (!Each->Edits.empty())
      Result.Options.push_back(std::move(*Each));
  }
  return Result;
}

Fix Fix::withRemark(const llvm::Twine &Text) const {
  Fix Result = *this;
  Result.Remark = *this ? Text.str() : "";
  return Result;
}

Fix Fix::withRisk(const llvm::Twine &Risk) const {
  Fix Result = *this;
  if (Kind == FixKind::Safe) {
    Result.Kind = FixKind::Unsafe;
    Result.Reason = Risk.str();
  }
  return Result;
}

Fix Fix::withRecheck() const {
  Fix Result = *this;
  Result.Recheck = static_cast<bool>(*this);
  return Result;
}

Fix Fix::withEdits(std::vector<Edit> Sorted) const {
  Fix Result = *this;
  if (*this)
    Result.Edits = std::move(Sorted);
  return Result;
}

std::vector<Edit> joinFixes(llvm::ArrayRef<Fix *> Fixes) {
  const bool HasSafe = llvm::any_of(Fixes, [](const Fix *Each) {
    return Each->kind() == FixKind::Safe && !Each->isPostponed();
  });
  std::vector<Edit> Joined;
  std::vector<llvm::ArrayRef<Edit>> Taken;
  for (Fix *Each : Fixes) {
    const llvm::ArrayRef<Edit> Edits = Each->edits();
    // One fix may mend several faults.
    if (llvm::is_contained(Taken, Edits))
      continue;
    if ((Each->kind() == FixKind::Safe) != HasSafe ||
        llvm::any_of(Edits, [&](const Edit &New) {
          return overlapsAny(New.Bytes, Joined);
        })) {
      *Each = Each->postponed();
      continue;
    }
    Taken.push_back(Edits);
    // The first fix wraps the message, so at one offset it comes last.
    Joined.insert(Joined.begin(), Edits.begin(), Edits.end());
  }
  sortEdits(Joined);
  return Joined;
}

} // namespace paddle_tidy
