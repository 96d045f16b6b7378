set(PYBIND11_FINDPYTHON ON)
find_package(pybind11 CONFIG REQUIRED)

pybind11_add_module(_native NO_EXTRAS native.cpp)
target_link_libraries(_native PRIVATE connect4::connect4)
set_target_properties(_native PROPERTIES UNITY_BUILD OFF)
connect4_optimise_lightly(_native)
install(TARGETS _native DESTINATION connect4)
