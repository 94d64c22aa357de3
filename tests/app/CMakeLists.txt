enthalpia_test(test_documents WINDOW LIBRARIES app_window)
enthalpia_test(test_hand_over LIBRARIES app_window)
set_property(TEST test_hand_over APPEND PROPERTY ENVIRONMENT
  TSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/thread_sanitizer.supp)
enthalpia_test(test_renderer LIBRARIES app_render)
enthalpia_test(test_run_parts LIBRARIES app_window)
enthalpia_test(test_window WINDOW LIBRARIES app_window)

# The picture again: in OpenGL although it is software, and on an X server that has none.
set(picture_test $<TARGET_FILE:test_window> showsTheRenderersPictureWithOrWithoutOpenGl)
add_test(NAME test_window_with_opengl COMMAND xvfb-run -a -s "-screen 0 1600x1000x24" ${picture_test})
set_tests_properties(test_window_with_opengl PROPERTIES ENVIRONMENT ENTHALPIA_OPENGL=1 RESOURCE_LOCK display)
add_test(NAME test_window_without_opengl
  COMMAND xvfb-run -a -s "-screen 0 1600x1000x24 -extension GLX" ${picture_test})
set_tests_properties(test_window_without_opengl PROPERTIES ENVIRONMENT QT_XCB_GL_INTEGRATION=none RESOURCE_LOCK display)
