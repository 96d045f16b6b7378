# connect4_sources(TARGET FOLDER NAME...) adds each FOLDER/NAME.cpp. In a unity build they are one
# unit, so the files of a folder must not share the name of a local function or constant.
function(connect4_sources target folder)
    list(TRANSFORM ARGN REPLACE "(.+)" "${folder}/\\1.cpp" OUTPUT_VARIABLE files)
    string(MAKE_C_IDENTIFIER ${folder} group)
    target_sources(${target} PRIVATE ${files})
    set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${group})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Nobody waits for this target's own code, so it is optimised only as far as compiles quickly.
function(connect4_optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()
