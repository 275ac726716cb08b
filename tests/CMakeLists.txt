# Adds a GoogleTest program as the tests NAME_1 to NAME_COUNT, each with a share of its cases, so
# that `ctest -j` can run them at once. `ctest -L NAME` runs them all.
function(add_shards name program count)
    foreach(number RANGE 1 ${count})
        math(EXPR index "${number} - 1")
        add_test(NAME ${name}_${number} COMMAND ${program} --gtest_brief=1)
        set_tests_properties(${name}_${number} PROPERTIES LABELS ${name} FIXTURES_REQUIRED wine
            ENVIRONMENT "GTEST_TOTAL_SHARDS=${count};GTEST_SHARD_INDEX=${index}")
    endforeach()
endfunction()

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
add_shards(unit snake_tests 2)

# Not tests, but built with them so that they cannot rot. See scripts/dev/measure.sh and fuzz.sh.
add_executable(snake_bot_costs tools/bot_costs.cpp)
target_include_directories(snake_bot_costs PRIVATE .)
target_link_libraries(snake_bot_costs PRIVATE snake_lib snake_warnings)
add_executable(snake_ladder tools/duel_ladder.cpp)
target_include_directories(snake_ladder PRIVATE .)
target_link_libraries(snake_ladder PRIVATE snake_lib snake_warnings)
if(NOT WIN32)
    add_executable(snake_fit_weights tools/fit_weights.cpp)
    target_link_libraries(snake_fit_weights PRIVATE snake_lib snake_warnings)
    add_executable(snake_costs tools/costs.cpp)
    target_include_directories(snake_costs PRIVATE .)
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
