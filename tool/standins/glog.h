// The statements of glog, which tell nothing about any value.
#pragma once
#include <gflags/gflags.h>

namespace google {
struct LogStream {
  template <typename T> LogStream operator<<(const T &) const;
};
LogStream logStream(...);
} // namespace google

#define LOG(Severity) ::google::logStream()
#define VLOG(Level) ::google::logStream()
#define LOG_IF(Severity, Condition) ::google::logStream()
#define LOG_FIRST_N(Severity, Count) ::google::logStream()
#define VLOG_IS_ON(Level) false
#define CHECK(Condition) ::google::logStream()
#define CHECK_EQ(Left, Right) ::google::logStream()
#define CHECK_NE(Left, Right) ::google::logStream()
#define CHECK_GT(Left, Right) ::google::logStream()
#define CHECK_GE(Left, Right) ::google::logStream()
#define CHECK_LT(Left, Right) ::google::logStream()
#define CHECK_LE(Left, Right) ::google::logStream()
