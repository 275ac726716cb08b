@echo off
rem Usage: scripts\play.cmd [SWITCH...]
rem Builds snake.exe with Visual Studio and plays it.
setlocal

rem Keeps the developer prompt from changing folder, which would break relative file names.
set "VSCMD_START_DIR=%CD%"
call "%~dp0visual-studio.cmd"
if errorlevel 1 goto failed

set "SNAKE_EXE=%~dp0..\build\sln\Release\snake.exe"
set "SNAKE_VERBOSITY=quiet"
if exist "%SNAKE_EXE%" goto build
>&2 echo Building. Only the first time is slow, as vcpkg installs ms-gsl.
set "SNAKE_VERBOSITY=minimal"

:build
msbuild "%~dp0..\src\Snake.vcxproj" -nologo -verbosity:%SNAKE_VERBOSITY% -p:Configuration=Release -p:Platform=x64 >&2
if %errorlevel% neq 0 goto failed

"%SNAKE_EXE%" %*
if %errorlevel% equ 0 exit /b 0

:failed
set "SNAKE_STATUS=%errorlevel%"
call "%~dp0hold-window.cmd"
exit /b %SNAKE_STATUS%
