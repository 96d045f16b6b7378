# What the front ends share beyond the installed library (cmake/library.cmake). It is not installed,
# so it is free to change.
add_library(connect4_core STATIC)
connect4_sources(connect4_core archive archive archive_text journal lines lookup progress progress_file
    record_fields record_reader saved_game statistics)
connect4_sources(connect4_core controller controller)
connect4_sources(connect4_core match match grading openings score)
connect4_sources(connect4_core play auto_level game_store live_game referee scoreboard thinker)
connect4_sources(connect4_core players invitation level name players rating)
connect4_sources(connect4_core reading columns fields line_group table)
connect4_sources(connect4_core remote host_check hosted_game joined_game protocol remote_game
    shared_game)
connect4_sources(connect4_core review advice attempt explanation_walk flaw pages puzzle review
    review_walk strategy topic variations)
connect4_sources(connect4_core storage file_storage memory_storage)
connect4_sources(connect4_core text date encoding unicode)
connect4_sources(connect4_core training drills lessons own_errors progress_report series syllabus workout)
target_include_directories(connect4_core PUBLIC .)
target_link_libraries(connect4_core PUBLIC connect4::connect4 PRIVATE PkgConfig::utf8proc)
# A system's libfmt is built for libstdc++, and would not link with libc++.
target_link_libraries(connect4_core PUBLIC
    $<IF:$<BOOL:${CONNECT4_USES_LIBCXX}>,fmt::fmt-header-only,fmt::fmt>)
