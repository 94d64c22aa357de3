# The widget that shows the scene and feeds the tools.
enthalpia_interface_library(app_canvas app_render editor_panels Qt6::Widgets Qt6::OpenGLWidgets)
