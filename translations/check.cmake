# Fails if a text in the sources has no finished translation. It works on copies, in the current folder.
file(GLOB catalogues RELATIVE ${ROOT}/translations ${ROOT}/translations/*.ts)
foreach(catalogue IN LISTS catalogues)
  file(COPY_FILE ${ROOT}/translations/${catalogue} ${catalogue})
  execute_process(COMMAND ${LUPDATE} -silent -I ${ROOT} ${ROOT}/app ${ROOT}/editor ${ROOT}/simcore -ts ${catalogue}
    COMMAND_ERROR_IS_FATAL ANY)
  file(READ ${catalogue} content)
  string(REGEX MATCHALL "<source>[^<]*</source>[ \n]*<translation type=\"unfinished\"" missing "${content}")
  if(content MATCHES "type=\"unfinished\"")
    string(REGEX REPLACE "</source>[^;]*;?" "\n" missing "${missing}")
    string(REPLACE "<source>" "  " missing "${missing}")
    message(FATAL_ERROR "Build update_translations, then translate these in translations/${catalogue}:\n${missing}")
  endif()
endforeach()
