#ifndef PADDLE_TIDY_MATCHERS_RUN_TYPETABLE_H
#define PADDLE_TIDY_MATCHERS_RUN_TYPETABLE_H

#include "matchers/run/Value.h"
#include "llvm/ADT/DenseMap.h"
#include <deque>
#include <map>

namespace paddle_tidy::model {

/// Keeps each type once, across runs.
class TypeTable {
public:
  TypeTable();

  const Type *named(Symbol Name, llvm::ArrayRef<const Type *> Arguments = {});
  const Type *pointerTo(const Type *Pointee);
  const Type *constant(int64_t Number);
  /// The C++ type of the items of a tensor; null if no input has that type.
  const Type *itemOf(DataType Which);
  DataType dataTypeOf(const Type *Item);
  /// What both sides of an arithmetic operator are converted to.
  const Type *common(const Type &Left, const Type &Right) const;

  const Type *Bool;
  const Type *Char;
  const Type *Int;
  const Type *Long;
  const Type *Size;
  const Type *Double;
  /// A list in braces, whose items keep their own types.
  const Type *Braces;
  const Type *String;

private:
  const Type *newItem(DataType Which);
  const Type *number(StringRef Name, Type::Kind What, int64_t Bytes);

  const Type *Untyped = nullptr;
  std::deque<Type> All;
  /// By a name, and then by each argument in turn.
  llvm::DenseMap<std::pair<const void *, const void *>, Type *> Named;
  llvm::DenseMap<unsigned, const Type *> Items;
  std::map<int64_t, Type> Constants;
};

/// \p Number as the arithmetic type \p To holds it.
Value convertedNumber(const Value &Number, const Type &To);

} // namespace paddle_tidy::model

#endif
