# connect4_sources(TARGET UNIT FOLDER NAME...) adds each FOLDER/NAME.cpp. Most of a build's time goes
# to the standard library's headers and templates, so a unity build compiles each UNIT as one. Its
# files must not share the name of a local function or constant.
function(connect4_sources target unit folder)
    list(TRANSFORM ARGN REPLACE "(.+)" "${folder}/\\1.cpp" OUTPUT_VARIABLE files)
    target_sources(${target} PRIVATE ${files})
    set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${unit})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Nobody waits for this target's own code, so it is optimised only as far as compiles quickly. In a
# browser they wait for its download.
function(connect4_optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-O1>>)
endfunction()
