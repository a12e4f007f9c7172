wingbeat_layer(text USES replay)

find_file(WINGBEAT_UNIFONT unifont.hex PATHS /usr /usr/local PATH_SUFFIXES share/unifont NO_CMAKE_FIND_ROOT_PATH
          DOC "GNU Unifont's unifont.hex")
find_program(WINGBEAT_GETTEXT msgfmt NO_CMAKE_FIND_ROOT_PATH DOC "gettext's msgfmt, which has its other tools beside it")
if(WINGBEAT_GETTEXT)
  file(GLOB po_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po)
else()
  message(NOTICE "Without gettext, the game speaks only English.")
endif()
if(po_files AND NOT WINGBEAT_UNIFONT)
  message(NOTICE "GNU Unifont's unifont.hex is missing, so the game will show English in place of Chinese.\n"
                 "Put it in share/unifont under /usr/local or CMAKE_PREFIX_PATH to change that.")
endif()

include(${PROJECT_SOURCE_DIR}/cmake/words.cmake)
wingbeat_compile_words(${PROJECT_SOURCE_DIR}/po/wingbeat.pot "${po_files}" ${CMAKE_CURRENT_BINARY_DIR}/catalogs.cpp)
target_sources(wingbeat_text PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/catalogs.cpp)
# For the desktop entry.
set_target_properties(wingbeat_text PROPERTIES PO_FILES "${po_files}")
