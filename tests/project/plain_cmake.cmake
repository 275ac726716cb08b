# Configures the project in WORK with no preset, and looks at how the program would be compiled.
cmake_minimum_required(VERSION 3.22)

file(REMOVE_RECURSE "${WORK}")
unset(ENV{CMAKE_BUILD_TYPE})

# The options only repeat this build's choice of tools, and spare a second download.
function(configure)
    execute_process(COMMAND "${CMAKE_COMMAND}" -S "${ROOT}" -B "${WORK}" -G "${GENERATOR}"
        "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DCMAKE_TOOLCHAIN_FILE=${TOOLCHAIN}"
        "-DFETCHCONTENT_SOURCE_DIR_GSL=${GSL}" -DBUILD_TESTING=OFF ${ARGN}
        OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
    file(READ "${WORK}/compile_commands.json" commands)
    set(commands "${commands}" PARENT_SCOPE)
endfunction()

configure()
if(NOT commands MATCHES " -O2 ")
    message(SEND_ERROR "With no type named, the build is not optimised")
endif()

configure(-DCMAKE_BUILD_TYPE=Debug)
if(commands MATCHES " -O2 ")
    message(SEND_ERROR "A Debug build is optimised")
endif()
