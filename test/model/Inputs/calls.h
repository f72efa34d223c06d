// Reads calls of operators from stdin, and makes each in a process of its own.
#pragma once
#include <sys/wait.h>
#include <unistd.h>

#include <cstdio>

#include "paddle/phi/core/tiny.h"

namespace calls {
using phi::DenseTensor;
using phi::MetaTensor;

inline char* rest;
inline int64_t Number() { return strtoll(rest, &rest, 10); }

template <typename T>
std::vector<T> List() {
  std::vector<T> all(Number());
  for (T& each : all) each = Number();
  return all;
}

// The contents are repeated to fill it. With a dimension of -1 it has no memory.
inline DenseTensor* Tensor() {
  auto* made = new DenseTensor;
  made->Resize(phi::make_ddim(List<int64_t>()));
  float* items = made->numel() < 0 ? nullptr : phi::CPUContext().Alloc<float>(made);
  std::vector<float> contents(Number());
  for (float& each : contents) each = strtod(rest, &rest);
  for (int64_t i = 0; i < made->numel() && !contents.empty(); ++i)
    items[i] = contents[i % contents.size()];
  return made;
}

inline std::vector<const DenseTensor*> Tensors() {
  std::vector<const DenseTensor*> all(Number());
  for (auto& each : all) each = Tensor();
  return all;
}

inline paddle::optional<DenseTensor> Optional() { return {Number() ? Tensor() : nullptr}; }

inline std::vector<DenseTensor*> Outputs(int64_t count) {
  std::vector<DenseTensor*> all(count);
  for (auto& each : all) each = new DenseTensor;
  return all;
}

// What an InferMeta gets for each argument of a kernel.
template <typename T>
const T& Meta(const T& attribute) {
  return attribute;
}
inline MetaTensor Meta(const DenseTensor& tensor) { return {const_cast<DenseTensor*>(&tensor)}; }
inline MetaTensor Meta(const paddle::optional<DenseTensor>& tensor) {
  return {const_cast<DenseTensor*>(tensor.held)};
}
inline MetaTensor* Meta(DenseTensor* out) { return new MetaTensor{out}; }
template <typename T>
auto Meta(const std::vector<T*>& tensors) {
  std::vector<std::conditional_t<std::is_const_v<T>, const MetaTensor, MetaTensor>*> all(tensors.size());
  for (size_t i = 0; i < all.size(); ++i) all[i] = Meta(const_cast<DenseTensor*>(tensors[i]));
  return all;
}

inline void Show(const std::vector<DenseTensor*>& outputs) {
  printf("accepted");
  for (const DenseTensor* each : outputs) {
    printf(" [");
    for (int i = 0; i < each->dims().size(); ++i) printf(i ? ", %ld" : "%ld", each->dims()[i]);
    printf("]");
  }
}

// After all that a call prints, its process's status follows on a line.
inline int Serve(void (*const operators[])()) {
  static char line[1 << 16];
  while (fgets(line, sizeof line, stdin)) {
    if (fork() == 0) {
      alarm(60);
      rest = line;
      try {
        operators[Number()]();
      } catch (const std::exception&) {
        // Paddle's bindings catch only its own errors.
        printf("dead stray-exception");
      } catch (const support::Failure& failure) {
        printf("%s\nrefused", failure.message.c_str());
      } catch (...) {
        printf("refused");
      }
      fflush(stdout);
      _exit(0);
    }
    int status;
    wait(&status);
    printf("\n@@ %d\n", status);
    fflush(stdout);
  }
  return 0;
}
}  // namespace calls
