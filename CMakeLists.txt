cmake_minimum_required(VERSION 3.25)
project(Parlour VERSION 3.0.0 DESCRIPTION "Three small games for one shared computer" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(PARLOUR_STRICT "Compile src/ with strict warnings as errors" OFF)
option(PARLOUR_TIDY "Build the plug-in that keeps clang-tidy out of system headers" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
if(WIN32)
    enable_language(RC)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Network PrintSupport Sql Widgets)
qt_standard_project_setup()
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF) # moc and uic need nothing compiled.

add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(src)
add_subdirectory(packaging)

if(PARLOUR_TIDY)
    execute_process(COMMAND llvm-config-19 --includedir OUTPUT_VARIABLE llvm_headers OUTPUT_STRIP_TRAILING_WHITESPACE)
    add_library(tidy_scope MODULE .ci/tidy_scope.cpp)
    target_include_directories(tidy_scope SYSTEM PRIVATE ${llvm_headers})
endif()

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
