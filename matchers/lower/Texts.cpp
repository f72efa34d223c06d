#include "matchers/lower/Lowering.h"

#include "clang/Frontend/ASTUnit.h"
#include "clang/Tooling/Tooling.h"

namespace paddle_tidy::model {

Unit lowerTexts(llvm::ArrayRef<NamedText> Headers) {
  clang::tooling::FileContentMappings Files;
  std::string Main;
  for (const NamedText &Each : Headers) {
    Files.emplace_back("/paddle-tidy.model/" + Each.Name, Each.Text);
    Main += "#include \"" + Files.back().first + "\"\n";
  }
  clang::IgnoringDiagConsumer Quiet;
  const std::unique_ptr<clang::ASTUnit> Parsed =
      clang::tooling::buildASTFromCodeWithArgs(
          Main, {"-std=c++20", "-nostdinc", "-ferror-limit=0"}, "model.cc",
          "paddle-tidy", std::make_shared<clang::PCHContainerOperations>(),
          clang::tooling::getClangStripDependencyFileAdjuster(), Files, &Quiet);
  Unit All;
  for (const std::string &Path : llvm::make_first_range(Files))
    if (const auto File = Parsed->getFileManager().getOptionalFileRef(Path))
      llvm::append_range(
          All, lowerFile(Parsed->getASTContext(), File->getFileEntry(), {}));
  return All;
}

} // namespace paddle_tidy::model
