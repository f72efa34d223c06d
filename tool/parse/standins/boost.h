// The parts of Boost that Paddle's classes hold or derive from.
#pragma once
#include <typeinfo>

namespace boost {

template <typename... Types> struct variant {
  variant();
  template <typename T> variant(const T &);
  int which() const;
  const std::type_info &type() const;
  bool operator==(const variant &) const;
  bool operator!=(const variant &) const;
  bool operator<(const variant &) const;
};
template <typename T, typename... Types> T &get(variant<Types...> &);
template <typename T, typename... Types>
const T &get(const variant<Types...> &);
template <typename T, typename... Types> T *get(variant<Types...> *);
template <typename T, typename... Types>
const T *get(const variant<Types...> *);
template <typename Result = void> struct static_visitor {
  typedef Result result_type;
};
template <typename Visitor, typename... Variants>
typename Visitor::result_type apply_visitor(Visitor, Variants &&...);
struct blank {};
struct bad_get {};

struct none_t {};
extern const none_t none;
template <typename T> struct optional {
  optional();
  optional(none_t);
  optional(const T &);
  explicit operator bool() const;
  const T &get() const;
  const T &operator*() const;
  const T *operator->() const;
};

struct any {
  any();
  template <typename T> any(const T &);
};
template <typename T> T any_cast(const any &);

} // namespace boost
