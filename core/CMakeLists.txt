file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "supervisor\\.cpp$")

add_library(core STATIC ${sources})
build_by_folder(core)
target_include_directories(core PUBLIC ${PROJECT_SOURCE_DIR})
target_include_directories(core SYSTEM PUBLIC ${QCORO_INCLUDE_DIR} PRIVATE ${GIT2_INCLUDE_DIR} ${TOML_INCLUDE_DIR})
target_link_libraries(core
    PUBLIC Qt6::Core Qt6::Concurrent Qt6::Network nlohmann_json::nlohmann_json knowledge translations
    PRIVATE yaml-cpp::yaml-cpp LibArchive::LibArchive ${GIT2_LIBRARY})
target_precompile_headers(core PRIVATE <QtCore> <nlohmann/json.hpp> <qcorosignal.h>)

add_executable(supervisor process/supervisor.cpp)
set_target_properties(supervisor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${TOOLS_DIRECTORY} AUTOMOC OFF)
# It starts once for every child, and loading these would take longer than its own work.
target_link_options(supervisor PRIVATE -static-libstdc++ -static-libgcc)
add_dependencies(core supervisor)

# These come with the product, so that a student needs neither.
foreach(tool micromamba uv)
    find_program(${tool}_program ${tool} REQUIRED)
    file(MAKE_DIRECTORY ${TOOLS_DIRECTORY})
    file(COPY_FILE ${${tool}_program} ${TOOLS_DIRECTORY}/${tool} ONLY_IF_DIFFERENT)
endforeach()
