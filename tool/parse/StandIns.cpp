#include "tool/parse/StandIns.h"

#include "tool/parse/ProtoHeader.h"
#include "tool/support/Paths.h"
#include "tool/support/Resources.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"

namespace paddle_tidy {

namespace {
/// Headers whose name starts with Prefix are replaced by the resource Header,
/// or by nothing if that is empty.
struct Library {
  llvm::StringLiteral Prefix;
  llvm::StringLiteral Header;
};
} // namespace

static constexpr Library Replaced[] = {{"boost/", "boost.h"},
                                       {"Eigen/", "eigen.h"},
                                       {"unsupported/Eigen/", "eigen.h"},
                                       {"glog/", "glog.h"},
                                       {"gtest/", "gtest.h"},
                                       {"cuda", "cuda.h"},
                                       {"cublas", "cuda.h"},
                                       {"cudnn", "cuda.h"},
                                       {"curand", "cuda.h"},
                                       {"nccl.h", "cuda.h"},
                                       {"cusolver", "cuda.h"},
                                       {"cusparse", "cuda.h"},
                                       {"cufft", "cuda.h"},
                                       {"cupti", ""},
                                       {"thrust/", ""},
                                       {"cub/", ""},
                                       {"cooperative_groups", ""}};

static constexpr Library Fallbacks[] = {

    {"gflags/", "gflags.h"},

    {"google/protobuf/", "protobuf.h"},
    {"ThreadPool.h", "threadpool.h"},
    {"NvInfer", "tensorrt.h"},
    {"gmock/", ""},
    {"grpc", ""},
    {"pybind11/", ""},
    {"absl/", "absl.h"},
    {"llvm/", ""},
    {"isl/", ""},
    {"ginac/", ""},
    {"nlohmann/", ""},
    {"yaml-cpp/", ""},
    {"dlpack/", ""},
    {"dnnl", ""},
    {"mkl", ""},
    {"cblas.h", "cblas.h"},
    {"xxhash.h", ""},
    {"Python.h", ""},
    // Vector intrinsics take longer to parse than all of Paddle's core.
    {"immintrin.h", ""}};

static constexpr Library Dependencies[] = {
    {"paddle/extension.h", "paddle/api.h"},
    {"paddle/phi/", "paddle/api.h"},
    {"paddle/common/", "paddle/api.h"},
    {"paddle/utils/", "paddle/api.h"},
    {"ATen/", "paddle/aten.h"},
    {"c10/", "paddle/aten.h"},
    {"torch/", "paddle/aten.h"}};

static constexpr llvm::StringLiteral StandardHeaders =
    "algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat "
    "charconv chrono cinttypes climits clocale cmath codecvt "
    "compare complex concepts condition_variable cstdarg cstddef cstdint "
    "cstdio cstdlib cstring ctime cwchar deque exception filesystem "
    "forward_list fstream functional future initializer_list iomanip ios "
    "iosfwd iostream istream iterator limits list locale map memory mutex "
    "new numbers numeric optional ostream queue random ranges ratio regex set "
    "shared_mutex "
    "span sstream stack stdexcept streambuf string string_view "
    "system_error thread tuple type_traits typeindex typeinfo unordered_map "
    "unordered_set utility valarray variant vector version "
    "assert.h ctype.h cxxabi.h errno.h inttypes.h malloc.h math.h memory.h "
    "stdio.h stdio_ext.h stdlib.h string.h strings.h time.h wchar.h";
static constexpr llvm::StringLiteral PosixHeaders =
    "csignal signal.h dirent.h dlfcn.h execinfo.h fcntl.h netdb.h poll.h "
    "pthread.h sched.h unistd.h arpa net netinet sys";

static std::optional<std::string> libraryHeader(StringRef Name) {
  const auto IsIn = [&](StringRef List) {
    return llvm::is_contained(llvm::split(List, ' '), Name.split('/').first);
  };
  if (!IsIn(StandardHeaders) && !IsIn(PosixHeaders))
    return std::nullopt;
  return ("#include \"" + VirtualRoot + "/library/" +
          (IsIn(PosixHeaders) ? "posix.h" : "library.h") + "\"\n")
      .str();
}

static std::optional<std::string> standInFrom(llvm::ArrayRef<Library> Table,
                                              StringRef Name) {
  for (const Library &Each : Table)
    if (Name.starts_with(Each.Prefix))
      return Each.Header.empty()
                 ? ""
                 : ("#include \"" + VirtualRoot + "/" + Each.Header + "\"\n")
                       .str();
  return std::nullopt;
}

std::optional<std::string> standInForVendored(StringRef Path) {
  if (Path.ends_with("/paddle/utils/variant.h") && llvm::sys::fs::exists(Path))
    return resource("mpark.h").str();
  return std::nullopt;
}

std::optional<std::string> protoBehind(StringRef Path) {
  StringRef Stem = Path;
  if (!Stem.consume_back(".pb.h") || llvm::sys::fs::exists(Path))
    return std::nullopt;
  std::string Proto = (Stem + ".proto").str();
  return llvm::sys::fs::exists(Proto) ? std::optional(Proto) : std::nullopt;
}

std::optional<std::string> standInFor(StringRef Path) {
  if (Path.consume_front(ReplacedDirectory) && Path.consume_front("/"))
    return standInFrom(Replaced, Path);
  if (Path.consume_front(FallbackDirectory) && Path.consume_front("/"))
    return standInFrom(Fallbacks, Path);
  if (Path.consume_front(LibraryDirectory) && Path.consume_front("/"))
    return libraryHeader(Path);
  if (Path.consume_front(DependencyDirectory) && Path.consume_front("/"))
    return standInFrom(Dependencies, Path);
  if (const std::optional<std::string> Proto = protoBehind(Path))
    if (const TextFile Text = readSource(*Proto); Text.Buffer)
      return headerForProto(Text.Buffer->getBuffer());
  // Paddle's classes are known by their folder too.
  if (Path.consume_front(VirtualRoot) &&
      (Path.consume_front("/paddle/") || Path.consume_front("/")) &&
      !resource(Path).empty())
    return resource(Path).str();
  return std::nullopt;
}

} // namespace paddle_tidy
