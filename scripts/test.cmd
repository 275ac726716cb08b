@echo off
rem Builds Snake.sln and the CMake project with Visual Studio, and runs every test of each.
setlocal

rem After the cd below, cmd can get a script's own folder wrong.
set "SNAKE_SCRIPTS=%~dp0"
call "%SNAKE_SCRIPTS%visual-studio.cmd"
if errorlevel 1 goto failed
cd /d "%SNAKE_SCRIPTS%.."

rem A crash has a negative exit code, which "if errorlevel 1" would take for success.
echo == Snake.sln. The first time, vcpkg installs ms-gsl and gtest.
msbuild Snake.sln -nologo -verbosity:minimal -p:Configuration=Debug -p:Platform=x64
if %errorlevel% neq 0 goto failed
build\sln\Debug\snake_tests.exe --gtest_brief=1
if %errorlevel% neq 0 goto failed

echo == CMake, which adds the end-to-end tests. The first time, it fetches GSL and GoogleTest.
cmake --preset msvc
if %errorlevel% neq 0 goto failed
cmake --build --preset msvc
if %errorlevel% neq 0 goto failed
ctest --preset msvc
if %errorlevel% neq 0 goto failed
echo All tests passed.
exit /b 0

:failed
call "%SNAKE_SCRIPTS%hold-window.cmd"
exit /b 1
