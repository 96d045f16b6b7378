# The program for a browser's Worker. scripts/site makes the rest of the site.
add_library(connect4_site_platform OBJECT platform.cpp)
target_link_libraries(connect4_site_platform PUBLIC connect4::connect4)
target_include_directories(connect4_site_platform PUBLIC .. ${PROJECT_SOURCE_DIR}/src)

add_executable(connect4_site main.cpp browser_storage.cpp characters.cpp migration.cpp)
target_link_libraries(connect4_site PRIVATE connect4_api connect4_site_platform embind)
target_link_options(connect4_site PRIVATE -sENVIRONMENT=worker -sMODULARIZE -sEXPORT_NAME=loadProgram
    -Os -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
set_target_properties(connect4_site PROPERTIES OUTPUT_NAME program)
connect4_optimise_lightly(connect4_site)

add_executable(site_solver ${PROJECT_SOURCE_DIR}/bench/site_solver.cpp)
target_link_libraries(site_solver PRIVATE connect4_site_platform)
target_link_options(site_solver PRIVATE -sNODERAWFS)
