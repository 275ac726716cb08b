# A unit of tests can have more sections than a plain Windows object file holds.
if(MSVC)
    add_compile_options(/bigobj)
elseif(MINGW)
    add_compile_options(-Wa,-mbig-obj)
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "^(e2e|tools)/")
add_executable(snake_tests ${sources})
group_by_folder(snake_tests)
target_include_directories(snake_tests PRIVATE .)
target_link_libraries(snake_tests PRIVATE snake_lib GTest::gtest_main snake_warnings)
target_compile_definitions(snake_tests PRIVATE
    SNAKE_SAMPLES_DIR="${CMAKE_CURRENT_SOURCE_DIR}/samples")
# The work is done in the library, so optimising the tests would only slow the build.
target_compile_options(snake_tests PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
target_precompile_headers(snake_tests PRIVATE <gtest/gtest.h>)
add_test(NAME unit COMMAND snake_tests --gtest_brief=1)
set_tests_properties(unit PROPERTIES FIXTURES_REQUIRED wine)

# Not tests, but built with them so that they cannot rot. See scripts/measure.sh and fuzz.sh.
if(NOT WIN32)
    add_executable(snake_costs tools/costs.cpp)
    target_link_libraries(snake_costs PRIVATE snake_lib snake_warnings)
    if(SNAKE_FUZZ)
        add_executable(snake_fuzzer tools/fuzzer.cpp)
        target_link_options(snake_fuzzer PRIVATE -fsanitize=fuzzer)
    else()
        add_library(snake_fuzzer OBJECT tools/fuzzer.cpp)
    endif()
    target_include_directories(snake_fuzzer PRIVATE .)
    target_link_libraries(snake_fuzzer PRIVATE snake_lib snake_warnings)
endif()

add_subdirectory(e2e)
add_subdirectory(project)
