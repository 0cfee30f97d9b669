file(GLOB parts CONFIGURE_DEPENDS bench/*.cpp)
list(FILTER parts EXCLUDE REGEX "/screenshots[.]cpp$")
add_executable(parlour_bench EXCLUDE_FROM_ALL ${parts})
add_dependencies(parlour_bench parlour)

add_executable(parlour_screenshots EXCLUDE_FROM_ALL bench/screenshots.cpp)

foreach(program parlour_bench parlour_screenshots)
    target_link_libraries(${program} PRIVATE test_settings)
    target_precompile_headers(${program} REUSE_FROM test_headers)
endforeach()

set(on_a_display ${CMAKE_COMMAND} -E env QT_QPA_PLATFORM=xcb LC_ALL=C.UTF-8
    xvfb-run --auto-servernum "--server-args=-noreset -screen 0 1920x1080x24")
add_custom_target(bench COMMAND ${on_a_display} $<TARGET_FILE:parlour_bench> USES_TERMINAL VERBATIM)
add_custom_target(sheets
    COMMAND ${CMAKE_COMMAND} -E env PARLOUR_SHEETS=${PROJECT_SOURCE_DIR}/build/sheets LC_ALL=C.UTF-8 SDL_AUDIODRIVER=dummy
        $<TARGET_FILE:screens_test> everyScreenFits
    USES_TERMINAL VERBATIM)
add_custom_target(screenshots
    COMMAND ${on_a_display} $<TARGET_FILE:parlour_screenshots> ${PROJECT_SOURCE_DIR}/docs/images VERBATIM)
