// <span>, <ranges>, <bit>, <numbers> and the other functions of C++20.
#pragma once

namespace std {

inline constexpr size_t dynamic_extent = -1;
template <class T, size_t N = dynamic_extent> struct span {
  using element_type = T;
  using value_type = __remove_cv(T);
  using size_type = size_t;
  using iterator = __normal_iterator<T>;
  span();
  span(T *, size_t);
  span(T *, T *);
  template <size_t Size> span(T (&)[Size]);
  template <class C>
    requires convertible_to<decltype(declval<C &>().data()), T *>
  span(C &&);
  iterator begin() const, end() const;
  T &front() const, &back() const, &operator[](size_t) const;
  T *data() const;
  size_t size() const, size_bytes() const;
  bool empty() const;
  span<T> first(size_t) const, last(size_t) const,
      subspan(size_t, size_t = dynamic_extent) const;
};
template <class C>
span(C &&) -> span<__remove_reference_t(decltype(*declval<C &>().data()))>;
template <class T> span(T *, size_t) -> span<T>;

namespace ranges {
template <class R>
concept range = requires(R &All) { std::begin(All); };
template <class R> using iterator_t = decltype(std::begin(declval<R &>()));
#define __ON_WHOLE(Result, Name)                                               \
  template <range R, class... A> Result Name(R &&, A &&...);
__ON_WHOLE(bool, all_of);
__ON_WHOLE(bool, any_of);
__ON_WHOLE(bool, none_of);
__ON_WHOLE(bool, equal);
__ON_WHOLE(bool, is_sorted);
__ON_WHOLE(ptrdiff_t, count);
__ON_WHOLE(ptrdiff_t, count_if);
__ON_WHOLE(iterator_t<R>, find);
__ON_WHOLE(iterator_t<R>, find_if);
__ON_WHOLE(iterator_t<R>, min_element);
__ON_WHOLE(iterator_t<R>, max_element);
__ON_WHOLE(iterator_t<R>, fill);
__ON_WHOLE(iterator_t<R>, reverse);
__ON_WHOLE(iterator_t<R>, sort);
} // namespace ranges

template <class C> ptrdiff_t ssize(const C &);
template <class C, class T> size_t erase(C &, const T &);
template <class C, class F> size_t erase_if(C &, F);
template <class T> T midpoint(T, T);
template <class T> T lerp(T, T, T);
template <class T, class U> bool cmp_equal(T, U);
template <class T, class U> bool cmp_less(T, U);
template <class T, class U> bool cmp_less_equal(T, U);
template <class T, class U> bool cmp_greater(T, U);
template <class T, class U> bool cmp_greater_equal(T, U);
template <class To, class T> bool in_range(T);

template <class To, class T> constexpr To bit_cast(const T &Value) {
  return __builtin_bit_cast(To, Value);
}
template <unsigned_integral T> bool has_single_bit(T);
template <unsigned_integral T> T bit_ceil(T);
template <unsigned_integral T> T bit_floor(T);
template <unsigned_integral T> int popcount(T);
template <unsigned_integral T> int countl_zero(T);
template <unsigned_integral T> int countr_zero(T);

namespace numbers {
inline constexpr double e = 2.718281828459045, pi = 3.141592653589793,
                        ln2 = 0.6931471805599453, sqrt2 = 1.4142135623730951;
} // namespace numbers

} // namespace std
