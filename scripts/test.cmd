@echo off
rem Builds Snake.sln and the CMake project with Visual Studio, and runs every test of each.
setlocal

call "%~dp0visual-studio.cmd"
if errorlevel 1 exit /b 1
cd /d "%~dp0.."

echo == Snake.sln. The first time, vcpkg installs ms-gsl and gtest.
msbuild Snake.sln -nologo -verbosity:minimal -p:Configuration=Debug -p:Platform=x64 || exit /b 1
build\sln\Debug\snake_tests.exe --gtest_brief=1 || exit /b 1

echo == CMake, which adds the end-to-end tests. The first time, it fetches GSL and GoogleTest.
cmake --preset msvc || exit /b 1
cmake --build --preset msvc || exit /b 1
ctest --preset msvc || exit /b 1
echo All tests passed.
