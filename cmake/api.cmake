# The typed calls and their words, with no terminal, socket or thread, so that a browser can run them too.
add_library(connect4_api STATIC)
connect4_sources(connect4_api api app/api)
connect4_sources(connect4_api wording app/wording)
target_include_directories(connect4_api PUBLIC app)
target_link_libraries(connect4_api PUBLIC connect4_core nlohmann_json::nlohmann_json)
connect4_optimise_lightly(connect4_api)
