parlour_add_tests(parlour_roster)

option(PARLOUR_FUZZ "Build the libFuzzer target for player files; needs Clang" OFF)
if(PARLOUR_FUZZ)
    add_subdirectory(fuzz)
endif()
