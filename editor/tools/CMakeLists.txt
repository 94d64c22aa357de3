# What the pointer does to a scene, in the scene's coordinates. It needs no widgets.
enthalpia_interface_library(editor_tools editor_editing)
