wingbeat_layer(text USES sim)

find_program(WINGBEAT_GETTEXT msgfmt DOC "gettext's msgfmt, which has its other tools beside it")
if(WINGBEAT_GETTEXT)
  file(GLOB po_files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po)
else()
  message(NOTICE "gettext is missing, so the game will speak only English.")
endif()

include(${PROJECT_SOURCE_DIR}/cmake/words.cmake)
wingbeat_compile_words("${po_files}" ${CMAKE_CURRENT_BINARY_DIR}/catalogs.cpp)
target_sources(wingbeat_text PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/catalogs.cpp)

include(${PROJECT_SOURCE_DIR}/cmake/borrow_glyphs.cmake)
file(GLOB texts CONFIGURE_DEPENDS *.cpp)
wingbeat_borrow_glyphs("${texts};${po_files}" ${CMAKE_CURRENT_BINARY_DIR}/borrowed_glyphs.inc)
target_include_directories(wingbeat_text PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
