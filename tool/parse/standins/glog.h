// The statements of glog, which keep their operands and do nothing with them.
#pragma once
#include <gflags/gflags.h>

namespace google {
struct LogStream {
  template <typename T> LogStream operator<<(const T &) const;
};
LogStream logStream();
LogStream logINFO(), logWARNING(), logERROR(), logFATAL(), logDFATAL();
template <typename T> LogStream check(const T &);
template <typename A, typename B> LogStream checkEQ(const A &, const B &);
template <typename A, typename B> LogStream checkNE(const A &, const B &);
template <typename A, typename B> LogStream checkGT(const A &, const B &);
template <typename A, typename B> LogStream checkGE(const A &, const B &);
template <typename A, typename B> LogStream checkLT(const A &, const B &);
template <typename A, typename B> LogStream checkLE(const A &, const B &);
template <typename T> T &&checkNotNull(T &&);
} // namespace google

#define LOG(Severity) ::google::log##Severity()
#define VLOG(Level) ::google::logStream()
#define LOG_IF(Severity, Condition) ::google::logStream()
#define LOG_FIRST_N(Severity, Count) ::google::logStream()
#define VLOG_IS_ON(Level) false
#define CHECK(Condition) ::google::check(Condition)
#define CHECK_EQ(Left, Right) ::google::checkEQ(Left, Right)
#define CHECK_NE(Left, Right) ::google::checkNE(Left, Right)
#define CHECK_GT(Left, Right) ::google::checkGT(Left, Right)
#define CHECK_GE(Left, Right) ::google::checkGE(Left, Right)
#define CHECK_LT(Left, Right) ::google::checkLT(Left, Right)
#define CHECK_LE(Left, Right) ::google::checkLE(Left, Right)
#define CHECK_NOTNULL(Pointer) ::google::checkNotNull(Pointer)
