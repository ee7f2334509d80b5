# An installed program is self-contained: see portable/tree.py. The bundle and the .deb are made from such an install.

# Makes room in the program for the run path that it gets when it is installed.
set_property(TARGET repro-wizard APPEND PROPERTY BUILD_RPATH "$ORIGIN/../libexec/repro-wizard/lib")

cmake_path(SET toolchain NORMALIZE ${QT6_INSTALL_PREFIX})
set(staged ${CMAKE_CURRENT_BINARY_DIR}/staged)
install(CODE "
    file(REMOVE_RECURSE [[${staged}]])
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND [[${Python3_EXECUTABLE}]] -B
        [[${CMAKE_CURRENT_SOURCE_DIR}/portable/tree.py]] [[${toolchain}]] [[${PROJECT_BINARY_DIR}]] [[${staged}]])")
install(DIRECTORY ${staged}/ DESTINATION . USE_SOURCE_PERMISSIONS MESSAGE_NEVER)
install(CODE "file(REMOVE_RECURSE [[${staged}]])")
