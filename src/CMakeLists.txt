# What the front ends share beyond the installed library (cmake/library.cmake). It is not installed,
# so it is free to change.
add_library(connect4_core STATIC)
connect4_sources(connect4_core files archive)
connect4_sources(connect4_core games controller)
connect4_sources(connect4_core games match)
connect4_sources(connect4_core games play)
connect4_sources(connect4_core files players)
connect4_sources(connect4_core reading reading ONLY objects)
connect4_sources(connect4_core games room ONLY client table)
connect4_sources(connect4_core coach review)
connect4_sources(connect4_core files storage)
connect4_sources(connect4_core files text EXCEPT characters)
connect4_sources(connect4_core coach training)
# Saved games are read by the hundred thousand. -O2 would read them a sixth faster, but would add a
# tenth to the first build.
target_compile_options(connect4_core PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>>)
target_include_directories(connect4_core PUBLIC .)
target_link_libraries(connect4_core PUBLIC connect4::connect4 PRIVATE nlohmann_json::nlohmann_json)
if(NOT EMSCRIPTEN)
    connect4_sources(connect4_core files text ONLY characters)
    connect4_sources(connect4_core reading reading ONLY fields position_file table)
    connect4_sources(connect4_core reading room EXCEPT client table)
    target_include_directories(connect4_core SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
    target_link_libraries(connect4_core PRIVATE PkgConfig::utf8proc Iconv::Iconv ${CSV_LIBRARY})
endif()
# A system's libfmt is built for libstdc++, and would not link with libc++.
target_link_libraries(connect4_core PUBLIC
    $<IF:$<BOOL:${CONNECT4_USES_LIBCXX}>,fmt::fmt-header-only,fmt::fmt>)
