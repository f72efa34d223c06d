// The algorithms and traits of the C and C++ libraries. One that is not here
// makes unknown all that it is given a pointer to.
#pragma once
#include "intrinsics.h"

namespace model::std {

template <class A, class B> struct is_same {
  static constexpr bool value = false;
};
template <class A> struct is_same<A, A> {
  static constexpr bool value = true;
};
template <class T> struct is_floating_point {
  static constexpr bool value =
      is_same<T, float>::value || is_same<T, double>::value;
};
template <class T> struct is_arithmetic {
  static constexpr bool value = isKnown(T() + 0);
};
template <class T> struct is_integral {
  static constexpr bool value =
      is_arithmetic<T>::value && !is_floating_point<T>::value;
};
template <bool Holds, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> {
  using type = T;
};
template <bool Holds, class A, class B> struct conditional {
  using type = B;
};
template <class A, class B> struct conditional<true, A, B> {
  using type = A;
};
template <class T> struct remove_reference {
  using type = T;
};
template <class T> struct remove_const {
  using type = T;
};
template <class T> struct remove_cv {
  using type = T;
};
template <class T> struct decay {
  using type = T;
};

template <class T> struct numeric_limits : Foreign {};
template <> struct numeric_limits<int> {
  static int max() { return 2147483647; }
  static int min() { return -max() - 1; }
  static int lowest() { return min(); }
};
template <> struct numeric_limits<long> {
  static long max() { return 9223372036854775807; }
  static long min() { return -max() - 1; }
  static long lowest() { return min(); }
};

template <> struct numeric_limits<bool> {
  static bool max() { return true; }
  static bool lowest() { return false; }
};
template <class T> struct FloatingLimits {
  static T max() {
    return sizeof(T) == 4 ? 3.4028234663852886e38 : 1.7976931348623157e308;
  }
  static T min() {
    return sizeof(T) == 4 ? 1.1754943508222875e-38 : 2.2250738585072014e-308;
  }
  static T epsilon() { return sizeof(T) == 4 ? 0x1p-23 : 0x1p-52; }
  static T lowest() { return -max(); }
  static T infinity() { return T(1) / T(0); }
  static T quiet_NaN() { return T(0) / T(0); }
};
template <> struct numeric_limits<float> : FloatingLimits<float> {};
template <> struct numeric_limits<double> : FloatingLimits<double> {};

template <class T> struct multiplies {
  T operator()(T a, T b) const { return a * b; }
};
template <> struct multiplies<void> {
  template <class A, class B> auto operator()(A a, B b) const { return a * b; }
};
template <class T> struct plus {
  template <class A, class B> auto operator()(A a, B b) const { return a + b; }
};
template <class T> struct less {
  template <class A, class B> bool operator()(const A &a, const B &b) const {
    return a < b;
  }
};
template <class T> struct greater {
  template <class A, class B> bool operator()(const A &a, const B &b) const {
    return b < a;
  }
};

template <class T> T min(T a, T b) { return b < a ? b : a; }
template <class T> T max(T a, T b) { return a < b ? b : a; }
template <class T> T abs(T a) { return a < 0 ? -a : a; }
template <class T> T fabs(T a) { return abs(a); }
template <class T> T floor(T);
template <class T> T floorf(T a) { return floor(a); }
template <class T> T ceil(T);
template <class T> T ceilf(T a) { return ceil(a); }
template <class T> bool isnan(T a) { return a != a; }
template <class T> bool isinf(T a) {
  return abs(double(a)) > numeric_limits<double>::max();
}
template <class T> bool isfinite(T a) { return !isnan(a) && !isinf(a); }
inline int toupper(int byte) {
  return byte >= 'a' && byte <= 'z' ? byte - 'a' + 'A' : byte;
}
template <class T> void swap(T &a, T &b) {
  const T old = a;
  a = b;
  b = old;
}

template <class L> auto begin(L &list) { return list.begin(); }
template <class L> auto end(L &list) { return list.end(); }
template <class I> long distance(I first, I last) { return last - first; }
template <class I> I next(I at, long count = 1) { return at + count; }
template <class I> I prev(I at, long count = 1) { return at - count; }

template <class To, class From> void memcpy(To to, From from, size_t bytes) {
  copyBytes(to, from, bytes);
}
template <class To> void memset(To to, int byte, size_t bytes) {
  const long each = itemBytes(to);
  if (!isKnown(to) || !isKnown(bytes) || !isKnown(each) || byte != 0)
    return forget(to);
  for (long i = bytes / each; i > 0; --i)
    to[i - 1] = 0;
}

template <class I, class T, class F = plus<T>>
T accumulate(I first, I last, T sum, F add = F()) {
  for (; first != last; ++first)
    sum = add(sum, *first);
  return sum;
}
template <class I, class T> void fill(I first, I last, const T &item) {
  for (; first != last; ++first)
    *first = item;
}
template <class I, class T> void fill_n(I first, long count, const T &item) {
  if (count > 0)
    fill(first, first + count, item);
}
template <class I, class T> void iota(I first, I last, T item) {
  for (; first != last; ++first)
    *first = item++;
}
template <class I, class F> void for_each(I first, I last, F visit) {
  for (; first != last; ++first)
    visit(*first);
}
template <class I, class O> O copy(I first, I last, O to) {
  for (; first != last; ++first, ++to)
    *to = *first;
  return to;
}
template <class I, class O> O copy_n(I first, long count, O to) {
  return count > 0 ? copy(first, first + count, to) : to;
}
template <class I, class O, class F>
O transform(I first, I last, O to, F change) {
  for (; first != last; ++first, ++to)
    *to = change(*first);
  return to;
}
template <class I, class J, class O, class F>
O transform(I first, I last, J other, O to, F join) {
  for (; first != last; ++first, ++other, ++to)
    *to = join(*first, *other);
  return to;
}
template <class I, class F> I find_if(I first, I last, F holds) {
  while (first != last && !holds(*first))
    ++first;
  return first;
}
template <class I, class T> I find(I first, I last, const T &item) {
  return find_if(first, last, [&](const auto &each) { return each == item; });
}
template <class I, class F> long count_if(I first, I last, F holds) {
  long found = 0;
  for (; first != last; ++first)
    found += holds(*first) ? 1 : 0;
  return found;
}
template <class I, class T> long count(I first, I last, const T &item) {
  return count_if(first, last, [&](const auto &each) { return each == item; });
}
template <class I, class F> bool any_of(I first, I last, F holds) {
  return count_if(first, last, holds) != 0;
}
template <class I, class F> bool all_of(I first, I last, F holds) {
  return count_if(first, last, holds) == last - first;
}
template <class I, class J> bool equal(I first, I last, J other) {
  for (; first != last; ++first, ++other)
    if (*first != *other)
      return false;
  return true;
}
template <class I, class F = less<void>>
I min_element(I first, I last, F isBefore = F()) {
  I best = first;
  for (; first != last; ++first)
    if (isBefore(*first, *best))
      best = first;
  return best;
}
template <class I> I max_element(I first, I last) {
  return min_element(first, last, greater<void>());
}
template <class I> void reverse(I first, I last) {
  for (long i = 0, count = last - first; i < count / 2; ++i)
    swap(*(first + i), *(last - i - 1));
}
template <class I, class F = less<void>>
void sort(I first, I last, F isBefore = F()) {
  for (long i = 1; i < last - first; ++i)
    for (long j = i; j > 0; --j)
      if (isBefore(*(first + j), *(first + j - 1)))
        swap(*(first + j), *(first + j - 1));
}
template <class I, class F = less<void>>
void stable_sort(I first, I last, F isBefore = F()) {
  sort(first, last, isBefore);
}
template <class I, class F = less<void>>
void partial_sort(I first, I, I last, F isBefore = F()) {
  sort(first, last, isBefore);
}
template <class I, class F = less<void>>
void nth_element(I first, I, I last, F isBefore = F()) {
  sort(first, last, isBefore);
}
template <class I, class F> I remove_if(I first, I last, F holds) {
  I kept = first;
  for (; first != last; ++first)
    if (!holds(*first))
      *kept++ = *first;
  return kept;
}
template <class I> I unique(I first, I last) {
  I kept = first;
  for (I each = first; each != last; ++each)
    if (kept == first || *each != *(kept - 1))
      *kept++ = *each;
  return kept;
}

} // namespace model::std

// What the stand-in for glog makes of `CHECK` and its kin.
namespace model::google {

template <class T> void check(const T &holds) {
  if (!holds)
    std::abort();
}
template <class A, class B> void checkEQ(const A &a, const B &b) {
  check(a == b);
}
template <class A, class B> void checkNE(const A &a, const B &b) {
  check(a != b);
}
template <class A, class B> void checkGT(const A &a, const B &b) {
  check(a > b);
}
template <class A, class B> void checkGE(const A &a, const B &b) {
  check(a >= b);
}
template <class A, class B> void checkLT(const A &a, const B &b) {
  check(a < b);
}
template <class A, class B> void checkLE(const A &a, const B &b) {
  check(a <= b);
}
inline Foreign logFATAL() {
  std::abort();
  return {};
}
/// The real glog's.
struct LogMessageFatal {
  template <class... Parts> LogMessageFatal(Parts...) { std::abort(); }
};
template <class P> P checkNotNull(P pointer) {
  check(pointer != nullptr);
  return pointer;
}

} // namespace model::google
