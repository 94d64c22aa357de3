# All of it on a screen without OpenGL.
enthalpia_test(test_classroom WINDOW LIBRARIES app_window)
set_tests_properties(test_classroom PROPERTIES ENVIRONMENT QT_XCB_GL_INTEGRATION=none)

foreach(factor 1.5 2)
  add_test(NAME test_classroom_4k_at_${factor}
    COMMAND xvfb-run -a -s "-screen 0 3840x2160x24" $<TARGET_FILE:test_classroom> clicksLandWhereThingsAreDrawn)
  set_tests_properties(test_classroom_4k_at_${factor} PROPERTIES
    ENVIRONMENT "QT_SCALE_FACTOR=${factor};QT_XCB_GL_INTEGRATION=none" RESOURCE_LOCK display)
endforeach()

enthalpia_test(test_alike_for_all LIBRARIES app_window validation)

# Pictures of every scene and dialog, to be looked at: see docs/testing.md.
add_executable(screenshots screenshots.cpp)
target_compile_options(screenshots PRIVATE -O1)
target_link_libraries(screenshots PRIVATE app_window Qt6::Test)
