parlour_add_layer(core USES Qt6::Core)
