# Draws frames with QPainter. It needs neither widgets nor OpenGL.
add_library(app_render STATIC
  air_symbols.cpp
  captions.cpp
  colour_scale.cpp
  device_symbols.cpp
  dots.cpp
  field.cpp
  figures.cpp
  finish.cpp
  image.cpp
  instrument_symbols.cpp
  liquid.cpp
  liquid_field.cpp
  liquid_legend.cpp
  palette.cpp
  pipes.cpp
  plots.cpp
  readings.cpp
  renderer.cpp
  swarms.cpp
  stamp.cpp
  symbols.cpp
  track.cpp
  view.cpp
  walled_grid.cpp
  walls.cpp
)
target_link_libraries(app_render PUBLIC editor Qt6::Gui PRIVATE Qt6::Svg)

file(GLOB_RECURSE icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(app_render icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
