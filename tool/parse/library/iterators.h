// <iterator>. The containers' iterators have libstdc++'s names, by which the
// matchers know them.
#pragma once

namespace std {

struct input_iterator_tag {};
struct output_iterator_tag {};
struct forward_iterator_tag : input_iterator_tag {};
struct bidirectional_iterator_tag : forward_iterator_tag {};
struct random_access_iterator_tag : bidirectional_iterator_tag {};

#define __ITERATOR_TYPES(Tag, T, Difference, Pointer, Reference)               \
  using iterator_category = Tag;                                               \
  using value_type = T;                                                        \
  using difference_type = Difference;                                          \
  using pointer = Pointer;                                                     \
  using reference = Reference;
#define __TYPES_OF_ITERATOR(I)                                                 \
  __ITERATOR_TYPES(typename I::iterator_category, typename I::value_type,      \
                   typename I::difference_type, typename I::pointer,           \
                   typename I::reference);
#define __STEPS(Class)                                                         \
  Class &operator++();                                                         \
  Class &operator--();                                                         \
  Class operator++(int);                                                       \
  Class operator--(int);
#define __JUMPS(Class)                                                         \
  __STEPS(Class);                                                              \
  Class &operator+=(ptrdiff_t);                                                \
  Class &operator-=(ptrdiff_t);                                                \
  Class operator+(ptrdiff_t) const;                                            \
  Class operator-(ptrdiff_t) const;

template <class Tag, class T, class D = ptrdiff_t, class P = T *, class R = T &>
struct iterator {
  __ITERATOR_TYPES(Tag, T, D, P, R);
};
template <class I, class = void> struct iterator_traits {};
template <class I>
struct iterator_traits<I, void_t<typename I::iterator_category>> {
  __TYPES_OF_ITERATOR(I);
};
template <class T> struct iterator_traits<T *> {
  __ITERATOR_TYPES(random_access_iterator_tag, __remove_cv(T), ptrdiff_t, T *,
                   T &);
};
template <class I>
using __if_iterator = typename iterator_traits<I>::iterator_category;

template <class T> struct __normal_iterator {
  __ITERATOR_TYPES(random_access_iterator_tag, __remove_cv(T), ptrdiff_t, T *,
                   T &);
  __normal_iterator();
  template <class U, enable_if_t<__is_same(const U, T), int> = 0>
  __normal_iterator(const __normal_iterator<U> &);
  T &operator*() const;
  T *operator->() const;
  T &operator[](ptrdiff_t) const;
  __JUMPS(__normal_iterator);
};
template <class T> struct _Node_iterator {
  __ITERATOR_TYPES(bidirectional_iterator_tag, __remove_cv(T), ptrdiff_t, T *,
                   T &);
  _Node_iterator();
  template <class U, enable_if_t<__is_same(const U, T), int> = 0>
  _Node_iterator(const _Node_iterator<U> &);
  T &operator*() const;
  T *operator->() const;
  __STEPS(_Node_iterator);
};

#define __ADAPTOR(Class)                                                       \
  template <class I> struct Class {                                            \
    __TYPES_OF_ITERATOR(iterator_traits<I>);                                   \
    Class();                                                                   \
    explicit Class(I);                                                         \
    template <class U> Class(const Class<U> &);                                \
    I base() const;                                                            \
    reference operator*() const;                                               \
    pointer operator->() const;                                                \
    __JUMPS(Class);                                                            \
  };                                                                           \
  template <class I> Class<I> make_##Class(I);
__ADAPTOR(reverse_iterator);
__ADAPTOR(move_iterator);

__ORDER((class T, class U), (const __normal_iterator<T> &),
        (const __normal_iterator<U> &));
__EQUALITY((class T, class U), (const _Node_iterator<T> &),
           (const _Node_iterator<U> &));
__EQUALITY((class T, class U), (const reverse_iterator<T> &),
           (const reverse_iterator<U> &));
template <class T, class U>
ptrdiff_t operator-(const __normal_iterator<T> &, const __normal_iterator<U> &);
template <class T, class U>
ptrdiff_t operator-(const reverse_iterator<T> &, const reverse_iterator<U> &);

#define __OUTPUT_ITERATOR(Class)                                               \
  template <class C>                                                           \
  struct Class : iterator<output_iterator_tag, void, void, void, void> {       \
    template <class... A> explicit Class(A &&...);                             \
    template <class T> Class &operator=(T &&);                                 \
    Class &operator*();                                                        \
    __STEPS(Class);                                                            \
  };
__OUTPUT_ITERATOR(back_insert_iterator);
__OUTPUT_ITERATOR(insert_iterator);
__OUTPUT_ITERATOR(ostream_iterator);
template <class C> back_insert_iterator<C> back_inserter(C &);
template <class C, class I> insert_iterator<C> inserter(C &, I);

#define __OF_CONTAINER(Name)                                                   \
  template <class C> auto Name(C &All) -> decltype(All.Name());                \
  template <class C> auto Name(const C &All) -> decltype(All.Name());
__OF_CONTAINER(begin);
__OF_CONTAINER(end);
__OF_CONTAINER(rbegin);
__OF_CONTAINER(rend);
__OF_CONTAINER(cbegin);
__OF_CONTAINER(cend);
__OF_CONTAINER(data);
__OF_CONTAINER(size);
__OF_CONTAINER(empty);
template <class T, size_t N> T *begin(T (&)[N]);
template <class T, size_t N> T *end(T (&)[N]);
template <class T, size_t N> constexpr size_t size(const T (&)[N]) { return N; }
template <class I> ptrdiff_t distance(I, I);
template <class I, class N> void advance(I &, N);
template <class I> I next(I, ptrdiff_t = 1);
template <class I> I prev(I, ptrdiff_t = 1);

} // namespace std
