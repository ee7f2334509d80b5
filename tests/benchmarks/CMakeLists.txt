# What bench_window.py runs. They land in build/tests.
add_executable(empty_window EXCLUDE_FROM_ALL empty_window.cpp)
target_link_libraries(empty_window PRIVATE Qt6::Widgets)

foreach(preloaded first_paint open_page)
    add_library(${preloaded} MODULE EXCLUDE_FROM_ALL ${preloaded}.cpp)
    target_link_libraries(${preloaded} PRIVATE Qt6::Widgets)
    set_target_properties(${preloaded} PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
    target_compile_options(${preloaded} PRIVATE -O1)
endforeach()

add_executable(live_log EXCLUDE_FROM_ALL live_log.cpp)
target_link_libraries(live_log PRIVATE ui core)

add_custom_target(benchmarks DEPENDS repro-wizard empty_window first_paint open_page live_log)
