// <algorithm> and <numeric>, grouped by what they return.
#pragma once

namespace std {

template <class T> constexpr const T &min(const T &A, const T &B) {
  return B < A ? B : A;
}
template <class T> constexpr const T &max(const T &A, const T &B) {
  return A < B ? B : A;
}
template <class T, class F> const T &min(const T &, const T &, F);
template <class T, class F> const T &max(const T &, const T &, F);
template <class T> T min(initializer_list<T>);
template <class T> T max(initializer_list<T>);
template <class T> const T &clamp(const T &, const T &, const T &);
template <class T, class U> common_type_t<T, U> gcd(T, U);
template <class T, class U> common_type_t<T, U> lcm(T, U);

#define __ON_RANGE(Result, Name)                                               \
  template <class I, class... A> Result Name(I, I, A &&...);
#define __FINDS(Name) __ON_RANGE(I, Name);
__FINDS(find);
__FINDS(find_if);
__FINDS(find_if_not);
__FINDS(find_first_of);
__FINDS(adjacent_find);
__FINDS(search);
__FINDS(min_element);
__FINDS(max_element);
__FINDS(lower_bound);
__FINDS(upper_bound);
__FINDS(remove);
__FINDS(remove_if);
__FINDS(unique);
__FINDS(rotate);
__FINDS(partition);
__FINDS(stable_partition);
#define __TELLS(Name) __ON_RANGE(bool, Name);
__TELLS(all_of);
__TELLS(any_of);
__TELLS(none_of);
__TELLS(equal);
__TELLS(includes);
__TELLS(is_sorted);
__TELLS(binary_search);
__TELLS(is_permutation);
__TELLS(next_permutation);
__TELLS(lexicographical_compare);
#define __CHANGES(Name) __ON_RANGE(void, Name);
__CHANGES(sort);
__CHANGES(stable_sort);
__CHANGES(partial_sort);
__CHANGES(nth_element);
__CHANGES(reverse);
__CHANGES(fill);
__CHANGES(iota);
__CHANGES(generate);
__CHANGES(replace);
__CHANGES(replace_if);
__CHANGES(shuffle);
__CHANGES(random_shuffle);
__CHANGES(iter_swap);
__CHANGES(make_heap);
__CHANGES(push_heap);
__CHANGES(pop_heap);
__CHANGES(uninitialized_fill);
__CHANGES(destroy);
__ON_RANGE(ptrdiff_t, count);
__ON_RANGE(ptrdiff_t, count_if);
template <class I, class... A> pair<I, I> minmax_element(I, I, A...);
template <class I, class... A> pair<I, I> equal_range(I, I, A &&...);
template <class I, class J, class... A> pair<I, J> mismatch(I, I, J, A...);

#define __GIVES_THIRD(Name)                                                    \
  template <class I, class O, class... A> O Name(I, I, O, A &&...);
__GIVES_THIRD(copy);
__GIVES_THIRD(copy_if);
__GIVES_THIRD(copy_backward);
__GIVES_THIRD(reverse_copy);
__GIVES_THIRD(move);
__GIVES_THIRD(move_backward);
__GIVES_THIRD(uninitialized_copy);
__GIVES_THIRD(uninitialized_move);
__GIVES_THIRD(swap_ranges);
__GIVES_THIRD(for_each);
__GIVES_THIRD(accumulate);
__GIVES_THIRD(reduce);
__GIVES_THIRD(partial_sum);
__GIVES_THIRD(adjacent_difference);
template <class I, class O, class F> O transform(I, I, O, F);
template <class I, class J, class O, class F> O transform(I, I, J, O, F);
template <class I, class J, class T, class... F>
T inner_product(I, I, J, T, F...);
template <class I, class N, class O> O copy_n(I, N, O);
template <class O, class N, class T> O fill_n(O, N, const T &);
template <class O, class N, class T> O uninitialized_fill_n(O, N, const T &);
template <class O, class N, class F> O generate_n(O, N, F);
#define __JOINS(Name)                                                          \
  template <class I, class J, class O, class... F> O Name(I, I, J, J, O, F...);
__JOINS(merge);
__JOINS(set_union);
__JOINS(set_intersection);
__JOINS(set_difference);

} // namespace std
