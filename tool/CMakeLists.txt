find_package(CLI11 REQUIRED)
include(Resources.cmake)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(NOT PADDLE_TIDY_STATIC)
  list(FILTER sources EXCLUDE REGEX "/StaticLink\\.cpp$")
endif()
add_executable(paddle-tidy ${sources})
set_source_files_properties(parse/TypeTables.cpp PROPERTIES
  COMPILE_OPTIONS -fno-access-control SKIP_PRECOMPILE_HEADERS ON)
target_include_directories(paddle-tidy PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(paddle-tidy PRIVATE
  PADDLE_TIDY_VERSION="${PROJECT_VERSION}"
  PADDLE_TIDY_CLANG="${LLVM_TOOLS_BINARY_DIR}/clang++")
target_link_libraries(paddle-tidy PRIVATE paddle_tidy_checks CLI11::CLI11)
# The cache knows the program by it.
target_link_options(paddle-tidy PRIVATE LINKER:--build-id)

if(PADDLE_TIDY_STATIC)
  # The C library too, so that it runs on any Linux. LLVM's own targets would bring shared libraries.
  file(GLOB archives ${LLVM_LIBRARY_DIR}/libclang*.a ${LLVM_LIBRARY_DIR}/libLLVM*.a)
  target_link_libraries(paddle-tidy PRIVATE -Wl,--start-group ${archives} -Wl,--end-group z zstd)
  target_link_options(paddle-tidy PRIVATE -static LINKER:--gc-sections)
  set_target_properties(paddle-tidy PROPERTIES POSITION_INDEPENDENT_CODE OFF)
else()
  target_link_libraries(paddle-tidy PRIVATE ${CLANG_TIDY_CORE} ${CLANG_CPP} LLVM)
  set_target_properties(paddle-tidy PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  # Otherwise every worker would resolve the same symbols again.
  target_link_options(paddle-tidy PRIVATE LINKER:-z,now)
endif()
