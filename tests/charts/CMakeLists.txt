enthalpia_test(test_charts WINDOW LIBRARIES app_window)
