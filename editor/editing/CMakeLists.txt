# Changes to a scene and their history. It needs no widgets.
enthalpia_interface_library(editor_editing editor Qt6::Gui)
