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
add_library(snake_lib STATIC ${sources})

# The static exe has a size to keep under, and these folders do no heavy work.
if(MINGW)
    list(FILTER sources INCLUDE REGEX "^(app|platform|ui)/")
    set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)
endif()

group_by_folder(snake_lib)
target_include_directories(snake_lib PUBLIC .)
target_link_libraries(snake_lib PUBLIC Microsoft.GSL::GSL Threads::Threads PRIVATE snake_warnings)

target_link_libraries(snake PRIVATE snake_lib snake_warnings)
set_target_properties(snake PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
