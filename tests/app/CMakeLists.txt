add_compile_definitions(PARLOUR_PROGRAM="$<TARGET_FILE:parlour>")
parlour_add_tests(parlour_app)
add_dependencies(desktop_test parlour)
add_dependencies(program_test parlour)
