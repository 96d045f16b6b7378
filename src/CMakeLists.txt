# The installed library. It depends on nothing but the standard library.
add_library(connect4_library STATIC
    rules/board.cpp
    rules/game.cpp
    rules/notation.cpp
    rules/size.cpp
    solver/batch.cpp
    solver/book.cpp
    solver/searcher.cpp
    solver/solver.cpp
    solver/targets.cpp
    solver/zeroed_memory.cpp
)
add_library(connect4::connect4 ALIAS connect4_library)
set_target_properties(connect4_library PROPERTIES
    OUTPUT_NAME connect4 EXPORT_NAME connect4 POSITION_INDEPENDENT_CODE ON)
target_compile_features(connect4_library PUBLIC cxx_std_20)
target_compile_options(connect4_library PRIVATE -fno-semantic-interposition)
target_include_directories(connect4_library
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE . ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(connect4_library PUBLIC Threads::Threads)

# The book is compiled in, so it needs no file at run time and no work at start-up.
set(book ${PROJECT_SOURCE_DIR}/data/book.bin)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${book})
file(READ ${book} book_digits HEX)
string(REGEX REPLACE "(........)" "0x\\1,\n" book_entries "${book_digits}")
file(CONFIGURE OUTPUT book_entries.inc CONTENT "${book_entries}")

# The search is compiled again for each vector instruction set, and chosen at run time. These files
# are always optimised, because they rely on inlining to share no code with the rest.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    set(avx2_options -O3 -fno-lto -mavx2 -mbmi -mbmi2 -mpopcnt)
    set(avx512_options ${avx2_options} -mavx512f -mavx512vl -mavx512dq)
    foreach(instructions avx2 avx512)
        target_sources(connect4_library PRIVATE solver/search_${instructions}.cpp)
        set_source_files_properties(solver/search_${instructions}.cpp PROPERTIES
            COMPILE_OPTIONS "${${instructions}_options}")
    endforeach()
    target_compile_definitions(connect4_library PRIVATE CONNECT4_X86_64)
endif()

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
    coach/analysis.cpp
    coach/coach.cpp
    coach/hint.cpp
    coach/opponent.cpp
    coach/puzzle.cpp
    coach/review.cpp
    coach/tactics.cpp
    coach/verdict.cpp
    match/keeper.cpp
    match/match.cpp
    players/level.cpp
    players/name.cpp
    players/players.cpp
    text/date.cpp
    text/encoding.cpp
    text/unicode.cpp
)
target_include_directories(connect4_core PUBLIC .)
target_link_libraries(connect4_core PUBLIC connect4::connect4 fmt::fmt PRIVATE PkgConfig::utf8proc)
