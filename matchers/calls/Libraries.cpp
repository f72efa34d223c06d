#include "matchers/calls/Libraries.h"

#include "matchers/syntax/Names.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"

namespace paddle_tidy {

StringRef cudaStatusOf(StringRef Function) {
  static const llvm::StringMap<StringRef> Types = [] {
    llvm::StringMap<StringRef> Made;
#define PADDLE_STATUS_FUNCTIONS(Type, Prefix, Names)                           \
  for (const StringRef Name : llvm::split(Names, ' '))                         \
    Made[((Prefix) + Name).str()] = Type;
#include "matchers/calls/StatusFunctions.def"
    return Made;
  }();
  // The headers define the plain name as that of the current version.
  Function.consume_back("_64");
  if (const auto [Plain, Version] = Function.rsplit("_v");
      Version.size() == 1 && llvm::isDigit(Version.front()))
    Function = Plain;
  return Types.lookup(Function);
}

/// The first two reset the error, and the others fail in a normal run.
static bool isFailureNormal(StringRef Function) {
  return llvm::any_of(std::array{"GetLastError", "PeekAtLastError", "Query",
                                 "PeerAccess", "GetDeviceCount"},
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

StringRef statusTypeAt(const Tokens &Source, unsigned Name) {
  if (Source.is(Name - 1, tok::coloncolon) &&
      Source.spelling(Name - 2).starts_with("Device") &&
      Source.spelling(Name - 4).ends_with("cub"))
    return "cudaError_t";
  StringRef Word = Source.spelling(Name);
  if (Word.starts_with("bkcl_") &&
      lists("bkcl_all_gather bkcl_all_reduce bkcl_all_to_all bkcl_broadcast "
            "bkcl_destroy_context bkcl_get_unique_id bkcl_group_end "
            "bkcl_group_start bkcl_init_rank bkcl_recv bkcl_reduce "
            "bkcl_reduce_scatter bkcl_send",
            Word))
    return "BKCLResult_t";
  if (pastesName(Source, Name))
    Word = Source.spelling(Name + 2);
  else if (Word.consume_front("miopen"))
    return cudaStatusOf("cudnn" + Word.str());
  else if (!Word.consume_front("hip") && !Word.consume_front("gpu"))
    return Word.starts_with("cu") || Word.starts_with("nccl")
               ? cudaStatusOf(Word)
               : "";
  return cudaStatusOf(
      (Word.empty() || llvm::isUpper(Word.front()) ? "cuda" : "cu") +
      Word.str());
}

DeviceLibrary libraryCalledAt(const Tokens &Source, unsigned Name) {
  if (!Source.is(Name + 1, tok::l_paren) && !Source.is(Name + 1, tok::less))
    return DeviceLibrary::None;
  if (isXpuOperator(Source, Name))
    return DeviceLibrary::XpuOperators;
  const StringRef Word = Source.spelling(Name);
  const StringRef Type = statusTypeAt(Source, Name);
  const bool IsXpu =
      Type == "BKCLResult_t" ||
      (Word.starts_with("xpu_") &&
       lists("xpu_current_device xpu_device_count xpu_device_get_attr "
             "xpu_event_create xpu_event_destroy xpu_event_record "
             "xpu_event_wait xpu_free xpu_malloc xpu_memcpy xpu_memcpy_async "
             "xpu_set_device xpu_stream_create xpu_stream_destroy "
             "xpu_stream_wait_event xpu_wait",
             Word));
  if ((Type.empty() && !IsXpu) ||
      !Source.is(argumentsOfCallAt(Source, Name), tok::l_paren) ||
      isFailureNormal(pastesName(Source, Name) ? Source.spelling(Name + 2)
                                               : Word))
    return DeviceLibrary::None;
  return IsXpu ? DeviceLibrary::XpuRuntime : DeviceLibrary::Gpu;
}

} // namespace paddle_tidy
