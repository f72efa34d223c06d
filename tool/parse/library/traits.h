// <type_traits>, mostly by Clang's own operators.
#pragma once

namespace std {

template <class T, T Value> struct integral_constant {
  static constexpr T value = Value;
  using value_type = T;
  using type = integral_constant;
  constexpr operator T() const { return Value; }
  constexpr T operator()() const { return Value; }
};
template <bool Value> using bool_constant = integral_constant<bool, Value>;
using true_type = bool_constant<true>;
using false_type = bool_constant<false>;
template <class...> using void_t = void;
template <class T> T &&declval() noexcept;

template <bool, class T = void> struct enable_if {};
template <class T> struct enable_if<true, T> {
  using type = T;
};
template <bool If, class T = void>
using enable_if_t = typename enable_if<If, T>::type;
template <bool, class T, class> struct conditional {
  using type = T;
};
template <class T, class F> struct conditional<false, T, F> {
  using type = F;
};
template <bool If, class T, class F>
using conditional_t = typename conditional<If, T, F>::type;
template <class T> struct type_identity {
  using type = T;
};
template <class T> using type_identity_t = typename type_identity<T>::type;

#define __TEST(Name, ...)                                                      \
  template <class T> struct Name : bool_constant<__VA_ARGS__> {};              \
  template <class T> constexpr bool Name##_v = __VA_ARGS__;
#define __BUILT_IN(Name) __TEST(Name, __##Name(T));
__BUILT_IN(is_void);
__BUILT_IN(is_integral);
__BUILT_IN(is_floating_point);
__BUILT_IN(is_arithmetic);
__BUILT_IN(is_array);
__BUILT_IN(is_enum);
__BUILT_IN(is_union);
__BUILT_IN(is_class);
__BUILT_IN(is_function);
__BUILT_IN(is_pointer);
__BUILT_IN(is_reference);
__BUILT_IN(is_lvalue_reference);
__BUILT_IN(is_rvalue_reference);
__BUILT_IN(is_member_pointer);
__BUILT_IN(is_member_function_pointer);
__BUILT_IN(is_fundamental);
__BUILT_IN(is_scalar);
__BUILT_IN(is_object);
__BUILT_IN(is_const);
__BUILT_IN(is_volatile);
__BUILT_IN(is_trivial);
__BUILT_IN(is_pod);
__BUILT_IN(is_trivially_copyable);
__BUILT_IN(is_standard_layout);
__BUILT_IN(is_empty);
__BUILT_IN(is_polymorphic);
__BUILT_IN(is_abstract);
__BUILT_IN(is_final);
__BUILT_IN(is_signed);
__BUILT_IN(is_unsigned);
__BUILT_IN(is_destructible);
__BUILT_IN(is_trivially_destructible);
__BUILT_IN(is_nothrow_destructible);
__TEST(is_null_pointer, __is_same(__remove_cv(T), nullptr_t));
__TEST(is_nothrow_swappable, __is_nothrow_constructible(T, T &&));

#define __RELATION(Name)                                                       \
  template <class T, class U> struct Name : bool_constant<__##Name(T, U)> {};  \
  template <class T, class U> constexpr bool Name##_v = __##Name(T, U);
__RELATION(is_same);
__RELATION(is_base_of);
__RELATION(is_convertible);

#define __SPECIAL_MEMBERS(Is)                                                  \
  template <class T, class... A>                                               \
  struct Is##_constructible : bool_constant<__##Is##_constructible(T, A...)> { \
  };                                                                           \
  template <class T, class... A>                                               \
  constexpr bool Is##_constructible_v = __##Is##_constructible(T, A...);       \
  __RELATION(Is##_assignable);                                                 \
  __TEST(Is##_default_constructible, __##Is##_constructible(T));               \
  __TEST(Is##_copy_constructible,                                              \
         __##Is##_constructible(T, __add_lvalue_reference(const T)));          \
  __TEST(Is##_move_constructible,                                              \
         __##Is##_constructible(T, __add_rvalue_reference(T)));                \
  __TEST(Is##_copy_assignable,                                                 \
         __##Is##_assignable(__add_lvalue_reference(T),                        \
                             __add_lvalue_reference(const T)));                \
  __TEST(Is##_move_assignable,                                                 \
         __##Is##_assignable(__add_lvalue_reference(T),                        \
                             __add_rvalue_reference(T)));
__SPECIAL_MEMBERS(is);
__SPECIAL_MEMBERS(is_trivially);
__SPECIAL_MEMBERS(is_nothrow);

#define __CHANGE(Name, ...)                                                    \
  template <class T> struct Name {                                             \
    using type = __VA_ARGS__;                                                  \
  };                                                                           \
  template <class T> using Name##_t = __VA_ARGS__;
__CHANGE(remove_const, __remove_const(T));
__CHANGE(remove_volatile, __remove_volatile(T));
__CHANGE(remove_cv, __remove_cv(T));
__CHANGE(remove_cvref, __remove_cvref(T));
__CHANGE(remove_reference, __remove_reference_t(T));
__CHANGE(remove_pointer, __remove_pointer(T));
__CHANGE(remove_extent, __remove_extent(T));
__CHANGE(remove_all_extents, __remove_all_extents(T));
__CHANGE(add_const, const T);
__CHANGE(add_volatile, volatile T);
__CHANGE(add_cv, const volatile T);
__CHANGE(add_pointer, __add_pointer(T));
__CHANGE(add_lvalue_reference, __add_lvalue_reference(T));
__CHANGE(add_rvalue_reference, __add_rvalue_reference(T));
__CHANGE(decay, __decay(T));
__CHANGE(make_signed, __make_signed(T));
__CHANGE(make_unsigned, __make_unsigned(T));

template <class T, bool = __is_enum(T)> struct underlying_type {};
template <class T> struct underlying_type<T, true> {
  using type = __underlying_type(T);
};
template <class T> using underlying_type_t = typename underlying_type<T>::type;
template <class T>
struct alignment_of : integral_constant<size_t, alignof(T)> {};
template <class T> struct rank : integral_constant<size_t, __array_rank(T)> {};
template <class T, unsigned I = 0>
struct extent : integral_constant<size_t, __array_extent(T, I)> {};
template <size_t Size, size_t Align = alignof(max_align_t)>
struct aligned_storage {
  struct type {
    alignas(Align) char __bytes[Size];
  };
};
template <size_t Size, size_t Align = alignof(max_align_t)>
using aligned_storage_t = typename aligned_storage<Size, Align>::type;

template <class... T> struct conjunction : bool_constant<(T::value && ...)> {};
template <class... T> struct disjunction : bool_constant<(T::value || ...)> {};
template <class T> struct negation : bool_constant<!T::value> {};
template <class... T> constexpr bool conjunction_v = (T::value && ...);
template <class... T> constexpr bool disjunction_v = (T::value || ...);

template <class... T> struct common_type;
template <class T> struct common_type<T> : decay<T> {};
template <class T, class U, class... More>
struct common_type<T, U, More...>
    : common_type<decltype(true ? declval<T>() : declval<U>()), More...> {};
template <class... T> using common_type_t = typename common_type<T...>::type;

template <class F, class... A>
auto invoke(F &&, A &&...) -> decltype(declval<F>()(declval<A>()...));
template <class M, class C, class O, class... A>
auto invoke(M C::*, O &&, A &&...)
    -> decltype((declval<C &>().*declval<M C::*>())(declval<A>()...));
template <class F, class... A>
using invoke_result_t = decltype(std::invoke(declval<F>(), declval<A>()...));
template <class, class F, class... A> struct __call {
  static constexpr bool value = false;
};
template <class F, class... A>
struct __call<void_t<invoke_result_t<F, A...>>, F, A...> {
  static constexpr bool value = true;
  using type = invoke_result_t<F, A...>;
};
template <class F, class... A> struct invoke_result : __call<void, F, A...> {};
template <class F, class... A>
constexpr bool is_invocable_v = __call<void, F, A...>::value;
template <class> struct result_of;
template <class F, class... A>
struct result_of<F(A...)> : __call<void, F, A...> {};
template <class T> using result_of_t = typename result_of<T>::type;

} // namespace std
