file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
if(WIN32)
    list(FILTER sources EXCLUDE REGEX "^console/posix/")
    add_executable(snake main.cpp snake.rc)
    set(resource_inputs snake.ico snake.manifest version.h)
    list(TRANSFORM resource_inputs PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/")
    set_source_files_properties(snake.rc PROPERTIES OBJECT_DEPENDS "${resource_inputs}")
    target_link_options(snake PRIVATE
        $<$<BOOL:${MINGW}>:-municode> "$<$<BOOL:${MSVC}>:${msvc_program_link_flags}>")
else()
    list(FILTER sources EXCLUDE REGEX "^console/win32/")
    add_executable(snake main.cpp)
endif()

add_library(snake_lib STATIC ${sources})
target_include_directories(snake_lib PUBLIC .)
target_link_libraries(snake_lib PUBLIC Microsoft.GSL::GSL Threads::Threads PRIVATE snake_warnings)
group_by_folder(snake_lib)
# Only for speed. The checks for missing includes use builds without it.
if(CMAKE_UNITY_BUILD)
    target_precompile_headers(snake_lib PRIVATE
        <algorithm> <chrono> <deque> <filesystem> <functional> <future> <map> <memory> <ranges> <string>)
endif()
if(BUILD_TESTING)
    add_header_units(snake_lib)
endif()

target_link_libraries(snake PRIVATE snake_lib snake_warnings)
set_target_properties(snake PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_executable(tiny_snake ../docs/tiny_snake.cpp)
target_link_libraries(tiny_snake PRIVATE snake_lib snake_warnings)
set_target_properties(tiny_snake PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
