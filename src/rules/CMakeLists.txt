parlour_add_layer(rules)
set_target_properties(parlour_rules PROPERTIES AUTOMOC OFF AUTOUIC OFF)
