find_package(Qt6 REQUIRED COMPONENTS Test)

# Holds nothing but the precompiled headers, and the settings, that the test programs share.
file(CONFIGURE OUTPUT test_headers.cpp CONTENT "")
add_library(test_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/test_headers.cpp)
set_target_properties(test_headers PROPERTIES AUTOMOC OFF AUTOUIC OFF)
add_library(test_settings INTERFACE)
target_link_libraries(test_settings INTERFACE Qt6::Test parlour_ui)
target_include_directories(test_settings INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
if(WIN32)
    target_compile_options(test_settings INTERFACE -O0) # What they test is optimised all the same.
endif()
target_compile_definitions(test_settings INTERFACE
    PARLOUR_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures" PARLOUR_PROGRAM="$<TARGET_FILE:$<IF:$<BOOL:${WIN32}>,parlour_console,parlour>>")
target_link_libraries(test_headers PRIVATE test_settings)
target_precompile_headers(test_headers PRIVATE <QAccessible> <QApplication> <QComboBox> <QDialog> <QFutureWatcher>
    <QLabel> <QLineEdit> <QMainWindow> <QProcess> <QPushButton> <QSettings> <QSignalSpy> <QSpinBox> <QSqlQuery>
    <QTableView> <QTemporaryDir> <QTest> <QTextEdit>)

# Each *_test.cpp is a program and a CTest test.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
if(NOT LINUX)
    list(FILTER sources EXCLUDE REGEX "^db/(faults|interleaving|saving|wrong_clock)_") # They need Linux's limits and calls.
endif()
if(CMAKE_CROSSCOMPILING)
    list(REMOVE_ITEM sources kit/art_test.cpp) # It compares with Qt Svg, which only the host has.
endif()
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
    target_link_libraries(${name} PRIVATE test_settings)
    target_precompile_headers(${name} REUSE_FROM test_headers)
    add_dependencies(${name} parlour)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=;SDL_AUDIODRIVER=dummy")
endforeach()
# What `./dev sanitize` runs.
add_custom_target(core_tests)
foreach(name backups engine fishing formats interleaving ladder_model ledger lost_scores merged_players nim_model pig players_models
             scores spoilt_data studio_model tournament_model)
    if(TARGET ${name}_test)
        add_dependencies(core_tests ${name}_test)
        set_tests_properties(${name}_test PROPERTIES LABELS core)
    endif()
endforeach()

if(WIN32)
    add_executable(announce_setting windows/announce_setting.cpp)
endif()

if(TARGET art_test)
    find_package(Qt6 REQUIRED COMPONENTS Svg)
    target_link_libraries(art_test PRIVATE Qt6::Svg)
endif()

# Not a subdirectory, whose own definitions would make Clang refuse the precompiled header.
include(bench/targets.cmake)

option(PARLOUR_FUZZ "Build the libFuzzer target for player files; needs Clang" OFF)
if(PARLOUR_FUZZ)
    add_subdirectory(players/reader/fuzz)
endif()
