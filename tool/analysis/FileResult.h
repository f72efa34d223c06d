#ifndef PADDLE_TIDY_TOOL_ANALYSIS_FILERESULT_H
#define PADDLE_TIDY_TOOL_ANALYSIS_FILERESULT_H

#include "checks/engine/Finding.h"
#include "tool/support/SharedText.h"
#include <optional>

namespace paddle_tidy {

/// All that a run learns about one file.
struct FileResult {
  std::vector<Finding> Findings;
  unsigned Calls = 0;
  /// The calls that the text alone does not settle.
  unsigned CallsInDoubt = 0;
  /// Those of them whose types are all known.
  unsigned CallsWithFacts = 0;
  /// The functions that a check of code wanted, and the parse lacked in whole
  /// or in part.
  unsigned FunctionsUnread = 0;

  /// Counts as calls some faulty sites that lack no facts.
  void countSettled(unsigned Sites) {
    Calls += Sites;
    CallsInDoubt += Sites;
    CallsWithFacts += Sites;
  }

  std::string encode() const;
  static std::optional<FileResult> decode(StringRef Bytes);
};

class Decoder;
struct Encoder;
/// Without its trail. checks/python/paddle_tidy/wire.py writes this form too.
Finding decodeFinding(Decoder &In);
void encodeFinding(Encoder &Out, const Finding &Found);

struct CheckedFile {
  std::string Path;
  /// The text that was checked.
  SharedText Text;
  /// The checks that were enabled for it.
  std::vector<StringRef> Checks;
  FileResult Result;
};

} // namespace paddle_tidy

#endif
