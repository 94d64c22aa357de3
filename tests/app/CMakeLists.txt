enthalpia_test(test_documents WINDOW LIBRARIES app_window)
enthalpia_test(test_renderer LIBRARIES app_render)
enthalpia_test(test_run_parts LIBRARIES app_window)
enthalpia_test(test_window WINDOW LIBRARIES app_window)

# The same again on an X server that has no OpenGL.
add_test(NAME test_window_without_opengl
  COMMAND xvfb-run -a -s "-screen 0 1600x1000x24 -extension GLX" $<TARGET_FILE:test_window>)
set_tests_properties(test_window_without_opengl PROPERTIES ENVIRONMENT QT_XCB_GL_INTEGRATION=none RESOURCE_LOCK display)
