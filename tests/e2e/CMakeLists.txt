# End-to-end tests: the real program in a real console, keys in and screen out.

add_executable(snake_probe probe.cpp)
target_link_libraries(snake_probe PRIVATE snake_lib snake_warnings)

add_executable(snake_canvas_probe canvas_probe.cpp)
target_link_libraries(snake_canvas_probe PRIVATE snake_lib snake_warnings)

add_executable(snake_test_bot test_bot.cpp)
target_include_directories(snake_test_bot PRIVATE ..)
target_link_libraries(snake_test_bot PRIVATE snake_lib snake_warnings)
target_link_options(snake_test_bot PRIVATE $<$<BOOL:${MINGW}>:-municode>)

# Both rigs implement terminal.h, so the same scenarios run on either.
if(WIN32)
    add_library(snake_e2e_rig STATIC hidden_console.cpp)
else()
    add_library(snake_e2e_rig STATIC pty_terminal.cpp vt_emulator.cpp)
    target_link_libraries(snake_e2e_rig PUBLIC util GTest::gtest_main)
endif()
target_link_libraries(snake_e2e_rig PUBLIC GTest::gtest snake_warnings)
target_include_directories(snake_e2e_rig PUBLIC ..)
target_compile_definitions(snake_e2e_rig PUBLIC
    SNAKE_PROGRAM="$<TARGET_FILE:snake>"
    SNAKE_TINY="$<TARGET_FILE:tiny_snake>"
    SNAKE_PROBE="$<TARGET_FILE:snake_probe>"
    SNAKE_CANVAS_PROBE="$<TARGET_FILE:snake_canvas_probe>"
    SNAKE_TEST_BOT="$<TARGET_FILE:snake_test_bot>"
    SNAKE_EXAMPLE_BOT="${PROJECT_SOURCE_DIR}/docs/bot.py"
    SNAKE_EXPECTED_VERSION="${PROJECT_VERSION}")
# These tests spend their time waiting, so optimising them would only slow the build.
target_compile_options(snake_e2e_rig PUBLIC $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

file(GLOB scenarios CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *_e2e_test.cpp)
if(WIN32)
    list(FILTER scenarios EXCLUDE REGEX "^(wine_cmd|posix|limits|pdf)_")
else()
    list(FILTER scenarios EXCLUDE REGEX "^(wine_cmd|win32)_")
endif()
add_executable(snake_e2e ${scenarios})
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    target_compile_definitions(snake_e2e PRIVATE SNAKE_SANITIZED)
endif()
group_by_folder(snake_e2e)
target_link_libraries(snake_e2e PRIVATE snake_e2e_rig)
add_dependencies(snake_e2e snake tiny_snake snake_probe snake_canvas_probe snake_test_bot)
# These mostly wait, so there are more shards than cores. Each has a console of its own.
add_shards(e2e snake_e2e 6)

# The tests of `wine cmd` need both programs. The Linux build makes them and the MinGW build runs
# them, so they run once, and fail if the Linux build is missing.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    set(SNAKE_LINUX_BUILD_DIR "${PROJECT_SOURCE_DIR}/build/linux"
        CACHE PATH "The Linux build whose program is compared with snake.exe")
    add_test(NAME e2e_wine_cmd COMMAND "${CMAKE_COMMAND}" -E env
        "SNAKE_WINE=${CMAKE_CROSSCOMPILING_EMULATOR}"
        "SNAKE_EXE=$<TARGET_FILE:snake>"
        "SNAKE_CANVAS_PROBE_EXE=$<TARGET_FILE:snake_canvas_probe>"
        "${SNAKE_LINUX_BUILD_DIR}/tests/e2e/snake_e2e_wine_cmd")
    set_tests_properties(e2e_wine_cmd PROPERTIES LABELS e2e FIXTURES_REQUIRED wine)
elseif(NOT WIN32 AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    add_executable(snake_e2e_wine_cmd wine_cmd_e2e_test.cpp wine_cmd_screen_e2e_test.cpp)
    target_link_libraries(snake_e2e_wine_cmd PRIVATE snake_e2e_rig)
    add_dependencies(snake_e2e_wine_cmd snake)
endif()
