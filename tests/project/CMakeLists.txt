# Tests of the project's shape, not of its behaviour.

set(run_script "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}")

add_test(NAME includes_follow_the_layers
    COMMAND ${run_script} -P "${CMAKE_CURRENT_SOURCE_DIR}/layers.cmake")

# Only a Windows build knows the Windows file lists.
if(WIN32)
    set(lists "${CMAKE_CURRENT_BINARY_DIR}/lists")
    foreach(target snake_lib snake snake_tests)
        file(GENERATE OUTPUT "${lists}/${target}" CONTENT "$<TARGET_PROPERTY:${target},SOURCES>")
    endforeach()

    set(solution "-DLISTS=${lists}" -P "${CMAKE_CURRENT_SOURCE_DIR}/solution.cmake")
    add_test(NAME solution_lists_the_same_files COMMAND ${run_script} ${solution})
    add_custom_target(sync_solution COMMAND ${run_script} -DREWRITE=ON ${solution} VERBATIM)
endif()
