// <string>, <string_view> and the exceptions.
#pragma once

#define __SEQUENCE_TYPES(T, Iterator)                                          \
  using value_type = T;                                                        \
  using size_type = size_t;                                                    \
  using difference_type = ptrdiff_t;                                           \
  using iterator = Iterator<T>;                                                \
  using const_iterator = Iterator<const T>;
#define __RANGE                                                                \
  iterator begin();                                                            \
  iterator end();                                                              \
  const_iterator begin() const;                                                \
  const_iterator end() const;                                                  \
  const_iterator cbegin() const;                                               \
  const_iterator cend() const;                                                 \
  bool empty() const;
#define __REVERSE_RANGE                                                        \
  using reverse_iterator = std::reverse_iterator<iterator>;                    \
  using const_reverse_iterator = std::reverse_iterator<const_iterator>;        \
  reverse_iterator rbegin();                                                   \
  reverse_iterator rend();                                                     \
  const_reverse_iterator rbegin() const;                                       \
  const_reverse_iterator rend() const;                                         \
  const_reverse_iterator crbegin() const;                                      \
  const_reverse_iterator crend() const;
#define __ENDS                                                                 \
  reference front();                                                           \
  reference back();                                                            \
  const_reference front() const;                                               \
  const_reference back() const;
#define __SUBSCRIPTS                                                           \
  reference operator[](size_t);                                                \
  reference at(size_t);                                                        \
  const_reference operator[](size_t) const;                                    \
  const_reference at(size_t) const;

