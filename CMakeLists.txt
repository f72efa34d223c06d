cmake_minimum_required(VERSION 3.20)
project(paddle-tidy VERSION 0.1.0 LANGUAGES C CXX)

set(PADDLE_TIDY_LLVM 22 CACHE STRING "The major version of LLVM to build for")
option(PADDLE_TIDY_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

find_package(LLVM REQUIRED CONFIG HINTS /usr/lib/llvm-${PADDLE_TIDY_LLVM})
if(NOT LLVM_VERSION_MAJOR EQUAL PADDLE_TIDY_LLVM)
  message(FATAL_ERROR "Found LLVM ${LLVM_VERSION_MAJOR} in ${LLVM_DIR}, not "
                      "${PADDLE_TIDY_LLVM}. Set LLVM_DIR, or run scripts/setup.")
endif()
set(PADDLE_TIDY_LLVM_TOOLS ${LLVM_TOOLS_BINARY_DIR} CACHE INTERNAL "For the tests")
find_package(fmt REQUIRED)

# What every folder compiles with. It links nothing of LLVM: the module must
# use the copy that clang-tidy has loaded.
add_library(paddle_tidy_flags INTERFACE)
target_include_directories(paddle_tidy_flags INTERFACE ${PROJECT_SOURCE_DIR})
target_include_directories(paddle_tidy_flags SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_compile_options(paddle_tidy_flags INTERFACE
  -Wall -Wextra -fvisibility-inlines-hidden
  # Clang's matcher macros leave parameters unused, and libstdc++ 12 calls its
  # own deprecated function from stable_sort.
  -Wno-unused-parameter -Wno-deprecated-declarations
  $<$<BOOL:${PADDLE_TIDY_WERROR}>:-Werror>
  $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>)
target_link_libraries(paddle_tidy_flags INTERFACE fmt::fmt)

add_subdirectory(matchers)
add_subdirectory(rewriters)
add_subdirectory(checks)
add_subdirectory(tool)
