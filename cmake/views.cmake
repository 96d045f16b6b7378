# The screens and their words, with no terminal or socket, so that a browser can run them too.
add_library(connect4_views STATIC app/io/worker.cpp)
connect4_sources(connect4_views api app/api coaching coaching_calls exercises game_calls json learning_calls
    open_games page_json seating service shelf shelf_calls sitting)
connect4_sources(connect4_views views app/views analysis_screen exercise_screen explanation_screen
    friend_panel game_screen learning_menu lesson_list_screen links list_screen lobby_screen menu_screen
    navigator review_screen saved_games_screen settings_screen setup_screen text_screen transfer_screen
    turn_screen)
connect4_sources(connect4_views views app/wording advice_words archive_words board_words coach_words
    match_words diagram exercise_words game_words invocation progress_words proof_words
    review_words spoken_words table verdict_words)
target_include_directories(connect4_views PUBLIC app)
target_link_libraries(connect4_views PUBLIC connect4_core nlohmann_json::nlohmann_json)
connect4_optimise_lightly(connect4_views)
