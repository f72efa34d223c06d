#include "tool/report/OperatorShares.h"

#include "matchers/operators/OperatorName.h"
#include "matchers/syntax/FileKinds.h"

namespace paddle_tidy {

/// For the offset of each check that one operator has to itself.
static std::map<unsigned, std::string>
operatorsOfChecks(const CheckedFile &File, CatalogFinder &Catalogs) {
  std::map<unsigned, std::string> Found;
  if (isPython(File.Path))
    return Found;
  WrittenFile Written(File.Path, Tokens(File.Text), {});
  Written.Operators = Catalogs.find(File.Path, File.Text).Operators;
  for (Call &Each : Written.calls()) {
    if (!Each.is<CheckCall>() && !Each.is<SelfReportingCall>())
      continue;
    const OperatorLabel Label = operatorLabelOf(Written, Each);
    if (StringRef Name = Label.Text; Name.consume_front("operator "))
      Found[Written.Source.bytes(Each.Range).Begin] = Name;
  }
  return Found;
}

std::map<std::string, Share> sharesOfOperators(const CheckedFile &File,
                                               CatalogFinder &Catalogs) {
  std::map<unsigned, std::string> Owners = operatorsOfChecks(File, Catalogs);
  for (const Finding &Each : File.Result.Findings)
    if (!Each.Operator.empty())
      Owners.try_emplace(Each.Bytes.Begin, Each.Operator);
  std::map<std::string, Share> Shares;
  for (const std::string &Name : llvm::make_second_range(Owners))
    ++Shares[Name].Calls;
  if (File.Result.Calls > Owners.size())
    Shares[""].Calls = File.Result.Calls - Owners.size();
  for (const Finding &Each : File.Result.Findings) {
    const auto Owner = Owners.find(Each.Bytes.Begin);
    Shares[Owner == Owners.end() ? "" : Owner->second].Findings.push_back(
        &Each);
  }
  return Shares;
}

} // namespace paddle_tidy
