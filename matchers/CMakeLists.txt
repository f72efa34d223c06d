file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(paddle_tidy_matchers STATIC ${sources})
target_link_libraries(paddle_tidy_matchers PUBLIC paddle_tidy_flags)

# The module needs the model's library too, and has no resources.
file(GLOB library CONFIGURE_DEPENDS run/library/*.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${library})
foreach(path IN LISTS library)
  cmake_path(GET path FILENAME name)
  file(READ ${path} text)
  string(APPEND parts "{\"${name}\", R\"library(${text})library\"},\n")
endforeach()
file(CONFIGURE OUTPUT LibraryParts.inc @ONLY CONTENT "@parts@")
target_include_directories(paddle_tidy_matchers PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

# Each of these would parse Clang's AST headers again.
file(GLOB lowering CONFIGURE_DEPENDS lower/*.cpp)
set_source_files_properties(${lowering} PROPERTIES UNITY_GROUP lower)
# The machine's methods are small, and call each other across its files.
file(GLOB machine CONFIGURE_DEPENDS run/*.cpp)
list(FILTER machine EXCLUDE REGEX "/(ApiCall|Arguments|Library|OperatorCall)\\.cpp$")
set_source_files_properties(${machine} PROPERTIES UNITY_GROUP machine)
set_target_properties(paddle_tidy_matchers PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
