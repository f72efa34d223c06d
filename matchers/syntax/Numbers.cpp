#include "matchers/syntax/Numbers.h"
#include "matchers/LlvmVersions.h"
#include "clang/Basic/SourceManager.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Lex/LiteralSupport.h"
#include <cmath>

namespace paddle_tidy {

static std::optional<Number> readNumber(const std::string &Spelling) {
  clang::SourceManagerForFile File("number.cc", Spelling);
  const clang::SourceManager &Sources = File.get();
  clang::DiagnosticsEngine &Errors = Sources.getDiagnostics();
  Errors.setClient(new clang::IgnoringDiagConsumer);
  const auto Options = std::make_shared<clang::TargetOptions>();
  Options->Triple = LLVM_HOST_TRIPLE;
  const std::unique_ptr<clang::TargetInfo> Target(
      compat::makeTarget<clang::TargetInfo>(Errors, Options));

  clang::NumericLiteralParser Literal(
      Spelling, Sources.getLocForStartOfFile(Sources.getMainFileID()), Sources,
      rawLanguage(), *Target, Errors);
  if (Literal.hadError || Literal.hasUDSuffix())
    return std::nullopt;
  llvm::APInt Value(63, 0);
  if (!Literal.isFloatingLiteral())
    return Number{false, Literal.GetIntegerValue(Value)
                             ? std::nullopt
                             : std::optional<long long>(Value.getZExtValue())};
  // Not GetFloatValue: with APFloat's symbols, another clang-tidy could not
  // load the module far enough to be told so.
  std::string Digits(Spelling.data(), Literal.getLiteralDigits().end());
  llvm::erase(Digits, '\'');
  double Real = 0;
  const bool IsWhole = !StringRef(Digits).getAsDouble(Real) && Real < 0x1p63 &&
                       Real == std::trunc(Real);
  return Number{true, IsWhole ? std::optional<long long>(Real) : std::nullopt};
}

std::optional<Number> numberAt(const Tokens &Source, Span Range) {
  const bool IsNegated = Source.is(Range.Begin, tok::minus);
  if (Range.size() != 1U + IsNegated ||
      !Source.is(Range.last(), tok::numeric_constant))
    return std::nullopt;
  // Setting Clang up costs far more than a lookup, and few numbers are in use.
  static llvm::StringMap<std::optional<Number>> Known;
  const auto [Entry, IsNew] = Known.try_emplace(Source.spelling(Range.last()));
  if (IsNew)
    Entry->second = readNumber(Entry->first().str());
  std::optional<Number> Found = Entry->second;
  if (IsNegated && Found && Found->Whole)
    Found->Whole = -*Found->Whole;
  return Found;
}

} // namespace paddle_tidy
