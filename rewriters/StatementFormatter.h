#ifndef PADDLE_TIDY_REWRITERS_STATEMENTFORMATTER_H
#define PADDLE_TIDY_REWRITERS_STATEMENTFORMATTER_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <map>
#include <string>
#include <vector>

namespace clang::format {
struct FormatStyle;
} // namespace clang::format

namespace paddle_tidy {

/// Formats statements, each as if it stood alone. clang-format takes longer to
/// start than to format one, so those that are expected share a start.
class StatementFormatter {
public:
  using Lines = std::vector<std::string>;

  /// With no \p Style, it formats nothing.
  explicit StatementFormatter(const clang::format::FormatStyle *Style)
      : Style(Style) {}

  void expect(llvm::StringRef Code, unsigned Column);
  /// \p Code as a statement that starts in \p Column, without that margin.
  /// Empty if it would be costly to format.
  const Lines &format(llvm::StringRef Code, unsigned Column);

private:
  using Statement = std::pair<const std::string, Lines>;
  struct InColumn {
    std::map<std::string, Lines, std::less<>> Known;
    std::vector<Statement *> Waiting;
  };

  void formatTogether(llvm::ArrayRef<Statement *> All, unsigned Column) const;

  const clang::format::FormatStyle *Style;
  std::map<unsigned, InColumn> ByColumn;
};

} // namespace paddle_tidy

#endif
