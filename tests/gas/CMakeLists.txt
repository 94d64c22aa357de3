enthalpia_test(test_gas LIBRARIES validation)
enthalpia_test(test_columns LIBRARIES validation)
