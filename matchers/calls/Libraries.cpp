#include "matchers/calls/Libraries.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace paddle_tidy {

bool returnsCudaStatus(StringRef Function) {
  if (Function.ends_with("ErrorString") || Function.ends_with("ErrorName") ||
      Function.ends_with("StatusString") || Function.ends_with("StatusName") ||
      Function == "cudaCreateChannelDesc" ||
      (Function.starts_with("cudnnGet") && Function.ends_with("Version")))
    return false;
  const StringRef Library = Function.take_while(llvm::isLower);
  const StringRef Verb = Function.drop_front(Library.size());
  if (Verb.starts_with("Is") || Verb.starts_with("Has") ||
      Verb.starts_with("Supports") || Verb.ends_with("Enabled") ||
      Verb.ends_with("Available"))
    return false;
  return Library.size() < Function.size() &&
         llvm::isUpper(Function[Library.size()]) &&
         llvm::is_contained({"cuda", "cudnn", "cublas", "curand", "nccl"},
                            Library);
}

DeviceLibrary libraryCalledAt(const Tokens &Source, unsigned Name) {
  const StringRef Word = Source.spelling(Name);
  if (Source.is(Name - 1, tok::coloncolon) && Source.is(Name - 2, "xpu")) {
    // Each operator takes the context first.
    const unsigned Open = Source.is(Name + 1, tok::less)
                              ? Source.skip(Name + 1, Source.size())
                              : Name + 1;
    constexpr unsigned LongestContext = 8;
    return llvm::isLower(Word.front()) && Source.is(Open, tok::l_paren) &&
                   Source.anyOf({Open, Open + LongestContext},
                                [&](unsigned I) {
                                  return Source.spelling(I).contains("ctx") ||
                                         Source.is(I, "x_context");
                                })
               ? DeviceLibrary::XpuOperators
               : DeviceLibrary::None;
  }
  if (!Source.is(Name + 1, tok::l_paren))
    return DeviceLibrary::None;
  if (llvm::is_contained({"xpu_memcpy", "xpu_memcpy_async", "xpu_malloc",
                          "xpu_free", "xpu_wait", "xpu_set_device"},
                         Word) ||
      Word.starts_with("xpu_stream_") || Word.starts_with("xpu_event_") ||
      Word.starts_with("bkcl_group_"))
    return DeviceLibrary::XpuRuntime;
  // The first two reset the error, the next two fail in a normal run, and the
  // last is a macro with no value.
  if (llvm::any_of(std::array{"GetLastError", "PeekAtLastError", "Query",
                              "PeerAccess", "LaunchKernelGGL"},
                   [&](StringRef End) { return Word.ends_with(End); }))
    return DeviceLibrary::None;
  // Paddle loads the other libraries itself, and has gpu names for both
  // runtimes.
  const bool IsLoaded =
      Source.is(Name - 2, "dynload") &&
      llvm::any_of(std::array{"cu", "hip", "miopen", "rocblas_"},
                   [&](StringRef Start) { return Word.starts_with(Start); }) &&
      !Word.starts_with("cupti");
  const bool IsAlias = Word.starts_with("hip") || Word.starts_with("gpu");
  return IsLoaded || returnsCudaStatus(IsAlias ? "cuda" + Word.substr(3).str()
                                               : Word.str())
             ? DeviceLibrary::Gpu
             : DeviceLibrary::None;
}

} // namespace paddle_tidy
