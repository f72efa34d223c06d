# These all include ClangTidyCheck.h, which takes longer to compile than they do.
file(GLOB check_sources CONFIGURE_DEPENDS */*Check.cpp)
add_library(paddle_tidy_tidy_checks OBJECT ${check_sources})
set_target_properties(paddle_tidy_tidy_checks PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(paddle_tidy_tidy_checks PRIVATE paddle_tidy_flags)

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
list(REMOVE_ITEM sources ${check_sources})
add_library(paddle_tidy_checks STATIC ${sources} $<TARGET_OBJECTS:paddle_tidy_tidy_checks>)
target_link_libraries(paddle_tidy_checks PUBLIC paddle_tidy_rewriters)

add_library(paddle_tidy_module MODULE Module.cpp)
set_target_properties(paddle_tidy_module PROPERTIES
  PREFIX "" OUTPUT_NAME paddle-tidy-${LLVM_VERSION_MAJOR})
target_link_libraries(paddle_tidy_module PRIVATE paddle_tidy_checks)
