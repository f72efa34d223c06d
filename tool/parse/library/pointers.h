// <memory>.
#pragma once

namespace std {

template <class T> struct allocator {
  using value_type = T;
  allocator();
  template <class U> allocator(const allocator<U> &);
  T *allocate(size_t);
  void deallocate(T *, size_t);
};
template <class A> struct allocator_traits {
  using value_type = typename A::value_type;
  using pointer = value_type *;
  using const_pointer = const value_type *;
  template <class U> using rebind_alloc = allocator<U>;
  using propagate_on_container_copy_assignment = false_type;
  using propagate_on_container_move_assignment = true_type;
  using propagate_on_container_swap = false_type;
  static pointer allocate(A &, size_t);
  static void deallocate(A &, pointer, size_t);
  static size_t max_size(const A &);
  static A select_on_container_copy_construction(const A &);
};
template <class T> struct default_delete {
  void operator()(__remove_extent(T) *) const;
};

#define __POINTER_ACCESS(Class)                                                \
  using element_type = __remove_extent(T);                                     \
  constexpr Class() {}                                                         \
  Class(nullptr_t);                                                            \
  ~Class();                                                                    \
  element_type *get() const;                                                   \
  element_type *operator->() const;                                            \
  __add_lvalue_reference(element_type) operator*() const;                      \
  __add_lvalue_reference(element_type) operator[](size_t) const;               \
  explicit operator bool() const;                                              \
  void swap(Class &);                                                          \
  void *__storage = nullptr;
template <class U, class T>
using __if_points_to = enable_if_t<__is_convertible(U *, T *), int>;

template <class T, class D = default_delete<T>> struct unique_ptr {
  __POINTER_ACCESS(unique_ptr);
  using pointer = element_type *;
  using deleter_type = D;
  explicit unique_ptr(pointer);
  unique_ptr(pointer, D);
  unique_ptr(unique_ptr &&) noexcept;
  template <class U, class E, __if_points_to<U, T> = 0>
  unique_ptr(unique_ptr<U, E> &&);
  unique_ptr &operator=(unique_ptr &&) noexcept;
  pointer release();
  void reset(pointer = nullptr);
  D &get_deleter() const;
};

template <class T> struct weak_ptr;
template <class T> struct shared_ptr {
  __POINTER_ACCESS(shared_ptr);
  template <class U> explicit shared_ptr(U *);
  template <class U, class D> shared_ptr(U &&, D);
  shared_ptr(const shared_ptr &);
  template <class U, __if_points_to<U, T> = 0>
  shared_ptr(const shared_ptr<U> &);
  template <class U, class D, __if_points_to<U, T> = 0>
  shared_ptr(unique_ptr<U, D> &&);
  template <class U> explicit shared_ptr(const weak_ptr<U> &);
  template <class... A> void reset(A...);
  long use_count() const;
  bool unique() const;
};

template <class T> struct weak_ptr {
  weak_ptr();
  weak_ptr(const weak_ptr &);
  template <class U, __if_points_to<U, T> = 0> weak_ptr(const shared_ptr<U> &);
  ~weak_ptr();
  shared_ptr<T> lock() const;
  bool expired() const;
  long use_count() const;
  void reset();
};
template <class T> struct enable_shared_from_this {
  shared_ptr<T> shared_from_this();
  shared_ptr<const T> shared_from_this() const;
  weak_ptr<T> weak_from_this();

protected:
  enable_shared_from_this();
  enable_shared_from_this(const enable_shared_from_this &);
};

__ORDER((class T, class U), (const shared_ptr<T> &), (const shared_ptr<U> &));
__EQUALITY((class T), (const shared_ptr<T> &), (nullptr_t));
__EQUALITY((class T), (nullptr_t), (const shared_ptr<T> &));
__EQUALITY((class T, class D, class U, class E), (const unique_ptr<T, D> &),
           (const unique_ptr<U, E> &));
__EQUALITY((class T, class D), (const unique_ptr<T, D> &), (nullptr_t));
__EQUALITY((class T, class D), (nullptr_t), (const unique_ptr<T, D> &));

template <class T, class... A> unique_ptr<T> make_unique(A &&...);
template <class T, class... A> shared_ptr<T> make_shared(A &&...);
template <class T, class U>
shared_ptr<T> static_pointer_cast(const shared_ptr<U> &);
template <class T, class U>
shared_ptr<T> dynamic_pointer_cast(const shared_ptr<U> &);
template <class T, class U>
shared_ptr<T> const_pointer_cast(const shared_ptr<U> &);
template <class T, class U>
shared_ptr<T> reinterpret_pointer_cast(const shared_ptr<U> &);

} // namespace std
