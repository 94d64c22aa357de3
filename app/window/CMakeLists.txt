add_library(app_window STATIC
  chart.cpp
  chart_column.cpp
  history.cpp
  legend.cpp
  main_window.cpp
  menus.cpp
  pacer.cpp
  run_actions.cpp
  run_bar.cpp
  run_status.cpp
  simulation.cpp
  time_texts.cpp
  translators.cpp
  viewport.cpp
  window.cpp
)
set_target_properties(app_window PROPERTIES AUTOMOC ON)
target_link_libraries(app_window PUBLIC app_render Qt6::Widgets Qt6::Charts PRIVATE Qt6::OpenGLWidgets)

include(${PROJECT_SOURCE_DIR}/translations/translations.cmake)
enthalpia_add_translations(app_window)
