// The containers of the C++ library. An iterator is a pointer.
#pragma once
#include "intrinsics.h"

namespace model::std {

template <class T> struct initializer_list : List<T> {};

template <class T> struct Reversed {
  T *after;
  T &operator*() const { return after[-1]; }
  Reversed operator+(long n) const { return {after - n}; }
  Reversed operator-(long n) const { return {after + n}; }
  long operator-(const Reversed &other) const { return other.after - after; }
  bool operator==(const Reversed &other) const { return after == other.after; }
};

template <class T> struct vector : List<T> {
  vector() {}
  vector(size_t count) { this->setLength(count); }
  vector(size_t count, const T &item) { resize(count, item); }
  template <class U> vector(U *first, U *last) {
    insert(this->end(), first, last);
  }
  template <class U> vector(Reversed<U> first, Reversed<U> last) {
    for (; first != last; first = first + 1)
      push_back(*first);
  }

  Reversed<T> rbegin() const { return {this->end()}; }
  Reversed<T> rend() const { return {this->begin()}; }
  void reserve(size_t count) {
    if (isKnown(count) && count >> 40 != 0)
      throwStandard();
    // Some kernels use what they have only reserved, which works.
    const long old = this->length();
    if (isKnown(count) && isKnown(old) && old == 0 && count < 1024) {
      this->setLength(count);
      this->setLength(0);
    } else if (isKnown(count) && count >= 1024) {
      long tooManyToKeep;
      this->setLength(tooManyToKeep);
    }
  }
  void shrink_to_fit() {}
  void clear() { this->setLength(0); }
  void resize(size_t count) { this->setLength(count); }
  void resize(size_t count, const T &item) {
    long i = this->length();
    for (this->setLength(count); i < this->length(); ++i)
      (*this)[i] = item;
  }
  void assign(size_t count, const T &item) {
    clear();
    resize(count, item);
  }
  template <class U> void assign(U *first, U *last) {
    *this = vector(first, last);
  }
  void assign(vector items) { *this = items; }
  void swap(vector &other) {
    const vector mine = *this;
    *this = other;
    other = mine;
  }
  void push_back(T item) {
    const long count = this->length();
    this->setLength(count + 1);
    (*this)[count] = item;
  }
  template <class... Parts> void emplace_back(Parts &&...parts) {
    push_back(T(parts...));
  }
  void pop_back() { erase(this->end() - 1); }

  T *insert(T *at, size_t count, T item) {
    if (static_cast<long>(count) < 0)
      throwStandard();
    const long old = this->length();
    this->setLength(old + count);
    for (T *from = this->begin() + old; from > at; --from)
      from[count - 1] = from[-1];
    for (size_t i = 0; i < count; ++i)
      at[i] = item;
    return at;
  }
  T *insert(T *at, const T &item) { return insert(at, size_t(1), item); }
  T *insert(T *at, const initializer_list<T> &items) {
    return insert(at, items.begin(), items.end());
  }
  T *emplace(T *at, const T &item) { return insert(at, item); }
  template <class U> T *insert(T *at, U *first, U *last) {
    if (last < first)
      throwStandard();
    for (long i = 0, count = last - first; i < count; ++i)
      insert(at + i, size_t(1), first[i]);
    return at;
  }
  T *erase(T *first, T *last) {
    if (first != last)
      *first = last[-1];
    for (T *from = last; from < this->end(); ++from)
      first[from - last] = *from;
    const long left = this->length() - (last - first);
    this->setLength(left < 0 ? 0 : left);
    return first;
  }
  T *erase(T *at) { return erase(at, at + 1); }
};

template <class T> struct deque : vector<T> {};

template <class T, long Count> struct array : List<T>, Inline {
  array() { filled(); }
  void filled() { this->setLength(Count); }
  void fill(const T &item) {
    for (T &each : *this)
      each = item;
  }
};

template <class C> struct basic_string : vector<C> {
  const basic_string &c_str() const { return *this; }
  basic_string operator+(const basic_string &more) const {
    basic_string both = *this;
    both.insert(both.end(), more.begin(), more.end());
    return both;
  }
  int compare(const basic_string &other) const {
    return *this == other ? 0 : 1;
  }
};

template <class A, class B> struct pair {
  A first = A();
  B second = B();
  bool operator<(const pair &other) const {
    return first < other.first ||
           (first == other.first && second < other.second);
  }
  bool operator==(const pair &other) const {
    return first == other.first && second == other.second;
  }
};
template <class A, class B> pair<A, B> make_pair(A first, B second) {
  return {first, second};
}

/// Its items have no type, so each keeps its own.
struct tuple : List<decltype(nullptr)> {};
template <class... Parts> tuple make_tuple(Parts... parts) {
  return {parts...};
}
/// An assignment to such a list goes to each of its references.
template <class... Parts> decltype(nullptr) tie(Parts &...parts) {
  return {parts...};
}
template <long Index> auto &get(const tuple &all) { return all[Index]; }

template <class T> struct set : vector<T> {
  set() {}
  template <class U> set(U *first, U *last) { insert(first, last); }
  void filled() {
    const vector<T> items = *this;
    this->clear();
    insert(items.begin(), items.end());
  }
  T *find(const T &key) const {
    T *at = this->begin();
    while (at != this->end() && *at != key)
      ++at;
    return at;
  }
  size_t count(const T &key) const { return find(key) != this->end(); }
  pair<T *, bool> insert(const T &key) {
    if (count(key) != 0)
      return {find(key), false};
    T *at = this->begin();
    while (at != this->end() && *at < key)
      ++at;
    return {vector<T>::insert(at, size_t(1), key), true};
  }
  pair<T *, bool> emplace(const T &key) { return insert(key); }
  template <class U> void insert(U *first, U *last) {
    for (; first != last; ++first)
      insert(*first);
  }
};
template <class T> struct unordered_set : set<T> {};

/// Its entries stay in the order in which they came.
template <class K, class V> struct unordered_map : vector<pair<K, V>> {
  pair<K, V> *find(const K &key) const {
    pair<K, V> *at = this->begin();
    while (at != this->end() && at->first != key)
      ++at;
    return at;
  }
  size_t count(const K &key) const { return find(key) != this->end(); }
  V &at(const K &key) const {
    if (count(key) == 0)
      throwStandard();
    return find(key)->second;
  }
  void emplace(const K &key, const V &value) {
    if (count(key) == 0)
      this->push_back(pair<K, V>{key, value});
  }
  void insert(const pair<K, V> &entry) { emplace(entry.first, entry.second); }
  V &operator[](const K &key) {
    emplace(key, V());
    return find(key)->second;
  }
};
template <class K, class V> struct map : unordered_map<K, V> {
  void filled() {
    const vector<pair<K, V>> entries = *this;
    this->clear();
    for (const pair<K, V> &each : entries)
      insert(each);
  }
  void emplace(const K &key, const V &value) {
    pair<K, V> *at = this->begin();
    while (at != this->end() && at->first < key)
      ++at;
    if (this->count(key) == 0)
      vector<pair<K, V>>::insert(at, size_t(1), pair<K, V>{key, value});
  }
  void insert(const pair<K, V> &entry) { emplace(entry.first, entry.second); }
  V &operator[](const K &key) {
    emplace(key, V());
    return this->find(key)->second;
  }
};

template <class T> struct unique_ptr {
  T *held = nullptr;
  unique_ptr() {}
  unique_ptr(T *pointer) : held(pointer) {}
  T *get() const { return held; }
  void reset(T *pointer) { held = pointer; }
  T &operator*() const { return *held; }
  operator bool() const { return held != nullptr; }
};

} // namespace model::std
