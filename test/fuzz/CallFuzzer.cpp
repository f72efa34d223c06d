// Feeds any bytes to the call lexer, and the calls to every check as text.
#include "checks/calls/MalformedCheck.h"
#include "checks/engine/PaddleCheck.h"
#include "checks/engine/Registry.h"

using namespace paddle_tidy;

static const Reviewer &allChecks() {
  namespace tidy = clang::tidy;
  static tidy::ClangTidyContext Context(
      std::make_unique<tidy::DefaultOptionsProvider>(
          tidy::ClangTidyGlobalOptions(), tidy::ClangTidyOptions()));
  static std::vector<std::unique_ptr<PaddleCheck>> Owned;
  static const Reviewer Review = [] {
    std::vector<PaddleCheck *> Checks;
    for (const CheckEntry &Entry : AllChecks)
      if (Entry.Make)
        Checks.push_back(
            Owned.emplace_back(Entry.Make(Entry.Name, &Context)).get());
    return PaddleCheck::reviewerFor(Checks, whyMalformed);
  }();
  return Review;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's entry point.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  const std::string Text(Data, Data + Size);
  WrittenFile File("fuzzed.cu", Tokens(Text), WrapperMacros());
  File.NamespaceNearby = "errors";
  for (const Call &Written : File.calls())
    if (Written.Range.empty() || Written.Range.End > File.Source.size())
      abort();
  const Reviewer &Review = allChecks();
  // The edits of a fix must be disjoint, and end within its call.
  for (const Finding &Found :
       Review.review(File, Review.doubtsAbout(File), nullptr)) {
    unsigned Next = 0;
    for (const Edit &Each : Found.Remedy.edits())
      if (Each.Bytes.Begin < std::exchange(Next, Each.Bytes.End) ||
          Each.Bytes.End < Each.Bytes.Begin || Each.Bytes.End > Found.Bytes.End)
        abort();
  }
  return 0;
}
