include(${CMAKE_CURRENT_LIST_DIR}/connect4-targets.cmake)
