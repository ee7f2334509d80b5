cmake_minimum_required(VERSION 3.29)
project(ReproWizard VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_AUTOMOC ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
# The program waits on other programs; -O1 builds in half the time of -O3 and runs as fast.
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")
set(TOOLS_DIRECTORY ${PROJECT_BINARY_DIR}/libexec/repro-wizard)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 14)
    message(FATAL_ERROR "GCC before 14 miscompiles coroutines. Build with packaging/dev.")
endif()

find_package(Qt6 6.9 REQUIRED COMPONENTS Concurrent Core LinguistTools Network Svg Test Widgets)
find_package(nlohmann_json REQUIRED)
find_package(yaml-cpp REQUIRED)
find_package(LibArchive REQUIRED)
find_package(Crc32c REQUIRED)
find_package(ZLIB REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
# libgit2's own CMake package asks for the development files of its private dependencies.
find_library(GIT2_LIBRARY git2 REQUIRED)
find_path(GIT2_INCLUDE_DIR git2.h REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
find_path(QCORO_INCLUDE_DIR qcorotask.h PATH_SUFFIXES qcoro qcoro6/qcoro REQUIRED)

# Designated initialisers leave the remaining members to their defaults on purpose.
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers -Werror)
# RPATH, not RUNPATH, so that a library on the user's LD_LIBRARY_PATH cannot replace one of ours.
add_link_options(LINKER:--disable-new-dtags)

option(REPRO_WIZARD_UNITY "Compile each folder as one unit, which takes a third of the time" OFF)
function(build_by_folder target)
    if(NOT REPRO_WIZARD_UNITY)
        return()
    endif()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    # GCC takes an included source file for a header, and so objects to the lambdas in its coroutines.
    target_compile_options(${target} PRIVATE -Wno-subobject-linkage)
    get_target_property(sources ${target} SOURCES)
    foreach(source ${sources})
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP in_${group})
    endforeach()
endfunction()

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

enable_testing()
add_subdirectory(tests)
