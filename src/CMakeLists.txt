file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "main\\.cpp$")
if(WIN32)
    list(FILTER sources EXCLUDE REGEX "^platform/posix/")
    add_executable(snake app/main.cpp snake.rc)
    set_source_files_properties(snake.rc PROPERTIES
        OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/snake.ico;${CMAKE_CURRENT_SOURCE_DIR}/version.h")
    target_link_options(snake PRIVATE $<$<BOOL:${MINGW}>:-municode>)
else()
    list(FILTER sources EXCLUDE REGEX "^platform/win32/")
    add_executable(snake app/main.cpp)
endif()

# The portable core, and all that is built on it.
set(core_sources ${sources})
set(core_pattern "^(base|maze|rules|levels|autopilot|play)/")
list(FILTER core_sources INCLUDE REGEX "${core_pattern}")
list(FILTER sources EXCLUDE REGEX "${core_pattern}")
add_library(snake_core STATIC ${core_sources})
add_library(snake_lib STATIC ${sources})
target_include_directories(snake_core PUBLIC .)
target_link_libraries(snake_core PUBLIC Microsoft.GSL::GSL Threads::Threads PRIVATE snake_warnings)
target_link_libraries(snake_lib PUBLIC snake_core PRIVATE snake_warnings)

# The static exe has a size to keep under, and only the core does heavy work.
if(MINGW)
    target_compile_options(snake_core PRIVATE $<$<CONFIG:Release>:-O2>)
    target_compile_options(snake_lib PRIVATE $<$<CONFIG:Release>:-Os>)
endif()

foreach(library snake_core snake_lib)
    group_by_folder(${library})
    if(BUILD_TESTING)
        compile_each_alone(${library})
    endif()
endforeach()

target_link_libraries(snake PRIVATE snake_lib snake_warnings)
set_target_properties(snake PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
