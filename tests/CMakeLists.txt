set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
add_compile_options(-O0)

add_library(test_support STATIC support/support.cpp support/window_driver.cpp)
target_link_libraries(test_support PUBLIC ui Qt6::Test)
target_compile_definitions(test_support PUBLIC TESTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}" TEST_PYTHON="${Python3_EXECUTABLE}")
target_precompile_headers(test_support PRIVATE <QtWidgets> <QTest> <nlohmann/json.hpp> <qcorosignal.h>)

# Tests in end_to_end/ download packages, and those in slow/ download tens of gigabytes.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(source ${test_sources})
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    target_precompile_headers(${name} REUSE_FROM test_support)
    add_dependencies(${name} repro-wizard)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QTEST_FUNCTION_TIMEOUT=1800000")
    if(source MATCHES "^end_to_end/")
        set_tests_properties(${name} PROPERTIES LABELS downloads TIMEOUT 1800 COST 100)
    elseif(source MATCHES "^slow/")
        set_tests_properties(${name} PROPERTIES LABELS slow TIMEOUT 14400)
    endif()
endforeach()

get_target_property(lupdate Qt6::lupdate LOCATION)
foreach(folder audit packaging)
    add_test(NAME ${folder}_test COMMAND Python3::Interpreter -B -m unittest discover -s ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_tests_properties(${folder}_test PROPERTIES TIMEOUT 300 ENVIRONMENT LUPDATE=${lupdate})
endforeach()

# bundle_test puts this plugin into the unpacked bundle, to look at the window from inside.
add_library(window_witness MODULE bundle/window_witness.cpp)
target_link_libraries(window_witness PRIVATE Qt6::Network Qt6::Widgets)
add_test(NAME bundle_test COMMAND Python3::Interpreter -B -m unittest discover -v -s ${CMAKE_CURRENT_SOURCE_DIR}/bundle)
set_tests_properties(bundle_test PROPERTIES LABELS downloads TIMEOUT 1800 COST 100
    ENVIRONMENT "BUILD_FOLDER=${PROJECT_BINARY_DIR};WINDOW_WITNESS=$<TARGET_FILE:window_witness>")
