# For scripts/dev/lint.sh: joins the .cpp in the list WORK/files into one unit for each folder and
# target, and keeps the units that hold a file of the list WORK/affected.
# clang-tidy spends most of its time in the standard and GoogleTest headers, so a unit costs little
# more than one file. The price: file-local names must be unique within a folder.
cmake_minimum_required(VERSION 3.22)

set(root "${CMAKE_CURRENT_SOURCE_DIR}")
file(STRINGS "${WORK}/files" files ENCODING UTF-8)
file(STRINGS "${WORK}/affected" affected ENCODING UTF-8)

# Turns a GCC command into the flags that clang needs to read the same code.
function(write_flags unit preset command)
    separate_arguments(words UNIX_COMMAND "${command}")
    list(POP_FRONT words compiler)
    string(REGEX REPLACE ";-o;.*" "" flags "${words}")
    string(REGEX REPLACE "-include;[^;]*cmake_pch[^;]*" "" flags "${flags}")
    list(APPEND flags -fno-caret-diagnostics) # Drops the count of warnings in system headers.
    if(preset STREQUAL "mingw")
        set(triple x86_64-w64-mingw32)
        execute_process(COMMAND "${compiler}" -print-file-name=include/c++
            OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        list(APPEND flags
            --target=${triple} -nostdinc++ "-isystem${library}" "-isystem${library}/${triple}")
    endif()
    list(REMOVE_ITEM flags "")
    list(JOIN flags "\n" lines)
    file(WRITE "${unit}/compile_flags.txt" "${lines}\n")
endfunction()

set(covered)
set(units)
set(affected_units)
set(all_text)
foreach(preset linux mingw)
    file(READ "${WORK}/${preset}/compile_commands.json" database)
    string(JSON count LENGTH "${database}")
    math(EXPR last "${count} - 1")
    foreach(index RANGE ${last})
        string(JSON path GET "${database}" ${index} file)
        string(JSON command GET "${database}" ${index} command)
        file(RELATIVE_PATH file "${root}" "${path}")
        file(READ "${path}" text)
        string(APPEND all_text "${text}")
        # A portable file is read once, unless Windows sees other lines of it.
        if(NOT file IN_LIST files OR (file IN_LIST covered AND NOT text MATCHES "_WIN32"))
            continue()
        endif()
        list(APPEND covered "${file}")

        cmake_path(GET file PARENT_PATH folder)
        string(REGEX MATCH "CMakeFiles/([^/]+)\\.dir" target "${command}")
        set(unit "${WORK}/units/${folder}/${preset}-${CMAKE_MATCH_1}")
        if(NOT EXISTS "${unit}")
            write_flags("${unit}" ${preset} "${command}")
            list(APPEND units "${unit}")
        endif()
        if(file IN_LIST affected)
            list(APPEND affected_units "${unit}")
        endif()
        # The static analyzer enters included .cpp files only from a file of this name.
        file(APPEND "${unit}/UnifiedSource.cpp"
            "#include \"${path}\" // NOLINT(bugprone-suspicious-include)\n")
    endforeach()
endforeach()

# A unit stays whole, since what clang-tidy finds in one file can depend on the others.
foreach(unit IN LISTS units)
    if(unit IN_LIST affected_units)
        file(RELATIVE_PATH name "${WORK}/units" "${unit}")
        message(STATUS "To check: ${name}")
    else()
        file(REMOVE_RECURSE "${unit}")
    endif()
endforeach()

if(EXISTS "${WORK}/units/tests")
    file(COPY "${root}/tests/.clang-tidy" DESTINATION "${WORK}/units/tests")
endif()

# A header is read wherever it is included, so one that nothing includes would escape.
file(GLOB_RECURSE headers "${root}/docs/*.h" "${root}/src/*.h" "${root}/tests/*.h")
foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(APPEND all_text "${text}")
endforeach()
foreach(file IN LISTS files)
    string(REGEX REPLACE "^[^/]+/(.*)" "\\1" include_path "${file}")
    cmake_path(GET file FILENAME name)
    if(file MATCHES "\\.cpp$" AND NOT file IN_LIST covered)
        message(SEND_ERROR "${file} is in no build, so clang-tidy cannot check it")
    elseif(file MATCHES "\\.h$" AND NOT all_text MATCHES "#include \"(${include_path}|${name})\"")
        message(SEND_ERROR "Nothing includes ${file}, so clang-tidy cannot check it")
    endif()
endforeach()
if(NOT covered)
    message(SEND_ERROR "These folders have no .cpp. Name one that includes their headers too.")
endif()
