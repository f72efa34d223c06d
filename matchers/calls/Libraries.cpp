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

/// The first two reset the error, the next two fail in a normal run, and the
/// last is a macro with no value.
static bool isFailureNormal(StringRef Function) {
  return llvm::any_of(std::array{"GetLastError", "PeekAtLastError", "Query",
                                 "PeerAccess", "LaunchKernelGGL"},
                      [&](StringRef End) { return Function.ends_with(End); });
}

/// `GPU(blasCreate)`, which pastes the prefix of CUDA or HIP to a name.
static bool pastesName(const Tokens &Source, unsigned Name) {
  return Source.is(Name, "GPU") && Source.is(Name + 1, tok::l_paren) &&
         Source.isName(Name + 2) && Source.is(Name + 4, tok::l_paren);
}

unsigned argumentsOfCallAt(const Tokens &Source, unsigned Name) {
  return Source.is(Name + 1, tok::less) || pastesName(Source, Name)
             ? Source.skip(Name + 1, Source.size())
             : Name + 1;
}

std::string libraryFunctionAt(const Tokens &Source, unsigned Name) {
  return Source.oneLine({Name, Name + (pastesName(Source, Name) ? 4 : 1)});
}

/// Each operator of XDNN takes the context first. Paddle's own wrappers of them
/// are known by the variable that takes their result.
static bool isXpuOperator(const Tokens &Source, unsigned Name) {
  const StringRef Word = Source.spelling(Name);
  const StringRef Space =
      Source.is(Name - 1, tok::coloncolon) ? Source.spelling(Name - 2) : "";
  const bool IsInLibrary =
      llvm::is_contained({"xpu", "xpudnn", "xblas", "xft"}, Space) ||
      (llvm::is_contained({"api", "plugin"}, Space) &&
       Source.is(Name - 4, "xpu"));
  const unsigned Sign = Name - (Space.empty() ? 1 : 3);
  const bool IsKept = Source.is(Sign, tok::equal) &&
                      (Source.is(Sign - 1, "r") || Source.is(Sign - 1, "ret"));
  if (IsInLibrary ? !llvm::isLower(Word.front()) : !IsKept)
    return false;
  const unsigned Open = argumentsOfCallAt(Source, Name);
  constexpr unsigned LongestContext = 8;
  return Source.is(Open, tok::l_paren) &&
         Source.anyOf({Open, Open + LongestContext}, [&](unsigned I) {
           return Source.is(I, "x_context") ||
                  (Source.spelling(I).contains("ctx") &&
                   (IsInLibrary || Word.contains_insensitive("xpu")));
         });
}

DeviceLibrary libraryCalledAt(const Tokens &Source, unsigned Name) {
  if (!Source.is(Name + 1, tok::l_paren) && !Source.is(Name + 1, tok::less))
    return DeviceLibrary::None;
  if (isXpuOperator(Source, Name))
    return DeviceLibrary::XpuOperators;
  if (pastesName(Source, Name))
    return returnsCudaStatus(
               "cuda" +
               Source.spelling(Name + 2).drop_while(llvm::isLower).str()) &&
                   !isFailureNormal(Source.spelling(Name + 2))
               ? DeviceLibrary::Gpu
               : DeviceLibrary::None;
  if (Source.is(Name - 1, tok::coloncolon) &&
      Source.spelling(Name - 2).starts_with("Device") &&
      Source.spelling(Name - 4).ends_with("cub") &&
      Source.is(argumentsOfCallAt(Source, Name), tok::l_paren))
    return DeviceLibrary::Gpu;
  const StringRef Word = Source.spelling(Name);
  if (!Source.is(Name + 1, tok::l_paren))
    return DeviceLibrary::None;
  if (llvm::is_contained({"xpu_memcpy", "xpu_memcpy_async", "xpu_malloc",
                          "xpu_free", "xpu_wait", "xpu_set_device",
                          "xpu_current_device", "xpu_device_count",
                          "xpu_device_get_attr"},
                         Word) ||
      Word.starts_with("xpu_stream_") || Word.starts_with("xpu_event_") ||
      Word.starts_with("bkcl_"))
    return DeviceLibrary::XpuRuntime;
  if (isFailureNormal(Word))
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
