# The lists and forms around the scene. They are made from the registry, and know no kind by name.
enthalpia_interface_library(editor_panels editor_tools Qt6::Widgets)
