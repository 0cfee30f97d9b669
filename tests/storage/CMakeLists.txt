# The faults are made with Linux's limits and user ids.
if(LINUX)
    add_compile_definitions(PARLOUR_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")
    parlour_add_tests(parlour_models)
endif()
