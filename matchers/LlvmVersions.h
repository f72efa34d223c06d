#ifndef PADDLE_TIDY_MATCHERS_LLVMVERSIONS_H
#define PADDLE_TIDY_MATCHERS_LLVMVERSIONS_H

#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/Config/llvm-config.h"
#include <memory>

// All that differs between the supported versions of LLVM. Templates leave
// Clang's heavy headers to the files that need them.

#if LLVM_VERSION_MAJOR >= 22
#define PADDLE_TIDY_CREATE_INVOCATION_H                                        \
  "clang/Driver/CreateInvocationFromArgs.h"
#define PADDLE_TIDY_MODULE_REGISTRY_H "clang-tidy/ClangTidyModule.h"
#else
#define PADDLE_TIDY_CREATE_INVOCATION_H "clang/Frontend/Utils.h"
#define PADDLE_TIDY_MODULE_REGISTRY_H "clang-tidy/ClangTidyModuleRegistry.h"
#endif

namespace clang {
class DiagnosticConsumer;
class DiagnosticIDs;
class DiagnosticOptions;
class DiagnosticsEngine;
struct DiagnosticStorage;
} // namespace clang

namespace paddle_tidy {

namespace compat {

#if LLVM_VERSION_MAJOR >= 22

template <typename Style> void keepComments(Style &Format) {
  Format.ReflowComments = Style::RCS_Never;
}

/// The class before a `::`, or null.
template <typename Qualifier> auto typeOfQualifier(Qualifier Written) {
  return Written.getKind() == Qualifier::Kind::Type ? Written.getAsType()
                                                    : nullptr;
}

template <typename Target, typename Engine, typename Options>
Target *makeTarget(Engine &Errors, const std::shared_ptr<Options> &Triple) {
  return Target::CreateTargetInfo(Errors, *Triple);
}

/// A diagnostics engine that reports to a consumer that it does not own.
template <typename Engine = clang::DiagnosticsEngine,
          typename Options = clang::DiagnosticOptions,
          typename Ids = clang::DiagnosticIDs>
class Diagnostics {
public:
  explicit Diagnostics(clang::DiagnosticConsumer &Consumer)
      : Made(new Engine(Ids::create(), Defaults, &Consumer, false)) {}
  Engine *get() const { return Made.get(); }
  template <typename Context> void attachTo(Context &Tidy) const {
    Tidy.setDiagnosticsEngine(std::make_unique<Options>(), get());
  }

private:
  Options Defaults;
  llvm::IntrusiveRefCntPtr<Engine> Made;
};

template <typename Instance, typename Flags, typename Files>
std::unique_ptr<Instance> makeCompiler(Flags Invocation, Files FileSystem,
                                       clang::DiagnosticConsumer &Consumer) {
  auto Compiler = std::make_unique<Instance>(std::move(Invocation));
  Compiler->setVirtualFileSystem(std::move(FileSystem));
  Compiler->createDiagnostics(&Consumer, /*ShouldOwnClient=*/false);
  return Compiler;
}

/// Calls \p Use with a diagnostic that has nothing but a location.
template <typename Diagnostic, typename Storage = clang::DiagnosticStorage,
          typename Engine, typename Location, typename Function>
bool withDiagnosticAt(Engine &Diagnostics, Location At, Function Use) {
  const Storage NoArguments{};
  return Use(Diagnostic(&Diagnostics, At, 0, NoArguments, ""));
}

#else

template <typename Style> void keepComments(Style &Format) {
  Format.ReflowComments = false;
}

template <typename Qualifier> auto typeOfQualifier(Qualifier Written) {
  return Written ? Written->getAsType() : nullptr;
}

template <typename Target, typename Engine, typename Options>
Target *makeTarget(Engine &Errors, const std::shared_ptr<Options> &Triple) {
  return Target::CreateTargetInfo(Errors, Triple);
}

template <typename Engine = clang::DiagnosticsEngine,
          typename Options = clang::DiagnosticOptions,
          typename Ids = clang::DiagnosticIDs>
class Diagnostics {
public:
  explicit Diagnostics(clang::DiagnosticConsumer &Consumer)
      : Made(new Engine(new Ids, new Options, &Consumer, false)) {}
  Engine *get() const { return Made.get(); }
  template <typename Context> void attachTo(Context &Tidy) const {
    Tidy.setDiagnosticsEngine(get());
  }

private:
  llvm::IntrusiveRefCntPtr<Engine> Made;
};

template <typename Instance, typename Flags, typename Files>
std::unique_ptr<Instance> makeCompiler(Flags Invocation, Files FileSystem,
                                       clang::DiagnosticConsumer &Consumer) {
  auto Compiler = std::make_unique<Instance>();
  Compiler->setInvocation(std::move(Invocation));
  Compiler->createDiagnostics(&Consumer, /*ShouldOwnClient=*/false);
  Compiler->createFileManager(std::move(FileSystem));
  return Compiler;
}

template <typename Diagnostic, typename Engine, typename Location,
          typename Function>
bool withDiagnosticAt(Engine &Diagnostics, Location At, Function Use) {
  // A diagnostic reads its location from the report that is under way.
  const auto Report =
      Diagnostics.Report(At, Diagnostics.getCustomDiagID(Engine::Ignored, ""));
  return Use(Diagnostic(&Diagnostics));
}

#endif

} // namespace compat

} // namespace paddle_tidy

#endif
