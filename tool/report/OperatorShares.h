#ifndef PADDLE_TIDY_TOOL_REPORT_OPERATORSHARES_H
#define PADDLE_TIDY_TOOL_REPORT_OPERATORSHARES_H

#include "checks/engine/CatalogFinder.h"
#include "tool/analysis/FileResult.h"
#include <map>

namespace paddle_tidy {

/// Some of the calls of a file, with their findings.
struct Share {
  size_t Calls = 0;
  std::vector<const Finding *> Findings;
};

/// By the name of each operator. What belongs to none, or to several, is under
/// an empty name.
std::map<std::string, Share> sharesOfOperators(const CheckedFile &File,
                                               CatalogFinder &Catalogs);

} // namespace paddle_tidy

#endif
