// The containers. Each member is instantiated for every type of element, so
// one template takes the place of many overloads. None is empty, as some code
// picks a type by the size of another.
#pragma once

namespace std {

#define __CONTAINER(Class)                                                     \
  Class();                                                                     \
  Class(const Class &) { __COPIES(value_type); }                               \
  Class(Class &&) noexcept;                                                    \
  Class(initializer_list<value_type>);                                         \
  template <class I, class = __if_iterator<I>> Class(I, I);                    \
  ~Class();                                                                    \
  Class &operator=(const Class &);                                             \
  Class &operator=(Class &&) noexcept;                                         \
  __RANGE;                                                                     \
  size_t size() const;                                                         \
  void clear();                                                                \
  void swap(Class &);                                                          \
  iterator erase(const_iterator);                                              \
  iterator erase(const_iterator, const_iterator);                              \
  void *__storage;

struct _Bit_reference {
  operator bool() const;
  _Bit_reference &operator=(bool);
};

#define __SEQUENCE(Class)                                                      \
  using const_reference = const T &;                                           \
  using allocator_type = A;                                                    \
  __CONTAINER(Class);                                                          \
  __REVERSE_RANGE;                                                             \
  __ENDS;                                                                      \
  explicit Class(size_t);                                                      \
  Class(size_t, const T &);                                                    \
  void push_back(const T &);                                                   \
  void push_back(T &&);                                                        \
  void pop_back();                                                             \
  void resize(size_t);                                                         \
  void resize(size_t, const T &);                                              \
  void assign(initializer_list<T>);                                            \
  template <class U, class V> void assign(const U &, const V &);               \
  iterator insert(const_iterator, const T &);                                  \
  iterator insert(const_iterator, initializer_list<T>);                        \
  template <class U, class V>                                                  \
  iterator insert(const_iterator, const U &, const V &);                       \
  template <class... P> iterator emplace(const_iterator, P &&...);             \
  template <class... P> reference emplace_back(P &&...);
#define __FRONT                                                                \
  using reference = T &;                                                       \
  void push_front(const T &);                                                  \
  void pop_front();                                                            \
  template <class... P> T &emplace_front(P &&...);

template <class T, class A = allocator<T>> struct vector {
  __SEQUENCE_TYPES(T, __normal_iterator);
  using reference =
      __type_pack_element<__is_same(T, bool), T &, _Bit_reference>;
  __SEQUENCE(vector);
  __SUBSCRIPTS;
  T *data();
  const T *data() const;
  size_t capacity() const;
  void reserve(size_t);
  void shrink_to_fit();
};
template <class T, class A = allocator<T>> struct deque {
  __SEQUENCE_TYPES(T, __normal_iterator);
  __FRONT;
  __SEQUENCE(deque);
  __SUBSCRIPTS;
  void shrink_to_fit();
};
#define __LINKED_LIST(Class)                                                   \
  template <class T, class A = allocator<T>> struct Class {                    \
    __SEQUENCE_TYPES(T, _Node_iterator);                                       \
    __FRONT;                                                                   \
    __SEQUENCE(Class);                                                         \
    void remove(const T &);                                                    \
    void reverse();                                                            \
    template <class F> void remove_if(F);                                      \
    template <class... P> void sort(P...);                                     \
    template <class... P> void splice(P &&...);                                \
  };
__LINKED_LIST(list);
__LINKED_LIST(forward_list);

template <class T, size_t N> struct array {
  using value_type = T;
  using size_type = size_t;
  using iterator = T *;
  using const_iterator = const T *;
  using reference = T &;
  using const_reference = const T &;
  __RANGE;
  __REVERSE_RANGE;
  __ENDS;
  constexpr size_t size() const { return N; }
  constexpr const T &operator[](size_t I) const { return __items[I]; }
  T &operator[](size_t);
  T &at(size_t);
  const T &at(size_t) const;
  T *data();
  const T *data() const;
  void fill(const T &);
  T __items[N ? N : 1];
};
template <class T, size_t N>
struct tuple_size<array<T, N>> : integral_constant<size_t, N> {};
template <size_t I, class T, size_t N> struct tuple_element<I, array<T, N>> {
  using type = T;
};
template <size_t I, class T, size_t N> T &get(array<T, N> &);
template <size_t I, class T, size_t N> const T &get(const array<T, N> &);

#define __TABLE(Class, Inserted)                                               \
  using key_type = K;                                                          \
  using size_type = size_t;                                                    \
  using const_iterator = _Node_iterator<const value_type>;                     \
  __CONTAINER(Class);                                                          \
  iterator find(const K &);                                                    \
  const_iterator find(const K &) const;                                        \
  size_t count(const K &) const;                                               \
  bool contains(const K &) const;                                              \
  pair<iterator, iterator> equal_range(const K &) const;                       \
  size_t erase(const K &);                                                     \
  __LIST Inserted insert(const value_type &);                                  \
  iterator insert(const_iterator, const value_type &);                         \
  void insert(initializer_list<value_type>);                                   \
  template <class I> void insert(I, I);                                        \
  template <class... P> __LIST Inserted emplace(P &&...);                      \
  void merge(Class &);
#define __SORTED(Class)                                                        \
  __REVERSE_RANGE;                                                             \
  explicit Class(const Less &);                                                \
  iterator lower_bound(const K &) const;                                       \
  iterator upper_bound(const K &) const;
#define __HASHED(Class)                                                        \
  explicit Class(size_t);                                                      \
  void reserve(size_t);                                                        \
  size_t bucket_count() const;
#define __KEYS                                                                 \
  using value_type = K;                                                        \
  using iterator = _Node_iterator<const K>;
#define __PAIRS                                                                \
  using mapped_type = V;                                                       \
  using value_type = pair<const K, V>;                                         \
  using iterator = _Node_iterator<value_type>;
#define __LOOKUP                                                               \
  V &operator[](const K &);                                                    \
  V &at(const K &);                                                            \
  const V &at(const K &) const;                                                \
  template <class... P> pair<iterator, bool> try_emplace(P &&...);             \
  template <class U> pair<iterator, bool> insert_or_assign(const K &, U &&);

template <class K, class Less = less<K>, class A = allocator<K>> struct set {
  __KEYS;
  __TABLE(set, (pair<iterator, bool>));
  __SORTED(set);
};
template <class K, class Less = less<K>, class A = allocator<K>>
struct multiset {
  __KEYS;
  __TABLE(multiset, (iterator));
  __SORTED(multiset);
};
template <class K, class V, class Less = less<K>,
          class A = allocator<pair<const K, V>>>
struct map {
  __PAIRS;
  __TABLE(map, (pair<iterator, bool>));
  __SORTED(map);
  __LOOKUP;
};
template <class K, class V, class Less = less<K>,
          class A = allocator<pair<const K, V>>>
struct multimap {
  __PAIRS;
  __TABLE(multimap, (iterator));
  __SORTED(multimap);
};
template <class K, class H = hash<K>, class E = equal_to<K>,
          class A = allocator<K>>
struct unordered_set {
  __KEYS;
  __TABLE(unordered_set, (pair<iterator, bool>));
  __HASHED(unordered_set);
};
template <class K, class H = hash<K>, class E = equal_to<K>,
          class A = allocator<K>>
struct unordered_multiset {
  __KEYS;
  __TABLE(unordered_multiset, (iterator));
  __HASHED(unordered_multiset);
};
template <class K, class V, class H = hash<K>, class E = equal_to<K>,
          class A = allocator<pair<const K, V>>>
struct unordered_map {
  __PAIRS;
  __TABLE(unordered_map, (pair<iterator, bool>));
  __HASHED(unordered_map);
  __LOOKUP;
};
template <class K, class V, class H = hash<K>, class E = equal_to<K>,
          class A = allocator<pair<const K, V>>>
struct unordered_multimap {
  __PAIRS;
  __TABLE(unordered_multimap, (iterator));
  __HASHED(unordered_multimap);
};

#define __SAME(Class) (class... T), (const Class<T...> &), (const Class<T...> &)
__ORDER(__SAME(vector));
__EQUALITY(__SAME(deque));
__EQUALITY(__SAME(list));
__EQUALITY(__SAME(set));
__EQUALITY(__SAME(map));
__EQUALITY(__SAME(unordered_set));
__EQUALITY(__SAME(unordered_map));
__EQUALITY((class T, size_t N), (const array<T, N> &), (const array<T, N> &));

#define __PILE(Class)                                                          \
  using value_type = T;                                                        \
  Class();                                                                     \
  Class(const Class &) { __COPIES(T); }                                        \
  template <class... P> explicit Class(const P &...);                          \
  ~Class();                                                                    \
  bool empty() const;                                                          \
  size_t size() const;                                                         \
  void push(const T &);                                                        \
  void pop();                                                                  \
  void swap(Class &);                                                          \
  template <class... P> void emplace(P &&...);
template <class T, class C = deque<T>> struct stack {
  __PILE(stack);
  T &top();
  const T &top() const;
};
template <class T, class C = deque<T>> struct queue {
  using reference = T &;
  using const_reference = const T &;
  __PILE(queue);
  __ENDS;
};
template <class T, class C = vector<T>, class Less = less<T>>
struct priority_queue {
  __PILE(priority_queue);
  const T &top() const;
};

// Its comparisons give arrays, and are left out.
template <class T> struct valarray {
  template <class... P> valarray(const P &...);
  valarray(const valarray &) { __COPIES(T); }
  size_t size() const;
  T &operator[](size_t);
  const T &operator[](size_t) const;
};

template <size_t N> struct bitset {
  bitset(unsigned long long = 0);
  constexpr size_t size() const { return N; }
  _Bit_reference operator[](size_t);
  bool operator[](size_t) const;
  bool test(size_t) const, any() const, all() const, none() const;
  size_t count() const;
  bitset &set(size_t = 0, bool = true), &reset(size_t = 0);
  unsigned long to_ulong() const;
  string to_string() const;
};

#if __cplusplus >= 201703L
template <class I>
vector(I, I) -> vector<typename iterator_traits<I>::value_type>;
template <class T> vector(initializer_list<T>) -> vector<T>;
template <class T, class... U> array(T, U...) -> array<T, 1 + sizeof...(U)>;
template <class A, class B> pair(A, B) -> pair<A, B>;
template <class... T> tuple(T...) -> tuple<T...>;
template <class T> optional(T) -> optional<T>;
#endif

} // namespace std
