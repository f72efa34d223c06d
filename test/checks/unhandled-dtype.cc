// RUN: %fix-and-run --era 2024 --checks paddle-unhandled-dtype --unsafe --fires-more > %t.out
// RUN: %findings < %t.out
// RUN: %fixed < %t.out
#include "paddle/phi/core/kernel_support.h"
#include "trial.h"
using namespace phi;

template <typename T>
void Run() { effects = sizeof(T); }

void ChainInferMeta(const MetaTensor& index) {
  if (index.dtype() == DataType::INT32) {
    // FOUND: warning: no branch takes another data type of Input(index)
    Run<int32_t>();
  } else if (index.dtype() == DataType::INT64) {
    Run<int64_t>();
  }
  // CHECK: } else {
  // CHECK-NEXT: PADDLE_THROW(common::errors::InvalidArgument("There is no kernel for the data type of Input(index), which is %s.", index.dtype()));
}

#pragma GCC diagnostic ignored "-Wswitch"
void SwitchInferMeta(const MetaTensor& index) {
  const auto type = index.dtype();
  switch (type) {
    // FOUND: warning: no branch takes another data type of Input(index)
    case DataType::INT32:
      Run<int32_t>();
      break;
    case DataType::INT64:
      Run<int64_t>();
      break;
  }
}

void HandledInferMeta(const MetaTensor& x, const MetaTensor& y) {
  if (x.dtype() != DataType::INT32 && x.dtype() != DataType::INT64)
    PADDLE_THROW(errors::InvalidArgument("No floats."));
  if (x.dtype() == DataType::INT32) {
    Run<int32_t>();
  } else if (x.dtype() == DataType::INT64) {
    Run<int64_t>();
  }
  if (y.dtype() == DataType::INT32) {
    return Run<int32_t>();
  } else if (y.dtype() == DataType::INT64) {
    return Run<int64_t>();
  }
  Run<float>();
}

struct Setting {
  template <typename Kind> bool isa() const { return sizeof(Kind) == bytes; }
  size_t bytes;
};

void Read(const Setting& setting, int* width) {
  if (setting.isa<int16_t>()) {
    // FOUND: warning: no branch takes another kind of 'setting': '*width' would never be written
    *width = 16;
  } else if (setting.isa<int32_t>()) {
    *width = 32;
  }
}

void ReadIfGiven(const Setting& setting, int* width, int* other) {
  *width = 8;
  if (setting.isa<int16_t>()) *width = 16;
  if (!setting.isa<int16_t>() && !setting.isa<int32_t>()) return;
  if (setting.isa<int16_t>()) {
    *other = 16;
  } else if (setting.isa<int32_t>()) {
    *other = 32;
  }
}

int main() {
  // CHECK: ChainInferMeta({{.*}}INT64}): passed, effects 8
  TRY(ChainInferMeta({{1}, DataType::INT64}));
  // CHECK: ChainInferMeta({{.*}}): fired, {{.*}}which is float32.
  TRY(ChainInferMeta({{1}, DataType::FLOAT32}));
  // CHECK: SwitchInferMeta({{.*}}INT64}): passed, effects 8
  TRY(SwitchInferMeta({{1}, DataType::INT64}));
  // CHECK: SwitchInferMeta({{.*}}): fired, {{.*}}which is float32.
  TRY(SwitchInferMeta({{1}, DataType::FLOAT32}));
  // CHECK: Read({4}, &effects): passed, effects 32
  TRY(Read({4}, &effects));
  // CHECK: Read({8}, &effects): fired, {{.*}}The kind of setting is not supported here.
  TRY(Read({8}, &effects));
}
