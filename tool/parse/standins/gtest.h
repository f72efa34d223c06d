// Enough of GoogleTest for a test's body to parse as a function.
#pragma once

namespace testing {
class Test {};
} // namespace testing

#define TEST(Suite, Name) void Suite##_##Name##_Test()
#define FRIEND_TEST(Suite, Name) friend class Suite##_##Name##_Friend
