# The installed library. It depends on nothing but the standard library.
add_library(connect4_library STATIC
    rules/board.cpp
    rules/game.cpp
    rules/notation.cpp
    rules/size.cpp
)
add_library(connect4::connect4 ALIAS connect4_library)
set_target_properties(connect4_library PROPERTIES
    OUTPUT_NAME connect4 EXPORT_NAME connect4 POSITION_INDEPENDENT_CODE ON)
target_compile_features(connect4_library PUBLIC cxx_std_20)
target_compile_options(connect4_library PRIVATE -fno-semantic-interposition)
target_include_directories(connect4_library
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE .)

# What the front ends share beyond that. It is not installed, so it is free to change.
add_library(connect4_core STATIC
    archive/archive.cpp
    archive/archive_text.cpp
    archive/journal.cpp
    archive/lines.cpp
    archive/lookup.cpp
    archive/record_fields.cpp
    archive/record_reader.cpp
    archive/safe_file.cpp
    archive/saved_game.cpp
    archive/statistics.cpp
    match/keeper.cpp
    match/match.cpp
    players/name.cpp
    players/players.cpp
    text/date.cpp
    text/encoding.cpp
    text/unicode.cpp
)
target_include_directories(connect4_core PUBLIC .)
target_link_libraries(connect4_core PUBLIC connect4::connect4 fmt::fmt PRIVATE PkgConfig::utf8proc)
