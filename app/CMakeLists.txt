# Ninja starts on targets in this order, and should not be left with a long unit for last.
add_executable(connect4)
connect4_sources(connect4 cli cli)
set_target_properties(connect4 PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(connect4 PRIVATE CONNECT4_VERSION="${PROJECT_VERSION}")
target_link_libraries(connect4 PRIVATE connect4_front_ends nlohmann_json::nlohmann_json)
connect4_optimise_lightly(connect4)

add_library(connect4_front_ends STATIC)
connect4_sources(connect4_front_ends screens screen EXCEPT display keyboard)
connect4_sources(connect4_front_ends network bots)
connect4_sources(connect4_front_ends terminal io)
connect4_sources(connect4_front_ends terminal line)
connect4_sources(connect4_front_ends network net)
connect4_sources(connect4_front_ends network web)
# Apart, so that the macros of ncurses reach no other file.
target_sources(connect4_front_ends PRIVATE screen/display.cpp screen/keyboard.cpp)
# The program carries its adapter for Kaggle agents, so that it needs no file beside it.
file(READ bots/kaggle.py kaggle_adapter)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS bots/kaggle.py)
file(CONFIGURE OUTPUT kaggle.inc CONTENT "R\"python(@kaggle_adapter@)python\"" @ONLY)
# And the page.
find_program(ESBUILD esbuild REQUIRED)
find_path(REACT_MODULES react-dom/package.json PATHS /usr/share/nodejs /usr/lib/node_modules
    /usr/local/lib/node_modules REQUIRED DOC "The folder that holds react, react-dom and scheduler")
set(page ${PROJECT_SOURCE_DIR}/web/src)
file(GLOB_RECURSE page_sources LIST_DIRECTORIES true ${page}/*)
# As in connect4_sources, a new file is noticed by the time of its folder.
set(page_folders ${page} ${page_sources})
list(FILTER page_folders EXCLUDE REGEX "\\.[a-z]+$")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${page_folders})
add_custom_command(OUTPUT page_files.inc
    COMMAND ${CMAKE_COMMAND} -E env NODE_PATH=${REACT_MODULES}
        ${ESBUILD} ${page}/program/main.ts ${page}/page.css --bundle --minify --jsx=automatic
        --target=es2020 --legal-comments=eof --log-level=warning --entry-names=[name] --outdir=bundle
    COMMAND ${CMAKE_COMMAND} -DSOURCE=${page} -P ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake
    DEPENDS ${page_sources} ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake)
add_custom_target(connect4_page DEPENDS page_files.inc)
add_dependencies(connect4_front_ends connect4_page)
target_include_directories(connect4_front_ends PUBLIC . PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_include_directories(connect4_front_ends SYSTEM PRIVATE ${CURL_INCLUDE_DIR})
target_link_libraries(connect4_front_ends
    PUBLIC connect4_api PRIVATE PkgConfig::libedit
    PkgConfig::microhttpd PkgConfig::ncursesw PkgConfig::qrencode ${CMAKE_DL_LIBS})
connect4_optimise_lightly(connect4_front_ends)
