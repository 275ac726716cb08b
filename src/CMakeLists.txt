add_library(snake_lib STATIC
    core/bit_grid.h
    core/board.cpp
    core/board.h
    core/built_in_levels.cpp
    core/built_in_levels.h
    core/failure.h
    core/game.cpp
    core/game.h
    core/geometry.h
    core/interface.h
    core/level.cpp
    core/level.h
    core/line_reader.cpp
    core/line_reader.h
    core/maze.h
    core/maze_carver.cpp
    core/maze_carver.h
    core/maze_picture.cpp
    core/maze_picture.h
    core/maze_solver.cpp
    core/maze_solver.h
    core/maze_svg.cpp
    core/maze_svg.h
    core/random.h
    core/recording.cpp
    core/recording.h
    core/recording_format.cpp
    core/recording_format.h
    core/round.cpp
    core/round.h
    core/score_format.cpp
    core/score_format.h
    core/score_table.cpp
    core/score_table.h
    core/size_text.cpp
    core/size_text.h
    core/spelling.cpp
    core/spelling.h
    core/table.h
    core/text.cpp
    core/text.h
    autopilot/bench.cpp
    autopilot/bench.h
    autopilot/bench_report.cpp
    autopilot/bench_report.h
    autopilot/bfs_pilot.cpp
    autopilot/bfs_pilot.h
    autopilot/cycle_pilot.h
    autopilot/distances.cpp
    autopilot/distances.h
    autopilot/evaluation.cpp
    autopilot/evaluation.h
    autopilot/flight.cpp
    autopilot/flight.h
    autopilot/marks.h
    autopilot/pilot.cpp
    autopilot/pilot.h
    autopilot/planner.cpp
    autopilot/planner.h
    autopilot/route_search.cpp
    autopilot/route_search.h
    autopilot/safety.h
    autopilot/street_map.cpp
    autopilot/street_map.h
    autopilot/tuning.h
    autopilot/wall_detour.cpp
    autopilot/wall_detour.h
    console/ansi_writer.cpp
    console/ansi_writer.h
    console/console.h
    console/event.h
    console/frame.cpp
    console/frame.h
    console/host.h
    console/key_decoder.cpp
    console/key_decoder.h
    console/presenter.cpp
    console/presenter.h
    console/system_files.h
    ui/board_view.cpp
    ui/board_view.h
    ui/command.cpp
    ui/command.h
    ui/driver.cpp
    ui/driver.h
    ui/keyboard_driver.cpp
    ui/keyboard_driver.h
    ui/maze_scene.cpp
    ui/maze_scene.h
    ui/maze_view.cpp
    ui/maze_view.h
    ui/pace.cpp
    ui/pace.h
    ui/pilot_driver.cpp
    ui/pilot_driver.h
    ui/replay_driver.h
    ui/scene.h
    ui/snake_scene.cpp
    ui/snake_scene.h
    ui/turn_queue.h
    ui/viewport.h
    ui/walk_scene.cpp
    ui/walk_scene.h
    app/bench_mode.cpp
    app/contest_scores.cpp
    app/contest_scores.h
    app/dealing.cpp
    app/dealing.h
    app/files.cpp
    app/files.h
    app/game_mode.cpp
    app/loop.cpp
    app/loop.h
    app/maze_mode.cpp
    app/maze_output.cpp
    app/maze_output.h
    app/maze_question.cpp
    app/maze_question.h
    app/metronome.cpp
    app/metronome.h
    app/modes.h
    app/options.cpp
    app/options.h
    app/progress_bar.cpp
    app/progress_bar.h
    app/recorder.cpp
    app/recorder.h
    app/run.cpp
    app/run.h
    app/score_file.cpp
    app/score_file.h
    app/scores_mode.cpp
    app/surroundings.cpp
    app/surroundings.h
    app/switches.cpp
    app/switches.h
    version.h)

if(WIN32)
    target_sources(snake_lib PRIVATE
        console/win32/console_mode.cpp
        console/win32/console_mode.h
        console/win32/handle.h
        console/win32/win32_console.cpp
        console/win32/win32_console.h
        console/win32/win32_files.cpp
        console/win32/win32_host.cpp
        console/win32/win32_keys.cpp
        console/win32/win32_keys.h)
    add_executable(snake app/wide_main.cpp snake.rc)
    set_source_files_properties(snake.rc PROPERTIES
        OBJECT_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/snake.ico;${CMAKE_CURRENT_SOURCE_DIR}/version.h")
    target_link_options(snake PRIVATE $<$<BOOL:${MINGW}>:-municode>)
else()
    target_sources(snake_lib PRIVATE
        console/posix/descriptor.h
        console/posix/posix_console.cpp
        console/posix/posix_console.h
        console/posix/posix_files.cpp
        console/posix/posix_host.cpp
        console/posix/terminal_mode.cpp
        console/posix/terminal_mode.h)
    add_executable(snake app/main.cpp)
endif()

# The static exe has a size to keep under, and these folders do no heavy work.
if(MINGW)
    get_target_property(cold_sources snake_lib SOURCES)
    list(FILTER cold_sources INCLUDE REGEX "^(app|console|ui)/")
    set_source_files_properties(${cold_sources} PROPERTIES COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)
endif()

group_by_folder(snake_lib)
target_include_directories(snake_lib PUBLIC .)
target_link_libraries(snake_lib PUBLIC Microsoft.GSL::GSL Threads::Threads PRIVATE snake_warnings)

target_link_libraries(snake PRIVATE snake_lib snake_warnings)
set_target_properties(snake PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
