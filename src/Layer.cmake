# Applies the settings that all code under src/ shares.
function(parlour_source_settings target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_compile_definitions(${target} PUBLIC QT_DISABLE_DEPRECATED_BEFORE=0x060400)
    target_compile_options(${target} PUBLIC $<$<CXX_COMPILER_ID:MSVC>:/utf-8>)
    if(PARLOUR_STRICT)
        target_compile_options(${target} PRIVATE
            -Werror -Wall -Wextra -Wpedantic -Wconversion -Wshadow=local -Wold-style-cast -Wcast-qual
            -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wno-missing-field-initializers)
    endif()
endfunction()

# Makes the library parlour_<name> from every source file in the calling folder.
# USES lists what it links; PRECOMPILE lists the heavy headers that most of its files include.
function(parlour_add_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 layer "" "" "USES;PRECOMPILE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    add_library(parlour_${name} STATIC ${sources})
    # Configuring is how an added file arrives, and CMake 3.25 would not run moc again for it.
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/parlour_${name}_autogen/timestamp)
    target_link_libraries(parlour_${name} PUBLIC ${layer_USES})
    if(layer_PRECOMPILE)
        target_precompile_headers(parlour_${name} PRIVATE ${layer_PRECOMPILE})
    endif()
    parlour_source_settings(parlour_${name})
endfunction()
