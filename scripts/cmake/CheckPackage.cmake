# Makes the zip of the MinGW build in BUILD, unpacks it, and fails unless it is fit to ship.
cmake_minimum_required(VERSION 3.22)

set(size_limit 4000000)
set(windows_dlls kernel32.dll msvcrt.dll winmm.dll)

set(work "${BUILD}/package-check")
file(REMOVE_RECURSE "${work}")
execute_process(COMMAND "${CMAKE_CPACK_COMMAND}" -B "${work}"
    WORKING_DIRECTORY "${BUILD}" COMMAND_ERROR_IS_FATAL ANY)
set(unpacked "${work}/unpacked")
file(ARCHIVE_EXTRACT INPUT "${work}/snake-${VERSION}-windows-x64.zip" DESTINATION "${unpacked}")

file(GLOB names RELATIVE "${unpacked}" "${unpacked}/*")
if(NOT names STREQUAL "LICENSE;README.md;docs;snake.exe")
    message(FATAL_ERROR "The zip holds: ${names}")
endif()

if(NOT EXISTS "${unpacked}/docs/bot.py")
    message(SEND_ERROR "The zip lacks the example bot")
endif()

set(exe "${unpacked}/snake.exe")
file(SIZE "${exe}" size)
message(STATUS "snake.exe has ${size} bytes")
if(size GREATER_EQUAL size_limit)
    message(SEND_ERROR "snake.exe must be under ${size_limit} bytes")
endif()

execute_process(COMMAND "${CMAKE_COMMAND}" -E env LC_ALL=C "${OBJDUMP}" -p "${exe}"
    OUTPUT_VARIABLE headers COMMAND_ERROR_IS_FATAL ANY)
string(TOLOWER "${headers}" headers)

string(REGEX MATCHALL "dll name: [^\r\n]+" imports "${headers}")
list(TRANSFORM imports REPLACE "dll name: " "")
if(NOT "kernel32.dll" IN_LIST imports)
    message(SEND_ERROR "objdump's list of imports was not understood")
endif()
list(REMOVE_ITEM imports ${windows_dlls})
list(FILTER imports EXCLUDE REGEX "^api-ms-win-crt-") # Newer MinGWs use these, not msvcrt.dll.
if(imports)
    message(SEND_ERROR "snake.exe imports DLLs that are not known to be Windows' own: ${imports}")
endif()

# objdump indents the top level of the resource tree, the types, by three spaces.
set(resource_names "icon" "icon group" "version" "manifest")
set(resource_types 03 0e 10 18)
foreach(name type IN ZIP_LISTS resource_names resource_types)
    if(NOT headers MATCHES "\n[0-9a-f]+   entry: id: 0x0000${type},")
        message(SEND_ERROR "snake.exe has no ${name} resource")
    endif()
endforeach()

# The key, its terminator and padding, then the value, all in UTF-16.
string(HEX "FileVersion" key)
string(HEX "${VERSION}" value)
string(REGEX REPLACE "(..)" "\\100" pattern "${key}0000${value}00")
file(READ "${exe}" bytes HEX)
string(FIND "${bytes}" "${pattern}" position)
if(position EQUAL -1)
    message(SEND_ERROR "The version resource of snake.exe does not say ${VERSION}")
endif()

# MinGW may link a default manifest, which must have given way to ours.
file(STRINGS "${exe}" manifests REGEX "<assembly ")
file(STRINGS "${exe}" long_paths REGEX "<longPathAware [^>]*>true<")
list(LENGTH manifests count)
if(NOT count EQUAL 1 OR NOT long_paths)
    message(SEND_ERROR "snake.exe must have one manifest, and that must say longPathAware")
endif()
