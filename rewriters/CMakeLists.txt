file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_library(paddle_tidy_rewriters STATIC ${sources})
target_link_libraries(paddle_tidy_rewriters PUBLIC paddle_tidy_matchers)
