// <utility>, <tuple>, <optional>, <variant>, <any>, <typeinfo> and <new>.
#pragma once

namespace std {

template <class T>
constexpr __remove_reference_t(T) &&move(T &&Value) noexcept {
  return static_cast<__remove_reference_t(T) &&>(Value);
}
template <class T>
constexpr T &&forward(__remove_reference_t(T) &Value) noexcept {
  return static_cast<T &&>(Value);
}
template <class T>
constexpr T &&forward(__remove_reference_t(T) &&Value) noexcept {
  return static_cast<T &&>(Value);
}
template <class T> constexpr T *addressof(T &Value) noexcept {
  return __builtin_addressof(Value);
}
template <class T> const T &as_const(T &);
template <class T> void swap(T &, T &) noexcept;
template <class T, class U = T> T exchange(T &, U &&);

template <class T> class initializer_list {
  const T *First;
  size_t Size;

public:
  using value_type = T;
  using iterator = const T *;
  using const_iterator = const T *;
  constexpr initializer_list() : First(), Size() {}
  constexpr size_t size() const { return Size; }
  constexpr const T *begin() const { return First; }
  constexpr const T *end() const { return First + Size; }
};

template <class T, T... I> struct integer_sequence {
  using value_type = T;
  static constexpr size_t size() { return sizeof...(I); }
};
template <size_t... I> using index_sequence = integer_sequence<size_t, I...>;
template <class T, T N>
using make_integer_sequence = __make_integer_seq<integer_sequence, T, N>;
template <size_t N>
using make_index_sequence = make_integer_sequence<size_t, N>;
template <class... T>
using index_sequence_for = make_index_sequence<sizeof...(T)>;

template <class T> struct reference_wrapper {
  using type = T;
  reference_wrapper(T &);
  operator T &() const;
  T &get() const;
  template <class... A> invoke_result_t<T &, A...> operator()(A &&...) const;
};
template <class T> reference_wrapper<T> ref(T &);
template <class T> reference_wrapper<const T> cref(const T &);

constexpr struct piecewise_construct_t {
} piecewise_construct;
constexpr struct in_place_t {
} in_place;
template <class A, class B> struct pair {
  using first_type = A;
  using second_type = B;
  A first;
  B second;
  constexpr pair() : first(), second() {}
  constexpr pair(const A &First, const B &Second)
      : first(First), second(Second) {}
  template <class C = A, class D = B,
            enable_if_t<__is_constructible(A, C) && __is_constructible(B, D),
                        int> = 0>
  pair(C &&, D &&);
  template <class C, class D> pair(const pair<C, D> &);
  template <class C, class D> pair(piecewise_construct_t, C, D);
};
template <class A, class B> pair<__decay(A), __decay(B)> make_pair(A &&, B &&);

// As in libstdc++'s containers, only the use of a copy is refused.
#define __COPIES(T) static_assert(__is_constructible(T, const T &), "no copy")
#define __COPIES_ALL(Class)                                                    \
  Class(const Class &) {                                                       \
    static_assert((__is_constructible(T, const T &) && ...), "no copy");       \
  }                                                                            \
  Class(Class &&);                                                             \
  Class &operator=(const Class &);

template <class... T> struct tuple {
  tuple();
  __COPIES_ALL(tuple);
  template <class = void> tuple(const T &...);
  template <
      class... U,
      enable_if_t<sizeof...(U) == sizeof...(T) && (sizeof...(U) > 1), int> = 0>
  tuple(U &&...);
  template <class... U> tuple(const tuple<U...> &);
  template <class A, class B> tuple(const pair<A, B> &);
  void *__storage;
};
template <class... T> tuple<__decay(T)...> make_tuple(T &&...);
template <class... T> tuple<T &...> tie(T &...);
template <class... T> tuple<T &&...> forward_as_tuple(T &&...);
template <class... T, class... U>
tuple<T..., U...> tuple_cat(const tuple<T...> &, const tuple<U...> &);
template <class F, class... T>
invoke_result_t<F, T...> apply(F &&, const tuple<T...> &);
constexpr struct __ignored {
  template <class T> const __ignored &operator=(const T &) const;
} ignore;

template <class> struct tuple_size;
template <class T> struct tuple_size<const T> : tuple_size<T> {};
template <class T> constexpr size_t tuple_size_v = tuple_size<T>::value;
template <class... T>
struct tuple_size<tuple<T...>> : integral_constant<size_t, sizeof...(T)> {};
template <class A, class B>
struct tuple_size<pair<A, B>> : integral_constant<size_t, 2> {};
template <size_t, class> struct tuple_element;
template <size_t I, class T>
using tuple_element_t = typename tuple_element<I, T>::type;
template <size_t I, class T> struct tuple_element<I, const T> {
  using type = const tuple_element_t<I, T>;
};
template <size_t I, class... T> struct tuple_element<I, tuple<T...>> {
  using type = __type_pack_element<I, T...>;
};
template <size_t I, class A, class B> struct tuple_element<I, pair<A, B>> {
  using type = __type_pack_element<I, A, B>;
};

struct monostate {};
template <class... T> struct variant {
  variant();
  __COPIES_ALL(variant);
  template <class U, enable_if_t<(__is_convertible(U, T) || ...), int> = 0>
  variant(U &&);
  ~variant();
  size_t index() const;
  void *__storage;
};
template <class> struct variant_size;
template <class... T>
struct variant_size<variant<T...>> : integral_constant<size_t, sizeof...(T)> {};
template <class T> constexpr size_t variant_size_v = variant_size<T>::value;
template <size_t, class> struct variant_alternative;
template <size_t I, class... T> struct variant_alternative<I, variant<T...>> {
  using type = __type_pack_element<I, T...>;
};
template <size_t I, class T>
using variant_alternative_t = typename variant_alternative<I, T>::type;
template <class U, class... T> bool holds_alternative(const variant<T...> &);
template <class U, class... T> U *get_if(variant<T...> *);
template <class U, class... T> const U *get_if(const variant<T...> *);
template <class T, class... More> T &__first(variant<T, More...> &);
template <class T, class... More> const T &__first(const variant<T, More...> &);
template <class F, class... V>
auto visit(F &&Visit, V &&...Each) -> decltype(Visit(std::__first(Each)...));

#define __GET(Class)                                                           \
  template <size_t I, class... T>                                              \
  __type_pack_element<I, T...> &get(Class<T...> &);                            \
  template <size_t I, class... T>                                              \
  __type_pack_element<I, T...> &&get(Class<T...> &&);                          \
  template <size_t I, class... T>                                              \
  const __type_pack_element<I, T...> &get(const Class<T...> &);                \
  template <class U, class... T> U &get(Class<T...> &);                        \
  template <class U, class... T> const U &get(const Class<T...> &);
__GET(pair);
__GET(tuple);
__GET(variant);

constexpr struct nullopt_t {
  explicit constexpr nullopt_t(int) {}
} nullopt{0};
template <class T> class optional {
  T Held;

public:
  using value_type = T;
  optional();
  optional(nullopt_t);
  template <
      class U = T,
      enable_if_t<conditional_t<__is_same(__remove_cvref(U), optional),
                                false_type, is_constructible<T, U>>::value,
                  int> = 0>
  optional(U &&);
  template <class U,
            enable_if_t<!__is_same(T, U) && __is_constructible(T, const U &),
                        int> = 0>
  optional(const optional<U> &);
  explicit operator bool() const;
  bool has_value() const;
  T &value();
  const T &value() const;
  T &operator*();
  const T &operator*() const;
  T *operator->();
  const T *operator->() const;
  template <class U> T value_or(U &&) const;
  template <class... A> T &emplace(A &&...);
  void reset();
};
template <class T> optional<__decay(T)> make_optional(T &&);

class type_info {
public:
  type_info(const type_info &) = delete;
  virtual ~type_info();
  const char *name() const;
  size_t hash_code() const;
  bool before(const type_info &) const;
  bool operator==(const type_info &) const;
  bool operator!=(const type_info &) const;
};
struct type_index {
  type_index(const type_info &);
  const char *name() const;
  size_t hash_code() const;
  bool operator==(const type_index &) const;
  bool operator!=(const type_index &) const;
  bool operator<(const type_index &) const;
};

struct any {
  any();
  template <class T> any(T &&);
  ~any();
  bool has_value() const;
  const type_info &type() const;
};
template <class T> T any_cast(const any &);
template <class T> T *any_cast(any *);
template <class T> const T *any_cast(const any *);

// Each takes the types on its left and right, with the commas that they hold.
#define __LIST(...) __VA_ARGS__
#define __COMPARE(Sign, Head, Left, Right)                                     \
  template <__LIST Head> bool operator Sign(__LIST Left, __LIST Right);
#define __EQUALITY(...)                                                        \
  __COMPARE(==, __VA_ARGS__);                                                  \
  __COMPARE(!=, __VA_ARGS__);
#define __ORDER(...)                                                           \
  __EQUALITY(__VA_ARGS__);                                                     \
  __COMPARE(<, __VA_ARGS__);                                                   \
  __COMPARE(<=, __VA_ARGS__);                                                  \
  __COMPARE(>, __VA_ARGS__);                                                   \
  __COMPARE(>=, __VA_ARGS__);
__ORDER((class A, class B), (const pair<A, B> &), (const pair<A, B> &));
__ORDER((class... T, class... U), (const tuple<T...> &), (const tuple<U...> &));
__EQUALITY((class... T), (const variant<T...> &), (const variant<T...> &));
__EQUALITY((class T, class U), (const optional<T> &), (const U &));

constexpr struct nothrow_t {
} nothrow;
enum class align_val_t : size_t {};

} // namespace std

void *operator new(size_t, void *) noexcept;
void *operator new[](size_t, void *) noexcept;
void *operator new(size_t, const std::nothrow_t &) noexcept;
void *operator new[](size_t, const std::nothrow_t &) noexcept;
