// <concepts> and <compare>.
#pragma once

namespace std {

template <class T, class U>
concept same_as = __is_same(T, U);
template <class T, class Base>
concept derived_from =
    __is_base_of(Base, T) && __is_convertible(const T *, const Base *);
template <class T, class To>
concept convertible_to = __is_convertible(T, To);
template <class T>
concept integral = __is_integral(T);
template <class T>
concept signed_integral = integral<T> && __is_signed(T);
template <class T>
concept unsigned_integral = integral<T> && !__is_signed(T);
template <class T>
concept floating_point = __is_floating_point(T);
template <class T>
concept destructible = __is_nothrow_destructible(T);
template <class T, class... A>
concept constructible_from = __is_constructible(T, A...);
template <class T, class U>
concept assignable_from = __is_assignable(T, U);
template <class T>
concept default_initializable = constructible_from<T>;
template <class T>
concept move_constructible = constructible_from<T, T>;
template <class T>
concept copy_constructible = constructible_from<T, const T &>;
template <class T>
concept movable = move_constructible<T> && assignable_from<T &, T>;
template <class T>
concept copyable = copy_constructible<T> && assignable_from<T &, const T &>;
template <class T>
concept equality_comparable = requires(const T &Each) { Each == Each; };
template <class T>
concept totally_ordered =
    equality_comparable<T> && requires(const T &Each) { Each < Each; };
template <class T>
concept semiregular = copyable<T> && default_initializable<T>;
template <class T>
concept regular = semiregular<T> && equality_comparable<T>;
template <class F, class... A>
concept invocable = is_invocable_v<F, A...>;
template <class F, class... A>
concept predicate =
    invocable<F, A...> && convertible_to<invoke_result_t<F, A...>, bool>;

// Clang reads the one field and the constants of each of these.
#define __WITH_ZERO(Sign)                                                      \
  constexpr bool operator Sign(int) const { return __value Sign 0; }
#define __ORDERING(Class)                                                      \
  signed char __value;                                                         \
  constexpr explicit Class(int Value) : __value(Value) {}                      \
  static const Class less, equivalent, greater;                                \
  __WITH_ZERO(==);                                                             \
  __WITH_ZERO(<);                                                              \
  __WITH_ZERO(<=);                                                             \
  __WITH_ZERO(>);                                                              \
  __WITH_ZERO(>=);                                                             \
  friend constexpr bool operator==(Class, Class) = default;
#define __RESULTS(Class)                                                       \
  inline constexpr Class Class::less{-1}, Class::equivalent{0},                \
      Class::greater{1};
struct partial_ordering {
  __ORDERING(partial_ordering);
  static const partial_ordering unordered;
};
struct weak_ordering {
  __ORDERING(weak_ordering);
  operator partial_ordering() const;
};
struct strong_ordering {
  __ORDERING(strong_ordering);
  static const strong_ordering equal;
  operator partial_ordering() const;
  operator weak_ordering() const;
};
__RESULTS(partial_ordering);
__RESULTS(weak_ordering);
__RESULTS(strong_ordering);
inline constexpr partial_ordering partial_ordering::unordered{2};
inline constexpr strong_ordering strong_ordering::equal{0};

} // namespace std
