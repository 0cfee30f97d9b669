qt_add_executable(parlour main.cpp)
target_link_libraries(parlour PRIVATE parlour_ui)
parlour_source_settings(parlour)
set_target_properties(parlour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
