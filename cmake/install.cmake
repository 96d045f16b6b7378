include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/connect4)

install(TARGETS connect4)
install(TARGETS connect4_library EXPORT connect4-targets)
install(DIRECTORY include/connect4 TYPE INCLUDE)
install(FILES LICENSE README.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)

install(EXPORT connect4-targets NAMESPACE connect4:: DESTINATION ${package_folder})
write_basic_package_version_file(connect4-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/connect4-config.cmake ${PROJECT_BINARY_DIR}/connect4-config-version.cmake
    DESTINATION ${package_folder})
