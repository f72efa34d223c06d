// The streams. They print the types that the real ones do, and no others.
#pragma once

namespace std {

using streamsize = ptrdiff_t;
using streamoff = long;
struct streampos {
  streampos(streamoff = 0);
  operator streamoff() const;
};

struct ios_base {
  using fmtflags = int;
  using openmode = int;
  using iostate = int;
  enum seekdir { beg, cur, end };
  static constexpr int app = 1, ate = 2, binary = 4, in = 8, out = 16,
                       trunc = 32;
  static constexpr int goodbit = 0, badbit = 1, eofbit = 2, failbit = 4;
  static constexpr int boolalpha = 1, dec = 2, fixed = 4, hex = 8,
                       internal = 16, left = 32, oct = 64, right = 128,
                       scientific = 256, showbase = 512, showpoint = 1024,
                       showpos = 2048, skipws = 4096, uppercase = 16384,
                       adjustfield = 176, basefield = 74, floatfield = 260;
  struct failure : system_error {};
  ios_base();
  ios_base(const ios_base &) = delete;
  virtual ~ios_base();
  int flags(int = 0) const, setf(int, int = 0);
  void unsetf(int);
  streamsize precision(streamsize = 0) const, width(streamsize = 0) const;
};
ios_base &boolalpha(ios_base &), &dec(ios_base &), &hex(ios_base &),
    &oct(ios_base &), &fixed(ios_base &), &scientific(ios_base &),
    &left(ios_base &), &right(ios_base &), &showpoint(ios_base &),
    &uppercase(ios_base &);

template <class C, class T = char_traits<C>> struct basic_streambuf {
  virtual ~basic_streambuf();
  streamsize in_avail();
  streamsize sgetn(C *, streamsize);

protected:
  basic_streambuf();
  basic_streambuf(const basic_streambuf &);
};
template <class C, class T = char_traits<C>>
struct basic_stringbuf : basic_streambuf<C, T> {
  explicit basic_stringbuf(const basic_string<C> & = {});
  basic_stringbuf(basic_stringbuf &&);
  basic_string<C> str() const;
};
template <class C, class T = char_traits<C>> struct basic_ios : ios_base {
  explicit operator bool() const;
  bool operator!() const;
  bool good() const, eof() const, fail() const, bad() const;
  int rdstate() const;
  void clear(int = 0), setstate(int), exceptions(int);
  C fill(C = C()) const;
  basic_ios &copyfmt(const basic_ios &);
  basic_streambuf<C> *rdbuf(basic_streambuf<C> * = nullptr) const;
};

#define __EACH_NUMBER(Do)                                                      \
  Do(bool);                                                                    \
  Do(short);                                                                   \
  Do(unsigned short);                                                          \
  Do(int);                                                                     \
  Do(unsigned);                                                                \
  Do(long);                                                                    \
  Do(unsigned long);                                                           \
  Do(long long);                                                               \
  Do(unsigned long long);                                                      \
  Do(float);                                                                   \
  Do(double);                                                                  \
  Do(long double);
#define __PRINTS(...) basic_ostream &operator<<(__VA_ARGS__);
#define __READS(Type) basic_istream &operator>>(Type &);
template <class C, class T = char_traits<C>>
struct basic_ostream : virtual basic_ios<C, T> {
  explicit basic_ostream(basic_streambuf<C> * = nullptr);
  __EACH_NUMBER(__PRINTS);
  __PRINTS(const void *);
  __PRINTS(basic_streambuf<C> *);
  __PRINTS(basic_ostream &(*)(basic_ostream &));
  __PRINTS(ios_base &(*)(ios_base &));
#if __cplusplus >= 201703L
  __PRINTS(nullptr_t);
#endif
  basic_ostream &put(C), &write(const C *, streamsize), &flush(),
      &seekp(streamoff, ios_base::seekdir = {});
  streampos tellp();
};
template <class C, class T = char_traits<C>>
struct basic_istream : virtual basic_ios<C, T> {
  explicit basic_istream(basic_streambuf<C> * = nullptr);
  __EACH_NUMBER(__READS);
  __READS(C);
  __READS(basic_string<C>);
  basic_istream &operator>>(ios_base &(*)(ios_base &));
  basic_istream &read(C *, streamsize), &get(C &),
      &getline(C *, streamsize, C = C()), &ignore(streamsize = 1, int = 0),
      &seekg(streamoff, ios_base::seekdir = {});
  int get(), peek();
  streamsize gcount() const;
  streampos tellg();
};
template <class C, class T = char_traits<C>>
struct basic_iostream : basic_istream<C, T>, basic_ostream<C, T> {};

#define __STREAMS(Prefix)                                                      \
  template <class C, class T = char_traits<C>>                                 \
  struct basic_##Prefix##stringstream : basic_##Prefix##stream<C, T> {         \
    explicit basic_##Prefix##stringstream(int = 0);                            \
    explicit basic_##Prefix##stringstream(const basic_string<C> &, int = 0);   \
    basic_##Prefix##stringstream(basic_##Prefix##stringstream &&);             \
    basic_string<C> str() const;                                               \
    void str(const basic_string<C> &);                                         \
  };                                                                           \
  template <class C, class T = char_traits<C>>                                 \
  struct basic_##Prefix##fstream : basic_##Prefix##stream<C, T> {              \
    basic_##Prefix##fstream();                                                 \
    explicit basic_##Prefix##fstream(const string &, int = 0);                 \
    basic_##Prefix##fstream(basic_##Prefix##fstream &&);                       \
    basic_##Prefix##fstream &operator=(basic_##Prefix##fstream &&);            \
    void open(const string &, int = 0), close();                               \
    bool is_open() const;                                                      \
  };
