find_path(CSV_INCLUDE_DIR csv.h REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

parlour_add_layer(roster USES parlour_core)
target_include_directories(parlour_roster SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
target_link_libraries(parlour_roster PRIVATE ${CSV_LIBRARY})
