# The open document's file, recent files, and autosave with recovery. It needs no widgets.
enthalpia_interface_library(editor_storage editor_editing)
