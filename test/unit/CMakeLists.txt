find_package(GTest)
if(GTest_FOUND)
  file(GLOB sources CONFIGURE_DEPENDS *Test.cpp)
  # Only scripts/test asks for it, so that an install does not wait.
  add_executable(unit-tests EXCLUDE_FROM_ALL ${sources})
  set_target_properties(unit-tests PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  target_compile_options(unit-tests PRIVATE -O0)
  target_link_libraries(unit-tests PRIVATE paddle_tidy_checks GTest::gtest_main ${CLANG_CPP} LLVM)
endif()
