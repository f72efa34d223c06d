#ifndef PADDLE_TIDY_MATCHERS_OPERATORS_OPERATORENTRY_H
#define PADDLE_TIDY_MATCHERS_OPERATORS_OPERATORENTRY_H

#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace paddle_tidy {

/// An operator as its entry in the YAML declares it.
struct OperatorEntry {
  struct Parameter {
    enum class Kind : std::uint8_t {
      Tensor,
      Integer,
      Real,
      Bool,
      Text,
      DataType,
      Layout,
      Place,
      /// These two are only known from a function's own parameters: a pointer
      /// to an output, and anything else.
      Result,
      Other
    };

    std::string Name;
    /// As it is written, such as `int[]`.
    std::string Type;
    Kind What = Kind::Tensor;
    bool IsList = false;
    bool IsOptional = false;
    /// As it is written, in C++.
    std::string Default;
  };

  struct Output {
    std::string Name;
    bool IsList = false;
    bool IsOptional = false;
    /// Python does not get it.
    bool IsIntermediate = false;
    /// The C++ for the length of a list.
    std::string Count;
    /// The parameter that it is in the variant that works in place.
    std::string InPlaceOf;
  };

  /// The InferMeta or the kernel.
  struct Stage {
    /// Further ones are for sparse tensors and the like.
    std::vector<std::string> Functions;
    /// Without a list, it takes all of the operator's.
    std::optional<std::vector<std::string>> Arguments;
  };

  std::string Name;
  bool IsGradient = false;
  std::vector<Parameter> Parameters;
  std::vector<Output> Outputs;
  Stage InferMeta;
  Stage Kernel;
  /// The parameters whose data type picks the kernel. The first that has one
  /// counts.
  std::vector<std::string> TypedBy;
  /// The type of a parameter that is none of the kinds above.
  std::string StrangeType;

  std::string File;
  unsigned Line = 0;
  unsigned OutputLine = 0;

  std::optional<size_t> positionOf(llvm::StringRef Parameter) const;
};

/// Adds the operators in \p Yaml, the text of \p File, to \p Found. Returns the
/// line and the reason if it is not YAML, or else nothing.
std::string readOperatorEntries(llvm::StringRef File, llvm::StringRef Yaml,
                                std::vector<OperatorEntry> &Found);

} // namespace paddle_tidy

#endif
