# The installed library. It depends on nothing but the standard library.
add_library(connect4_library STATIC)
add_library(connect4::connect4 ALIAS connect4_library)
connect4_sources(connect4_library boards src/rules)
connect4_sources(connect4_library boards src/reading ONLY board_reading cells grid move_list plain_form position)
connect4_sources(connect4_library solver src/solver EXCEPT platform search_avx2 search_avx512)
connect4_sources(connect4_library engine src/proof)
connect4_sources(connect4_library engine src/engine)
connect4_sources(connect4_library engine src/opponent)
set_target_properties(connect4_library PROPERTIES OUTPUT_NAME connect4 EXPORT_NAME connect4)
target_compile_features(connect4_library PUBLIC cxx_std_20)
target_include_directories(connect4_library
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    PRIVATE src)

if(NOT EMSCRIPTEN)
    find_package(Threads REQUIRED)
    target_link_libraries(connect4_library PUBLIC Threads::Threads)
    set_target_properties(connect4_library PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(connect4_library PRIVATE -fno-semantic-interposition)
endif()

# Before version 20, libc++ keeps std::stop_token and std::jthread behind a flag.
include(CheckCXXSymbolExists)
check_cxx_symbol_exists(_LIBCPP_VERSION version CONNECT4_USES_LIBCXX)
if(CONNECT4_USES_LIBCXX AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 20)
    set(connect4_public_flags -fexperimental-library)
    target_compile_options(connect4_library PUBLIC ${connect4_public_flags})
endif()

# The book is compiled in, so it needs no file at run time and no work at start-up.
if(NOT EMSCRIPTEN)
    set(book ${PROJECT_SOURCE_DIR}/data/book.bin)
    target_sources(connect4_library PRIVATE src/solver/platform.cpp)
    set_source_files_properties(src/solver/platform.cpp PROPERTIES
        COMPILE_DEFINITIONS "CONNECT4_BOOK=\"${book}\"" COMPILE_OPTIONS -fno-lto OBJECT_DEPENDS ${book})
endif()

# The search is compiled again for each vector instruction set, and chosen at run time. These files
# are always optimised, because they rely on inlining to share no code with the rest.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
    set(avx2_options -O3 -fno-lto -mavx2 -mbmi -mbmi2 -mpopcnt)
    set(avx512_options ${avx2_options} -mavx512f -mavx512vl -mavx512dq -mavx512vpopcntdq)
    foreach(instructions avx2 avx512)
        target_sources(connect4_library PRIVATE src/solver/search_${instructions}.cpp)
        set_source_files_properties(src/solver/search_${instructions}.cpp PROPERTIES
            COMPILE_OPTIONS "${${instructions}_options}")
    endforeach()
    target_compile_definitions(connect4_library PRIVATE CONNECT4_X86_64)
endif()
if(EMSCRIPTEN)
    # The search needs all its steps inlined, and clang's flatten goes only one call deep.
    set_source_files_properties(src/solver/searcher.cpp PROPERTIES
        COMPILE_OPTIONS "-O3;-mllvm;-inline-threshold=2500")
    target_compile_options(connect4_library PRIVATE -Os)
endif()
