find_package(CLI11 REQUIRED)
find_library(CLANG_TIDY_CORE clangTidy HINTS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH REQUIRED)

# The check pages, the stand-in headers and the HTML report's parts are built into the program.
file(GLOB resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/checks/*.md
  parse/standins/*.h report/page/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${resources})
set(resource_table "")
foreach(resource IN LISTS resources)
  get_filename_component(name ${resource} NAME)
  file(READ ${resource} text)
  string(APPEND resource_table "{\"${name}\", R\"resource(${text})resource\"},\n")
endforeach()
file(CONFIGURE OUTPUT Resources.inc CONTENT "@resource_table@" @ONLY)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(paddle-tidy ${sources})
target_include_directories(paddle-tidy PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(paddle-tidy PRIVATE
  PADDLE_TIDY_VERSION="${PROJECT_VERSION}"
  PADDLE_TIDY_CLANG="${LLVM_TOOLS_BINARY_DIR}/clang++")
set_target_properties(paddle-tidy PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
# Otherwise every worker would resolve the same symbols again.
target_link_options(paddle-tidy PRIVATE LINKER:-z,now)
target_link_libraries(paddle-tidy PRIVATE
  paddle_tidy_checks CLI11::CLI11 ${CLANG_TIDY_CORE} ${CLANG_CPP} LLVM)
add_dependencies(paddle-tidy paddle_tidy_python)
