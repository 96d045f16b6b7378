# A project of its own, to copy: it builds against the installed library.
cmake_minimum_required(VERSION 3.22)
project(connect4_examples LANGUAGES CXX)

if(NOT TARGET connect4::connect4)
    # Every later release will do.
    find_package(connect4 0.1 REQUIRED)
endif()

foreach(example classic_game best_move)
    add_executable(${example} ${example}.cpp)
    target_link_libraries(${example} PRIVATE connect4::connect4)
endforeach()
