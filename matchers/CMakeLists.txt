file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(paddle_tidy_matchers STATIC ${sources})
target_link_libraries(paddle_tidy_matchers PUBLIC paddle_tidy_flags)
