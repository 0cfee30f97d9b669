# An object library, so that the resources register themselves in whatever program links it.
add_library(parlour_resources OBJECT)
target_link_libraries(parlour_resources PRIVATE Qt6::Core)
target_link_libraries(parlour_resources INTERFACE $<TARGET_OBJECTS:parlour_resources>)
file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.csv *.ini)
qt_add_resources(parlour_resources resources PREFIX / FILES ${files})

if(CMAKE_CROSSCOMPILING)
    include(ExternalProject)
    set(compiler ${CMAKE_CURRENT_BINARY_DIR}/compiler/compile_art)
    ExternalProject_Add(compile_art SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}/compiler BINARY_DIR compiler
        BUILD_BYPRODUCTS ${compiler} INSTALL_COMMAND "")
else()
    add_subdirectory(compiler)
    set(compiler compile_art)
endif()

# Each art/NAME.svg becomes the resource :/art/NAME, and a tile also :/art/NAME.sketch.
set(art ${CMAKE_CURRENT_SOURCE_DIR}/art)
file(GLOB_RECURSE drawings CONFIGURE_DEPENDS RELATIVE ${art} art/*.svg)
list(TRANSFORM drawings REPLACE "[.]svg$" "" OUTPUT_VARIABLE names)
set(sketches ${names})
list(FILTER sketches INCLUDE REGEX "^tiles/")
list(TRANSFORM sketches APPEND .sketch)
list(APPEND names ${sketches})
list(TRANSFORM drawings PREPEND ${art}/)
list(TRANSFORM names PREPEND ${CMAKE_CURRENT_BINARY_DIR}/art/ OUTPUT_VARIABLE pictures)
add_custom_command(OUTPUT ${pictures}
    COMMAND ${compiler} ${art} ${CMAKE_CURRENT_BINARY_DIR}/art ${names}
    DEPENDS compile_art ${drawings}
    VERBATIM)
qt_add_resources(parlour_resources art PREFIX / BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${pictures} OPTIONS --no-compress)

file(GLOB_RECURSE scripts CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/schema/*.sql)
qt_add_resources(parlour_resources schema PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${scripts} OPTIONS --no-compress)
