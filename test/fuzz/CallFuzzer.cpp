// Feeds any bytes to the call lexer, and the calls to all that reads them as
// text.
#include "matchers/Contradiction.h"
#include "matchers/Malformed.h"
#include "rewriters/FormatRepair.h"
#include "rewriters/GlogConversion.h"
#include "rewriters/Planner.h"

using namespace paddle_tidy;

/// The edits of a call must be disjoint, and stay within it.
static void requireSound(std::vector<Edit> Edits, ByteRange Whole) {
  sortEdits(Edits);
  unsigned Next = Whole.Begin;
  for (const Edit &Each : Edits) {
    if (Each.Bytes.Begin < Next || Each.Bytes.End < Each.Bytes.Begin ||
        Each.Bytes.End > Whole.End)
      abort();
    Next = Each.Bytes.End;
  }
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's entry point.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  const std::string Text(Data, Data + Size);
  WrittenFile File("fuzzed.cu", Tokens(Text), WrapperMacros());
  const Tokens &Source = File.Source;
  unsigned Previous = 0;
  for (Call &Site : File.Calls) {
    if (Site.Range.Begin < std::exchange(Previous, Site.Range.Begin) ||
        Site.Range.empty() || Site.Range.End > Source.size())
      abort();
    Site.ErrorNamespace = "errors";
    Site.CanUseInOut = Site.CanUseMacros = true;
    const ByteRange Whole = Source.bytes(Site.Range);
    if (Site.is(Construct::Check)) {
      whyMalformed(File, Site);
      mayBeMalformed(File, Site);
      contradictionIn(Source, Site);
      if (Site.Kind != Macro::InOut)
        requireSound(planRepairs(File, Site,
                                 {Repair::UseInOutCheck, Repair::AddType,
                                  Repair::WriteMessage, Repair::MoveMacro,
                                  Repair::AppendValues},
                                 {})
                         .Edits,
                     Whole);
    }
    if (!Site.Unreadable.empty())
      continue;
    requireSound(
        Site.is(Construct::Glog)
            ? convertGlogCheck(File, Site).Edits
            : repairFormat(Source, Site, formatFaultOf(Source, Site)).Edits,
        Whole);
  }
  return 0;
}
