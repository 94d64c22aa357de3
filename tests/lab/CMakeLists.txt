foreach(name test_heat_system test_pipe_layout test_lab_changes test_lab_heat test_lab_pipes test_lab_random test_lab_runs)
  enthalpia_test(${name} LIBRARIES validation)
endforeach()
