# Runs the .cmd scripts under Wine, in a copy of scripts/ beside a mock of Visual Studio Insiders.
cmake_minimum_required(VERSION 3.22)

set(checkout "${WORK}/José's games (2)")
file(REMOVE_RECURSE "${WORK}")
file(GLOB scripts "${ROOT}/scripts/*.cmd")
file(COPY ${scripts} DESTINATION "${checkout}/scripts")

function(stand_in_for program)
    cmake_path(GET program PARENT_PATH folder)
    file(MAKE_DIRECTORY "${folder}")
    file(COPY_FILE "${STAND_IN}" "${program}")
endfunction()

stand_in_for("${WORK}/Programs/Microsoft Visual Studio/Installer/vswhere.exe")
foreach(tool msbuild cmake ctest)
    stand_in_for("${WORK}/Insiders/${tool}.exe")
endforeach()
file(WRITE "${WORK}/Insiders/VC/Auxiliary/Build/vcvars64.bat"
    "set \"PATH=%~dp0..\\..\\..;%PATH%\"\r\nexit /b %vcvars_STATUS%\r\n")

# Usage: run(COMMAND [VARIABLE=VALUE...]). Sets `said`, which ends with the exit code.
function(run command)
    set(lines "@echo off")
    foreach(setting "ProgramFiles(x86)=..\\Programs" "INSIDERS=..\\Insiders"
            vcvars_STATUS=0 CMDCMDLINE=cmd.exe ${ARGN})
        list(APPEND lines "set \"${setting}\"")
    endforeach()
    list(APPEND lines "scripts\\${command}" "")
    list(JOIN lines "\r\n" text)
    file(WRITE "${WORK}/run.cmd" "${text}")
    execute_process(COMMAND "${WINE}" cmd /c "..\\run.cmd" WORKING_DIRECTORY "${checkout}"
        INPUT_FILE /dev/null OUTPUT_VARIABLE said ERROR_VARIABLE said RESULT_VARIABLE status)
    set(said "${said}exit code ${status}." PARENT_SCOPE)
endfunction()

# Usage: expect(PATTERN [UNWANTED_PATTERN])
function(expect pattern)
    if(NOT said MATCHES "${pattern}" OR (ARGC EQUAL 2 AND said MATCHES "${ARGV1}"))
        message(SEND_ERROR "The script said:\n${said}")
    endif()
endfunction()

set(ENV{LC_ALL} C.UTF-8) # for the words of `pause`
set(paused "Press any key")
# Wine does not set CMDCMDLINE. This is what Explorer's double click makes it.
set(clicked_play "CMDCMDLINE=cmd.exe /c \"\"C:\\My games\\scripts\\play.cmd\" \"")
set(clicked_test "CMDCMDLINE=cmd.exe /c \"\"C:\\My games\\scripts\\test.cmd\" \"")

run(play.cmd "ProgramFiles(x86)=C:\\nowhere")
expect("winget install.*exit code 1\\." "${paused}")
run(play.cmd INSIDERS= "${clicked_play}")
expect("was not found.*${paused}.*exit code 1\\.")
run(play.cmd vcvars_STATUS=1)
expect("did not start.*exit code 1\\." msbuild)

# A first build shows its progress, and a later one is quiet.
run(play.cmd msbuild_STATUS=1 "${clicked_play}")
expect("msbuild .*Snake.vcxproj .*-verbosity:minimal.*${paused}.*exit code 1\\.")
stand_in_for("${checkout}/build/sln/Release/snake.exe")
run("play.cmd /maze /size:9x9" "${clicked_play}")
expect("-verbosity:quiet.*snake /maze /size:9x9.*exit code 0\\." "${paused}|Building")

run(play.cmd snake_STATUS=2 "${clicked_play}")
expect("${paused}.*exit code 2\\.")
run(play.cmd snake_STATUS=2)
expect("exit code 2\\." "${paused}")

stand_in_for("${checkout}/build/sln/Debug/snake_tests.exe")
run(test.cmd "${clicked_test}")
expect("msbuild Snake.sln.*snake_tests .*cmake --build.*ctest .*passed.*exit code 0\\." "${paused}")
foreach(failure msbuild_STATUS=1 snake_tests_STATUS=-1073741819 cmake_STATUS=1 ctest_STATUS=8)
    run(test.cmd ${failure} "${clicked_test}")
    expect("${paused}.*exit code 1\\." passed)
endforeach()
