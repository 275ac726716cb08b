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

# Drops from the list `sources` each test file that holds none of SNAKE_TEST_SUITES.
function(drop_other_suites)
    list(JOIN SNAKE_TEST_SUITES "|" suites)
    foreach(source IN LISTS sources)
        file(STRINGS "${source}" cases REGEX "TEST(_F)?\\((${suites}),")
        if(source MATCHES "_test\\.cpp$" AND NOT cases)
            list(REMOVE_ITEM sources "${source}")
        endif()
    endforeach()
    set(sources "${sources}" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "^(e2e|tools)/")
if(SNAKE_TEST_SUITES)
    drop_other_suites()
endif()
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
if(SNAKE_TEST_SUITES)
    foreach(suite IN LISTS SNAKE_TEST_SUITES)
        add_test(NAME ${suite} COMMAND snake_tests --gtest_brief=1 --gtest_filter=${suite}.*)
        # GoogleTest passes when its filter matches nothing.
        set_tests_properties(${suite} PROPERTIES LABELS unit FAIL_REGULAR_EXPRESSION "] 0 tests")
    endforeach()
else()
    add_shards(unit snake_tests 2)
endif()

# Not tests, but .ci/run builds the target `tools` so that they cannot rot. See
# docs/measurements.md.
add_custom_target(tools)
# Any further arguments are more sources.
function(add_tool name source)
    add_executable(${name} EXCLUDE_FROM_ALL tools/${source}.cpp ${ARGN})
    target_include_directories(${name} PRIVATE .)
    target_link_libraries(${name} PRIVATE snake_lib snake_warnings)
    add_dependencies(tools ${name})
endfunction()

add_tool(snake_bot_costs bot_costs)
add_tool(snake_ladder duel_ladder)
if(NOT WIN32)
    add_tool(snake_endless_player endless_player)
    add_tool(snake_adventure_player adventure_player)
    add_tool(snake_fit_weights fit_weights)
    add_tool(snake_costs costs support/features.cpp)
    if(SNAKE_FUZZ)
        add_tool(snake_fuzzer fuzzer support/features.cpp)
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
