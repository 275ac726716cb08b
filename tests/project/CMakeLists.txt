# Tests of the project's shape, not of its behaviour.

set(run_script "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}")

add_test(NAME includes_follow_the_layers
    COMMAND ${run_script} -P "${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake")
add_test(NAME layer_faults_are_found
    COMMAND ${run_script} "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/layers"
        -P "${CMAKE_CURRENT_SOURCE_DIR}/layers_test.cmake")

# With Visual Studio's own generator, only --config chooses the type.
if(NOT CMAKE_CONFIGURATION_TYPES)
    add_test(NAME plain_cmake_builds_release
        COMMAND ${run_script} "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/plain"
            "-DGENERATOR=${CMAKE_GENERATOR}" "-DCOMPILER=${CMAKE_CXX_COMPILER}"
            "-DTOOLCHAIN=${CMAKE_TOOLCHAIN_FILE}" "-DGSL=${gsl_SOURCE_DIR}"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/plain_cmake.cmake")
endif()

# The .cmd scripts, under Wine's cmd, with a stand-in for each of Visual Studio's programs.
if(WIN32 AND CMAKE_CROSSCOMPILING)
    add_executable(snake_stand_in ../tools/stand_in.cpp)
    target_link_libraries(snake_stand_in PRIVATE snake_warnings)
    add_test(NAME cmd_scripts_work
        COMMAND ${run_script} "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/cmd"
            "-DWINE=${CMAKE_CROSSCOMPILING_EMULATOR}" "-DSTAND_IN=$<TARGET_FILE:snake_stand_in>"
            -P "${CMAKE_CURRENT_SOURCE_DIR}/cmd_scripts.cmake")
    set_tests_properties(cmd_scripts_work PROPERTIES FIXTURES_REQUIRED wine)
endif()

list(TRANSFORM windows_definitions PREPEND /D OUTPUT_VARIABLE flags)
list(APPEND flags /std:c++${CMAKE_CXX_STANDARD} ${msvc_flags} ${msvc_program_link_flags})
add_test(NAME solution_has_the_same_flags
    COMMAND ${run_script} "-DFLAGS=${flags}" -P "${CMAKE_CURRENT_SOURCE_DIR}/solution_flags.cmake")

# Only a Windows build knows the Windows file lists.
if(WIN32)
    set(lists "${CMAKE_CURRENT_BINARY_DIR}/lists")
    foreach(target snake_lib snake tiny_snake snake_tests)
        file(GENERATE OUTPUT "${lists}/${target}" CONTENT "$<TARGET_PROPERTY:${target},SOURCES>")
    endforeach()

    set(solution "-DLISTS=${lists}" -P "${CMAKE_CURRENT_SOURCE_DIR}/solution.cmake")
    add_test(NAME solution_lists_the_same_files COMMAND ${run_script} ${solution})
    add_custom_target(sync_solution COMMAND ${run_script} -DREWRITE=ON ${solution} VERBATIM)
endif()
