#include "tool/fix/Compiler.h"

#include "tool/support/Encoding.h"

namespace paddle_tidy {

std::string encodeErrors(llvm::ArrayRef<CompileError> Errors) {
  Encoder Out;
  // An empty result would say that the compile has only begun.
  Out.number(0);
  for (const CompileError &Found : Errors) {
    Out.text(Found.Path);
    Out.number(Found.Line);
    Out.text(Found.Message);
    Out.number(Found.IsFatal);
  }
  return std::move(Out.Bytes);
}

std::vector<CompileError> decodeErrors(llvm::StringRef Bytes) {
  Decoder In(Bytes);
  In.number();
  if (In.failed())
    return {{"", 0, "the compiler crashed or hung", true}};
  std::vector<CompileError> Errors;
  while (!In.atEnd())
    Errors.push_back(
        {In.text().str(), In.number(), In.text().str(), In.number() != 0});
  return Errors;
}

} // namespace paddle_tidy
