# Writes Resources.inc, which builds into the program all the files that it needs.
set(resource_files "")
set(resource_data "")
set(resource_table "")

# Adds the files below `directory` that match, each named `prefix` and its path from there.
function(add_resources prefix directory)
  list(TRANSFORM ARGN PREPEND ${directory}/)
  file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${directory} ${ARGN})
  foreach(name IN LISTS names)
    add_resource(${prefix}${name} ${directory}/${name})
  endforeach()
  foreach(variable resource_files resource_data resource_table)
    set(${variable} "${${variable}}" PARENT_SCOPE)
  endforeach()
endfunction()

macro(add_resource name path)
  list(LENGTH resource_files index)
  list(APPEND resource_files ${path})
  string(APPEND resource_data "EMBED(${index}, \"${path}\")\n")
  string(APPEND resource_table "ENTRY(${index}, \"${name}\") ")
endmacro()

# The checks of Python files, as one archive that python3 can run.
set(python_root ${PROJECT_SOURCE_DIR}/checks/python)
file(GLOB_RECURSE python_sources CONFIGURE_DEPENDS RELATIVE ${python_root} ${python_root}/*.py)
list(TRANSFORM python_sources PREPEND ${python_root}/ OUTPUT_VARIABLE python_inputs)
set(python_package ${CMAKE_CURRENT_BINARY_DIR}/checks.pyz)
# The bytecode spares this version of Python the compiling. Others pass it over.
find_package(Python3 3.8 REQUIRED)
set(python_copy ${CMAKE_CURRENT_BINARY_DIR}/python)
list(TRANSFORM python_sources APPEND c OUTPUT_VARIABLE python_bytecode)
add_custom_command(OUTPUT ${python_package}
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${python_root} ${python_copy}
  COMMAND ${CMAKE_COMMAND} -E chdir ${python_copy}
    ${Python3_EXECUTABLE} -I -m compileall -q -f -b --invalidation-mode unchecked-hash ${python_sources}
  COMMAND ${CMAKE_COMMAND} -E chdir ${python_copy} ${CMAKE_COMMAND} -E tar cf ${python_package}
    --format=zip --mtime=2000-01-01 -- ${python_sources} ${python_bytecode}
  DEPENDS ${python_inputs})
add_resource(checks.pyz ${python_package})

add_resources("" ${PROJECT_SOURCE_DIR}/docs/checks *.md)
add_resources("" ${CMAKE_CURRENT_SOURCE_DIR}/parse/standins *.h)
add_resources("" ${CMAKE_CURRENT_SOURCE_DIR}/report/page *)
add_resources("" ${CMAKE_CURRENT_SOURCE_DIR}/reproduce *.py)
add_resources(library/ ${CMAKE_CURRENT_SOURCE_DIR}/parse/library *.h)

set(builtin_headers ${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}/include)
if(NOT EXISTS ${builtin_headers}/stddef.h)
  message(FATAL_ERROR "Clang's built-in headers are not in ${builtin_headers}.")
endif()
file(REAL_PATH ${builtin_headers} builtin_headers)
add_resources(clang/include/ ${builtin_headers} *)

file(CONFIGURE OUTPUT Resources.inc @ONLY
  CONTENT "@resource_data@#define ENTRIES @resource_table@\n")
set_source_files_properties(support/Resources.cpp PROPERTIES OBJECT_DEPENDS "${resource_files}")
