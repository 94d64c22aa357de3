# Compiles the translations into TARGET. Building `update_translations` brings the .ts files up to date.
function(enthalpia_add_translations target)
  set(root ${PROJECT_SOURCE_DIR})
  file(GLOB catalogues CONFIGURE_DEPENDS ${root}/translations/*.ts)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS
    ${root}/app/*.cpp ${root}/app/*.h ${root}/editor/*.cpp ${root}/editor/*.h ${root}/simcore/*.cpp ${root}/simcore/*.h)
  set(options -no-obsolete -locations none -tr-function-alias QT_TRANSLATE_NOOP+=SIM_TEXT)
  qt_add_translations(${target}
    TS_FILES ${catalogues}
    SOURCES ${sources}
    INCLUDE_DIRECTORIES ${root}
    LUPDATE_OPTIONS ${options})

  add_test(NAME translations_are_complete
    COMMAND ${CMAKE_COMMAND} "-DLUPDATE=$<TARGET_FILE:Qt6::lupdate>;${options}" -DROOT=${root}
            -P ${root}/translations/check.cmake)
endfunction()
