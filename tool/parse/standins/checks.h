// Follows the stand-in for Paddle in a parse for the model, where a failed
// check must end the run.
#pragma once
#undef PD_CHECK
#undef PADDLE_ENFORCE_EQ
#undef PADDLE_ENFORCE_NE
#undef PADDLE_ENFORCE_GT
#undef PADDLE_ENFORCE_GE
#undef PADDLE_ENFORCE_LT
#undef PADDLE_ENFORCE_LE
#undef PD_THROW
#define PD_THROW(...) throw 0
#define PD_CHECK(Condition, ...)                                               \
  do {                                                                         \
    if (!(Condition))                                                          \
      throw 0;                                                                 \
  } while (0)
#define PADDLE_ENFORCE_EQ(Left, Right, ...) PD_CHECK((Left) == (Right))
#define PADDLE_ENFORCE_NE(Left, Right, ...) PD_CHECK((Left) != (Right))
#define PADDLE_ENFORCE_GT(Left, Right, ...) PD_CHECK((Left) > (Right))
#define PADDLE_ENFORCE_GE(Left, Right, ...) PD_CHECK((Left) >= (Right))
#define PADDLE_ENFORCE_LT(Left, Right, ...) PD_CHECK((Left) < (Right))
#define PADDLE_ENFORCE_LE(Left, Right, ...) PD_CHECK((Left) <= (Right))
