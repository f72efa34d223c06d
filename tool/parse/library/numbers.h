// <limits>, <cmath>, <complex> and <random>.
#pragma once

extern "C" {
int abs(int);
long labs(long);
long long llabs(long long);
}

namespace std {

enum float_round_style {
  round_indeterminate = -1,
  round_toward_zero,
  round_to_nearest,
  round_toward_infinity,
  round_toward_neg_infinity
};
enum float_denorm_style {
  denorm_indeterminate = -1,
  denorm_absent,
  denorm_present
};

template <class T> struct numeric_limits {
  static constexpr bool is_specialized = __is_integral(T),
                        is_integer = __is_integral(T),
                        is_signed = __is_signed(T), has_infinity = false,
                        has_quiet_NaN = false, is_iec559 = false, traps = false,
                        tinyness_before = false;
  static constexpr int digits = sizeof(T) * 8 - is_signed,
                       digits10 = digits * 3 / 10, max_digits10 = 0;
  static constexpr T max() { return T(~0ULL >> (64 - digits)); }
  static constexpr T min() { return T(is_signed ? ~0ULL << digits % 64 : 0); }
  static constexpr T lowest() { return min(); }
  static constexpr T epsilon() { return T(); }
  static constexpr T infinity() { return T(); }
  static constexpr T quiet_NaN() { return T(); }
};
template <class T> struct numeric_limits<const T> : numeric_limits<T> {};
#define __FLOATING_LIMITS(T, Prefix)                                           \
  template <> struct numeric_limits<T> {                                       \
    static constexpr bool is_specialized = true, is_integer = false,           \
                          is_signed = true, has_infinity = true,               \
                          has_quiet_NaN = true, is_iec559 = true,              \
                          traps = false, tinyness_before = false;              \
    static constexpr float_denorm_style has_denorm = denorm_present;           \
    static constexpr bool has_denorm_loss = false;                             \
    static constexpr float_round_style round_style = round_to_nearest;         \
    static constexpr int digits = Prefix##_MANT_DIG__,                         \
                         digits10 = Prefix##_DIG__,                            \
                         max_digits10 = Prefix##_DECIMAL_DIG__,                \
                         max_exponent = Prefix##_MAX_EXP__;                    \
    static constexpr T max() { return Prefix##_MAX__; }                        \
    static constexpr T min() { return Prefix##_MIN__; }                        \
    static constexpr T lowest() { return -Prefix##_MAX__; }                    \
    static constexpr T epsilon() { return Prefix##_EPSILON__; }                \
    static constexpr T denorm_min() { return Prefix##_DENORM_MIN__; }          \
    static constexpr T infinity() { return __builtin_inf(); }                  \
    static constexpr T quiet_NaN() { return __builtin_nan(""); }               \
  };
__FLOATING_LIMITS(float, __FLT);
__FLOATING_LIMITS(double, __DBL);
__FLOATING_LIMITS(long double, __LDBL);

using ::abs, ::labs, ::llabs;
constexpr long abs(long);
constexpr long long abs(long long);
constexpr float abs(float);
constexpr double abs(double);
template <class T, class Result = double>
using __if_integer = enable_if_t<__is_integral(T), Result>;
template <class T, class U>
using __promoted = enable_if_t<
    __is_arithmetic(T) && __is_arithmetic(U),
    conditional_t<__is_same(T, float) && __is_same(U, float), float, double>>;

} // namespace std

// Device code may call the overloads that are constexpr, as with libstdc++.
#define __UNARY(Name)                                                          \
  extern "C" double Name(double);                                              \
  extern "C" float Name##f(float);                                             \
  namespace std {                                                              \
  using ::Name, ::Name##f;                                                     \
  constexpr float Name(float);                                                 \
  template <class T> constexpr __if_integer<T> Name(T);                        \
  }
#define __BINARY(Name)                                                         \
  extern "C" double Name(double, double);                                      \
  extern "C" float Name##f(float, float);                                      \
  namespace std {                                                              \
  using ::Name, ::Name##f;                                                     \
  template <class T, class U> constexpr __promoted<T, U> Name(T, U);           \
  }
__UNARY(fabs);
__UNARY(ceil);
__UNARY(floor);
__UNARY(round);
__UNARY(trunc);
__UNARY(rint);
__UNARY(nearbyint);
__UNARY(sqrt);
__UNARY(cbrt);
__UNARY(exp);
__UNARY(exp2);
__UNARY(expm1);
__UNARY(log);
__UNARY(log2);
__UNARY(log10);
__UNARY(log1p);
__UNARY(erf);
__UNARY(erfc);
__UNARY(sin);
__UNARY(cos);
__UNARY(tan);
__UNARY(asin);
__UNARY(acos);
__UNARY(atan);
__UNARY(sinh);
__UNARY(cosh);
__UNARY(tanh);
__UNARY(asinh);
__UNARY(acosh);
__UNARY(atanh);
__UNARY(lgamma);
__UNARY(tgamma);
__BINARY(pow);
__BINARY(fmod);
__BINARY(fmin);
__BINARY(fmax);
__BINARY(atan2);
__BINARY(hypot);
__BINARY(copysign);
__BINARY(nextafter);
__BINARY(remainder);
__BOTH(long, lround, double);
__BOTH(long long, llround, double);
__BOTH(long, lrint, double);
__BOTH(long long, llrint, double);
__BOTH(double, ldexp, double, int);
__BOTH(double, frexp, double, int *);
__BOTH(float, nanf, const char *);
__BOTH(double, fma, double, double, double);
__BOTH(float, fmaf, float, float, float);

namespace std {

#define __CLASSIFIES(Name)                                                     \
  constexpr bool Name(float), Name(double);                                    \
  template <class T> constexpr __if_integer<T, bool> Name(T);
__CLASSIFIES(isnan);
__CLASSIFIES(isinf);
__CLASSIFIES(isfinite);
__CLASSIFIES(isnormal);
__CLASSIFIES(signbit);

template <class T> struct complex {
  using value_type = T;
  constexpr complex(T = T(), T = T()) {}
  template <class U> complex(const complex<U> &);
  T real() const, imag() const;
  complex &operator+=(complex), &operator-=(complex), &operator*=(complex),
      &operator/=(complex);
  friend complex operator+(complex, complex), operator-(complex, complex),
                                              operator*(complex, complex),
                                              operator/(complex, complex);
};
__EQUALITY((class T), (const complex<T> &), (const complex<T> &));
template <class T> ostream &operator<<(ostream &, const complex<T> &);
template <class T> T abs(const complex<T> &);
template <class T> T arg(const complex<T> &);
template <class T> complex<T> pow(const complex<T> &, const complex<T> &);
#define __OF_COMPLEX(Name)                                                     \
  template <class T> complex<T> Name(const complex<T> &);
__OF_COMPLEX(conj);
__OF_COMPLEX(sqrt);
__OF_COMPLEX(exp);
__OF_COMPLEX(log);
__OF_COMPLEX(tanh);

struct seed_seq {
  template <class T> seed_seq(initializer_list<T>);
  seed_seq(const seed_seq &) = delete;
};
#define __ENGINE(Class, Result)                                                \
  struct Class {                                                               \
    using result_type = Result;                                                \
    Class();                                                                   \
    explicit Class(Result);                                                    \
    explicit Class(seed_seq &);                                                \
    Result operator()();                                                       \
    void seed(Result = 0), seed(seed_seq &), discard(unsigned long long);      \
    static Result min(), max();                                                \
    friend ostream &operator<<(ostream &, const Class &);                      \
    friend istream &operator>>(istream &, Class &);                            \
  };
struct random_device {
  using result_type = unsigned;
  random_device();
  random_device(const random_device &) = delete;
  unsigned operator()();
};
__ENGINE(mt19937, unsigned long);
__ENGINE(mt19937_64, unsigned long);
__ENGINE(minstd_rand, unsigned long);
__ENGINE(default_random_engine, unsigned long);
#define __DISTRIBUTION(Name, Default)                                          \
  template <class T = Default> struct Name##_distribution {                    \
    using result_type = T;                                                     \
    template <class... A> explicit Name##_distribution(A...);                  \
    template <class E> T operator()(E &);                                      \
  };
__DISTRIBUTION(uniform_int, int);
__DISTRIBUTION(uniform_real, double);
__DISTRIBUTION(normal, double);
__DISTRIBUTION(gamma, double);
__DISTRIBUTION(poisson, int);
__DISTRIBUTION(binomial, int);
__DISTRIBUTION(discrete, int);

} // namespace std

using std::abs, std::isfinite, std::isinf, std::isnan, std::signbit;
