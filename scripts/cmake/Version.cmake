# Sets SNAKE_VERSION from src/version.h, the one place where the version stands.

set(version_header "${CMAKE_CURRENT_SOURCE_DIR}/src/version.h")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${version_header}")
file(READ "${version_header}" version_text)

set(version_parts)
foreach(part MAJOR MINOR PATCH)
    if(NOT version_text MATCHES "#define SNAKE_VERSION_${part} +([0-9]+)")
        message(FATAL_ERROR "src/version.h does not define SNAKE_VERSION_${part}")
    endif()
    list(APPEND version_parts ${CMAKE_MATCH_1})
endforeach()
list(JOIN version_parts "." SNAKE_VERSION)
