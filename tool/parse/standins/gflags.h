// The variables that gflags declares.
#pragma once
#include <cstdint>
#include <string>

#define DECLARE_bool(Name) extern bool FLAGS_##Name
#define DECLARE_int32(Name) extern int32_t FLAGS_##Name
#define DECLARE_int64(Name) extern int64_t FLAGS_##Name
#define DECLARE_uint64(Name) extern uint64_t FLAGS_##Name
#define DECLARE_double(Name) extern double FLAGS_##Name
#define DECLARE_string(Name) extern std::string FLAGS_##Name
#define DEFINE_bool(Name, ...) DECLARE_bool(Name)
#define DEFINE_int32(Name, ...) DECLARE_int32(Name)
#define DEFINE_int64(Name, ...) DECLARE_int64(Name)
#define DEFINE_uint64(Name, ...) DECLARE_uint64(Name)
#define DEFINE_double(Name, ...) DECLARE_double(Name)
#define DEFINE_string(Name, ...) DECLARE_string(Name)
