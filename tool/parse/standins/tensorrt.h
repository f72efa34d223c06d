// The types of TensorRT 8 that Paddle's plug-ins check.
#pragma once
#define NV_TENSORRT_MAJOR 8
#define NV_TENSORRT_MINOR 6
#define NV_TENSORRT_PATCH 1
#define NV_TENSORRT_BUILD 0
#include <cuda_runtime.h>

namespace nvinfer1 {
enum class DataType { kFLOAT, kHALF, kINT8, kINT32, kBOOL };
enum class TensorFormat {
  kLINEAR,
  kCHW2,
  kHWC8,
  kCHW4,
  kCHW16,
  kCHW32,
  kDHWC8,
  kHWC16
};
enum class PluginFieldType {
  kFLOAT16,
  kFLOAT32,
  kFLOAT64,
  kINT8,
  kINT16,
  kINT32,
  kCHAR,
  kDIMS,
  kUNKNOWN
};
using PluginFormat = TensorFormat;

// The extents are 32 bits wide in version 8, and 64 in version 10. No fix for
// the host depends on that.
struct Dims {
  int nbDims;
  int64_t d[8];
};
struct Dims3 : Dims {};
class IDimensionExpr;
class IExprBuilder;
struct DimsExprs {
  int nbDims;
  const IDimensionExpr *d[8];
};
struct PluginTensorDesc {
  Dims dims;
  DataType type;
  TensorFormat format;
  float scale;
};
struct DynamicPluginTensorDesc {
  PluginTensorDesc desc;
  Dims min, max;
};
struct Weights {
  DataType type;
  const void *values;
  int64_t count;
};
struct PluginField {
  const char *name;
  const void *data;
  PluginFieldType type;
  int length;
};
struct PluginFieldCollection {
  int nbFields;
  const PluginField *fields;
};

class ITensor {
public:
  Dims getDimensions() const;
  DataType getType() const;
};
class ILayer {
public:
  ITensor *getOutput(int) const;
};
class IGpuAllocator;
class IPluginCreator {};
class IPluginV2 {};
class IPluginV2Ext : public IPluginV2 {};
class IPluginV2IOExt : public IPluginV2Ext {};
class IPluginV2DynamicExt : public IPluginV2Ext {};
} // namespace nvinfer1
