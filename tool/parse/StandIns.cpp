#include "tool/parse/StandIns.h"

#include "tool/parse/ProtoHeader.h"
#include "tool/support/Paths.h"
#include "tool/support/Resources.h"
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
    {"cblas.h", ""},
    {"xxhash.h", ""},
    {"Python.h", ""},
    // Vector intrinsics take longer to parse than all of Paddle's core.
    {"immintrin.h", ""}};

static constexpr Library Dependencies[] = {
    {"paddle/extension.h", "paddle/api.h"},
    {"paddle/phi/", "paddle/api.h"},
    {"paddle/common/", "paddle/api.h"},
    {"paddle/utils/", "paddle/api.h"}};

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