namespace std {

template <class C> struct char_traits {
  using int_type = int;
  static size_t length(const C *);
  static int compare(const C *, const C *, size_t);
  static int eof();
};

#define __SEARCH(Class, Name)                                                  \
  size_t Name(const Class &, size_t = 0) const;                                \
  size_t Name(const C *, size_t = 0, size_t = 0) const;                        \
  size_t Name(C, size_t = 0) const;
#define __TEXT(Class)                                                          \
  using reference = C &;                                                       \
  using const_reference = const C &;                                           \
  static constexpr size_t npos = -1;                                           \
  __RANGE;                                                                     \
  __REVERSE_RANGE;                                                             \
  __ENDS;                                                                      \
  __SUBSCRIPTS;                                                                \
  size_t size() const;                                                         \
  size_t length() const;                                                       \
  const C *data() const;                                                       \
  Class substr(size_t = 0, size_t = npos) const;                               \
  int compare(const Class &) const;                                            \
  int compare(const C *) const;                                                \
  int compare(size_t, size_t, const Class &, size_t = 0, size_t = npos) const; \
  bool starts_with(const Class &) const;                                       \
  bool ends_with(const Class &) const;                                         \
  size_t copy(C *, size_t, size_t = 0) const;                                  \
  __SEARCH(Class, find);                                                       \
  __SEARCH(Class, rfind);                                                      \
  __SEARCH(Class, find_first_of);                                              \
  __SEARCH(Class, find_last_of);                                               \
  __SEARCH(Class, find_first_not_of);                                          \
  __SEARCH(Class, find_last_not_of);

template <class C, class Traits = char_traits<C>> struct basic_string_view {
  using value_type = C;
  using size_type = size_t;
  using difference_type = ptrdiff_t;
  using iterator = const C *;
  using const_iterator = const C *;
  __TEXT(basic_string_view);
  constexpr basic_string_view() {}
  constexpr basic_string_view(const C *, size_t = 0) {}
  void remove_prefix(size_t);
  void remove_suffix(size_t);
};

template <class C, class Traits = char_traits<C>, class A = allocator<C>>
struct basic_string {
  __SEQUENCE_TYPES(C, __normal_iterator);
  __TEXT(basic_string);
  basic_string();
  basic_string(const C *);
  basic_string(const C *, size_t);
  basic_string(size_t, C);
  basic_string(initializer_list<C>);
  basic_string(const basic_string &);
  basic_string(basic_string &&) noexcept;
  basic_string(const basic_string &, size_t, size_t = npos);
  template <class I, class = __if_iterator<I>> basic_string(I, I);
  template <class T> explicit basic_string(basic_string_view<C, T>);
  ~basic_string();
  operator basic_string_view<C, Traits>() const;
  basic_string &operator=(const basic_string &);
  basic_string &operator=(basic_string &&) noexcept;
  basic_string &operator=(const C *);
  basic_string &operator=(C);
  basic_string &operator=(initializer_list<C>);
  basic_string &operator+=(const basic_string &);
  basic_string &operator+=(const C *);
  basic_string &operator+=(C);
  const C *c_str() const;
#if __cplusplus >= 201703L
  C *data();
#endif
  size_t capacity() const;
  template <class... P> basic_string &append(const P &...);
  template <class... P> basic_string &assign(const P &...);
  template <class... P> basic_string &replace(const P &...);
  template <class... P> basic_string &insert(size_t, const P &...);
  template <class... P> iterator insert(const_iterator, const P &...);
  basic_string &erase(size_t = 0, size_t = npos);
  iterator erase(const_iterator, const_iterator = {});
  void push_back(C);
  void pop_back();
  void clear();
  void reserve(size_t);
  void resize(size_t, C = C());
  void swap(basic_string &);
  void *__storage;
};
using string = basic_string<char>;
using wstring = basic_string<wchar_t>;
using u16string = basic_string<char16_t>;
using u32string = basic_string<char32_t>;
using string_view = basic_string_view<char>;

__ORDER((class C), (const basic_string<C> &), (const basic_string<C> &));
__ORDER((class C), (const basic_string<C> &), (const C *));
__EQUALITY((class C), (const C *), (const basic_string<C> &));
__EQUALITY((class C), (basic_string_view<C>),
           (type_identity_t<basic_string_view<C>>));
template <class C>
basic_string<C> operator+(const basic_string<C> &, const basic_string<C> &);
template <class C>
basic_string<C> operator+(const basic_string<C> &, const C *);
template <class C>
basic_string<C> operator+(const C *, const basic_string<C> &);
template <class C> basic_string<C> operator+(const basic_string<C> &, C);
template <class C> basic_string<C> operator+(C, const basic_string<C> &);

string to_string(int), to_string(long), to_string(long long),
    to_string(unsigned), to_string(unsigned long),
    to_string(unsigned long long), to_string(float), to_string(double),
    to_string(long double);
int stoi(const string &, size_t * = nullptr, int = 10);
long stol(const string &, size_t * = nullptr, int = 10);
long long stoll(const string &, size_t * = nullptr, int = 10);
unsigned long stoul(const string &, size_t * = nullptr, int = 10);
unsigned long long stoull(const string &, size_t * = nullptr, int = 10);
float stof(const string &, size_t * = nullptr);
double stod(const string &, size_t * = nullptr);

struct exception {
  virtual ~exception();
  virtual const char *what() const noexcept;
};
struct bad_alloc : exception {};
struct bad_cast : exception {};
struct bad_any_cast : bad_cast {};
struct bad_variant_access : exception {};
struct bad_optional_access : exception {};
struct bad_function_call : exception {};
#define __ERROR(Name, Base)                                                    \
  struct Name : Base {                                                         \
    explicit Name(const string &);                                             \
    explicit Name(const char *);                                               \
  };
__ERROR(logic_error, exception);
__ERROR(invalid_argument, logic_error);
__ERROR(domain_error, logic_error);
__ERROR(length_error, logic_error);
__ERROR(out_of_range, logic_error);
__ERROR(future_error, logic_error);
__ERROR(runtime_error, exception);
__ERROR(range_error, runtime_error);
__ERROR(overflow_error, runtime_error);
__ERROR(system_error, runtime_error);

struct error_category {
  error_category(const error_category &) = delete;
  const char *name() const;
  string message(int) const;
};
const error_category &generic_category(), &system_category();
struct error_code {
  error_code();
  error_code(int, const error_category &);
  int value() const;
  string message() const;
  explicit operator bool() const;
};

struct exception_ptr {
  exception_ptr(nullptr_t = nullptr);
  ~exception_ptr();
  explicit operator bool() const;
  friend bool operator==(const exception_ptr &, const exception_ptr &);
  friend bool operator!=(const exception_ptr &, const exception_ptr &);
};
exception_ptr current_exception();
template <class E> exception_ptr make_exception_ptr(E);
[[noreturn]] void rethrow_exception(exception_ptr);
[[noreturn]] void terminate();

struct regex {
  explicit regex(const string &);
};
template <class... A> bool regex_match(A &&...);
template <class... A> bool regex_search(A &&...);
string regex_replace(const string &, const regex &, const string &);

} // namespace std
