add_library(snake_lib STATIC
    core/bit_grid.h
    core/board.cpp
    core/board.h
    core/failure.h
    core/game.cpp
    core/game.h
    core/geometry.h
    core/interface.h
    core/maze.h
    core/maze_carver.cpp
    core/maze_carver.h
    core/maze_picture.cpp
    core/maze_picture.h
    core/random.h
    core/round.cpp
    core/round.h
    core/size_text.cpp
    core/size_text.h
    core/spelling.cpp
    core/spelling.h
    core/table.h
    core/text.cpp
    core/text.h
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
    ui/board_view.cpp
    ui/board_view.h
    ui/command.cpp
    ui/command.h
    ui/driver.h
    ui/keyboard_driver.cpp
    ui/keyboard_driver.h
    ui/maze_scene.cpp
    ui/maze_scene.h
    ui/maze_view.cpp
    ui/maze_view.h
    ui/pace.cpp
    ui/pace.h
    ui/scene.h
    ui/snake_scene.cpp
    ui/snake_scene.h
    ui/turn_queue.h
    ui/viewport.h
    app/game_mode.cpp
    app/loop.cpp
    app/loop.h
    app/maze_mode.cpp
    app/maze_question.cpp
    app/maze_question.h
    app/metronome.cpp
    app/metronome.h
    app/modes.h
    app/options.cpp
    app/options.h
    app/run.cpp
    app/run.h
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
        console/win32/win32_host.cpp
        console/win32/win32_keys.cpp
        console/win32/win32_keys.h)
    add_executable(snake app/wide_main.cpp)
    target_link_options(snake PRIVATE $<$<BOOL:${MINGW}>:-municode>)
else()
    target_sources(snake_lib PRIVATE
        console/posix/descriptor.h
        console/posix/posix_console.cpp
        console/posix/posix_console.h
        console/posix/posix_host.cpp
        console/posix/terminal_mode.cpp
        console/posix/terminal_mode.h)
    add_executable(snake app/main.cpp)
endif()

target_include_directories(snake_lib PUBLIC .)
target_link_libraries(snake_lib PUBLIC Microsoft.GSL::GSL Threads::Threads PRIVATE snake_warnings)

target_link_libraries(snake PRIVATE snake_lib snake_warnings)
set_target_properties(snake PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
