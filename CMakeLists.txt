cmake_minimum_required(VERSION 3.22...3.31)

include(scripts/cmake/BuildType.cmake)
include(scripts/cmake/Version.cmake)
project(Snake VERSION ${SNAKE_VERSION} LANGUAGES CXX)
if(WIN32)
    enable_language(RC)
endif()

option(BUILD_TESTING "Build the tests" ON)
option(SNAKE_WERROR "Treat warnings as errors" OFF)

include(scripts/cmake/Compiler.cmake)
include(scripts/cmake/Dependencies.cmake)

add_subdirectory(src)
include(scripts/cmake/Package.cmake)

if(BUILD_TESTING)
    enable_testing()
    if(WIN32 AND CMAKE_CROSSCOMPILING)
        include(scripts/cmake/Wine.cmake)
    endif()
    add_subdirectory(tests)
    # The other configurations are not shipped, and MSVC has no objdump.
    if(MINGW AND CMAKE_BUILD_TYPE STREQUAL "Release")
        add_test(NAME package_is_fit_to_ship COMMAND "${CMAKE_COMMAND}"
            "-DBUILD=${PROJECT_BINARY_DIR}" "-DOBJDUMP=${CMAKE_OBJDUMP}" "-DVERSION=${PROJECT_VERSION}"
            -P "${PROJECT_SOURCE_DIR}/scripts/cmake/CheckPackage.cmake")
    endif()
endif()
