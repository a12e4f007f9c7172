wingbeat_layer(present wingbeat_ui)

include(${PROJECT_SOURCE_DIR}/cmake/borrow_glyphs.cmake)
wingbeat_borrow_glyphs(${PROJECT_SOURCE_DIR}/src/text/languages.cpp ${CMAKE_CURRENT_BINARY_DIR}/borrowed_glyphs.inc)
target_include_directories(wingbeat_present PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
