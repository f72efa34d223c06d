#include "checks/PaddleCheck.h"
#include "checks/Registry.h"
#include "checks/TidySession.h"
#include "clang-tidy/ClangTidyModule.h"
#include "matchers/LlvmVersions.h"
#include "clang/Basic/Version.h"

#include PADDLE_TIDY_MODULE_REGISTRY_H

namespace paddle_tidy {
namespace {

class PaddleModule : public clang::tidy::ClangTidyModule {
public:
  void
  addCheckFactories(clang::tidy::ClangTidyCheckFactories &Factories) override {
    // A session lives as long as the checks of one source file.
    const auto Current = std::make_shared<std::weak_ptr<TidySession>>();
    for (const CheckEntry &Entry : AllChecks)
      if (Entry.Make)
        Factories.registerCheckFactory(
            Entry.Name,
            [Current, &Entry](StringRef Name,
                              clang::tidy::ClangTidyContext *Context) {
              std::shared_ptr<TidySession> Session = Current->lock();
              if (!Session)
                *Current = Session = std::make_shared<TidySession>();
              std::unique_ptr<PaddleCheck> Check = Entry.Make(Name, Context);
              Check->join(std::move(Session));
              return Check;
            });
  }
};

} // namespace

/// Another version would load the module, and crash in its first check.
[[gnu::constructor(101)]] static void requireOwnVersion() {
  const std::string Version = clang::getClangFullVersion();
  const std::string Major =
      StringRef(Version).split("version ").second.split('.').first.str();
  if (Major == std::to_string(LLVM_VERSION_MAJOR))
    return;
  std::fprintf(stderr,
               "paddle-tidy: this module is for clang-tidy %d, not %s; run "
               "clang-tidy-%d, or the paddle-tidy program\n",
               LLVM_VERSION_MAJOR, Major.c_str(), LLVM_VERSION_MAJOR);
  std::_Exit(2);
}

// NOLINTBEGIN(bugprone-throwing-static-initialization): how modules register.
static const clang::tidy::ClangTidyModuleRegistry::Add<PaddleModule>
    Registration("paddle-module", "Checks of PaddlePaddle's error messages.");
// NOLINTEND(bugprone-throwing-static-initialization)

} // namespace paddle_tidy
