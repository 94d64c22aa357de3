enthalpia_interface_library(app_window app_canvas editor_panels editor_storage Qt6::Charts)

include(${PROJECT_SOURCE_DIR}/translations/translations.cmake)
enthalpia_add_translations(app_window)
