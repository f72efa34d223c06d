#ifndef PADDLE_TIDY_TOOL_PARSE_FACTPARSE_H
#define PADDLE_TIDY_TOOL_PARSE_FACTPARSE_H

#include "tool/parse/ForkingParser.h"

namespace paddle_tidy {

/// A parse for facts: it reads the bodies that a job names, and getters.
class FactParse : public ParseGoal {
public:
  using Handler = llvm::function_ref<void(const ParseJob &, const Parse &)>;

  FactParse(bool ShowErrors, Handler Handle)
      : ShowErrors(ShowErrors), Handle(Handle) {}

private:
  bool compiles() const override { return false; }
  bool needsBodyOf(const clang::Decl &Function, const ParseJob *Job,
                   std::optional<unsigned> Offset) override;
  void conclude(const ParseJob &Job, const Parse &Parsed) override {
    Handle(Job, Parsed);
  }
  void HandleDiagnostic(clang::DiagnosticsEngine::Level Level,
                        const clang::Diagnostic &Error) override;

  bool ShowErrors;
  Handler Handle;
};

} // namespace paddle_tidy

#endif
