file(GLOB sources CONFIGURE_DEPENDS commands/*.cpp commands/*.h)
add_library(commands STATIC ${sources})
build_by_folder(commands)
target_link_libraries(commands PUBLIC model)
target_compile_definitions(commands PUBLIC REPRO_WIZARD_VERSION="${PROJECT_VERSION}")
target_precompile_headers(commands PRIVATE <QtCore> <nlohmann/json.hpp> <qcorosignal.h>)

# The only place where the front ends meet the rest of core.
add_executable(repro-wizard main.cpp window.cpp window.h)
build_by_folder(repro-wizard)
target_link_libraries(repro-wizard PRIVATE commands ui core)

# Links both front ends whole against the model alone, so the build fails if one uses anything but Backend.
file(CONFIGURE OUTPUT empty_main.cpp CONTENT "int main() {}\n")
add_executable(front_ends_alone ${CMAKE_CURRENT_BINARY_DIR}/empty_main.cpp)
set_target_properties(front_ends_alone PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR} AUTOMOC OFF)
target_link_libraries(front_ends_alone PRIVATE "$<LINK_LIBRARY:WHOLE_ARCHIVE,commands,ui>")
add_dependencies(repro-wizard front_ends_alone)
