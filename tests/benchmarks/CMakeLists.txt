# What bench_window.py runs. They land in build/tests.
add_executable(empty_window EXCLUDE_FROM_ALL empty_window.cpp)
target_link_libraries(empty_window PRIVATE Qt6::Widgets)

add_library(first_paint MODULE EXCLUDE_FROM_ALL first_paint.cpp)
target_link_libraries(first_paint PRIVATE Qt6::Core)
set_target_properties(first_paint PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
target_compile_options(first_paint PRIVATE -O1)

add_executable(live_log EXCLUDE_FROM_ALL live_log.cpp)
target_link_libraries(live_log PRIVATE ui)

add_custom_target(benchmarks DEPENDS repro-wizard empty_window first_paint live_log)
