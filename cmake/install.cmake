include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/connect4)

install(TARGETS connect4)
install(TARGETS connect4_library EXPORT connect4-targets
    INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/connect4 TYPE INCLUDE)
install(FILES LICENSE README.md CHANGELOG.md TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs TYPE DOC)

install(EXPORT connect4-targets NAMESPACE connect4:: DESTINATION ${package_folder})
write_basic_package_version_file(connect4-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/connect4-config.cmake ${PROJECT_BINARY_DIR}/connect4-config-version.cmake
    DESTINATION ${package_folder})

file(RELATIVE_PATH library_to_headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/connect4.pc.in connect4.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/connect4.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

install(FILES packaging/connect4.bash RENAME connect4
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)

# Playing doesn't need the man page, so it is made only where scdoc is installed.
find_program(SCDOC scdoc)
if(SCDOC)
    set(man_source ${PROJECT_SOURCE_DIR}/packaging/connect4.6.scd)
    add_custom_command(OUTPUT connect4.6.gz DEPENDS ${man_source}
        COMMAND ${SCDOC} < ${man_source} > connect4.6
        COMMAND gzip -9 --no-name --force connect4.6)
    add_custom_target(man_page DEPENDS connect4.6.gz)
    add_dependencies(connect4 man_page)
    install(FILES ${PROJECT_BINARY_DIR}/connect4.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endif()

set(CPACK_GENERATOR DEB)
# Debian wants an address, and the project has none; this domain is reserved for such cases.
set(CPACK_PACKAGE_CONTACT "The connect4 authors <connect4@example.org>")
set(CPACK_PACKAGE_DESCRIPTION
    "A line game, a full screen and a page, play with a friend by link,\nten levels, a coach, puzzles and an exact solver.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The games section would need /usr/games, which is on the path of neither root nor cron.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The program opens libcurl only when it needs it, so the line above does not find it.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libcurl4t64 | libcurl4, ca-certificates")
include(CPack)

# Debian requires a changelog.
string(TIMESTAMP package_date "%a, %d %b %Y %H:%M:%S +0000" UTC)
configure_file(packaging/changelog.in changelog @ONLY)
execute_process(COMMAND gzip -9 --no-name --force ${PROJECT_BINARY_DIR}/changelog)
install(FILES ${PROJECT_BINARY_DIR}/changelog.gz TYPE DOC)
