# Points CMake at the pinned toolchain, which "packaging/dev configure" downloads and links here.
file(REAL_PATH ${CMAKE_CURRENT_LIST_DIR}/../build/toolchain toolchain)
if(NOT EXISTS ${toolchain}/bin/ninja)
    message(FATAL_ERROR "The toolchain is missing. Run: packaging/dev configure")
endif()

set(CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_BUILD_TYPE)
if(CMAKE_BUILD_TYPE STREQUAL "Sanitized")
    # Clang has libFuzzer. It does not optimise here, as the build takes longer than the tests. The assertions check
    # the indexes into Qt's and the standard library's containers. Warnings are GCC's job.
    set(CMAKE_CXX_COMPILER ${toolchain}/bin/clang++-22)
    string(JOIN " " CMAKE_CXX_FLAGS_INIT
        --gcc-toolchain=${toolchain} --sysroot=${toolchain}/x86_64-conda-linux-gnu/sysroot
        --target=x86_64-conda-linux-gnu -w -fsanitize=address,undefined -fno-sanitize-recover=all
        -D_GLIBCXX_ASSERTIONS -DQT_FORCE_ASSERTS -fno-omit-frame-pointer -gline-tables-only)
else()
    set(CMAKE_CXX_COMPILER ${toolchain}/bin/x86_64-conda-linux-gnu-g++)
endif()

set(CMAKE_MAKE_PROGRAM ${toolchain}/bin/ninja CACHE FILEPATH "")
set(CMAKE_PREFIX_PATH ${toolchain})
set(Python3_ROOT_DIR ${toolchain})
set(QCORO_INCLUDE_DIR ${toolchain}/include/qcoro CACHE PATH "")
# An IDE does not have the toolchain on its PATH, so the compiler is told where mold is.
set(CMAKE_LINKER_TYPE MOLD)
foreach(kind EXE MODULE SHARED)
    set(CMAKE_${kind}_LINKER_FLAGS_INIT -B${toolchain}/bin)
endforeach()
