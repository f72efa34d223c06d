// What a parse needs of the C and C++ libraries: declarations with the right
// types. Real headers would take longer to read and instantiate than Paddle's.
// What a safe fix relies on is exact: what can be copied, compared and printed.
#pragma once
#pragma clang system_header
// clang-format off
#include "c.h"
#include "traits.h"
#include "utilities.h"
#include "iterators.h"
#include "functional.h"
#include "pointers.h"
#include "strings.h"
#include "containers.h"
#include "algorithms.h"
#include "streams.h"
#include "threads.h"
#include "numbers.h"
#if __cplusplus >= 202002L
#include "concepts.h"
#include "views.h"
#endif
