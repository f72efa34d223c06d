// <functional>.
#pragma once

namespace std {

template <class> class function;
template <class R, class... A> class function<R(A...)> {
public:
  using result_type = R;
  function();
  function(nullptr_t);
  function(const function &);
  template <class F, class = invoke_result_t<F &, A...>> function(F);
  ~function();
  explicit operator bool() const;
  R operator()(A...) const;
  template <class T> T *target() const;
  void swap(function &);
  void *__storage;
};
__EQUALITY((class F), (const function<F> &), (nullptr_t));

template <class R> struct __bound {
  template <class... A> R operator()(A &&...) const;
};
template <class R, class... P> R __result(R (*)(P...));
template <class R, class C, class... P> R __result(R (C::*)(P...));
template <class R, class C, class... P> R __result(R (C::*)(P...) const);
template <class F>
auto __result(const F &) -> decltype(std::__result(&F::operator()));
template <class F, class... A>
auto bind(F Called, A &&...) -> __bound<decltype(std::__result(Called))>;
template <class F>
auto mem_fn(F Called) -> __bound<decltype(std::__result(Called))>;
template <int> struct _Placeholder {};
namespace placeholders {
extern const _Placeholder<1> _1;
extern const _Placeholder<2> _2;
extern const _Placeholder<3> _3;
extern const _Placeholder<4> _4;
} // namespace placeholders

template <class T> struct hash {
  size_t operator()(const T &) const;
};
#define __OPERATOR(Name, Result, OfAny)                                        \
  template <class T = void> struct Name {                                      \
    Result operator()(const T &, const T &) const;                             \
  };                                                                           \
  template <> struct Name<void> {                                              \
    template <class T, class U> OfAny operator()(const T &, const U &) const;  \
  };
#define __PREDICATE(Name) __OPERATOR(Name, bool, bool);
#define __ARITHMETIC(Name) __OPERATOR(Name, T, decltype(T() + U()));
__PREDICATE(equal_to);
__PREDICATE(not_equal_to);
__PREDICATE(less);
__PREDICATE(less_equal);
__PREDICATE(greater);
__PREDICATE(greater_equal);
__PREDICATE(logical_and);
__PREDICATE(logical_or);
__PREDICATE(owner_less);
__ARITHMETIC(plus);
__ARITHMETIC(minus);
__ARITHMETIC(multiplies);
__ARITHMETIC(divides);
__ARITHMETIC(modulus);

} // namespace std
