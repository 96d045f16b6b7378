# connect4_sources(TARGET UNIT FOLDER [ONLY NAME...] [EXCEPT NAME...]) adds the .cpp files of FOLDER.
# Most of a build's time goes to the standard library's headers and templates, so a unity build
# compiles each UNIT as one. Its files must not share the name of a local function or constant.
function(connect4_sources target unit folder)
    cmake_parse_arguments(names "" "" "ONLY;EXCEPT" ${ARGN})
    get_filename_component(folder ${folder} ABSOLUTE)
    if(names_ONLY)
        list(TRANSFORM names_ONLY REPLACE "(.+)" "${folder}/\\1.cpp" OUTPUT_VARIABLE files)
    else()
        # The folder's own name is no pattern, and an editor's hidden files are no sources.
        string(REGEX REPLACE "([][*?])" "[\\1]" literal_folder "${folder}")
        file(GLOB files "${literal_folder}/[a-z]*.cpp")
        # A new file changes its folder's time. The glob's own check would give every ./run work to do.
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder})
    endif()
    foreach(name IN LISTS names_EXCEPT)
        list(REMOVE_ITEM files ${folder}/${name}.cpp)
    endforeach()
    target_sources(${target} PRIVATE ${files})
    set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${unit})
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
endfunction()

# Nobody waits for this target's own code, so it is optimised only as far as compiles quickly. In a
# browser they wait for its download. Under a sanitizer, optimising it costs more time than the tests save.
function(connect4_optimise_lightly target)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:$<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-Og>>
        $<$<CONFIG:Sanitized>:-O0>)
endfunction()
