set(PYBIND11_FINDPYTHON ON)
find_package(pybind11 CONFIG REQUIRED)

pybind11_add_module(_native NO_EXTRAS native.cpp)
target_link_libraries(_native PRIVATE connect4::connect4)
target_include_directories(_native PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_definitions(_native PRIVATE CONNECT4_VERSION="${PROJECT_VERSION}")
set_target_properties(_native PROPERTIES UNITY_BUILD OFF)
# The module converts each board of a large batch, so it gets more optimisation than the front ends.
target_compile_options(_native PRIVATE $<$<CONFIG:Release>:-O1>)
install(TARGETS _native DESTINATION connect4)
