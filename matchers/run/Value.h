#ifndef PADDLE_TIDY_MATCHERS_RUN_VALUE_H
#define PADDLE_TIDY_MATCHERS_RUN_VALUE_H

#include "matchers/model/Input.h"

namespace paddle_tidy::model {

struct Block;
struct Type;

/// What each template parameter stands for, by its key.
using Bindings = llvm::SmallVector<std::pair<int64_t, const Type *>, 4>;

/// A type, or a number that is a template's argument. Equal ones have one
/// address.
struct Type {
  enum class Kind : std::uint8_t {
    Bool,
    Signed,
    Unsigned,
    Floating,
    Pointer,
    Class,
    Constant
  };

  /// What the definition of a class says, once it has been read.
  struct Layout {
    struct Field {
      const Node *Declared;
      /// The class that declares it.
      const Type *In;
    };

    const Definition *Source = nullptr;
    Bindings Bound;
    llvm::SmallVector<const Type *, 1> Bases;
    /// Those of the bases first.
    std::vector<Field> Fields;
    /// It holds any number of items, in place of fields.
    bool IsList = false;
    const Type *Item = nullptr;
    /// The items are in the object, so never at null.
    bool IsInline = false;
    /// It belongs to a library whose results the model does not compute.
    bool IsForeign = false;
    bool IsComplete = false;
  };

  Kind What = Kind::Class;
  Symbol Name;
  /// Null for one that is not known. A pointer has its pointee here.
  llvm::SmallVector<const Type *, 2> Arguments;
  /// The bytes of a number, or the value of a constant.
  int64_t Number = 0;
  mutable std::optional<Layout> Read;
  mutable const Type *Pointer = nullptr;

  bool isNumber() const { return What <= Kind::Floating; }
  bool is(Kind Which) const { return What == Which; }
};

struct Value {
  enum class Kind : std::uint8_t {
    Unknown,
    /// Unknown too, but from a library such as Eigen, which does not throw.
    /// A view has its memory and its dimensions in Held.
    Foreign,
    /// A member that its class does not have.
    Missing,
    Integer,
    Real,
    /// To the item Number of Held. Null if Held is.
    Pointer,
    /// The same, for an lvalue. Of is the type that it is seen as, if that is
    /// known.
    Reference,
    /// Its fields or items are in Held.
    Object,
    /// A lambda or a function's name, with what it has captured in Held.
    Callable,
    /// The type Of itself.
    TypeName,
  };
  /// The Number of a pointer whose block is known, but not its place in it.
  static constexpr int64_t Anywhere = INT64_MIN;

  Kind What = Kind::Unknown;
  Origin From;
  const Type *Of = nullptr;
  union {
    int64_t Number = 0;
    double Real;
  };
  Block *Held = nullptr;

  static Value of(Kind What, const Type *Of, Origin From = {},
                  int64_t Number = 0, Block *Held = nullptr) {
    Value New;
    New.What = What;
    New.From = From;
    New.Of = Of;
    New.Number = Number;
    New.Held = Held;
    return New;
  }
  static Value referenceTo(Block *Held, int64_t Index) {
    return of(Kind::Reference, nullptr, {}, Index, Held);
  }

  bool is(Kind Which) const { return What == Which; }
  bool isKnown() const { return What > Kind::Missing; }
  bool isNumber() const { return is(Kind::Integer) || is(Kind::Real); }
  double asReal() const {
    if (is(Kind::Real))
      return Real;
    return Of && Of->is(Type::Kind::Unsigned)
               ? static_cast<double>(static_cast<uint64_t>(Number))
               : static_cast<double>(Number);
  }
};

struct Frame;

/// A variable, an object, or the memory of a tensor. It owns nothing, as all
/// memory of a run is freed at once.
struct Block {
  /// It is -1 for a shape that has not been set.
  int64_t Size = 1;
  Origin SizeFrom;
  /// Those past the end are Filling, so that a large tensor costs no memory.
  llvm::MutableArrayRef<Value> Items;
  llvm::ArrayRef<Value> Filling;
  /// The type of the items of a list or a buffer.
  const Type *Item = nullptr;
  /// How many items there is room for where those are.
  unsigned Room = 0;
  /// Blocks are numbered as they are made.
  unsigned Age = 0;
  /// Nothing is known of its items, nor of a list's length.
  bool IsForgotten = false;
  bool IsBuffer = false;
  /// Its items are on the heap, and so at null before it has had any.
  bool StartsAtNull = false;
  /// The buffer of an input, which an operator only reads.
  bool IsInput = false;
  /// Of a Callable.
  const Node *Code = nullptr;
  const Frame *Captured = nullptr;
};

/// How a statement ends.
enum class Flow : std::uint8_t { Next, Continue, Break, Return };

/// One call.
struct Frame {
  const Definition *In = nullptr;
  const Frame *Caller = nullptr;
  /// The node in hand.
  const Node *Now = nullptr;
  /// A reference to each variable.
  llvm::SmallVector<Value, 8> Slots;
  Bindings Bound;
  /// A reference to `*this`.
  Value Self;
  const Node *Function = nullptr;
  std::optional<Value> Result;
  /// The farthest jump that an unknown branch may have taken.
  Flow MayHaveLeft = Flow::Next;
};

} // namespace paddle_tidy::model

#endif
