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
target_precompile_headers(snake_tests PRIVATE
    <gtest/gtest.h> <chrono> <deque> <filesystem> <future> <ranges>)
add_shards(unit snake_tests 2)

# Not tests, but .ci/run builds the target `tools` so that they cannot rot. See
# docs/measurements.md.
add_custom_target(tools)
function(add_tool name source)
    add_executable(${name} EXCLUDE_FROM_ALL tools/${source}.cpp)
    target_include_directories(${name} PRIVATE .)
    target_link_libraries(${name} PRIVATE snake_lib snake_warnings)
    add_dependencies(tools ${name})
endfunction()

add_tool(snake_bot_costs bot_costs)
add_tool(snake_ladder duel_ladder)
if(NOT WIN32)
    add_tool(snake_endless_player endless_player)
    add_tool(snake_fit_weights fit_weights)
    add_tool(snake_costs costs)
    if(SNAKE_FUZZ)
        add_tool(snake_fuzzer fuzzer)
        target_link_options(snake_fuzzer PRIVATE -fsanitize=fuzzer)
    else()
        add_library(snake_fuzzer OBJECT EXCLUDE_FROM_ALL tools/fuzzer.cpp)
        target_include_directories(snake_fuzzer PRIVATE .)
        target_link_libraries(snake_fuzzer PRIVATE snake_lib snake_warnings)
        add_dependencies(tools snake_fuzzer)
    endif()
endif()

add_subdirectory(e2e)
add_subdirectory(project)
