#ifndef PADDLE_TIDY_MATCHERS_MODEL_CLAIM_H
#define PADDLE_TIDY_MATCHERS_MODEL_CLAIM_H

#include "matchers/model/Ranges.h"
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// What C++ and Python each tell of a check, for the rules that read messages.
/// checks/python/paddle_tidy/claims/ writes the same record.
namespace paddle_tidy::claim {

/// An expression. Parentheses and casts are left out.
struct Code {
  enum class Form : std::uint8_t {
    /// A local, a parameter or a field of the object itself.
    Variable,
    // The first part of each of these is what it is taken from.
    Member,
    Method,
    Element,
    Function,
    /// Its name is an operator of C++, `in` or `not in`, or else empty.
    Operation,
    List,
    // The name of a number or a text is its value.
    Number,
    Text,
    Null,
    /// A truth value, an enumerator, a class or a module.
    Constant
  };

  Form What = Form::Operation;
  std::string Name{};
  std::vector<Code> Parts{};
  /// Empty where that is not known.
  ByteRange Bytes{};
  /// The operator of a comparison, or the `GE` of its macro.
  ByteRange Sign{};

  bool is(Form Other) const { return What == Other; }
  bool is(const char *Operator) const {
    return What == Form::Operation && Name == Operator;
  }
  /// Wherever the two stand.
  bool operator==(const Code &Other) const {
    return What == Other.What && Name == Other.Name && Parts == Other.Parts;
  }
};

/// A value that a message prints.
struct Shown {
  Code Value;
  /// The place of its hole in the text.
  unsigned At = 0;
  /// Other code in its place would be printed here, and nowhere else.
  bool IsReplaceable = true;
  /// The quote of the f-string that it stands in, if any.
  char Quote = 0;
};

/// Where two literals meet, or a literal and a value.
struct Seam {
  unsigned At = 0;
  /// Where the file takes a character that is to be printed between them.
  unsigned Offset = 0;
};

/// A message as it is printed, with a null byte for each value.
struct Sentence {
  /// An escape, a placeholder or a macro gave the character.
  static constexpr unsigned NotSpelled = ~0U;

  std::string Text;
  /// For each byte, where the file spells it as itself.
  std::vector<unsigned> Offsets;
  /// None if they cannot be paired with the holes.
  std::vector<Shown> Values;
  std::vector<Seam> Seams;

  /// Where the file first spells any of it.
  unsigned offset() const {
    for (const unsigned Each : Offsets)
      if (Each != NotSpelled)
        return Each;
    return NotSpelled;
  }
};

/// A check, and what its message says of it.
struct Claim {
  enum class Kind : std::uint8_t {
    Check,
    /// It ends a chain of branches, and its condition is that one is taken.
    LastBranch,
    /// Its whole message is the name of what it tests.
    Label,
    /// A message with no condition, of which only the words are judged.
    Text
  };

  Kind What = Kind::Check;
  ByteRange Bytes{};
  /// What must hold.
  Code Condition{};
  Sentence Message{};
  /// What the branches around it have found.
  std::vector<Code> Around{};
  /// Only assignments and other checks stand between the claim before and this
  /// one, in one block.
  bool FollowsAtOnce = false;
  /// The statement before it always throws.
  bool FollowsThrow = false;
};

/// What goes into a variable. For a flag, that is the tests that lead there.
struct Flow {
  std::string Target;
  Code Value;
  unsigned Offset = 0;
};

/// A function, with its claims and flows in the order of the text.
struct Routine {
  std::vector<std::string> Parameters;
  std::vector<Flow> Flows{};
  std::vector<Claim> Claims{};
};

} // namespace paddle_tidy::claim

#endif
