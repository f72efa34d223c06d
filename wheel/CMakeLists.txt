# For scripts/package: puts the program of the build in BUILT into the wheel, and compiles nothing.
cmake_minimum_required(VERSION 3.20)
project(paddle-tidy-wheel LANGUAGES NONE)
add_custom_target(paddle-tidy)
install(SCRIPT ${BUILT}/cmake_install.cmake COMPONENT program)
