# All that a front end may use. Nothing in it is tied to Linux.
file(GLOB model_sources CONFIGURE_DEPENDS base/*.cpp base/*.h model/*.cpp model/*.h)
add_library(model STATIC ${model_sources})
build_by_folder(model)
target_include_directories(model PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(model SYSTEM PUBLIC ${QCORO_INCLUDE_DIR})
target_link_libraries(model PUBLIC Qt6::Core Qt6::Network nlohmann_json::nlohmann_json knowledge translations)
target_precompile_headers(model PRIVATE <QtCore> <nlohmann/json.hpp> <qcorosignal.h>)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(REMOVE_ITEM sources ${model_sources})
list(FILTER sources EXCLUDE REGEX "(supervisor|confine|driver_probe)\\.cpp$")
add_library(core STATIC ${sources})
build_by_folder(core)
target_include_directories(core SYSTEM PRIVATE ${GIT2_INCLUDE_DIR} ${TOML_INCLUDE_DIR})
target_link_libraries(core
    PUBLIC model Qt6::Concurrent
    PRIVATE yaml-cpp::yaml-cpp LibArchive::LibArchive Crc32c::crc32c ZLIB::ZLIB ${GIT2_LIBRARY})
target_precompile_headers(core PRIVATE <QtCore> <nlohmann/json.hpp> <qcorosignal.h>)

foreach(source process/supervisor process/confine machine/driver_probe)
    cmake_path(GET source FILENAME helper)
    add_executable(${helper} system/${source}.cpp)
    set_target_properties(${helper} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${TOOLS_DIRECTORY} AUTOMOC OFF)
    # It starts once for every child, and loading these would take longer than its own work.
    target_link_options(${helper} PRIVATE -static-libstdc++ -static-libgcc)
    add_dependencies(core ${helper})
endforeach()
target_link_libraries(driver_probe PRIVATE ${CMAKE_DL_LIBS})

# These come with the product, so that a student needs neither.
foreach(tool micromamba uv)
    find_program(${tool}_program ${tool} REQUIRED)
    file(MAKE_DIRECTORY ${TOOLS_DIRECTORY})
    file(COPY_FILE ${${tool}_program} ${TOOLS_DIRECTORY}/${tool} ONLY_IF_DIFFERENT)
endforeach()
