cmake_minimum_required(VERSION 3.22...3.31)

include(scripts/cmake/Version.cmake)
project(Snake VERSION ${SNAKE_VERSION} LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(SNAKE_WERROR "Treat warnings as errors" OFF)

include(scripts/cmake/Compiler.cmake)
include(scripts/cmake/Dependencies.cmake)

add_subdirectory(src)

if(BUILD_TESTING)
    enable_testing()
    if(WIN32 AND CMAKE_CROSSCOMPILING)
        include(scripts/cmake/Wine.cmake)
    endif()
    add_subdirectory(tests)
endif()
