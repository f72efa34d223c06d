// The C library.
#pragma once
#include <float.h>
#include <limits.h>
#include <stdarg.h>
#include <stddef.h>
// Clang's own header makes these narrower than glibc's does.
#define int_fast16_t __int_fast16
#define int_fast32_t __int_fast32
#define uint_fast16_t __uint_fast16
#define uint_fast32_t __uint_fast32
#include <stdint.h>
#undef int_fast16_t
#undef int_fast32_t
#undef uint_fast16_t
#undef uint_fast32_t
typedef long int_fast16_t, int_fast32_t;
typedef unsigned long uint_fast16_t, uint_fast32_t;

typedef long ssize_t, off_t, time_t, clock_t;
typedef unsigned uint;
typedef unsigned short ushort;
typedef unsigned long ulong;
typedef int pid_t;
typedef struct _IO_FILE FILE;
struct tm {
  int tm_sec, tm_min, tm_hour, tm_mday, tm_mon, tm_year, tm_wday, tm_yday,
      tm_isdst;
};
struct timespec {
  time_t tv_sec;
  long tv_nsec;
};
struct timeval {
  time_t tv_sec;
  long tv_usec;
};

#define EOF (-1)
#define SEEK_SET 0
#define SEEK_CUR 1
#define SEEK_END 2
#define EXIT_SUCCESS 0
#define EXIT_FAILURE 1
#define RAND_MAX 2147483647
#define PATH_MAX 4096
#define HOST_NAME_MAX 64
#define _IOFBF 0
#define CLOCK_REALTIME 0
#define CLOCK_MONOTONIC 1
#define CLOCKS_PER_SEC 1000000L
#define ENOENT 2
#define EINTR 4
#define ECHILD 10
#define EAGAIN 11
#define EWOULDBLOCK EAGAIN
#define ENOMEM 12
#define EACCES 13
#define EEXIST 17
#define EINVAL 22
#define ERANGE 34
#define PRId64 "ld"
#define PRIu64 "lu"
#define PRIx64 "lx"
#define INFINITY (__builtin_inff())
#define NAN (__builtin_nanf(""))
#define HUGE_VAL (__builtin_huge_val())
#define HUGE_VALF (__builtin_huge_valf())
#define M_E 2.718281828459045
#define M_LN2 0.6931471805599453
#define M_LOG2E 1.4426950408889634
#define M_PI 3.141592653589793
#define M_PI_2 1.5707963267948966
#define M_2_SQRTPI 1.1283791670955126
#define M_SQRT2 1.4142135623730951
#define M_SQRT1_2 0.7071067811865476
#define errno (*__errno_location())
#ifdef NDEBUG
#define assert(...) static_cast<void>(0)
#else
#define assert(...)                                                            \
  (static_cast<bool>(__VA_ARGS__) ? void(0) : __builtin_trap())
#endif

// The standard promises each of these in both namespaces.
#define __BOTH(Result, Name, ...)                                              \
  extern "C" Result Name(__VA_ARGS__);                                         \
  namespace std {                                                              \
  using ::Name;                                                                \
  }

