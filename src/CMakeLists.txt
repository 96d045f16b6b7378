# What the front ends share beyond the installed library (cmake/library.cmake). It is not installed,
# so it is free to change.
add_library(connect4_core STATIC)
connect4_sources(connect4_core files archive archive archive_text importing journal lines lookup progress progress_file
    record_fields record_reader saved_game statistics)
connect4_sources(connect4_core games controller controller)
connect4_sources(connect4_core games match match grading lane openings saver score scorer standings)
connect4_sources(connect4_core games play auto_level game_store live_game referee room_following scoreboard
    thinker)
connect4_sources(connect4_core files players invitation level name players rating)
connect4_sources(connect4_core reading reading objects)
connect4_sources(connect4_core games room client table)
connect4_sources(connect4_core coach review advice attempt explanation_walk flaw puzzle remedy repertoire
    review story strategy topic variations)
connect4_sources(connect4_core files storage file_storage memory_storage)
connect4_sources(connect4_core files text date encoding unicode)
connect4_sources(connect4_core coach training drills lessons opening own_errors progress_report series
    syllabus workout)
# Saved games are read by the hundred thousand, but the rest waits only for the solver.
target_compile_options(connect4_core PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O2>>)
target_include_directories(connect4_core PUBLIC .)
target_link_libraries(connect4_core PUBLIC connect4::connect4 PRIVATE nlohmann_json::nlohmann_json)
if(NOT EMSCRIPTEN)
    connect4_sources(connect4_core files text iconv utf8proc)
    connect4_sources(connect4_core reading reading fields position_file table)
    connect4_sources(connect4_core reading room hosted_room json room room_folder rooms)
    target_include_directories(connect4_core SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
    target_link_libraries(connect4_core PRIVATE PkgConfig::utf8proc Iconv::Iconv ${CSV_LIBRARY})
endif()
# A system's libfmt is built for libstdc++, and would not link with libc++.
target_link_libraries(connect4_core PUBLIC
    $<IF:$<BOOL:${CONNECT4_USES_LIBCXX}>,fmt::fmt-header-only,fmt::fmt>)
