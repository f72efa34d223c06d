# What is installed, and the .deb and tarball of it. The wheel takes the component `program`.
install(TARGETS paddle-tidy DESTINATION bin COMPONENT program)
install(TARGETS paddle_tidy_module DESTINATION lib)
install(FILES README.md LICENSE NOTICE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

# The notices of what the program holds, from the Debian packages that it was built with.
find_program(DPKG_QUERY dpkg-query)
if(DPKG_QUERY)
  set(notices ${CMAKE_INSTALL_DOCDIR}/third-party)
  set(bundled libclang-common-${LLVM_VERSION_MAJOR}-dev libfmt-dev libcli11-dev)
  if(PADDLE_TIDY_STATIC)
    list(APPEND bundled llvm-${LLVM_VERSION_MAJOR}-dev zlib1g-dev libzstd-dev libstdc++6 libc6-dev)
  endif()
  foreach(package IN LISTS bundled)
    install(FILES /usr/share/doc/${package}/copyright
      DESTINATION ${notices} RENAME ${package}.txt COMPONENT program OPTIONAL)
  endforeach()
  foreach(licence Apache-2.0 GPL-3 LGPL-2.1)
    install(FILES /usr/share/common-licenses/${licence} DESTINATION ${notices} COMPONENT program)
  endforeach()
  execute_process(COMMAND ${DPKG_QUERY} --show ${bundled}
    OUTPUT_FILE ${PROJECT_BINARY_DIR}/versions.txt ERROR_QUIET)
  install(FILES ${PROJECT_BINARY_DIR}/versions.txt DESTINATION ${notices} COMPONENT program)
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME
  paddle-tidy-${PROJECT_VERSION}-llvm${LLVM_VERSION_MAJOR}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The paddle-tidy project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Finds and fixes faults in PaddlePaddle's error checks")
set(CPACK_PACKAGE_DESCRIPTION "A program for whole trees and pull requests, and a module for clang-tidy.")
set(CPACK_STRIP_FILES ON)
# The static program needs nothing, and the module only what the clang-tidy that loads it needs.
if(NOT PADDLE_TIDY_STATIC)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "git, python3 (>= 3.8)")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS clang-tidy-${LLVM_VERSION_MAJOR})
include(CPack)
