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

    /// How a gradient comes to run. A search treats these choices of the user's
    /// as further parameters, which are true or false.
    enum class Choice : std::uint8_t {
      None,
      /// The tensor of this name needs a gradient.
      Wanted,
      /// The output of this name is differentiated. If it is a list, its first
      /// tensor always is.
      Used
    };

    std::string Name;
    /// As it is written, such as `int[]`.
    std::string Type;
    Kind What = Kind::Tensor;
    bool IsList = false;
    bool IsOptional = false;
    /// As it is written, in C++.
    std::string Default;
    Choice Chooses = Choice::None;
    /// Of a choice: the position of that tensor or output.
    size_t Subject = 0;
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
  /// What a gradient calls its forward operator, and that one's parameters and
  /// outputs.
  struct {
    std::string Name;
    std::vector<std::string> Parameters;
    std::vector<std::string> Outputs;
  } Forward;
  /// Python can only put it into a static graph.
  bool IsStatic = false;
  /// A gradient gets zeros for an output that was not differentiated.
  bool FillsZeros = false;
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
  /// Equal for two entries that say the same, on whichever lines.
  std::string signature() const;
};

/// Adds the operators in \p Yaml, the text of \p File, to \p Found. Returns the
/// line and the reason if it is not YAML, or else nothing.
std::string readOperatorEntries(llvm::StringRef File, llvm::StringRef Yaml,
                                std::vector<OperatorEntry> &Found);

} // namespace paddle_tidy

#endif
