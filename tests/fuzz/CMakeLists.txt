# The parsers' folders are compiled again, optimised and with coverage counters. They take the place of core's own.
set(core ${PROJECT_SOURCE_DIR}/core)
file(GLOB sources CONFIGURE_DEPENDS fuzzer.cpp targets.cpp ${core}/base/*.cpp ${core}/tools/tfrecord/*.cpp ${core}/doctor/diagnose/*.cpp
    ${core}/system/machine/*.cpp ${core}/project/scan/*.cpp)
add_executable(fuzzer ${sources})
build_by_folder(fuzzer)
target_include_directories(fuzzer SYSTEM PRIVATE ${TOML_INCLUDE_DIR})
target_link_libraries(fuzzer PRIVATE core yaml-cpp::yaml-cpp)
target_precompile_headers(fuzzer PRIVATE <QtCore> <nlohmann/json.hpp> <qcorosignal.h>)
target_compile_options(fuzzer PRIVATE -O1 -fsanitize=fuzzer-no-link)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
set_target_properties(fuzzer PROPERTIES AUTOMOC OFF)
