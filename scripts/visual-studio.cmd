@echo off
rem Called by play.cmd and test.cmd: puts Visual Studio's x64 tools on the PATH, or says how to get them.

set "SNAKE_VS="
set "SNAKE_VSWHERE=%ProgramFiles(x86)%\Microsoft Visual Studio\Installer\vswhere.exe"
if not exist "%SNAKE_VSWHERE%" goto missing
for /f "usebackq delims=" %%p in (`"%SNAKE_VSWHERE%" -latest -prerelease -products * -version 17 -requires Microsoft.VisualStudio.Component.VC.Tools.x86.x64 -property installationPath`) do set "SNAKE_VS=%%p"
if not defined SNAKE_VS goto missing

call "%SNAKE_VS%\VC\Auxiliary\Build\vcvars64.bat" >nul
if %errorlevel% equ 0 exit /b 0
>&2 echo Visual Studio's tools did not start. To see why, run "%SNAKE_VS%\VC\Auxiliary\Build\vcvars64.bat"
exit /b 1

:missing
>&2 echo Visual Studio 2022 or later, with "Desktop development with C++", was not found.
>&2 echo Get it from https://visualstudio.microsoft.com/downloads/ or install the build tools alone:
>&2 echo   winget install Microsoft.VisualStudio.2022.BuildTools --override "--passive --wait --add Microsoft.VisualStudio.Workload.VCTools --add Microsoft.VisualStudio.Component.Vcpkg --includeRecommended"
exit /b 1
