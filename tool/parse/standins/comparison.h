// Follows the header of the checks. PADDLE_ENFORCE_EQ and its kin still copy,
// compare and throw, but no longer build a hint, which tells no fact and takes
// most of their parse.
#ifdef __PADDLE_BINARY_COMPARE
#undef __PADDLE_BINARY_COMPARE
namespace paddle_tidy_lean {
template <class... Parts> int ErrorSummary(const Parts &...);
}
#define __PADDLE_BINARY_COMPARE(Left, Right, Holds, Fails, ...)                \
  do {                                                                         \
    auto __val1 = (Left);                                                      \
    auto __val2 = (Right);                                                     \
    bool __is_not_error = __val1 Holds __val2;                                 \
    if (!__is_not_error)                                                       \
      throw ::paddle_tidy_lean::ErrorSummary(__VA_ARGS__);                     \
  } while (0)
#endif
