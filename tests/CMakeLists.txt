find_package(Qt6 REQUIRED COMPONENTS Test)

# Makes a program and a CTest test of each *_test.cpp in the calling folder, linked to the given libraries.
function(parlour_add_tests)
    file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
        target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=")
    endforeach()
endfunction()

add_subdirectory(core)
add_subdirectory(roster)
