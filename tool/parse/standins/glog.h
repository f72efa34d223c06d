// The statements of glog, which keep their operands and do nothing with them.
#pragma once
#include <gflags/gflags.h>

namespace google {
struct LogStream {
  template <typename T> LogStream operator<<(const T &) const;
};
LogStream logStream();
template <typename... Values> LogStream check(const Values &...);
template <typename T> T &&checkNotNull(T &&);
} // namespace google

#define LOG(Severity) ::google::logStream()
#define VLOG(Level) ::google::logStream()
#define LOG_IF(Severity, Condition) ::google::logStream()
#define LOG_FIRST_N(Severity, Count) ::google::logStream()
#define VLOG_IS_ON(Level) false
#define CHECK(Condition) ::google::check(Condition)
#define CHECK_EQ(Left, Right) ::google::check(Left, Right)
#define CHECK_NE(Left, Right) ::google::check(Left, Right)
#define CHECK_GT(Left, Right) ::google::check(Left, Right)
#define CHECK_GE(Left, Right) ::google::check(Left, Right)
#define CHECK_LT(Left, Right) ::google::check(Left, Right)
#define CHECK_LE(Left, Right) ::google::check(Left, Right)
#define CHECK_NOTNULL(Pointer) ::google::checkNotNull(Pointer)