template <class C, class T> using basic_stream = basic_iostream<C, T>;
__STREAMS(i);
__STREAMS(o);
__STREAMS();

using ios = basic_ios<char>;
using streambuf = basic_streambuf<char>;
using stringbuf = basic_stringbuf<char>;
using istream = basic_istream<char>;
using ostream = basic_ostream<char>;
using iostream = basic_iostream<char>;
using istringstream = basic_istringstream<char>;
using ostringstream = basic_ostringstream<char>;
using stringstream = basic_stringstream<char>;
using ifstream = basic_ifstream<char>;
using ofstream = basic_ofstream<char>;
using fstream = basic_fstream<char>;
extern istream cin;
extern ostream cout, cerr, clog;

struct _Manipulator {};
_Manipulator setw(int), setprecision(int), setfill(char), setiosflags(int),
    quoted(const string &), put_time(const tm *, const char *);
ostream &endl(ostream &), &ends(ostream &), &flush(ostream &);
istream &getline(istream &, string &, char = '\n');
ostream &operator<<(ostream &, char), &operator<<(ostream &, signed char),
    &operator<<(ostream &, unsigned char), &operator<<(ostream &, const char *),
    &operator<<(ostream &, const unsigned char *);
template <class C>
basic_ostream<C> &operator<<(basic_ostream<C> &, _Manipulator);
template <class T>
ostream &operator<<(ostream &, const basic_string<char, T> &);
template <class T> ostream &operator<<(ostream &, basic_string_view<char, T>);
template <class T> ostream &operator<<(ostream &, const shared_ptr<T> &);
template <size_t N> ostream &operator<<(ostream &, const bitset<N> &);
template <class S, class T, enable_if_t<__is_base_of(ios_base, S), int> = 0>
auto operator<<(S &&Out, const T &Value)
    -> decltype(Out << Value, declval<S>());

template <class C>
struct istreambuf_iterator : iterator<input_iterator_tag, C> {
  istreambuf_iterator();
  istreambuf_iterator(istream &);
};

} // namespace std
