# The typed calls and their words, with no terminal, socket or thread, so that a browser can run them too.
add_library(connect4_api STATIC)
connect4_sources(connect4_api api app/api coaching coaching_calls exercises game_calls json learning_calls
    open_games page_json seating service shelf shelf_calls sitting)
connect4_sources(connect4_api wording app/wording archive_words board_words coach_words cure_words
    match_words diagram exercise_words game_words invocation moment_words move_words progress_words proof_words
    review_words spoken_words table verdict_words voice)
target_include_directories(connect4_api PUBLIC app)
target_link_libraries(connect4_api PUBLIC connect4_core nlohmann_json::nlohmann_json)
connect4_optimise_lightly(connect4_api)
