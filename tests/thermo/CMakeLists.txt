enthalpia_test(test_flash)
enthalpia_test(test_phases)
