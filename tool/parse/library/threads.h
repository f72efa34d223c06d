// <chrono>, <atomic>, <mutex>, <thread> and <future>.
#pragma once

namespace std {

template <intmax_t N, intmax_t D = 1> struct ratio {
  static constexpr intmax_t num = N, den = D;
};
using nano = ratio<1, 1000000000>;
using micro = ratio<1, 1000000>;
using milli = ratio<1, 1000>;

namespace chrono {
template <class T, class Period = ratio<1>> struct duration {
  using rep = T;
  using period = Period;
  constexpr duration() {}
  template <class U, enable_if_t<__is_convertible(U, T), int> = 0>
  constexpr explicit duration(U) {}
  template <class U, class P> constexpr duration(duration<U, P>) {}
  T count() const;
  static duration zero(), max();
  duration &operator+=(duration);
  duration operator+(duration) const, operator-(duration) const,
                                      operator*(T) const;
};
using nanoseconds = duration<long, nano>;
using microseconds = duration<long, micro>;
using milliseconds = duration<long, milli>;
using seconds = duration<long>;
using minutes = duration<long, ratio<60>>;
using hours = duration<long, ratio<3600>>;
template <class To, class T, class P> To duration_cast(duration<T, P>);
__ORDER((class T, class P, class U, class Q), (duration<T, P>),
        (duration<U, Q>));

template <class Clock, class D = nanoseconds> struct time_point {
  D time_since_epoch() const;
  D operator-(time_point) const;
  time_point operator+(D) const;
};
__ORDER((class... T), (time_point<T...>), (time_point<T...>));
#define __CLOCK(Name)                                                          \
  struct Name {                                                                \
    using duration = nanoseconds;                                              \
    using time_point = chrono::time_point<Name>;                               \
    static time_point now();                                                   \
    static time_t to_time_t(time_point);                                       \
  };
__CLOCK(system_clock);
__CLOCK(steady_clock);
using high_resolution_clock = system_clock;
} // namespace chrono

enum class memory_order {
  relaxed,
  consume,
  acquire,
  release,
  acq_rel,
  seq_cst
};
constexpr memory_order memory_order_relaxed = memory_order::relaxed,
                       memory_order_consume = memory_order::consume,
                       memory_order_acquire = memory_order::acquire,
                       memory_order_release = memory_order::release,
                       memory_order_acq_rel = memory_order::acq_rel,
                       memory_order_seq_cst = memory_order::seq_cst;
void atomic_thread_fence(memory_order);
template <class T> struct atomic {
  atomic() = default;
  constexpr atomic(T) {}
  atomic(const atomic &) = delete;
  T operator=(T);
  operator T() const;
  T load(memory_order = {}) const;
  void store(T, memory_order = {});
  T exchange(T, memory_order = {});
  bool compare_exchange_weak(T &, T, memory_order = {}, memory_order = {});
  bool compare_exchange_strong(T &, T, memory_order = {}, memory_order = {});
  T fetch_add(T, memory_order = {}), fetch_sub(T, memory_order = {}),
      fetch_or(T, memory_order = {});
  T operator++(), operator--(), operator++(int), operator--(int), operator+=(T),
                                                                  operator-=(T);
};
using atomic_bool = atomic<bool>;
using atomic_int = atomic<int>;
using atomic_uint = atomic<unsigned>;
using atomic_size_t = atomic<size_t>;
using atomic_int_fast32_t = atomic<long>;

#define __UNIQUE(Class)                                                        \
  Class();                                                                     \
  Class(const Class &) = delete;
#define __MOVABLE(Class)                                                       \
  Class();                                                                     \
  Class(Class &&);                                                             \
  Class &operator=(Class &&);                                                  \
  ~Class();
#define __MUTEX(Class)                                                         \
  struct Class {                                                               \
    __UNIQUE(Class);                                                           \
    void lock(), unlock(), lock_shared(), unlock_shared();                     \
    bool try_lock();                                                           \
  };
__MUTEX(mutex);
__MUTEX(recursive_mutex);
__MUTEX(timed_mutex);
__MUTEX(shared_mutex);
__MUTEX(shared_timed_mutex);
constexpr struct defer_lock_t {
} defer_lock;
constexpr struct adopt_lock_t {
} adopt_lock;
constexpr struct try_to_lock_t {
} try_to_lock;
#define __LOCK(Class)                                                          \
  template <class M> struct Class {                                            \
    __MOVABLE(Class);                                                          \
    template <class... How> explicit Class(M &, How &&...);                    \
    void lock(), unlock();                                                     \
    bool owns_lock() const;                                                    \
  };
__LOCK(lock_guard);
__LOCK(unique_lock);
__LOCK(shared_lock);
__LOCK(scoped_lock);

struct once_flag {
  __UNIQUE(once_flag);
};
template <class... A> void call_once(once_flag &, A &&...);

enum class cv_status { no_timeout, timeout };
struct condition_variable {
  __UNIQUE(condition_variable);
  void notify_one(), notify_all();
  template <class... A> void wait(A &&...);
  template <class L, class D> cv_status wait_for(L &, D);
  template <class L, class D, class F> bool wait_for(L &, D, F);
  template <class L, class D> cv_status wait_until(L &, D);
};

struct thread {
  struct id {
    bool operator==(id) const, operator!=(id) const, operator<(id) const;
    friend ostream &operator<<(ostream &, id);
  };
  __MOVABLE(thread);
  template <class F, class... A> explicit thread(F &&, A &&...);
  void join(), detach();
  bool joinable() const;
  id get_id() const;
  static unsigned hardware_concurrency();
};
namespace this_thread {
thread::id get_id();
void yield();
template <class D> void sleep_for(D);
} // namespace this_thread

enum class future_status { ready, timeout, deferred };
enum class launch { async = 1, deferred };
launch operator|(launch, launch);
#define __AWAITS                                                               \
  bool valid() const;                                                          \
  void wait() const;                                                           \
  template <class D> future_status wait_for(D) const;
template <class T> struct shared_future;
template <class T> struct future {
  __MOVABLE(future);
  __AWAITS;
  T get();
  shared_future<T> share();
};
template <class T> struct shared_future {
  shared_future();
  shared_future(future<T> &&);
  __AWAITS;
  __add_lvalue_reference(const T) get() const;
};
template <class T> struct promise {
  __MOVABLE(promise);
  future<T> get_future();
  template <class... A> void set_value(A &&...);
  void set_exception(exception_ptr);
};
template <class> struct packaged_task;
template <class R, class... A> struct packaged_task<R(A...)> {
  __MOVABLE(packaged_task);
  template <class F> explicit packaged_task(F &&);
  future<R> get_future();
  void operator()(A...);
};
template <class F, class... A>
future<invoke_result_t<F, A...>> async(launch, F &&, A &&...);
template <class F, class... A>
future<invoke_result_t<F, A...>> async(F &&, A &&...);

} // namespace std