extern "C" {
extern FILE *stdin, *stdout, *stderr;
int *__errno_location();
char *strdup(const char *);
int strcasecmp(const char *, const char *);
int setenv(const char *, const char *, int);
int unsetenv(const char *);
int posix_memalign(void **, size_t, size_t);
int fileno(FILE *);
FILE *fdopen(int, const char *);
size_t fwrite_unlocked(const void *, size_t, size_t, FILE *);
char *strsignal(int);
int clock_gettime(int, timespec *);
FILE *popen(const char *, const char *);
int pclose(FILE *);
ssize_t getline(char **, size_t *, FILE *);
ssize_t getdelim(char **, size_t *, int, FILE *);
int rand_r(unsigned *);
tm *localtime_r(const time_t *, tm *);
}
__BOTH(__attribute__((noreturn)) void, abort);
__BOTH(__attribute__((noreturn)) void, exit, int);
__BOTH(int, atexit, void (*)());
__BOTH(int, system, const char *);
__BOTH(char *, getenv, const char *);
__BOTH(void *, malloc, size_t);
__BOTH(void *, calloc, size_t, size_t);
__BOTH(void *, realloc, void *, size_t);
__BOTH(void *, aligned_alloc, size_t, size_t);
__BOTH(void, free, void *);
__BOTH(int, rand);
__BOTH(void, srand, unsigned);
__BOTH(int, atoi, const char *);
__BOTH(long, atol, const char *);
__BOTH(long long, atoll, const char *);
__BOTH(double, atof, const char *);
__BOTH(long, strtol, const char *, char **, int);
__BOTH(long long, strtoll, const char *, char **, int);
__BOTH(unsigned long, strtoul, const char *, char **, int);
__BOTH(unsigned long long, strtoull, const char *, char **, int);
__BOTH(float, strtof, const char *, char **);
__BOTH(double, strtod, const char *, char **);
__BOTH(void *, memcpy, void *, const void *, size_t);
__BOTH(void *, memmove, void *, const void *, size_t);
__BOTH(void *, memset, void *, int, size_t);
__BOTH(int, memcmp, const void *, const void *, size_t);
__BOTH(size_t, strlen, const char *);
__BOTH(int, strcmp, const char *, const char *);
__BOTH(int, strncmp, const char *, const char *, size_t);
__BOTH(char *, strcpy, char *, const char *);
__BOTH(char *, strncpy, char *, const char *, size_t);
__BOTH(char *, strcat, char *, const char *);
__BOTH(char *, strchr, const char *, int);
__BOTH(char *, strrchr, const char *, int);
__BOTH(char *, strstr, const char *, const char *);
__BOTH(char *, strtok, char *, const char *);
__BOTH(char *, strerror, int);
__BOTH(int, isalnum, int);
__BOTH(int, isalpha, int);
__BOTH(int, isdigit, int);
__BOTH(int, islower, int);
__BOTH(int, isupper, int);
__BOTH(int, isspace, int);
__BOTH(int, tolower, int);
__BOTH(int, toupper, int);
__BOTH(int, printf, const char *, ...);
__BOTH(int, fprintf, FILE *, const char *, ...);
__BOTH(int, sprintf, char *, const char *, ...);
__BOTH(int, snprintf, char *, size_t, const char *, ...);
__BOTH(int, vsnprintf, char *, size_t, const char *, va_list);
__BOTH(int, sscanf, const char *, const char *, ...);
__BOTH(int, fscanf, FILE *, const char *, ...);
__BOTH(int, puts, const char *);
__BOTH(void, perror, const char *);
__BOTH(FILE *, fopen, const char *, const char *);
__BOTH(int, fclose, FILE *);
__BOTH(int, fflush, FILE *);
__BOTH(int, feof, FILE *);
__BOTH(int, ferror, FILE *);
__BOTH(int, fseek, FILE *, long, int);
__BOTH(long, ftell, FILE *);
__BOTH(size_t, fread, void *, size_t, size_t, FILE *);
__BOTH(size_t, fwrite, const void *, size_t, size_t, FILE *);
__BOTH(char *, fgets, char *, int, FILE *);
__BOTH(int, fputs, const char *, FILE *);
__BOTH(int, setvbuf, FILE *, char *, int, size_t);
__BOTH(int, remove, const char *);
__BOTH(int, rename, const char *, const char *);
__BOTH(time_t, time, time_t *);
__BOTH(clock_t, clock);
__BOTH(time_t, mktime, tm *);
__BOTH(tm *, localtime, const time_t *);
__BOTH(size_t, strftime, char *, size_t, const char *, const tm *);

namespace std {
using ::int8_t, ::int16_t, ::int32_t, ::int64_t, ::intptr_t, ::intmax_t,
    ::int_fast32_t, ::int_fast64_t;
using ::size_t, ::ptrdiff_t, ::max_align_t, ::FILE, ::time_t, ::clock_t, ::tm,
    ::va_list;
using ::uint8_t, ::uint16_t, ::uint32_t, ::uint64_t, ::uintptr_t, ::uintmax_t,
    ::uint_fast32_t, ::uint_fast64_t;
using nullptr_t = decltype(nullptr);
enum class byte : unsigned char {};
} // namespace std
