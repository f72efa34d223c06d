cmake_minimum_required(VERSION 3.20)
file(STRINGS pyproject.toml version REGEX "^version = ")
string(REGEX MATCH "[0-9.]+" version "${version}")
project(paddle-tidy VERSION ${version} LANGUAGES C CXX)

set(PADDLE_TIDY_LLVM 22 CACHE STRING "The major version of LLVM to build for")
set_property(CACHE PADDLE_TIDY_LLVM PROPERTY STRINGS 19 22)
option(PADDLE_TIDY_FUZZ "Build the fuzzers, and everything with sanitizers" OFF)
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

if(NOT PADDLE_TIDY_LLVM MATCHES "^(19|22)$")
  message(FATAL_ERROR "LLVM ${PADDLE_TIDY_LLVM} is not supported. Set PADDLE_TIDY_LLVM to 19 or 22.")
endif()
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
  # ccache knows a precompiled header by its bytes.
  "$<$<CXX_COMPILER_ID:Clang>:SHELL:-Xclang -fno-pch-timestamp>"
  $<$<BOOL:${PADDLE_TIDY_WERROR}>:-Werror>
  $<$<NOT:$<BOOL:${LLVM_ENABLE_RTTI}>>:-fno-rtti>)
target_link_libraries(paddle_tidy_flags INTERFACE fmt::fmt-header-only)
if(PADDLE_TIDY_FUZZ)
  target_compile_options(paddle_tidy_flags INTERFACE
    -g -O1 -UNDEBUG -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
  target_link_options(paddle_tidy_flags INTERFACE -fsanitize=address,undefined)
endif()
find_library(CLANG_CPP clang-cpp HINTS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)
find_library(CLANG_TIDY_CORE clangTidy HINTS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)
include(CMakeDependentOption)
find_file(CLANG_ARCHIVE libclangSema.a HINTS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH)
cmake_dependent_option(PADDLE_TIDY_STATIC "Link the program so that it needs no shared library" ON
  "CLANG_ARCHIVE;NOT PADDLE_TIDY_FUZZ" OFF)
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=lld HAS_LLD)
add_link_options($<$<BOOL:${HAS_LLD}>:-fuse-ld=lld>)
include(GNUInstallDirs)

add_subdirectory(matchers)
add_subdirectory(rewriters)
add_subdirectory(checks)
add_subdirectory(tool)

# Most of a cold build would go into parsing these for each source.
foreach(target paddle_tidy_matchers paddle-tidy)
  target_precompile_headers(${target} PRIVATE
    <clang/AST/ASTContext.h> <clang/AST/DeclTemplate.h> <clang/AST/ExprCXX.h>
    <clang/AST/StmtCXX.h> <clang/Frontend/CompilerInstance.h> <clang/Lex/Preprocessor.h>
    <llvm/Support/JSON.h> <fmt/format.h>)
endforeach()
foreach(target paddle_tidy_rewriters paddle_tidy_checks paddle_tidy_tidy_checks)
  target_precompile_headers(${target} REUSE_FROM paddle_tidy_matchers)
endforeach()

add_subdirectory(test/fuzz)
add_subdirectory(test/unit)

include(Packaging.cmake)
