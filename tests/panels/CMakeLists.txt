# app_window has the icons and the translations.
enthalpia_test(test_panels LIBRARIES app_window)
