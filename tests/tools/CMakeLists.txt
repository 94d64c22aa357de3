enthalpia_test(test_tools LIBRARIES app_canvas)
enthalpia_test(test_building LIBRARIES app_window)

# Clicks must land where things are drawn on a fine screen too.
foreach(factor 1.5 2)
  add_test(NAME test_tools_scaled_${factor} COMMAND test_tools clicksLandWhereDrawn)
  set_tests_properties(test_tools_scaled_${factor} PROPERTIES
    ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=${factor}")
endforeach()
