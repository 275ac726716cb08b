# What `cmake --install` installs and, for Windows, what `cpack` puts in the zip.

if(WIN32)
    set(program_folder .)
    set(manual_folder .)
else()
    include(GNUInstallDirs)
    set(program_folder "${CMAKE_INSTALL_BINDIR}")
    set(manual_folder "${CMAKE_INSTALL_DATAROOTDIR}/doc/snake")
endif()

install(TARGETS snake RUNTIME DESTINATION "${program_folder}")
install(FILES README.md LICENSE DESTINATION "${manual_folder}")
install(DIRECTORY docs DESTINATION "${manual_folder}") # The README links to these pages.

if(WIN32)
    set(CPACK_GENERATOR ZIP)
    set(CPACK_PACKAGE_FILE_NAME "snake-${PROJECT_VERSION}-windows-x64")
    # Explorer's "Extract All" makes a folder of the zip's name already.
    set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
    include(CPack)
endif()
