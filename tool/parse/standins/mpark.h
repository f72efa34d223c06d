// The interface of the variant that Paddle vendors as paddle/utils/variant.h.
// The real one takes up to 30 ms to instantiate, and many classes hold one.
#pragma once
#include <exception>
#include <functional>
#include <memory>
#include <typeinfo>
#include <utility>
#ifndef PYBIND11_HIDDEN
#define PYBIND11_HIDDEN
#endif

namespace paddle {

struct monostate {};
struct bad_variant_access : std::exception {};

namespace detail {
template <class T> struct __alternative {
  static void pick(T);
};
template <class... T> struct __alternatives : __alternative<T>... {
  using __alternative<T>::pick...;
};
} // namespace detail

template <class... T> class variant {
public:
  variant();
  template <class U,
            class Set = std::enable_if_t<!__is_same(std::decay_t<U>, variant),
                                         detail::__alternatives<T...>>,
            class = decltype(Set::pick(std::declval<U>()))>
  variant(U &&);
  ~variant();
  template <class U, class... Arguments> U &emplace(Arguments &&...);
  size_t index() const;
  bool valueless_by_exception() const;
  const std::type_info &type() const;
  void swap(variant &);

private:
  void *__storage;
};

template <class> struct variant_size;
template <class... T>
struct variant_size<variant<T...>>
    : std::integral_constant<size_t, sizeof...(T)> {};
template <size_t, class> struct variant_alternative;
template <size_t I, class... T> struct variant_alternative<I, variant<T...>> {
  using type = __type_pack_element<I, T...>;
};
template <size_t I, class T>
using variant_alternative_t = typename variant_alternative<I, T>::type;

template <class U, class... T> bool holds_alternative(const variant<T...> &);
template <class U, class... T> U *get_if(variant<T...> *);
template <class U, class... T> const U *get_if(const variant<T...> *);
template <class U, class... T> U &get(variant<T...> &);
template <class U, class... T> U &&get(variant<T...> &&);
template <class U, class... T> const U &get(const variant<T...> &);
template <size_t I, class... T>
__type_pack_element<I, T...> &get(variant<T...> &);
template <size_t I, class... T>
__type_pack_element<I, T...> &&get(variant<T...> &&);
template <size_t I, class... T>
const __type_pack_element<I, T...> &get(const variant<T...> &);
template <class F, class... V>
auto visit(F &&Visit, V &&...Each) -> decltype(Visit(paddle::get<0>(Each)...));

template <class... T>
bool operator==(const variant<T...> &, const variant<T...> &);
template <class... T>
bool operator!=(const variant<T...> &, const variant<T...> &);
template <class... T>
bool operator<(const variant<T...> &, const variant<T...> &);

} // namespace paddle
