enthalpia_interface_library(app_window app_canvas app_render editor_editing Qt6::Widgets Qt6::Charts Qt6::OpenGLWidgets)

include(${PROJECT_SOURCE_DIR}/translations/translations.cmake)
enthalpia_add_translations(app_window)
