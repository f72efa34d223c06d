// The Abseil types that CINN's classes hold, as their standard twins.
#pragma once
#include <unordered_map>
#include <unordered_set>
#if __cplusplus >= 201703L
#include <any>
#include <optional>
#include <string_view>
#include <variant>
#endif

namespace absl {

template <typename Key, typename Value, typename... Rest>
using flat_hash_map = std::unordered_map<Key, Value, Rest...>;
template <typename Key, typename... Rest>
using flat_hash_set = std::unordered_set<Key, Rest...>;
#if __cplusplus >= 201703L
using std::any;
using std::any_cast;
using std::get;
using std::nullopt;
using std::optional;
using std::string_view;
using std::variant;
#endif

} // namespace absl
