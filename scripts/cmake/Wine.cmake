# Runs cross-built tests through scripts/wine.sh, with a Wine prefix in this build folder.

set(CMAKE_CROSSCOMPILING_EMULATOR "${PROJECT_BINARY_DIR}/wine.sh")
file(GENERATE OUTPUT "${CMAKE_CROSSCOMPILING_EMULATOR}"
    CONTENT "#!/bin/sh
export SNAKE_WINE_PREFIX=\"${PROJECT_BINARY_DIR}/wine\"
exec \"${PROJECT_SOURCE_DIR}/scripts/wine.sh\" \"$@\"
"
    FILE_PERMISSIONS
        OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# Making a prefix is slow. With FIXTURES_REQUIRED wine, a test does not pay for it from its timeout.
add_test(NAME wine_starts COMMAND "${CMAKE_CROSSCOMPILING_EMULATOR}" cmd /c exit)
set_tests_properties(wine_starts PROPERTIES FIXTURES_SETUP wine TIMEOUT 300)
