#ifndef PADDLE_TIDY_MATCHERS_MODEL_CODE_H
#define PADDLE_TIDY_MATCHERS_MODEL_CODE_H

#include "matchers/model/Symbol.h"
#include "llvm/ADT/ArrayRef.h"
#include <vector>

namespace paddle_tidy::model {

/// What a node does. Each comment lists its parts. Types are expressions too,
/// since in a template they are known only when it runs.
enum class Op : std::uint8_t {
  /// Stands for a part that is not there.
  Nothing,
  /// Code that did not parse, or that has no lowering: what is left of it. If
  /// it is known to hold no `throw`, a Block of the variables that it names
  /// follows.
  Gap,

  /// A class or a built-in type named by Text: its template arguments.
  NamedType,
  /// A template parameter that is a template itself, then its arguments.
  AppliedType,
  /// The pointee.
  PointerType,
  /// The element, the length.
  ArrayType,
  /// `decltype`: the expression.
  TypeOf,
  /// The template parameter with the key Number: its default, if declared here.
  Generic,

  /// The literal Number: its type.
  Integer,
  /// The literal whose bits are in Number: its type.
  Real,
  String,
  Null,
  /// The variable in slot Number.
  Local,
  This,
  /// A function or a global named by Text: its template arguments.
  Name,
  /// The member Text: the object, then template arguments.
  Member,
  /// The static member Text: the class, then template arguments.
  Scoped,
  /// The callee, then the arguments.
  Call,
  /// Of a CUDA kernel: its name, the grid, the block, then the arguments.
  Launch,
  /// A cast or a constructor: the type, then the arguments.
  Construct,
  /// The items.
  Braces,
  /// A pack that is expanded in place.
  Spread,
  /// The container, the index.
  Subscript,
  /// The operand.
  Dereference,
  Address,
  Not,
  SizeOf,
  /// The Operator in Number: both sides.
  Binary,
  /// The same, stored in the left side.
  Update,
  /// Both sides.
  Assign,
  And,
  Or,
  Comma,
  /// The condition and both results.
  Choose,
  /// Generics, parameters, result and body. As an expression it is a lambda,
  /// and the variables that it copies follow.
  Function,

  /// The statements, or any other list.
  Block,
  /// The variable in slot Number, or a field: its type, its first value. Text
  /// names a field or a parameter.
  Declare,
  /// In a constructor: the value of the field Text.
  InitField,
  /// In a constructor: the class, then the arguments of its constructor.
  InitBase,
  /// The condition and both branches.
  If,
  /// The condition, the step, the body.
  Loop,
  /// The variable, the container, the body.
  ForEach,
  /// The value, then the statements with their labels among them.
  Switch,
  /// The value, which is Nothing for `default`.
  Label,
  Break,
  Continue,
  /// The value.
  Return,
  Throw,
};

enum class Operator : std::uint8_t {
  Add,
  Subtract,
  Multiply,
  Divide,
  Remainder,
  ShiftLeft,
  ShiftRight,
  BitAnd,
  BitOr,
  BitXor,
  Less,
  Greater,
  LessEqual,
  GreaterEqual,
  Equal,
  NotEqual,
};

inline bool compares(Operator Which) { return Which >= Operator::Less; }

/// Where code stands in its file.
struct Spot {
  /// Of the token that an error would point to.
  unsigned Line = 0;
  unsigned Column = 0;
  /// The offsets of its first and last token.
  unsigned First = 0;
  unsigned Last = 0;
};

/// One step of lowered code. A function is a tree of them.
struct Node {
  enum Flag : std::uint8_t {
    /// Of a type in a declaration.
    IsReference = 1,
    /// Of the parameter of a function or a template.
    IsPack = 2,
    /// Of an update that yields the old value, a loop that tests last, or a
    /// virtual method.
    IsLate = 4,
    /// Of a name that neither the tree nor the model's library declares.
    IsForeign = 8,
  };

  Op What = Op::Nothing;
  std::uint8_t Flags = 0;
  Spot At;
  Symbol Text;
  int64_t Number = 0;
  std::vector<Node> Parts;

  bool is(Op Kind) const { return What == Kind; }
  bool has(Flag Which) const { return (Flags & Which) != 0; }
  const Node &operator[](size_t Index) const { return Parts[Index]; }
  llvm::ArrayRef<Node> from(size_t Index) const {
    return llvm::ArrayRef(Parts).drop_front(Index);
  }

  const std::vector<Node> &generics() const { return Parts[0].Parts; }
  const std::vector<Node> &parameters() const { return Parts[1].Parts; }
  const Node &result() const { return Parts[2]; }
  const Node &body() const { return Parts[3]; }
};

/// A name that a definition uses, and the file that declares it.
struct Mention {
  Symbol Name;
  Symbol File;

  /// A flag is declared where it is used, and defined in another file.
  bool isFlag() const { return Name.unqualified().starts_with("FLAGS_"); }
};

/// It only names what it uses, so it stays valid when that changes.
struct Definition {
  enum class Kind : std::uint8_t {
    Function,
    Class,
    Constant,
    /// A method as its class declares it. A specialization takes its default
    /// arguments from there.
    Defaults,
  };

  Kind What = Kind::Function;
  /// Qualified, unless it is a member.
  Symbol Name;
  /// The class that it is, or is a member of, as a pattern such as `Sum<T, 2>`.
  Node Owner;
  /// A Function; a Block of bases and fields; or a value, which may be a type.
  Node Code;
  unsigned Slots = 0;
  Symbol File;
  /// Only its own source can name it.
  bool IsPrivateToFile = false;
  /// It is of the model's library, and not of the tree.
  bool IsOfLibrary = false;
  std::vector<Mention> Mentions;
};

/// The definitions of one file.
using Unit = std::vector<Definition>;

/// The name of every constructor.
inline const Symbol ConstructorName("constructor");

} // namespace paddle_tidy::model

#endif
