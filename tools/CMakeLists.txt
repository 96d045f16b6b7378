foreach(tool book repertoire tune_ordering)
    add_executable(${tool} ${tool}.cpp)
    target_link_libraries(${tool} PRIVATE connect4_core)
endforeach()
