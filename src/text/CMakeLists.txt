wingbeat_layer(text USES sim)

include(${PROJECT_SOURCE_DIR}/cmake/borrow_glyphs.cmake)
wingbeat_borrow_glyphs(${PROJECT_SOURCE_DIR}/src/text/languages.cpp ${CMAKE_CURRENT_BINARY_DIR}/borrowed_glyphs.inc)
target_include_directories(wingbeat_text PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
