// Follows the header of the checks. The templates that these comparisons
// instantiate are then shared, and not made again for each file.
#ifdef PADDLE_ENFORCE_EQ
#define PADDLE_TIDY_REHEARSE(Left, Right)                                      \
  PADDLE_ENFORCE_EQ(static_cast<Left>(0), static_cast<Right>(0), "")
#define PADDLE_TIDY_REHEARSE_INTEGERS(Left)                                    \
  PADDLE_TIDY_REHEARSE(Left, int);                                             \
  PADDLE_TIDY_REHEARSE(Left, long);                                            \
  PADDLE_TIDY_REHEARSE(Left, unsigned long)
// The body of a function would be skipped.
static auto paddle_tidy_rehearsal = [] {
  PADDLE_TIDY_REHEARSE(bool, bool);
  PADDLE_TIDY_REHEARSE_INTEGERS(int);
  PADDLE_TIDY_REHEARSE_INTEGERS(long);
  PADDLE_TIDY_REHEARSE_INTEGERS(unsigned long);
};
#endif
