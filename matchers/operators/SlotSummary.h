#ifndef PADDLE_TIDY_MATCHERS_OPERATORS_SLOTSUMMARY_H
#define PADDLE_TIDY_MATCHERS_OPERATORS_SLOTSUMMARY_H

#include "matchers/syntax/Tokens.h"
#include "llvm/ADT/Twine.h"
#include <array>

namespace paddle_tidy {

enum class SlotRole : std::uint8_t { Input, Output, Attr };
inline constexpr llvm::StringLiteral SlotRoleNames[] = {"Input", "Output",
                                                        "Attr"};

/// Such as `Input(X)`.
inline std::string slotLabel(SlotRole Role, StringRef Name) {
  return (SlotRoleNames[size_t(Role)] + "(" + Name + ")").str();
}

/// A slot's name where it is declared or used.
struct SlotMention {
  SlotRole Role = SlotRole::Input;
  /// Empty in a declaration whose name is computed.
  std::string Name;
  /// The operator that a grad maker or CreateOp names for it, if any. In a grad
  /// maker, a leading `*` stands for the forward operator's type.
  std::string Operator;
  /// The first token of the name, and its line.
  unsigned Token = 0;
  unsigned Line = 0;
  bool IsOptional = false;
};

/// A class, or a function outside any class.
struct CodeUnit {
  std::string Name;
  /// The capitalized names in its head, and those in its body.
  std::vector<std::string> Bases;
  std::vector<std::string> Mentions;
  std::vector<SlotMention> Declared;
  std::vector<SlotMention> Used;
};

/// `REGISTER_OPERATOR(type, classes...)` and its kin.
struct OperatorRegistration {
  /// Empty if a macro hides it.
  std::string Type;
  std::vector<std::string> Classes;
};

/// `OpRegistry::CreateOp("mul", {...}, {...}, ...)` with its slots spelled out.
struct OperatorCreation {
  std::string Type;
  unsigned Token = 0;
  std::vector<SlotMention> Given;
  /// For inputs and outputs, whether Given holds them all.
  std::array<bool, 2> IsComplete{};
};

/// What the text of one file says about operators and their slots.
struct SlotSummary {
  std::vector<CodeUnit> Units;
  std::vector<OperatorRegistration> Registrations;
  std::vector<OperatorCreation> Creations;

  /// Equal for two versions of a file in which no slot's name has a new
  /// meaning.
  std::string signature() const;
};

/// A quick test that spares most files the lexer.
bool mayConcernSlots(StringRef Text);
SlotSummary summarizeSlots(const Tokens &Source);

} // namespace paddle_tidy

#endif
