parlour_add_layer(app USES parlour_ui Qt6::Network)

qt_add_executable(parlour main.cpp)
target_link_libraries(parlour PRIVATE parlour_app)
target_compile_definitions(parlour PRIVATE PARLOUR_VERSION="${PROJECT_VERSION}")
parlour_source_settings(parlour)
set_target_properties(parlour PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
