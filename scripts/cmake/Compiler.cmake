# Compiler settings. src/Snake.props holds the same ones for Snake.sln.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

if(WIN32)
    add_compile_definitions(UNICODE _UNICODE NOMINMAX WIN32_LEAN_AND_MEAN)
endif()

# One small file that needs none of MinGW's DLLs.
if(MINGW)
    add_compile_options(-ffunction-sections -fdata-sections)
    add_link_options(-static -Wl,--gc-sections $<$<CONFIG:Release>:-s>)
endif()

add_library(snake_warnings INTERFACE)
if(MSVC)
    set(CMAKE_MSVC_RUNTIME_LIBRARY "MultiThreaded$<$<CONFIG:Debug>:Debug>")
    target_compile_options(snake_warnings INTERFACE
        /W4 /permissive- /Zc:preprocessor /utf-8 $<$<BOOL:${SNAKE_WERROR}>:/WX>)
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

# Shows that each file of a target compiles on its own. A header is shown by the .cpp of its name,
# which includes it first, or else by one made here. Unity builds show only platform/win32/, which
# the linux preset cannot see.
function(compile_each_alone target)
    get_target_property(sources ${target} SOURCES)
    if(CMAKE_UNITY_BUILD)
        list(FILTER sources INCLUDE REGEX "^platform/win32/")
        set_source_files_properties(${sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
    set(units)
    foreach(source IN LISTS sources)
        string(REGEX REPLACE "\\.h$" ".cpp" unit "${source}")
        if(NOT unit IN_LIST sources)
            file(CONFIGURE OUTPUT "alone/${unit}"
                CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${source}\"\n")
            list(APPEND units "${CMAKE_CURRENT_BINARY_DIR}/alone/${unit}")
        endif()
    endforeach()
    if(units)
        add_library(${target}_headers OBJECT ${units})
        set_target_properties(${target}_headers PROPERTIES UNITY_BUILD OFF)
        target_link_libraries(${target}_headers PRIVATE ${target} snake_warnings)
    endif()
endfunction()
