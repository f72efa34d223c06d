set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Checks.def)
file(STRINGS Checks.def check_sources REGEX "^PADDLE_CHECK")
list(TRANSFORM check_sources REPLACE "^.*\", ([A-Za-z]+),.*$" "\\1.cpp")

# These all include ClangTidyCheck.h, which takes longer to compile than they do.
add_library(paddle_tidy_tidy_checks OBJECT engine/PaddleCheck.cpp ${check_sources})
set_target_properties(paddle_tidy_tidy_checks PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(paddle_tidy_tidy_checks PRIVATE paddle_tidy_flags)

file(GLOB sources CONFIGURE_DEPENDS *.cpp engine/*.cpp)
list(FILTER sources EXCLUDE REGEX "(Check|Module)\\.cpp$")
add_library(paddle_tidy_checks STATIC ${sources} $<TARGET_OBJECTS:paddle_tidy_tidy_checks>)
target_link_libraries(paddle_tidy_checks PUBLIC paddle_tidy_rewriters)

add_library(paddle_tidy_module MODULE Module.cpp)
set_target_properties(paddle_tidy_module PROPERTIES
  PREFIX "" OUTPUT_NAME paddle-tidy-${LLVM_VERSION_MAJOR})
target_link_libraries(paddle_tidy_module PRIVATE paddle_tidy_checks)
