# Compiler settings. src/Snake.props holds the same ones for Snake.sln, and a test compares them.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(windows_definitions UNICODE _UNICODE NOMINMAX WIN32_LEAN_AND_MEAN)
# /bigobj and big-obj: a unit can have more sections than a plain Windows object file holds.
set(msvc_flags /W4 /permissive- /Zc:preprocessor /utf-8 /bigobj)
set(msvc_program_link_flags /MANIFEST:NO) # snake.rc holds the manifest.

if(WIN32)
    add_compile_definitions(${windows_definitions})
endif()

if(MINGW)
    add_compile_options(-Wa,-mbig-obj)
    # One file that needs none of MinGW's DLLs.
    add_link_options(-static $<$<CONFIG:Release>:-s>)
endif()

add_library(snake_warnings INTERFACE)
if(MSVC)
    set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")
    target_compile_options(snake_warnings INTERFACE ${msvc_flags} $<$<BOOL:${SNAKE_WERROR}>:/WX>)
else()
    target_compile_options(snake_warnings INTERFACE
        -Wall -Wextra -Wpedantic -Wconversion -Wshadow $<$<BOOL:${SNAKE_WERROR}>:-Werror>)
endif()

# For unity builds, a unit for each folder: file-local names are unique only within one.
function(group_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        get_filename_component(folder "${source}" DIRECTORY)
        string(MAKE_C_IDENTIFIER "in_${folder}" group)
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# For scripts/dev/compile_alone.py, which reads their commands: a .cpp for each header of a target
# that has none of its name to include it first. No build makes them.
function(add_header_units target)
    get_target_property(sources ${target} SOURCES)
    set(units)
    foreach(source IN LISTS sources)
        string(REGEX REPLACE "\\.h$" ".cpp" unit "${source}")
        if(NOT unit IN_LIST sources)
            file(CONFIGURE OUTPUT "alone/${unit}"
                CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${source}\"\n")
            list(APPEND units "${CMAKE_CURRENT_BINARY_DIR}/alone/${unit}")
        endif()
    endforeach()
    add_library(${target}_headers OBJECT EXCLUDE_FROM_ALL ${units})
    set_target_properties(${target}_headers PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${target}_headers PRIVATE ${target} snake_warnings)
endfunction()
