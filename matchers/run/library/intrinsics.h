// The model's library says what the C++ library and Paddle's core need and do.
// It is lowered and run like an operator's own code, and never compiled. So it
// only has to parse: a template may use what its arguments do not have.
//
// This part is what the machine supplies, in Intrinsics.cpp.
#pragma once

namespace model {

using size_t = unsigned long;

/// Throws an exception of the C++ library, such as `length_error`.
void throwStandard();
void throwOutOfRange(long index, long length);

/// The base of a class that holds any number of items, in place of fields. A
/// copy copies them, and so does a conversion from any other list, after which
/// the method `filled` runs if there is one.
template <class T> struct List {
  long length() const;
  void setLength(long);
  T *begin() const;
  T &operator[](long) const;

  T *end() const { return begin() + length(); }
  T *cbegin() const { return begin(); }
  T *cend() const { return end(); }
  T *data() const { return begin(); }
  size_t size() const { return length(); }
  bool empty() const { return length() == 0; }
  T &front() const { return (*this)[0]; }
  T &back() const { return (*this)[length() - 1]; }
  T &at(long i) const {
    if (i < 0 || i >= length())
      throwOutOfRange(i, length());
    return (*this)[i];
  }
  template <class Other> bool operator==(const Other &other) const {
    if (length() != other.length())
      return false;
    for (long i = 0; i < length(); ++i)
      if ((*this)[i] != other[i])
        return false;
    return true;
  }
};

/// A further base for a list whose items are in the object, so never at null.
struct Inline {};
/// The base of a class whose methods throw nothing and give unknown results.
struct Foreign {};

namespace std {
void abort();
} // namespace std

/// Whether the model has the number, or knows where the pointer points.
template <class T> bool isKnown(const T &);
/// Whether it is a list whose length is known.
template <class T> bool isList(const T &);
/// What the pointer points into becomes unknown.
template <class P> void forget(P);
template <class T> T *newArray(long count);
void *allocate(int dataType, long count);
/// The size of all of the memory that it points into, and of one item there.
template <class P> long bytesAt(P);
template <class P> long itemBytes(P);
/// C++ could say these two, but runs would spend much of their time in them.
long typeBytes(int dataType);
template <class L> long productOf(const L &);
template <class T> int dataTypeOf();
/// The `AllocationType` of the device that the kernel is for.
int device();
/// The shape is given to an output.
template <class L> void judgeExtents(const L &);
/// The list has memory, even while it is empty.
template <class L> void keepMemory(L &);
/// Gives a shape the rank -1.
template <class L> void unsetSize(L &);

/// Moves by items, also a `void *`.
template <class P> P advanced(P pointer, long count) { return pointer + count; }

template <class To, class From> void copyBytes(To to, From from, size_t bytes) {
  if (isKnown(bytes) && bytes == 0)
    return;
  if (isKnown(to) && isKnown(from) && (to == nullptr || from == nullptr))
    to[0] = from[0];
  const long each = itemBytes(to);
  if (!isKnown(to) || !isKnown(from) || !isKnown(bytes) || !isKnown(each) ||
      !isKnown(itemBytes(from)) || each != itemBytes(from))
    return forget(to);
  // The last one first, as that is the one to lie out of bounds.
  const long count = bytes / each;
  to[count - 1] = from[count - 1];
  for (long i = 0; i < count - 1; ++i)
    to[i] = from[i];
}

} // namespace model
