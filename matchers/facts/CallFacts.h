#ifndef PADDLE_TIDY_MATCHERS_FACTS_CALLFACTS_H
#define PADDLE_TIDY_MATCHERS_FACTS_CALLFACTS_H

#include "matchers/ast/BuildVariants.h"
#include "matchers/ast/DeviceCode.h"
#include "matchers/ast/Expansions.h"
#include "matchers/facts/ValueDescriber.h"

namespace paddle_tidy {

/// Adds what the AST knows to the sites of one file.
class FactFinder {
public:
  FactFinder(const WrittenFile &File, const Parse &Parsed)
      : File(File), Parsed(Parsed), Found(File, Parsed), Builds(File, Parsed),
        Device(File, Parsed.Macros), Describer(File, Parsed) {}

  /// The facts about its operands and message, if it is a call, and about the
  /// functions around it. A fact is kept only where all expansions agree.
  void addTo(Site &Place);

  const Expansions &expansions() const { return Found; }

private:
  const WrittenFile &File;
  const Parse &Parsed;
  Expansions Found;
  BuildVariants Builds;
  DeviceCode Device;
  ValueDescriber Describer;
};

} // namespace paddle_tidy

#endif
