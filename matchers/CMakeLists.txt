file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(paddle_tidy_matchers STATIC ${sources})
target_link_libraries(paddle_tidy_matchers PUBLIC paddle_tidy_flags)

# Each of these would parse Clang's AST headers again.
file(GLOB lowering CONFIGURE_DEPENDS lower/*.cpp)
set_source_files_properties(${lowering} PROPERTIES UNITY_GROUP lower)
set_target_properties(paddle_tidy_matchers PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
