@echo off
rem Usage: scripts\play.cmd [SWITCH...]
rem Builds snake.exe with Visual Studio and plays it.
setlocal

rem Keeps the developer prompt from changing folder, which would break relative file names.
set "VSCMD_START_DIR=%CD%"
call "%~dp0visual-studio.cmd"
if errorlevel 1 exit /b 1

if not exist "%~dp0..\build\sln\Release\snake.exe" echo Building. The first time, vcpkg installs ms-gsl and gtest.>&2
msbuild "%~dp0..\src\Snake.vcxproj" -nologo -verbosity:quiet -p:Configuration=Release -p:Platform=x64 >&2
if errorlevel 1 exit /b 1

"%~dp0..\build\sln\Release\snake.exe" %*
exit /b %errorlevel%
