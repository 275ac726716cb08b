# Provides Threads::Threads, Microsoft.GSL::GSL and, for the tests, GTest::gtest and
# GTest::gtest_main: from the system where it has them, or else fetched at a pinned version.

include(FetchContent)

find_package(Threads REQUIRED)

if(CMAKE_CROSSCOMPILING)
    # GSL is only headers, so the host's copy will do. It is linked into a folder of its own
    # because -I/usr/include would put the host's C library ahead of the target's.
    find_path(SNAKE_HOST_GSL gsl/narrow
        PATHS /usr/local/include /usr/include NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(SNAKE_HOST_GSL)
        set(gsl_include "${PROJECT_BINARY_DIR}/host-gsl")
        file(MAKE_DIRECTORY "${gsl_include}")
        file(CREATE_LINK "${SNAKE_HOST_GSL}/gsl" "${gsl_include}/gsl" SYMBOLIC)
        add_library(Microsoft.GSL::GSL INTERFACE IMPORTED)
        target_include_directories(Microsoft.GSL::GSL INTERFACE "${gsl_include}")
    endif()
else()
    find_package(Microsoft.GSL CONFIG QUIET)
endif()

if(NOT TARGET Microsoft.GSL::GSL)
    message(STATUS "Fetching GSL")
    # Visual Studio 2026 warns of earlier versions (C4875). vcpkg.json asks for the same one.
    FetchContent_Declare(gsl
        URL https://github.com/microsoft/GSL/archive/refs/tags/v4.2.2.tar.gz
        URL_HASH SHA256=59e2a0a0ea22e8bcf9db2dc4d4bd21212ac6595748295fc27a7e02cf75eac4b5)
    FetchContent_MakeAvailable(gsl)
endif()

if(NOT BUILD_TESTING)
    return()
endif()

if(NOT CMAKE_CROSSCOMPILING)
    find_package(GTest CONFIG QUIET)
endif()

if(NOT TARGET GTest::gtest_main)
    # Debian ships the sources too, which a cross build can use.
    if(NOT FETCHCONTENT_SOURCE_DIR_GOOGLETEST AND EXISTS /usr/src/googletest/CMakeLists.txt)
        set(FETCHCONTENT_SOURCE_DIR_GOOGLETEST /usr/src/googletest)
    endif()
    if(NOT FETCHCONTENT_SOURCE_DIR_GOOGLETEST)
        message(STATUS "Fetching GoogleTest. With -DBUILD_TESTING=OFF, the game builds without it.")
    endif()
    set(BUILD_GMOCK OFF CACHE INTERNAL "")
    set(INSTALL_GTEST OFF CACHE INTERNAL "")
    FetchContent_Declare(googletest
        URL https://github.com/google/googletest/archive/refs/tags/v1.14.0.tar.gz
        URL_HASH SHA256=8ad598c73ad796e0d8280b082cebd82a630d73e73cd3c70057938a6501bba5d7)
    FetchContent_MakeAvailable(googletest)
    # Optimising it would take more time than it saves the tests.
    target_compile_options(gtest PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
endif()
